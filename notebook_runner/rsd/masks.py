"""Shapes in grids of booleans, indexed `[y, x]`."""

from collections.abc import Iterable, Iterator

import numpy as np

from notebook_runner.rsd.records import Mask

Spot = tuple[int, int]
"""A cell as (x, y)."""


def marked(shape: tuple[int, ...], spots: Iterable[Spot]) -> Mask:
    """A mask of those spots that lie inside it."""
    mask = np.zeros(shape, np.bool_)
    for x, y in spots:
        if 0 <= y < shape[0] and 0 <= x < shape[1]:
            mask[y, x] = True
    return mask


def spots(mask: Mask) -> list[Spot]:
    ys, xs = np.nonzero(mask)
    return list(zip(xs.tolist(), ys.tolist(), strict=True))


def beside(mask: Mask, dx: int, dy: int) -> Mask:
    """Whether the cell that far from each cell is set, on a grid that wraps."""
    return np.roll(mask, (-dy, -dx), (0, 1))


def grown(mask: Mask, cells: int = 1) -> Mask:
    """The mask and everything within that many king's moves of it, with no wrapping."""
    mask = mask.copy()
    for _ in range(cells):
        for view in (mask, mask.T):
            view[1:] |= view[:-1]
            view[:-1] |= view[1:]
    return mask


def in_runs(mask: Mask, length: int, dx: int, dy: int) -> Mask:
    """The cells that are in a straight run of at least that length."""
    firsts = np.all([beside(mask, dx * step, dy * step) for step in range(length)], axis=0)
    found: Mask = np.any([beside(firsts, -dx * step, -dy * step) for step in range(length)], axis=0)
    return found


def patches(mask: Mask) -> Iterator[list[Spot]]:
    """Each group of cells joined by their sides."""
    left = dict.fromkeys(spots(mask))
    while left:
        patch = [left.popitem()[0]]
        for x, y in patch:
            for spot in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
                if spot in left:
                    del left[spot]
                    patch.append(spot)
        yield patch


def as_bits(mask: Mask) -> int:
    """The cells as the bits of one number, the first lowest."""
    return int.from_bytes(np.packbits(mask, bitorder="little").tobytes(), "little")


def from_bits(bits: int, shape: tuple[int, int]) -> Mask:
    count = shape[0] * shape[1]
    packed = np.frombuffer(bits.to_bytes(count // 8 + 1, "little"), np.uint8)
    return np.unpackbits(packed, count=count, bitorder="little").astype(np.bool_).reshape(shape)


def rectangles(
    mask: Mask, *, wide: bool = True, tall: bool = True
) -> Iterator[tuple[int, int, int, int]]:
    """Covers the mask with few (x, y, w, h): take the first cell left, grow along, then across."""
    rows = [
        int.from_bytes(row, "little") for row in np.packbits(mask, 1, bitorder="little").tolist()
    ]
    for y in range(len(rows)):
        while row := rows[y]:
            first = row & -row
            run = row & ~(row + first) if wide else first
            end = y
            while end < len(rows) and rows[end] & run == run and (tall or end == y):
                rows[end] ^= run
                end += 1
            yield first.bit_length() - 1, y, run.bit_count(), end - y
