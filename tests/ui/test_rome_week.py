"""A week of the Road to Rome in the window, from the title to the next yard."""

import pygame
import pytest
from msgspec.structs import replace

from game import api
from game.match.campaign import stored_campaigns
from game.match.rome.odds import shown_chance
from game.rules.rome import billing, previews
from game.rules.rome.dilemmas import dilemma
from game.rules.rome.state import Phase
from game.storage.school import RoadResult
from game.storage.settings import Speed
from game.ui.scenes.rome.tips import tips
from tests.rules.rome import roads
from tests.ui.audit import layout_faults, words_on_screen
from tests.ui.hands import KeyboardHands, PadHands
from tests.ui.stops.rome_week import after_a_loss, died, for_a_party, to_contracts
from tests.ui.stops.rome_yard import open_road
from tests.ui.stops.steps import advance


@pytest.fixture(autouse=True)
def at_once(driver):
    driver.app.change_settings(speed=Speed.INSTANT, automatic_throws=True)


def words(driver):
    return " ".join(words_on_screen(driver))


def clicks(driver, *keys):
    for key in keys:
        driver.click(key)


def know_every_game(driver):
    driver.app.sitting.change_school(lambda school: replace(school, lessons=tuple(api.GAMES)))


def come_to_rest(driver):
    while driver.at("BoutScene") or not getattr(driver.scene, "is_still", True):
        driver.wait(0.1)
    driver.settle()
    driver.app.frame(0.6)  # what comes unasked takes no press at first


@pytest.mark.parametrize("device", ["mouse", "keyboard", "pad"])
def test_a_newcomer_is_led_through_a_week_with_each_tip_once(driver, plug, device, sample):
    if device != "pad" and sample(True, False):
        pytest.skip("only under --full")
    hands = {"keyboard": KeyboardHands(driver), "pad": PadHands(driver, plug())}.get(device)
    choose, taught = hands.choose if hands else driver.click, []
    assert driver.scene.default_focus() == "rome"
    for key in ("rome", "begin"):
        choose(key)
    come_to_rest(driver)
    campaign = driver.app.sitting.campaign
    to_pick = [("candidate", each.id) for each in campaign.series.market[:3]] + ["found"]
    while campaign.series.week == 0:
        assert driver.inputs < 40
        if driver.at("TipScene"):
            taught.append(driver.scene.key)
            choose("next" if driver.scene.key == "founding" else driver.scene.default_focus())
        elif driver.at("FoundingScene"):
            choose(to_pick.pop(0))
        else:
            choose("alone" if driver.at("ContractsScene") else driver.scene.default_focus())
        come_to_rest(driver)
    always = [key for key, tip in tips().items() if not tip.week and key not in ("gains", "events")]
    assert [key for key in taught if key in always] == always
    assert len(campaign.series.bouts) == 1


def test_a_tip_lets_its_control_be_tried_and_tips_can_be_ended(driver):
    driver.app.sitting.change_school(lambda school: replace(school, tips=("contracts", "offers")))
    open_road(driver, roads.founded())
    driver.click("onward")
    come_to_rest(driver)
    assert driver.scene.key == "offers"
    driver.click("no_tips")
    assert (driver.at("ContractsScene"), driver.app.sitting.school.tips) == (True, ())


def test_the_contracts_show_each_chance_and_sign_whoever_was_picked(driver):
    road = roads.at_week(5)
    offer = next(n for n in range(3) if billing.bill(road, n).contract.party == 1)
    campaign = open_road(driver, road)
    to_contracts(driver)
    driver.click(("offer", offer))
    chances = {each.id: shown_chance(road, offer, [each.id]) for each in road.roster}
    shown = words(driver)
    assert all(f"{chance:.0%}" in shown for chance in chances.values())
    assert chances[driver.scene.party[0]] == max(chances.values())
    other = next(each for each in chances if each not in driver.scene.party)
    clicks(driver, ("send", other), "alone")
    come_to_rest(driver)
    (bout,) = campaign.series.bouts[len(road.bouts) :]
    assert (bout.contract, bout.party) == (road.offers[offer].contract, (other,))


def test_nothing_that_signs_lies_under_the_button_that_leads_to_the_contracts(driver):
    open_road(driver, roads.founded())
    clicked = driver.control("onward").rect
    to_contracts(driver)
    assert not any(driver.control(key).rect.colliderect(clicked) for key in ("fight", "alone"))


def test_notices_raise_the_fame_shown_until_the_coins_run_out_and_are_signed_for(driver):
    road = replace(roads.founded(), coins=100)
    campaign = open_road(driver, road)
    to_contracts(driver)
    fame = billing.bill(road, 0, driver.scene.party).fame
    clicks(driver, "notices", "notices")
    assert f"+{fame + 2}" in words(driver).split()
    clicks(driver, "notices", "notices")
    know_every_game(driver)
    driver.click("fight")
    assert campaign.series.signed.notices == 1
    assert campaign.series.coins == 100 - billing.price_of_notices(1)


def test_in_a_party_the_earliest_pick_makes_room(driver):
    road = for_a_party(2)
    open_road(driver, road)
    to_contracts(driver)
    first, second, third = (each.id for each in road.roster[:3])
    clicks(driver, ("send", first), ("send", second), ("send", third))
    assert set(driver.scene.party) == {second, third}


def test_a_contract_for_more_than_the_school_has_says_so(driver):
    road = for_a_party(3)
    campaign = open_road(driver, replace(road, roster=road.roster[:2]))
    to_contracts(driver)
    clicks(driver, ("send", road.roster[0].id), "alone")
    assert driver.app.notice.message and campaign.series.phase is Phase.YARD
    assert "Too few" in words(driver)


def test_a_hint_leads_to_a_signed_contract(driver):
    know_every_game(driver)
    campaign = open_road(driver, roads.at_week(5))
    to_contracts(driver)
    driver.press(pygame.K_h)
    advised = driver.scene.hint.choice
    while driver.at("ContractsScene"):
        assert driver.inputs < 9
        driver.click(driver.scene.control_for(advised))
    assert campaign.series.signed == advised


def test_a_fight_fought_alone_can_be_watched_from_its_aftermath(driver):
    campaign = open_road(driver, roads.founded())
    to_contracts(driver)
    driver.click("alone")
    come_to_rest(driver)
    driver.restart()
    clicks(driver, "continue", "watch")
    assert driver.at("ReplayScene")
    assert driver.scene.match.info.id == campaign.series.report.game
    driver.press(pygame.K_ESCAPE)
    assert driver.at("AftermathScene")


def test_a_new_game_offers_its_lesson_once_and_the_fight_leads_to_the_aftermath(driver):
    campaign = open_road(driver, roads.founded())
    to_contracts(driver)
    clicks(driver, ("offer", 2), "fight", "lesson", "menu", "leave")
    assert (driver.at("ContractsScene"), driver.scene.offer) == (True, 2)
    assert campaign.series.phase is Phase.YARD
    driver.click("fight")
    assert driver.match.info.id == campaign.series.offers[2].game
    advance(driver, 100_000)
    driver.click("onward")
    assert (driver.at("AftermathScene"), len(campaign.series.bouts)) == (True, 1)


def test_a_fight_whose_save_is_gone_can_only_be_given_up(driver):
    know_every_game(driver)
    open_road(driver, roads.founded())
    to_contracts(driver)
    clicks(driver, "fight", "menu", "concede")
    assert billing.GIVING_UP in driver.scene.words
    driver.app.pop(2)
    path = driver.scene.saver.path
    driver.restart()
    path.unlink()
    driver.app.refresh()
    driver.click("continue")
    assert not {"fight", "alone"} & set(driver.offered)
    assert layout_faults(driver.app) == []
    driver.click("forfeit")
    assert driver.scene.road.report.score == 0


def test_a_death_has_a_screen_of_its_own_and_the_hall_remembers_it(driver):
    road = after_a_loss(died)
    dead = road.gladiator(road.report.party[0])
    open_road(driver, road)
    assert dead.origin in words(driver) and "standings" not in driver.offered
    while driver.scene.loss:
        driver.click("onward")
    assert road.report.headline in words(driver)
    driver.restart()
    clicks(driver, "school", "hall")
    assert dead.name in (shown := words(driver)) and "Dead" in shown


def test_a_gain_is_taken_by_the_gladiator_who_earned_it(driver):
    road = roads.in_phase(Phase.LEVEL)
    who, gains = previews.promotion(road)
    campaign = open_road(driver, road)
    assert gains[0].text in words(driver)
    driver.click(("gain", 0))
    assert campaign.series.gladiator(who.id).score(gains[0].id) == who.score(gains[0].id) + 1


def test_the_wooden_sword_states_its_prices_and_the_freed_enter_the_hall(driver):
    road = roads.asking_for_sword()
    asked, campaign = dilemma(road), open_road(driver, road)
    shown = words(driver)
    assert all(term.text in shown for reply in asked.answers for term in reply.terms)
    driver.click(("answer", 0))
    assert dilemma(campaign.series).result in words(driver)
    freed = [each.name for each in driver.app.sitting.school.alumni if each.fate == "freed"]
    assert freed == [asked.gladiator.name]


def test_only_an_opened_rank_can_be_begun_and_its_hardship_is_stated(driver):
    won = RoadResult("earlier", 1, 1, 90, True, roads.campaign_of(roads.founded()).saved)
    driver.app.sitting.change_school(lambda school: replace(school, roads=(won,)))
    clicks(driver, "rome", "new", ("rank", 3))
    assert "rank below" in driver.app.notice.message
    assert previews.hardships(2)[0] in words(driver)
    driver.click("begin")
    assert sorted(each.series.rank for each in stored_campaigns()) == [1, 2]


def test_campaigns_are_told_apart_and_a_damaged_one_offers_its_previous_copy(driver):
    first, second = (roads.campaign_of(roads.at_week(week, seed=week)) for week in (2, 8))
    second.save()
    driver.click("rome")
    shown = words(driver)
    assert "Pompeii, week 3" in shown and "Capua, week 2" in shown
    assert max(first.series.roster, key=lambda each: each.fame).name in shown
    second.file.path.write_bytes(b"{")
    clicks(driver, ("open", second.file.path.name), "recover")
    assert driver.scene.road == second.series


def test_the_rules_open_at_the_topic_in_hand_and_are_soundly_set(driver):
    driver.app.change_settings(large_text=True)
    open_road(driver, roads.founded())
    to_contracts(driver)
    driver.press(pygame.K_F1)
    book, read = driver.scene, set()
    assert (book.chapter.id, book.topic.id) == ("rome", "contracts")
    while (page := (book.topic.id, book.page_number)) not in read:
        read.add(page)
        assert layout_faults(driver.app) == [], page
        driver.press(pygame.K_e)
