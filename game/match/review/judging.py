"""Asks the judge about each position of a finished match. This is the slow part of a review."""

from typing import Final, NamedTuple

from game.ai.registry import make_bot, rate_actions, win_chances
from game.match.history import Position
from game.rules.contract import PUBLIC, Action, State, View
from game.rules.registry import GAMES

_TOO_CLOSE: Final = 0.003
"""The judge cannot tell apart two ratings that differ by less."""


class Rated(NamedTuple):
    action: Action
    chance: float


class Choice(NamedTuple):
    """One between two or more actions, rated by what its seat knew."""

    played: Rated
    best: Rated
    usual: Rated
    """What a Veteran would have played."""

    @property
    def cost(self) -> float:
        lost = self.best.chance - self.played.chance
        return lost if lost >= _TOO_CLOSE else 0


class Judged(NamedTuple):
    chances: tuple[float, ...]
    """Each seat's, as far as that seat could tell."""
    choice: Choice | None


class Judging(NamedTuple):
    """A job for the `Worker`."""

    game: str
    players: int
    positions: tuple[Position, ...]

    def run(self) -> list[Judged]:
        return [
            Judged(self._own_chances(position.state), self._choice_in(position))
            for position in self.positions
        ]

    def run_in_window(self) -> list[Judged]:
        return self.run()

    def _own_chances(self, state: State) -> tuple[float, ...]:
        if not GAMES[self.game].has_secrets:
            return win_chances(state.view(PUBLIC))
        return tuple(win_chances(state.view(seat))[seat] for seat in range(self.players))

    def _choice_in(self, position: Position) -> Choice | None:
        state, step = position.state, position.step
        actions = {str(action): action for action in state.legal_actions()}
        if step is None or state.to_act is None or step.move not in actions or len(actions) < 2:
            return None
        return judge_choice(self.game, state.view(state.to_act), actions[step.move])


def judge_choice(game: str, view: View, played: Action) -> Choice:
    ratings = rate_actions(view)
    best, usual = max(ratings, key=ratings.__getitem__), make_bot(game, "veteran").choose(view)
    return Choice(*(Rated(action, ratings[action]) for action in (played, best, usual)))
