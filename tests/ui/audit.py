"""Records the lettering of a frame, and finds what is clipped, too small or overlapping."""

import itertools
from typing import NamedTuple
from unittest import mock

import pygame
from pygame_gui.elements import UIButton, UILabel

from game.ui import fonts, text
from game.ui.canvas import Canvas


class Drawn(NamedTuple):
    words: str
    ink: pygame.Rect
    capital: int
    cut_short: bool = False


def lettering_on_screen(app):
    """All text of the top scene, painted afresh, without tips and notices. In window pixels."""
    drawn, blocks = [], {}
    draw_text, make_paragraph, place = Canvas.text, Canvas.paragraph, Canvas.place

    def capital(canvas, style):
        return text.capital_height(fonts.font(style.face, canvas.in_pixels(style).size))

    def on_text(canvas, words, at, style, align="left", widest=None):
        right = draw_text(canvas, words, at, style, align, widest)
        if canvas.size == app.canvas.size and words.strip():
            line = text.line(words, canvas.in_pixels(style), canvas.px(widest) if widest else None)
            x, y = canvas.to_pixels((right, at[1]))
            height = capital(canvas, style)
            ink = pygame.Rect(x - line.surface.width, y - height // 2, line.surface.width, height)
            clipped = line.cut_short or not canvas.surface.get_clip().inflate(2, 2).contains(ink)
            drawn.append(Drawn(words, ink, height, clipped))
        return right

    def on_paragraph(canvas, content, widest, centred=False):
        block = make_paragraph(canvas, content, widest, centred)
        smallest = min((capital(canvas, run.style) for run in content), default=99)
        too_wide = block.width > canvas.px(widest * 1.03)
        blocks[block] = ("".join(run.text for run in content), smallest, too_wide)
        return block

    def on_place(canvas, picture, at, anchor="center", opacity=1):
        place(canvas, picture, at, anchor, opacity)
        if picture in blocks and canvas.size == app.canvas.size:
            words, smallest, too_wide = blocks[picture]
            corner = picture.get_rect(**{anchor: canvas.to_pixels(at)}).topleft
            ink = picture.get_bounding_rect().move(corner)
            clipped = too_wide or not canvas.surface.get_clip().inflate(2, 2).contains(ink)
            drawn.append(Drawn(words, ink, smallest, clipped))

    def forget_backdrop(*args):
        drawn.clear()  # a dimmed table behind an overlay is not there to be read

    with (
        mock.patch.multiple(Canvas, text=on_text, paragraph=on_paragraph, place=on_place),
        mock.patch.object(Canvas, "dim", autospec=True, side_effect=forget_backdrop),
    ):
        app.canvas = Canvas(app.canvas.surface, large_text=app.canvas.large_text)
        app.refresh()
        app.scene.draw(app.canvas)
    app.refresh()
    return list({(d.words, tuple(d.ink)): d for d in drawn}.values()) + _widget_text(app)


def _widget_text(app):
    drawn = []
    for widget in app.skin.manager(app.canvas, 1).get_sprite_group().sprites():
        if isinstance(widget, UIButton | UILabel) and widget.text:
            width = widget.font.size(widget.text)[0]
            height = widget.font.get_metrics("H")[0][3]
            ink = pygame.Rect(0, 0, width, height)
            ink.center = widget.rect.center
            if isinstance(widget, UILabel):
                ink.left = widget.rect.left
            drawn.append(Drawn(widget.text, ink, height, width > widget.rect.width))
    return drawn


def layout_faults(app, may_be_cut=()):
    """`may_be_cut` has the beginnings of texts, such as long names, that an ellipsis may end."""
    drawn = lettering_on_screen(app)
    window = app.canvas.surface.get_rect()
    least = 13 if app.canvas.large_text else 10
    faults = [] if drawn else ["no text at all"]
    for each in drawn:
        if each.capital < least:
            faults.append(f"{each.words!r} has capitals of {each.capital} px")
        if each.cut_short and not any(start in each.words for start in may_be_cut):
            faults.append(f"{each.words!r} is clipped")
        if not window.contains(each.ink):
            faults.append(f"{each.words!r} leaves the window")
    for first, second in itertools.combinations(drawn, 2):
        if first.ink.inflate(-2, -2).colliderect(second.ink.inflate(-2, -2)):
            faults.append(f"{first.words!r} overlaps {second.words!r}")
    for control in app.scene.controls():
        if not app.canvas.bounds.inflate(2, 2).contains(control.rect):
            faults.append(f"control {control.key!r} leaves the window")
    return faults
