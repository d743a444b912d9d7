"""Strike, dare and the arts at The Duel's table, played with real input events."""

import dataclasses
import re
from pathlib import Path

import pygame
import pytest
from msgspec.structs import replace

from game.match.match import Match
from game.rules.dice import percent
from game.rules.duel import events, previews
from game.rules.duel.actions import Dare
from game.rules.duel.builds import Build, option_value
from game.rules.duel.catalogue import catalogue
from game.rules.duel.situation import Phase
from game.storage.settings import Speed
from game.ui.playback.lesson import lesson
from game.ui.tables.duel import layout, looks
from game.ui.tables.duel.prompts import card_faces, choices
from tests.ui.audit import layout_faults, words_on_screen
from tests.ui.driver import plan
from tests.ui.hands import PadHands
from tests.ui.piece_audit import piece_faults
from tests.ui.playing import next_key
from tests.ui.test_duel_table import fight, happened

FIXTURES = Path(__file__).parents[1] / "fixtures"
RANKS = {"attack": 5} | {f"class_{letter}": 5 for letter in "abcde"}
VERA = Build("Vera", RANKS, ("mace",), points=300)
GUARD = Build("Murus", {"attack": 2, "defence": 1}, ("sica",))
FIRST_THROW = (3, 6, 1, 5, 2)


def score(driver, *later, first=VERA, rival=(), **settings):
    """Up to the choice that follows a 6 and a 5."""
    faces = (*FIRST_THROW, *later)
    table = fight(driver, rival=rival, first=first, second=GUARD, faces=faces, **settings)
    driver.click("dice")
    assert table.view.phase is Phase.DARING
    return table


def test_scoring_dice_slide_aside_and_only_the_rest_are_thrown_again(driver):
    table = score(driver, 4, 6, 1)
    for tray in (driver.director.tray, table.prompt.pool):
        assert [die.face for die in tray.kept] == [6, 5]
    assert len(table.prompt.pool.waiting.dice) == 3
    driver.click(("card", "dare"))
    tray = driver.director.tray
    assert ([die.face for die in tray.kept], tray.faces) == ([6, 5, 6], [4, 1])
    assert driver.inputs == 2


def test_each_choice_shows_its_chance_to_whiff_stun_and_kill(driver):
    table = score(driver, rival={"health": 14}, speed=Speed.INSTANT)
    shown = words_on_screen(driver)
    assert [shown.count(label) for label in ("Whiff", "Stun", "Kill")] == [3, 3, 3]
    dare = previews.preview(table.view, 0, Dare())
    figures = [percent(chance) for chance in (dare.whiff, dare.stun, dare.fall)]
    assert len(set(figures)) == 3
    assert set(figures) <= set(shown)


def test_no_second_press_of_what_threw_the_dice_strikes_or_dares(driver):
    table = fight(driver, first=VERA, second=GUARD, faces=FIRST_THROW, speed=Speed.INSTANT)
    verb = pygame.Vector2(driver.control("throw_pool").rect.center)
    for target in (("card", "mace"), ("card", "mace"), verb, verb, "dice"):
        driver.click(target)
    driver.press(pygame.K_1)
    assert (table.view.phase, len(happened(driver, events.Rolled))) == (Phase.DARING, 1)
    driver.click("dice")
    assert len(happened(driver, events.Rolled)) > 1


def test_the_waiting_dice_can_be_flung_for_a_dare(driver):
    score(driver, 6, 1, 1, speed=Speed.INSTANT)
    driver.drag("dice", layout.VIEWPORT.center)
    assert happened(driver, events.Scored)[-1].blow.dares == 1


def test_a_pad_starts_on_the_strike_that_is_sure_to_end_it(driver, plug):
    table = fight(driver, rival={"health": 2}, first=VERA, second=GUARD, faces=(6, 6, 1, 1, 1))
    hands = PadHands(driver, plug())
    hands.step("up")
    hands.choose("dice")
    assert driver.app.focus.id == ("card", "strike")
    hands.confirm()
    assert table.epilogue().startswith("{0} felled {1} with a blow of ")


def test_a_pad_starts_on_no_card_where_more_damage_means_less_chance_to_stun(driver, plug):
    fight(
        driver,
        first=replace(VERA, weapons=("dagger",), ranks={"attack": 6, "class_a": 6}),
        second=GUARD,
        faces=(6, 6, 5, 1, 1, 1),
    )
    hands = PadHands(driver, plug())
    hands.step("up")
    hands.choose("dice")
    hands.confirm()
    assert (driver.app.focus.id, len(happened(driver, events.Rolled))) == ("dice", 1)


def test_a_lost_dare_stays_in_sight_while_the_rival_chooses_and_after_a_reload(driver):
    score(driver, 1, 2, 3, speed=Speed.INSTANT)
    driver.press(pygame.K_5)
    assert "Lost on a dare" in words_on_screen(driver)
    for key in ("menu", "title", "continue"):
        driver.click(key)
    assert "Lost on a dare" in words_on_screen(driver)
    assert driver.director.table.account(0).endswith("Won 0 of 1 dare, and used no art.")


@pytest.mark.parametrize(
    ("weapon", "clip"),
    [
        ("dagger", "prone"),
        ("sica", "stagger"),
        ("mace", "whirl"),
        ("spear", "step"),
        ("javelin", "kneel"),
    ],
)
def test_each_art_is_acted_out_and_then_marks_its_victim(driver, weapon, clip):
    table, clips = score(driver, 1, 1, 1, first=replace(VERA, weapons=(weapon,))), set()
    driver.quick_click(driver.pixel(("card", "art")))
    while not driver.director.awaits_person:
        driver.director.update(0.1)
        clips |= {act.clip for seat, act in table.animator.acts.items() if seat == 1}
    art = catalogue().arts[catalogue().weapons[weapon].letter]
    assert clip in clips
    assert {looks.art_look(art).state, f"Art: {art.name}"} <= set(words_on_screen(driver))
    assert piece_faults(driver.app) + layout_faults(driver.app) == []


@pytest.mark.parametrize("chapter", lesson("duel").chapters, ids=lambda chapter: chapter.title)
def test_every_figure_in_a_lessons_answer_is_on_a_card(chapter):
    chapter.play_steps(match := Match(chapter.plan("duel")))
    view, shown = match.view(0), []
    for choice in choices.offered(view, 0, 0):
        card = card_faces.card_for(view, 0, choice)
        shown += [*(card.figure or ()), *card.notes, *(percent(odds.chance) for odds in card.odds)]
    whys = " ".join(answer.why for answer in chapter.question.answers)
    claimed = set(re.findall(r"\d+\.\d|\d+%", whys))
    assert claimed
    assert claimed <= set(re.findall(r"\d+\.\d|\d+%", " ".join(shown)))
    assert chapter.question.answer_to([choices.suggested(view, 0)]).good


@pytest.mark.parametrize("fixture", ["match-format-1-duel", "series-format-1-career"])
def test_what_was_saved_before_daring_is_played_on_without_it(driver, fixture):
    driver.app.change_settings(speed=Speed.INSTANT)
    driver.drop(FIXTURES / f"{fixture}.json")
    driver.settle()
    if driver.at("DuelCamp"):
        for key in ("train", "back", "fight"):
            driver.click(key)
    table = driver.director.table
    while driver.at("TableScene"):
        assert table.view.phase is not Phase.DARING
        driver.click(next_key(driver))
    assert " felled " in table.epilogue()
    assert "dare" not in table.account(0)


@pytest.mark.parametrize(
    ("health", "concedes", "words"),
    [
        (75, False, "equally wounded"),
        (30, False, "{1} with 30 of 75"),
        (75, True, "{1} raised a finger"),
    ],
)
def test_the_result_tells_of_a_draw_a_limit_and_a_concession(driver, health, concedes, words):
    position = {"active": 0, "gladiators": [{}, {"health": health}]}
    options = {"first": option_value(VERA), "second": option_value(GUARD), "turn_limit": 1}
    planned = plan("duel", ("human", "human"), position=position, **options)
    driver.start(dataclasses.replace(planned, script=(1,) * 6), speed=Speed.INSTANT)
    table = driver.director.table
    driver.click("dice")
    for key in ("menu", "concede", "concede") if concedes else (("card", "sica"), "dice"):
        driver.click(key)
    assert driver.at("ResultScene")
    assert words in table.epilogue()
