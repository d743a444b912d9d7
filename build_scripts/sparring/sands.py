"""The Sands' cheap habits, and its openings of every kind."""

import random
from dataclasses import dataclass
from typing import Final

from build_scripts.sparring import Habit
from game.ai.sands.veteran import Judgement, veteran
from game.match.launch import prepare
from game.rules import booking
from game.rules.contract import Action
from game.rules.hexes import distance
from game.rules.info import Opening
from game.rules.sands.actions import Boost, Declare, Follow, MoveTo, Relent, Stay
from game.rules.sands.booking import contracts, stage
from game.rules.sands.builds import Build, option_value, points_left, ready_gladiators, why_refused
from game.rules.sands.catalogue import ATTRIBUTES, catalogue
from game.rules.sands.deeds import ATTACKS, Deed
from game.rules.sands.situation import Phase
from game.rules.sands.state import View

TURTLE: Final = Build("Testudo", "provocator", 2, 4, 4, 2, 5, ("tireless",))
"""Skill 4 and Stamina 5, to outlast a rival with a scutum."""

_REMEDIES: Final = (Deed.STAND_UP, Deed.PICK_UP, Deed.BREAK_FREE)
PLAIN_BLOWS: Final = (Deed.BASIC_ATTACK, Deed.LUNGE, Deed.CAST_NET)
_GIFTS: Final = (
    *("lucky", "showman", "brutal", "tireless", "nimble", "cunning", "stubborn", "reckless"),
    *("vengeful", "unlucky", "short_winded", "slow_starter"),
)


@dataclass(frozen=True)
class Routine:
    """It plays the first of its `wishes` that is open, and leaves small matters to the Veteran."""

    wishes: tuple[Deed, ...]
    presses: bool = True
    follows: bool = True
    spends_laurels: bool = True
    flees: bool = False

    def __call__(self, view: View, rng: random.Random) -> Action:
        legal = view.legal_actions()
        match view.phase:
            case Phase.PRESSING if not self.presses:
                return Relent()
            case Phase.ACTING | Phase.PRESSING | Phase.DEFENDING:
                return self._wish(view)
            case Phase.FOLLOWING:
                return Follow() if self.follows else Stay()
            case Phase.BOOSTING:
                boosts = [each for each in legal if isinstance(each, Boost)]
                return [each for each in boosts if self.spends_laurels or not each.laurel][-1]
            case Phase.MOVING | Phase.RETREATING if self.flees:
                rival = view.gladiators[1 - view.seat]
                moves = [each for each in legal if isinstance(each, MoveTo)]
                return max(moves, key=lambda move: distance(move.place, rival.at))
        return veteran(view, rng)

    def _wish(self, view: View) -> Action:
        declarations = [each for each in view.legal_actions() if isinstance(each, Declare)]
        idle = (Deed.NO_ACTION,) if view.engaged else (Deed.STEP, Deed.NO_ACTION)
        wishes = (*_REMEDIES, *self.wishes, *idle, Deed.STANDARD_DEFENCE)
        return next(
            (each for deed in wishes for each in declarations if each.deed is deed), Relent()
        )


def stall(view: View, rng: random.Random) -> Action:
    """Never attacks or yields, and is otherwise a Veteran: it waits for its rival to tire."""
    if view.phase not in (Phase.ACTING, Phase.DEFENDING):
        return veteran(view, rng)
    barred = (*ATTACKS, Deed.COUNTER, Deed.YIELD)
    legal = [action for action in view.legal_actions() if isinstance(action, Declare)]
    return max((each for each in legal if each.deed not in barred), key=Judgement(view).worth)


def poke(view: View, rng: random.Random) -> Action:
    """Stalls, but for the attacks that keep the referee's goad away."""
    return (veteran if view.goad_due(view.seat) else stall)(view, rng)


HABITS: Final = {
    "stall": Habit(stall),
    "poke": Habit(poke),
    "flee": Habit(Routine((Deed.EVADE, Deed.CATCH_BREATH, Deed.STEP), flees=True)),
    "rush": Habit(Routine((Deed.COUNTER, Deed.SHIELD_CHARGE, *PLAIN_BLOWS, Deed.STEP_ATTACK))),
    "hoard": Habit(Routine(PLAIN_BLOWS, presses=False, spends_laurels=False)),
    "preen": Habit(Routine((Deed.EVADE, Deed.PLAY_TO_CROWD, *PLAIN_BLOWS), follows=False)),
    "riposte": Habit(Routine((Deed.COUNTER, Deed.EVADE, Deed.OFFHAND_STRIKE, *PLAIN_BLOWS))),
}
"""`riposte` is the best that `balance_sands --only search` finds."""


def any_opening(rng: random.Random) -> Opening:
    """Two in five are contracts, and one in five is the pair that the game offers first."""
    if (draw := rng.random()) < 0.4:
        contract, points = rng.choice(list(contracts().values())), rng.randint(9, 15)
        staging = stage(
            contract, [_fighter(rng, points)], _fighter(rng, points + rng.randint(-2, 2))
        )
        return prepare("sands", 2, staging.options, staging.arena, staging.position)
    if draw < 0.6:
        return prepare("sands", 2, {})
    pair = {seat: _any_gladiator(rng) for seat in ("first", "second")}
    return prepare("sands", 2, pair, rng.choice(["arena", "arena", "pillars", "ludus"]))


def _fighter(rng: random.Random, points: int) -> booking.Fighter:
    raised = rng.sample(booking.ATTRIBUTES * 4, points - len(booking.ATTRIBUTES))
    might, skill, speed, grit = (1 + raised.count(key) for key in booking.ATTRIBUTES)
    traits, hurt = tuple(rng.sample(_GIFTS, rng.randint(0, 3))), rng.choice([0, 0, 0, 0, 1, 2, 3])
    armatura, fame = rng.choice(booking.ARMATURAE), rng.randint(0, 50)
    return booking.Fighter("Tiro", armatura, might, skill, speed, grit, fame, traits, hurt)


def _any_gladiator(rng: random.Random) -> str:
    """Mostly a ready one, or else one built on nearly all of the budget."""
    if rng.random() < 0.7:
        return rng.choice(list(ready_gladiators()))
    known = catalogue()
    while True:
        scores = {key: rng.randint(2, 5) for key in ATTRIBUTES}
        traits = tuple(rng.sample(list(known.traits), rng.randint(0, 2)))
        build = Build("Tiro", rng.choice(list(known.classes)), traits=traits, **scores)
        if not why_refused(build) and points_left(build) < known.budget.points / 4:
            return option_value(build)
