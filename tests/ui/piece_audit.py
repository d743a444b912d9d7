"""Finds figures, cards, badges and spaces that hide each other, by the pixels that they paint."""

import pygame

from game.ui.drawing.canvas import Canvas

MAY_BE_HIDDEN = {"figure": 0.15, "card": 0.02, "badge": 0.02, "space": 0.5, "scenery": 1}
"""The share of each kind. A weapon may cross a figure, and a figure may stand before a space."""


def pieces_on_screen(app):
    """Each piece's pixels, in the order of painting."""
    canvas, masks = Canvas(app.canvas.surface, large_text=app.canvas.large_text), {}
    with canvas.noting() as strokes:
        app.scene.draw(canvas)
    app.canvas.spoil()
    for stroke in (each for each in strokes if each.piece):
        area = pygame.Rect(stroke.area)
        part = stroke.picture.subsurface(area.move(-stroke.left, -stroke.top))
        # Shadows and faded things hide nothing, but a space is only ever a tint.
        least = 40 if stroke.piece.kind == "space" else 150
        paint = pygame.mask.from_surface(part, min(255, least * 255 // max(1, stroke.alpha)))
        masks.setdefault(stroke.piece, pygame.Mask(canvas.size)).draw(paint, area.topleft)
    return masks


def piece_faults(app):
    faults, above, cover = [], {}, pygame.Mask(app.canvas.size)
    for piece, mask in reversed(pieces_on_screen(app).items()):
        hidden = mask.overlap_area(cover, (0, 0)) / max(1, mask.count())
        if hidden > MAY_BE_HIDDEN[piece.kind]:
            culprit = max(above, key=lambda other: mask.overlap_area(above[other], (0, 0)))
            faults.append(f"{hidden:.0%} of {tuple(piece)} is hidden, most by {tuple(culprit)}")
        if piece.kind != "space":
            above[piece] = mask
            cover.draw(mask, (0, 0))
    return faults
