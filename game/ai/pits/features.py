"""A position as the judge's network sees it: for each gladiator, his race, arms and dangers."""

import functools
from collections.abc import Sequence
from math import exp, log
from typing import Final

from game.ai.network import Description, Features
from game.ai.pits.danger import chance_to_kill
from game.ai.pits.fighting import best_aim
from game.ai.pits.matchups import Matchup, matchup_of, threat_features
from game.ai.pits.race import SuitRace, Trip, races
from game.ai.pits.walking import distances
from game.rules.contract import OPEN
from game.rules.pits.arena import SPACES
from game.rules.pits.cards import RANKS, Suit
from game.rules.pits.gladiator import ACTION_DIE, Gladiator
from game.rules.pits.situation import Situation

_AVERAGE_ROLL: Final = (ACTION_DIE + 1) / 2
_NO_SUIT: Final = (0.0,) * 5
_NO_PRIZE: Final = (0.0,) * 6


class Encoder:
    """What stays the same wherever the gladiators stand is worked out once."""

    def __init__(self, situation: Situation, viewer: int, *, rolled: bool) -> None:
        """Unless it is `rolled`, the turn's die is taken to be in the hand still."""
        self._situation, self._terms = situation, situation.terms
        self._points = situation.points if rolled else None
        self._steps, self._races = distances(self._terms.arena), races(situation)
        self.seats = [s for s, each in enumerate(situation.gladiators) if not each.conceded]
        """Those who are described."""
        self._matchups = {
            seat: [matchup_of(situation, seat, victim) for victim in self.seats if victim != seat]
            for seat in self.seats
        }
        self._standings = {s: (self._setting(s, viewer), self._cards(s)) for s in self.seats}
        self._bodies = {seat: self._body(seat) for seat in self.seats}

    def describe(self, places: Sequence[int], searched: Sequence[float]) -> list[Description]:
        """If each seat stood on its place, and had searched so many spaces more."""
        blows = {
            (seat, matchup.victim): (matchup, self._chance_to_kill(seat, matchup, places))
            for seat, matchups in self._matchups.items()
            for matchup in matchups
        }
        return [
            (
                *self._standings[seat],
                ((len(self._races[seat].unseen) - searched[seat]) / len(self._situation.piles),),
                self._bodies[seat],
                self._errands(seat, places[seat], searched[seat]),
                threat_features([blow for pair, blow in blows.items() if pair[0] == seat]),
                threat_features([blow for pair, blow in blows.items() if pair[1] == seat]),
                self._ground(seat, places),
            )
            for seat in self.seats
        ]

    def _chance_to_kill(self, seat: int, matchup: Matchup, places: Sequence[int]) -> float:
        gladiators = self._situation.gladiators
        if not matchup.harm:
            return 0
        walk = self._steps[places[seat]][places[matchup.victim]] - 1
        if places[matchup.victim] not in SPACES and matchup.moves_first:
            return 0
        walk = max(walk, places[seat] not in SPACES)
        if seat == self._situation.turn and self._points is not None:
            return 1 - (1 - matchup.harm) ** max(0, self._points - walk)
        return chance_to_kill(matchup.harm, walk - gladiators[seat].points_added())

    def _setting(self, seat: int, viewer: int) -> Features:
        terms, situation = self._terms, self._situation
        own = situation.gladiators[seat]
        rivals = [situation.gladiators[other] for other in self.seats if other != seat]
        horn = exp((situation.round - terms.round_limit) / 5)
        longest = max([_longest(rival) for rival in rivals])
        return (
            (len(self.seats) - 2) / 2,
            terms.goal / len(RANKS),
            1 - len(situation.piles) / len(SPACES),
            float(viewer in (seat, OPEN)),
            float(seat == situation.turn),
            horn * max(-3, min(3, _longest(own) - longest)) / 2,
            horn * ((_longest(own) > longest) - (_longest(own) < longest)),
            self._matchups[seat][0].decides,
            max([self._matchups[other][0].decides for other in self.seats if other != seat]),
        )

    def _cards(self, seat: int) -> Features:
        race, goal = self._races[seat], self._terms.goal
        rivals = [self._races[other] for other in self.seats if other != seat]
        return (
            *_suit(race.best, goal),
            *_suit(race.other, goal),
            race.other.suit * race.other.worn / goal / 2 if race.other else 0,
            max([each.best.worn if each.best else 0 for each in rivals]) / goal,
            max([each.other.worn if each.other else 0 for each in rivals]) / goal,
        )

    def _body(self, seat: int) -> Features:
        own, numbers = self._situation.gladiators[seat], self._terms.numbers
        deals = max([matchup.harm for matchup in self._matchups[seat]])
        takes = max([f.harm for each in self._matchups.values() for f in each if f.victim == seat])
        dice, rivals = own.blue_dice(numbers), [f.victim for f in self._matchups[seat]]
        # An unarmed rival may yet find an Ace.
        most = max([_dice_to_hope_for(self._situation.gladiators[s]) for s in rivals])
        fears = best_aim(most, own, own.cover, numbers).harm
        return (
            float(dice > 0),
            dice / 4,
            len(own.cover) / 3,
            own.points_lost() / 2,
            len(own.wounds) / 3,
            1 / (own.fatal_wounds(numbers) - len(own.wounds)),
            max(-8, min(8, own.pace)) / 6,
            3 * deals,
            3 * takes,
            3 * fears,
            log((deals + 0.03) / (takes + 0.03)) / 2,
            log(fears + 0.02) / 2 + 1,
            _dice_to_hope_for(own) / 4,
        )

    def _errands(self, seat: int, place: int, searched: float) -> Features:
        race, steps, goal = self._races[seat], self._steps[place], self._terms.goal
        points = self._points_in_hand(seat)

        def nearness(trip: Trip | None, scale: float) -> float:
            return exp(min(0.5, (points - trip.cost(steps, searched)) / scale)) if trip else 0

        def finishing(suit: SuitRace | None) -> Features:
            if not suit:
                return 0, 0, 0
            cost = suit.trip.cost(steps, searched) - points
            if suit.contested:
                return exp(-cost / 40), 0, 0
            return exp(-cost / 40), exp(-cost / 16), exp(-max(0, cost) / 4)

        return (
            *finishing(race.best),
            *finishing(race.other),
            nearness(race.weapon, 7),
            nearness(race.shield, 7),
            sum([n * exp(-max(0, steps[at] - points) / 5) for at, n in race.loot.items()]) / goal,
            max(
                [n * exp(-max(0, steps[at] + 2 - points) / 4) for at, n in race.arms.items()],
                default=0,
            ),
            points / ACTION_DIE,
            nearness(race.prize, 14),
        )

    def _ground(self, seat: int, places: Sequence[int]) -> Features:
        """Where he stands to his gate, his rivals and the prize."""
        gladiators, prize, place = self._situation.gladiators, self._terms.prize, places[seat]
        own, steps = gladiators[seat], self._steps[place]
        apart = min([steps[places[matchup.victim]] for matchup in self._matchups[seat]])
        ground = (
            exp(-apart / 4),
            len(own.wounds) * exp(-steps[own.gate] / 3),
            float(place == own.gate),
        )
        if not prize:
            return ground + _NO_PRIZE
        holders = [
            other
            for other in self.seats
            if (prize.is_held_by(gladiators[other]) if prize.card else places[other] == prize.space)
        ]
        left = prize.turns - own.held
        if seat in holders:
            takes = max(
                [f.harm for each in self._matchups.values() for f in each if f.victim == seat]
            )
            blows = left * (1.5 if prize.card else 3)
            return (*ground, 1, 1 / left, (1 - takes) ** blows, 0, 0, 0)
        if holders:
            return (*ground, 0, 0, 0, 1, 1 / (prize.turns - gladiators[holders[0]].held), 0)
        walk = 0 if prize.space is None else steps[prize.space] - self._points_in_hand(seat)
        return (*ground, 0, 0, 0, 0, 0, 0 if prize.card else 2 / (left + max(0, walk) / 3))

    def _points_in_hand(self, seat: int) -> float:
        if seat != self._situation.turn:
            return 0
        if self._points is not None:
            return self._points
        return max(0, _AVERAGE_ROLL + self._situation.gladiators[seat].points_added())


def _suit(race: SuitRace | None, goal: int) -> Features:
    if not race:
        return _NO_SUIT
    done, contested = race.worn / goal, race.contested / goal
    return done, 1 / (goal - race.worn), race.known / goal, contested, float(contested > 0)


def _dice_to_hope_for(gladiator: Gladiator) -> int:
    return max(1, 1 + gladiator.runner.blue_dice if gladiator.runner.armatura else 3)


@functools.lru_cache(maxsize=256)
def _longest(gladiator: Gladiator) -> float:
    """His standing at the round limit: turns with the prize, cards of one suit, and that suit."""
    cards, suit = max([(gladiator.cards_of(suit), suit) for suit in Suit])
    return len(RANKS) * gladiator.held + cards + suit / len(Suit)


def describe(situation: Situation, viewer: int, *, rolled: bool = True) -> list[Description]:
    places = [each.place for each in situation.gladiators]
    return Encoder(situation, viewer, rolled=rolled).describe(places, [0] * len(places))
