"""The campaign: a folder of level files for each chapter."""
