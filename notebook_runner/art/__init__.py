"""Everything visible, as pen strokes that any surface can paint."""
