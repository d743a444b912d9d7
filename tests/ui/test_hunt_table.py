"""The Hunt's table and camp, worked with real input events."""

from fractions import Fraction

import pygame
import pytest

from game import api
from game.rules.dice import percent
from game.rules.hunt import actions, events
from game.rules.hunt.situation import Phase
from game.storage.settings import Speed
from game.ui.tables.hunt.panels import track
from tests.ui.audit import lettering_on_screen
from tests.ui.driver import plan
from tests.ui.stops.hunt import after_encounters
from tests.ui.stops.steps import at_camp

LION = {"foe": "lion", "at": (5, 4), "intent": "savage", "health": 99}
WOLF = {"foe": "wolf", "at": (3, 4), "intent": "worry"}
COMBO = ("card", "drive_home")


def lay_out(driver, part, *beasts, seed=1, seats=("human", "human"), **champion):
    position = {"part": part, "champions": [{"at": (4, 4)} | champion], "beasts": list(beasts)}
    driver.start(plan("hunt", seats, seed, position=position), speed=Speed.INSTANT)


def under_attack(driver, seed=1, **champion):
    """The lion's first die, unless luck has turned it aside."""
    lay_out(driver, "beasts", LION, seed=seed, **champion)
    driver.click("stay")


def view(driver):
    return driver.match.view(api.OPEN)


def happened(driver, kind):
    beats = (driver.match.beat(index, api.OPEN) for index in range(driver.match.beats))
    return [beat.event for beat in beats if isinstance(beat.event, kind)]


def shown(driver):
    return driver.director.table.shown()


def words_on_screen(driver):
    return [drawn.words for drawn in lettering_on_screen(driver.app)]


def test_a_two_move_combo_takes_three_inputs_and_slides_the_poise_marker(driver):
    lay_out(driver, "champions", LION)
    driver.inputs = 0
    driver.click(COMBO)
    first = shown(driver).track
    driver.click(("space", 0))
    second = shown(driver).track
    driver.click(("space", 2))
    struck = happened(driver, events.Struck)
    assert [each.track.boost for each in struck] == [0, 2]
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
        driver.hover(("space", boost))
        spaces = [boost + face for face in range(1, 9)]
        chances = [percent(Fraction(sum(s >= mark for s in spaces), 8)) for mark in (to_hit, poise)]
        assert [chance.figure for chance in shown(driver).report.chances] == chances
        assert {*chances, f"{stamina - boost} left to defend"} <= set(words_on_screen(driver))
        assert list(shown(driver).track.faces) == spaces


def test_a_defence_is_one_input_and_its_odds_are_those_of_the_die(driver):
    under_attack(driver, poise=5)
    for space in range(6, 0, -1):
        driver.hover(("space", space))
        evade, stagger = shown(driver).report.chances
        assert list(shown(driver).track.safe) == list(range(space, 7))
        assert (evade.figure, stagger.figure) == (percent(Fraction(7 - space, 6)), "33%")
    driver.click(("space", 3))
    assert happened(driver, events.Defended)[0].track.stamina == 4

    under_attack(driver)
    driver.click(("card", "block"))
    assert happened(driver, events.Defended)[0].track.stamina == 0


def test_tokens_are_dragged_or_stepped_on_and_cost_nothing_until_the_die_is_thrown(driver):
    lay_out(driver, "champions", LION)
    driver.click(COMBO)
    decision = driver.match.decision
    driver.drag("token", track.socket(2).center)
    driver.click("token")
    assert len(shown(driver).track.tokens) == 3
    for key in (pygame.K_2, pygame.K_3, pygame.K_3):
        driver.quick_press(key)
    assert len(shown(driver).track.tokens) == 2
    assert driver.match.decision == decision
    driver.drag("die", (900, 400))
    assert happened(driver, events.Struck)[0].track.boost == 2


def test_a_token_too_many_is_refused_with_the_reason(driver):
    under_attack(driver, stamina=2)
    for _ in range(2):
        driver.click("token")
    assert len(shown(driver).track.tokens) == 2
    assert driver.app.notice.message == "You have no more stamina."


def test_the_die_lands_on_its_space_before_any_wound_shows(driver):
    lay_out(driver, "champions", LION)
    driver.click(("card", "jab"))
    driver.app.change_settings(speed=Speed.NORMAL)
    table = driver.director.table
    driver.quick_click(driver.pixel(("space", 4)))
    (struck,) = happened(driver, events.Struck)
    assert shown(driver).pool.left == view(driver).champions[0].stamina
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
    driver.click(("space", 1))
    assert view(driver).phase is Phase.DODGING
    words = words_on_screen(driver)
    assert "Evaded, yet staggered" in words
    assert any("reaches poise 1" in line and "then the stagger" in line for line in words)
    assert "Staggered" not in words
    driver.click(next(key for key in driver.offered if key[0] == "hex"))
    assert happened(driver, events.ChampionStaggered)


def test_intents_and_threats_show_before_the_champion_moves(driver):
    lay_out(driver, "champions", LION | {"at": (9, 4)})
    lion = view(driver).beasts[0]
    assert {lion.intent.name, *(blow.name for blow in lion.blows)} <= set(words_on_screen(driver))
    headlines = [c.headline for c in driver.scene.controls() if c.group == "hexes"]
    assert any("within reach of the Lion" in line for line in headlines)
    assert any("out of every foe's reach" in line for line in headlines)


def test_a_staggered_foe_shows_no_odds_on_the_track(driver):
    lay_out(driver, "champions", LION | {"staggered": True})
    driver.hover(COMBO)
    assert not shown(driver).track.faces
    assert {"100%", "Staggered: every move hits, with no roll"} <= set(words_on_screen(driver))


def test_the_camera_is_where_each_prompt_needs_it_and_never_cuts(driver):
    lay_out(driver, "champions", LION, WOLF)
    table, bot, cuts = driver.director.table, api.make_bot("hunt", "novice"), []
    ask = table.ask

    def ask_and_compare(asked, offered):
        before = table.animator.camera
        ask(asked, offered)
        cuts.append(not before == table.animator.camera == table.arena.shot(asked))

    table.ask = ask_and_compare
    driver.app.change_settings(automatic_throws=True)
    while driver.at("TableScene") and len(cuts) < 30:
        driver.director.play([bot.choose(driver.director.prompt.view)])
        driver.settle()
    assert len(cuts) > 10
    assert not any(cuts)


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


def test_a_person_commits_moves_and_aims_the_beasts(driver):
    position = {"champions": [{"at": (4, 4)}, {"at": (4, 3)}], "beasts": [{"foe": "lion"}]}
    driver.start(plan("hunt", ("human",) * 3, position=position), speed=Speed.INSTANT)
    for key in (("card", "pounce"), "end_turn", "end_turn"):
        driver.click(key)
    driver.click(next(c.id for c in driver.scene.controls() if "{0} and {1}" in c.headline))
    assert driver.director.prompt.actions == [actions.Target(0), actions.Target(1)]
    driver.click(("target", 1))
    assault = happened(driver, events.Assaulted)[0].assault
    assert (assault.seat, assault.blow.name) == (1, "Pounce")


def test_a_reward_is_chosen_before_the_next_encounter_and_an_ally_chooses_his_own(driver):
    campaign = at_camp(driver, "gauntlet", lambda run: after_encounters([True], run), players=3)
    mine, allys = campaign.series.party
    assert not allys.offer
    driver.click("fight")
    assert driver.at("HuntCamp")
    driver.click(("reward", mine.offer[0]))
    driver.app.change_settings(speed=Speed.INSTANT)
    driver.click("fight")
    champion, member = view(driver).champions[0], campaign.series.party[0]
    assert member.boons == mine.offer[:1]
    assert (champion.kit, champion.health) == (member.kit, member.health)
    assert champion.health < champion.kit.health


@pytest.mark.parametrize(
    ("results", "ending"),
    [
        ([True] * 7, "All 7 encounters are won."),
        ([True, False], "The party won 1 of 7 encounters."),
    ],
)
def test_the_camp_tells_how_the_gauntlet_ended(driver, results, ending):
    at_camp(driver, "gauntlet", lambda run: after_encounters(results, run))
    assert ending in words_on_screen(driver)
    assert "fight" not in driver.offered
