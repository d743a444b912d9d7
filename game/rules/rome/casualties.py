"""What the week's fight does to those who fought it, and how that is told."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.rules.booking import Fate, Risk
from game.rules.log_text import count
from game.rules.rome import harm, rivals
from game.rules.rome.billing import Bill
from game.rules.rome.content import content
from game.rules.rome.gladiator import Gladiator, Grudge
from game.rules.rome.resolver import Resolver
from game.rules.rome.state import End, Entry, Toll, Topic
from game.rules.rome.wording import worded


def settle(
    resolver: Resolver,
    bill: Bill,
    party: Sequence[Gladiator],
    score: float,
    fates: Sequence[Fate],
    given_up: bool,
) -> tuple[list[Toll], list[Entry]]:
    """The fates and the tolls are the party's, and then the foe's. One who only handles a beast
    comes to no harm."""
    road, risk, tolls, lines = resolver.road, bill.contract.risk, [], list[Entry]()
    for gladiator, fate in zip(party, fates, strict=False):
        toll = harm.toll_of(road, gladiator, risk, score, fate)
        experience = 0 if given_up else toll.experience
        toll = replace(toll, fame=harm.own_fame(int(score * bill.fame)), experience=experience)
        tolls.append(_pardoned(resolver, toll))
        lines += _befall_ours(resolver, bill, gladiator, tolls[-1], score, toll.died)
    toll = harm.toll_of(
        road, bill.foe, Risk.NONE if bill.contract.beast else risk, 1 - score, fates[-1]
    )
    tolls.append(replace(toll, fame=0 if score else harm.own_fame(bill.conceded)))
    lines += _befall_foe(resolver, bill, party[0], tolls[-1], 1 - score)
    return tolls, lines


def adversary(bill: Bill) -> str:
    """Who is said to have done the harm."""
    beast = (bill.contract.beast or "").rpartition("_")[2]
    return worded("{name}’s {beast}" if beast else "{name}", bill.foe, beast=beast)


def _pardoned(resolver: Resolver, toll: Toll) -> Toll:
    if not (toll.died and harm.lives_in_hand(resolver.road)):
        return toll
    resolver.change(lives_spared=resolver.road.lives_spared + 1)
    return replace(toll, died=False, spared=True)


def _befall_ours(
    resolver: Resolver, bill: Bill, gladiator: Gladiator, toll: Toll, score: float, doomed: bool
) -> Iterator[Entry]:
    by = adversary(bill)
    resolver.put(gladiator := harm.after_fight(gladiator, toll, score, by))
    if toll.died or toll.scar:
        grudge = Grudge("killed" if toll.died else toll.scar or "", gladiator.called)
        foe = resolver.road.gladiator(bill.foe.id)
        if toll.died or not (foe.grudge and foe.grudge.deed == "killed"):
            resolver.put(replace(foe, grudge=grudge))
    if toll.died:
        resolver.depart(gladiator, End.DEAD)
        how = resolver.line("death", gladiator)
        yield resolver.record(
            Topic.DEATH, "{name} is killed by {by}. {how}", gladiator, by=by, how=how
        )
        return
    if toll.spared:
        how = resolver.line("shrine" if doomed else "spared", gladiator)
        yield resolver.record(Topic.WOUND, "{name} is spared. {how}", gladiator, how=how)
    if toll.scar:
        scar = worded(content().scars[toll.scar].title, by=by)
        yield resolver.record(Topic.SCAR, "{name} is scarred. {scar}.", gladiator, scar=scar)
    if toll.injury:
        weeks = count(gladiator.injury, "week")
        yield resolver.entry(Topic.WOUND, "{name} is injured for {weeks}.", gladiator, weeks=weeks)
    if toll.experience:
        text = (
            "{name} gains {xp} experience and {fame} fame."
            if toll.fame
            else "{name} gains {xp} experience."
        )
        yield resolver.entry(Topic.FIGHT, text, gladiator, xp=toll.experience, fame=toll.fame)


def _befall_foe(
    resolver: Resolver, bill: Bill, ours: Gladiator, toll: Toll, score: float
) -> Iterator[Entry]:
    foe = harm.after_fight(resolver.road.gladiator(bill.foe.id), toll, score, ours.called)
    if score == 0 and foe.grudge:
        text = "{deed}. That is now paid for."
        yield resolver.record(Topic.RIVAL, text, ours, deed=bill.nemesis)
        foe = replace(foe, grudge=None)
    resolver.put(foe)
    if toll.died:
        rivals.bury(resolver, bill.lanista, foe)
        how = resolver.line("rival_death", foe)
        yield resolver.record(Topic.RIVAL, "{name} is not spared. {how}", foe, how=how)
    elif toll.scar:
        scar = worded(content().scars[toll.scar].title, by=ours.called)
        yield resolver.record(Topic.RIVAL, "{name} is scarred. {scar}.", foe, scar=scar)
    elif toll.spared:
        yield resolver.entry(Topic.RIVAL, "The crowd spares {name}.", foe)
