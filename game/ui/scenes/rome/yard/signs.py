"""The words that stand in the yard: each gladiator's label, and each building's sign."""

from collections.abc import Hashable, Mapping

from pygame import FRect
from pygame.typing import Point

from game.rules.rome import previews
from game.rules.rome.choices import Build
from game.rules.rome.gladiator import Gladiator
from game.rules.rome.road import Road
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.palette import BRONZE, GLAZE, GOLD, INK, LEGAL, OXBLOOD, SEPIA
from game.ui.drawing.text import Style, bold, title
from game.ui.scenes.rome import looks
from game.ui.scenes.rome import yard_layout as layout
from game.ui.scenes.rome.sheet import BODY

LEVELS = 2


def draw_signs(
    canvas: Canvas,
    road: Road,
    spots: Mapping[int, layout.Spot],
    lit: Hashable,
    covered: FRect | None,
) -> None:
    """`spots` is by gladiator. Those that lie in `covered` are left out."""
    for gladiator in road.roster:
        label, is_lit = spots[gladiator.id].label, lit == ("gladiator", gladiator.id)
        _draw_gladiators_label(canvas, label, road, gladiator, lit=is_lit)
    if trainers := road.trainers:
        who = trainers[0].name if len(trainers) == 1 else f"{len(trainers)} trainers"
        symbol = looks.symbol("trainer")
        _draw_label(
            canvas, layout.TRAINERS_LABEL, who, symbol, "Faster drills", lit=lit == "trainers"
        )
    for building, site in layout.SITES.items():
        if not (covered and covered.colliderect(site.sign)):
            _draw_building_sign(canvas, road, building, lit=lit == ("building", building))
    if not covered:
        stock = f"{len(road.market)} for sale" if road.market else "Sold out"
        _draw_label(canvas, layout.MARKET_SIGN, "Market", looks.symbol("work"), stock, lit=False)


def _draw_label(
    canvas: Canvas,
    room: FRect,
    heading: str,
    symbol: str,
    words: str,
    *,
    lit: bool,
    token: str = "",
) -> None:
    """It is only as wide as it need be. `token` is a counter that lies on its corner."""
    widths = canvas.text_width(heading, title(24)) + 44, canvas.text_width(words, Style()) + 54
    rect = around(room.center, min(room.width, max(widths)), room.height)
    with canvas.as_piece("badge", tuple(room)):
        canvas.glow(rect.move(2, 4), "#14060290", 8)
        canvas.box(rect, OXBLOOD if lit else GLAZE, GOLD if lit else BRONZE, radius=6)
        canvas.text(heading, (rect.centerx, rect.top + 19), title(24), "centre", rect.width - 40)
        left, y = rect.centerx - min(widths[1], rect.width) / 2 + 40, rect.top + 48
        canvas.sprite(symbol, (left - 16, y), 24, GOLD)
        canvas.text(words, (left, y), Style(), widest=rect.width - 50)
        if token:
            canvas.sprite(token, (rect.right - 4, rect.top + 4), 38)


def _draw_gladiators_label(
    canvas: Canvas, room: FRect, road: Road, gladiator: Gladiator, *, lit: bool
) -> None:
    doing = previews.order_preview(road, gladiator, gladiator.order).doing
    symbol, token = looks.symbol(gladiator.order), looks.condition_token(gladiator)
    _draw_label(canvas, room, gladiator.name, symbol, doing, lit=lit, token=token)


def _draw_building_sign(canvas: Canvas, road: Road, building: str, *, lit: bool) -> None:
    """It tells of the next level while there is one, with a teal rim if that can be had."""
    rect, preview = layout.SITES[building].sign, previews.building_preview(road, building)
    affordable, name = road.why_not(Build(building)) is None, title(24, INK)
    if preview.cost is None:
        rect = around(rect.center, min(rect.width, canvas.text_width(preview.name, name) + 26), 44)
    with canvas.as_piece("badge", building):
        canvas.glow(rect.inflate(6, 6) if lit else rect.move(2, 4), GOLD if lit else "#14060290", 8)
        ornaments.material(canvas, rect.inflate(-4, -4), "papyrus")
        canvas.box(rect, outline=LEGAL if affordable else SEPIA, line=4, radius=6)
        left, y, right = rect.left + 12, rect.top + 21, rect.right - 12
        if preview.cost is not None:
            gives = f"Next: {preview.sign}" if preview.level else preview.sign
            canvas.text(gives, (left, y + 28), BODY, widest=right - left)
            right = draw_price(canvas, preview.cost, (right, y), INK if affordable else OXBLOOD)
        canvas.text(preview.name, (left, y), name, widest=right - left - 4)
        if preview.level:
            _draw_level(canvas, preview.level, (rect.centerx, rect.top - 6))


def _draw_level(canvas: Canvas, level: int, at: Point) -> None:
    canvas.box(around(at, 56, 24), GLAZE, BRONZE, radius=12)
    for pip in range(LEVELS):
        size, colour = (19, GOLD) if pip < level else (10, palette.MUTED)
        canvas.icon("diamonds", (at[0] - 9 + 18 * pip, at[1]), size, colour)


def draw_price(canvas: Canvas, price: int, right_end: Point, colour: str) -> float:
    """Returns its left edge."""
    left = right_end[0] - canvas.text_width(str(price), bold(26)) - 30
    canvas.sprite(looks.COIN, (left + 13, right_end[1]), 28)
    canvas.text(str(price), right_end, bold(26, colour), "right")
    return left
