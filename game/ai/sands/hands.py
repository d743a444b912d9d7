"""The features of a hand of Arena Dice: what it can do from where its owner stands."""

import functools
from typing import NamedTuple

from game.ai.network import Features
from game.ai.sands.footwork import room
from game.ai.sands.form import Blows
from game.rules.hexes import in_front
from game.rules.sands.arena import spacing
from game.rules.sands.situation import Situation
from game.rules.sands.symbols import Dice, Symbol


class Hand(NamedTuple):
    skulls: int
    feet: int
    laurels: int
    swords: int
    both: int

    @property
    def strikes(self) -> int:
        return self.swords + self.both

    @property
    def shows(self) -> int:
        """The dice that can pay as a Laurel."""
        return self.laurels + self.both


class _Footing(NamedTuple):
    apart: bool
    outreaches: bool
    """He can strike from where he stands, although they are apart."""
    can_close: bool
    flanks: bool
    rivals_room: int
    runs_free: bool
    """His Step Attack costs no fatigue."""
    gave_ground: bool
    tired: bool
    goaded: bool
    spare_dice: int
    """Impetus, and the die of an Offhand Strike."""


@functools.cache
def hand_of(dice: Dice) -> Hand:
    return Hand(*map(dice.count, Symbol))


def in_hand(dice: Dice, blows: Blows) -> float:
    hand = hand_of(dice)
    return hand.swords * blows.basic + hand.both * max(blows.feint, blows.aimed)


def uses(
    bout: Situation, seat: int, blow: float, threat: float, toll: float
) -> tuple[Features, ...]:
    """Scaled by the worth of his `blow`, of his rival's `threat` and of a fatigue's `toll`."""
    own, rival = bout.gladiators[seat], bout.gladiators[1 - seat]
    ground = spacing(bout.arena, own.at, rival.at, own.speed)
    # He who may still follow up is as good as engaged.
    apart = not (ground.engaged or bout.vacated)
    footing = _Footing(
        apart,
        apart and ground.within_reach and (own.profile.weapon.lunges or own.holds_net),
        ground.can_close and own.can_move,
        not in_front(rival.at, rival.facing, own.at),
        room(bout.arena, rival.at, own.at),
        own.profile.perks.tireless_pursuit > 0,
        own.gave_ground,
        own.fatigue > 0,
        bout.goad_due(seat) > 0,
        own.impetus + own.offhand_bonus,
    )
    hand, rivals_hand = hand_of(own.dice), hand_of(rival.dice)
    return (
        _scaled(2 * blow, _attacking(hand, rivals_hand.strikes, footing)),
        _scaled(2 * threat, _defending(hand, rivals_hand.strikes)),
        _scaled(toll / 2, _resting(hand, rivals_hand, footing)),
    )


def _scaled(worth: float, occasions: Features) -> Features:
    return tuple([worth * each for each in occasions])


@functools.lru_cache(maxsize=1 << 14)
def _attacking(hand: Hand, threats: int, footing: _Footing) -> Features:
    strikes, must_walk = hand.strikes, footing.apart and not footing.outreaches
    presses = min(hand.feet + hand.both, max(0, strikes - 1))
    return (
        strikes,
        hand.both,
        presses,
        min(hand.laurels, strikes),
        min(hand.skulls, strikes),
        min(hand.both, threats),
        strikes * footing.outreaches,
        strikes * must_walk,
        (strikes > 0) * must_walk,
        (strikes > 0) * must_walk * (not hand.feet),
        strikes * must_walk * (not footing.can_close),
        min(strikes, hand.feet) * must_walk,
        min(strikes, sum(hand) - strikes) * must_walk,
        (strikes > 0) * footing.flanks,
        strikes * max(0, 2 - footing.rivals_room) / 2,
        min(2, strikes) * footing.spare_dice / 2,
    )


@functools.lru_cache(maxsize=1 << 12)
def _defending(hand: Hand, threats: int) -> Features:
    return min(hand.feet, threats), min(hand.laurels, threats), min(hand.skulls, threats)


@functools.lru_cache(maxsize=1 << 14)
def _resting(hand: Hand, rivals: Hand, footing: _Footing) -> Features:
    """The fatigue that he may shed, or must take on."""
    breaths = min(hand.feet, hand.shows) * footing.tired
    must_walk = footing.apart and not footing.outreaches
    return (
        breaths,
        min(1, breaths) * footing.apart,
        breaths * footing.apart * (not sum(rivals)),
        breaths * (not rivals.strikes),
        must_walk * (not footing.runs_free) * min(1, hand.strikes, hand.feet),
        footing.gave_ground * min(1, rivals.strikes, sum(hand)),
        footing.goaded * (1 if hand.strikes else -1) * min(1, sum(hand) + sum(rivals)),
    )
