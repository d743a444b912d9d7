"""Draws a week's three contracts."""

import itertools
import operator
from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from msgspec.structs import replace

from game.rules.booking import Contract, Risk
from game.rules.rome import billing, hosts, rivals
from game.rules.rome.content import bookings, content
from game.rules.rome.gladiator import Gladiator
from game.rules.rome.numbers import numbers
from game.rules.rome.resolver import Dice, Resolver
from game.rules.rome.state import Offer, RivalSchool, RoadState

OFFERS: Final = 3

_CITY = "city"


class _Listing(NamedTuple):
    game: str
    key: str
    contract: Contract


def draw(resolver: Resolver) -> None:
    road = resolver.road
    dice = Dice(road, "offers")
    listings = list(_listings(road, dice))
    offers: list[Offer] = []
    for listing, (rival, foe) in zip(listings, _foes(road, listings, dice), strict=True):
        taunt = _taunt(resolver, rival, foe, listing.contract)
        offers.append(Offer(listing.game, listing.key, rival.lanista, foe.id, _CITY, taunt))
    offered = {f"{offer.game}/{offer.contract}": road.week for offer in offers}
    resolver.change(offers=tuple(offers), last_offered=road.last_offered | offered)
    if not road.is_games:
        _find_hosts(resolver, dice)
    for index, offer in enumerate(resolver.road.offers):
        offers = [*resolver.road.offers]
        offers[index] = hosts.with_bonus(resolver, offer, dice)
        resolver.change(offers=tuple(offers))


def _find_hosts(resolver: Resolver, dice: Dice) -> None:
    """A prize is for one who fights alone. If it can be helped, no contract beats another on
    purse, fame and safety at once."""

    def hosted(keys: Sequence[str]) -> RoadState:
        pairs = zip(resolver.road.offers, keys, strict=False)
        return replace(resolver.road, offers=tuple(replace(o, host=host) for o, host in pairs))

    def faults(road: RoadState) -> tuple[bool, int]:
        bills = [billing.bill(road, index) for index in range(len(road.offers))]
        prized = [hosts.gives_prizes(offer.host) for offer in road.offers]
        merits = [
            (bill.purse, bill.fame, -list(Risk).index(bill.contract.risk), has_prize)
            for bill, has_prize in zip(bills, prized, strict=True)
        ]
        return (
            any(bill.contract.party > 1 for bill in itertools.compress(bills, prized)),
            sum(all(map(operator.ge, *pair)) for pair in itertools.permutations(merits, 2)),
        )

    keys = [key for key in numbers().rewards.hosts if key != _CITY]
    ways = dice.shuffled(list(itertools.permutations(keys, OFFERS)))
    resolver.road = min(map(hosted, ways), key=faults)


def _listings(road: RoadState, dice: Dice) -> Iterator[_Listing]:
    """Each in turn is the one whose first fault comes latest. One gladiator can take the first."""
    fought = {(bout.game, bout.contract) for bout in road.bouts}
    left = dice.shuffled(
        [
            _Listing(game, key, contract)
            for game, booking in bookings().items()
            for key, contract in booking.contracts().items()
            if contract.party <= max(1, len(road.roster))
        ]
    )
    withheld = _withheld(road)
    chosen: list[_Listing] = []

    def faults(listing: _Listing) -> tuple[int, ...]:
        contract = listing.contract
        last = road.last_offered.get(f"{listing.game}/{listing.key}")
        return (
            contract.party > 1 and (not chosen or any(c.contract.party > 1 for c in chosen)),
            (listing.game, listing.key) in fought,
            sum(listing.game == each.game for each in chosen) > 1,
            contract.finale != road.is_games,
            contract.risk is Risk.DEATH and road.week < numbers().gentle_weeks,
            road.season not in contract.seasons,
            last is not None and road.week - last < numbers().weeks_off_the_bill,
            (listing.game, listing.key) in withheld,
            last is not None,
            any(listing.game == each.game for each in chosen),
            any(contract.risk is each.contract.risk for each in chosen),
        )

    while left and len(chosen) < OFFERS:
        chosen.append(min(left, key=faults))
        left.remove(chosen[-1])
    yield from chosen


def _withheld(road: RoadState) -> set[tuple[str, str]]:
    """A few of each game's, the same all through a campaign, so that the next has something new."""
    dice = Dice(replace(road, week=0), "withheld")
    piles = [
        dice.shuffled([(game, key) for key, each in booking.contracts().items() if not each.finale])
        for game, booking in dice.shuffled(list(bookings().items()))
    ]
    return set(itertools.islice(itertools.chain(*zip(*piles, strict=False)), numbers().withheld))


def _foes(
    road: RoadState, listings: list[_Listing], dice: Dice
) -> Iterator[tuple[RivalSchool, Gladiator]]:
    """A lanista takes his favourite game, and a nemesis often finds a way on to the bill."""
    if road.is_games:
        best = sorted(road.leader.roster, key=rivals.strength, reverse=True)[: len(listings)]
        yield from ((road.leader, each) for each in dice.shuffled(best))
        return
    for_revenge = dice.under(numbers().rivals.nemesis_percent)

    def nemeses(rival: RivalSchool) -> list[Gladiator]:
        return [each for each in rival.roster if each.grudge and for_revenge and each.hurt < 2]

    free = sorted(dice.shuffled(road.rivals), key=lambda rival: not nemeses(rival))[: len(listings)]
    fond = {content().lanistae[rival.lanista].game: rival for rival in free}
    matched = [fond.pop(listing.game, None) for listing in listings]
    others = iter([rival for rival in free if rival not in matched])
    for rival in (each or next(others) for each in matched):
        fit = min(dice.shuffled(rival.roster), key=lambda each: each.hurt > 1)
        yield rival, next(iter(nemeses(rival)), fit)


def _taunt(resolver: Resolver, rival: RivalSchool, foe: Gladiator, contract: Contract) -> str:
    if foe.grudge:
        deed = foe.grudge.deed if foe.grudge.deed in ("killed", "deserted") else "scarred"
        victim = foe.grudge.victim
        is_apt = deed != "scarred" or any(each.called == victim for each in resolver.road.roster)
        if line := is_apt and resolver.line(f"nemesis_{deed}", foe, victim=victim):
            return line
    if contract.beast and (line := resolver.line("beast_taunt")):
        return line
    return resolver.line(f"{rival.lanista}_taunts", foe)
