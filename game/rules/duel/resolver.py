"""What every part of the rules works with: a bout, its dice pools, and whoever is listening."""

from game.rules.chance import roll_dice
from game.rules.duel import events
from game.rules.duel.events import Purpose
from game.rules.duel.scoring import luck_lost
from game.rules.duel.situation import Phase, Situation
from game.rules.resolver import BaseResolver


class Resolver(BaseResolver[Situation]):
    _has_rolled = False

    def ask(self, seat: int, phase: Phase) -> None:
        self.state.to_act, self.state.phase = seat, phase

    def offers_luck(self, seat: int) -> bool:
        """Whether he is asked before a roll that he must make."""
        return self.state.gladiators[seat].luck > 0 and self.state.numbers.most_luck > 0

    def roll(
        self, seat: int, purpose: Purpose, dice: int, luck: int = 0, weapon: str | None = None
    ) -> tuple[int, ...]:
        """The faces of the skill dice and then of the luck dice, which it may lose."""
        faces = roll_dice(self.chance, dice + luck)
        if luck and purpose is not Purpose.DARE:
            self.state.gladiators[seat].luck -= luck_lost(faces[dice:])
        chosen, self._has_rolled = not self._has_rolled, True
        self.emit(events.Rolled(seat, purpose, faces[:dice], faces[dice:], chosen, weapon))
        return faces
