"""What the host of a contract adds to it: more for the gladiator whom he asks for, or a prize."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.rules.rome import effects, growth, rivals, roles
from game.rules.rome.content import content
from game.rules.rome.gladiator import Gladiator, Role
from game.rules.rome.numbers import numbers
from game.rules.rome.prizes import Prize, prizes
from game.rules.rome.resolver import Dice, Resolver
from game.rules.rome.state import Entry, Incident, Offer, RoadState, Topic
from game.rules.rome.wording import worded


class Bonus(NamedTuple):
    """For a win."""

    text: str
    is_met: bool
    """Whether this party would get it."""
    coins: int = 0
    fame: int = 0


def bonus(road: RoadState, offer: Offer, party: Sequence[Gladiator]) -> Bonus:
    if offer.prize:
        return _prize_bonus(road, offer, party)
    if not offer.wish:
        return Bonus("", is_met=False)
    host, role = numbers().rewards.hosts[offer.host], offer.wish
    coins, fame = host.wish_coins[road.season], host.wish_fame[road.season]
    text = "+{coins} coins for {whom}" if coins else "+{fame} fame for {whom}"
    words = worded(text, coins=coins, fame=fame, whom=content().wishes[role])
    is_met = any(roles.fits(road, each, role) for each in party)
    return Bonus(words, is_met, coins * is_met, fame * is_met)


def gives_prizes(host: str) -> bool:
    terms = numbers().rewards.hosts[host]
    return not any(terms.wish_coins + terms.wish_fame)


def with_bonus(resolver: Resolver, offer: Offer, dice: Dice) -> Offer:
    road = resolver.road
    if not gives_prizes(offer.host):
        return replace(offer, wish=_wish(road, dice))
    suitable = {
        prize.occasion: key
        for key, prize in prizes().items()
        if road.season in prize.seasons and _is_wanted(road, replace(offer, prize=key))
    }
    return replace(offer, prize=suitable.get(resolver.unused(list(suitable))))


def award(resolver: Resolver, offer: Offer, winner: Gladiator) -> Iterator[Entry]:
    if offer.prize and (won := bonus(resolver.road, offer, [winner])).is_met:
        prize, lanista = prizes()[offer.prize], content().lanistae[offer.lanista].name
        yield resolver.record(Topic.EVENT, prize.result, winner, lanista=lanista)
        yield resolver.entry(Topic.EVENT, "{prize}.", winner, prize=won.text)
        effects.apply(resolver, _incident(resolver.road, offer, winner), prize)


def _wish(road: RoadState, dice: Dice) -> Role:
    """If it can be, for somebody at hand who is not the obvious one to send."""
    strongest = max(road.roster, key=rivals.strength, default=None)

    def faults(role: Role) -> tuple[bool, ...]:
        fitting = [each for each in road.roster if roles.fits(road, each, role)]
        return not fitting, strongest in fitting, any(role == each.wish for each in road.offers)

    return min(dice.shuffled(list(content().wishes)), key=faults)


def _is_wanted(road: RoadState, offer: Offer) -> bool:
    prize = prizes()[offer.prize or ""]
    if prize.all_heal and all(each.hurt < 2 for each in road.roster):
        return False
    if prize.rival_fame and offer.lanista != road.leader.lanista:
        return False
    return any(bonus(road, offer, [each]).is_met for each in road.roster)


def _prize_bonus(road: RoadState, offer: Offer, party: Sequence[Gladiator]) -> Bonus:
    """If he cannot take it, it is told of one who can."""
    prize, candidates = prizes()[offer.prize or ""], [*party[:1], *road.roster]
    if not candidates:
        return Bonus("A prize for the winner", is_met=False)
    winner = min(candidates, key=lambda each: bool(_obstacle(road, offer, prize, each)))
    if obstacle := _obstacle(road, offer, prize, winner):
        return Bonus(worded("No prize · {why}", why=obstacle), is_met=False)
    terms = ", ".join(t.text for t in effects.terms(road, _incident(road, offer, winner), prize))
    if prize.trait:  # a poster has no room for both his name and what it does
        trait = content().traits[prize.trait]
        terms = f"{trait.name}. {worded(trait.text, winner)}"
    return Bonus(worded("Prize · {terms}", terms=terms), is_met=winner in party)


def _obstacle(road: RoadState, offer: Offer, prize: Prize, winner: Gladiator) -> str | None:
    if prize.cures and not growth.flaw_of(winner):
        return worded("{name} has no flaw to be cured of.", winner)
    return effects.obstacle(road, _incident(road, offer, winner), prize)


def _incident(road: RoadState, offer: Offer, winner: Gladiator) -> Incident:
    return Incident("", road.week, winner.id, offer.lanista)
