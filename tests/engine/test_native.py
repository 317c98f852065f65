"""The compiled modules run when they are current, and never otherwise."""

import os
import shutil
import subprocess
import sys

import pytest

from notebook_runner import COMPILED, native

REPORT = """
import notebook_runner, notebook_runner.engine.units as units
print(notebook_runner.COMPILED, units.__file__.endswith(".py"), units.GRAVITY)
"""


@pytest.fixture
def copy(tmp_path):
    """A copy of the package, binaries and all."""
    if not any(native.PACKAGE.glob("built_*")):
        if os.environ.get("NOTEBOOK_RUNNER_NEEDS_COMPILED"):
            pytest.fail("the engine was not compiled")
        pytest.skip("the engine was not compiled: there is no C compiler")
    return shutil.copytree(native.PACKAGE, tmp_path / "notebook_runner")


def report(package, interpreted="0"):
    environment = os.environ | {"NOTEBOOK_RUNNER_INTERPRETED": interpreted}
    command = [sys.executable, "-c", REPORT]
    return subprocess.check_output(command, cwd=package.parent, env=environment, text=True).split()


def test_current_binaries_run_unless_they_are_not_wanted(copy):
    assert report(copy) == ["True", "False", "64"]
    assert report(copy, interpreted="1") == ["False", "True", "64"]


def test_a_stale_binary_does_not_shadow_an_edited_source(copy):
    units = copy / "engine" / "units.py"
    units.write_text(units.read_text().replace("GRAVITY: Final = 64", "GRAVITY: Final = 32"))
    assert report(copy) == ["False", "True", "32"]


def test_the_flag_tells_the_truth():
    from notebook_runner.engine import sweep

    assert sweep.__file__.endswith(".py") != COMPILED
