"""The Hunt's habits, for either side, and its openings."""

import random
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, Final

from build_scripts.sparring import Habit
from game.ai.hunt.defence import volley_of
from game.ai.hunt.tactics import SEASONED
from game.ai.hunt.veteran import decide
from game.match.launch import prepare
from game.rules.booking import ARMATURAE, Fighter
from game.rules.contract import Action
from game.rules.hexes import distance
from game.rules.hunt import actions, booking
from game.rules.hunt.choices import legal_actions
from game.rules.hunt.foes import Aim, Intent, encounters, foes
from game.rules.hunt.gladiators import traits
from game.rules.hunt.kits import boons, kits
from game.rules.hunt.numbers import gauntlet_numbers
from game.rules.hunt.opening import SEAT_OPTIONS
from game.rules.hunt.situation import Phase, Situation
from game.rules.info import Opening

Play = Callable[[Situation, random.Random], Action]
"""The Hunt has no secrets, so a policy can be handed the state and spared the making of views."""

_PARTIES: Final = {1: 10, 2: 5, 3: 2, 4: 1}
"""How often each size is drawn. A large party's fight costs ten of a lone champion's."""


def beastmaster_who_likes(liking: Callable[[Intent], float], *, keeps_away: bool = False) -> Play:
    """Its beasts go for the weakest champion, or else stay as far off as the rules allow."""

    def play(state: Situation, rng: random.Random) -> Action:
        beast = state.beasts[state.beast_up]
        party = [each for each in state.champions if each.health]
        intents = {intent.id: intent for intent in beast.stance.intents}

        def appeal(action: Action) -> tuple[float, int]:
            if isinstance(action, actions.Commit):
                quarry = party[0] if action.seat is None else state.champions[action.seat]
                aim = distance(beast.at, quarry.at) if keeps_away else -quarry.health
                return liking(intents[action.intent]), aim
            place = action.place if isinstance(action, actions.Maneuver) else beast.at
            return 0, min(distance(place, each.at) for each in party)

        if keeps_away or state.phase is Phase.COMMITTING:
            return max(legal_actions(state), key=appeal)
        return decide(state, SEASONED)

    return play


def party_that_keeps(stamina: int) -> Play:
    """It begins no attack, and pays no boost, that would leave it less."""

    def play(state: Situation, rng: random.Random) -> Action:
        assert state.to_act is not None
        action, me = decide(state, SEASONED), state.champions[state.to_act]
        if isinstance(action, actions.Boost):
            return actions.Boost(max(0, min(action.stamina, me.stamina - stamina)))
        if isinstance(action, actions.Attack):
            left = me.stamina - me.kit.technique(action.technique).cost
            return action if left >= stamina else actions.EndTurn()
        return action

    return play


def party_with(**changes: Any) -> Play:
    tactics = replace(SEASONED, **changes)
    return lambda state, rng: decide(state, tactics)


def _damage_of(intent: Intent) -> int:
    return sum(damage for _, damage in volley_of(intent.blows))


def _harrying(intent: Intent) -> int:
    """The best of 24 random weightings of damage, speed, tiring and aim, against a lone Veteran."""
    return 8 * intent.maneuvers + 10 * intent.tiring + 10 * (intent.aim is Aim.FREE)


HABITS: Final[Mapping[str, Habit]] = {
    "flee": Habit(beastmaster_who_likes(lambda it: it.maneuvers, keeps_away=True), True),
    "stall": Habit(beastmaster_who_likes(lambda it: -it.maneuvers, keeps_away=True), True),
    "maul": Habit(beastmaster_who_likes(_damage_of), True),
    "harry": Habit(beastmaster_who_likes(_harrying), True),
    "rush": Habit(party_with(caution=0.001)),
    "hoard": Habit(party_that_keeps(5)),
    "skulk": Habit(party_with(caution=30, patience=1000)),
}


def any_opening(rng: random.Random) -> Opening:
    draw = rng.random()
    if draw < 0.4:
        return _any_contract(rng)
    party = rng.choices(list(_PARTIES), list(_PARTIES.values()))[0]
    if draw < 0.5:
        return prepare("hunt", party + 1, {})
    seated = dict(zip(SEAT_OPTIONS, rng.choices(list(kits()), k=party), strict=False))
    if draw < 0.62:
        arenas = sorted({each.arena for each in encounters().values()})
        return prepare("hunt", party + 1, seated, rng.choice(arenas))
    return _any_encounter(rng, seated)


def _any_encounter(rng: random.Random, seated: Mapping[str, str]) -> Opening:
    """Much as a gauntlet would come to it, but mostly harder: a gauntlet's are nearly all won."""
    step, pools = rng.choice(list(enumerate(gauntlet_numbers().steps)))
    key = rng.choice([k for k, e in encounters().items() if e.pool in (pools.fight, pools.richer)])
    pack, edge = encounters()[key].packs[len(seated) - 1], rng.choice((1, 1.15, 1.3, 1.45))
    champions = []
    for kit in seated.values():
        usable = [k for k, b in boons().items() if not b.heals and kit in (b.kits or (kit,))]
        won = rng.sample(usable, rng.randint(step // 2, step))
        champions.append({"boons": won, "wounds": rng.randint(0, 10)})
    beasts = [
        {
            "foe": foe,
            "health": round(pack.health_of(foes()[foe]) * edge),
            "ferocity": round(100 * edge),
        }
        for foe in pack.foes
    ]
    options = {**seated, "encounter": key, "round_limit": rng.choice((6, 10, 30, 30, 30))}
    position = {"champions": champions, "beasts": beasts}
    return prepare("hunt", len(seated) + 1, options, encounters()[key].arena, position)


def _any_contract(rng: random.Random) -> Opening:
    contract = rng.choice([None, *booking.contracts().values()])
    party = [any_fighter(rng) for _ in range(contract.party if contract else 1)]
    rival = any_fighter(rng)
    staged = (
        booking.stage(contract, party, rival) if contract else booking.exhibition(party[0], rival)
    )
    players = len(party) + len(staged.extras) + 1
    return prepare("hunt", players, staged.options, staged.arena, staged.position)


def any_fighter(rng: random.Random) -> Fighter:
    might, skill, speed, grit = rng.choices(range(1, 6), (1, 4, 5, 3, 1), k=4)
    gifts, hurt = rng.sample(list(traits()), rng.randint(0, 2)), rng.choice((0, 0, 0, 0, 1, 2))
    return Fighter("", rng.choice(ARMATURAE), might, skill, speed, grit, 0, tuple(gifts), hurt)
