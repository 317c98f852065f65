"""The rules of the game: a run as a pure function of a level and its dated pieces."""
