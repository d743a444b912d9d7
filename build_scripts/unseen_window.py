"""The game's window for a script: with no screen, no sound and an empty user folder."""

import contextlib
import os
import tempfile
from collections.abc import Iterator

from game.ui.launch import open_app
from game.ui.shell.app import App


@contextlib.contextmanager
def unseen_window(size: tuple[int, int] = (1280, 720)) -> Iterator[App]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ.update(MUNERA_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        with contextlib.closing(open_app(size)) as app:
            yield app
