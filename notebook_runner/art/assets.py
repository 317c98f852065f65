"""The sound and icon files. `python -m notebook_runner.art.assets` remakes them."""

from importlib import resources
from pathlib import Path

ICON_PIXELS = 256


def sound_file(name: str) -> Path:
    """The WAV file of one of `sounds.SOUNDS`."""
    return _folder() / "sounds" / f"{name}.wav"


def icon_file() -> Path:
    return _folder() / "icon.png"


def _folder() -> Path:
    return Path(str(resources.files("notebook_runner.assets")))


def remake() -> None:
    from notebook_runner.art.pictures import emblem
    from notebook_runner.art.sounds import SOUNDS, wav

    sound_file("win").parent.mkdir(exist_ok=True)
    for name in SOUNDS:
        sound_file(name).write_bytes(wav(name))
    emblem(ICON_PIXELS).save(icon_file(), optimize=True)


if __name__ == "__main__":
    remake()
