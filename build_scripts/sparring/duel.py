"""The Duel's cheap habits, and its openings of every kind."""

import random
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final

from build_scripts.sparring import Habit
from game.ai.duel import spreads
from game.match.launch import prepare
from game.rules.booking import ARMATURAE, ATTRIBUTES, Fighter
from game.rules.contract import Action
from game.rules.duel import missiles
from game.rules.duel.actions import Attack, Block, Dare, Heal, Retrieve, Signature, Strike
from game.rules.duel.booking import BOOKING
from game.rules.duel.builds import Build, option_value, ready_gladiators, why_refused
from game.rules.duel.catalogue import FISTS, catalogue
from game.rules.duel.fighters import traits
from game.rules.duel.previews import unblocked
from game.rules.duel.rivals import ladder
from game.rules.duel.situation import Phase
from game.rules.duel.state import View
from game.rules.duel.training import trained_towards
from game.rules.info import Opening


@dataclass(frozen=True)
class RuleOfThumb:
    """He attacks with his best weapon, and retrieves one when he has none."""

    dares_on: int = 99
    """The fewest dice on which he dares."""
    dares_under: int = 999
    """He strikes once his dice show this much damage."""
    attack_luck: int = 3
    block_luck: int = 0
    arts: bool = False
    heals_at: int = 999
    """The wounds at which he heals, while he has five dice for it."""

    def __call__(self, view: View, rng: random.Random) -> Action:
        actions, luck = view.legal_actions(), view.luck_allowed(view.seat)
        if view.phase is Phase.ACTING:
            return self._turn(view, min(luck, self.attack_luck))
        if view.phase is Phase.BLOCKING:
            return Block(min(luck, self.block_luck))
        if view.phase is not Phase.DARING or not view.blow:
            return actions[0]
        damage, health = unblocked(view), view.gladiators[1 - view.seat].health
        wants_more = damage < self.dares_under and (damage < health or self.dares_on == 1)
        if Dare() in actions and view.blow.rest >= self.dares_on and wants_more:
            return Dare()
        strikes = [action for action in actions if isinstance(action, Strike)]
        return strikes[-1 if self.arts and damage < health else 0]

    def _turn(self, view: View, luck: int) -> Action:
        actions, own = view.legal_actions(), view.gladiators[view.seat]
        if own.wounds >= self.heals_at and own.heal_dice >= 5:
            return Heal()
        if Signature() in actions and own.profile.signature >= 9:
            return Signature()
        weapons = missiles.armed_with(view, view.seat)
        fetch = next((action for action in actions if isinstance(action, Retrieve)), None)
        if fetch and weapons == (FISTS,):
            return fetch

        def damage(key: str) -> float:
            return spreads.usual_attack(view.pool(view.seat, key), view.numbers.stun_at).mean

        return Attack(max(weapons, key=damage), luck)


HABITS: Final[Mapping[str, Habit]] = {
    "strike": Habit(RuleOfThumb()),
    "rush": Habit(RuleOfThumb(dares_on=1)),
    "hoard": Habit(RuleOfThumb(dares_on=4, attack_luck=0)),
    "stall": Habit(RuleOfThumb(attack_luck=0, block_luck=3, arts=True, heals_at=10)),
    "thumb": Habit(RuleOfThumb(dares_on=2, dares_under=13)),
}
"""Nobody can flee a duel. `thumb` is the best that `balance_duel --only rules_of_thumb` found."""


def any_opening(rng: random.Random) -> Opening:
    if rng.random() < 0.4:
        contract = rng.choice(list(BOOKING.contracts().values()))
        staging = BOOKING.stage(contract, [_any_fighter(rng)], _any_fighter(rng))
        return prepare("duel", 2, staging.options, None, staging.position)
    options: dict[str, object] = {
        "dare": rng.random() < 0.88,
        "turn_limit": rng.choice([60] * 8 + [15, rng.randint(2, 12)]),
    }
    kind = rng.random()
    if kind < 0.35:
        options["first"], options["second"] = rng.choices(list(ready_gladiators()), k=2)
    elif kind < 0.85:
        points = rng.choice([40, 40, rng.randint(20, 110)])
        for key in ("first", "second"):
            options[key] = option_value(_any_build(rng, points + rng.randint(0, 8)))
    wounded = [{"health": rng.randint(15, 50)} for _ in range(2)]
    return prepare(
        "duel", 2, options, None, {"gladiators": wounded} if rng.random() < 0.3 else None
    )


def _any_fighter(rng: random.Random) -> Fighter:
    might, skill, speed, grit = (rng.choice([1, 2, 2, 3, 3, 3, 4, 4, 5]) for _ in ATTRIBUTES)
    gifts, hurt = tuple(rng.sample(list(traits()), rng.randint(0, 2))), rng.choice([0, 0, 0, 1, 2])
    return Fighter("Tiro", rng.choice(ARMATURAE), might, skill, speed, grit, 0, gifts, hurt)


def _any_build(rng: random.Random, points: int) -> Build:
    """A rival of the career, or else any weapons with a few skills beside them."""
    known = catalogue()
    while True:
        if rng.random() < 0.4:
            build = rng.choice(ladder()).at(points)
        else:
            weapons = tuple(rng.sample(list(known.weapons), rng.choice([1, 1, 2])))
            others = [key for key in known.skills if not key.startswith(("class_", "strength"))]
            style = {key: rng.randint(1, 12) for key in rng.sample(others, 4)}
            style |= {known.weapons[key].skill: rng.randint(5, 9) for key in weapons}
            untrained = Build("Tiro", {}, weapons, points=points)
            build = trained_towards(untrained, style | {"attack": rng.randint(4, 8)})
        if not why_refused(build):
            return build
