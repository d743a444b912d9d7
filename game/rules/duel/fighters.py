"""Reads a campaign's gladiator as a build, by `data/fighters.toml`."""

from collections import Counter
from collections.abc import Collection
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.rules.booking import ATTRIBUTES, ByScore, Fighter, Sheet
from game.rules.data import cached_data, load_data
from game.rules.duel.builds import LONGEST_NAME, Build, Look, cost
from game.rules.duel.catalogue import catalogue
from game.rules.duel.gladiator import Profile
from game.rules.duel.training import trained_towards
from game.rules.log_text import listed


class Kit(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """What a class, a trait or a contract adds to a fighter."""

    ranks: dict[str, int] = {}
    weapons: dict[str, int] = {}
    """Each with how much better or worse he is with it than his Skill would have it."""
    rearms: bool = False
    """Its weapons are in place of all others, and of the shield."""


class _Line(Kit, frozen=True, kw_only=True, forbid_unknown_fields=True):
    name: str
    text: Annotated[str, Meta(max_length=40)]
    look: Look = Look()
    acts_second: bool = False


class _Reading(Struct, frozen=True, forbid_unknown_fields=True):
    health_per_hurt: int
    mastery: ByScore
    attributes: dict[str, dict[str, ByScore]]
    classes: dict[str, _Line]
    traits: dict[str, _Line]


@cached_data
def _reading() -> _Reading:
    return load_data(__package__, "fighters.toml", _Reading)


def traits() -> Collection[str]:
    """Those that tell here."""
    return _reading().traits.keys()


def _lines(fighter: Fighter) -> list[_Line]:
    """His class, and then each trait that tells here."""
    known = _reading()
    telling = [known.traits[key] for key in fighter.traits if key in known.traits]
    return [known.classes[fighter.armatura], *telling]


def build_of(fighter: Fighter, *more: Kit) -> Build:
    """He has whatever Strength his arms need, and just the points that it all costs."""
    known, lines = catalogue(), _lines(fighter)
    ranks, weapons = Counter[str](), dict[str, int]()
    for attribute in ATTRIBUTES:
        rows = _reading().attributes[attribute].items()
        ranks.update({skill: row[getattr(fighter, attribute) - 1] for skill, row in rows})
    for kit in (*lines, *more):
        if kit.rearms:
            weapons, ranks["shield"] = {}, 0
        ranks.update(kit.ranks)
        weapons |= {key: max(lean, weapons.get(key, lean)) for key, lean in kit.weapons.items()}
    two_handed = any(known.weapons[key].hands == 2 for key in weapons)
    ranks["shield"] *= not two_handed
    carried = tuple(weapons)[: known.numbers.most_weapons]
    for key in carried:
        skill = known.weapons[key].skill
        ranks[skill] = max(ranks[skill], _reading().mastery[fighter.skill - 1] + weapons[key])
    bought = {key: min(rank, known.skills[key].most) for key, rank in ranks.items() if rank > 0}
    look = replace(lines[0].look, face="")
    build = trained_towards(Build(fighter.name[:LONGEST_NAME], bought, carried, look), {})
    return replace(build, points=cost(build))


def opening_health(fighter: Fighter, build: Build, share: float) -> int:
    return max(1, round((Profile.of(build).health - _health_lost(fighter)) * share))


def _health_lost(fighter: Fighter) -> int:
    return fighter.hurt * _reading().health_per_hurt


def acts_second(fighter: Fighter) -> bool:
    return any(line.acts_second for line in _lines(fighter))


def sheet(fighter: Fighter, issued: Kit, share_of_health: float) -> Sheet:
    build, lost = build_of(fighter, issued), _health_lost(fighter)
    profile = Profile.of(build)
    figures = (
        ("Attack", profile.attack_dice[build.weapons[0]]),
        ("Block", profile.block_dice),
        ("Luck", profile.luck),
        ("Health", opening_health(fighter, build, share_of_health)),
        ("Focus", profile.focus),
    )
    carried = set(build.weapons)
    lines = [(each.name, each.text) for each in _lines(fighter) if carried >= each.weapons.keys()]
    if issued.weapons:
        arms = listed([catalogue().weapons[key].name.lower() for key in build.weapons])
        lines = [("Armed with", arms), *lines]
    lines += [("Unfit", f"begins {lost} health down")] * bool(lost)
    return Sheet(figures, tuple(lines))
