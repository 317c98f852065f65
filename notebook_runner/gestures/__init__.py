"""Turns the player's strokes into pieces."""
