"""The campaign's contracts in The Duel, from `data/contracts.toml`."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Final

from msgspec import Meta, to_builtins

from game.rules.booking import Booking, Contract, Fate, Fighter, Sheet, Staging
from game.rules.contract import Outcome
from game.rules.data import cached_data, load_data
from game.rules.duel import endings, fighters
from game.rules.duel.builds import option_value
from game.rules.duel.catalogue import catalogue
from game.rules.duel.goals import Goal
from game.rules.duel.opening import SEAT_OPTIONS
from game.rules.options import Value

SHORT_LIMIT: Final = 15
_PLEASES: Final = 0.8
_BORES: Final = 0.4
"""The crowd's mind, by the damage that he dealt for each point that he took."""


class Part(fighters.Kit, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """What a contract makes of one side."""

    goal: Goal | None = None
    health: Annotated[float, Meta(gt=0, le=1)] = 1
    """The share that he begins with."""
    scattered: bool = False
    """His thrown weapons begin on the sand."""


class DuelContract(Contract, frozen=True, kw_only=True, forbid_unknown_fields=True):
    own: Part = Part()
    rival: Part = Part()
    turn_limit: int = 30


@cached_data
def contracts() -> Mapping[str, DuelContract]:
    return load_data(__package__, "contracts.toml", dict[str, DuelContract])


def _stage(contract: DuelContract, party: Sequence[Fighter], rival: Fighter) -> Staging:
    return _staged((party[0], rival), (contract.own, contract.rival), contract.turn_limit)


def _exhibition(first: Fighter, second: Fighter) -> Staging:
    return _staged((first, second), (Part(), Part()), SHORT_LIMIT)


def _staged(pair: Sequence[Fighter], parts: Sequence[Part], turn_limit: int) -> Staging:
    options: dict[str, Value] = {"turn_limit": turn_limit, "dare": True}
    position: dict[str, Any] = {"gladiators": []}
    for key, fighter, part in zip(SEAT_OPTIONS, pair, parts, strict=True):
        build = fighters.build_of(fighter, part)
        options[key] = option_value(build)
        health = fighters.opening_health(fighter, build, part.health)
        given: dict[str, Any] = {"health": health, "goal": to_builtins(part.goal)}
        if part.scattered:
            pieces = {each: catalogue().weapons[each].ammunition for each in build.weapons}
            given["thrown"] = {each: number for each, number in pieces.items() if number}
        position["gladiators"].append(given)
    slow = [fighters.acts_second(fighter) for fighter in pair]
    if sum(slow) == 1:
        position["active"] = slow.index(False)
    return Staging(options, position=position)


def _sheet(
    fighter: Fighter, contract: DuelContract | None = None, *, is_rival: bool = False
) -> Sheet:
    part = Part() if contract is None else contract.rival if is_rival else contract.own
    return fighters.sheet(fighter, part, part.health)


def _fates(outcome: Outcome) -> list[Fate]:
    fates = []
    for seat, own in enumerate(outcome.carried):
        dealt, taken = own["damage dealt"], outcome.carried[1 - seat]["damage dealt"]
        gave_up = outcome.reason == endings.CONCEDED and not outcome.scores[seat]
        crowd = -1 if gave_up or dealt < _BORES * taken else int(dealt >= _PLEASES * taken)
        fates.append(Fate(taken / (taken + own["health"]), crowd))
    return fates


BOOKING: Final = Booking(contracts, _stage, _sheet, _fates, _exhibition)
