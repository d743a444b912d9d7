"""Saves a screen, without its buttons, as a picture in the user's folder."""

import io

import pygame

from game.storage.folders import user_folder
from game.storage.kept_file import fresh_stem
from game.storage.writing import write_atomically
from game.ui.forms.menu import Painter
from game.ui.shell.app import App


def keep_picture(app: App, prefix: str, *layers: Painter) -> None:
    canvas, encoded = app.canvas.blank(), io.BytesIO()
    for paint in layers:
        paint(canvas)
    pygame.image.save(canvas.surface, encoded, "picture.png")
    path = user_folder() / "pictures" / f"{fresh_stem(prefix)}.png"
    try:
        write_atomically(path, encoded.getvalue())
    except OSError as error:
        app.refuse(f"The picture could not be saved: {error.strerror}.")
    else:
        app.notice.show(f"The picture is saved as {path}", seconds=6)
