import io
import wave

import numpy as np
import pytest
from PIL import Image

from notebook_runner.art import assets, icons
from notebook_runner.art.pictures import emblem
from notebook_runner.art.sounds import SOUNDS, wav
from tests.art.pages import inked


def samples(data):
    with wave.open(io.BytesIO(data)) as file:
        return np.frombuffer(file.readframes(file.getnframes()), np.int16) / 32768


@pytest.mark.parametrize("name", SOUNDS)
def test_a_sound_file_is_up_to_date_quiet_and_free_of_clicks(name):
    shipped = samples(assets.sound_file(name).read_bytes())
    assert np.allclose(shipped, samples(wav(name)), atol=1e-3)
    assert 0.05 < np.abs(shipped).max() < 0.35
    assert np.abs(shipped[[0, -1]]).max() < 1e-3


def test_the_window_icon_is_up_to_date():
    with Image.open(assets.icon_file()) as shipped:
        difference = np.asarray(shipped, int) - np.asarray(emblem(assets.ICON_PIXELS), int)
    assert np.abs(difference).mean() < 1


def test_each_icon_is_its_own_and_fits_its_square():
    looks = {name: inked(icons.icon(name), (-1, -1, 1, 1), 40) for name in icons.ICONS}
    assert len({look.tobytes() for look in looks.values()}) == len(looks)
    for name, look in looks.items():
        assert look[15:65, 15:65].sum() == look.sum() > 100, name
