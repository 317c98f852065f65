from notebook_runner.play.game import Game
from notebook_runner.ui.game.timeline import SHORTEST, Timeline
from tests.scene import scene


def test_the_ruler_shrinks_on_a_restart_only_if_he_was_going_round_in_circles():
    penned = scene(
        """
        #....#.g
        #>___#..
        """
    )
    long_walk = scene(f">{'_' * 90}g")
    for level, shrinks in ((penned, True), (long_walk, False)):
        game = Game(level, "puzzle")
        timeline = Timeline(game)
        game.seek(2 * SHORTEST)
        timeline.fit()
        assert timeline.span > SHORTEST
        game.restart()
        timeline.fit()
        assert (timeline.span == SHORTEST) == shrinks
