"""Cross-validates the recognizer and the pen on a corpus, then trains on all of it."""

from pathlib import Path
from typing import Annotated

import numpy as np
import typer

from notebook_runner.engine.level import TOOLS
from notebook_runner.gestures.network import WEIGHTS, Network
from notebook_runner.gestures.reading import read
from notebook_runner.gestures.replaying import pieces_left
from notebook_runner.gestures.training.examples import FOLDS, Sample, examples, read_corpus
from notebook_runner.gestures.training.fitting import fit


def train(
    corpus: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="Labelled drawings.")],
    seed: int = 1,
    output: Path = Path(str(WEIGHTS)),
    score: Annotated[bool, typer.Option(help="Cross-validate first.")] = True,
) -> None:
    samples = read_corpus(corpus)
    features, shapes, folds = examples(samples, np.random.default_rng(seed))

    def without(fold: int) -> Network:
        return fit(
            features[folds != fold], shapes[folds != fold], np.random.default_rng([seed, fold])
        )

    if score:
        report(samples, [without(fold) for fold in range(FOLDS)])
    arrays = {name: array.astype(np.float32) for name, array in without(FOLDS)._asdict().items()}
    np.savez_compressed(output, allow_pickle=False, **arrays)
    print(f"Wrote {output}")


def report(samples: list[Sample], networks: list[Network]) -> None:
    """Each drawing is judged by the network that never saw it, nor any variation of it."""
    print(f"{'label':10}{'drawings':>9}{'whole':>8}{'by pen':>8}")
    rates = []
    for label in (*TOOLS, "none"):
        whole, by_pen = [], []
        for _, lines, fold in (sample for sample in samples if sample.label == label):
            reading = read(lines, networks[fold])
            whole.append((reading if reading in TOOLS else "none") == label)
            # Several strokes of a doodle may each be a good line, so only one-stroke ones count.
            if label != "none" or len(lines) == 1:
                kinds = [piece.kind for piece in pieces_left(lines, networks[fold])]
                by_pen.append(kinds == ([] if label == "none" else [label]))
        rates.append(np.mean(whole))
        print(f"{label:10}{len(whole):9}{rates[-1]:8.1%}{np.mean(by_pen):8.1%}")
    print(f"Balanced accuracy {np.mean(rates):.1%}, false accepts {1 - rates[-1]:.1%}")


if __name__ == "__main__":
    typer.run(train)
