"""The files of a campaign on the Road to Rome, when they are damaged or about to be deleted."""

import pytest
from msgspec.structs import replace

from game import api
from game.match.campaign import stored_campaigns
from game.rules.rome.state import Phase
from game.storage.kept_file import previous_copy
from tests.rules.rome import roads
from tests.ui.stops.rome_yard import open_road


@pytest.fixture
def fight_file(driver):
    driver.app.sitting.change_school(lambda school: replace(school, lessons=tuple(api.GAMES)))
    open_road(driver, roads.signed(roads.founded()))
    driver.click("fight")
    path = driver.scene.saver.path
    driver.restart()
    return path


def test_a_damaged_campaign_comes_back_whole_from_its_copy(driver):
    campaign = open_road(driver, roads.at_week(2))
    driver.restart()
    campaign.file.path.write_bytes(campaign.file.path.read_bytes()[:900])
    driver.app.go.open_file(campaign.file.path)
    driver.settle()
    driver.click("recover")
    assert driver.scene.road == campaign.series


def test_a_damaged_fight_is_not_begun_again_nor_given_up_unasked(driver, fight_file):
    for path in (fight_file, previous_copy(fight_file)):
        path.write_bytes(b"")
    (campaign,) = stored_campaigns()
    driver.app.go.open_file(campaign.file.path)
    driver.settle()
    driver.click("without")
    assert driver.scene.road.phase is Phase.FIGHT
    assert {"forfeit", "fight", "alone"} & set(driver.offered) == {"forfeit"}


def test_the_list_of_matches_keeps_a_fight_that_a_campaign_awaits(driver, fight_file):
    driver.click("matches")
    driver.click(("delete", fight_file.name))
    assert "delete" not in driver.offered and fight_file.exists()
