"""A short visit from the monkey."""

import subprocess
import sys
from pathlib import Path


def test_random_inputs_on_every_screen_break_nothing(display):
    command = [sys.executable, "-m", "tests.window.monkey", "--inputs", "2000"]
    root = Path(__file__).parents[2]
    result = subprocess.run(command, cwd=root, capture_output=True, text=True, timeout=600)
    assert result.returncode == 0, result.stdout + result.stderr
    assert "Traceback" not in result.stderr
