"""The cards of the console: a champion's moves and combos, a foe's intents, and plain choices."""

from collections.abc import Hashable, Sequence
from typing import Final, NamedTuple

from pygame import FRect

from game.rules.hunt.foes import Aim, Intent
from game.rules.hunt.kits import Effect, Technique
from game.ui.drawing import palette
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Style, bold
from game.ui.tables.hunt import looks
from game.ui.tables.hunt.panels import gauges, terms

GAP: Final = 6
_DULL, _DULL_SYMBOL = "#a8967c", "#5d4634"
_VERBS = {
    Effect.PUSH: "push {power}",
    Effect.NET: "pins it",
    Effect.BAIT: "lures it",
    Effect.VAULT: "leap {power}",
    Effect.COVER: "foils",
}
_AIMS = {Aim.QUARRY: "At a quarry", Aim.LINE: "Down a line", Aim.FREE: "Aimed later"}


class Plain(NamedTuple):
    """A low card has no room for its symbol."""

    symbol: str | looks.Figure
    caption: str


class Play(NamedTuple):
    technique: Technique
    chance: str = ""
    """That its first move hits with no boost."""


class Plan(NamedTuple):
    intent: Intent
    spaces: int


class Card(NamedTuple):
    id: Hashable
    name: str
    face: Plain | Play | Plan
    rect: FRect
    refusal: str | None = None


def places(room: FRect, number: int) -> list[FRect]:
    return shares(room, [1] * number)


def shares(room: FRect, weights: Sequence[float]) -> list[FRect]:
    unit = (room.width + GAP) / sum(weights)
    return [
        FRect(room.left + unit * sum(weights[:number]), room.top, unit * weight - GAP, room.height)
        for number, weight in enumerate(weights)
    ]


def halves(room: FRect) -> tuple[FRect, FRect]:
    upper = FRect(room.topleft, (room.width, (room.height - GAP) / 2))
    return upper, upper.move(0, upper.height + GAP)


def draw(canvas: Canvas, cards: Sequence[Card], lit: Hashable, *, offered: bool) -> None:
    """Cards that are not `offered` are somebody else's, and only there to be read."""
    for card in cards:
        with canvas.as_piece("card", card.id):
            _draw_card(canvas, card, card.id == lit, offered)


def _draw_card(canvas: Canvas, card: Card, is_lit: bool, offered: bool) -> None:
    rect, is_open = card.rect, card.refusal is None
    if is_open and is_lit:
        canvas.box(rect, "#701c15", palette.GOLD, line=3)
    elif is_open:
        canvas.box(rect, "#38261d", palette.LEGAL if offered else palette.SEPIA, line=2.5)
    else:
        canvas.box(rect, "#1d1411", "#3d2b1e", line=1.5)
    canvas.box((rect.left + 3, rect.top + 3, rect.width - 6, 32), "#fff4d60e", radius=5)
    ink = palette.IVORY if is_open else _DULL
    canvas.text(card.name, (rect.centerx, rect.top + 19), bold(25, ink), "centre", rect.width - 10)
    match card.face:
        case Plain() as plain:
            _draw_plain(canvas, rect, plain, is_open)
        case Play() as play:
            _draw_play(canvas, rect, play, is_open)
        case Plan() as plan:
            _draw_plan(canvas, rect, plan, ink)


def _draw_plain(canvas: Canvas, rect: FRect, plain: Plain, is_open: bool) -> None:
    middle = (rect.centerx, rect.centery + 1)
    if not isinstance(plain.symbol, str):
        canvas.place(looks.portrait(plain.symbol, canvas.px(64)), middle)
    elif "dice/" in plain.symbol:
        canvas.sprite(plain.symbol, middle, 78)
    elif plain.symbol:
        canvas.sprite(plain.symbol, middle, 48, palette.CLAY if is_open else _DULL_SYMBOL)
    style = Style(colour=palette.PAPYRUS if is_open else _DULL)
    canvas.text(plain.caption, (rect.centerx, rect.bottom - 18), style, "centre", rect.width - 10)


def _draw_play(canvas: Canvas, rect: FRect, play: Play, is_open: bool) -> None:
    technique, left, right, y = play.technique, rect.left + 5, rect.right - 7, rect.top + 53
    ink, accent = (palette.IVORY, terms.DANGER) if is_open else (_DULL, _DULL_SYMBOL)
    gold, edge = palette.GOLD if is_open else _DULL, left
    if any(move.damage for move in technique.moves):
        damage = "+".join(str(move.damage) for move in technique.moves)
        canvas.sprite(terms.DAMAGE.symbol, (left + 10, y), 22, accent)
        edge = canvas.text(damage, (left + 22, y), bold(26, ink), widest=right - left - 22)
    if technique.effect:
        words = _VERBS[technique.effect].format(power=technique.moves[0].power)
        canvas.text(words, (edge + 5, y), Style(colour=gold), widest=right - edge - 3)
    y += 34
    canvas.sprite("hunt/token", (left + 11, y + 1), 28, opacity=1 if is_open else 0.45)
    canvas.text(str(technique.cost), (left + 25, y), bold(26, ink))
    bronze = palette.BRONZE if is_open else _DULL_SYMBOL
    gauges.statistic(canvas, terms.REACH.symbol, technique.reach, (right - 38, y), ink, bronze)
    canvas.text(play.chance, (rect.centerx, y + 34), bold(26, gold), "centre", rect.width - 4)


def _draw_plan(canvas: Canvas, rect: FRect, plan: Plan, ink: str) -> None:
    intent, left, right, y = plan.intent, rect.left + 10, rect.right - 10, rect.top + 52
    aim = "A pounce" if intent.leaps else _AIMS[intent.aim]
    canvas.text(aim, (left, y), Style(colour=palette.MUTED), widest=rect.width - 110)
    gauges.statistic(canvas, "icons/foot", plan.spaces, (right - 46, y), ink, palette.BRONZE)
    if intent.tiring:
        canvas.icon("hourglass", (right - 66, y), 22, palette.BRONZE)
    pitch = min(35, (rect.height - 72) / len(intent.blows))
    for blow in intent.blows:
        y += pitch
        for number, sides in enumerate(blow.dice):
            gauges.die(canvas, sides, (left + 15 + 30 * number, y), 40)
        edge = left + 30 * len(blow.dice) + 6
        canvas.text(blow.name, (edge, y), Style(colour=ink), widest=right - edge - 112)
        gauges.statistic(
            canvas, terms.DAMAGE.symbol, blow.damage, (right - 108, y), ink, terms.DANGER
        )
        gauges.statistic(
            canvas, terms.REACH.symbol, blow.reach, (right - 46, y), ink, palette.BRONZE
        )
