"""A game in progress: clock, timeline, ink and undo."""
