"""What a host adds to a contract, and the notices that a school can add itself."""

import pytest
from msgspec.structs import replace

from game.rules.rome import billing, hosts, staging
from game.rules.rome.choices import Sign
from game.rules.rome.gladiator import Order
from game.rules.rome.numbers import numbers
from game.rules.rome.prizes import prizes
from game.rules.rome.state import Phase
from tests.rules.rome import roads
from tests.rules.rome.test_campaign import history
from tests.rules.rome.test_week import changed, school, week


def offering(road, **fields):
    return replace(road, offers=(replace(road.offers[0], **fields), *road.offers[1:]))


@pytest.mark.parametrize(("host", "paid_in"), [("magistrate", "fame"), ("patron", "purse")])
def test_a_host_pays_more_only_for_the_gladiator_whom_he_asks_for(host, paid_in):
    road = offering(school(), host=host, wish="woman")
    his, hers = (changed(road, 0, woman=woman) for woman in (False, True))
    bonus = billing.bill(hers, 0, [road.roster[0].id]).bonus
    gained = getattr(week(hers).report, paid_in) - getattr(week(his).report, paid_in)
    assert bonus.is_met and bonus.text.startswith(f"+{gained} ")
    assert week(hers, score=0).report.purse == week(his, score=0).report.purse


@pytest.mark.parametrize("prize", prizes())
def test_a_prize_goes_to_a_winner_and_not_to_the_beaten(prize):
    plain = changed(school(), 0, might=3, speed=3, grit=3, traits=("glutton",), fatigue=4)
    road = offering(plain, prize=prize)

    def belongings(road):
        return road.roster, road.buildings, [rival.fame for rival in road.rivals]

    assert billing.bill(road, 0, [road.roster[0].id]).bonus.text.startswith("Prize · ")
    assert belongings(week(road)) != belongings(week(plain))
    assert belongings(week(road, score=0)) == belongings(week(plain, score=0))


def test_a_prize_that_he_cannot_take_is_told_of_another_and_is_not_given():
    road = offering(changed(school(), 0, might=5), prize="millers_wager")
    bonus = billing.bill(road, 0, [road.roster[0].id]).bonus
    assert (bonus.is_met, road.roster[1].name in bonus.text) == (False, True)
    assert week(road).report.lines == week(offering(road, prize=None)).report.lines


def test_notices_are_paid_for_at_once_and_bring_fame_only_by_a_win():
    road = school(coins=100)
    party, (first, second, *_) = (road.roster[0].id,), numbers().money.notices
    signed = road.choose(Sign(0, party, notices=2))
    assert signed.coins == 100 - first - second
    assert roads.fought(signed).fame == week(road).fame + 2
    assert roads.fought(signed, score=0).fame == 0
    assert "you have 100" in road.why_not(Sign(0, party, notices=3))
    assert road.why_not(Sign(0, party, notices=-1))


def test_a_wreck_loses_more_than_any_game_reads_as_hurt():
    road = school()
    hurt, wreck = (replace(road.roster[0], injury=6, fatigue=fatigue) for fatigue in (0, 4))
    before, after = (staging.fighter(road, 0, each) for each in (hurt, wreck))
    assert before.hurt == after.hurt
    assert hurt.points - (after.might + after.skill + after.speed + after.grit) == 2


def test_every_offer_has_a_bonus_and_no_prize_or_early_contract_comes_again_soon():
    weeks = {r.week: r for r in reversed(history(0, "veteran")) if r.phase is Phase.YARD}
    offers = [(road, offer) for road in weeks.values() for offer in road.offers]
    assert all(hosts.bonus(road, offer, road.roster[:1]).text for road, offer in offers)
    assert all(offer.taunt for _, offer in offers)
    offered = [offer.prize for _, offer in offers if offer.prize]
    assert len(set(offered)) == len(offered) == 18
    early = [(offer.game, offer.contract) for road, offer in offers if road.week < 5]
    assert len(set(early)) == len(early)


def test_a_smith_does_not_swap_a_prize_of_gear_for_worse():
    road = changed(
        offering(school(), prize="armourers_show"), 1, traits=("smith",), order=Order.FORGE
    )
    road = replace(road, buildings=road.buildings | {"forge": 1})
    assert [each.gear for each in week(road).roster] == [2, 1, 1]


@pytest.mark.parametrize("coins", [35, 50, 65, 80])
def test_the_warning_of_hunger_comes_true(coins):
    road = school(coins=coins, fame=5)
    sign = Sign(0, (road.roster[0].id,), notices=1)
    went_hungry = roads.fought(road.choose(sign), score=0).fame < 5
    assert billing.risks_hunger(road, sign, won=False) == went_hungry
