"""Spreads searches over the cores. They hold the GIL, so threads would not do."""

import os
import signal
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

MOST_WORKERS = 61
"""Windows cannot wait on more processes than this."""


class WorkerPool(ProcessPoolExecutor):
    """A process for each core that we may use, but no more than there are jobs."""

    def __init__(self, jobs: int) -> None:
        allowed = getattr(os, "sched_getaffinity", None)
        cores = len(allowed(0)) if allowed else os.cpu_count() or 1
        super().__init__(
            max(1, min(jobs, cores, MOST_WORKERS)),
            get_context("spawn"),
            initializer=signal.signal,
            initargs=(signal.SIGINT, signal.SIG_DFL),
        )

    def submit(
        self, work: Callable[Arguments, Result], /, *args: Arguments.args, **named: Arguments.kwargs
    ) -> Future[Result]:
        return super().submit(_interruptibly, partial(work, *args, **named))


def _interruptibly(work: Callable[[], Result]) -> Result:
    """Ctrl-C ends a worker at once and without a traceback, but not while it sends its result.

    The pool would wait for the rest of that for ever.
    """
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        return work()
    finally:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
