"""The three scenes, drawn in characters, and what each character stands for in each."""

from collections.abc import Callable, Mapping
from typing import Final, NamedTuple

from notebook_runner.assets.acorn_hollow_source import pixels
from notebook_runner.assets.acorn_hollow_source.pixels import Picture
from notebook_runner.assets.acorn_hollow_source.writer import Block, Monster

SOLID: Final = 15
TOP: Final = 1
UP: Final = 1
WEIGHTLESS: Final = 0
KEYS: Final = 20
AIR: Final = 0
"""The block number of ".", which comes first in every legend."""


class Drawing(NamedTuple):
    """S is the start and G the exit. A digit is a monster. The outermost cells fill the map."""

    name: str
    stem: str
    legend: Mapping[str, Block]
    text: str


def _block(picture: Picture, **properties: int) -> Block:
    return Block(pixels=bytes(picture.pixels), **properties)


MONSTER_BLOCKS: Final = [
    _block(creature(wings_up), hit_points=-1)
    for creature in (pixels.bee, pixels.bat)
    for wings_up in (True, False)
]
MONSTERS: Final = [
    Monster((0, 1), ((0, 4, 2), (0, 0, 2))),
    Monster((2, 3), ((7, 0, 3), (0, 0, 3))),
    Monster((2, 3), ((3, 2, 2), (6, 0, 2), (0, 0, 2))),
]
HERO: Final = _block(pixels.squirrel())


def _legend_on(air: Callable[[], Picture], others: Mapping[str, Block]) -> dict[str, Block]:
    """What every scene has, painted on its own background, and then the scene's own blocks."""
    return {
        ".": _block(air()),
        "G": _block(pixels.flag(air())),
        "=": _block(pixels.plank(air()), solid=TOP),
        "H": _block(pixels.ladder(air()), gravity=WEIGHTLESS),
        "T": _block(pixels.plank(pixels.ladder(air())), solid=TOP, gravity=WEIGHTLESS),
        "o": _block(pixels.acorn(air()), score=10, after_touch=AIR),
        **others,
    }


MEADOW: Final = Drawing(
    "Bramble Meadow",
    "meadow",
    _legend_on(
        pixels.sky,
        {
            "#": _block(pixels.soil(), solid=SOLID),
            "_": _block(pixels.turf(), solid=SOLID),
            "^": _block(pixels.thorns(pixels.sky(), "plum"), hit_points=-1),
            "@": _block(pixels.leaves(), solid=SOLID),
            "|": _block(pixels.trunk(), solid=SOLID),
            "O": _block(pixels.trunk().oval("night", 9.5, 13, 5, 9)),
            ",": _block(pixels.flowers()),
            "(": _block(pixels.cloud(0)),
            ")": _block(pixels.cloud(1)),
        },
    ),
    """
    ............................................
    ........()..................()..............
    ....................................()......
    ..().............@@@@@......................
    ...............@@@@@@@@@....................
    ..............@@@@@@@@@@@.......()..........
    ...............@@@@@@@@@....................
    ...................|..................,G,...
    ...................O.o.o............________
    ..@@@...........T==|===.....0......_########
    .@@@@@..........H..|...............#########
    ..@@@...........H..|...........o...#########
    ...|........o...H..|..........===..#########
    ...|............H..|...............#########
    .,.|.S..,.......H.,|,.,............#########
    __________.....__________..........#########
    ##########.....##########_.........#########
    ##########^^^^^###########^^^^^^^^^#########
    ############################################
    """,
)

CAVE: Final = Drawing(
    "Glow-worm Cave",
    "cave",
    _legend_on(
        pixels.cave,
        {
            "#": _block(pixels.rock(), solid=SOLID),
            "_": _block(pixels.rock(mossy=True), solid=SOLID),
            "~": _block(pixels.lava(), hit_points=-3),
            "!": _block(pixels.steam(), gravity=UP),
            ",": _block(pixels.crystals()),
            "k": _block(pixels.key(), counter=KEYS, amount=1, after_touch=AIR),
            "D": _block(pixels.door(), solid=SOLID, counter=KEYS, amount=-1, after_touch=AIR),
        },
    ),
    """
    ########################################
    #####.....######.......#####......######
    ###.........###..........##.........####
    ##.....................1..............##
    #...................................k..#
    #..S...,.........o...............,.....#
    #________.......====...........________#
    #########_...................._#########
    ##########.............!......##########
    ###########............!.......#########
    ###########......,.....!........########
    #######.........________....o.....######
    ####..#..........######....===......####
    ##....#..................2............##
    #.....D................................#
    #.G,..D...,..........................,.#
    #____________~~~~~~______~~~~~~________#
    ########################################
    """,
)

TOWER: Final = Drawing(
    "The Owl's Tower",
    "tower",
    _legend_on(
        pixels.hall,
        {
            "#": _block(pixels.bricks("stone", "slate"), solid=SOLID),
            "^": _block(pixels.thorns(pixels.hall(), "mist"), hit_points=-1),
            "-": _block(
                pixels.plank(pixels.hall()).flecks("cave", 30, 8), solid=TOP, after_touch=AIR
            ),
            "i": _block(pixels.torch()),
            "n": _block(pixels.window()),
        },
    ),
    """
    ##############################
    ##########..........##########
    #######.......n.n......#######
    #####....................#####
    ####...i..............i...####
    ###........................###
    ###.G........o.............###
    ########....----...====T==.###
    ###....................H...###
    ###.......1............H...###
    ###..n.........n.......H.n.###
    ###....................H...###
    ###.........o..........H...###
    ###=T====.........############
    ###.H...............##########
    ###.H..i.......i......########
    ###.H......................###
    ###.H....2...............n.###
    ###.H......................###
    ###.H..........o........S..###
    ########.....#####....########
    ########^^^^^#####^^^^########
    ##############################
    """,
)

DRAWINGS: Final = (MEADOW, CAVE, TOWER)
