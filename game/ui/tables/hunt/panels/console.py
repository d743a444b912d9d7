"""The console under the arena: a hand of cards, the report of a blow, or both."""

from collections.abc import Hashable, Sequence
from fractions import Fraction
from typing import Final

from pygame import FRect

from game.rules.dice import percent
from game.rules.hunt import previews
from game.rules.hunt.figures import Beast, Champion
from game.rules.hunt.kits import Technique
from game.rules.hunt.situation import Situation
from game.ui.drawing import ornaments, palette, text
from game.ui.drawing.canvas import Canvas
from game.ui.tables.hunt import layout, looks
from game.ui.tables.hunt.panels import cards, reports
from game.ui.tables.hunt.panels.cards import Card, Plain, Plan, Play
from game.ui.tables.hunt.panels.reports import Report

END_TURN: Final = ("card", "end_turn")
MANEUVER: Final = ("card", "maneuver")

_LAST = FRect(layout.HAND.right - 108, layout.HAND.top, 108, layout.HAND.height)
_TECHNIQUES = FRect(layout.HAND.topleft, (_LAST.left - layout.HAND.left - 6, layout.HAND.height))


def hand(view: Situation, champion: Champion, aimed: Beast | None = None) -> list[Card]:
    """The cards of his kit, and last his maneuver and the end of his turn."""
    techniques, dealt = champion.kit.techniques, []
    weights = [_least_width(each) for each in techniques]
    for technique, rect in zip(techniques, cards.shares(_TECHNIQUES, weights), strict=True):
        refusal = previews.why_not_attack(view, champion, technique, aimed)
        beasts = [aimed] if aimed else previews.targets(view, champion, technique)
        chances = [previews.card_preview(view, champion, technique, b)[0].hit for b in beasts]
        face = Play(technique, "" if refusal else _span(chances))
        dealt.append(Card(("card", technique.id), technique.name, face, rect, refusal))
    (upper, lower), cost = cards.halves(_LAST), view.maneuver_cost(champion)
    price, refusal = f"Costs {cost}" if cost else "Free", previews.why_not_maneuver(view, champion)
    return [
        *dealt,
        Card(MANEUVER, "Maneuver", Plain("", price), upper, refusal),
        Card(END_TURN, "End turn", Plain("", f"Keep {champion.stamina}"), lower),
    ]


def intents(view: Situation, beast: Beast) -> list[Card]:
    choices = beast.stance.intents
    return [
        Card(
            ("card", intent.id),
            intent.name,
            Plan(intent, view.spaces_of(intent)),
            rect,
            previews.why_not_commit(beast, intent),
        )
        for intent, rect in zip(choices, cards.places(layout.HAND, len(choices)), strict=True)
    ]


def paint(canvas: Canvas) -> None:
    """It runs on to the edges of the window, and down to the bar."""
    bounds, top = canvas.bounds, layout.CONSOLE.top
    ornaments.material(canvas, (bounds.left, top, bounds.width, bounds.bottom - top), "glaze")
    canvas.box((bounds.left, top, bounds.width, 4), palette.BRONZE, radius=0)


def draw(
    canvas: Canvas,
    dealt: Sequence[Card],
    lit: Hashable,
    report: Report | None,
    figures: Sequence[looks.Figure],
    *,
    offered: bool,
    with_tray: bool,
) -> None:
    if not with_tray:
        ornaments.material(canvas, layout.TRAY.inflate(8, 8), "glaze")
    cards.draw(canvas, dealt, lit, offered=offered)
    if report:
        has_stay = any(card.rect == layout.STAY for card in dealt)
        room = layout.REPORT.move(has_stay * (layout.STAY.width + 20), 0)
        reports.draw(canvas, room, report, figures[report.figure])


def _least_width(technique: Technique) -> float:
    """With large text, narrowed as far as it may be. It is the same with any, so cards stay put."""
    name = text.line(technique.name, text.bold(text.SMALLEST_LARGE)).surface.width
    return max(0.75 * name + 17, 116 if technique.effect else 89)


def _span(chances: Sequence[Fraction]) -> str:
    """They differ where one foe has more bulk than another, or is staggered."""
    low, high = percent(min(chances)), percent(max(chances))
    return low if low == high else f"{low.rstrip('%')}–{high}"
