"""Settles a week, once its fight is over."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.rules.booking import Fate, Risk
from game.rules.contract import Outcome
from game.rules.log_text import count, listed
from game.rules.rome import billing, harm, rivals, yard
from game.rules.rome.billing import Bill
from game.rules.rome.content import bookings, content
from game.rules.rome.gladiator import Gladiator, Grudge, Order
from game.rules.rome.numbers import numbers
from game.rules.rome.resolver import Resolver
from game.rules.rome.state import Bout, End, Entry, Phase, Report, RoadState, Toll, Topic
from game.rules.rome.wording import worded

_BOOED_OFF = Fate(harm=1.0, crowd=-1)
_UNTOUCHED = Fate(harm=0.0, crowd=0)


def take_in(resolver: Resolver, outcome: Outcome) -> None:
    road = resolver.road
    assert road.signed is not None
    fates = bookings()[road.offers[road.signed.offer].game].fates(outcome)
    party = len(road.signed.party)
    settle(resolver, score_of(outcome, party), fates[:party], fates[-1])


def score_of(outcome: Outcome, party: int) -> float:
    """The school's: 1, a half or 0."""
    ours, theirs = max(outcome.scores[:party]), outcome.scores[-1]
    return 0.0 if not ours or ours < theirs else 0.5 if ours == theirs else 1.0


def forfeit(resolver: Resolver) -> None:
    assert resolver.road.signed is not None
    settle(resolver, 0.0, [_BOOED_OFF] * len(resolver.road.signed.party), _UNTOUCHED, given_up=True)


def settle(
    resolver: Resolver, score: float, fates: Sequence[Fate], foes: Fate, given_up: bool = False
) -> None:
    road, signed = resolver.road, resolver.road.signed
    assert signed is not None
    offer, bill = road.offers[signed.offer], billing.bill(road, signed.offer, signed.party)
    party = [road.gladiator(number) for number in signed.party]
    at_home = [each for each in road.roster if each not in party]
    purse = 0 if given_up else round(bill.consolation + score * (bill.purse - bill.consolation))
    fame = int(score * bill.fame)
    rival_fame = {1.0: -bill.taken, 0.5: 0, 0.0: bill.conceded}[score]
    resolver.earn(purse, fame)
    resolver.rival_earns(bill.lanista, rival_fame)
    headline = _headline(resolver, bill, party, score)

    tolls, lines = [], list[Entry]()
    for gladiator, fate in zip(party, fates, strict=True):
        toll = harm.toll_of(road, gladiator, bill.contract.risk, score, fate)
        toll = replace(toll, fame=_own_fame(fame), experience=0 if given_up else toll.experience)
        tolls.append(_pardoned(resolver, toll))
        lines += _befall_ours(resolver, bill, gladiator, tolls[-1], score, toll.died)
    risk = Risk.NONE if bill.contract.beast else bill.contract.risk
    foes_toll = harm.toll_of(road, bill.foe, risk, 1 - score, foes)
    tolls.append(replace(foes_toll, fame=_own_fame(max(0, rival_fame))))
    lines += _befall_foe(resolver, bill, party[0], tolls[-1], 1 - score)

    remark = resolver.line(f"{bill.lanista}_{'loses' if score else 'wins'}") if score != 0.5 else ""
    home = [*yard.pass_week(resolver, at_home), *yard.pay_upkeep(resolver, yard.upkeep(road))]
    others = tuple(rivals.pass_week(resolver, bill.lanista, bill.foe.id))
    title = bill.contract.title
    report = Report(
        game=bill.game,
        title=title,
        lanista=bill.lanista,
        foe=bill.foe.id,
        party=signed.party,
        score=score,
        headline=headline,
        remark=remark,
        purse=purse,
        wages=sum(yard.wage(road, each) for each in at_home if each.order is Order.WORK),
        upkeep=yard.upkeep(road),
        fame=fame,
        rival_fame=rival_fame,
        fame_before=_league(road),
        tolls=tuple(tolls),
        lines=tuple(lines),
        home=tuple(home),
        rivals=others,
    )
    bout = Bout(road.week, bill.game, offer.contract, title, bill.lanista, signed.party, score)
    resolver.change(phase=Phase.AFTERMATH, signed=None, report=report, bouts=(*road.bouts, bout))


def _league(road: RoadState) -> dict[str, int]:
    return {road.colours: road.fame} | {rival.colours: rival.fame for rival in road.rivals}


def _own_fame(fame: int) -> int:
    return round(fame * numbers().rewards.own_percent / 100)


def _adversary(bill: Bill) -> str:
    """Who is said to have done the harm."""
    beast = (bill.contract.beast or "").rpartition("_")[2]
    return worded("{name}’s {beast}" if beast else "{name}", bill.foe, beast=beast)


def _headline(resolver: Resolver, bill: Bill, party: Sequence[Gladiator], score: float) -> str:
    text = {
        1.0: "{ours} beat {foe}.",
        0.5: "{ours} drew with {foe}.",
        0.0: "{ours} lost to {foe}.",
    }[score]
    headline = worded(text, ours=listed([each.called for each in party]), foe=_adversary(bill))
    lanista = content().lanistae[bill.lanista].name
    text = "{title}, against {lanista}: {headline}"
    resolver.record(
        Topic.FIGHT, text, party[0], title=bill.contract.title, lanista=lanista, headline=headline
    )
    return headline


def _pardoned(resolver: Resolver, toll: Toll) -> Toll:
    if not (toll.died and harm.lives_in_hand(resolver.road)):
        return toll
    resolver.change(lives_spared=resolver.road.lives_spared + 1)
    return replace(toll, died=False, spared=True)


def _befall_ours(
    resolver: Resolver, bill: Bill, gladiator: Gladiator, toll: Toll, score: float, doomed: bool
) -> Iterator[Entry]:
    by = _adversary(bill)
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
        yield resolver.record(Topic.RIVAL, "{name} is not spared.", foe)
    elif toll.scar:
        scar = worded(content().scars[toll.scar].title, by=ours.called)
        yield resolver.record(Topic.RIVAL, "{name} is scarred. {scar}.", foe, scar=scar)
    elif toll.spared:
        yield resolver.entry(Topic.RIVAL, "The crowd spares {name}.", foe)
