"""The campaign as a series."""

from typing import Self, cast

from game.rules.chance import Chance
from game.rules.contract import Outcome
from game.rules.errors import IllegalActionError
from game.rules.rome import aftermath, billing, ending, play, staging
from game.rules.rome.choices import Choice
from game.rules.rome.resolver import Resolver
from game.rules.rome.state import Phase, RoadState
from game.rules.series import Fixture


class Road(RoadState, frozen=True):
    @property
    def outcome(self) -> Outcome | None:
        return ending.outcome(self) if self.phase is Phase.OVER else None

    def legal_choices(self) -> list[Choice]:
        return play.legal_choices(self)

    def why_not(self, choice: Choice) -> str | None:
        return play.why_not(self, choice)

    def choose(self, choice: Choice) -> Self:
        if reason := self.why_not(choice):
            raise IllegalActionError(reason)
        play.apply(resolver := Resolver(self), choice)
        return cast(Self, resolver.road)

    def fixture(self) -> Fixture | None:
        signed = self.signed
        return staging.fixture(self, signed.offer, signed.party) if signed else None

    def after(self, outcome: Outcome, chance: Chance) -> Self:
        """It has dice of its own, which are the same however the fight came to be played."""
        aftermath.take_in(resolver := Resolver(self), outcome)
        return cast(Self, resolver.road)

    def forfeited(self) -> Self:
        aftermath.forfeit(resolver := Resolver(self))
        return cast(Self, resolver.road)

    def forfeit_warning(self) -> str:
        assert self.signed is not None
        leader = self.gladiator(self.signed.party[0])
        return f"{billing.GIVING_UP}\n{billing.peril(self, self.signed.offer, leader)}"
