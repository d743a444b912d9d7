"""How a school's gladiator becomes a kit."""

from collections.abc import Mapping
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from game.rules.booking import ARMATURAE, ByScore, Fighter, Sheet
from game.rules.data import cached_data, load_data
from game.rules.errors import FileError
from game.rules.hunt.kits import Boon, Count, Kit, Technique, WrittenKit, bettered, kit_from

UNARMED: Final = "unarmed"


class _Attributes(Struct, frozen=True, forbid_unknown_fields=True):
    """What each score from 1 to 5 adds to the kit of his class."""

    might_damage: ByScore
    """As a percentage."""
    skill_to_hit: ByScore
    skill_poise: ByScore
    speed_stamina: ByScore
    speed_luck: ByScore
    grit_health: ByScore
    hurt_health: Count
    """Lost for each point of hurt."""


class _Trait(Boon, frozen=True):
    """A flaw takes away."""

    stamina: int = 0
    luck: int = 0


class _Written(Struct, frozen=True, forbid_unknown_fields=True):
    attributes: _Attributes
    classes: dict[str, WrittenKit]
    traits: dict[str, _Trait]


@cached_data
def _written() -> _Written:
    written = load_data("game.rules.hunt", "gladiators.toml", _Written)
    if missing := [key for key in (*ARMATURAE, UNARMED) if key not in written.classes]:
        raise FileError(f"gladiators.toml: it has no class {missing[0]!r}")
    return written


def traits() -> Mapping[str, Boon]:
    return _written().traits


@cached_data
def kit_of(fighter: Fighter, *, unarmed: bool = False) -> Kit:
    key, table, own = UNARMED if unarmed else fighter.armatura, _written(), _traits(fighter)
    kit = bettered(kit_from("gladiators.toml", key, table.classes[key]), own)
    adds = table.attributes
    might, skill, speed = fighter.might - 1, fighter.skill - 1, fighter.speed - 1
    return replace(
        kit,
        about="\n".join([kit.about, *(f"*{each.name}:* {each.about}." for each in own)]),
        health=kit.health + adds.grit_health[fighter.grit - 1] - adds.hurt_health * fighter.hurt,
        stamina=kit.stamina + adds.speed_stamina[speed],
        poise=kit.poise + adds.skill_poise[skill],
        luck=max(0, kit.luck + adds.speed_luck[speed]),
        techniques=tuple(
            _wielded(card, adds.might_damage[might], adds.skill_to_hit[skill])
            for card in kit.techniques
        ),
    )


def sheet(fighter: Fighter, *, unarmed: bool = False) -> Sheet:
    kit = kit_of(fighter, unarmed=unarmed)
    best = max(kit.techniques[:2], key=lambda card: card.moves[0].damage).moves[0]
    figures = (
        ("Health", kit.health),
        ("Stamina", kit.stamina),
        ("Poise", kit.poise),
        ("Damage", best.damage),
        ("To hit", best.to_hit),
    )
    lines = [(kit.name, kit.arms), *((each.name, each.about) for each in _traits(fighter))]
    if lost := _written().attributes.hurt_health * fighter.hurt:
        lines.append(("Unfit", f"{lost} less health"))
    return Sheet(figures, tuple(lines))


def _traits(fighter: Fighter) -> list[Boon]:
    return [trait for key, trait in traits().items() if key in fighter.traits]


def _wielded(card: Technique, damage: int, to_hit: int) -> Technique:
    moves = (
        replace(move, damage=round(move.damage * (1 + damage / 100)), to_hit=move.to_hit + to_hit)
        for move in card.moves
    )
    return replace(card, moves=tuple(moves))
