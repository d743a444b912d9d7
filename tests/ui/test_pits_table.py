"""The table of The Pits, through mouse events."""

import pygame
import pytest
from msgspec.structs import replace

from game import api
from game.rules.pits import numbers as pits_numbers
from game.rules.pits.actions import (
    Threaten,
)
from game.rules.pits.cards import Area, card_named
from game.rules.pits.combat import attack_odds
from game.rules.pits.shield import covers
from game.storage.folders import MAPS
from game.storage.settings import Speed
from game.ui.drawing.cache import SurfaceCache
from game.ui.tables.pits import layout, looks
from game.ui.tables.pits.panels import sheet
from tests.ui.audit import words_on_screen
from tests.ui.driver import plan
from tests.ui.pits_player import place_shield, sit, space, view


def test_a_card_is_equipped_by_a_drop_on_the_sheet_and_not_elsewhere(driver):
    sit(driver, {"at": "d4", "worn": ["5C"]}, cards={"d4": "5S"})
    assert ("held", card_named("5S")) not in driver.offered
    driver.click(space(driver, "d4"))
    driver.drag(("held", card_named("5S")), layout.ARENA_CENTRE)
    assert view(driver).gladiators[0].equipment == (card_named("5C"),)
    driver.drag(("held", card_named("5S")), layout.SHEET.center)
    assert view(driver).gladiators[0].equipment == (card_named("5S"),)
    driver.click(("card", card_named("5C")))
    assert view(driver).gladiators[0].equipment == (card_named("5C"),)


def test_the_standee_wears_what_is_equipped(driver):
    def standee():
        driver.hover(pygame.Vector2(0, 0))
        rect = driver.control(space(driver, "d4")).rect
        head = driver.app.canvas.area((rect.centerx - 35, rect.top - 10, 40, 30))
        return pygame.image.tobytes(driver.app.canvas.surface.subsurface(head), "RGB")

    driver.app.change_settings(reduced_motion=True)
    sit(driver, {"at": "d4"}, cards={"d4": "QD"})
    driver.click("look")
    bare = standee()
    driver.click("equip")
    assert standee() != bare


@pytest.mark.parametrize("memory_aid", [True, False])
def test_a_seen_card_stays_marked_only_with_the_memory_aid(driver, memory_aid):
    def after_seeing(sign):
        sit(driver, {"at": "d4"}, cards={"d4": sign}, memory_aid=memory_aid)
        driver.click("look")
        driver.click("walk_only")
        driver.click(space(driver, "f4"))
        driver.hover(space(driver, "d4"))
        return driver.pixels(), driver.director.hot_seat.lines(), words_on_screen(driver)

    driver.app.change_settings(reduced_motion=True)
    first, second = after_seeing("9H"), after_seeing("2C")
    assert (first != second) == memory_aid
    assert any("the 9 of hearts" in line for line in first[2]) == memory_aid


def test_aiming_shows_the_exact_odds_and_can_be_cancelled(driver):
    sit(driver, {"at": "d4", "worn": ["AS"]}, {"at": "e4", "worn": ["7H"]})
    driver.click(space(driver, "e4"))
    driver.hover(("aim", 2))
    odds = attack_odds(2, 2, view(driver).gladiators[1], view(driver).terms.numbers)
    assert (round(odds.hit * 100), round(odds.kill * 100)) == (93, 18)
    assert {"93%", "18%", "9%"} <= set(words_on_screen(driver))
    driver.mouse(pygame.MOUSEBUTTONDOWN, (5, 5), pygame.BUTTON_RIGHT)
    assert ("aim", 2) not in driver.offered
    assert driver.match.decision == 0


def test_a_wound_is_not_shown_before_its_dice_have_landed(driver):
    sit(driver, {"at": "d4", "worn": ["AD"]}, {"at": "e4"})
    driver.app.change_settings(speed=Speed.NORMAL, automatic_throws=False)
    driver.click("attack")
    driver.quick_click(driver.pixel(("aim", 2)))
    assert driver.match.view(0).gladiators[1] != view(driver).gladiators[1]
    assert driver.director.tray.busy
    while driver.director.tray.busy:
        assert not view(driver).gladiators[1].wounds
        driver.app.frame(0.05)
    driver.settle()
    assert any("on bare skin" in line for line in driver.director.lines)


def test_the_shield_can_be_put_on_any_connected_group(driver, sample):
    sit(driver, {"at": "d4", "worn": ["KD"]})
    for cover in covers(4, view(driver).terms.numbers)[:: sample(15, 1)]:
        sit(driver, {"at": "d4", "worn": ["KD"]})
        driver.click("figure")
        place_shield(driver, cover)
        assert view(driver).gladiators[0].cover == cover
        assert view(driver).points == 6


def test_the_option_asks_the_target_for_his_shield_in_everyones_sight(driver):
    first, second = {"at": "d4", "worn": ["AS"], "seen": ["a3"]}, {"at": "e4", "worn": ["KC"]}
    sit(driver, first, second, seats=("human", "human"), ask_shield=True)
    driver.click("take")
    assert Threaten(1) in driver.director.prompt.actions
    driver.click("attack")
    assert (driver.director.prompt.seat, view(driver).seat) == (1, api.PUBLIC)
    place_shield(driver, [Area.HEAD])
    assert (view(driver).seat, view(driver).gladiators[1].cover) == (api.PUBLIC, {Area.HEAD})
    assert ("aim", 3) in driver.offered


def test_walking_to_the_gate_tags_out(driver):
    sit(driver, {"at": "d7", "wounds": ["left arm"]})
    driver.click(space(driver, "gate 1"))
    assert "{0} tags out for a fresh gladiator." in driver.director.hot_seat.lines()


def test_no_blood_leaves_the_wound_to_its_token(driver):
    def figure(wounds):
        sit(driver, {"at": "d4", "wounds": wounds})
        driver.hover(pygame.Vector2(0, 0))
        return pygame.image.tobytes(
            driver.app.canvas.surface.subsurface(driver.app.canvas.area(sheet.FIGURE)), "RGB"
        )

    assert figure(["left arm"]) != figure([])
    driver.app.change_settings(no_blood=True)
    assert figure(["left arm"]) == figure([])


def test_the_second_arena_plays_at_the_table(driver):
    driver.start(plan(seats=("veteran",) * 3, map="colonnade", round_limit=8), speed=Speed.INSTANT)
    assert driver.at("ResultScene")
    assert view(driver).terms.arena.plan.name == "The Colonnade"


@pytest.fixture
def restyle(monkeypatch):
    """Swaps the table's looks for others. What was drawn with either set is not kept."""

    def forget():
        looks._dressed.cache_clear()
        SurfaceCache.turn_to("no game", 1)

    def swap(others):
        monkeypatch.setattr(looks, "looks", lambda: others)
        forget()

    yield swap
    forget()


def test_cards_with_new_numbers_and_no_look_or_picture_play_with_stand_ins(
    driver, monkeypatch, restyle
):
    numbers = replace(pits_numbers.shipped_numbers(), blue_dice=(1, 2, 3, 6), cover=(1, 2, 3, 6))
    monkeypatch.setattr(pits_numbers, "shipped_numbers", lambda: numbers)
    restyle(looks.Looks(suits={"diamonds": looks.SuitLook("obsidian")}))
    sit(driver, {"at": "d4", "worn": ["KD", "7H"]}, {"at": "e4", "worn": ["AS"]}, {"d4": "AD"})
    for verb in ("look", "equip"):
        driver.click(verb)
    assert {"6 dice", "covers 6"} <= set(words_on_screen(driver))
    driver.app.change_settings(automatic_throws=False)
    for control in ("attack", ("aim", 2)):
        driver.click(control)
    assert len(driver.director.tray.faces) == 2 + 6
    assert view(driver).points == 3


@pytest.mark.parametrize("last_row", ["0,0,0,0,3,3,0,0,0,0", "0,0,0,0,3,3,6,0,0,0"])
def test_a_gate_inside_the_grid_is_drawn_there_and_not_on_the_wall(driver, tmp_path, last_row):
    """Gate 4 changes places with a space. In the second map it has a stray tile too."""
    drawn = (MAPS / "pits" / "amphitheatre.tmx").read_text(encoding="utf-8")
    for old, new in (
        ("4,1,1,1,1,1,1,1,1,6,\n" * 2, "4,1,1,1,1,1,6,1,1,1,\n4,1,1,1,1,1,1,1,1,0,\n"),
        ("0,0,0,0,3,3,0,0,0,0", last_row),
        ("../tiles", (MAPS / "tiles").as_posix()),
    ):
        drawn = drawn.replace(old, new)
    (tmp_path / "well.tmx").write_text(drawn, encoding="utf-8")

    def gate_and_wall(players):
        position = {"gladiators": [{"at": at} for at in ("a3", "b3", "a6", "b6")[:players]]}
        seats = ("human",) * players
        driver.start(
            plan(seats=seats, map=str(tmp_path / "well.tmx"), position=position, play_open=True)
        )
        gate = layout.Floor(view(driver).terms.arena).cell_rect((6, 4))
        wall = pygame.FRect(layout.GROUND.right - 130, 200, 130, 700)
        canvas = driver.app.canvas
        return [
            pygame.image.tobytes(canvas.surface.subsurface(canvas.area(rect)), "RGB")
            for rect in (gate, wall)
        ]

    driver.app.change_settings(reduced_motion=True)
    (shut, bare_wall), (in_team_colours, wall) = gate_and_wall(3), gate_and_wall(4)
    assert in_team_colours != shut
    assert wall == bare_wall
