"""What one input does at the table of The Pits, and what the table says before it."""

import statistics
from datetime import UTC, datetime

import pygame
import pytest

from game import api
from game.rules.pits.actions import Move
from game.rules.pits.cards import card_named
from game.storage.saves import save_paths
from game.storage.school import Result, School
from game.storage.settings import Speed
from game.ui.playback.director import Advice
from tests.ui.audit import words_on_screen
from tests.ui.driver import plan
from tests.ui.piece_audit import piece_faults, pieces_on_screen
from tests.ui.pits_player import inputs_by_turn, sit, space, view
from tests.ui.tour import visit

TWO_PEOPLE = ("human", "human")


def moves(driver):
    return [step.move.split()[0] for step in driver.match.steps if step.seat == 0]


def test_a_newcomer_plays_a_short_game_by_mouse_in_a_few_inputs_a_turn(driver, sample):
    for key in (
        "play",
        "pits",
        "page",
        ("seed", "keyboard"),
        "7",
        "done",
        "begin",
        "speed",
        "speed",
    ):
        driver.click(key)
    assert (driver.match.plan.seed, view(driver).terms.short) == (7, True)
    counts = inputs_by_turn(driver, api.make_bot("pits", "veteran"))
    assert "weapon, shield and 5 pieces of armour" in driver.match.outcome.reason
    assert " put on the " in driver.director.table.epilogue()
    for seed in range(sample(0, 10)):
        driver.start(plan(seed=seed, short=True))
        counts += inputs_by_turn(driver, api.make_bot("pits", "veteran", seed))
    assert statistics.median(counts) <= sample(4, 3)  # one game's median swings with its dice


@pytest.mark.parametrize(("score", "goal"), [(0, 7), (1, 13)])
def test_set_up_offers_the_full_game_once_a_match_has_been_won(driver, score, goal):
    played = Result("pits", "novice", score, "Marcus", datetime(2026, 5, 1, tzinfo=UTC))
    driver.app.sitting.change_school(lambda school: School(results=(played,), lessons=("pits",)))
    for key in ("play", "pits", "begin"):
        driver.click(key)
    assert view(driver).terms.goal == goal


def test_one_click_walks_to_a_card_and_looks(driver):
    sit(driver, {"at": "d4"}, {"at": "e4"})
    driver.hover(space(driver, "f4"))
    assert "Walk here and look:\n5 actions." in words_on_screen(driver)
    driver.click(space(driver, "f4"))
    assert moves(driver) == ["move"] * 4 + ["look"]


@pytest.mark.parametrize("by", ["space", "tracker"])
def test_one_click_fetches_a_known_card_and_says_what_it_gives(driver, by):
    sit(driver, {"at": "d4", "worn": ["AC", "2H"], "seen": ["f4"]}, cards={"f4": "AH"})
    control = space(driver, "f4") if by == "space" else ("card", card_named("AH"))
    driver.hover(control)
    assert {
        "Walk, look and equip the Ace of hearts:\n4 actions.",
        "3 blue dice",
        "Yours: 1 die",
        "Hearts: 2 of 13",
        "1 of 13 hearts",
        "Hearts to find: Ace, King and 10 armour",
    } <= set(words_on_screen(driver))
    driver.click(control)
    assert (view(driver).gladiators[0].worn(1), view(driver).points) == (card_named("AH"), 2)


def test_a_known_card_that_would_cost_him_his_suit_is_only_walked_to(driver):
    sit(driver, {"at": "d4", "worn": ["7C", "2C"], "seen": ["f4"]}, cards={"f4": "7H"})
    driver.hover(space(driver, "f4"))
    assert {"Stops strength 4", "Yours: stops 2", "Clubs fall to 1"} <= set(words_on_screen(driver))
    driver.click(space(driver, "f4"))
    assert moves(driver) == ["move", "move"]


def test_an_errand_that_is_too_long_stops_with_the_turn(driver):
    sit(driver, {"at": "b4", "seen": ["g4"]}, cards={"g4": "AH"})
    driver.click(space(driver, "g4"))
    assert moves(driver) == ["move"] * 5 + ["look"]
    assert driver.scene.default_focus() == ("held", card_named("AH"))


def test_a_hinted_step_does_not_look_as_well(driver):
    sit(driver, {"at": "d4"})
    driver.director.advice = Advice(Move(space(driver, "e4")[1]), "")
    driver.settle()
    driver.wait(1)
    driver.click(driver.scene.lit())
    assert moves(driver) == ["move"]


@pytest.mark.parametrize(("card", "focus"), [("2H", "gate 1"), ("2C", "f4")])
def test_one_whom_wounds_have_disarmed_is_pointed_home_or_to_a_needed_card(driver, card, focus):
    disarmed = {"at": "d4", "worn": ["AC", "3C"], "wounds": ["right arm"], "seen": ["f4"]}
    sit(driver, disarmed, cards={"f4": card})
    assert driver.scene.default_focus() == space(driver, focus)


@pytest.mark.parametrize(("thief", "focus"), [("g4", "g4"), ("h4", "g4")])
def test_an_armed_man_is_pointed_after_the_wearer_of_the_prize(driver, thief, focus):
    first, second = {"at": "a4", "worn": ["AC"]}, {"at": thief, "worn": ["QD"]}
    sit(driver, first, second, prize={"card": "QD", "turns": 3})
    assert driver.scene.default_focus() == space(driver, focus)


def test_a_last_action_beside_a_rival_with_a_needed_card_is_pointed_at_him(driver):
    sit(driver, {"at": "c4", "worn": ["AC"]}, {"at": "e4", "worn": ["KC"]})
    driver.director.play([Move(space(driver, name)[1]) for name in ("d4", "c4", "d4", "c4", "d4")])
    driver.settle()
    assert view(driver).points == 1
    assert driver.scene.default_focus() == space(driver, "e4")


def test_two_clicks_walk_up_and_attack_and_one_repeats_it(driver):
    sit(driver, {"at": "b4", "worn": ["AC"]}, {"at": "e4"})
    driver.app.change_settings(automatic_throws=False)
    for control in (space(driver, "e4"), ("aim", 1)):
        driver.click(control)
    assert driver.scene.default_focus() == "again"
    driver.click("again")
    assert [step.move for step in driver.match.steps[-2:]] == ["attack seat 1 with 1 die"] * 2
    assert (moves(driver)[:2], view(driver).points) == (["move", "move"], 2)


def test_the_table_says_who_can_reach_him_here_and_where_he_points(driver):
    sit(driver, {"at": "d4"}, {"at": "g4", "worn": ["AC"], "seen": ["b3"]})
    driver.hover(pygame.Vector2(0, 0))
    assert "Reaches you on 3+" in words_on_screen(driver)
    driver.hover(space(driver, "a4"))
    assert any(line.endswith("Titus needs a 6 to reach you.") for line in words_on_screen(driver))
    badges = {piece.name for piece in pieces_on_screen(driver.app) if piece.kind == "badge"}
    assert {("searched", space(driver, "b3")[1], 1), ("danger", space(driver, "a4")[1])} <= badges
    assert ("danger", space(driver, "a5")[1]) not in badges


@pytest.mark.parametrize(
    ("arena", "places"), [("amphitheatre", "c4 c5 d5 c6"), ("colonnade", "d3 d4 c4 d5")]
)
def test_fighters_one_above_the_other_hide_neither_each_other_nor_a_card(driver, arena, places):
    gladiators = [
        {"at": at, "worn": [rank + suit for rank in "AQK"], "seen": places.split()}
        for at, suit in zip(places.split(), "CSHD", strict=True)
    ]
    seats, position = ("human", *["veteran"] * 3), {"gladiators": gladiators}
    driver.start(plan(seats=seats, position=position, map=arena), automatic_throws=True)
    assert piece_faults(driver.app) == []


def test_everyone_watches_an_attack_and_its_repeat_with_no_secret_on_screen(driver):
    def watched(secret):
        first, second = {"at": "d4", "worn": ["AC"], "seen": ["c4"]}, {"at": "e4"}
        cards = dict(zip(("c4", "h4"), secret, strict=True))
        sit(driver, first, second, cards, seats=TWO_PEOPLE)
        driver.click("take")
        driver.app.change_settings(automatic_throws=False)
        for control in ("attack", ("aim", 1)):
            driver.click(control)
        assert (view(driver).seat, bool(driver.director.tray.waiting)) == (api.PUBLIC, True)
        pictures = [driver.pixels()]
        for control in ("dice", "again"):
            driver.click(control)
            assert (driver.at("HandOverScene"), view(driver).seat) == (True, api.PUBLIC)
            pictures.append(driver.pixels())
        assert moves(driver) == ["attack"] * 2
        return pictures

    driver.app.change_settings(reduced_motion=True)
    assert watched(["9H", "2C"]) == watched(["2C", "9H"])
    driver.click("take")
    assert view(driver).seat == 0
    driver.click("end_turn")
    assert (driver.scene.seat_asked, driver.offered) == (1, ["take", "menu"])


def test_a_hand_over_shows_where_the_other_went_and_looked_but_not_what_he_saw(driver):
    def recap(way, found):
        sit(
            driver,
            {"at": "d4"},
            {"at": "h4"},
            dict(zip(("d5", "e4"), found, strict=True)),
            seats=TWO_PEOPLE,
        )
        driver.click("take")
        for name in way:
            driver.click(space(driver, name))
        driver.click("end_turn")
        assert driver.at("HandOverScene")
        board = driver.app.canvas.area((460, 180, 830, 730))
        driver.app.draw()
        return pygame.image.tobytes(driver.app.canvas.surface.subsurface(board), "RGB")

    driver.app.change_settings(speed=Speed.INSTANT)
    seen = recap(["d5", "e5"], ["9H", "2C"])
    assert seen == recap(["d5", "e5"], ["2C", "9H"])
    assert seen != recap(["e4", "e5"], ["9H", "2C"])


def test_the_keys_find_and_equip_from_his_own_space_where_a_second_click_does_nothing(driver):
    sit(driver, {"at": "d4"}, cards={"d4": "AH"})
    for _ in range(2):
        driver.click(space(driver, "d4"))
    assert moves(driver) == ["look"]
    sit(driver, {"at": "d4"}, cards={"d4": "AH"})
    for _ in range(2):
        driver.press(pygame.K_RETURN)
    assert moves(driver) == ["look", "equip"]


@pytest.mark.parametrize(
    ("worn", "keys", "told"),
    [
        (["2H"], ["end_turn"] * 2, "{0} stood best armed, with 1 card of one suit."),
        ([], ["end_turn"] * 2, "{0} and {1} level, on 0 cards of one suit each."),
        ([], ["menu", "concede", "concede"], "{0} gave up the fight, and left the sand to {1}."),
    ],
)
def test_the_result_tells_of_a_limit_a_draw_and_a_concession_also_from_the_file(
    driver, worn, keys, told
):
    first, second = {"at": "d4", "worn": worn}, {"at": "g4"}
    sit(driver, first, second, seats=TWO_PEOPLE, play_open=True, round_limit=1)
    for key in keys:
        driver.click(key)
    assert driver.director.table.epilogue().endswith(told)
    driver.restart()
    driver.app.go.open_file(*save_paths())
    driver.settle()
    driver.click("result")
    assert any(line.endswith(told.format("Marcus", "Titus")) for line in words_on_screen(driver))


def test_where_a_prize_is_the_goal_nothing_counts_towards_a_suit(driver):
    visit(driver, "pits hare")
    assert not [
        words for words in words_on_screen(driver) if "fall to" in words or "of 13" in words
    ]
    assert driver.director.table.account(0).startswith("Knew what lay")
