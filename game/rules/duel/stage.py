"""What every part of the rules works with: a state, the dice, and whoever is listening."""

from game.rules.chance import Chance, roll_dice
from game.rules.contract import Emit, unheard
from game.rules.duel.events import Purpose, Rolled
from game.rules.duel.scoring import luck_lost
from game.rules.duel.situation import Phase, Situation


class Stage:
    """It lasts from one decision to the next."""

    __slots__ = ("_has_rolled", "_is_heard", "bout", "chance", "emit")

    def __init__(self, bout: Situation, chance: Chance, emit: Emit | None) -> None:
        self.bout = bout
        self.chance = chance
        self.emit = emit or unheard
        self._is_heard = emit is not None
        self._has_rolled = False

    def ask(self, seat: int, phase: Phase) -> None:
        self.bout.to_act, self.bout.phase = seat, phase

    def roll(
        self, seat: int, purpose: Purpose, dice: int, luck: int = 0, weapon: str | None = None
    ) -> tuple[int, ...]:
        """The faces of the skill dice and then of the luck dice, which it may lose."""
        faces = roll_dice(self.chance, dice + luck)
        if luck:
            self.bout.gladiators[seat].luck -= luck_lost(faces[dice:])
        if self._is_heard:
            chosen, self._has_rolled = not self._has_rolled, True
            self.emit(Rolled(seat, purpose, faces[:dice], faces[dice:], chosen, weapon))
        return faces
