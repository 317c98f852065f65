"""Seeded runs on crowded little pages, with dated pieces."""

from random import Random

from notebook_runner import Piece, Run
from notebook_runner.bench.random_pages import random_page
from notebook_runner.engine.legality import refusal
from notebook_runner.engine.level import TOOLS


def random_run(seed, blots=0):
    random = Random(seed)
    level = random_page(seed, (14, 10), random.randint(10, 45), blots=blots, enclosed=seed % 3 > 0)
    pieces = []
    for _ in range(random.randint(0, 12)):
        kind, length = random.choice(TOOLS), random.randint(1, 4)
        w, h = (length, 1) if kind == "platform" else (1, 1 if kind == "spring" else length)
        piece = Piece(kind, random.randrange(14), random.randrange(10), w, h, random.randrange(60))
        if refusal(level, pieces, piece) is None:
            pieces.append(piece)
    return Run(level, pieces)
