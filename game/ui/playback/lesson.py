"""A lesson, from `data/lesson.toml` beside its game's table: short matches with fixed dice."""

import functools
from collections.abc import Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from typing import Any

from msgspec import Struct

from game.match.launch import prepare
from game.match.match import Match
from game.match.seats import HUMAN, MatchPlan, default_seat
from game.rules.chance import RecordedChance
from game.rules.contract import Action
from game.rules.data import load_data
from game.rules.mods.mod import modded
from game.rules.options import Value
from game.rules.registry import GAMES
from game.storage.record import Livery


class Step(Struct, frozen=True, forbid_unknown_fields=True):
    say: str = ""
    """Written like a line of the log. Without it, the last words stay up."""
    move: str = ""
    """An action's `str()`, whoever is to act. Without it, the words wait for Next."""


class Answer(Struct, frozen=True, forbid_unknown_fields=True):
    move: str
    """The `str()` of each action of one input, joined by "; ". A `*` stands for anything."""
    why: str
    good: bool = False


class Question(Struct, frozen=True, forbid_unknown_fields=True):
    say: str
    answers: tuple[Answer, ...]
    """The first that fits counts, and the last fits whatever is left."""

    def __post_init__(self) -> None:
        if [answer.move for answer in self.answers[-1:]] != ["*"]:
            raise ValueError('the last answer must have the move "*"')

    def answer_to(self, actions: Sequence[Action]) -> Answer:
        played = "; ".join(map(str, actions))
        return next(answer for answer in self.answers if fnmatchcase(played, answer.move))


class Chapter(Struct, frozen=True, forbid_unknown_fields=True):
    """It has a step for every move that is neither forced nor answered by a standing order.

    After them the learner chooses for himself.
    """

    title: str
    names: tuple[str, ...]
    steps: tuple[Step, ...]
    question: Question
    learner: int = 0
    arena: str | None = None
    options: dict[str, Value] = {}
    position: dict[str, Any] | None = None
    orders: frozenset[str] | None = None
    """The learner's standing orders, if not the game's usual ones."""
    faces: tuple[int, ...] = ()
    """The first results of chance. The rest come from `seed`."""
    seed: int = 0
    seeded_deal: bool = False
    """Whether `seed` also lays the table out, so that `faces` begin after that."""

    def plan(self, game: str, livery: Livery | None = None) -> MatchPlan:
        seats = [default_seat(game, n, "novice", name) for n, name in enumerate(self.names)]
        usual = seats[self.learner].orders
        orders = usual if self.orders is None else self.orders
        seats[self.learner] = replace(
            seats[self.learner], level=HUMAN, orders=orders, livery=livery
        )
        deal = RecordedChance(self.seed)
        with modded(()):
            opening = prepare(game, len(seats), self.options, self.arena, self.position)
            if self.seeded_deal:
                GAMES[game].lay_out(opening, deal)
        return MatchPlan(game, opening, tuple(seats), self.seed, script=deal.take() + self.faces)

    def play_steps(self, match: Match) -> None:
        """Bring a new match straight to the question."""
        for move in (*filter(None, self.moves_from(0)), None):
            while match.play_automatic():
                pass
            if move:
                match.play(match.action_named(move))

    def moves_from(self, step: int) -> Sequence[str]:
        return [later.move for later in self.steps[step:]]


class Lesson(Struct, frozen=True, forbid_unknown_fields=True):
    chapters: tuple[Chapter, ...]
    closing: str


@functools.cache
def lesson(game: str) -> Lesson:
    return load_data(f"game.ui.tables.{game}", "lesson.toml", Lesson)
