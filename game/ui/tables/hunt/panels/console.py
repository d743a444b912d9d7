"""The console under the arena: a hand of cards, the report of a blow, or both."""

from collections.abc import Hashable, Sequence
from typing import Final

from game.rules.dice import percent
from game.rules.hunt import previews
from game.rules.hunt.figures import Beast, Champion
from game.rules.hunt.situation import Situation
from game.ui.drawing.canvas import Canvas
from game.ui.tables.hunt import layout, looks
from game.ui.tables.hunt.panels import cards, reports
from game.ui.tables.hunt.panels.cards import Card, Plain, Plan, Play
from game.ui.tables.hunt.panels.reports import Report

END_TURN: Final = ("card", "end_turn")
BUTTONS: Final = cards.places(layout.CONSOLE, 7)[-2:]
"""The places of the cards that stand beside a report."""


def hand(view: Situation, champion: Champion, aimed: Beast | None = None) -> list[Card]:
    techniques, dealt = champion.kit.techniques, []
    *rects, last = cards.places(layout.CONSOLE, len(techniques) + 1)
    for technique, rect in zip(techniques, rects, strict=True):
        refusal = previews.why_not_attack(view, champion, technique, aimed)
        beasts = [aimed] if aimed else previews.targets(view, champion, technique)
        chances = {previews.card_preview(view, champion, technique, b)[0].hit for b in beasts}
        face = Play(technique, percent(chances.pop()) if len(chances) == 1 and not refusal else "")
        dealt.append(Card(("card", technique.id), technique.name, face, rect, refusal))
    keeping = Plain("icons/shield", f"Keep {champion.stamina}")
    return [*dealt, Card(END_TURN, "End turn", keeping, last)]


def intents(view: Situation, beast: Beast) -> list[Card]:
    choices = beast.stance.intents
    return [
        Card(
            ("card", intent.id),
            intent.name,
            Plan(intent, view.numbers.maneuver * intent.maneuvers),
            rect,
            previews.why_not_commit(beast, intent),
        )
        for intent, rect in zip(choices, cards.places(layout.CONSOLE, len(choices)), strict=True)
    ]


def draw(
    canvas: Canvas,
    dealt: Sequence[Card],
    lit: Hashable,
    report: Report | None,
    figures: Sequence[looks.Figure],
    offered: bool,
) -> None:
    cards.draw(canvas, dealt, lit, offered=offered)
    if report:
        room = layout.CONSOLE.copy()
        room.width = min((card.rect.left for card in dealt), default=room.right) - room.left
        reports.draw(canvas, room, report, figures[report.figure])
