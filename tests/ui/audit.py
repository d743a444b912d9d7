"""Records the lettering of a frame, and finds what is clipped, small, faint or overlapping."""

import contextlib
import itertools
from typing import NamedTuple
from unittest import mock

import pygame
from pygame_gui.elements import UIButton, UILabel

from game.ui.drawing import fonts, palette, text
from game.ui.drawing.backdrop import CachedDrawing
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.window_canvas import WindowCanvas
from game.ui.scenes.match.arena import ArenaScene


class Drawn(NamedTuple):
    words: str
    ink: pygame.Rect
    capital: int
    cut_short: bool
    contrast: float


def contrast(ink, ground):
    """As the Web Content Accessibility Guidelines define it."""

    def luminance(colour):
        linear = (
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
            for c in pygame.Color(colour).normalized[:3]
        )
        return sum(c * weight for c, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))

    darker, lighter = sorted(map(luminance, (ink, ground)))
    return (lighter + 0.05) / (darker + 0.05)


def _ground(canvas, ink):
    seen = ink.clip(canvas.surface.get_rect())
    return pygame.transform.average_color(canvas.surface, seen)[:3] if seen else (0, 0, 0)


@contextlib.contextmanager
def drawing_afresh():
    """On a plain canvas each stroke is then painted at once, and nothing is remembered."""

    def show(cached, canvas, draw, *args, **keywords):
        draw(canvas, *args, **keywords)

    with (
        mock.patch.object(CachedDrawing, "show", show),
        mock.patch.object(Canvas, "noting", lambda _: contextlib.nullcontext([])),
    ):
        yield


def lettering_on_screen(app):
    """All text of the top scene, painted afresh, without tips and notices. In window pixels."""
    drawn, blocks = [], {}
    draw_text, make_paragraph, place = Canvas.text, Canvas.paragraph, Canvas.place

    def capital(canvas, style):
        return text.capital_height(fonts.font(style.face, canvas.in_pixels(style).size))

    def on_text(canvas, words, at, style, align="left", widest=None):
        if canvas.size == app.canvas.size and words.strip():
            line = text.line(words, canvas.in_pixels(style), canvas.px(widest) if widest else None)
            ink = pygame.Rect(0, 0, line.surface.width, capital(canvas, style))
            edge = {"left": "midleft", "centre": "center", "right": "midright"}[align]
            setattr(ink, edge, canvas.to_pixels(at))
            note(canvas, words, ink, [style], line.cut_short)
        return draw_text(canvas, words, at, style, align, widest)

    def on_paragraph(canvas, content, widest, centred=False):
        block = make_paragraph(canvas, content, widest, centred)
        blocks[block] = (content, block.width > canvas.px(widest) + 2)
        return block

    def on_place(canvas, picture, at, anchor="center", opacity=1):
        if picture in blocks and canvas.size == app.canvas.size and blocks[picture][0]:
            content, too_wide = blocks[picture]
            corner = picture.get_rect(**{anchor: canvas.to_pixels(at)}).topleft
            words, styles = "".join(run.text for run in content), [run.style for run in content]
            note(canvas, words, picture.get_bounding_rect().move(corner), styles, too_wide)
        place(canvas, picture, at, anchor, opacity)

    def note(canvas, words, ink, styles, cut_short):
        clipped = cut_short or not canvas.clip.inflate(2, 2).contains(ink)
        faintest = min(contrast(style.colour, _ground(canvas, ink)) for style in styles)
        drawn.append(Drawn(words, ink, min(capital(canvas, s) for s in styles), clipped, faintest))

    def forget_backdrop(*args):
        drawn.clear()  # a dimmed table behind an overlay is not there to be read

    with (
        mock.patch.multiple(Canvas, text=on_text, paragraph=on_paragraph, place=on_place),
        drawing_afresh(),
        mock.patch.object(Canvas, "dim", autospec=True, side_effect=forget_backdrop),
    ):
        app.canvas = WindowCanvas(app.canvas.surface, large_text=app.canvas.large_text)
        app.refresh()
        app.scene.draw(Canvas(app.canvas.surface, large_text=app.canvas.large_text))
    app.canvas = WindowCanvas(app.canvas.surface, large_text=app.canvas.large_text)
    app.refresh()
    app.scene.update(0)
    app.scene.draw(app.canvas)
    app.canvas.finish()
    return list({(d.words, tuple(d.ink)): d for d in drawn}.values()) + _widget_text(app)


def words_on_screen(driver):
    return [drawn.words for drawn in lettering_on_screen(driver.app)]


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
            beside = _ground(app.canvas, pygame.Rect(widget.rect.right - 9, ink.top, 3, height))
            colour = palette.IVORY if widget.is_enabled else widget.colours["disabled_text"]
            clipped = width > widget.rect.width
            drawn.append(Drawn(widget.text, ink, height, clipped, contrast(colour, beside)))
    return drawn


def layout_faults(app, may_be_cut=()):
    """`may_be_cut` has the beginnings of texts, such as long names, that an ellipsis may end."""
    return faults_in(lettering_on_screen(app), app, may_be_cut)


def faults_in(drawn, app, may_be_cut=()):
    """For a test that also reads the lettering, which is slow to find."""
    window = app.canvas.surface.get_rect()
    least = 13 if app.canvas.large_text else 10
    faults = [] if drawn else ["no text at all"]
    for each in drawn:
        if each.capital < least:
            faults.append(f"{each.words!r} has capitals of {each.capital} px")
        if each.cut_short and not any(start in each.words for start in may_be_cut):
            faults.append(f"{each.words!r} is clipped")
        if each.contrast < 4.5:
            faults.append(f"{each.words!r} has a contrast of {each.contrast:.1f}")
        if not window.contains(each.ink):
            faults.append(f"{each.words!r} leaves the window")
    for first, second in itertools.combinations(drawn, 2):
        if first.ink.inflate(-2, -2).colliderect(second.ink.inflate(-2, -2)):
            faults.append(f"{first.words!r} overlaps {second.words!r}")
    for control in app.scene.controls():
        if not app.canvas.bounds.inflate(2, 2).contains(control.rect):
            faults.append(f"control {control.id!r} leaves the window")
    return faults


def alpha_faults(app):
    """A Mac's window has an alpha channel, which must change nothing that is seen."""

    def picture(surface):
        app.canvas = WindowCanvas(surface, large_text=app.canvas.large_text)
        app.refresh()
        if not isinstance(app.scene, ArenaScene):  # at instant speed a replay would move on
            app.scene.update(0)
        app.scene.draw(app.canvas)
        app.canvas.finish()
        return pygame.image.tobytes(surface, "RGB")

    window = app.canvas.surface
    same = picture(pygame.Surface(window.size, pygame.SRCALPHA)) == picture(window)
    return [] if same else ["it looks different in a window with an alpha channel"]


def in_the_windows_format(canvas):
    """The mistake that `Canvas.blank` must not make."""
    return Canvas(pygame.Surface(canvas.size, 0, canvas.surface), large_text=canvas.large_text)
