"""A virtual display of our own."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest


@contextmanager
def virtual_display(width=1920, height=1200):
    """Start Xvfb on a free display, and yield its name."""
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        give_up = pytest.fail if os.environ.get("NOTEBOOK_RUNNER_NEEDS_DISPLAY") else pytest.skip
        give_up("needs Xvfb and xdotool, which `make test` installs")
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{width}x{height}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()
