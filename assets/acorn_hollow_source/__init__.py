"""Builds Acorn Hollow, the Game-Maker game in `assets/acorn_hollow`."""
