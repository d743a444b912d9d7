"""The career: one gladiator climbs the ladder of rivals, and trains between bouts."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated, Final, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.rules.chance import Chance
from game.rules.contract import Outcome
from game.rules.duel import endings
from game.rules.duel.builds import LARGEST_COUNT, Build, build_from, option_value, why_refused
from game.rules.duel.catalogue import catalogue
from game.rules.duel.rivals import Contender, ladder
from game.rules.errors import SetupError
from game.rules.options import Value
from game.rules.series import Fixture, Rival

FREED: Final = "the wooden sword of freedom"
DIED: Final = "death on the sand"


class Result(StrEnum):
    WON = "won"
    LOST = "lost"
    DRAWN = "drawn"
    CONCEDED = "conceded"
    DIED = "died"


class Bout(Struct, frozen=True):
    rival: str
    result: Result
    turns: int
    earned: int
    mercy: int | None = None
    """The die that was rolled for his life, if one was."""


class Career(Struct, frozen=True):
    gladiator: Build
    rival: Build
    """The one on his rung, with the points that he had himself on reaching it."""
    mortal: bool = False
    rung: Annotated[int, Meta(ge=0)] = 0
    """How many rivals he has beaten."""
    bouts: tuple[Bout, ...] = ()
    outcome: Outcome | None = None
    dare: bool = False
    """The option of its bouts. A stored career that does not say was begun without it."""

    @classmethod
    def begun(cls, players: int, options: Mapping[str, Value], chance: Chance) -> Self:
        dare = bool(options["dare"])
        gladiator = build_from(options["gladiator"], dare)
        return cls(gladiator, _matched(0, gladiator), bool(options["death"]), dare=dare)

    @property
    def contender(self) -> Contender:
        """The rival on his rung, or the last once he is free."""
        return ladder()[min(self.rung, len(ladder()) - 1)]

    @property
    def freed(self) -> bool:
        return self.rung >= len(ladder())

    def survivor(self) -> Build | None:
        """His gladiator, unless he has died."""
        return None if self.bouts and self.bouts[-1].result is Result.DIED else self.gladiator

    def why_not_trained(self, build: Build) -> str | None:
        """Between bouts he may change anything but his record and the ranks that he has."""
        now = self.gladiator
        if self.outcome:
            return "The career is over."
        if (build.points, build.wins, build.losses) != (now.points, now.wins, now.losses):
            return "Points and a record are earned only in the arena."
        for key, skill in catalogue().skills.items():
            if build.rank(key) < now.rank(key):
                return f"{skill.name} {now.rank(key)} is trained, and cannot be refunded."
        return why_refused(build)

    def trained(self, build: Build) -> Self:
        if fault := self.why_not_trained(build):
            raise SetupError(fault)
        return replace(self, gladiator=build)

    def fixture(self) -> Fixture | None:
        """Points may be saved up, so no choice is ever owed."""
        if self.outcome:
            return None
        contender = self.contender
        pair = {"first": option_value(self.gladiator), "second": option_value(self.rival)}
        return Fixture(
            "duel",
            f"Rival {self.rung + 1} of {len(ladder())}: {self.rival.name} {contender.epithet}",
            (0, Rival(self.rival.name, contender.level)),
            {**pair, "dare": self.dare},
        )

    def after(self, outcome: Outcome, chance: Chance) -> Self:
        bout = self._judged(outcome, chance)
        won, before = bout.result is Result.WON, self.gladiator
        lost = not won and bout.result is not Result.DRAWN
        gladiator = replace(
            before,
            points=min(before.points + bout.earned, LARGEST_COUNT),
            wins=min(before.wins + won, LARGEST_COUNT),
            losses=min(before.losses + lost, LARGEST_COUNT),
        )
        career = replace(self, gladiator=gladiator, rung=self.rung + won, bouts=(*self.bouts, bout))
        if career.freed or bout.result is Result.DIED:
            return replace(career, outcome=career._ending())
        return replace(career, rival=_matched(career.rung, gladiator)) if won else career

    def _judged(self, outcome: Outcome, chance: Chance) -> Bout:
        numbers, mercy = catalogue().numbers, None
        result, earned = Result.LOST, numbers.points_for_loss
        if outcome.scores[0] == 1:
            result, earned = Result.WON, numbers.points_for_win
        elif outcome.scores[0]:
            result = Result.DRAWN
        elif outcome.reason == endings.CONCEDED:
            result, earned = Result.CONCEDED, 0
        elif self.mortal and not outcome.limit_reached:
            mercy = chance.roll(6)
            if mercy <= numbers.death_on:
                result, earned = Result.DIED, 0
        return Bout(self.rival.name, result, outcome.rounds, earned, mercy)

    def _ending(self) -> Outcome:
        own = self.gladiator
        figures = {"rivals beaten": self.rung, "losses": own.losses, "points": own.points}
        score, rank, reason = (1.0, 1, FREED) if self.freed else (0.0, 2, DIED)
        return Outcome((score,), (rank,), reason, len(self.bouts), carried=(figures,))


def _matched(rung: int, gladiator: Build) -> Build:
    return ladder()[rung].at(max(gladiator.points, catalogue().numbers.rookie_points))
