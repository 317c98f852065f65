"""Work in other processes: hints and replays."""

import itertools
import multiprocessing
import time
from dataclasses import replace

from PIL import Image

from notebook_runner import Piece, Run, load_level
from notebook_runner.gestures.sheet import Inked
from notebook_runner.play.background import Job
from notebook_runner.play.hinting import Hinting, Step
from notebook_runner.play.replays import Replays
from tests.play.test_game import BRIDGE, GAP


def test_a_job_hands_back_each_result_in_order():
    job = Job(range, 3)
    job.wait()
    assert (job.news(), job.finished, job.error) == ([0, 1, 2], True, None)


def test_a_job_that_fails_says_why():
    job = Job(map, int, ["1", "one"])
    job.wait()
    assert job.news() == [1]
    assert "'one'" in job.error


def test_cancelling_ends_the_process_of_an_endless_job():
    others = set(multiprocessing.active_children())
    job = Job(itertools.count)
    while not job.news():
        time.sleep(0.01)
    job.cancel()
    job.wait()
    assert job.news() == []
    assert set(multiprocessing.active_children()) <= others


def test_the_stored_solution_answers_at_once_and_in_three_steps():
    hinting = Hinting(replace(GAP, solution=[BRIDGE]))
    steps = []
    for _ in range(4):
        hinting.ask([])
        steps.append(hinting.step)
    assert steps == [Step.TOOL, Step.PLACE, Step.PIECE, Step.PIECE]
    assert (hinting.hint.piece, hinting.thinking) == (BRIDGE, False)


def test_with_no_solution_a_hint_is_searched_for_without_blocking():
    hinting = Hinting(GAP)
    hinting.ask([])
    assert (hinting.thinking, hinting.hint) == (True, None)
    while hinting.thinking:
        time.sleep(0.01)
        hinting.update([])
    assert Run(GAP, [hinting.hint.piece]).finish() == "won"


def test_a_search_that_is_killed_says_so_and_can_be_tried_again():
    hinting, others = Hinting(GAP), set(multiprocessing.active_children())
    hinting.ask([])
    while not (started := set(multiprocessing.active_children()) - others):
        time.sleep(0.001)
    started.pop().kill()
    while hinting.thinking:
        time.sleep(0.01)
        hinting.update([])
    assert (hinting.failed, hinting.hint) == (True, None)
    hinting.ask([])
    assert (hinting.failed, hinting.thinking) == (False, True)
    hinting.forget()


def test_a_change_to_the_page_cancels_the_search():
    hinting = Hinting(GAP)
    hinting.ask([Piece("wall", 3, 2)])
    hinting.update([])
    assert (hinting.thinking, hinting.hint, hinting.step) == (False, None, Step.NONE)


def test_a_run_is_saved_as_a_replay_and_a_gif_whatever_its_title(data_folder):
    said = []
    replays = Replays(said.append)
    replays.save(replace(GAP, title="../Mind: the gap"), (Inked(BRIDGE),))
    replays.finish()
    replays.update()
    gif, replay = sorted((data_folder / "replays").iterdir())
    assert replay.name.startswith("mind-the-gap-")
    assert load_level(replay).solution == (BRIDGE,)
    with Image.open(gif) as film:
        assert film.n_frames > 50
    assert str(gif) in said[0]
    assert not replays.saving
