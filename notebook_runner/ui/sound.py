"""Plays the game's sounds, or nothing if the machine cannot."""

import arcade

from notebook_runner.art.assets import sound_file
from notebook_runner.storage.settings import SettingsFile


class Speaker:
    def __init__(self, settings_file: SettingsFile) -> None:
        self._settings_file = settings_file
        self._sounds: dict[str, arcade.Sound] = {}
        self._working = True

    def play(self, name: str) -> None:
        """Play one of `art.sounds.SOUNDS`, at the volume in the settings."""
        settings = self._settings_file.current
        if settings.mute or not settings.volume or not self._working:
            return
        if name not in self._sounds:
            self._sounds[name] = arcade.Sound(sound_file(name))
        try:
            self._sounds[name].play(settings.volume)
        except Exception:  # Each audio driver fails in a way of its own.
            self._working = False
