"""What a contract on offer promises and risks, and the match that honours it."""

import itertools
from collections.abc import Sequence
from typing import Final, NamedTuple

from game.rules.booking import WORST_HURT, Contract, Fighter, Risk, Sheet
from game.rules.rome import harm, hosts, rivals
from game.rules.rome.content import bookings, content, hardships_of, perks
from game.rules.rome.events import prizes
from game.rules.rome.gladiator import GEAR, Gladiator
from game.rules.rome.numbers import numbers
from game.rules.rome.state import RoadState
from game.rules.rome.wording import worded
from game.rules.series import Appearance, Fixture, Rival

GIVING_UP: Final = "A fight that is given up is the worst defeat: struck down, and booed."
LEVEL: Final = "veteran"
"""Of every rival, and of a gladiator who fights alone."""


class Bill(NamedTuple):
    game: str
    contract: Contract
    lanista: str
    foe: Gladiator
    taunt: str
    nemesis: str
    """What the foe has done to the school, if anything."""
    purse: int
    fame: int
    taken: int
    """The fame that the rival loses by a defeat."""
    conceded: int
    """The fame that he gains by a win."""
    occasion: str
    consolation: int
    """The purse of the beaten."""
    bonus: hosts.Bonus


def contract_of(road: RoadState, index: int) -> Contract:
    offer = road.offers[index]
    return bookings()[offer.game].contracts()[offer.contract]


def bill(road: RoadState, index: int, party: Sequence[int] = (), notices: int = 0) -> Bill:
    offer, contract, rules = road.offers[index], contract_of(road, index), numbers().rewards
    foe, host = road.gladiator(offer.foe), rules.hosts[offer.host]
    fighters = [road.gladiator(number) for number in party]
    their_perks = [perk for each in fighters for perk in perks(each)]

    draw = rules.purse_percent_a_fame * max((each.fame for each in fighters), default=0)
    purse = float(rules.purse[contract.pay - 1])
    for percent in (
        rules.purse_percent_by_season[road.season],
        rules.purse_percent_by_risk[contract.risk],
        host.purse_percent,
        100 + draw + sum(perk.purse_percent for perk in their_perks),
        100 + sum(rank.purse_percent for rank in hardships_of(road)),
    ):
        purse *= percent / 100

    usual = (
        (rules.fame[contract.risk] + rules.fame_by_season[road.season]) * host.fame_percent / 100
    )
    usual += road.is_games * rules.games_fame[road.season]
    # Compounded, so that long odds pay about as well as short ones.
    edge = rivals.strength(foe) - rivals.par(road)
    stake = max(1, round(usual * (1 + rules.fame_percent_a_point / 100) ** edge))
    lead = max(0, road.rival(offer.lanista).fame - road.fame)
    upset = min(rules.most_upset_fame, lead // rules.upset_lead)
    daring = sum(perk.death_fame for perk in their_perks) if contract.risk is Risk.DEATH else 0
    revenge = rules.nemesis_fame if foe.grudge else 0
    bonus = hosts.bonus(road, offer, fighters)
    occasion = prizes()[offer.prize].occasion if offer.prize else host.name
    return Bill(
        game=offer.game,
        contract=contract,
        lanista=offer.lanista,
        foe=foe,
        taunt=offer.taunt,
        nemesis=nemesis_note(foe),
        purse=5 * round(purse / 5) + bonus.coins,
        fame=stake + upset + daring + revenge + bonus.fame + notices,
        taken=min(road.rival(offer.lanista).fame, stake * rules.taken_percent // 100),
        conceded=round(usual * rules.conceded_percent / 100),
        occasion=content().cities[road.season].games if road.is_games else occasion,
        consolation=5 * round(purse * rules.loser_percent / 500),
        bonus=bonus,
    )


def price_of_notices(count: int) -> int:
    return sum(numbers().money.notices[:count])


def most_notices(road: RoadState) -> int:
    """That the school can pay for."""
    counts = range(len(numbers().money.notices) + 1)
    return max(count for count in counts if price_of_notices(count) <= road.coins)


def nemesis_note(gladiator: Gladiator) -> str:
    if not (grudge := gladiator.grudge):
        return ""
    deeds = {"killed": "{foe} killed {victim}", "deserted": "{foe} ran from your school"}
    deed = deeds.get(grudge.deed) or content().scars[grudge.deed].deed
    return worded(deed, foe=gladiator.called, victim=grudge.victim)


def parties(road: RoadState, index: int) -> list[tuple[int, ...]]:
    ids = sorted(each.id for each in road.roster)
    return list(itertools.combinations(ids, contract_of(road, index).party))


def fighter(road: RoadState, index: int, gladiator: Gladiator) -> Fighter:
    """As he would come to that contract."""
    contract = contract_of(road, index)
    for attribute in GEAR[gladiator.gear]:
        gladiator = gladiator.raised(attribute)
    traits = [key for key in gladiator.traits if content().traits[key].fights]
    is_blessed = road.buildings["shrine"] == 2 and road.is_ours(gladiator.id)
    if is_blessed and contract.risk is Risk.DEATH and "lucky" not in traits:
        traits = ["lucky", *traits][: len(gladiator.traits) + 1]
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
    return bookings()[road.offers[index].game].sheet(fighter(road, index, gladiator))


def peril(road: RoadState, index: int, gladiator: Gladiator) -> str:
    risk, scar = contract_of(road, index).risk, harm.scar_percent(road, gladiator)
    if risk is Risk.NONE:
        text = "Win or lose, [he|she] comes home only tired."
    elif risk is Risk.DEATH and harm.lives_in_hand(road):
        text = "If [he|she] is beaten and the crowd calls for death, the shrine spares [him|her]."
    elif risk is Risk.DEATH:
        text = "If beaten: dies if booed, lives if cheered, and otherwise {death}% to die."
    elif risk is Risk.SCAR and scar:
        text = "If beaten: injured, and {scar}% to be scarred for good."
    else:
        text = "If beaten: injured for some weeks."
    return worded(text, gladiator, scar=scar, death=harm.death_percent(road, gladiator, 0))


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
