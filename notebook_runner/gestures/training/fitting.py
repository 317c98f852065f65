"""Fits the network's weights by gradient descent."""

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from notebook_runner.gestures.network import SHAPES, Network
from notebook_runner.gestures.trace import Floats

UNITS = 96
MEMBERS = 3
STEPS = 4000
BATCH = 128
LEARNING_RATE = 0.004
DECAY = 0.05
NOISE = 0.25
"""Added to the standardised features, so that no single one is leant on."""
SMOOTHING = 0.01
CAUTION = 0.3
"""Added to the doodle's score: a refusal costs the player nothing, and a wrong piece does."""


def fit(features: Floats, shapes: NDArray[np.intp], random: Generator) -> Network:
    """Several small networks, joined into one that adds up their scores."""
    mean, spread = features.mean(axis=0), features.std(axis=0) + 1e-6
    standard = ((features - mean) / spread).astype(np.float32)
    members = [_fit_one(standard, shapes, random) for _ in range(MEMBERS)]
    hidden = np.hstack([member.hidden for member in members]) / spread[:, None]
    caution = CAUTION * (np.array(SHAPES) == "doodle")
    return Network(
        hidden,
        np.hstack([member.hidden_bias for member in members]) - mean @ hidden,
        np.vstack([member.output for member in members]) / MEMBERS,
        np.mean([member.output_bias for member in members], axis=0) + caution,
    )


def _fit_one(features: np.ndarray, shapes: NDArray[np.intp], random: Generator) -> Network:
    """Softmax cross-entropy, by Adam with weight decay."""
    width = features.shape[1]
    sizes = (width, UNITS), (UNITS,), (UNITS, len(SHAPES)), (len(SHAPES),)
    weights = [random.normal(0, width**-0.5, size).astype(np.float32) for size in sizes]
    means, squares = ([np.zeros_like(array) for array in weights] for _ in range(2))
    targets = np.eye(len(SHAPES), dtype=np.float32) * (1 - len(SHAPES) * SMOOTHING) + SMOOTHING
    for step in range(STEPS):
        batch = random.integers(len(features), size=BATCH)
        inputs = features[batch] + NOISE * random.standard_normal((BATCH, width), np.float32)
        hidden = np.maximum(inputs @ weights[0] + weights[1], 0)
        scores = hidden @ weights[2] + weights[3]
        chances = np.exp(scores - scores.max(axis=1, keepdims=True))
        errors = (chances / chances.sum(axis=1, keepdims=True) - targets[shapes[batch]]) / BATCH
        blame = errors @ weights[2].T * (hidden > 0)
        gradients = inputs.T @ blame, blame.sum(axis=0), hidden.T @ errors, errors.sum(axis=0)
        rate = LEARNING_RATE * min(step / 200, 1 - step / STEPS)
        for weight, gradient, mean, square in zip(weights, gradients, means, squares, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.01 * (gradient * gradient - square)
            weight -= rate * (mean / (np.sqrt(square) + 1e-8) + DECAY * weight)
    return Network(*(weight.astype(np.float64) for weight in weights))
