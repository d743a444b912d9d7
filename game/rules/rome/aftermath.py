"""Settles a week, once its fight is over."""

from collections.abc import Sequence

from game.rules.booking import Fate
from game.rules.contract import Outcome
from game.rules.log_text import listed
from game.rules.rome import billing, casualties, hosts, rivals, staging, yard
from game.rules.rome.billing import Bill
from game.rules.rome.content import bookings, content
from game.rules.rome.gladiator import Gladiator
from game.rules.rome.resolver import Resolver
from game.rules.rome.state import Bout, Phase, Report, RoadState, Topic
from game.rules.rome.wording import worded
from game.rules.series import Rival

_BOOED_OFF = Fate(harm=1.0, crowd=-1)
_UNTOUCHED = Fate(harm=0.0, crowd=0)


def take_in(resolver: Resolver, outcome: Outcome) -> None:
    road = resolver.road
    assert road.signed is not None
    fates = bookings()[road.offers[road.signed.offer].game].fates(outcome)
    party = len(road.signed.party)
    others = staging.fixture(road, road.signed.offer, road.signed.party).seats[party:-1]
    scores = outcome.scores[party:-1]
    victor = next(
        (s.name for s, won in zip(others, scores, strict=True) if won and isinstance(s, Rival)), ""
    )
    settle(resolver, score_of(outcome, party), fates[:party], fates[-1], victor=victor)


def score_of(outcome: Outcome, party: int) -> float:
    """The school's: 1, a half or 0."""
    ours, theirs = max(outcome.scores[:party]), outcome.scores[-1]
    return 0.0 if not ours or ours < theirs else 0.5 if ours == theirs else 1.0


def forfeit(resolver: Resolver) -> None:
    assert resolver.road.signed is not None
    settle(resolver, 0.0, [_BOOED_OFF] * len(resolver.road.signed.party), _UNTOUCHED, given_up=True)


def settle(
    resolver: Resolver,
    score: float,
    fates: Sequence[Fate],
    foes: Fate,
    *,
    given_up: bool = False,
    victor: str = "",
) -> None:
    """`victor` is a third fighter who came out ahead."""
    road, signed = resolver.road, resolver.road.signed
    assert signed is not None
    offer = road.offers[signed.offer]
    bill = billing.bill(road, signed.offer, signed.party, signed.notices)
    party = [road.gladiator(number) for number in signed.party]
    at_home = [each for each in road.roster if each not in party]
    purse = 0 if given_up else round(bill.consolation + score * (bill.purse - bill.consolation))
    fame = int(score * bill.fame)
    rival_fame = {1.0: -bill.taken, 0.5: 0, 0.0: bill.conceded}[score]
    resolver.earn(purse, fame)
    resolver.rival_earns(bill.lanista, rival_fame)
    headline = _headline(resolver, bill, party, score, victor if not score else "")

    tolls, lines = casualties.settle(resolver, bill, party, score, [*fates, foes], given_up)
    if score == 1:
        lines += hosts.award(resolver, offer, party[0])
    remark = resolver.line(f"{bill.lanista}_{'loses' if score else 'wins'}") if score != 0.5 else ""
    home = [*yard.pass_week(resolver, at_home), *yard.pay_upkeep(resolver, yard.upkeep(road))]
    others = tuple(rivals.pass_week(resolver, bill.lanista, bill.foe.id))
    _note_the_lead(resolver, road)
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
        wages=yard.wages(road, at_home),
        upkeep=yard.upkeep(road),
        fame=fame,
        fame_before=_league(road),
        tolls=tuple(tolls),
        lines=tuple(lines),
        home=tuple(home),
        rivals=others,
    )
    bout = Bout(road.week, bill.game, offer.contract, title, bill.lanista, signed.party, score)
    resolver.change(phase=Phase.AFTERMATH, signed=None, report=report, bouts=(*road.bouts, bout))


def _note_the_lead(resolver: Resolver, before: RoadState) -> None:
    road = resolver.road
    if road.season and road.place == 1 < before.place:
        resolver.record(Topic.SCHOOL, "The school goes to the top of the league.")
    elif road.season and before.place == 1 < road.place:
        leader = content().lanistae[road.leader.lanista].name
        resolver.record(Topic.RIVAL, "{leader} takes the lead from you.", leader=leader)


def _league(road: RoadState) -> dict[str, int]:
    return {road.colours: road.fame} | {rival.colours: rival.fame for rival in road.rivals}


def _headline(
    resolver: Resolver, bill: Bill, party: Sequence[Gladiator], score: float, victor: str
) -> str:
    text = {
        1.0: "{ours} beat {foe}.",
        0.5: "{ours} drew with {foe}.",
        0.0: "{ours} lost to {foe}.",
    }[score]
    ours = listed([each.called for each in party])
    headline = worded(text, ours=ours, foe=victor or casualties.adversary(bill))
    lanista = content().lanistae[bill.lanista].name
    text = "{title}, against {lanista}: {headline}"
    resolver.record(
        Topic.FIGHT, text, party[0], title=bill.contract.title, lanista=lanista, headline=headline
    )
    return headline
