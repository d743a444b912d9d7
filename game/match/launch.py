"""Checks what a match is asked to be, and starts its rules."""

import secrets
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from game.match.match import Match
from game.match.modding import load_mods
from game.match.seats import HUMAN, MatchPlan, Seat, default_seat
from game.rules.chance import Chance, SeededChance
from game.rules.contract import State
from game.rules.errors import SetupError
from game.rules.info import Example, GameInfo, Opening
from game.rules.log_text import count
from game.rules.mods.mod import modded
from game.rules.options import resolve
from game.rules.registry import SERIES, find_game
from game.rules.series import Appearance, Fixture, Rival, Series, SeriesInfo
from game.storage.maps import load_art, load_plan
from game.storage.record import Livery

Folders = Iterable[str | Path] | str | Path

_MOST_MATCHES = 10_000
"""Series with neighbouring seeds share no dice for this many matches."""


def prepare(
    game: str,
    players: int,
    options: Mapping[str, object],
    arena: str | Path | None = None,
    position: Mapping[str, Any] | None = None,
) -> Opening:
    info = find_game(game)
    _check_players(info, players)
    return Opening(players, resolve(info.options, options), load_plan(info, arena), position)


def with_map_art(opening: Opening, game: str, arena: str | Path | None) -> Opening:
    """With the map's own pictures, for a match that somebody may see."""
    return replace(opening, art=load_art(find_game(game), arena).art)


def start(
    game: str,
    players: int | None = None,
    chance: Chance | None = None,
    *,
    map: str | Path | None = None,
    position: Mapping[str, Any] | None = None,
    mods: Folders = (),
    **options: object,
) -> State:
    """A new match of `game`, at its first decision.

    `players` defaults to the fewest that the game takes, and `chance` to unseeded dice. `map` is
    the name of a shipped arena or the path of a Tiled map. `position` starts from a given position,
    in the form that the game's page describes. `mods` are folders. The game's options go by
    keyword.
    """
    dice = SeededChance(fresh_seed()) if chance is None else chance
    return find_game(game).start(opening_for(game, players, map, position, mods, options), dice)


def opening_for(
    game: str,
    players: int | None,
    arena: str | Path | None,
    position: Mapping[str, Any] | None,
    mods: Folders,
    options: Mapping[str, object],
) -> Opening:
    """From the arguments that `start` takes."""
    seats = find_game(game).players[0] if players is None else players
    with modded(load_mods([mods] if isinstance(mods, str | Path) else mods)):
        return prepare(game, seats, options, arena, position)


def start_series(
    series: str, players: int, options: Mapping[str, object], chance: Chance
) -> Series:
    info = SERIES[series]
    _check_players(info, players)
    return info.start(players, resolve(info.options, options), chance)


class Seeds(NamedTuple):
    match: int
    after: int
    """For what the series draws once that match is over."""


def seeds_of(series_seed: int, played: int) -> Seeds:
    base = (series_seed * _MOST_MATCHES + played) * 2
    return Seeds(base, base + 1)


def fixture_plan(fixture: Fixture, players: Sequence[Seat], seed: int) -> MatchPlan:
    def seated(number: int, who: int | Rival) -> Seat:
        seat = (
            default_seat(fixture.game, number, who.level, who.name)
            if isinstance(who, Rival)
            else players[who]
        )
        appearance = fixture.appearances.get(number)
        return _appearing(seat, appearance) if appearance else seat

    seats = tuple(seated(number, who) for number, who in enumerate(fixture.seats))
    opening = prepare(fixture.game, len(seats), fixture.options, fixture.arena, fixture.position)
    return MatchPlan(fixture.game, opening, seats, seed)


def _appearing(seat: Seat, appearance: Appearance) -> Seat:
    own = seat.livery or Livery("")
    livery = Livery(
        appearance.colours or own.colours, appearance.face, own.school, appearance.scars
    )
    return replace(seat, name=appearance.name, livery=livery)


def rematch_of(plan: MatchPlan) -> MatchPlan:
    """The same match with new dice. Its options may come from an old save, so they are checked."""
    info = find_game(plan.game)
    keys = {option.key for option in info.options}
    kept = {key: value for key, value in plan.opening.options.items() if key in keys}
    opening = replace(plan.opening, options=resolve(info.options, kept))
    return replace(plan, opening=opening, seed=fresh_seed(), script=(), leg=None)


def played_example(info: GameInfo, example: Example) -> Match:
    seats = tuple(default_seat(info.id, n, HUMAN, name) for n, name in enumerate(example.names))
    opening = prepare(info.id, len(seats), example.options)
    match = Match(MatchPlan(info.id, opening, seats, seed=0, script=example.faces))
    match.title = example.title
    for move in example.moves:
        match.play(match.action_named(move))
    return match


def fresh_seed() -> int:
    """Short enough to read out and type in again."""
    return secrets.randbelow(1_000_000)


def _check_players(info: GameInfo | SeriesInfo, players: object) -> None:
    if not isinstance(players, int) or players not in info.players:
        fewest, most = info.players[0], info.players[-1]
        allowed = count(most, "player") if fewest == most else f"{fewest} to {most} players"
        raise SetupError(f"{info.name} is for {allowed}, not {players!r}")
