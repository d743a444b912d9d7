"""What one more rank of a skill would change, for the personality sheet."""

from collections.abc import Callable, Mapping
from typing import Final, NamedTuple

from game.rules.dice import percent
from game.rules.duel import odds
from game.rules.duel.builds import Build, capacity, with_rank
from game.rules.duel.catalogue import FISTS, catalogue
from game.rules.duel.gladiator import Profile
from game.rules.log_text import count

_NO_DIE: Final = "No die: it takes two"


class NextRank(NamedTuple):
    rank: int
    cost: int
    text: str
    brief: str
    """The same in a few words. It is empty for a class of which he carries no weapon."""
    idle: bool = False
    """Whether, by itself, it gives no die to any weapon that he carries."""


def next_rank(build: Build, skill: str, dare: bool = True) -> NextRank | None:
    """None at the top of the row. `builds.why_not_rank` says whether he can have it."""
    row, rank = catalogue().skills[skill], build.rank(skill) + 1
    if rank > row.most:
        return None
    now, then = (Profile.of(each, dare) for each in (build, with_rank(build, skill, rank)))
    if skill == "attack" or any(skill == each.skill for each in catalogue().weapons.values()):
        return NextRank(rank, row.costs[rank - 1], *_attack_dice(skill, now, then))
    if skill not in ("defence", "shield", *_MEASURES):  # a mod's, which no rule reads
        return NextRank(rank, row.costs[rank - 1], "It changes nothing in a bout.", "Nothing", True)
    return NextRank(rank, row.costs[rank - 1], *_change(skill, now, then))


def _attack_dice(skill: str, now: Profile, then: Profile) -> tuple[str, str, bool]:
    known = catalogue()
    arms = {key: known.weapons[key] for key in now.build.weapons} or {FISTS: known.fists}
    served = {key: each for key, each in arms.items() if skill in ("attack", each.skill)}
    if not served:
        return "It buys nothing until you carry a weapon of this class.", "", True
    gains = [
        (weapon.name, now.attack_dice[key], count(then.attack_dice[key], "die", "dice"))
        for key, weapon in served.items()
        if then.attack_dice[key] > now.attack_dice[key]
    ]
    if gains:
        text = " ".join(f"{name}: {more}, not {dice}." for name, dice, more in gains)
        name, dice, more = gains[0]
        brief = f"{name.split()[-1].title()}: {dice} → {more}"
        return text, brief if len(gains) == 1 else f"A die for {len(gains)} weapons", False
    if FISTS in served:
        return "It buys no die, since everyone has one.", _NO_DIE, True
    return (
        "It buys no die for your weapons by itself: the mean is already rounded up.",
        _NO_DIE,
        True,
    )


def _change(skill: str, now: Profile, then: Profile) -> tuple[str, str]:
    if skill in ("defence", "shield"):
        dice = count(then.block_dice, "die", "dice")
        shield = f" The shield weighs {catalogue().numbers.shield_weight} lb and takes a hand."
        first_shield = then.shield > now.shield == 0
        brief = f"Block: {now.block_dice} → {dice}"
        return f"You block with {dice}, not {now.block_dice}.{shield * first_shield}", brief
    sentence, measure = _MEASURES[skill]
    figures = {"now": measure(now), "then": measure(then)}
    if skill == "signature" and then.signature < 2:
        return sentence.format(**figures), "Needs two ranks"
    return sentence.format(**figures), _BRIEFS[skill].format(**figures)


def _first_against_anyone(own: Profile) -> str:
    return percent(odds.initiative(own.initiative, 0, catalogue().skills["initiative"].free, 0))


_MEASURES: Final[Mapping[str, tuple[str, Callable[[Profile], object]]]] = {
    "armour": ("Armour takes up to {then} off a blow, not {now}.", lambda own: own.armour),
    "health": ("You start with {then} health, not {now}.", lambda own: own.health),
    "luck": ("Your luck dice number {then}, not {now}.", lambda own: own.luck),
    "strength": ("You carry {then} lb, not {now}.", lambda own: capacity(own.build)),
    "initiative": (
        "You act before an untrained rival {then} of the time, not {now}.",
        _first_against_anyone,
    ),
    "focus": (
        "You shake off a stun {then} of the time, not {now}.",
        lambda own: percent(odds.any_six(own.focus)),
    ),
    "retrieve": (
        "You pick a weapon up {then} of the time, not {now}.",
        lambda own: percent(odds.any_six(own.retrieve)),
    ),
    "heal": (
        "Your first Heal wins back {then} on average, not {now}.",
        lambda own: f"{float(odds.mean(odds.heal(own.heal))):.1f}",
    ),
    "signature": (
        "Your move needs two 6s, and lands {then} of the time, not {now}.",
        lambda own: percent(odds.at_least(odds.signature(own.signature), 1)),
    ),
}

_BRIEFS: Final = {
    "armour": "Absorbs {now} → {then}",
    "health": "{now} → {then} health",
    "luck": "Luck dice: {now} → {then}",
    "strength": "{now} → {then} lb",
    "initiative": "First: {now} → {then}",
    "focus": "Acts: {now} → {then}",
    "retrieve": "Gets one: {now} → {then}",
    "heal": "Heals {now} → {then}",
    "signature": "Lands {now} → {then}",
}
