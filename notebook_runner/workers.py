"""Spreads searches over the cores. They hold the GIL, so threads would not do."""

import os
import signal
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

MOST_WORKERS = 61
"""Windows cannot wait on more processes than this."""


def worker_pool(jobs: int) -> ProcessPoolExecutor:
    """A process for each core that we may use, but no more than there are jobs."""
    allowed = getattr(os, "sched_getaffinity", None)
    cores = len(allowed(0)) if allowed else os.cpu_count() or 1
    return ProcessPoolExecutor(
        max(1, min(jobs, cores, MOST_WORKERS)),
        get_context("spawn"),
        # Ctrl-C then ends them at once, and without a traceback each.
        initializer=signal.signal,
        initargs=(signal.SIGINT, signal.SIG_DFL),
    )
