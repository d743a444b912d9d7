"""Effects, the crowd and the music. With no audio device, everything here does nothing."""

import random
from collections import defaultdict

import pygame

from game.storage.folders import SOUNDS
from game.storage.settings import Settings

_FROM_THE_STANDS = ("cheer", "gasp")
_QUIET = 0.15
"""The share of the volume that is left while another window has the focus."""


class Audio:
    def __init__(self, settings: Settings) -> None:
        self._variants: dict[str, list[pygame.mixer.Sound]] = defaultdict(list)
        self._unloaded = [path.stem.removesuffix("_1") for path in SOUNDS.glob("*_1.ogg")]
        self._started: set[str] = set()
        self._murmur: pygame.mixer.Sound | None = None
        self._paused = self._quiet = False
        self._rng = random.Random()
        self._settings = settings
        self._tried = self._opened = False

    def open(self) -> bool:
        """Start the music, once, and say whether there is a device. A missing one can be slow."""
        if not self._tried:
            self._tried = True
            try:
                pygame.mixer.init(buffer=1024)  # 23 ms, and half the usual wake-ups
            except (pygame.error, NotImplementedError):
                return False
            self._opened = True
            pygame.mixer.set_num_channels(16)
            pygame.mixer.music.load(SOUNDS / "music.ogg")
            self.apply(self._settings)
            pygame.mixer.music.play(loops=-1, fade_ms=1500)
        return self._opened

    def apply(self, settings: Settings) -> None:
        self._settings = settings
        if self._opened:
            pygame.mixer.music.set_volume(self._level(settings.music_volume))
        if self._murmur:
            self._murmur.set_volume(self._level(settings.crowd_volume))

    def load_all(self) -> None:
        """Decode every effect now, rather than in the middle of an animation."""
        while self._unloaded:
            self.load_next()

    def load_next(self) -> None:
        """Decode one effect, which a frame of a menu can afford."""
        if self._unloaded:
            self._load(self._unloaded.pop())

    def play(self, name: str) -> None:
        """One of the variants of `sounds/<name>_<n>.ogg`, once a frame at most."""
        if name in self._started or not self._load(name):
            return
        self._started.add(name)
        crowd = name in _FROM_THE_STANDS
        sound = self._rng.choice(self._variants[name])
        sound.set_volume(
            self._level(self._settings.crowd_volume if crowd else self._settings.effects_volume)
        )
        sound.play()

    def follow(self, *, paused: bool, quiet: bool) -> None:
        if self._opened and paused != self._paused:
            for player in (pygame.mixer, pygame.mixer.music):
                (player.pause if paused else player.unpause)()
        self._paused = paused
        if quiet != self._quiet:
            self._quiet = quiet
            self.apply(self._settings)

    def end_frame(self) -> None:
        self._started.clear()

    def murmur(self, on: bool) -> None:
        """The crowd's low noise, for as long as a table is open."""
        if self._murmur and not on:
            self._murmur.fadeout(600)
            self._murmur = None
        if on and not self._murmur and self.open():
            self._murmur = pygame.mixer.Sound(SOUNDS / "crowd.ogg")
            self.apply(self._settings)
            self._murmur.play(loops=-1, fade_ms=800)

    def close(self) -> None:
        if self._opened:
            pygame.mixer.quit()

    def _level(self, percent: int) -> float:
        return percent / 100 * (_QUIET if self._quiet else 1)

    def _load(self, name: str) -> bool:
        if self.open() and name not in self._variants:
            self._variants[name] = list(
                map(pygame.mixer.Sound, sorted(SOUNDS.glob(f"{name}_*.ogg")))
            )
        return self._opened
