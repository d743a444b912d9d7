"""The character sheet: a figure among its thirteen slots."""

import functools
from collections.abc import Mapping
from fractions import Fraction

import pygame
from pygame import FRect, Vector2

from game.rules.dice import percent
from game.rules.log_text import count, listed
from game.rules.pits.cards import SHIELD, WEAPON, Area, slot_name
from game.rules.pits.combat import Odds, thickness
from game.rules.pits.gladiator import VITAL, Gladiator
from game.rules.pits.needs import rating_on
from game.rules.pits.numbers import Numbers
from game.rules.pits.shield import Cover
from game.ui import figures
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.text import Run, Style, bold, title
from game.ui.tables.pits.layout import HOLD_BUTTON, SHEET, TRAY
from game.ui.tables.pits.looks import part
from game.ui.tables.pits.panels import cards

DOLL_HEIGHT = 412
_FEET = Vector2(SHEET.centerx, SHEET.bottom - 22)
_LEFT, _RIGHT, _TOP, _PITCH = SHEET.left + 58, SHEET.right - 58, SHEET.top + 87, 105
_PADDING = (SHEET.centerx, SHEET.top + 154)
_FADED_INK = palette.shade(palette.SEPIA, 0.2)

# He faces the viewer, so his right side is on the left.
_COLUMNS = {
    _LEFT: (WEAPON, Area.RIGHT_SHOULDER, Area.RIGHT_ARM, Area.RIGHT_LEG, Area.RIGHT_FOOT),
    _RIGHT: (SHIELD, Area.LEFT_SHOULDER, Area.LEFT_ARM, Area.LEFT_LEG, Area.LEFT_FOOT),
    SHEET.centerx - 92: (Area.NECK,),
    SHEET.centerx: (Area.HEAD,),
    SHEET.centerx + 92: (Area.CHEST,),
}
SLOTS: Mapping[int, FRect] = {
    rank: around((x, _TOP + row * _PITCH), cards.WIDTH, cards.HEIGHT)
    for x, ranks in _COLUMNS.items()
    for row, rank in enumerate(ranks)
}
REACH = FRect(SHEET.left, 0, SHEET.width, SHEET.bottom)
"""The sheet with its banner."""
FIGURE = FRect(_FEET.x - 110, _FEET.y - DOLL_HEIGHT, 220, DOLL_HEIGHT)


def spot(area: Area) -> Vector2:
    """Where an area is on the figure."""
    point = _FEET + Vector2(figures.DOLL_POINTS[part(area)]) * DOLL_HEIGHT
    # They are eased apart, to leave room for a token or a chance on each.
    outward = 1 if point.x > _FEET.x else -1
    if area in (Area.RIGHT_SHOULDER, Area.LEFT_SHOULDER, Area.RIGHT_LEG, Area.LEFT_LEG):
        return point + (18 * outward, 2)
    if area in (Area.RIGHT_FOOT, Area.LEFT_FOOT):
        return point + (5 * outward, 0)
    return point + {Area.CHEST: (0, 18), Area.NECK: (0, -1)}.get(area, (0, 0))


def paint_sheet(canvas: Canvas) -> None:
    ornaments.panel(canvas, SHEET, "papyrus")
    canvas.sprite("icons/laurel", (SHEET.centerx, SHEET.top + 350), 270, "#d3b983", opacity=0.8)
    canvas.glow(around(_FEET, 170, 10), palette.SEPIA + "90", 8)
    for rank, slot in SLOTS.items():
        if slot.top > _TOP:
            inward = 1 if slot.centerx < SHEET.centerx else -1
            edge = Vector2(slot.center) + (inward * cards.WIDTH / 2, 0)
            canvas.line([edge, edge + (inward * 14, 0), spot(Area(rank))], "#97795a", 1.4)
    cards.load_cards(canvas)


def draw_sheet(
    canvas: Canvas, name: str, gladiator: Gladiator, look: figures.Look, numbers: Numbers
) -> None:
    ornaments.banner(canvas, name, (SHEET.centerx, SHEET.top - 1), 300, look.team.colour, 28)
    doll = figures.doll(look, canvas.px(DOLL_HEIGHT))
    with canvas.as_piece("scenery", "doll"):
        doll.draw(canvas, _FEET)
    if padding := gladiator.runner.padding:
        words, style = f"Padding stops {padding}", bold(colour=palette.SEPIA)
        plate = around(_PADDING, canvas.text_width(words, style) + 18, 28)  # over a tall crest
        canvas.box(plate, palette.PAPYRUS, palette.SEPIA, line=1.5, radius=8)
        canvas.text(words, _PADDING, style, "centre")
    # Wounds take from what arms give.
    arms = {WEAPON: gladiator.blue_dice(numbers), SHIELD: gladiator.cover_size(numbers)}
    for rank, slot in SLOTS.items():
        with canvas.as_piece("card", ("slot", rank)):
            if card := gladiator.worn(rank):
                cards.draw_card(canvas, card, slot.center)
                given = arms.get(rank, rating_on(gladiator, card, numbers))
                cards.draw_caption(canvas, cards.caption(rank, given), slot.center)
            else:
                canvas.place(cards.socket(rank, canvas.px(cards.HEIGHT)), slot.center)
                cards.draw_caption(canvas, cards.slot_label(rank), slot.center, _FADED_INK)
            if rank in gladiator.wounds:
                canvas.sprite("tokens/wound", Vector2(slot.center) + (25, 2), 44)


def draw_cover(canvas: Canvas, cover: Cover, *, placing: bool) -> None:
    if placing:
        for area in set(Area) - cover:
            canvas.box(around(spot(area), 38), palette.LEGAL + "b0", palette.IVORY, radius=19)
    for area in cover:
        canvas.sprite("tokens/shield", spot(area) + (1, 2), 50 if placing else 42)


def draw_hold_button(canvas: Canvas, cover: Cover, *, hovered: bool) -> None:
    """In the tray's place, under the areas that it would shield."""
    areas = listed([str(area) for area in sorted(cover, reverse=True)])
    words = [Run(f"Shielding the {areas}", Style())]
    block = canvas.paragraph(words, TRAY.width - 8, centred=True)
    canvas.place(block, (TRAY.centerx, TRAY.top + 35))
    fill = palette.shade(palette.LEGAL, 0.2 if hovered else 0.45)
    canvas.box(HOLD_BUTTON, fill, palette.IVORY if hovered else palette.LEGAL, line=3)
    canvas.text("Hold it there", HOLD_BUTTON.center, title(26), "centre")


def mark_socket(canvas: Canvas, rank: int) -> None:
    """Where the card in hand would go."""
    canvas.box(SLOTS[rank].inflate(10, 10), palette.LEGAL + "50", palette.LEGAL, line=4, radius=9)


def draw_odds(canvas: Canvas, look: figures.Look, cover: Cover, odds: Odds) -> None:
    """Shade the figure by where the blow is likely to tell, and write each chance on it."""
    doll = figures.doll(look, canvas.px(DOLL_HEIGHT))
    origin = Vector2(canvas.to_pixels(_FEET)) - doll.feet
    heat = tuple(
        (tuple(canvas.to_pixels(spot(area)) - origin), chance)
        for area, chance in odds.by_area.items()
    )
    canvas.blit(_shading(doll.surface, heat, canvas.px(44)), origin)
    for area, chance in odds.by_area.items():
        if area in cover:
            continue
        deadly = area in odds.deadly and chance > 0
        style = bold(colour=palette.IVORY if chance else palette.MUTED)
        plate = around(spot(area), canvas.text_width(percent(chance), style) + 14 + 20 * deadly, 28)
        canvas.box(
            plate,
            palette.OXBLOOD if deadly else "#1b1311e0",
            palette.GOLD if deadly else None,
            line=1.5,
            radius=14,
        )
        canvas.text(percent(chance), (plate.right - 7, plate.centery), style, "right")
        if deadly:
            canvas.icon("skull", (plate.left + 15, plate.centery), 19, palette.IVORY)


def mark_struck(canvas: Canvas, area: Area) -> None:
    canvas.box(around(spot(area), 62), palette.TARGET + "50", palette.TARGET, line=4, radius=31)
    canvas.box(SLOTS[area].inflate(10, 10), outline=palette.TARGET, line=4, radius=9)


def slot_tip(gladiator: Gladiator, rank: int, numbers: Numbers) -> str:
    card = gladiator.worn(rank)
    tip = f"*{slot_name(rank).capitalize()}:* {f'the {card.title}' if card else 'empty'}."
    if rank == WEAPON:
        dice = count(gladiator.blue_dice(numbers), "blue die", "blue dice")
        return (
            f"{tip} It rolls {dice} for strength." if card else f"{tip} It takes an Ace to attack."
        )
    if rank == SHIELD:
        return (
            f"{tip} It covers {count(len(gladiator.cover), 'area')}."
            if card
            else f"{tip} A King is a shield."
        )
    armour = thickness(gladiator, Area(rank), numbers)
    if not armour:
        tip += " Any strength hurts."
    elif armour == gladiator.runner.padding:
        tip += f" Strength must beat the padding of {armour}."
    else:
        tip += f" Strength must beat {armour}."
    if rank in gladiator.wounds and rank not in VITAL:
        return f"{tip} *Wounded:* another hit here does nothing."
    return f"{tip} A hit here kills." if rank in VITAL else tip


@functools.lru_cache(maxsize=6)
def _shading(
    doll: pygame.Surface, heat: tuple[tuple[tuple[float, ...], Fraction], ...], reach: int
) -> pygame.Surface:
    """Painted small and enlarged, which blurs it at no cost."""
    shrink = max(1, reach // 4)
    small = pygame.Surface((doll.width // shrink + 1, doll.height // shrink + 1), pygame.SRCALPHA)
    small.fill(palette.TARGET + "00")
    for centre, chance in sorted(heat, key=lambda each: each[1]):
        colour = pygame.Color(palette.TARGET)
        colour.a = min(220, round(chance * 1500))
        pygame.draw.circle(small, colour, Vector2(centre) / shrink, reach / shrink * 0.85)
    shading = pygame.transform.smoothscale(small, doll.size)
    silhouette = doll.copy()
    silhouette.fill("white", special_flags=pygame.BLEND_RGB_MAX)
    shading.blit(silhouette, special_flags=pygame.BLEND_RGBA_MULT)
    return shading
