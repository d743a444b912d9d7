"""Each seat's chance of winning, from the network that `build_scripts.training` has fitted."""

from collections.abc import Sequence

from game.ai.network import fitted
from game.ai.pits.features import Encoder
from game.rules.pits.state import View


def win_chances(view: View) -> tuple[float, ...]:
    places = [each.place for each in view.gladiators]
    return chances(Encoder(view, view.seat, rolled=True), places, [0] * len(places))


def chances(
    encoder: Encoder, places: Sequence[int], searched: Sequence[float]
) -> tuple[float, ...]:
    """One who has conceded has none."""
    playing = fitted("pits").chances(encoder.describe(places, searched))
    by_seat = dict(zip(encoder.seats, playing, strict=True))
    return tuple([by_seat.get(seat, 0.0) for seat in range(len(places))])
