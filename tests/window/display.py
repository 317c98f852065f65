"""A virtual display of our own."""

import ctypes
import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest


@contextmanager
def virtual_display(width=1920, height=1200, dpi=None):
    """Start Xvfb on a free display, and yield its name."""
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        give_up = pytest.fail if os.environ.get("NOTEBOOK_RUNNER_NEEDS_DISPLAY") else pytest.skip
        give_up("needs Xvfb and xdotool, which `make test` installs")
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{width}x{height}x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            name = f":{int(server.stdout.readline())}"
            if dpi:
                _announce_dpi(name, dpi)
            yield name
        finally:
            server.terminate()


def _announce_dpi(name, dpi):
    """Set Xft.dpi, as a HiDPI desktop does."""
    x11 = ctypes.CDLL("libX11.so.6")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(x11.XOpenDisplay(name.encode()))
    root, resources, string = map(ctypes.c_ulong, (x11.XDefaultRootWindow(display), 23, 31))
    setting = f"Xft.dpi: {dpi}\n".encode()
    x11.XChangeProperty(display, root, resources, string, 8, 0, setting, len(setting))
    x11.XCloseDisplay(display)
