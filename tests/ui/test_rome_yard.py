"""The campaign's founding, yard, market, league and ending, worked by real input."""

import functools

import pygame
import pytest
from msgspec.structs import replace

from game.match.campaign import Campaign
from game.match.rome import managing
from game.rules.registry import GAMES
from game.rules.rome import billing, previews
from game.rules.rome.choices import Sign
from game.rules.rome.content import content
from game.rules.rome.gladiator import Grudge, Order
from game.rules.rome.state import End, Entry, Topic
from game.ui.drawing.sprites import original
from game.ui.figures.look import MEN, SCARS, WOMEN
from game.ui.scenes.rome import looks, mosaic
from game.ui.scenes.rome.yard.activities import places_of
from tests.rules.rome import roads
from tests.ui.audit import layout_faults, lettering_on_screen, words_on_screen
from tests.ui.hands import KeyboardHands, PadHands
from tests.ui.piece_audit import piece_faults
from tests.ui.stops.rome_yard import open_road

founded = functools.cache(roads.founded)
fullest = functools.cache(roads.fullest)


def words(driver):
    return " | ".join(words_on_screen(driver))


def stored(campaign):
    return Campaign.load(campaign.file.path).series


@pytest.fixture(params=["mouse", "keyboard", "pad"])
def choose(request, driver, plug):
    if request.param == "mouse":
        return driver.click
    hands = KeyboardHands(driver) if request.param == "keyboard" else PadHands(driver, plug())
    return hands.choose


def test_one_device_founds_a_school_gives_an_order_builds_trades_and_undoes(driver, choose):
    campaign = open_road(driver, replace(roads.begun(), coins=900))
    first, passed_over, second, _, third = (each.id for each in campaign.series.market)
    for number in (first, passed_over, second, passed_over, third):
        choose(("candidate", number))
    choose("found")
    opening = campaign.series
    assert [each.id for each in opening.roster] == [first, second, third]
    for control in (("building", "forge"), "build", ("gladiator", third), ("order", Order.FORGE)):
        choose(control)
    for control in ("gate", ("buy", passed_over), ("sell", first), "back"):
        choose(control)
    road = stored(campaign)
    assert [each.id for each in road.roster] == [second, third, passed_over]
    assert (road.buildings["forge"], road.gladiator(third).order) == (1, Order.FORGE)
    for _ in range(4):
        choose("undo")
    assert stored(campaign) == opening
    assert driver.control("undo").refusal


def test_a_week_with_no_change_takes_one_press(driver):
    campaign = open_road(driver, founded())
    driver.press(pygame.K_RETURN)
    assert driver.at("ContractsScene")
    assert campaign.series == founded()


def test_a_refusal_says_why_and_changes_nothing(driver):
    poor = replace(founded(), coins=3)
    campaign = open_road(driver, poor)
    for way, reason in (
        ([("building", "shrine"), "build"], "you have 3"),
        ([("gladiator", poor.roster[0].id), ("order", Order.FORGE)], "no forge"),
        (["market", ("buy", poor.market[0].id)], "you have 3"),
    ):
        driver.app.notice.message = ""
        for control in way:
            driver.click(control)
        assert reason in driver.app.notice.message
        assert reason in words(driver)
    assert campaign.series == poor


def test_an_empty_school_is_sent_to_the_market(driver):
    campaign = open_road(driver, replace(founded(), roster=(), coins=500))
    driver.press(pygame.K_1)
    assert "buy a gladiator" in driver.app.notice.message
    driver.press(pygame.K_RETURN)
    driver.click(("buy", campaign.series.market[0].id))
    driver.click("back")
    driver.click("onward")
    assert driver.at("ContractsScene")


def test_a_double_click_sells_one_gladiator(driver):
    campaign = open_road(driver, founded())
    driver.click("market")
    button = driver.pixel(("sell", founded().roster[0].id))
    for _ in range(2):
        driver.quick_click(button)
        driver.wait(0.4)
    assert len(campaign.series.roster) == 2


def test_confirm_alone_follows_the_hints_from_the_founding_to_the_contracts(driver):
    advised = start = replace(roads.begun(), coins=700)
    while not isinstance(choice := managing.hint(advised).choice, Sign):
        advised = advised.choose(choice)
    assert advised.coins < start.coins
    campaign = open_road(driver, start)
    for _ in range(80):
        if not driver.scene.hint:
            driver.press(pygame.K_h)
        driver.press(pygame.K_RETURN)
        if driver.at("ContractsScene"):
            break
    assert driver.at("ContractsScene")
    assert campaign.series == advised


def test_opening_someone_else_puts_a_hint_away(driver):
    road = replace(founded(), coins=0)
    open_road(driver, road)
    driver.press(pygame.K_h)
    lit = driver.scene.control_for(driver.scene.hint.choice)
    other = next(each for each in road.roster if ("gladiator", each.id) != lit)
    KeyboardHands(driver).choose(("gladiator", other.id))
    assert (driver.scene.hint, driver.app.focus.id) == (None, ("order", other.order))


def test_the_panel_stays_on_a_building_while_the_pointer_crosses_the_yard(driver):
    campaign = open_road(driver, replace(founded(), coins=900))
    driver.click(("building", "kitchen"))
    driver.hover(("building", "shrine"))
    driver.click("build")
    assert [name for name, level in campaign.series.buildings.items() if level] == ["kitchen"]


@pytest.mark.parametrize("make_road", [founded, fullest], ids=["first", "fullest"])
def test_every_order_is_explained_at_once_and_fits_its_card(driver, make_road):
    road = make_road()
    open_road(driver, road)
    driver.app.change_settings(large_text=True)
    driver.click(("gladiator", road.roster[0].id))
    drawn = lettering_on_screen(driver.app)
    for order in Order:
        text = previews.order_preview(road, road.roster[0], order).text
        card = driver.app.canvas.area(driver.control(("order", order)).rect)
        assert any(text in each.words and card.contains(each.ink) for each in drawn), order


def test_nobody_is_hidden_whatever_the_orders(driver):
    driver.app.change_settings(reduced_motion=True, large_text=True)
    freed = [each for each in fullest().departed if each.fate is End.FREED]
    more = (replace(d, gladiator=replace(d.gladiator, id=900 + n)) for n, d in enumerate(freed * 2))
    road = replace(fullest(), departed=tuple(more), buildings=dict.fromkeys(fullest().buildings, 1))
    campaign = open_road(driver, road)
    for order in Order:
        campaign.change(replace(road, roster=tuple(replace(g, order=order) for g in road.roster)))
        driver.app.refresh()
        assert piece_faults(driver.app) == [], order
    assert layout_faults(driver.app, may_be_cut=["Wm"]) == []


def test_only_he_who_is_given_a_new_order_changes_his_place():
    roster = fullest().roster[:4]
    before = places_of(roster, {})
    for order in Order:
        after = places_of((replace(roster[0], order=order), *roster[1:]), before)
        assert len(set(after.values())) == len(roster)
        assert all(after[g.id, g.order] == before[g.id, g.order] for g in roster[1:])


def test_the_yard_moves_a_little_of_the_window_and_not_at_all_with_reduced_motion(driver):
    open_road(driver, founded())
    app, first = driver.app, driver.pixels()
    app.scene.update(0.3)
    repainted = sum(area.width * area.height for area in app.draw())
    assert 0 < repainted < 0.2 * app.canvas.size[0] * app.canvas.size[1]
    moved = driver.pixels()
    assert moved != first
    whole = app.canvas.blank()
    app.scene.draw(whole)
    assert pygame.image.tobytes(whole.surface, "RGB") == moved
    app.change_settings(reduced_motion=True)
    assert not any(app.scene.update(0.1) for _ in range(20))


def test_the_league_shows_the_sheet_of_a_rivals_gladiator_and_his_grudge(driver):
    rival, *others = founded().rivals
    foe = replace(rival.roster[-1], grudge=Grudge("killed", "Rufus"))
    rivals = (replace(rival, roster=(*rival.roster[:-1], foe)), *others)
    open_road(driver, replace(founded(), rivals=rivals))
    driver.press(pygame.K_5)
    driver.hover(("entrant", foe.id))
    assert foe.origin in words(driver)
    assert billing.nemesis_note(foe) in words(driver)


def test_names_in_the_chronicle_are_not_taken_for_markup(driver):
    text = "{0} *CON* {7} is sold."
    open_road(driver, replace(founded(), chronicle=(Entry(0, text, None, Topic.SCHOOL),)))
    driver.press(pygame.K_TAB)
    assert text in words(driver)


def test_the_ending_lays_a_mosaic_and_tells_of_everyone_and_of_the_next_rank(driver):
    road = roads.finished(won=True)
    open_road(driver, road)
    assert not driver.scene.memorial.is_laid
    bare = driver.pixels()
    while not driver.scene.memorial.is_laid:
        driver.wait(1)
    assert driver.pixels() != bare
    told = words(driver)
    for _ in range(len(driver.scene.ending.epilogues) // 8 + 1):
        driver.click("turn")
        told += words(driver)
    assert previews.hardships(2)[-1] in told
    assert all(each.line in told for each in road.departed)
    assert all(line in told for line in road.afterlives.values())


def test_a_mosaic_keeps_the_shape_and_colour_of_its_subject():
    subject = pygame.Surface((120, 120), pygame.SRCALPHA)
    pygame.draw.circle(subject, "#c02010", (60, 60), 36)
    *_, laid = mosaic.lay(subject, 4)
    red, green, *_ = pygame.transform.average_color(laid, (90, 90, 60, 60))
    assert red > 3 * green
    assert laid.get_at((8, 8)).a == 0
    assert len({tuple(laid.get_at((x, 120))) for x in range(60, 180)}) > 10


def test_everything_in_the_content_has_its_picture():
    known = content()
    names = (*known.traits, *known.scars, *known.buildings, *Order)
    assert all(original(looks.symbol(name)) for name in names)
    assert [name for name in names if looks.symbol(name) == looks.symbol("unknown")] == []
    assert set(known.scars) == set(SCARS)
    assert set(known.men.faces) <= set(MEN)
    assert set(known.women.faces) <= set(WOMEN)
    posters = {
        pygame.image.tobytes(looks.poster(game, (50, 20)), "RGB") for game in (*GAMES, "new")
    }
    assert len(posters) == len(GAMES) + 1
