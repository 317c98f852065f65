"""The window: passes input to play and editing, and paints art."""
