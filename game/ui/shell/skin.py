"""pygame-gui, dressed to match the tables."""

import json
import zlib
from typing import Any

import pygame_gui
from pygame_gui.core import ObjectID
from pygame_gui.elements import UIButton, UITextEntryLine

from game.ui.drawing import palette
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.font_files import Face, font_file
from game.ui.drawing.fonts import fallback_file
from game.ui.drawing.palette import shade, tint
from game.ui.drawing.text import Style

_CLEAR = "#00000000"


class Skin:
    """Holds the one manager, made again for each new canvas."""

    def __init__(self) -> None:
        self._manager: pygame_gui.UIManager | None = None
        self._made_for: Canvas | None = None

    def manager(self, canvas: Canvas, density: float) -> pygame_gui.UIManager:
        if self._manager is None or self._made_for is not canvas:
            self._made_for = canvas
            self._manager = pygame_gui.UIManager(
                canvas.size, _theme(canvas), enable_live_theme_updates=False
            )
        self._manager.mouse_pos_scale_factor = [density, density]
        return self._manager

    def find_font(self, widget: UIButton | UITextEntryLine, words: str) -> None:
        """Give a widget a font of the system's, if `words` have signs that ours lack."""
        path = None if words.isascii() else fallback_file(words)
        wanted = path and f"#{zlib.crc32(str(path).encode())}"
        if self._manager and self._made_for and wanted and wanted not in widget.object_ids:
            size = self._made_for.in_pixels(Style(26)).size
            font = {"name": wanted, "size": str(size), "regular_path": str(path)}
            self._manager.get_theme().update_single_element_theming(
                wanted, json.dumps({"font": font})
            )
            widget.change_object_id(ObjectID(wanted, widget.class_ids[-1]))


def _theme(canvas: Canvas) -> dict[str, Any]:
    def font(face: Face, size: int) -> dict[str, str]:
        paths = {"regular_path": str(font_file(face)), "bold_path": str(font_file(Face.BOLD))}
        return {"name": face.name, "size": str(canvas.in_pixels(Style(size)).size), **paths}

    def shape(border: int, radius: int, **more: str) -> dict[str, str]:
        return {
            "shape": "rounded_rectangle" if radius else "rectangle",
            "shape_corner_radius": str(canvas.px(radius)),
            "border_width": str(canvas.px(border) if border else 0),
            "shadow_width": "0",
            **more,
        }

    padding = f"{canvas.px(12)},{canvas.px(4)}"
    return {
        "button": {
            "colours": _button_colours("#3a2620", palette.OXBLOOD),
            "font": font(Face.TITLE, 28),
            "misc": shape(0, 0),
        },
        "@primary": {
            "prototype": "button",
            "colours": _button_colours(palette.OXBLOOD, "#b83424"),
        },
        "@choice": {
            "prototype": "button",
            "colours": _button_colours("#33221c", palette.OXBLOOD),
            "font": font(Face.BOLD, 26),
            "misc": shape(2, 6),
        },
        "@lit": {"prototype": "@choice", "colours": _button_colours(palette.OXBLOOD, "#b83424")},
        "label": {
            "colours": {"normal_text": palette.IVORY, "dark_bg": _CLEAR},
            "font": font(Face.BODY, 28),
            "misc": {"text_horiz_alignment": "left"},
        },
        "text_entry_line": {
            "colours": {
                "dark_bg": palette.PAPYRUS,
                "normal_text": palette.INK,
                "selected_text": palette.IVORY,
                "selected_bg": palette.OXBLOOD,
                "text_cursor": palette.INK,
                "normal_border": palette.BRONZE,
            },
            "font": font(Face.BOLD, 28),
            "misc": shape(2, 6, padding=padding),
        },
    }


def _button_colours(resting: str, focused: str) -> dict[str, str]:
    """Hovering looks like resting, because the focus layer marks its control as selected."""
    colours = {
        "disabled_bg": shade(resting, 0.5),
        "disabled_text": "#9c8a70",
        "disabled_border": palette.SEPIA,
    }
    looks = (
        (("normal", "hovered"), resting, palette.IVORY, shade(palette.BRONZE)),
        (("selected", "active"), focused, "#fff3c4", palette.GOLD),
    )
    for states, fill, lettering, border in looks:
        for state in states:
            colours[f"{state}_bg"] = f"{shade(fill, 0.35)},{tint(fill, 0.06)},90"
            colours[f"{state}_text"] = lettering
            colours[f"{state}_border"] = border
    return colours
