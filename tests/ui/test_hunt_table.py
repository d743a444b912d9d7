"""The Hunt's prompts, worked with real input events."""

from fractions import Fraction

import pygame
import pytest

from game import api
from game.rules.dice import percent
from game.rules.hunt import actions, events
from game.rules.hunt.situation import Phase
from game.storage.settings import Speed
from game.ui.tables.hunt.panels import track
from tests.ui.audit import words_on_screen
from tests.ui.driver import plan
from tests.ui.hands import PadHands
from tests.ui.piece_audit import pieces_on_screen

LION = {"foe": "lion", "at": (5, 4), "intent": "savage", "health": 99}
WOLF = {"foe": "wolf", "at": (3, 4), "intent": "worry"}
COMBO, ROLL, BLOCK = ("card", "drive_home"), ("card", "roll"), ("card", "block")


def lay_out(driver, part, *beasts, seed=1, seats=("human", "human"), **champion):
    position = {"part": part, "champions": [{"at": (4, 4)} | champion], "beasts": list(beasts)}
    driver.start(plan("hunt", seats, seed, position=position), speed=Speed.INSTANT)


def under_attack(driver, seed=1, **champion):
    """The lion's first die, unless luck has turned it aside."""
    lay_out(driver, "beasts", LION, seed=seed, **champion)


def view(driver):
    return driver.match.view(api.OPEN)


def happened(driver, kind):
    beats = (driver.match.beat(index, api.OPEN) for index in range(driver.match.beats))
    return [beat.event for beat in beats if isinstance(beat.event, kind)]


def shown(driver):
    return driver.director.table.shown()


def stake(driver, space):
    if driver.director.table.prompt.stakes[space] != driver.director.table.prompt.laid:
        driver.click(("space", space))


def test_a_two_move_combo_takes_three_inputs_and_slides_the_poise_marker(driver):
    lay_out(driver, "champions", LION)
    driver.inputs = 0
    driver.click(COMBO)
    first = shown(driver).track
    driver.click(ROLL)
    second = shown(driver).track
    driver.click(ROLL)
    struck = happened(driver, events.Struck)
    assert [each.track.boost for each in struck] == [len(first.tokens), len(second.tokens)]
    assert [(t.to_hit, t.poise) for t in (first, second)] == [
        (each.track.to_hit, each.track.poise) for each in struck
    ]
    assert second.poise == first.poise - 1
    assert (driver.inputs, view(driver).phase) == (3, Phase.ACTING)


@pytest.mark.parametrize("order", [(COMBO, ("target", 2)), (("foe", 2), COMBO)])
def test_among_several_foes_the_card_and_the_target_go_in_either_order(driver, order):
    lay_out(driver, "champions", LION, WOLF)
    driver.click(order[0])
    driver.press(pygame.K_ESCAPE)
    assert driver.at("TableScene")
    assert driver.match.decision == 0
    for key in order:
        driver.click(key)
    assert (view(driver).strike.beast, view(driver).strike.technique.id) == (1, COMBO[1])


def test_the_odds_and_the_stamina_left_move_with_each_token_of_a_boost(driver):
    lay_out(driver, "champions", LION)
    driver.click(COMBO)
    now = view(driver)
    to_hit, poise, stamina = now.strike.move.to_hit, now.beasts[0].stance.poise, now.actor.stamina
    for boost in range(5):
        stake(driver, boost)
        spaces = [boost + face for face in range(1, 9)]
        chances = [percent(Fraction(sum(s >= mark for s in spaces), 8)) for mark in (to_hit, poise)]
        assert [shown(driver).track.chance, shown(driver).track.stagger] == chances
        assert shown(driver).pool.left == stamina - boost
        assert list(shown(driver).track.faces) == spaces
    assert f"To hit {to_hit}: {chances[0]}" in words_on_screen(driver)


def test_an_evasion_starts_certain_when_that_is_free_and_is_one_input(driver):
    lay_out(driver, "beasts", WOLF | {"intent": "run_down"})
    assert "100% for 6" in words_on_screen(driver)
    driver.click(ROLL)
    assert happened(driver, events.Defended)[0].track.stamina == 6


def test_a_stake_stays_put_while_the_pointer_crosses_the_track_to_its_button(driver):
    under_attack(driver, poise=5)
    for space in range(6, 0, -1):
        stake(driver, space)
        laid = shown(driver).track
        assert list(laid.safe) == list(range(space, 7))
        assert (laid.chance, laid.stagger) == (percent(Fraction(7 - space, 6)), "33%")
    stake(driver, 3)
    for key in (("space", 4), ("space", 6), ROLL):
        driver.hover(key)
        assert len(shown(driver).track.safe) == 4
    driver.click(ROLL)
    assert happened(driver, events.Defended)[0].track.stamina == 4


def test_a_pad_sets_the_stake_by_moving_along_the_track(driver, plug):
    under_attack(driver)
    hands = PadHands(driver, plug())
    hands.step("right")
    hands.choose(("space", 4))
    assert happened(driver, events.Defended)[0].track.stamina == 3


@pytest.mark.parametrize(("poise", "intent", "thrown"), [(7, "run_down", 0), (3, "worry", 1)])
def test_a_forced_block_asks_for_its_die_only_if_that_can_matter(driver, poise, intent, thrown):
    lay_out(driver, "beasts", WOLF | {"intent": intent}, stamina=0, poise=poise)
    assert happened(driver, events.Defended)[0].foregone != thrown
    assert bool(driver.director.tray.waiting) == thrown


def test_a_defence_says_what_his_rewards_would_do_to_the_attacker(driver):
    lay_out(driver, "beasts", WOLF | {"health": 2}, LION, boons=["spikes"])
    assert "Blocking kills it." in words_on_screen(driver)
    driver.click("block")
    assert not view(driver).beasts[0].health


def test_a_sure_kill_is_struck_without_a_throw(driver):
    lay_out(driver, "champions", WOLF | {"wounds": 8}, LION | {"at": (9, 4)})
    driver.click(("card", "jab"))
    stake(driver, 4)
    assert "Strike" in words_on_screen(driver)
    driver.click(ROLL)
    assert (view(driver).beasts[0].health, driver.director.table.animator.landing) == (0, None)


def test_no_throw_lies_where_a_card_or_the_end_of_a_turn_was(driver):
    lay_out(driver, "champions", LION)
    cards = [control.rect for control in driver.scene.controls() if control.group == "actions"]
    driver.click("end_turn")
    throws = [c.rect for c in driver.scene.controls() if c.id in (ROLL, ("card", "block"))]
    assert [rect.collidelist(cards) for rect in throws] == [-1, -1]


def test_a_second_maneuver_is_asked_for_before_any_hex_can_cost_stamina(driver):
    def hexes():
        return [control.id for control in driver.scene.controls() if control.group == "hexes"]

    lay_out(driver, "champions", LION)
    driver.click(hexes()[0])
    assert hexes() == []
    driver.click(("card", "maneuver"))
    driver.click(hexes()[0])
    assert [move.cost for move in happened(driver, events.ChampionMoved)] == [0, 3]


def test_tokens_are_dragged_or_stepped_on_and_cost_nothing_until_the_die_is_thrown(driver):
    lay_out(driver, "champions", LION)
    driver.click(COMBO)
    decision = driver.match.decision
    driver.drag("token", track.socket(2).center)
    driver.click("token")
    assert len(shown(driver).track.tokens) == 3
    for key in (pygame.K_3, pygame.K_4, pygame.K_4):
        driver.quick_press(key)
    assert len(shown(driver).track.tokens) == 2
    assert driver.match.decision == decision
    driver.drag(ROLL, (900, 400))
    assert happened(driver, events.Struck)[0].track.boost == 2


def test_a_token_too_many_is_refused_with_the_reason(driver):
    under_attack(driver, stamina=2)
    for _ in range(2):
        driver.click("token")
    assert driver.director.table.prompt.laid == 2
    assert driver.app.notice.message == "You have no more stamina."


def test_the_die_lands_on_its_space_before_any_wound_shows(driver):
    lay_out(driver, "champions", LION)
    driver.click(("card", "jab"))
    stake(driver, 4)
    driver.app.change_settings(speed=Speed.NORMAL)
    table = driver.director.table
    driver.quick_click(driver.pixel(ROLL))
    (struck,) = happened(driver, events.Struck)
    for _ in range(100):
        if table.view.beasts[0].health < 99:
            break
        landing = table.animator.landing
        driver.app.frame(0.1)
    assert table.view.beasts[0].health < 99
    assert landing.die == ("d8", struck.face)
    assert landing.at.distance_to(track.socket(4 + struck.face).center) < 1


def test_the_roll_that_evades_and_staggers_explains_itself(driver):
    under_attack(driver, poise=1)
    stake(driver, 1)
    driver.click(ROLL)
    assert view(driver).phase is Phase.DODGING
    words = words_on_screen(driver)
    assert "Evaded, yet staggered" in words
    assert any("reaches poise 1" in line and "then stagger" in line for line in words)
    assert "Staggered" not in words
    driver.click(next(key for key in driver.offered if key[0] == "hex"))
    assert happened(driver, events.ChampionStaggered)


def test_a_staggered_foe_shows_no_odds_on_the_track(driver):
    lay_out(driver, "champions", LION | {"staggered": True})
    driver.hover(COMBO)
    assert not shown(driver).track.faces
    assert {"100%", "Staggered: every move hits, with no roll"} <= set(words_on_screen(driver))


def test_a_boss_shows_its_second_phase(driver):
    boss = {"foe": "nemean_lion", "at": (5, 4), "intent": "savage", "health": 40, "wounds": 19}
    lay_out(driver, "champions", boss | {"staggered": True})
    driver.app.change_settings(speed=Speed.NORMAL)
    driver.quick_click(driver.pixel(("card", "thrust")))
    table, proclaimed = driver.director.table, set()
    while not driver.director.prompt:
        driver.app.frame(0.2)
        proclaimed.add(table.animator.proclamation)
    assert f"Nemean Lion: {view(driver).beasts[0].stance.name}" in proclaimed
    assert table.animator.look(1).enraged


def test_a_champion_gives_way_by_choosing_the_others_sheet(driver):
    lay_out(driver, "champions", LION, seats=("human",) * 4)
    driver.click(("give_way", 2))
    assert driver.director.prompt.seat == 2


def test_a_person_names_a_quarry_and_moves_and_aims_a_beast_that_has_none(driver):
    beasts = [{"foe": "lion"}, {"foe": "wolf", "at": (10, 4)}]
    position = {"champions": [{"at": (4, 4)}, {"at": (4, 3)}], "beasts": beasts}
    driver.start(plan("hunt", ("human",) * 3, position=position), speed=Speed.INSTANT)
    driver.click(("card", "bound"))
    driver.click(("card", "worry"))
    assert driver.control(("target", 1)).headline == "As they stand, it would reach nobody."
    for key in (("target", 1), "end_turn", "end_turn"):
        driver.click(key)
    assert happened(driver, events.Committed)[1].seat == 1
    assert driver.control(("card", "stay")).refusal
    driver.click(next(c.id for c in driver.scene.controls() if "{0} and {1}" in c.headline))
    assert driver.director.prompt.actions == [actions.Target(0), actions.Target(1)]
    driver.click(("target", 1))
    assault = happened(driver, events.Assaulted)[0].assault
    assert (assault.seat, assault.blow.name) == (1, "Claws")


def test_a_beaten_foe_is_pictured_lying_only_if_it_fell(driver):
    def height():
        return table.standee(1, "kneel", 200, flip=False).surface.get_bounding_rect().height

    lay_out(driver, "champions", WOLF | {"health": 1})
    table = driver.director.table
    living = height()
    driver.click(("card", "jab"))
    stake(driver, 4)
    driver.click(ROLL)
    assert living > 1.2 * height()


def test_from_block_a_pad_goes_up_to_evade_and_left_to_the_track(driver, plug):
    hands = PadHands(driver, plug())
    under_attack(driver, stamina=2)
    hands.go_to(BLOCK)
    hands.step("up")
    assert driver.app.focus.id == ROLL
    hands.step("down")
    hands.step("left")
    assert driver.app.focus.id[0] == "space"


def test_an_intent_says_that_it_is_tiring_before_it_is_chosen(driver):
    lay_out(driver, "intents", {"foe": "lion", "at": (6, 4)})
    assert "tiring" in driver.control(("card", "pounce")).headline
    assert "tiring" not in driver.control(("card", "savage")).headline


def test_an_attacks_preview_hides_no_hex_that_he_could_move_to(driver):
    lay_out(driver, "champions", LION, WOLF)
    driver.hover(COMBO)
    plate = pieces_on_screen(driver.app)["badge", "account"]
    hexes = [control.id for control in driver.scene.controls() if control.group == "hexes"]
    assert len(hexes) == 4
    assert not any(plate.get_at(driver.pixel(key)) for key in hexes)


def test_crossing_the_track_to_the_button_does_not_lower_the_stake(driver, plug):
    hands = PadHands(driver, plug())
    under_attack(driver)
    suggested = driver.director.table.prompt.laid
    for _ in range(12):
        hands.step("right")
    hands.choose(ROLL)
    assert suggested > 1
    assert str(actions.Evade(suggested)) in [step.move for step in driver.match.steps]
