"""Tries a result out on a copy of a bout, by the rules themselves."""

from game.rules.chance import ScriptedChance
from game.rules.contract import Action
from game.rules.duel import play, turns
from game.rules.duel.events import Purpose, Struck
from game.rules.duel.resolver import Resolver
from game.rules.duel.situation import Blow, Situation

_NO_DICE = ScriptedChance(())


class _Rehearsal(Resolver):
    """It stops before every roll, so that one step has one known result."""

    def __init__(self, bout: Situation, seat: int | None = None, faces: tuple[int, ...] = ()):
        super().__init__(bout.copy(), _NO_DICE, None)
        self._seat, self._faces = seat, faces

    def offers_luck(self, seat: int) -> bool:
        return True

    def roll(
        self, seat: int, purpose: Purpose, dice: int, luck: int = 0, weapon: str | None = None
    ) -> tuple[int, ...]:
        return self._faces if seat == self._seat else ()


def rolled(bout: Situation, action: Action, faces: tuple[int, ...]) -> Situation:
    """`faces` are those that matter. The other dice show nothing."""
    play.perform(rehearsal := _Rehearsal(bout, bout.to_act, faces), action)
    return rehearsal.state


def landed(bout: Situation, blow: Blow, damage: int) -> Situation:
    bout = (rehearsal := _Rehearsal(bout)).state
    bout.gladiators[bout.active].whiffed = False
    play.land(rehearsal, Struck(bout.active, blow, 0, 0, damage))
    return bout


def whiffed(bout: Situation, blow: Blow) -> Situation:
    play.whiff(rehearsal := _Rehearsal(bout), bout.active, blow)
    return rehearsal.state


def begun_by(bout: Situation, seat: int) -> Situation:
    """Once he has won the initiative."""
    turns.wager(rehearsal := _Rehearsal(bout, seat, (6,)), 1, 0)
    return rehearsal.state
