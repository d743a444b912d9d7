"""What a champion fights with, and the boons that better it."""

import functools
from collections.abc import Iterable, Mapping
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.rules.data import load_data
from game.rules.errors import FileError
from game.rules.hunt.track import SPACES

Count = Annotated[int, Meta(ge=0, le=999)]
Positive = Annotated[int, Meta(ge=1, le=999)]
Space = Annotated[int, Meta(ge=1, le=SPACES)]


class Move(Struct, frozen=True, cache_hash=True, forbid_unknown_fields=True):
    name: str
    cost: Positive
    to_hit: Space
    damage: Positive
    reach: Space = 1
    shot: bool = False
    """A shot cannot be made while engaged."""


class Technique(Struct, frozen=True, cache_hash=True):
    """One card of a kit: a single move, or a combo of several at one price."""

    id: str
    name: str
    cost: int
    moves: tuple[Move, ...]
    reach: int
    shot: bool

    @property
    def is_combo(self) -> bool:
        return len(self.moves) > 1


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


class _WrittenCombo(Struct, forbid_unknown_fields=True):
    name: str
    cost: Positive
    moves: Annotated[tuple[str, ...], Meta(min_length=2)]


class _WrittenKit(Struct, forbid_unknown_fields=True):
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


@functools.cache
def kits() -> Mapping[str, Kit]:
    written = load_data("game.rules.hunt", "kits.toml", dict[str, _WrittenKit])
    if not written:
        raise FileError("kits.toml: it has no kit")
    return {key: _kit(key, kit) for key, kit in written.items()}


@functools.cache
def boons() -> Mapping[str, Boon]:
    return load_data("game.rules.hunt", "boons.toml", dict[str, Boon])


def bettered(kit: Kit, gains: Iterable[Boon]) -> Kit:
    for boon in gains:
        kit = replace(
            kit,
            health=kit.health + boon.health,
            stamina=min(SPACES, kit.stamina + boon.stamina),
            poise=min(SPACES, kit.poise + boon.poise),
            luck=min(100, kit.luck + boon.luck),
            protection=kit.protection + boon.protection,
            block=kit.block + boon.block,
            techniques=tuple(_sharpened(each, boon.damage) for each in kit.techniques),
        )
    return kit


@functools.lru_cache(maxsize=256)
def _sharpened(technique: Technique, damage: int) -> Technique:
    moves = tuple(replace(move, damage=move.damage + damage) for move in technique.moves)
    return replace(technique, moves=moves)


def _kit(key: str, kit: _WrittenKit) -> Kit:
    cards = [_technique(name, move.name, move.cost, [move]) for name, move in kit.moves.items()]
    for name, combo in kit.combos.items():
        if name in kit.moves:
            raise FileError(f"kits.toml: {key} has both a move and a combo called {name}")
        if unknown := [move for move in combo.moves if move not in kit.moves]:
            raise FileError(f"kits.toml: {key} has no move {unknown[0]!r} for its combo {name}")
        cards.append(_technique(name, combo.name, combo.cost, [kit.moves[m] for m in combo.moves]))
    numbers = kit.health, kit.stamina, kit.poise, kit.luck, kit.protection, kit.block
    return Kit(key, kit.name, kit.arms, kit.about, *numbers, tuple(cards))


def _technique(key: str, name: str, cost: int, moves: list[Move]) -> Technique:
    reach, shot = min(move.reach for move in moves), any(move.shot for move in moves)
    return Technique(key, name, cost, tuple(moves), reach, shot)
