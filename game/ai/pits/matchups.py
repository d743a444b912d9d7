"""What each gladiator could do to each other, for the judge."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ai.network import Features
from game.ai.pits.fighting import aim_at
from game.rules.pits.cards import Suit
from game.rules.pits.situation import Situation


class Matchup(NamedTuple):
    """What one gladiator could do to another."""

    victim: int
    harm: float
    moves_first: bool
    spoils: float
    """The share of a suit that the victim would drop, and the share that the killer wants."""
    decides: float
    """1 if the kill wins the match."""


def matchup_of(situation: Situation, seat: int, victim: int) -> Matchup:
    terms, turn, seats = situation.terms, situation.turn, situation.seat_count
    killer, other = situation.gladiators[seat], situation.gladiators[victim]
    harm = aim_at(killer, other, terms.numbers).harm if killer.blue_dice(terms.numbers) else 0
    wanted = {Suit.DIAMONDS, terms.best_progress(killer).suit}
    spoils = terms.best_progress(other).cards + max(terms.progress(other, s) for s in wanted)
    return Matchup(
        victim,
        harm,
        (seat - turn) % seats < (victim - turn) % seats,
        spoils / terms.goal if terms.suits_win else 0,
        1 / (terms.kills_to_win - killer.kills) ** 2 if terms.kills_to_win else 0,
    )


def threat_features(blows: Sequence[tuple[Matchup, float]]) -> Features:
    """The chance of a kill before the victim moves again, and after, each with what it is worth."""
    first = spoils = decides = later = later_worth = 0.0
    for matchup, chance in blows:
        if matchup.moves_first:
            first += chance
            spoils += chance * matchup.spoils
            decides += chance * matchup.decides
        else:
            later += chance
            later_worth += chance * (matchup.spoils + matchup.decides)
    return 2 * first, 2 * spoils, 2 * decides, 2 * later, 2 * later_worth
