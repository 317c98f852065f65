"""Data that the game loads at run time."""
