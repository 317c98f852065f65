"""Commands whose searching processes are killed under them."""

import signal
import subprocess
import sys
from concurrent.futures import BrokenExecutor

import pytest

from notebook_runner.storage.levels import save_level
from notebook_runner.workers import WorkerPool
from tests.art.pages import GAP
from tests.rsd.games import SAMPLE

WITH_A_KILLER = """
import multiprocessing, threading, time
from notebook_runner.cli import main

def kill():
    while not (workers := multiprocessing.active_children()):
        time.sleep(0.01)
    time.sleep(0.02)
    workers[0].kill()

threading.Thread(target=kill, daemon=True).start()
main()
"""


def sabotaged(*arguments):
    command = [sys.executable, "-c", WITH_A_KILLER, *map(str, arguments)]
    result = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert "Traceback" not in result.stderr
    return result


def test_check_names_the_level_that_was_not_checked(tmp_path):
    save_level(GAP, tmp_path / "gap.toml")
    result = sabotaged("check", tmp_path / "gap.toml", "--prove")
    assert result.returncode == 1
    assert "gap.toml: not checked: a checking process was killed" in result.stdout


def test_an_import_says_how_far_it_got(tmp_path):
    result = sabotaged("import-rsd", SAMPLE, "-o", tmp_path / "pack")
    assert result.returncode == 2
    assert "was killed; 0 of 3 scenes were finished" in result.stderr


class InterruptedAsItIsSent:
    def __reduce__(self):
        signal.raise_signal(signal.SIGINT)
        return str, ("whole",)


def test_ctrl_c_ends_a_workers_job_but_never_cuts_its_result_short():
    with WorkerPool(1) as pool:
        assert pool.submit(InterruptedAsItIsSent).result() == "whole"
        with pytest.raises(BrokenExecutor):
            pool.submit(signal.raise_signal, signal.SIGINT).result()
