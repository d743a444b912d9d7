"""The Champion: he has the Veteran's goals and reads his rivals, and the judge overrules him."""

import random

from game.ai.pits import inference, veteran
from game.ai.pits.ratings import Turn
from game.ai.pits.walking import distances
from game.ai.styles import Style
from game.rules.contract import Action
from game.rules.pits.actions import EndTurn, LiftShield
from game.rules.pits.gladiator import ACTION_DIE
from game.rules.pits.situation import Phase
from game.rules.pits.state import View

MARGIN = 0.01
"""By how much another action must be rated above his own choice."""
PATIENCE = 12
"""In decisions a seat. For each such spell in which no card is found or dropped, the margin
doubles, or two wary men would circle for ever."""


def choose(view: View, rng: random.Random, style: Style | None = None) -> Action:
    wish = veteran.choose(view, rng, style, inference.explore)
    if view.phase is not Phase.ACTING or not view.points or not _at_close_quarters(view):
        return wish
    turn = Turn(view)
    ratings = {a: turn.chance_after(a) for a in view.legal_actions() if a != LiftShield()}
    best = max(ratings, key=ratings.__getitem__)
    if ratings[best] - ratings[EndTurn() if wish == LiftShield() else wish] <= _margin(view):
        return wish
    return veteran.end_turn(view) if best == EndTurn() else best


def _at_close_quarters(view: View) -> bool:
    """Whether a blow could fall within the round. Searching alone, he needs no judge."""
    me, numbers = view.gladiators[view.seat], view.terms.numbers
    steps = distances(view.terms.arena)[me.place]
    return view.terms.prize is not None or any(
        steps[rival.place] < view.points + ACTION_DIE - 1
        for rival in view.gladiators
        if rival is not me and (rival.blue_dice(numbers) or me.blue_dice(numbers))
    )


def _margin(view: View) -> float:
    news = max([*map(max, view.looked_at), *view.dropped_at.values()])
    idle = (view.decision - news) / len(view.gladiators)
    return MARGIN * 2 ** min(10, idle // PATIENCE)
