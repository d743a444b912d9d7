"""The words that stand in the yard: each gladiator's label, and each building's sign."""

from collections.abc import Hashable, Mapping

from pygame import FRect
from pygame.typing import Point

from game.rules.rome import previews
from game.rules.rome.choices import Build
from game.rules.rome.gladiator import Gladiator
from game.rules.rome.road import Road
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas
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
    canvas: Canvas, rect: FRect, heading: str, symbol: str, words: str, *, lit: bool
) -> None:
    with canvas.as_piece("badge", tuple(rect)):
        canvas.glow(rect.move(2, 4), "#14060290", 8)
        canvas.box(rect, OXBLOOD if lit else GLAZE, GOLD if lit else BRONZE, radius=6)
        canvas.text(heading, (rect.centerx, rect.top + 19), title(24), "centre", rect.width - 16)
        width = min(canvas.text_width(words, Style()), rect.width - 44)
        left, y = rect.centerx - width / 2 + 14, rect.top + 48
        canvas.sprite(symbol, (left - 16, y), 24, GOLD)
        canvas.text(words, (left, y), Style(), widest=rect.width - 44)


def _draw_gladiators_label(
    canvas: Canvas, rect: FRect, road: Road, gladiator: Gladiator, *, lit: bool
) -> None:
    doing = previews.order_preview(road, gladiator, gladiator.order).doing
    _draw_label(canvas, rect, gladiator.name, looks.symbol(gladiator.order), doing, lit=lit)
    if gladiator.hurt:
        token = "tokens/wound" if gladiator.injury else "tokens/fatigue"
        with canvas.as_piece("badge", tuple(rect)):
            canvas.sprite(token, (rect.right - 8, rect.top + 2), 42)


def _draw_building_sign(canvas: Canvas, road: Road, building: str, *, lit: bool) -> None:
    """It tells of the next level while there is one, with a teal rim if that can be had."""
    rect, preview = layout.SITES[building].sign, previews.building_preview(road, building)
    affordable = road.why_not(Build(building)) is None
    with canvas.as_piece("badge", building):
        canvas.glow(rect.inflate(6, 6) if lit else rect.move(2, 4), GOLD if lit else "#14060290", 8)
        ornaments.material(canvas, rect.inflate(-4, -4), "papyrus")
        canvas.box(rect, outline=LEGAL if affordable else SEPIA, line=4, radius=6)
        y, right = rect.top + 22, rect.right - 12
        if preview.cost is not None:
            right = draw_price(canvas, preview.cost, (right, y), INK if affordable else OXBLOOD)
        name_ends = canvas.text(
            preview.name, (rect.left + 12, y), title(24, INK), widest=right - rect.left - 56
        )
        _draw_pips(canvas, preview.level, (name_ends + 14, y))
        words = preview.has if preview.cost is None else preview.next
        for row, line in enumerate(_in_two(canvas, words, rect.width - 24)):
            canvas.text(line, (rect.left + 12, y + 28 * (row + 1)), BODY, widest=rect.width - 24)


def draw_price(canvas: Canvas, price: int, right_end: Point, colour: str) -> float:
    """Returns its left edge."""
    left = right_end[0] - canvas.text_width(str(price), bold(26)) - 30
    canvas.sprite(looks.COIN, (left + 13, right_end[1]), 28)
    canvas.text(str(price), right_end, bold(26, colour), "right")
    return left


def _draw_pips(canvas: Canvas, level: int, first: Point) -> None:
    for pip in range(LEVELS):
        at, built = (first[0] + 17 * pip, first[1]), pip < level
        canvas.icon("diamonds", at, 21 if built else 11, OXBLOOD if built else palette.MUTED)


def _in_two(canvas: Canvas, words: str, width: float) -> list[str]:
    """One line if that fits, or else the two that are most alike in length."""
    spaces = [n for n, letter in enumerate(words) if letter == " "]
    if canvas.text_width(words, BODY) <= width or not spaces:
        return [words]
    middle = min(spaces, key=lambda space: abs(space - len(words) / 2))
    return [words[:middle], words[middle + 1 :]]
