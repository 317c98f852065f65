"""The game's sounds, made from sines and noise. `art.assets` keeps them as WAV files."""

import io
import wave
from collections.abc import Callable

import numpy as np

from notebook_runner.art.marks import Floats

RATE = 22_050
FADE = 0.004
"""Seconds in and out, without which a sound would start and stop with a click."""


def _clock(seconds: float) -> Floats:
    return np.arange(round(seconds * RATE), dtype=float) / RATE


def _hiss(seconds: float, pitch: float, spread: float = 0.5) -> Floats:
    """Noise round a pitch, `spread` octaves wide."""
    noise = np.random.default_rng(round(pitch)).normal(size=round(seconds * RATE))
    octaves = np.log2(np.fft.rfftfreq(len(noise), 1 / RATE).clip(1) / pitch)
    band = np.fft.irfft(np.fft.rfft(noise) * np.exp(-((octaves / spread) ** 2)), len(noise))
    level: Floats = band / np.abs(band).max()
    return level


def _glide(seconds: float, pitch: Callable[[Floats], Floats], decay: float) -> Floats:
    """A soft tone whose pitch is a function of time."""
    t = _clock(seconds)
    phase = 2 * np.pi * pitch(t).cumsum() / RATE
    tone: Floats = (np.sin(phase) + 0.25 * np.sin(2 * phase)) * np.exp(-decay * t)
    return tone


def _chimes(semitones: list[int], gap: float, ring: float) -> Floats:
    """Notes above the A of 440 Hz, one after another, as on a small glockenspiel."""
    t = _clock(gap * len(semitones) + ring)
    tune = np.zeros_like(t)
    for number, semitone in enumerate(semitones):
        since = (t - gap * number).clip(0)
        phase = 2 * np.pi * 440 * 2 ** (semitone / 12) * since
        overtone = 0.2 * np.sin(3 * phase) * np.exp(-20 * since)
        tune += (np.sin(phase) + overtone) * np.exp(-5 * since / ring)
    return tune


def _rubbing(seconds: float, pitch: float, strokes: float) -> Floats:
    """Something drawn to and fro across paper."""
    pressure = np.abs(np.sin(np.pi * strokes * _clock(seconds) / seconds)) ** 0.7
    tooth = 1 + 0.8 * _hiss(seconds, 70)
    rubbed: Floats = _hiss(seconds, pitch, 0.7) * pressure * tooth
    return rubbed


def _boing() -> Floats:
    return _glide(0.5, lambda t: 150 + 420 * t + 70 * np.sin(75 * t) * np.exp(-4 * t), 8)


SOUNDS: dict[str, tuple[float, Callable[[], Floats]]] = {
    "scratch": (0.1, lambda: _rubbing(0.22, 3400, 1)),
    "eraser": (0.18, lambda: _rubbing(0.42, 1100, 4)),
    "page": (0.16, lambda: _rubbing(0.36, 2100, 1) * np.linspace(0.3, 1, round(0.36 * RATE))),
    "ink": (0.2, lambda: _glide(0.12, lambda t: 520 + 3200 * t, 38)),
    "click": (0.14, lambda: _glide(0.05, lambda t: 900 - 5000 * t, 95)),
    "refuse": (0.18, lambda: _chimes([-12, -15], 0.1, 0.2)),
    "boing": (0.3, _boing),
    "jump": (0.09, lambda: _glide(0.12, lambda t: 300 + 2200 * t, 30)),
    "land": (0.16, lambda: _glide(0.09, lambda t: 170 - 800 * t, 52)),
    "bump": (0.18, lambda: _glide(0.1, lambda t: 290 - 1100 * t, 46)),
    "crumble": (0.16, lambda: _rubbing(0.3, 500, 7) * np.exp(-7 * _clock(0.3))),
    "key": (0.2, lambda: _chimes([14, 19], 0.08, 0.4)),
    "star": (0.2, lambda: _chimes([15], 0.02, 0.4)),
    "lose": (0.22, lambda: _glide(0.6, lambda t: 520 - 560 * t + 12 * np.sin(50 * t), 6)),
    "win": (0.3, lambda: _chimes([3, 7, 10, 15, 19], 0.1, 0.8)),
}
"""Each sound's peak, as a share of full scale, and how it is made."""


def wav(name: str) -> bytes:
    """One of `SOUNDS`, as 16-bit mono."""
    peak, make = SOUNDS[name]
    sound = make()
    t = _clock(len(sound) / RATE)
    sound = sound * (np.minimum(t, t[::-1]) / FADE).clip(0, 1)
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, RATE, 0, "NONE", ""))
        writer.writeframes((sound * peak * 32767 / np.abs(sound).max()).astype(np.int16).tobytes())
    return file.getvalue()
