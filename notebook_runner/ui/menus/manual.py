"""What the help page says."""

from notebook_runner.engine.level import Cell, Element, Piece

AIM = (
    "He runs by himself, and jumps when the floor ends. Draw on the page to get him to the flag. "
    "The clock waits while your pen is down."
)

SYMBOLS = (
    (Piece("platform", -2, 1, w=4), "A line across", "He walks on it, and can jump up through it."),
    (Piece("wall", 0, 0, h=3), "A line down", "It turns him round, or stops him in the air."),
    (Piece("ladder", 0, 0, h=3), "Two rails, then rungs", "He climbs it, and hops off the top."),
    (Piece("spring", 0, 0), "A zigzag or a coil", "It throws him 5 cells up and 5 along."),
)

ADVICE = (
    ("Ink", "Each page gives you only so much. Erasing a piece gives its ink back."),
    ("Time", "Draw at any moment of the run. Wind back and try again as often as you like."),
    ("Stars", "One for the flag, two for no more pieces than par, three for no more ink too."),
)

LEGEND = (
    ("Flag", "Touch it to win. If he runs or falls off the page, he has lost.", ()),
    (
        "Blocks",
        "Solid on every side. He steps up one cell; anything higher is a wall.",
        (Element("block", 0, 0, 4), Element("block", 2, 1, 2)),
    ),
    ("Spikes", "One touch and he has lost.", (Element("spikes", 0, 0, 4),)),
    (
        "Coffee stain",
        "Ink will not take there. He passes through unharmed.",
        (Element("stain", 0, 0, 3, 2), Element("stain", 3, 0)),
    ),
    (
        "Crumbling floor",
        "It holds him once, and is gone when he leaves it.",
        (Element("crumble", 0, 1, 4),),
    ),
    (
        "Key and door",
        "A door is solid until he has touched the key of the same shape.",
        (Element("key", 0, 0, name="red"), Element("door", 3, 0, 1, 2, name="red")),
    ),
    (
        "Blot",
        "It patrols its dashed path through anything. Keep him clear of it.",
        (Element("blot", 0, 1, path=(Cell(3, 1),)),),
    ),
    (
        "Black ink",
        "Pieces in black belong to the page. They work like yours, but stay.",
        (
            Element("platform", 0, 0, 4),
            Element("spring", 0, 0),
            Element("ladder", 2, 0, 1, 2),
            Element("wall", 4, 0, 1, 2),
        ),
    ),
)

KeyTable = dict[str, tuple[tuple[tuple[str, ...], str], ...]]
"""Under each topic, rows of chords and what they do."""

KEYS: KeyTable = {
    "Time": (
        (("space",), "Run or pause"),
        ((",", "."), "A tick back or on"),
        (("[", "]"), "Slower or faster"),
        (("b",), "Back to before the loss"),
        (("r",), "Restart"),
    ),
    "Drawing": (
        (("0",), "The pen: draw any symbol"),
        (("1", "2", "3", "4"), "One kind of piece"),
        (("e",), "Eraser, or right button"),
        (("z", "y"), "Undo or redo"),
        (("c",), "Clear the page"),
        (("h",), "A hint"),
    ),
    "Looking": (
        (("+", "-"), "Zoom in or out"),
        (("w", "a", "s", "d"), "Pan, or scroll"),
        (("o", "f"), "Overview, or find him"),
        (("x",), "X-ray"),
        (("g",), "Save a replay and a GIF"),
        (("m",), "Mute"),
    ),
    "Anywhere": (
        (("tab",), "Next button"),
        (("enter",), "Press it"),
        (("f1",), "Help"),
        (("f11",), "Fullscreen"),
        (("escape",), "Back"),
    ),
}

KEYBOARD_PEN = (
    "No mouse? Choose a piece with 1 to 4 and move the pen with the arrows. "
    "Enter puts it down and lifts it."
)
FILES = "To play a level or a pack that someone has sent you, drop it on this window."

EDITOR_KEYS: KeyTable = {
    "Making": (
        (("p",), "Draw, as in the game"),
        (("v",), "Select, move, resize"),
        (("e",), "Eraser, or right button"),
        (("f2",), "Title, then Tab on"),
        (("x",), "Crop the page"),
    ),
    "Changing": (
        (("ctrl+z", "ctrl+y"), "Undo or redo"),
        (("ctrl+a",), "Select everything"),
        (("ctrl+c", "ctrl+x"), "Copy or cut"),
        (("ctrl+v",), "Paste at the pointer"),
        (("m",), "Mirror it, or the page"),
    ),
    "Checking": (
        (("space",), "Test play"),
        (("g",), "Watch it win"),
        (("i",), "Fit the ink"),
        (("ctrl+s",), "Save"),
        (("escape",), "Your packs"),
    ),
    "Looking": (
        (("+", "-"), "Zoom"),
        (("w", "a", "s", "d"), "Pan"),
        (("o",), "Overview"),
        (("t",), "Tracing paper"),
    ),
}

EDITOR_ADVICE = (
    (
        "1. Set a problem",
        "Keys 1 to 9 place what the pen cannot draw. The arrows move what is selected.",
    ),
    ("2. Win it", "Test play, and keep your win as the solution. It sets par and gives the hints."),
    (
        "3. Ask the solver",
        "Its note tells of any cheaper way. Stop that with a stain, less ink or a cap on a tool.",
    ),
)
