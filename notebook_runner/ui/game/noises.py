"""What a tick of the run sounds like."""

from notebook_runner.engine.boxes import SPRING_BOX, WALL_BOX
from notebook_runner.engine.runner import Runner
from notebook_runner.engine.states import FALL, JUMP, LAUNCH, LOST, WALK, WON


def noise_of(before: Runner, after: Runner) -> str | None:
    """The name of the sound that matters most in going from one moment to the next."""
    heard = {
        "win": after.state is WON,
        "lose": after.state is LOST,
        "key": after.keys != before.keys,
        "boing": after.event == SPRING_BOX,
        "crumble": after.crumbled != before.crumbled,
        "jump": after.state is JUMP and after.vy > before.vy,
        "land": after.state is WALK and before.state in (JUMP, LAUNCH, FALL),
        "bump": after.event == WALL_BOX and before.event != WALL_BOX,
    }
    return next((name for name, happens in heard.items() if happens), None)
