"""Trains and scores the network: `python -m notebook_runner.gestures.training CORPUS`."""
