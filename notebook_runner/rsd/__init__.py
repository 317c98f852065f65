"""Reads RSD Game-Maker games and turns their scenes into layouts."""
