"""The table of The Sands, played through real input events."""

import random
from dataclasses import replace

import pygame
import pytest
from msgspec import structs

from game import api
from game.rules.sands.builds import option_value, ready_gladiators
from game.rules.sands.catalogue import Weapon, catalogue
from game.rules.sands.deeds import Deed
from game.rules.sands.events import Declared, Purpose, Rolled
from game.rules.sands.situation import Phase
from game.storage.settings import Speed
from game.ui import figures
from game.ui.drawing.palette import HOUSES
from game.ui.tables.sands import layout, looks
from game.ui.tables.sands.looks import class_look
from game.ui.tables.sands.panels import rolls
from tests.rules.sands.bouts import BOTH, FOOT, LAUREL, SKULL, SWORDS
from tests.rules.sands.test_published_turn import OPENING, published_turn
from tests.ui.audit import words_on_screen
from tests.ui.driver import plan
from tests.ui.sands_bouts import (
    PEOPLE,
    card,
    choose,
    die,
    face_off,
    heard,
    hex_at,
    scripted,
    spend,
    view,
)


def arena_pixels(driver):
    """Without the summary of the last attack."""
    driver.app.draw()
    area = driver.app.canvas.area(layout.VIEWPORT.inflate(0, -90))
    return pygame.image.tobytes(driver.app.canvas.surface.subsurface(area), "RGB")


def test_the_published_turn_takes_about_ten_inputs_a_side(driver):
    faces = OPENING + "".join(faces for _, faces in published_turn(lambda column: None))
    driver.start(scripted(plan("sands", PEOPLE), faces), speed=Speed.INSTANT)
    choices = [hex_at(driver, 4), hex_at(driver, 3)]
    choices += map(card, ["standard_defence", "roll", "offhand_strike", "standard_defence", "roll"])
    choices += map(card, ["keep_roll", "basic_attack", "counter", "unlucky", "standard_defence"])
    choices += [card("basic_attack"), hex_at(driver, 3)]
    choices += map(card, ["basic_attack", "stay", "no_action"])
    laurels = iter([False, True])
    chosen, thrown = [0, 0], [0, 0]
    for key in choices:
        while throw := driver.director.tray.waiting:
            thrown[throw.seat] += 1
            driver.click("dice")
        chosen[driver.director.prompt.seat] += 1
        if key == card("roll"):
            spend(driver, laurel=next(laurels))
        driver.click(key)

    marcus, titus = driver.director.table.view.gladiators
    assert (marcus.wounds["right leg"], marcus.bleeding, marcus.fatigue) == (3, 2, 3)
    assert (titus.wounds["left leg"], titus.bleeding, titus.fatigue) == (2, 1, 2)
    assert (chosen, thrown) == ([8, 9], [2, 4])


def test_an_aimed_attack_with_a_laurel_takes_three_inputs_and_throws_every_roll(driver):
    face_off(driver, (BOTH, LAUREL), first="titus", faces="666 11111 6111111 111 2")
    for name in ("aimed_strike", "aim_torso", "roll"):
        driver.click(card(name))
    shown = [roll.purpose for roll in driver.director.table.animator.rolls]
    assert shown == [
        Purpose.ATTACK,
        Purpose.DEFENCE,
        Purpose.DAMAGE,
        Purpose.STAUNCH,
        Purpose.STUMBLE,
    ]
    assert driver.director.prompt.view.rival.wounds["torso"] == 1


@pytest.mark.parametrize(
    ("first", "second", "arena"),
    [("kalendio", "flamma", "pillars"), ("astyanax", "pardus", "ludus")],
)
@pytest.mark.one_case_unless_full
def test_a_whole_bout_by_mouse_alone(driver, first, second, arena, sample):
    for seed in range(sample(1, 10)):
        rng = random.Random(seed)
        match_plan = plan("sands", PEOPLE, seed, map=arena, first=first, second=second)
        driver.start(match_plan, speed=sample(Speed.INSTANT, Speed.FAST))
        while driver.at("TableScene"):
            assert driver.inputs < 400 * (seed + 1)
            cards = [c.id for c in driver.scene.controls() if c.enabled and c.group == "actions"]
            whim = cards and rng.random() < 0.3
            driver.click(rng.choice(cards) if whim else driver.scene.default_focus())
        assert driver.at("ResultScene")
        assert driver.director.table.view.outcome == driver.match.outcome


def test_a_click_pays_with_the_cheapest_dice(driver):
    face_off(driver, (SWORDS, BOTH, SKULL))
    driver.click(card("basic_attack"))
    assert heard(driver, Declared)[0] == Declared(0, Deed.BASIC_ATTACK, (SWORDS,))


def test_a_die_that_is_dragged_onto_a_card_or_picked_first_pays_for_it(driver):
    face_off(driver, (SWORDS, BOTH))
    driver.drag(die(driver, BOTH), driver.control(card("basic_attack")).rect.center)
    dragged = heard(driver, Declared)[0]
    face_off(driver, (SWORDS, BOTH))
    driver.click(die(driver, BOTH))
    driver.click(card("basic_attack"))
    assert dragged == heard(driver, Declared)[0] == Declared(0, Deed.BASIC_ATTACK, (BOTH,))


def test_a_die_that_is_dragged_onto_a_hex_pays_for_the_step(driver):
    face_off(driver, (SKULL, LAUREL), apart=5)
    driver.drag(die(driver, LAUREL), driver.control(hex_at(driver, 6)).rect.center)
    mover = view(driver).gladiators[0]
    assert (("hex", mover.at), mover.dice) == (hex_at(driver, 6), (SKULL,))


def test_his_skull_can_be_dragged_onto_the_roll(driver):
    face_off(driver, (SWORDS, LAUREL), rival={"dice": (SKULL,)})
    driver.click(card("basic_attack"))
    spend(driver)
    driver.drag(die(driver, SKULL, seat=1), driver.control(card("roll")).rect.center)
    assert str(heard(driver, Rolled)[1].pool) == "Skill 3 + Parma 2 − Skull 1"


def test_a_die_that_cannot_pay_is_refused_and_kept(driver):
    face_off(driver, (SKULL, SWORDS))
    before = view(driver)
    driver.drag(die(driver, SKULL), driver.control(card("basic_attack")).rect.center)
    assert driver.app.notice.message == "Skull cannot pay for Basic Attack."
    driver.drag(die(driver, SWORDS), layout.LOG.center)
    driver.click(card("feint"))
    assert driver.app.notice.message == "You need Swords & Laurel."
    driver.click(die(driver, SKULL))
    driver.click(card("basic_attack"))
    assert "cannot pay" in driver.app.notice.message
    assert view(driver) == before


def test_back_leaves_a_step_that_has_no_hex_yet(driver):
    face_off(driver, (FOOT, SWORDS))
    before = view(driver)
    driver.click(card("step"))
    assert hex_at(driver, 3) in driver.offered
    driver.press(pygame.K_ESCAPE)
    assert driver.at("TableScene")
    assert hex_at(driver, 3) not in driver.offered
    assert view(driver) == before


def test_yielding_is_confirmed_and_the_crowd_gives_its_verdict(driver):
    face_off(driver, (FOOT,), own={"fatigue": 8}, faces="66")
    spot = pygame.Vector2(driver.control(card("yield")).rect.center)
    for _ in range(3):
        driver.click(spot)
        assert driver.match.outcome is None, "what lies under the pointer is Fight On"
    driver.click(card("yield"))
    driver.app.change_settings(speed=Speed.NORMAL)
    driver.quick_click(driver.pixel("dice"))
    while driver.director.table.view.fate is None:
        driver.app.frame(0.1)
    assert "Missio! The crowd shows mercy" in words_on_screen(driver)


def reaches(table, prompt, action):
    """Whether following the arrow to `action`, control by control, plays it."""
    played = []
    table.host = replace(table.host, play=played.extend, advised=lambda: action)
    table.ask(prompt, prompt.legal_actions())
    for _ in range(6):
        key = table.prompt.control_for(action)
        (control,) = (each for each in table.prompt.controls() if each.id == key)
        assert control.enabled
        control.activate()
        if played:
            break
    return played == [action]


def test_every_legal_action_can_be_reached(driver, sample):
    driver.start(plan("sands", PEOPLE), speed=Speed.INSTANT)
    table, phases = driver.director.table, set()
    for seed, first in enumerate(ready_gladiators()):
        chance = api.SeededChance(seed)
        state = api.start("sands", chance=chance, first=first, second="marcus")
        bot = api.make_bot("sands", "random", seed)
        while state.outcome is None:
            prompt = state.view(state.to_act)
            if sample(prompt.phase not in phases or prompt.decision % 10 == 0, True):
                assert [a for a in prompt.legal_actions() if not reaches(table, prompt, a)] == []
                phases.add(prompt.phase)
            state.apply(bot.choose(prompt), chance)
    assert phases == set(Phase)


def test_each_pool_is_itemised_beside_its_odds(driver):
    face_off(driver, (BOTH, FOOT))
    driver.hover(card("feint"))
    pools = "3 dice (Skill 3) against 4 (Skill 3 + Parma 2 − Feint 1)."
    assert {f"Feint. Your rival defends with one die fewer.\n{pools}", "23%"} <= set(
        words_on_screen(driver)
    )


@pytest.mark.parametrize("apart", [1, 5])
def test_the_camera_closes_in_only_on_a_fight_and_shows_every_hex_on_offer(driver, apart):
    face_off(driver, (FOOT, FOOT), apart=apart)
    driver.click(card("step"))
    hexes = [control.rect for control in driver.scene.controls() if control.group == "hexes"]
    assert (driver.director.table.animator.camera.zoom > 1.5) == (apart == 1)
    assert len(hexes) >= 5
    assert all(layout.VIEWPORT.contains(rect) for rect in hexes)


def test_a_view_shown_cold_looks_as_it_does_after_its_animations(driver):
    face_off(driver, (SWORDS, FOOT), first="kalendio", apart=2, faces="666666 111")
    driver.app.change_settings(speed=Speed.FAST, reduced_motion=True)
    before = arena_pixels(driver)
    for key in (card("cast_net"), "dice"):
        driver.click(key)
    table, watched = driver.director.table, arena_pixels(driver)
    assert table.view.gladiators[1].entangled
    table.jump_to(table.view)
    assert arena_pixels(driver) == watched != before


def test_a_reroll_shown_cold_still_has_its_dice(driver):
    face_off(driver, (SWORDS,), first="priscus", faces="123 45611")
    for key in (card("basic_attack"), "dice"):
        driver.click(key)
    table = driver.director.table
    table.jump_to(table.view)
    assert [roll.faces for roll in rolls.on_the_table(table.view)] == [(1, 2, 3), (4, 5, 6, 1, 1)]
    assert {"Lucky", "Attack", "Defence"} <= set(words_on_screen(driver))


def test_passing_the_screen_between_two_people_disturbs_nothing(driver):
    face_off(driver, (SWORDS, LAUREL), rival={"dice": (LAUREL,)}, first="titus")
    choose(driver, "basic_attack", "roll", "standard_defence")
    assert driver.director.tray.waiting is None, "the attacker's Roll was his throw"
    assert driver.director.table.animator.rolls[0].purpose is Purpose.ATTACK


def test_no_blood_leaves_the_sand_and_the_figures_clean(driver):
    def after_a_hit(damage, no_blood):
        driver.app.change_settings(no_blood=no_blood, reduced_motion=True)
        face_off(driver, (SWORDS, SKULL), first="titus", faces=f"666 11111 34 {damage}11111 666 2")
        for key in (card("basic_attack"), "dice"):
            driver.click(key)
        return arena_pixels(driver)

    assert after_a_hit(6, no_blood=True) == after_a_hit(1, no_blood=True)
    assert after_a_hit(6, no_blood=False) != after_a_hit(1, no_blood=False)


def test_a_bout_between_computers_is_watched_to_its_end(driver):
    driver.app.change_settings(speed=Speed.INSTANT)
    driver.start(plan("sands", ("veteran", "novice")))
    assert driver.at("ResultScene")


def test_each_class_looks_like_itself_and_wears_the_armour_of_its_rules():
    guards = {
        "head": {"head"},
        "torso": {"chest"},
        **{f"{side} arm": {f"{side}_arm"} for side in ("left", "right")},
        **{f"{side} leg": {f"{side}_leg"} for side in ("left", "right")},
    }
    pictures = set()
    for key, armatura in catalogue().classes.items():
        look = class_look(key, HOUSES[0])
        worn = set(dict(look.armour))
        assert {area for area, parts in guards.items() if parts <= worn} == armatura.armour
        pictures.add(pygame.image.tobytes(figures.standee(look, "idle", 0, 80).surface, "RGBA"))
    assert len(pictures) == len(catalogue().classes)


def test_a_new_class_with_new_arms_and_no_look_is_built_and_fights(driver, monkeypatch):
    known = catalogue()
    monkeypatch.setitem(known.weapons, "flail", Weapon("Flail", 1))
    monkeypatch.setitem(known.weapons, "lasso", Weapon("Lasso", 0, entangles=True))
    arms = {"name": "Laquearius", "weapon": "flail", "offhand": "lasso"}
    monkeypatch.setitem(
        known.classes, "laquearius", structs.replace(known.classes["secutor"], **arms)
    )
    for key in ("play", "sands", ("build", 0), ("class", -1), "save", ("build", 0), "roster"):
        driver.click(key)
    assert "Verus, laquearius" in words_on_screen(driver)
    for key in ("back", "back", "begin"):
        driver.click(key)
    tiro = view(driver).gladiators[0].profile.build
    assert tiro.armatura == "laquearius"

    face_off(
        driver,
        (SWORDS, FOOT),
        first=option_value(structs.replace(tiro, traits=())),
        own={"disarmed": True},
        faces="666 11111111",
    )
    driver.app.change_settings(speed=Speed.FAST)
    for key in (card("cast_net"), "dice"):
        driver.click(key)
    assert view(driver).gladiators[1].entangled


def test_a_look_that_names_no_picture_gets_a_stand_in(monkeypatch):
    data = looks._looks()
    monkeypatch.setitem(data.icons, "whirl", "no_such_icon")
    monkeypatch.setitem(data.swings, "whirl", "no_such_clip")
    assert class_look("unheard_of", HOUSES[0]).weapon_kind == "gladius"
    assert (looks.icon_of("whirl"), looks.swing_of("whirl")) == ("die", "strike")
