"""Says what a Game-Maker file holds: as data, as tables in words, and as a picture."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Final, NamedTuple

from PIL import Image

from notebook_runner.errors import InputError
from notebook_runner.rsd import files, pictures, records, words
from notebook_runner.rsd.game import DIRECTIONS, Game, Scene
from notebook_runner.rsd.records import Bytes
from notebook_runner.rsd.stage import (
    GREYS,
    Source,
    find_game,
    game_sources,
    map_source,
    usual_company,
)

SCENE_TYPES: Final = {records.TITLE: "title", records.ENDING: "ending"}


class Table(NamedTuple):
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[object]]


@dataclass(frozen=True)
class Report:
    data: object
    """Ready to be written as JSON."""
    tables: Sequence[Table]
    picture: Callable[[], Image.Image]


@dataclass(frozen=True)
class Request:
    """A file to look at, and how."""

    path: Path
    scene: int | None = None
    monsters: bool = True
    bbl: Path | None = None
    pal: Path | None = None

    def company(self, extension: str) -> Path | None:
        return usual_company(self.path).get(extension)

    def palette(self) -> Bytes:
        path = self.pal or self.company("pal")
        return files.read_palette(path) if path else GREYS

    def sprites(self, rows: Sequence[Sequence[int]], extension: str) -> Image.Image:
        path = self.company(extension)
        if path is None:
            raise InputError(f"{self.path}: its pictures are in a .{extension}; none goes with it")
        return pictures.strips(rows, files.read_blocks(path, extension), self.palette())


def report(request: Request) -> Report:
    path = request.path
    extension = "gam" if files.is_folder(path) else path.suffix[1:].lower()
    if extension not in REPORTS:
        known = ", ".join(f".{extension.upper()}" for extension in REPORTS)
        raise InputError(f"{path}: not a Game-Maker file; expected {known}")
    if request.scene is not None and extension != "gam":
        raise InputError(f"{path}: only a .GAM has scenes to pick from")
    return REPORTS[extension](request)


def scene_facts(source: Source) -> dict[str, object]:
    """A playable scene's place in its game and, if its files are whole, what its map holds."""
    scene = source.scene
    faults = source.read()[1]
    facts: dict[str, object] = {
        "scene": scene.number,
        "name": scene.name,
        **{extension: scene.file(extension) for extension in ("map", "bbl", "pal")},
        "start": scene.start,
        "exits": scene.exits,
        "status": next((error.fault for error in faults.values()), "ok"),
        "bad_files": [scene.file(extension) for extension in faults],
    }
    if faults:
        return facts
    stage = source.stage()
    return facts | {
        "solid_cells": int((stage.cells("solid") == records.ALL_FACES).sum()),
        "top_only_cells": int((stage.cells("solid") == records.TOP).sum()),
        "hurting_cells": int((stage.cells("hit_points") < 0).sum()),
        "live_monsters": len(stage.monsters),
        "hurting_monsters": sum(monster.hurts for monster in stage.monsters),
        "character_height": stage.character.height if stage.character else 1,
    }


def _game(request: Request) -> Report:
    game = find_game(request.path)
    sources = game_sources(game, request.scene)
    facts = [scene_facts(source) for source in sources]
    rows = [
        _scene_row(game, source.scene, _condition(source, fact))
        for source, fact in zip(sources, facts, strict=True)
    ]
    if request.scene is None:
        cards = [scene for scene in game.records if scene.type in SCENE_TYPES]
        rows += [_scene_row(game, scene, SCENE_TYPES[scene.type]) for scene in cards]

    def picture() -> Image.Image:
        """Of the scene asked for, or else the first that can be shown."""
        causes = []
        for source in sources:
            try:
                return pictures.scene_picture(source.stage(), monsters=request.monsters)
            except InputError as error:
                causes.append(f"scene {source.scene.number}: {error}")
        raise InputError(f"{game.path}: {causes[0] if causes else 'no playable scene'}")

    layout = "old layout" if game.old_layout else "version 3"
    title = f"{game.path.name}: {layout}, {words.count(len(game.scenes), 'playable scene')}"
    return Report(
        facts, [Table(title, ("Scene", "Name", "Files", "Links", "Holds"), rows)], picture
    )


def _scene_row(game: Game, scene: Scene, condition: str) -> Sequence[object]:
    links = [f"starts at {scene.start}"] if scene.start else []
    for link in scene.links:
        target = SCENE_TYPES.get(game.records[link.target].type)
        where = f"the {target}" if target else f"scene {link.target} {link.entry}"
        links.append(f"{link.exit} to {where}")
    names = " ".join(filter(None, scene.files))
    return scene.number, scene.name, names, list(dict.fromkeys(links)), condition


def _condition(source: Source, facts: dict[str, object]) -> str:
    if facts["status"] != "ok":
        return "; ".join(map(str, source.read()[1].values()))
    held = (
        "{solid_cells} solid, {top_only_cells} one-way and {hurting_cells} hurting cells; "
        "monsters: {live_monsters}, of which {hurting_monsters} hurt"
    ).format_map(facts)
    fixed = [way for way in DIRECTIONS if way not in source.scene.scrolls]
    return f"{held}; does not scroll {', '.join(fixed)}" if fixed else held


def _map(request: Request) -> Report:
    tiles, slots = files.read_map(request.path)
    uses = Counter(tiles.ravel().tolist()).most_common()
    data = {
        "blocks": [{"block": block, "cells": cells} for block, cells in uses],
        "monsters": [{"kind": kind, "x": x, "y": y} for kind, x, y in slots.tolist()],
    }
    tables = [
        Table(f"{request.path.name}: blocks in use", ("Block", "Cells"), uses),
        Table("Monsters", ("Kind", "x", "y"), slots.tolist()),
    ]

    def picture() -> Image.Image:
        bbl = request.bbl or request.company("bbl")
        stage = map_source(request.path, bbl, request.pal).stage()
        return pictures.scene_picture(stage, monsters=request.monsters)

    return Report(data, tables, picture)


def _blocks(request: Request) -> Report:
    extension = request.path.suffix[1:].lower()
    blocks = files.read_blocks(request.path, extension)
    fields = [name for name in records.BLOCK.names or () if name != "pixels"]
    rows = [(n, "; ".join(words.block(n, block, extension))) for n, block in enumerate(blocks)]
    data = [
        {"block": number, **{name: int(blocks[number][name]) for name in fields}, "words": said}
        for number, said in rows
    ]
    return Report(
        data,
        [Table(request.path.name, ("Block", "Properties"), rows)],
        lambda: pictures.block_sheet(blocks, request.palette(), sprites=extension != "bbl"),
    )


def _palette(request: Request) -> Report:
    palette = files.read_palette(request.path)
    codes = [f"#{colour.tobytes().hex()}" for colour in palette]
    rows = [(first, " ".join(codes[first : first + 8])) for first in range(0, 256, 8)]
    table = Table(request.path.name, ("From", "Colours"), rows)
    return Report(palette.tolist(), [table], lambda: pictures.swatches(palette))


def _monsters(request: Request) -> Report:
    kinds = {n: kind for n, kind in enumerate(files.read_monsters(request.path)) if kind.frames}
    data = [
        {
            "kind": number,
            "frames": [{"block": block, "ticks": ticks} for block, ticks in kind.frames],
            "movement": kind.movement,
            "path": [stop._asdict() for stop in kind.path],
            "attack_path": [stop._asdict() for stop in kind.attack_path],
            **{name: int(kind.record[name]) for name in ("power", "score", "lifetime", "becomes")},
        }
        for number, kind in kinds.items()
    ]
    rows = [
        (number, words.animation(kind), words.movement(kind), "; ".join(words.nature(kind)))
        for number, kind in kinds.items()
    ]
    columns = ("Kind", "Animation (block x ticks)", "Movement", "Nature")
    frames = [[block for block, _ in kind.frames] for kind in kinds.values()]
    table = Table(request.path.name, columns, rows)
    return Report(data, [table], lambda: request.sprites(frames, "mbl"))


def _character(request: Request) -> Report:
    character = files.read_character(request.path)
    data = {"height": character.height, **character._asdict()}
    columns = ("Cells tall", "Idle blocks", "Hit points", "Spare lives")
    row = (character.height, ", ".join(map(str, character.blocks)), *character[1:])
    pose = [[block] for block in character.blocks]
    table = Table(request.path.name, columns, [row])
    return Report(data, [table], lambda: request.sprites(pose, "cbl"))


REPORTS: Final[dict[str, Callable[[Request], Report]]] = {
    "gam": _game,
    "map": _map,
    **dict.fromkeys(files.BLOCK_COUNTS, _blocks),
    "mon": _monsters,
    "chr": _character,
    "pal": _palette,
}
