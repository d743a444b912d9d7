"""The gauntlet: seven encounters in a row, with lasting wounds and a reward after each."""

from collections.abc import Mapping
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from game.rules.chance import Chance
from game.rules.contract import Outcome
from game.rules.errors import IllegalActionError
from game.rules.hunt.endings import shared_outcome
from game.rules.hunt.foes import Encounter, Pack, encounters
from game.rules.hunt.kits import Kit, bettered, boons, kits
from game.rules.hunt.numbers import gauntlet_numbers
from game.rules.hunt.opening import SEAT_OPTIONS
from game.rules.options import Value
from game.rules.series import Fixture


class Member(Struct, frozen=True):
    """A champion between encounters."""

    kit_id: str
    wounds: int = 0
    boons: tuple[str, ...] = ()
    offer: tuple[str, ...] = ()
    """The rewards of which he has yet to choose one."""
    damage: int = 0
    kills: int = 0

    @property
    def kit(self) -> Kit:
        """With his boons."""
        return bettered(kits()[self.kit_id], [boons()[key] for key in self.boons])

    @property
    def health(self) -> int:
        return max(1, self.kit.health - self.wounds)

    def rewarded(self, boon: str) -> Self:
        if boons()[boon].heals:
            return replace(self, wounds=0, offer=())
        return replace(self, boons=(*self.boons, boon), offer=())


class Gauntlet(Struct, frozen=True):
    party: tuple[Member, ...]
    """By seat. The series' last player is the beastmaster."""
    route: tuple[str, ...]
    """Its encounters, in order."""
    won: int = 0
    outcome: Outcome | None = None

    @property
    def choosing(self) -> int | None:
        """The first champion who has yet to choose his reward."""
        return next((seat for seat, member in enumerate(self.party) if member.offer), None)

    def encounter(self, stage: int) -> Encounter:
        """Stage `won` is the next to be fought."""
        return encounters()[self.route[stage]]

    def pack(self, stage: int) -> Pack:
        return self.encounter(stage).packs[len(self.party) - 1]

    def fixture(self) -> Fixture | None:
        if self.outcome or self.choosing is not None:
            return None
        due = self.encounter(self.won)
        options: dict[str, Value] = {"encounter": self.route[self.won]}
        options |= {key: each.kit_id for key, each in zip(SEAT_OPTIONS, self.party, strict=False)}
        champions = [
            {"wounds": each.kit.health - each.health, "boons": list(each.boons)}
            for each in self.party
        ]
        title, seats = f"{self.won + 1} of {len(self.route)}: {due.name}", len(self.party) + 1
        position = {"champions": champions}
        return Fixture("hunt", title, tuple(range(seats)), options, due.arena, position)

    def after(self, outcome: Outcome, chance: Chance) -> Self:
        """A champion who fell, or left the sand, is carried on by the others if they win."""
        lost = bool(outcome.scores[-1])
        party = tuple(map(_tallied, self.party, outcome.carried))
        went_on = replace(self, party=party, won=self.won + (not lost))
        if lost or went_on.won == len(self.route):
            return replace(went_on, outcome=went_on._ending(outcome))
        return replace(went_on, party=tuple(_rested(member, chance) for member in party))

    def choose(self, seat: int, boon: str) -> Self:
        """The gauntlet once that champion has taken one of the rewards offered to him."""
        if seat not in range(len(self.party)) or boon not in self.party[seat].offer:
            raise IllegalActionError(f"seat {seat} has not been offered {boon!r}")
        party = (each.rewarded(boon) if n == seat else each for n, each in enumerate(self.party))
        return replace(self, party=tuple(party))

    def _ending(self, last: Outcome) -> Outcome:
        lost = self.won < len(self.route)
        reason = (
            f"the party is stopped at encounter {self.won + 1}" if lost else "the gauntlet is run"
        )
        figures = [{"damage": each.damage, "kills": each.kills} for each in self.party]
        winners = [not lost] * len(self.party) + [lost]
        return shared_outcome(
            winners, reason, self.won + lost, (*figures, {}), limit_reached=last.limit_reached
        )


def begin_gauntlet(players: int, options: Mapping[str, Value], chance: Chance) -> Gauntlet:
    party = tuple(Member(str(options[key])) for key in SEAT_OPTIONS[: players - 1])
    return Gauntlet(party, gauntlet_numbers().encounters)


def _tallied(member: Member, figures: dict[str, int]) -> Member:
    damage, kills = member.damage + figures["damage"], member.kills + figures["kills"]
    return replace(member, wounds=figures["wounds"], damage=damage, kills=kills)


def _rested(member: Member, chance: Chance) -> Member:
    """Some of his wounds heal. He is offered the cure for the rest, or boons that he lacks."""
    numbers = gauntlet_numbers()
    wounds = member.wounds * numbers.lasting // 100
    cures = [key for key, boon in boons().items() if boon.heals and wounds]
    lacking = [key for key, boon in boons().items() if not boon.heals and key not in member.boons]
    chance.shuffle(lacking)
    return replace(member, wounds=wounds, offer=(*lacking[: numbers.boons_offered], *cures))
