"""Sounds in the real window, on a machine that may have nothing to play them on."""

PLAYERS = (
    "__import__('gc').collect() * 0"
    " + sum(type(thing).__name__ == 'Player' for thing in __import__('gc').get_objects())"
)


def test_sounds_that_have_been_played_do_not_pile_up(launch):
    player = launch()
    player.ask("len(list(map(window.sound.play, ['click'] * 100)))")
    player.wait_for(f"window.frames > {player.ask('window.frames') + 20}")
    assert player.ask(PLAYERS) < 30
