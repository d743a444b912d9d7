"""The Champion: he has the Veteran's goals and reads his rivals, and the judge overrules him."""

import random
from typing import Final

from game.ai.pits import inference, veteran
from game.ai.pits.lookahead import Depth
from game.ai.pits.ratings import Turn
from game.ai.pits.walking import distances
from game.ai.styles import Style
from game.rules.contract import Action
from game.rules.pits.actions import EndTurn, LiftShield
from game.rules.pits.situation import Phase
from game.rules.pits.state import View

_WITHIN_A_DASH: Final = 4
"""In steps: from further off, a rival seldom arrives with a point to spare."""
_MARGIN: Final = 0.01
"""By how much another action must be rated above his own choice, in an even match."""
_PATIENCE: Final = 12
"""In decisions a seat. For each such spell in which no card is found or dropped, the margin
doubles, or two wary men would circle for ever."""


def choose(view: View, rng: random.Random, style: Style | None = None) -> Action:
    wish = veteran.choose(view, rng, style, inference.explore)
    if view.phase is not Phase.ACTING or not view.points or not _at_close_quarters(view):
        return wish
    turn, me = Turn(view), view.gladiators[view.seat]
    chance = turn.chance_after(EndTurn() if wish == LiftShield() else wish)
    enough = chance + _margin(view) * 4 * chance * (1 - chance)
    if not me.in_gate and turn.branch.best(me.place, view.points, Depth.FETCH) <= enough:
        return wish  # without the cost of rating every action
    others = [action for action in view.legal_actions() if action != LiftShield()]
    best = max(others, key=turn.chance_after)
    if turn.chance_after(best) <= enough:
        return wish
    return veteran.end_turn(view) if best == EndTurn() else best


def _at_close_quarters(view: View) -> bool:
    """Whether a blow could fall within the round. Searching alone, he needs no judge."""
    me, numbers = view.gladiators[view.seat], view.terms.numbers
    steps = distances(view.terms.arena)[me.place]
    return view.terms.prize is not None or any(
        (rival.blue_dice(numbers) and steps[rival.place] < view.points + _WITHIN_A_DASH)
        or (me.blue_dice(numbers) and steps[rival.place] <= view.points)
        for rival in view.gladiators
        if rival is not me
    )


def _margin(view: View) -> float:
    news = max([*map(max, view.looked_at), *view.dropped_at.values()])
    idle = (view.decision - news) / len(view.gladiators)
    return _MARGIN * 2 ** min(10, idle // _PATIENCE)
