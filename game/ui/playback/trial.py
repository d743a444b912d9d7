"""Trials: positions with one best answer, from `data/trials.toml` or from one's own blunders."""

import functools
from collections.abc import Container, Mapping
from dataclasses import replace
from typing import Annotated, Final, NamedTuple

from msgspec import Meta, Struct

from game.ai.registry import advise, rate_actions
from game.match.launch import fresh_seed, prepare
from game.match.loading import load_match
from game.match.match import Match
from game.match.review.moments import LEAST_COST, Grade
from game.match.review.practice import practice_from
from game.match.seats import HUMAN, MatchPlan, default_seat
from game.rules.data import load_data
from game.rules.errors import FileError
from game.rules.options import Value
from game.rules.registry import GAMES
from game.storage.saves import saves_folder
from game.storage.school import Blunder

HARDEST: Final = 3


class Decision(Struct, frozen=True, forbid_unknown_fields=True):
    """One of a trial's choices."""

    after: str
    """The `str()` of every action since the last choice, or since the start, joined by "; "."""
    answers: Annotated[tuple[str, ...], Meta(min_length=1)]
    """The best action, and any that comes to the same."""

    def lead_up(self, match: Match) -> None:
        for move in filter(None, self.after.split("; ")):
            match.play(match.action_named(move))


class Trial(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    idea: str
    """What it teaches. It is told once the trial is solved."""
    difficulty: Annotated[int, Meta(ge=1, le=HARDEST)]
    seat: int
    seed: int
    choices: Annotated[tuple[Decision, ...], Meta(min_length=1, max_length=3)]
    players: int = 2
    arena: str | None = None
    options: dict[str, Value] = {}

    def posed(self, game: str) -> Match:
        seats = [default_seat(game, number, "veteran") for number in range(self.players)]
        seats[self.seat] = replace(seats[self.seat], level=HUMAN, orders=frozenset())
        if name := GAMES[game].last_seat:
            seats[-1] = replace(seats[-1], name=name)
        opening = prepare(game, self.players, self.options, self.arena)
        match = Match(MatchPlan(game, opening, tuple(seats), self.seed))
        self.choices[0].lead_up(match)
        return match


class Attempt(NamedTuple):
    """A trial of either kind, at its first choice."""

    title: str
    idea: str
    choices: tuple[Decision, ...]
    match: Match


@functools.cache
def trials(game: str) -> Mapping[str, Trial]:
    """By id, from the easiest."""
    return load_data(f"game.ui.tables.{game}", "trials.toml", dict[str, Trial])


def attempt_at(key: str | Blunder) -> Attempt:
    """A shipped trial's key is `GAME/ID`. Raises a `FileError` if a blunder's match is gone."""
    if isinstance(key, Blunder):
        return _blunder_again(key)
    game, name = key.split("/")
    trial = trials(game)[name]
    return Attempt(trial.title, trial.idea, trial.choices, trial.posed(game))


def next_unsolved(key: str | Blunder, solved: Container[str]) -> str | None:
    """The next of the same game's shipped trials, going round to those that were passed over."""
    if isinstance(key, Blunder):
        return None
    game = key.partition("/")[0]
    keys = [f"{game}/{name}" for name in trials(game)]
    place = keys.index(key)
    return next((each for each in keys[place + 1 :] + keys[:place] if each not in solved), None)


def _blunder_again(blunder: Blunder) -> Attempt:
    """Any answer will do that a review would not blame."""
    played = load_match(saves_folder() / blunder.match).match
    course = played.course() if played.outcome else []
    state = next((each.state for each in course if each.steps == blunder.step), None)
    if state is None or state.to_act is None:
        raise FileError(f"{blunder.match} no longer has that position")
    view = state.view(state.to_act)
    ratings = rate_actions(view)
    best, *others = sorted(ratings, key=lambda action: -ratings[action])
    close = [each for each in others if ratings[best] - ratings[each] < LEAST_COST[Grade.SLIP]]
    choice = Decision("", tuple(map(str, (best, *close))))
    match = practice_from(played.plan, view, fresh_seed())
    return Attempt("Your own blunder", advise(played.info.id, view, best), (choice,), match)
