"""The screen on which a level is played, and the page that follows a win."""
