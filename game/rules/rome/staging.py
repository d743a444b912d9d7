"""The match that honours a contract, and the gladiators as they come to it."""

from collections.abc import Sequence
from typing import Final

from game.rules.booking import WORST_HURT, Fighter, Risk, Sheet
from game.rules.rome.billing import contract_of
from game.rules.rome.content import bookings, content, perks
from game.rules.rome.gladiator import GEAR, Gladiator
from game.rules.rome.state import RoadState
from game.rules.series import Appearance, Fixture, Rival

LEVEL: Final = "veteran"
"""Of every rival, and of a gladiator who fights alone."""


def fighter(road: RoadState, index: int, gladiator: Gladiator) -> Fighter:
    """As he would come to that contract."""
    contract = contract_of(road, index)
    for attribute in GEAR[gladiator.gear]:
        gladiator = gladiator.raised(attribute)
    traits = [key for key in gladiator.traits if content().traits[key].fights]
    is_blessed = road.buildings["shrine"] == 2 and road.is_ours(gladiator.id)
    if is_blessed and contract.risk is Risk.DEATH and "lucky" not in traits:
        traits = ["lucky", *traits]
    fear = sum(perk.fears_beasts for perk in perks(gladiator)) if contract.beast else 0
    hurt = gladiator.hurt + fear
    # No game reads more than the worst, so the rest comes off what he is best at.
    for _ in range(hurt - WORST_HURT):
        gladiator = gladiator.raised(gladiator.best_attribute, -1)
    return Fighter(
        gladiator.name,
        gladiator.armatura,
        gladiator.might,
        gladiator.skill,
        gladiator.speed,
        gladiator.grit,
        gladiator.fame,
        tuple(traits),
        min(WORST_HURT, hurt),
    )


def sheet(road: RoadState, index: int, gladiator: Gladiator) -> Sheet:
    booking, contract = bookings()[road.offers[index].game], contract_of(road, index)
    is_rival = not road.is_ours(gladiator.id)
    return booking.sheet(fighter(road, index, gladiator), contract, is_rival=is_rival)


def fixture(road: RoadState, index: int, party: Sequence[int]) -> Fixture:
    offer, contract = road.offers[index], contract_of(road, index)
    ours, foe = [road.gladiator(number) for number in party], road.gladiator(offer.foe)
    staging = bookings()[offer.game].stage(
        contract, [fighter(road, index, each) for each in ours], fighter(road, index, foe)
    )
    seats: tuple[int | Rival, ...] = (
        *[0] * len(ours),
        *(Rival(name, LEVEL) for name in staging.extras),
        Rival(foe.name, f"{LEVEL}:{content().lanistae[offer.lanista].style}"),
    )
    appearances = {seat: _appearance(each, road.colours) for seat, each in enumerate(ours)}
    appearances[len(seats) - 1] = _appearance(foe, road.rival(offer.lanista).colours)
    return Fixture(
        offer.game,
        contract.title,
        seats,
        staging.options,
        staging.arena,
        staging.position,
        appearances,
    )


def _appearance(gladiator: Gladiator, colours: str) -> Appearance:
    return Appearance(gladiator.name, gladiator.face, colours, gladiator.scar_ids)
