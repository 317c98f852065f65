"""What the pen says when it makes no piece, or less of one. Each says what to do instead."""

from notebook_runner.engine.legality import cost
from notebook_runner.engine.level import Piece, Refusal

DOODLE = "Try a straight line, a ladder or a zigzag"
DIAGONAL = "No slopes: draw it flat or upright"
TOO_SMALL = "Too small: draw it a cell long"
RAIL = "Add a rung to make a ladder"

_REFUSED = {
    Refusal.OFF_PAGE: "Keep to the page",
    Refusal.IN_BLOCK: "That is solid: draw in the open",
    Refusal.IN_STAIN: "Ink won't take on a stain: draw beside it",
    Refusal.OVERLAP: "There is a {tool} there already",
    Refusal.TOOL_BANNED: "No {tool}s on this page: try another symbol",
    Refusal.TOOL_USED_UP: "No {tool}s left: erase one to move it",
    Refusal.NO_INK: "Not enough ink, as that takes {cost}: erase something",
}
_TRIMMED = {
    Refusal.IN_STAIN: "Cut short at the stain",
    Refusal.NO_INK: "Cut short: the ink ran out",
}


def explain(refusal: Refusal, piece: Piece, trimmed: bool) -> str:
    """Stopping at a floor, a block or the page's edge is what was meant, and needs no word."""
    if trimmed:
        return _TRIMMED.get(refusal, "")
    return _REFUSED[refusal].format(tool=piece.kind, cost=cost(piece))
