"""The gauntlet: seven steps along a branching road, with lasting wounds and rewards."""

import itertools
from collections.abc import Mapping
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from game.rules.chance import Chance
from game.rules.contract import Outcome
from game.rules.errors import IllegalActionError
from game.rules.hunt.endings import shared_outcome
from game.rules.hunt.foes import Pack, encounters
from game.rules.hunt.kits import Boon, Kit, bettered, boons, kits
from game.rules.hunt.numbers import gauntlet_numbers
from game.rules.hunt.opening import SEAT_OPTIONS
from game.rules.hunt.road import Road, Stop, draw_road
from game.rules.options import Value
from game.rules.series import Fixture


class Member(Struct, frozen=True):
    """A champion between encounters."""

    kit_id: str
    wounds: int = 0
    boons: tuple[str, ...] = ()
    offer: tuple[str, ...] = ()
    """The rewards of which he has yet to choose."""
    damage: int = 0
    kills: int = 0
    picks: int = 1
    """How many of the offer he may still take."""

    @property
    def kit(self) -> Kit:
        """With his boons."""
        return bettered(kits()[self.kit_id], [boons()[key] for key in self.boons])

    @property
    def health(self) -> int:
        return max(1, self.kit.health - self.wounds)

    def can_use(self, boon: Boon, party: int) -> bool:
        cards = {card.id for card in self.kit.techniques}
        has_room = len(cards | set(boon.moves)) <= gauntlet_numbers().most_cards
        fits = not boon.kits or self.kit_id in boon.kits
        return has_room and fits and (party > 1 or not boon.needs_ally)

    def rewarded(self, key: str, party: int) -> Self:
        healed = boons()[key].heals
        taken = replace(self, wounds=0) if healed else replace(self, boons=(*self.boons, key))
        rest = [each for each in self.offer if each != key and taken.can_use(boons()[each], party)]
        if self.picks > 1 and rest:
            return replace(taken, offer=tuple(rest), picks=self.picks - 1)
        return replace(taken, offer=(), picks=1)


class Gauntlet(Struct, frozen=True):
    party: tuple[Member, ...]
    """By seat. The series' last player is the beastmaster."""
    road: Road
    taken: tuple[int, ...] = ()
    """For each step so far, which of its stops the party went to."""
    step: int = 0
    """How many steps are behind it."""
    outcome: Outcome | None = None

    @property
    def choosing(self) -> int | None:
        """The first champion who has yet to choose a reward."""
        return next((seat for seat, member in enumerate(self.party) if member.offer), None)

    @property
    def fork(self) -> tuple[Stop, ...]:
        """The stops to choose between now, if any. Rewards are chosen first."""
        waits = self.outcome or self.choosing is not None or len(self.taken) > self.step
        return () if waits else self.road[self.step]

    @property
    def visited(self) -> list[Stop]:
        """With the one that is due, or where the party was stopped."""
        return [stops[way] for stops, way in zip(self.road, self.taken, strict=False)]

    @property
    def is_run(self) -> bool:
        return self.step == len(self.road)

    def pack(self, stop: Stop) -> Pack:
        """The foes of a fight, for this party."""
        assert stop.encounter
        return encounters()[stop.encounter].packs[len(self.party) - 1]

    def fixture(self) -> Fixture | None:
        if self.outcome or self.choosing is not None or self.fork:
            return None
        key = self.visited[-1].encounter
        assert key
        due, options = encounters()[key], dict[str, Value](encounter=key)
        options |= {key: each.kit_id for key, each in zip(SEAT_OPTIONS, self.party, strict=False)}
        champions = [
            {"wounds": each.kit.health - each.health, "boons": list(each.boons)}
            for each in self.party
        ]
        title, seats = f"{self.step + 1} of {len(self.road)}: {due.name}", len(self.party) + 1
        position = {"champions": champions}
        return Fixture("hunt", title, tuple(range(seats)), options, due.arena, position)

    def after(self, outcome: Outcome, chance: Chance) -> Self:
        """A champion who fell, or left the sand, is carried on by the others if they win."""
        lost = bool(outcome.scores[-1])
        party = tuple(map(_tallied, self.party, outcome.carried))
        went_on = replace(self, party=party, step=self.step + (not lost))
        if lost or went_on.is_run:
            return replace(went_on, outcome=went_on._ending(outcome))
        picks = self.visited[-1].rewards
        party = tuple(_tended(member, picks, len(party), chance) for member in party)
        return replace(went_on, party=party).walked_on()

    def choose(self, seat: int, boon: str) -> Self:
        """The gauntlet once that champion has taken one of the rewards offered to him."""
        size = len(self.party)
        if seat not in range(size) or boon not in self.party[seat].offer:
            raise IllegalActionError(f"seat {seat} has not been offered {boon!r}")
        party = (m.rewarded(boon, size) if n == seat else m for n, m in enumerate(self.party))
        return replace(self, party=tuple(party))

    def take(self, way: int) -> Self:
        """The gauntlet once the party has gone to that stop of the `fork`, or rested there."""
        if way not in range(len(self.fork)):
            raise IllegalActionError(f"the road has no way {way} to take now")
        there = replace(self, taken=(*self.taken, way))
        if self.fork[way].encounter:
            return there
        party = tuple(replace(member, wounds=0) for member in self.party)
        return replace(there, party=party, step=self.step + 1).walked_on()

    def walked_on(self) -> Self:
        """A step with one stop leaves nothing to choose."""
        return replace(self, taken=(*self.taken, 0)) if len(self.road[self.step]) == 1 else self

    def _ending(self, last: Outcome) -> Outcome:
        lost = not self.is_run
        reason = f"the party is stopped at step {self.step + 1}" if lost else "the gauntlet is run"
        figures = [{"damage": each.damage, "kills": each.kills} for each in self.party]
        winners = [not lost] * len(self.party) + [lost]
        fights = sum(stop.encounter is not None for stop in self.visited)
        return shared_outcome(
            winners, reason, fights, (*figures, {}), limit_reached=last.limit_reached
        )


def begin_gauntlet(players: int, options: Mapping[str, Value], chance: Chance) -> Gauntlet:
    party = tuple(Member(str(options[key])) for key in SEAT_OPTIONS[: players - 1])
    return Gauntlet(party, draw_road(chance)).walked_on()


def road_from_route(stored: dict[str, Any]) -> dict[str, Any]:
    """Version 1 was a row of encounters, which is a road without forks."""
    route, won = stored["route"], stored["won"]
    return {
        "party": stored["party"],
        "road": [[{"encounter": key}] for key in route],
        "taken": [0] * min(won + 1, len(route)),
        "step": won,
        "outcome": stored["outcome"],
    }


def _tallied(member: Member, figures: dict[str, int]) -> Member:
    damage, kills = member.damage + figures["damage"], member.kills + figures["kills"]
    return replace(member, wounds=figures["wounds"], damage=damage, kills=kills)


def _tended(member: Member, picks: int, party: int, chance: Chance) -> Member:
    """Some of his wounds heal. He is offered the cure for the rest, and boons that he lacks."""
    numbers = gauntlet_numbers()
    wounds = member.wounds * numbers.lasting // 100
    cures = [key for key, boon in boons().items() if boon.heals and wounds]
    lacking = [key for key, boon in boons().items() if not boon.heals and key not in member.boons]
    chance.shuffle(lacking)
    usable = (key for key in lacking if member.can_use(boons()[key], party))
    drawn = itertools.islice(usable, picks + numbers.boons_spare)
    return replace(member, wounds=wounds, offer=(*drawn, *cures), picks=picks)
