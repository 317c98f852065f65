"""Fixtures that open the real window on a virtual display."""

from pathlib import Path

import pytest

from tests.window.display import virtual_display
from tests.window.player import Player


def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker("window")


@pytest.fixture(scope="session")
def display():
    with virtual_display() as name:
        yield name


@pytest.fixture
def launch(display):
    """`launch("play", path)` runs that command, and returns a `Player` once the window is up."""
    players = []

    def start(*arguments):
        player = Player(display, *arguments)
        players.append(player)
        player.wait_for("window.frames > 0")
        # With no window manager, keys go to the window under the pointer.
        player.xdotool("mousemove", 4, 4)
        return player

    yield start
    for player in players:
        player.kill()
