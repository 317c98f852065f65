"""The small network that names a drawing's shape from its features."""

from functools import cache
from importlib import resources
from typing import Final, Literal, NamedTuple, get_args

import numpy as np

from notebook_runner.gestures.trace import Floats

Shape = Literal["line", "ladder", "spring", "doodle"]
SHAPES: Final[tuple[Shape, ...]] = get_args(Shape)
WEIGHTS: Final = resources.files("notebook_runner.assets") / "gestures" / "weights.npz"


class Network(NamedTuple):
    """One hidden layer of rectified units."""

    hidden: Floats
    hidden_bias: Floats
    output: Floats
    output_bias: Floats

    def scores(self, features: Floats) -> Floats:
        """One for each of `SHAPES`; the highest wins."""
        return (
            np.maximum(features @ self.hidden + self.hidden_bias, 0) @ self.output
            + self.output_bias
        )


@cache
def shipped() -> Network:
    # Plain arrays only: np.load refuses pickles unless it is told otherwise.
    with WEIGHTS.open("rb") as file, np.load(file) as arrays:
        return Network(*(arrays[name].astype(np.float64) for name in Network._fields))
