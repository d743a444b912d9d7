"""The gauntlet's camp: rewards, forks and endings."""

import pytest

from game.storage.settings import Speed
from tests.ui.audit import words_on_screen
from tests.ui.stops.hunt import after_steps, rewarded
from tests.ui.stops.steps import at_camp
from tests.ui.test_hunt_table import view


def test_a_reward_and_a_way_are_chosen_before_the_fight_and_an_ally_chooses_his_own(driver):
    campaign = at_camp(driver, "gauntlet", lambda run: after_steps([True], run), players=3)
    mine, allys = campaign.series.party
    assert not allys.offer
    for key in ("fight", ("reward", mine.offer[0]), "fight"):
        driver.click(key)
        assert driver.at("HuntCamp")
    richer = campaign.series.fork[1]
    driver.click(("way", 1))
    driver.app.change_settings(speed=Speed.INSTANT)
    driver.click("fight")
    champion, member = view(driver).champions[0], campaign.series.party[0]
    assert member.boons == mine.offer[:1]
    assert (champion.kit, champion.health) == (member.kit, member.health)
    assert tuple(b.foe.id for b in view(driver).beasts) == campaign.series.pack(richer).foes


def test_each_choice_in_camp_can_be_taken_back(driver):
    campaign = at_camp(driver, "gauntlet", lambda run: after_steps([True], run))
    before = campaign.series
    for key in (("reward", before.party[0].offer[0]), ("way", 0), "undo", "undo"):
        driver.click(key)
    assert campaign.series == before
    assert "undo" not in driver.offered


def test_a_rest_says_what_it_heals_and_leads_on(driver):
    def at_a_rest(run):
        while not any(stop.encounter is None for stop in run.fork):
            run = rewarded(after_steps([True], run))
        return run

    campaign = at_camp(driver, "gauntlet", at_a_rest)
    step = campaign.series.step
    assert "Heals the party's 6 wounds." in words_on_screen(driver)
    driver.click(("way", 2))
    assert (campaign.series.step, campaign.series.party[0].wounds) == (step + 1, 0)


@pytest.mark.parametrize(
    ("results", "ending"),
    [([True] * 7, "All 7 steps are behind you."), ([True, False], "The party came 1 of 7 steps.")],
)
def test_the_camp_tells_how_the_gauntlet_ended(driver, results, ending):
    at_camp(driver, "gauntlet", lambda run: after_steps(results, run))
    assert ending in words_on_screen(driver)
    assert "fight" not in driver.offered
