"""What a contract on offer promises and risks."""

import itertools
from collections.abc import Sequence
from typing import Final, NamedTuple

from game.rules.booking import Contract, Risk
from game.rules.rome import harm, hosts, rivals, yard
from game.rules.rome.choices import Sign
from game.rules.rome.content import bookings, content, hardships_of, perks
from game.rules.rome.gladiator import Gladiator
from game.rules.rome.numbers import numbers
from game.rules.rome.prizes import prizes
from game.rules.rome.state import RoadState
from game.rules.rome.wording import worded

GIVING_UP: Final = "A fight that is given up is the worst defeat: struck down, and booed."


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
    prize = prizes()[offer.prize] if offer.prize else None
    fighters = [road.gladiator(number) for number in party]
    their_perks = [perk for each in fighters for perk in perks(each)]

    draw = rules.purse_percent_a_fame * max((each.fame for each in fighters), default=0)
    purse = float(rules.purse[contract.pay - 1])
    for percent in (
        rules.purse_percent_by_season[road.season],
        rules.purse_percent_by_risk[contract.risk],
        host.purse_percent,
        prize.purse_percent if prize else 100,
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
    occasion = prize.occasion if prize else host.name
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


def peril(road: RoadState, index: int, gladiator: Gladiator) -> str:
    contract, scar = contract_of(road, index), harm.scar_percent(road, gladiator)
    is_deadly, lives = contract.risk is Risk.DEATH, harm.lives_in_hand(road)
    if contract.risk is Risk.NONE:
        text = "Win or lose, [he|she] comes home only tired."
    elif is_deadly and lives >= contract.party:
        text = "If beaten: the shrine saves [his|her] life, but {scar}% to be scarred."
    elif is_deadly and lives:
        text = "If beaten: {death}% to die (booed, 100; cheered, 0), but the shrine saves {lives}."
    elif is_deadly:
        text = "If beaten: {death}% to die (booed, 100; cheered, 0), or else {scar}% to be scarred."
    elif contract.risk is Risk.SCAR and scar:
        text = "If beaten: injured, and {scar}% to be scarred for good."
    else:
        text = "If beaten: injured for some weeks."
    death = harm.death_percent(road, gladiator, 0)
    return worded(text, gladiator, scar=scar, death=death, lives=lives)


def risks_hunger(road: RoadState, sign: Sign, *, won: bool) -> bool:
    """Whether the upkeep would not be met, after the notices and that end of the fight."""
    terms = bill(road, sign.offer, sign.party)
    at_home = (each for each in road.roster if each.id not in sign.party)
    coins = road.coins - price_of_notices(sign.notices) + yard.wages(road, at_home)
    return coins + (terms.purse if won else terms.consolation) < yard.upkeep(road)
