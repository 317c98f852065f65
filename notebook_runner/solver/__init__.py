"""Finds drawings that win, and proves that no smaller one does."""
