"""A game's chapter of the rulebook, from `data/rulebook.toml` beside its table."""

import functools
from collections.abc import Callable, Mapping
from typing import NamedTuple

from msgspec import Struct

from game.rules.charts import Chart
from game.rules.data import load_data


class Picture(Struct, frozen=True, forbid_unknown_fields=True):
    sprite: str
    caption: str = ""


class Topic(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    title: str
    notes: tuple[str, ...] = ()
    """Paragraphs that state no rule. In any paragraph, *stars* stress words."""
    rules: tuple[str, ...] = ()
    """The published game's."""
    house_rules: tuple[str, ...] = ()
    """Ours, where the published game is silent."""
    on_screen: tuple[str, ...] = ()
    """House rules that mean nothing on paper, so that printed rules leave them out."""
    pictures: tuple[Picture, ...] = ()
    charts: tuple[str, ...] = ()
    """Names in the game's `charts`."""

    @property
    def all_house_rules(self) -> tuple[str, ...]:
        return (*self.house_rules, *self.on_screen)


class Rulebook(Struct, frozen=True, forbid_unknown_fields=True):
    topics: tuple[Topic, ...]
    terms: dict[str, str] = {}
    """What each term on a sheet or card means in this game."""

    @property
    def contents(self) -> tuple[Topic, ...]:
        """The topics, and then the terms."""
        terms = sorted(self.terms.items(), key=lambda term: term[0].lower())
        glossary = tuple(f"*{term[0].upper()}{term[1:]}:* {meaning}" for term, meaning in terms)
        return (*self.topics, Topic("terms", "Terms", glossary)) if glossary else self.topics


class Chapter(NamedTuple):
    id: str
    """That of its game or series."""
    name: str
    text: Rulebook
    charts: Mapping[str, Callable[[], Chart]]


@functools.cache
def rulebook(game: str) -> Rulebook:
    return load_data(f"game.ui.tables.{game}", "rulebook.toml", Rulebook)
