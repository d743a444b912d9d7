"""Set-up reads a table's pictures while the player chooses."""

import threading

import pygame

from game.storage.folders import SPRITES
from game.ui.drawing import picture_files, sprites
from game.ui.tables.registry import screens_of
from tests.ui.playing import every_game


@every_game
def test_every_pattern_finds_pictures(game):
    assert [each for each in screens_of(game).all_pictures() if not any(SPRITES.glob(each))] == []


def test_a_picture_read_ahead_is_decoded_once_and_off_the_windows_thread(monkeypatch):
    load, readers, decoded = pygame.image.load, [], threading.Event()

    def noting(path):
        readers.append(threading.current_thread())
        decoded.set()
        return load(path)

    monkeypatch.setattr(pygame.image, "load", noting)
    picture_files.read_ahead(["icon.png"])
    assert decoded.wait(60)
    assert sprites.load("icon").size == load(SPRITES / "icon.png").size
    assert len(readers) == 1
    assert readers[0] is not threading.current_thread()
