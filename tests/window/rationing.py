"""The monkey sets off searches far faster than any machine could start processes for them."""

from functools import cache
from time import monotonic

from notebook_runner.play import endless
from notebook_runner.play.background import Job
from notebook_runner.solver.generator import generate

SECONDS_BETWEEN = 10


def ration_processes():
    """Let a job have its process now and then. The others end as if theirs had been killed."""
    attend, due = Job._attend, monotonic()

    def rationed(job, *task):
        nonlocal due
        if monotonic() < due:
            job._messages.put(("end", "the monkey stopped it"))
        else:
            due = monotonic() + SECONDS_BETWEEN
            attend(job, *task)

    Job._attend = rationed
    # A page whose process was killed is made in the window's own, so keep to a few easy ones.
    easy = cache(lambda seed: generate(seed, 1))
    endless.generate = lambda seed, difficulty: easy((seed + difficulty) % 3)
