"""What one week does to a school, and that the previews said so."""

import itertools

import pytest
from msgspec.structs import replace

from game.rules.booking import Fate, Risk
from game.rules.rome import billing, growth, harm, previews, staging, yard
from game.rules.rome.choices import Assign, Build, Gain, Proceed, Sign
from game.rules.rome.content import bookings
from game.rules.rome.events import events
from game.rules.rome.gladiator import Order
from game.rules.rome.numbers import numbers
from game.rules.rome.state import Bout, End, Phase
from tests.rules.rome import roads


def school(risk=Risk.NONE, seed=1, **fields):
    """Three plain gladiators, whose first offer is a contract of that risk against a gladiator."""
    road = roads.founded(seed)
    game, key = next(
        (game, key)
        for game, booking in bookings().items()
        for key, contract in booking.contracts().items()
        if contract.risk is risk and contract.party == 1 and not contract.beast
    )
    offers = (
        replace(road.offers[0], game=game, contract=key, wish=None, prize=None),
        *road.offers[1:],
    )
    roster = tuple(replace(each, traits=(), skill=2, order=Order.SKILL) for each in road.roster)
    return replace(road, offers=offers, roster=roster, **fields)


def changed(road, place, **fields):
    roster = list(road.roster)
    roster[place] = replace(roster[place], **fields)
    return replace(road, roster=tuple(roster))


def sent(road):
    return road.choose(Sign(0, (road.roster[0].id,)))


def week(road, **how):
    return roads.fought(sent(road), **how)


def next_yard(road):
    """Without any event."""
    quiet = replace(road, events_seen=tuple(events()))
    return roads.until(quiet, lambda road: road.phase is Phase.YARD)


def fame_moved(before, after, lanista):
    """Apart from what his own fight of the week brought him."""
    place = [rival.lanista for rival in before.rivals].index(lanista)
    own = numbers().rivals.bout_fame[0] * (" wins " in after.report.rivals[place].text)
    return after.rival(lanista).fame - before.rival(lanista).fame - own


def test_a_win_pays_what_the_bill_said_and_takes_fame_from_the_rival():
    road = school()
    bill, after = billing.bill(road, 0, [road.roster[0].id]), week(road)
    assert after.coins == road.coins + bill.purse - yard.upkeep(road)
    assert after.fame == bill.fame > 0
    assert fame_moved(road, after, bill.lanista) == -bill.taken


def test_a_defeat_pays_a_little_and_gives_the_rival_fame():
    road = school()
    bill, after = billing.bill(road, 0), week(road, score=0)
    assert (after.report.purse, after.fame) == (bill.consolation, 0)
    assert fame_moved(road, after, bill.lanista) == bill.conceded


def test_a_fight_tires_and_rest_mends_twice_as_fast_and_then_ends():
    road = changed(
        changed(school(), 1, fatigue=2, order=Order.REST, after_rest=Order.WORK), 2, fatigue=2
    )
    assert (
        "1 week of rest, or 2 weeks"
        in previews.order_preview(road, road.roster[2], Order.REST).text
    )
    after = next_yard(week(road))
    assert [each.hurt for each in after.roster] == [1, 0, 1]
    assert after.roster[1].order is Order.WORK


@pytest.mark.parametrize(("posts", "teacher"), [(0, ()), (1, ()), (0, ("teacher",))])
def test_a_drill_gains_what_its_preview_shows(posts, teacher):
    road = changed(school(), 2, traits=teacher)
    road = replace(road, buildings=road.buildings | {"posts": posts})
    progress = previews.order_preview(road, road.roster[1], Order.SKILL).progress
    assert week(road).roster[1].practice == {"skill": progress.gain}
    assert (progress.gain > 2) == bool(posts or teacher)
    nearly = changed(road, 1, practice={"skill": progress.needed - 1})
    assert week(nearly).roster[1].skill == 3


def test_work_earns_and_showing_off_brings_the_school_fame_only_after_a_win():
    road = changed(changed(school(), 1, order=Order.WORK), 2, order=Order.SHOW)
    after = week(road, score=0)
    assert after.coins == road.coins + after.report.purse + after.report.wages - after.report.upkeep
    assert (after.report.wages > 0, after.roster[2].fame, after.fame) == (True, 2, 0)
    won = Bout(0, "", "", "", "", (road.roster[2].id,), 1.0)
    assert week(replace(road, bouts=(won,)), score=0).fame == 1


def test_beating_a_school_that_is_far_ahead_is_worth_more():
    road = school()
    behind = replace(road, rivals=tuple(replace(rival, fame=25) for rival in road.rivals))
    assert billing.bill(behind, 0).fame == billing.bill(road, 0).fame + 2


def test_gear_from_the_forge_costs_iron_and_lasts_one_fight():
    road = school(coins=500)
    forge = Assign(road.roster[1].id, Order.FORGE)
    assert "no forge" in road.why_not(forge)
    busy = road.choose(Build("forge")).choose(forge)
    assert yard.upkeep(busy) > yard.upkeep(road)
    armed = next_yard(week(busy))
    smith = armed.roster[1]
    assert staging.fighter(armed, 0, smith).might == smith.might + 1
    assert smith.order is not Order.FORGE
    assert roads.fought(armed.choose(Sign(0, (smith.id,)))).gladiator(smith.id).gear == 0


def test_a_school_that_cannot_pay_goes_hungry():
    after = week(school(coins=0, fame=5), score=0)
    assert (after.coins, after.fame, after.roster[1].hurt) == (0, 3, 1)


@pytest.mark.parametrize("risk", Risk)
def test_nothing_worse_befalls_the_beaten_than_the_contract_said(risk):
    start = school(risk)
    tolls = [week(replace(start, seed=seed), score=0, harm=1).report.tolls[0] for seed in range(12)]
    happened = [any(getattr(toll, what) for toll in tolls) for what in ("injury", "scar", "died")]
    assert happened == [level < list(Risk).index(risk) for level in range(3)]


def test_the_crowd_kills_or_spares_and_the_stated_odds_hold_between():
    road = school(Risk.DEATH)
    assert week(road, score=0, crowd=-1).departed[0].fate is End.DEAD
    assert not week(road, score=0, crowd=1).departed
    assert not week(road, score=1, harm=1, crowd=-1).departed
    gladiator, fate = road.roster[0], Fate(1, 0)
    deaths = sum(
        harm.toll_of(replace(road, seed=n), gladiator, Risk.DEATH, 0, fate).died
        for n in range(1000)
    )
    assert f"{round(deaths, -2) // 10}% to die" in billing.peril(road, 0, gladiator)


def test_the_shrine_spares_one_life_for_each_level():
    road = school(Risk.DEATH)
    road = replace(road, buildings=road.buildings | {"shrine": 1})
    spared = week(road, score=0, crowd=-1)
    assert (spared.departed, spared.report.tolls[0].spared) == ((), True)
    assert week(replace(road, lives_spared=spared.lives_spared), score=0, crowd=-1).departed


def test_the_shrine_is_promised_only_to_a_party_that_it_can_save_whole():
    road = school()
    road = replace(road, buildings=road.buildings | {"shrine": 1})
    maze = replace(road.offers[0], game="hunt", contract="bull_in_the_maze")
    assert "% to die" in billing.peril(replace(road, offers=(maze,)), 0, road.roster[0])
    alone = replace(maze, contract="golden_hide")
    assert "% to die" not in billing.peril(replace(road, offers=(alone,)), 0, road.roster[0])


def test_a_scar_never_costs_a_point_that_he_has_not_got():
    road = changed(school(Risk.SCAR), 0, might=1, skill=1, speed=1, grit=3)
    ends = (week(replace(road, seed=seed), score=0).roster[0] for seed in range(12))
    assert {each.grit for each in ends if each.scars} == {2}


def test_showing_off_a_win_lasts_that_week_and_any_other_show_stands():
    road = next_yard(week(school()))
    for each in road.roster[:2]:
        road = road.choose(Assign(each.id, Order.SHOW))
    offer = next(n for n in range(3) if billing.contract_of(road, n).party == 1)
    later = next_yard(roads.fought(road.choose(Sign(offer, (road.roster[2].id,)))))
    assert [each.order for each in later.roster[:2]] == [road.roster[0].after_rest, Order.SHOW]
    assert road.roster[0].after_rest is not Order.SHOW


def test_one_who_rests_never_has_a_finished_drill_to_go_back_to():
    road = changed(school(), 1, skill=5, injury=6, order=Order.REST, after_rest=Order.SKILL)
    resting = (later := next_yard(week(road))).roster[1]
    assert resting.order is Order.REST
    assert later.why_not(Assign(resting.id, resting.after_rest)) is None


def test_giving_up_is_never_better_than_the_worst_defeat():
    for risk, seed in itertools.product(Risk, range(4)):
        road = sent(replace(school(risk), seed=seed))
        beaten, fled = roads.fought(road, 0, harm=1, crowd=-1), road.forfeited()
        assert fled.report.tolls[0] == replace(beaten.report.tolls[0], experience=0)
        assert fled.report.purse == 0


def test_a_killer_returns_as_a_nemesis_until_he_is_beaten():
    road = school(Risk.DEATH)
    victim, foe = road.roster[0], road.gladiator(road.offers[0].foe)
    after = next_yard(week(road, score=0, crowd=-1))
    again = replace(after, offers=road.offers)
    bill = billing.bill(again, 0)
    assert bill.nemesis == f"{foe.name} killed {victim.name}"
    assert bill.fame > billing.bill(road, 0).fame
    assert week(again).gladiator(foe.id).grudge is None


def test_a_scar_costs_gives_and_reaches_the_table():
    road = changed(school(Risk.SCAR), 0, might=3, skill=3, speed=3, grit=3)
    after = next(
        a for n in range(40) if (a := week(replace(road, seed=n), score=0)).roster[0].scars
    )
    scarred = after.roster[0]
    (note,) = previews.scar_notes(scarred)
    assert scarred.score(note.text.split()[2].strip(";").lower()) == 2
    assert road.gladiator(road.offers[0].foe).name in note.title
    assert sent(replace(road, roster=after.roster)).fixture().appearances[0].scars == (note.id,)


def test_a_level_offers_three_gains_that_each_change_him():
    road = week(roads.founded()).choose(Proceed())
    gladiator, gains = previews.promotion(road)
    results = [road.choose(Gain(n)).gladiator(gladiator.id) for n in range(len(gains))]
    assert (
        len({(each.points, each.might, each.skill, each.speed, each.traits) for each in results})
        == 3
    )
    assert not any(map(growth.is_due_a_level, results))


def test_each_rank_keeps_the_hardships_of_those_below():
    first, fifth = roads.founded(rank=1), roads.founded(rank=5)
    assert [len(previews.hardships(rank)) for rank in range(1, 6)] == [0, 1, 2, 3, 4]
    assert fifth.leader.fame > first.leader.fame
    assert billing.bill(fifth, 0).purse < billing.bill(first, 0).purse
    assert fifth.leader.roster[0].points > first.leader.roster[0].points
    assert harm.death_percent(fifth, first.roster[0], 0) > harm.death_percent(
        first, first.roster[0], 0
    )
