"""Checked play for programs: one action at a time, or a whole match that can be saved."""

from pathlib import Path

from game.match.loading import save_match
from game.match.match import Match
from game.rules.chance import Chance
from game.rules.contract import Action, Emit, Outcome, State, View
from game.rules.errors import FileError, IllegalActionError


def play(state: State, action: Action, chance: Chance, emit: Emit | None = None) -> None:
    """As `state.apply`, but an illegal action raises `IllegalActionError` and changes nothing."""
    if state.outcome:
        raise IllegalActionError("the match is over")
    if action not in state.legal_actions():
        raise IllegalActionError(f"'{action}' is not legal at decision {state.decision}")
    state.apply(action, chance, emit)


class RecordedMatch:
    """A match that checks each action and keeps its record. `api.record` begins one."""

    def __init__(self, match: Match) -> None:
        self._match = match

    @property
    def to_act(self) -> int | None:
        return self._match.to_act

    @property
    def outcome(self) -> Outcome | None:
        return self._match.outcome

    def view(self, seat: int) -> View:
        return self._match.view(seat)

    def play(self, action: Action) -> None:
        self._match.play(action)

    def save(self, path: str | Path) -> None:
        """For `munera open`, `replay` and `review`. It need not be over."""
        try:
            save_match(self._match, Path(path))
        except OSError as error:
            raise FileError(f"{path}: it cannot be written ({error.strerror})") from error
