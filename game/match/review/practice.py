"""Matches that begin in the middle of another, and count for nothing."""

import random
from dataclasses import replace

from game.ai.registry import STAND_IN
from game.match.history import Past
from game.match.match import Match
from game.match.seats import HUMAN, MatchPlan, Seat
from game.rules.contract import View
from game.rules.registry import GAMES
from game.storage.record import LAY_OUT, Snapshot, Step


def practice_from(plan: MatchPlan, view: View, seed: int) -> Match:
    """A person has `view`'s seat. The dice are new, and what he could not see is dealt again."""
    info, own = GAMES[plan.game], view.seat
    allies = info.side_of(own, len(plan.seats))

    def seated(number: int, seat: Seat) -> Seat:
        if number == own:
            answering = {order.key for order in info.orders if order.answer(view)}
            return replace(seat, level=HUMAN, orders=seat.orders - answering)
        return replace(seat, level=STAND_IN) if seat.is_human and number not in allies else seat

    seats = tuple(seated(number, seat) for number, seat in enumerate(plan.seats))
    origin = Snapshot(1, 0, (), view.guess(random.Random(seed)))
    return Match(MatchPlan(plan.game, plan.opening, seats, seed), Past(origin, [Step(LAY_OUT)], []))
