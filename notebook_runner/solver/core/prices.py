"""The least price at which each place has been reached.

It may forget a place, or very rarely take one for another; either only costs a branch. In return
a look-up makes no object and reads one spot of memory: a dictionary took a quarter of the search.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from mypy_extensions import i64

SLOT_BYTES: Final = 4
"""Two that tell the places sharing a slot apart, and two of the price."""
DEAREST: Final = 0xFFFF


class Prices:
    def __init__(self, room: i64) -> None:
        # Odd, so that every bit of a place has a say in its slot.
        self.room: i64 = room | 1
        self.slots: Final = bytearray(SLOT_BYTES * self.room)

    def beaten(self, place: i64, price: i64, slack: i64) -> bool:
        """Whether the price is the place's best by more than `slack`. If so, it is kept."""
        slot = place % self.room * SLOT_BYTES
        mark = place // self.room % DEAREST + 1
        if self._read(slot) == mark and self._read(slot + 2) <= price + slack:
            return False
        self._write(slot, mark)
        self._write(slot + 2, min(price, DEAREST))
        return True

    def _read(self, at: i64) -> i64:
        low: i64 = self.slots[at]
        high: i64 = self.slots[at + 1]
        return low | high << 8

    def _write(self, at: i64, value: i64) -> None:
        self.slots[at] = value & 255
        self.slots[at + 1] = value >> 8
