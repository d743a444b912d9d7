"""The campaign's contracts in The Roses. Each is a single bout."""

from collections.abc import Sequence
from typing import Final

from game.rules.booking import Booking, Contract, Fate, Fighter, Risk, Sheet, Staging, as_position
from game.rules.contract import Outcome
from game.rules.data import cached_data, load_data
from game.rules.options import Value
from game.rules.roses import gladiators
from game.rules.roses.gladiators import Change, star_for, traits_of
from game.rules.roses.pieces import Bout, Printed
from game.rules.roses.position import GivenPlayer, GivenPosition

_STARS: Final = ("own_first", "own_second", "own_third")
_SCHOOLS: Final = ("ravenna", "magnus", "messana")
"""Their perks do nothing once a fight has begun."""
_POOL: Final = 40
_FORGIVEN: Final = 4
"""The crowd is for whoever has the most favour, and against anyone further behind than this."""


class Third(Printed, frozen=True):
    """A third fighter, who has the rival's attributes but little Grit."""

    name: str
    armatura: str
    change: Change = Change()


class RosesContract(Contract, frozen=True, kw_only=True):
    own: Change = Change()
    rival: Change = Change()
    third: Third | None = None
    favour: int = 0
    """This much wins."""
    survive: int = 0
    """The school's gladiator wins by lasting this many rounds."""
    deadline: int = 0
    """The rival wins by lasting this many rounds."""
    plunder: bool = False


_EXHIBITION: Final = RosesContract(title="An Exhibition", twist="", risk=Risk.NONE)


@cached_data
def contracts() -> dict[str, RosesContract]:
    return load_data(__package__, "contracts.toml", dict[str, RosesContract])


def stage(contract: RosesContract, party: Sequence[Fighter], rival: Fighter) -> Staging:
    entrants = [(party[0], contract.own), (rival, contract.rival)]
    if third := contract.third:
        extra = Fighter(third.name, third.armatura, rival.might, rival.skill, rival.speed, grit=2)
        entrants.insert(1, (extra, third.change))
    seats = range(len(entrants))

    def suffered(seat: int) -> list[Change]:
        others = [fighter for other, (fighter, _) in enumerate(entrants) if other != seat]
        return [trait.rivals for fighter in others for trait in traits_of(fighter).values()]

    survivor = 0 if contract.survive else seats[-1] if contract.deadline else None
    position = GivenPosition(
        players=tuple(GivenPlayer(_SCHOOLS[seat]) for seat in seats),
        fighters=tuple(
            star_for(fighter, _STARS[seat], [change, *suffered(seat)])
            for seat, (fighter, change) in enumerate(entrants)
        ),
        # Opening mostly harms, so it follows no attribute.
        order=tuple(sorted(seats, key=lambda seat: entrants[seat][0].fame)),
        pool=_POOL,
        bout=Bout(contract.title, contract.favour, survivor),
    )
    options: dict[str, Value] = {"events": 1, "plunder": contract.plunder}
    if survivor is not None:
        options["round_limit"] = contract.survive or contract.deadline
    extras = (third.name,) if third else ()
    return Staging(options, position=as_position(position), extras=extras)


def sheet(
    fighter: Fighter, contract: RosesContract = _EXHIBITION, *, is_rival: bool = False
) -> Sheet:
    return gladiators.sheet(fighter, contract.rival if is_rival else contract.own)


def fates(outcome: Outcome) -> list[Fate]:
    def fate(seat: int, own: dict[str, int]) -> Fate:
        others = [each["favour"] for other, each in enumerate(outcome.carried) if other != seat]
        lead = own["favour"] - max(others)
        harm = own["wounds"] / (own["wounds"] + own["life"])
        return Fate(harm, (lead >= 0) - (lead < -_FORGIVEN))

    return [fate(seat, own) for seat, own in enumerate(outcome.carried)]


BOOKING: Final = Booking(
    contracts, stage, sheet, fates, lambda one, other: stage(_EXHIBITION, [one], other)
)
