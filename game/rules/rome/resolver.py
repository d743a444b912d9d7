"""Carries a campaign through one choice or one fight: its state so far, its dice and its lines."""

import hashlib
import zlib
from collections.abc import Sequence
from typing import Any, TypeVar

from msgspec.structs import replace

from game.rules.chance import SeededChance
from game.rules.rome.content import lines
from game.rules.rome.gladiator import Gladiator
from game.rules.rome.state import Departure, End, Entry, RoadState, Topic
from game.rules.rome.wording import worded

T = TypeVar("T")


class Dice(SeededChance):
    """They follow from the campaign's seed, the week and their purpose, and from no choice."""

    def __init__(self, road: RoadState, *purpose: object) -> None:
        key = ":".join(map(str, (road.seed, road.week, *purpose)))
        super().__init__(int.from_bytes(hashlib.blake2b(key.encode(), digest_size=8).digest()))

    def under(self, percent: int) -> bool:
        return self.roll(100) <= percent

    def pick(self, items: Sequence[T]) -> T:
        return items[self.roll(len(items)) - 1]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        mixed = list(items)
        self.shuffle(mixed)
        return mixed


class Resolver:
    def __init__(self, road: RoadState) -> None:
        self.road = road

    def change(self, **fields: Any) -> None:
        self.road = replace(self.road, **fields)

    def earn(self, coins: int = 0, fame: int = 0) -> None:
        """Or lose, down to nothing."""
        self.change(coins=max(0, self.road.coins + coins), fame=max(0, self.road.fame + fame))

    def change_rival(self, lanista: str, **fields: Any) -> None:
        rivals = (replace(r, **fields) if r.lanista == lanista else r for r in self.road.rivals)
        self.change(rivals=tuple(rivals))

    def rival_earns(self, lanista: str, fame: int) -> None:
        self.change_rival(lanista, fame=max(0, self.road.rival(lanista).fame + fame))

    def put(self, gladiator: Gladiator) -> None:
        """In place of his former self, in whichever school he is."""

        def within(roster: tuple[Gladiator, ...]) -> tuple[Gladiator, ...]:
            return tuple(gladiator if each.id == gladiator.id else each for each in roster)

        if self.road.is_ours(gladiator.id):
            self.change(roster=within(self.road.roster))
        else:
            self.change(rivals=tuple(replace(r, roster=within(r.roster)) for r in self.road.rivals))

    def depart(self, gladiator: Gladiator, fate: End) -> None:
        departure = Departure(gladiator, fate, self.road.week, self.line(fate, gladiator))
        self.change(
            roster=tuple(each for each in self.road.roster if each.id != gladiator.id),
            departed=(*self.road.departed, departure),
        )

    def entry(
        self, kind: Topic, text: str, about: Gladiator | None = None, **blanks: object
    ) -> Entry:
        return Entry(
            self.road.week, worded(text, about, **blanks), about.id if about else None, kind
        )

    def record(
        self, kind: Topic, text: str, about: Gladiator | None = None, **blanks: object
    ) -> Entry:
        """An entry that also goes in the chronicle."""
        entry = self.entry(kind, text, about, **blanks)
        self.change(chronicle=(*self.road.chronicle, entry))
        return entry

    def unused(self, texts: Sequence[str]) -> str:
        """One that this campaign has not had, or nothing if it has had them all."""
        said = set(self.road.said)
        fresh = [text for text in texts if zlib.crc32(text.encode()) not in said]
        if not fresh:
            return ""
        text = Dice(self.road, "line", len(said)).pick(fresh)
        self.change(said=(*self.road.said, zlib.crc32(text.encode())))
        return text

    def line(self, occasion: str, about: Gladiator | None = None, **blanks: object) -> str:
        return worded(self.unused(lines()[occasion]), about, **blanks)
