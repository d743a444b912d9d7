"""The picture on a result: the winners as they fought, and the beaten behind them."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from game.match.match import Match
from game.ui.drawing import ornaments, palette, sprites
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.palette import Contestant
from game.ui.kit.table import AnyTable

_WIDTH, _TALLEST, _BEHIND = 680, 400, 250
"""The figures' heights are for a picture of that width."""
_MOST_BEHIND = 2


class Verdict(NamedTuple):
    words: str
    colour: str
    winners: list[int]
    beaten: list[int]
    """From the best placed."""


def verdict_of(match: Match, contestants: Sequence[Contestant]) -> Verdict:
    outcome = match.outcome
    assert outcome is not None
    ranked = sorted(range(len(outcome.ranks)), key=outcome.ranks.__getitem__)
    winners = [seat for seat in ranked if outcome.scores[seat]]
    first, beaten = contestants[winners[0]], ranked[len(winners) :]
    if len(winners) == 1:
        return Verdict(f"{first.name} wins", first.team.colour, winners, beaten)
    if match.info.last_seat:
        return Verdict("The champions win", first.team.colour, winners, beaten)
    return Verdict("A shared victory" if beaten else "A draw", palette.SEPIA, winners, beaten)


def paint_tableau(canvas: Canvas, place: FRect, table: AnyTable, verdict: Verdict) -> None:
    winners, beaten, scale = verdict.winners, verdict.beaten, math.sqrt(place.width / _WIDTH)

    def stand(seat: int, clip: str, height: float, feet: Vector2, *, flip: bool) -> None:
        picture = table.standee(seat, clip, canvas.px(height), flip=flip)
        picture.draw(canvas, feet)

    with canvas.clipped(place):
        canvas.place(sprites.scenery("duel/arena_roused", canvas.px(place.height)), place.center)
        for number, seat in enumerate(beaten[:_MOST_BEHIND]):
            across = place.centerx + place.width * (0.32 if number == 0 else -0.34)
            stand(
                seat,
                "kneel",
                _BEHIND * scale,
                Vector2(across, place.bottom - 130),
                flip=number == 0,
            )
        height = (_TALLEST - 40 * (len(winners) - 1)) * scale
        middle = place.centerx - 70 * (len(beaten) == len(winners) == 1)
        for number, seat in enumerate(winners):
            across = (number - (len(winners) - 1) / 2) * place.width / (len(winners) + 0.4)
            feet = Vector2(middle + across, place.bottom - 36)
            stand(seat, "triumph", height, feet, flip=across > 0)
    ornaments.frame(canvas, place)
