"""What a player of The Sands can read from the screen before a choice, and after it."""

import re

import pytest
from pygame import Vector2

from game.match.match import Match
from game.rules.dice import percent
from game.rules.hexes import neighbour
from game.rules.sands import previews
from game.rules.sands.body import Area
from game.rules.sands.deeds import Deed
from game.rules.sands.events import Gait, LaurelSpent, Moved, SkullSpent
from game.rules.sands.situation import Phase
from game.rules.sands.summaries import Summary
from game.storage.settings import Speed
from game.ui.input.intents import VERBS
from game.ui.playback.lesson import lesson
from game.ui.tables.sands.panels import wounds
from tests.rules.sands.bouts import BOTH, FOOT, LAUREL, SKULL, SWORDS
from tests.ui.audit import contrast, layout_faults, lettering_on_screen, words_on_screen
from tests.ui.piece_audit import piece_faults
from tests.ui.sands_bouts import (
    card,
    choose,
    face_off,
    heard,
    hex_at,
    spend,
    view,
)

EVERY_DIE = (SKULL, FOOT, FOOT, LAUREL, SWORDS, SWORDS, BOTH, BOTH)
A_HIT = "666 11111 33 666111 111 234"
"""Three wounds to Titus' left leg, which bleed."""


def words_on(driver, control_id):
    area = driver.app.canvas.area(driver.control(control_id).rect)
    return " ".join(d.words for d in lettering_on_screen(driver.app) if area.contains(d.ink))


def test_an_attacks_card_forecasts_its_wounds_the_end_of_the_bout_and_an_evade(driver):
    face_off(driver, (BOTH,), rival={"dice": (FOOT,), "wounds": {"torso": 3}})
    (feint,) = (o.matchup for o in previews.offers(view(driver)) if o.deed is Deed.FEINT)
    hit, mean, finish = feint.forecast
    assert feint.evaded.hit < hit and finish
    assert (
        f"{percent(hit)} to hit {percent(feint.evaded.hit)} if Evaded"
        f" {float(mean):.1f} wounds {percent(finish)} to end it"
    ) in words_on(driver, card("feint"))


@pytest.mark.parametrize(("area", "last"), [(Area.TORSO, (3, 0)), (Area.LEFT_LEG, (2, 1))])
def test_a_track_ends_in_the_slot_that_beats_him(driver, area, last):
    face_off(driver, (SWORDS,))
    driver.app.draw()
    corner, canvas = Vector2(wounds.slot(1, area).topleft), driver.app.canvas

    def is_dark(column, row):
        edge = corner + (30 * column + 4, 48 + 31 * row)
        return canvas.surface.get_at(canvas.to_pixels(edge)).hsla[2] < 20

    assert [(c, r) for r in range(2) for c in range(4) if is_dark(c, r)] == [last]


@pytest.mark.parametrize("his", [BOTH, SWORDS])
def test_the_question_warns_of_a_counter(driver, his):
    face_off(driver, (SWORDS,), rival={"dice": (his,)})
    assert ("Counter" in driver.director.table.prompt.instruction()) == (his is BOTH)


def test_a_defence_with_a_laurel_a_skull_and_a_hex_is_one_input(driver):
    face_off(driver, (SWORDS, SKULL, LAUREL), rival={"dice": (FOOT, LAUREL)}, first="titus")
    choose(driver, "basic_attack")
    spend(driver, laurel=True, skull=True)
    aside = hex_at(driver, 5, 5)
    driver.click(aside)
    assert driver.director.prompt.seat == 0, "the attacker's own Laurel comes in between"
    spend(driver)
    choose(driver, "roll")
    assert (heard(driver, LaurelSpent), heard(driver, SkullSpent)) == (
        [LaurelSpent(1)],
        [SkullSpent(1)],
    )
    assert (heard(driver, Moved)[0].gait, view(driver).gladiators[1].at) == (Gait.EVADING, aside[1])
    assert driver.director.prompt.view.phase is Phase.FOLLOWING


def test_the_roll_says_what_the_defenders_own_spending_would_leave(driver):
    face_off(driver, (SWORDS, LAUREL, SKULL), rival={"dice": (LAUREL,)}, first="titus")
    choose(driver, "basic_attack")
    spend(driver, laurel=True)
    warned = words_on(driver, card("roll"))
    choose(driver, "roll")
    spend(driver, laurel=True, skull=True)
    chance = re.findall(r"(\d+%) to be hit", words_on(driver, card("standard_defence")))[0]
    assert f"{chance} hits, if the rival spends all" in warned


def test_a_skull_that_is_switched_off_is_not_spent_by_the_standing_order(driver):
    face_off(driver, (SWORDS, SKULL), rival={"dice": (FOOT,)}, first="titus")
    assert "spend_skulls" in driver.match.seats[1].orders
    choose(driver, "basic_attack")
    spend(driver, skull=False)
    choose(driver, "standard_defence")
    driver.click("dice")
    assert heard(driver, Moved) and not heard(driver, SkullSpent)


def test_an_answer_is_not_kept_for_the_counters_own_attack(driver):
    own, rival = (SWORDS, LAUREL, LAUREL), {"dice": (BOTH, LAUREL)}
    face_off(driver, own, rival=rival, first="titus", faces="111 666666")
    choose(driver, "basic_attack")
    spend(driver, laurel=True)
    choose(driver, "counter")
    spend(driver)
    choose(driver, "roll")
    prompt = driver.director.prompt
    assert (prompt.seat, prompt.view.phase, prompt.view.attack.seat) == (0, Phase.BOOSTING, 1)


def test_a_hit_plays_in_under_six_seconds_and_its_summary_stays(driver):
    face_off(driver, (SWORDS, FOOT), first="titus", faces=A_HIT)
    choose(driver, "basic_attack")
    driver.app.change_settings(speed=Speed.NORMAL)
    driver.quick_click(driver.pixel("dice"))
    tenths = 0
    while not driver.director.prompt:
        driver.director.update(0.1)
        tenths += 1
    table, summary = driver.director.table, "3 wounds to the left leg, bleeding, pushed back"
    assert (len(table.animator.rolls), tenths < 60) == (6, True)
    driver.wait(2)
    assert summary in words_on_screen(driver)
    table.jump_to(table.view)
    table.recall(driver.director.hot_seat.latest_events())
    assert summary in words_on_screen(driver)
    choose(driver, "stay", "no_action")
    assert summary not in words_on_screen(driver)


def test_a_card_keeps_its_place_and_its_key_and_yield_has_none(driver):
    places, keys = {}, {}

    def note():
        for control in driver.scene.controls():
            if control.group == "actions":
                assert places.setdefault(control.id, control.rect) == control.rect
            elif control.shortcut in VERBS:
                assert keys.setdefault(control.id, control.shortcut) is control.shortcut

    for first, own in (("astyanax", {}), ("kalendio", {"prone": True, "disarmed": True})):
        face_off(driver, EVERY_DIE, apart=2, first=first, own=own)
        note()
    face_off(driver, EVERY_DIE, rival={"dice": (FOOT, LAUREL)}, first="titus", faces="111111111111")
    for key in ("feint", "standard_defence", "roll", "relent"):
        note()
        choose(driver, key)
    assert {"lunge", "cast_net", "feint", "evade", "laurel", "roll"} <= set(keys)
    assert card("yield") in places and "yield" not in keys


def test_no_area_appears_under_the_pointer_that_chose_to_aim(driver):
    face_off(driver, (BOTH,))
    before, spot = view(driver), Vector2(driver.control(card("aimed_strike")).rect.center)
    driver.click(spot)
    assert "4 more to win" in words_on(driver, card("aim_torso"))
    driver.click(spot)
    assert (view(driver), card("aim_torso") in driver.offered) == (before, False)


@pytest.mark.parametrize("direction", range(6))
def test_no_figure_hides_a_hex_on_offer_wherever_his_rival_stands(driver, direction, sample):
    face_off(driver, (SWORDS,))
    cell = view(driver).arena.layout.cell_of(neighbour(view(driver).holder.at, direction))
    for first in sample(["verus"], ["verus", "kalendio", "astyanax"]):
        rival = {"at": tuple(cell), "dice": (FOOT,)}
        face_off(driver, (FOOT, SWORDS), rival=rival, first=first, second="flamma")
        longest = ("4 wounds to the right arm (one attack die fewer)", "bleeding", "pushed back")
        for key in ("step", "step_attack", "basic_attack"):
            choose(driver, key)
            driver.director.table.animator.outcomes.shown = (Summary(0, True, longest),)
            assert driver.director.table.prompt.hexes
            assert piece_faults(driver.app) == [], key


@pytest.mark.parametrize("aside", [(4, 2), (4, 6)])
def test_neither_hides_the_other_when_an_evade_leaves_them_in_line(driver, aside):
    rival = {"at": (4, (4 + aside[1]) // 2), "dice": (FOOT,)}
    face_off(driver, (SWORDS, FOOT), rival=rival, first="verus", second="flamma", faces="1" * 12)
    choose(driver, "basic_attack")
    driver.click(hex_at(driver, *aside))
    driver.click("dice")
    assert driver.director.prompt.view.phase is Phase.FOLLOWING
    assert piece_faults(driver.app) == []


def test_the_grid_can_be_counted(driver):
    face_off(driver, (SWORDS,), apart=1)
    table, canvas = driver.director.table, driver.app.canvas
    board, camera = table.arena.board, table.arena.board.wide_shot
    board.draw(picture := canvas.blank(), camera)
    here, there = (board.on_stage(camera, board.spot(hex_at(driver, c)[1])) for c in (7, 8))
    across = [picture.surface.get_at(canvas.to_pixels(here.lerp(there, n / 80))) for n in range(80)]
    assert max(contrast(across[0], colour) for colour in across) > 1.8


def test_favours_tip_and_the_question_say_what_the_turns_end_will_bring(driver):
    face_off(driver, (FOOT, FOOT), apart=3)
    assert "after turn 12, *more favour wins*" in driver.control(("sheet", 0, "action")).tip
    driver.app.change_settings(automatic_throws=True, large_text=True)
    driver.resize((1280, 800))
    while not view(driver).goad_due(driver.director.prompt.seat):
        choose(driver, "no_action")
    assert any(
        line.endswith("Attack this turn, or take 2 fatigue.") for line in words_on_screen(driver)
    )
    assert layout_faults(driver.app) == []


@pytest.mark.parametrize("chapter", lesson("sands").chapters, ids=lambda chapter: chapter.title)
def test_every_chance_that_the_lesson_names_is_on_a_card_or_a_hex(chapter):
    chapter.play_steps(match := Match(chapter.plan("sands")))
    asked = match.view(chapter.learner)
    shown = [*previews.offers(asked), *previews.routes(asked, Deed.STEP_ATTACK).values()]
    chances = {percent(each.matchup.hit) for each in shown if each.matchup}
    named = re.findall(r"\d+%", " ".join(answer.why for answer in chapter.question.answers))
    assert named and set(named) <= chances
