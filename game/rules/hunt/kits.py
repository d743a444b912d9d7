"""What a champion fights with, and the boons that better it."""

import functools
import operator
from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import astuple, replace

from game.rules.data import cached_data, load_data
from game.rules.errors import FileError
from game.rules.hunt.track import SPACES

Count = Annotated[int, Meta(ge=0, le=999)]
Positive = Annotated[int, Meta(ge=1, le=999)]
Space = Annotated[int, Meta(ge=1, le=SPACES)]


class Effect(StrEnum):
    """What a verb does on a hit, besides its damage."""

    PUSH = "push"
    """The beast slides `power` hexes straight back, and cannot move this round."""
    NET = "net"
    """It cannot move this round, and its poise is `power` lower."""
    BAIT = "bait"
    """Its intent turns on him. As its quarry, he has `power` more protection against it."""
    VAULT = "vault"
    """He lands up to `power` hexes beyond it. If he was its quarry, it loses its attacks."""
    COVER = "cover"
    """It loses its first attack, even its only one."""


class Move(Struct, frozen=True, cache_hash=True, forbid_unknown_fields=True):
    name: str
    cost: Positive
    to_hit: Space
    damage: Count
    reach: Space = 1
    shot: bool = False
    """A shot cannot be made while engaged."""
    effect: Effect | None = None
    """A move that has one is a verb."""
    power: Count = 0


class Technique(Struct, frozen=True, cache_hash=True):
    """One card of a kit: a single move, or a combo of several at one price."""

    id: str
    name: str
    cost: int
    moves: tuple[Move, ...]
    reach: int
    shot: bool
    effect: Effect | None = None
    """That of its move, if it is a verb."""

    @property
    def is_combo(self) -> bool:
        return len(self.moves) > 1


class Perks(Struct, frozen=True, cache_hash=True, forbid_unknown_fields=True, omit_defaults=True):
    """The rules that rewards have changed for one champion. Each is off at 0."""

    riposte: Count = 0
    """Damage to a beast beside him whose die he evades."""
    spikes: Count = 0
    """Damage to a beast beside him whose die he blocks."""
    flanking: Count = 0
    """More damage to a beast that is beside an ally."""
    execution: Count = 0
    """More damage to a staggered beast."""
    second_wind: Count = 0
    """Stamina regained for a kill."""
    trophy: Count = 0
    """Health regained for a kill."""
    bodyguard: Count = 0
    """More protection for the allies beside him."""
    stride: Count = 0
    """Off the cost of a further maneuver."""
    boost: Count = 0
    """Added to his largest boost."""
    verbs: Count = 0
    """More verbs in a round."""
    reprieves: Count = 0
    """How often in an encounter a hit that would fell him leaves him 1 health."""


class Kit(Struct, frozen=True, cache_hash=True):
    id: str
    name: str
    arms: str
    about: str
    health: int
    stamina: int
    poise: int
    luck: int
    protection: int
    block: int
    """The protection that blocking adds."""
    techniques: tuple[Technique, ...]
    perks: Perks = Perks()

    def technique(self, key: str) -> Technique:
        return next(technique for technique in self.techniques if technique.id == key)


class Boon(Struct, frozen=True, forbid_unknown_fields=True):
    """A gauntlet's reward. Its numbers are added to the kit's."""

    name: str
    about: str
    heals: bool = False
    health: Count = 0
    stamina: Count = 0
    poise: Count = 0
    luck: Count = 0
    protection: Count = 0
    block: Count = 0
    damage: Count = 0
    moves: dict[str, Move] = {}
    """New cards. One with the id of a card that he has takes its place."""
    perks: Perks = Perks()
    kits: tuple[str, ...] = ()
    """If any are given, it is offered only to them."""
    needs_ally: bool = False

    @property
    def changes_play(self) -> bool:
        """Whether it gives a move or changes a rule, rather than raising a number."""
        return bool(self.moves) or self.perks != Perks()


class _WrittenCombo(Struct, forbid_unknown_fields=True):
    name: str
    cost: Positive
    moves: Annotated[tuple[str, ...], Meta(min_length=2)]


class WrittenKit(Struct, forbid_unknown_fields=True):
    name: str
    arms: str
    about: str
    health: Positive
    stamina: Space
    poise: Space
    luck: Annotated[int, Meta(ge=0, le=100)]
    protection: Count
    block: Count
    moves: Annotated[dict[str, Move], Meta(min_length=1)]
    combos: dict[str, _WrittenCombo] = {}
    perks: Perks = Perks()


@cached_data
def kits() -> Mapping[str, Kit]:
    written = load_data("game.rules.hunt", "kits.toml", dict[str, WrittenKit])
    if not written:
        raise FileError("kits.toml: it has no kit")
    return {key: kit_from("kits.toml", key, kit) for key, kit in written.items()}


@cached_data
def boons() -> Mapping[str, Boon]:
    written = load_data("game.rules.hunt", "boons.toml", dict[str, Boon])
    for key, boon in written.items():
        if unknown := [kit for kit in boon.kits if kit not in kits()]:
            raise FileError(f"boons.toml: {key} is for {unknown[0]!r}, which is not in kits.toml")
    return written


def bettered(kit: Kit, gains: Iterable[Boon]) -> Kit:
    cards, damage = {card.id: card for card in kit.techniques}, 0
    for boon in gains:
        cards |= _cards(boon.moves)
        damage += boon.damage
        kit = replace(
            kit,
            health=kit.health + boon.health,
            stamina=min(SPACES, kit.stamina + boon.stamina),
            poise=min(SPACES, kit.poise + boon.poise),
            luck=min(100, kit.luck + boon.luck),
            protection=kit.protection + boon.protection,
            block=kit.block + boon.block,
            perks=Perks(*map(operator.add, astuple(kit.perks), astuple(boon.perks))),
        )
    return replace(kit, techniques=tuple(_sharpened(card, damage) for card in cards.values()))


@functools.lru_cache(maxsize=256)
def _sharpened(technique: Technique, damage: int) -> Technique:
    moves = (replace(m, damage=m.damage + damage) if m.damage else m for m in technique.moves)
    return replace(technique, moves=tuple(moves))


def _cards(moves: Mapping[str, Move]) -> dict[str, Technique]:
    return {key: _technique(key, move.name, move.cost, [move]) for key, move in moves.items()}


def kit_from(file: str, key: str, kit: WrittenKit) -> Kit:
    cards = list(_cards(kit.moves).values())
    for name, combo in kit.combos.items():
        if name in kit.moves:
            raise FileError(f"{file}: {key} has both a move and a combo called {name}")
        if unknown := [move for move in combo.moves if move not in kit.moves]:
            raise FileError(f"{file}: {key} has no move {unknown[0]!r} for its combo {name}")
        if any(kit.moves[move].effect for move in combo.moves):
            raise FileError(f"{file}: {key} has a verb in its combo {name}")
        cards.append(_technique(name, combo.name, combo.cost, [kit.moves[m] for m in combo.moves]))
    numbers = kit.health, kit.stamina, kit.poise, kit.luck, kit.protection, kit.block
    return Kit(key, kit.name, kit.arms, kit.about, *numbers, tuple(cards), kit.perks)


def _technique(key: str, name: str, cost: int, moves: list[Move]) -> Technique:
    reach, shot = min(move.reach for move in moves), any(move.shot for move in moves)
    return Technique(key, name, cost, tuple(moves), reach, shot, moves[0].effect)
