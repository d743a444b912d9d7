"""Cheap habits of The Roses, and openings of every kind."""

import random
from dataclasses import dataclass
from typing import Final

from build_scripts.sparring import Habit
from game.ai.roses import business
from game.match.launch import prepare
from game.rules.booking import ARMATURAE, ATTRIBUTES, Fighter
from game.rules.contract import Action
from game.rules.info import Opening
from game.rules.roses import actions as act
from game.rules.roses import previews
from game.rules.roses.booking import BOOKING
from game.rules.roses.effects import Text, Verb
from game.rules.roses.gladiators import reading
from game.rules.roses.situation import FIGHT, Phase
from game.rules.roses.state import View

_BOUTS: Final = 0.4
_VARIANTS: Final = ("foresight", "plunder", "buy_sponsors", "lasting_tactics")
_USUAL: Final = ("sponsors", "betting", "wheel_perks")


@dataclass(frozen=True)
class Routine:
    """It goes by the figure that the table shows on each card, and does business as a Veteran."""

    mix: tuple[float, float, float]
    """The shares of attack, defence and effect that it draws for."""
    attacks_below: float
    """It discards if its safest attack is at least this likely to be countered."""
    likes: Verb
    """In an either/or."""
    ability_first: bool = False
    counters_at: int = 99
    """It keeps its cards while it has more life than this."""

    def __call__(self, view: View, rng: random.Random) -> Action:
        legal = view.legal_actions()
        if view.phase is Phase.DRAWING:
            return previews.suggested_draw(view, view.seat, self.mix)
        if view.phase not in FIGHT:
            return business.choose(view, legal, rng.random)
        return max(legal, key=lambda action: self._rank(view, action) + rng.random() / 100)

    def _rank(self, view: View, action: Action) -> float:
        me = view.players[view.seat]
        match action:
            case act.Show():
                return 9
            case act.Attack(card, target):
                return self.attacks_below - previews.counter_odds(view, card, target).card
            case act.Counter(card) if me.life <= self.counters_at:
                return 2 - previews.counter_odds(view, card, view.chain[-1].seat).card
            case act.Counter():
                return -1
            case act.Ability():
                return 3 if self.ability_first else 0.5
            case act.Choose(half):
                return self._liking(view.top.texts[half])
            case act.Discard(card):
                return me.hand.count(card) / 100 - 0.05
        return 0

    def _liking(self, text: Text) -> int:
        return sum(step.amount for step in text if step.verb is self.likes)


HABITS: Final = {
    "stall": Habit(Routine((0, 0.6, 0.4), -1, Verb.DRAW)),
    "flee": Habit(Routine((0.2, 0.6, 0.2), 0.3, Verb.DRAW, ability_first=True)),
    "rush": Habit(Routine((0.7, 0.15, 0.15), 2, Verb.WOUND)),
    "hoard": Habit(Routine((0.3, 0.4, 0.3), 0.6, Verb.FAVOUR, ability_first=True, counters_at=2)),
    "safest": Habit(Routine((0.25, 0.4, 0.35), 2, Verb.DRAW, ability_first=True)),
    "searched": Habit(Routine((0.4, 0.3, 0.3), 2, Verb.DRAW, ability_first=True)),
}
"""`searched` is the best that `build_scripts.search_roses` finds."""


def any_opening(rng: random.Random) -> Opening:
    if rng.random() < _BOUTS:
        return _any_bout(rng)
    options: dict[str, object] = {key: rng.random() < 0.15 for key in _VARIANTS}
    options |= {key: rng.random() < 0.85 for key in _USUAL}
    options["events"] = rng.choices((1, 3, 4, 5), (9, 9, 1, 1))[0]
    options["round_limit"] = rng.choices((10, 20, 40), (1, 1, 10))[0]
    return prepare("roses", rng.choices((2, 3, 4, 5), (12, 4, 3, 1))[0], options)


def _any_bout(rng: random.Random) -> Opening:
    own, rival = _any_fighter(rng), _any_fighter(rng)
    contract = rng.choice([None, *BOOKING.contracts().values()])
    staging = BOOKING.stage(contract, [own], rival) if contract else BOOKING.exhibition(own, rival)
    return prepare("roses", len(staging.extras) + 2, staging.options, position=staging.position)


def _any_fighter(rng: random.Random) -> Fighter:
    might, skill, speed, grit = (rng.choice((1, 2, 2, 3, 3, 3, 4, 4, 5)) for _ in ATTRIBUTES)
    traits = tuple(rng.sample(list(reading().traits), rng.randint(0, 3)))
    fame, hurt = rng.randint(0, 60), rng.choice((0, 0, 0, 0, 1, 1, 2, 3))
    return Fighter("Tiro", rng.choice(ARMATURAE), might, skill, speed, grit, fame, traits, hurt)
