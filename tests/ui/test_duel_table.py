"""The Duel's bout, played with real input events."""

import dataclasses
import random

import pygame
import pytest
from msgspec.structs import replace

from game import api
from game.rules.dice import percent
from game.rules.duel import events, previews
from game.rules.duel.actions import Attack, Block, Heal, Retrieve
from game.rules.duel.builds import LOOKS, Build, Look, option_value
from game.rules.duel.catalogue import FISTS, catalogue
from game.rules.duel.situation import Missile, Phase
from game.storage.settings import Speed
from game.ui import figures
from game.ui.drawing.palette import HOUSES
from game.ui.tables.duel import layout, looks
from game.ui.tables.duel.panels import arena
from game.ui.tables.duel.prompts.pool_prompt import LuckDie
from tests.ui.audit import words_on_screen
from tests.ui.driver import plan
from tests.ui.hands import PadHands

RANKS = {"attack": 6, "class_b": 6, "class_e": 8, "luck": 5, "heal": 6, "signature": 14}
RANKS |= {"strength": 5, "retrieve": 7, "defence": 2, "focus": 3}
ALL_ROUNDER = Build("Vera", RANKS, ("harpoon", "boomerang", "short_sword"), points=300)
DUMMY = Build("Palus", {"health": 15}, ("dagger",), points=300)


def fight(
    driver, own=(), rival=(), *, first=ALL_ROUNDER, second=DUMMY, faces=(), dare=True, **settings
):
    """`faces` are the first dice to fall."""
    position = {"active": 0, "gladiators": [dict(own), dict(rival)]}
    pair = {"first": option_value(first), "second": option_value(second)}
    seats = ("human", "human")
    planned = plan("duel", seats, position=position, dare=dare, **pair)
    driver.start(dataclasses.replace(planned, script=tuple(faces)), **settings)
    return driver.director.table


def happened(driver, kind):
    every = (driver.match.beat(index, api.OPEN).event for index in range(driver.match.beats))
    return [event for event in every if isinstance(event, kind)]


def take_up(driver, action):
    """Take that choice in hand, with its luck."""
    while (key := driver.director.table.prompt.control_for(action)) != "dice":
        driver.click(key)


def expected(preview):
    return f"{float(preview.expected):.1f}"


def pool(table):
    return [die.kind for die in table.prompt.pool.waiting.dice]


def region(driver, rect):
    driver.app.draw()
    canvas = driver.app.canvas
    return pygame.image.tobytes(canvas.surface.subsurface(canvas.area(rect)), "RGB")


def test_the_likeliest_attack_takes_one_input_and_any_other_two(driver):
    fight(driver, speed=Speed.INSTANT)
    driver.click("dice")
    assert [roll.weapon for roll in happened(driver, events.Rolled)] == ["harpoon"]
    assert driver.director.tray.waiting is None

    fight(driver)
    driver.click(("card", "short_sword"))
    driver.click("dice")
    (roll,) = happened(driver, events.Rolled)
    assert (roll.weapon, len(roll.faces)) == ("short_sword", 6)


def test_against_a_stunned_rival_near_death_the_surer_blow_is_in_hand(driver):
    axeman = Build(
        "Ursus", {"attack": 4, "class_c": 4, "strength": 1, "signature": 6}, ("battle_axe",)
    )
    table = fight(driver, rival={"health": 6, "stun": "fading"}, first=axeman)
    assert table.prompt.action == Attack("battle_axe")
    assert {"26%", percent(table.prompt.chosen.preview.fall)} <= set(words_on_screen(driver))


def test_cards_keep_their_places_when_a_rivals_weapon_is_picked_up(driver):
    def places():
        return {card.id: card.rect for card in table.prompt.cards}

    taker = Build("Vera", {"attack": 1, "heal": 1}, ("dagger",))
    thrower, faces = Build("Aquila", {"attack": 1}, ("javelin",)), (6, 1, 1)
    table = fight(
        driver, rival={"thrown": {"javelin": 1}}, first=taker, second=thrower, faces=faces
    )
    before = places()
    assert not driver.control(("card", "javelin")).enabled
    for key in (("card", "retrieve"), "dice", ("card", "fists"), "dice"):
        driver.click(key)
    assert (places(), driver.control(("card", "javelin")).enabled) == (before, True)


def test_luck_is_dragged_or_clicked_into_the_pool_and_clicked_out_of_it(driver):
    table = fight(driver, speed=Speed.INSTANT)
    take_up(driver, Attack("harpoon"))
    assert pool(table) == ["white"] * 7
    driver.drag(LuckDie(3), layout.TRAY.center)
    driver.drag(LuckDie(0), layout.VIEWPORT.center)
    assert pool(table).count("blue") == 1
    for number in (0, 1, 2):
        driver.click(LuckDie(number))
    assert driver.app.notice.message == "At most 3 luck dice may join a roll."
    driver.click(LuckDie(3))
    assert pool(table) == ["white"] * 7 + ["blue"] * 2
    driver.click("dice")
    assert len(happened(driver, events.Rolled)[0].luck) == 2


def test_a_pad_changes_the_luck_goes_back_to_the_first_choice_and_throws_another(driver, plug):
    table, hands = fight(driver, speed=Speed.INSTANT), PadHands(driver, plug())
    first = table.prompt.action
    hands.step("up")
    hands.choose("less_luck" if first.luck else "more_luck")
    assert table.prompt.action != first
    hands.back()
    assert (driver.at("TableScene"), table.prompt.action) == (True, first)
    hands.choose(("card", "short_sword"))
    hands.confirm()
    assert happened(driver, events.Rolled)[0].weapon == "short_sword"


def test_a_pool_that_is_flung_rolls_across_the_sand_and_lands_on_the_rules_dice(driver):
    fight(driver)
    driver.drag("dice", layout.VIEWPORT.center, settle=False)
    tray, (roll,) = driver.director.tray, happened(driver, events.Rolled)
    driver.wait(1)
    assert tray.busy, "dice thrown within the tray would lie still by now"
    driver.wait(0.6)
    assert tray.faces == list(roll.faces + roll.luck)


def test_every_card_shows_its_odds_and_they_follow_the_luck(driver):
    table = fight(driver, {"health": 20})
    take_up(driver, Attack("harpoon"))
    for luck in (0, 1):
        shown = words_on_screen(driver)
        for action, _, why_not in previews.offers(table.view, 0):
            if not why_not:
                preview = previews.preview(table.view, 0, previews.with_luck(action, luck))
                assert expected(preview) in shown
                risks = (preview.whiff, preview.stun, preview.fall) * isinstance(action, Attack)
                assert all(percent(chance) in " ".join(shown) for chance in risks)
        driver.click("more_luck")


def test_heal_has_dice_of_its_own_colour_and_a_signature_move_sends_luck_back(driver):
    table = fight(driver, {"health": 20}, {"stun": "fading"})
    take_up(driver, Heal(1))
    assert pool(table) == ["green"] * 6 + ["blue"]
    driver.click(("card", "signature"))
    assert pool(table) == ["white"] * 14
    driver.click(LuckDie(0))
    assert driver.app.notice.message == "A signature move takes no luck dice."


def test_a_card_that_cannot_be_chosen_says_why(driver):
    fight(driver, {"thrown": {"harpoon": 2}, "heal_dice": 0})
    for card, cause in (
        ("harpoon", "no harpoon left"),
        ("heal", "no Heal dice"),
        ("signature", "stunned"),
    ):
        driver.click(("card", card))
        assert cause in driver.app.notice.message
    assert not happened(driver, events.Rolled)


def test_a_thrown_weapon_flies_and_then_lies_on_the_sand(driver):
    table, flown = fight(driver, dare=False), []
    sand = arena.pile_rect(table.view, Missile("harpoon", 0))
    before = region(driver, sand)
    driver.quick_click(driver.pixel("dice"))
    while not driver.director.awaits_person:
        driver.app.frame(0.1)
        flown += [table.animator.flight.at.x] if table.animator.flight else []
    assert min(flown) < layout.VIEWPORT.centerx < max(flown)
    assert region(driver, sand) != before


def test_a_pile_on_the_sand_is_gone_for_alone_with_its_own_odds(driver):
    table = fight(driver, {"thrown": {"harpoon": 2, "boomerang": 1}}, speed=Speed.INSTANT)
    take_up(driver, Attack("boomerang"))
    roped = previews.preview(table.view, 0, Retrieve(Missile("harpoon", 0)))
    assert percent(roped.chance) in words_on_screen(driver)
    driver.click(("card", "retrieve"))
    assert len(pool(table)) == 7
    driver.click(("pile", "harpoon", 0))
    driver.click("dice")
    assert len(happened(driver, events.Rolled)[0].faces) == 9


def test_with_nothing_left_to_throw_retrieve_is_in_hand_rather_than_fists(driver):
    thrower = replace(ALL_ROUNDER, weapons=("harpoon",))
    fight(driver, {"thrown": {"harpoon": 2}}, first=thrower, speed=Speed.INSTANT)
    driver.click("dice")
    assert happened(driver, events.Retrieved)


def test_a_defender_sees_the_blow_and_the_odds_for_each_amount_of_luck(driver):
    brute = Build("Ursus", {"attack": 15, "class_b": 15}, ("short_sword",), points=300)
    table = fight(driver, first=brute, second=ALL_ROUNDER, speed=Speed.INSTANT)
    driver.click("dice")
    driver.click(("card", "strike"))
    assert table.view.phase is Phase.BLOCKING
    shown = words_on_screen(driver)
    assert any(f"{previews.unblocked(table.view)} damage is coming" in words for words in shown)
    assert len(table.prompt.pool.kept) == table.view.blow.fives + table.view.blow.sixes
    assert all(expected(previews.preview(table.view, 1, Block(n))) in shown for n in range(4))
    take_up(driver, Block(2))
    driver.click("dice")
    assert len(happened(driver, events.Rolled)[1].luck) == 2


def test_a_wound_shows_only_once_the_dice_have_landed(driver):
    table = fight(driver, dare=False)
    full = table.view.gladiators[1].health
    driver.quick_click(driver.pixel("dice"))
    assert happened(driver, events.Struck)[0].damage
    while driver.director.tray.busy:
        assert table.view.gladiators[1].health == full
        driver.app.frame(0.1)
    driver.settle()
    assert str(full - happened(driver, events.Struck)[0].damage) in words_on_screen(driver)


@pytest.mark.parametrize("flourish", LOOKS["flourish"])
def test_a_signature_move_is_named_and_acted_as_its_owner_chose(driver, flourish):
    star = replace(ALL_ROUNDER, look=Look(flourish=flourish), signature="The *Kiss* {0}")
    table, clips = fight(driver, rival={"stun": "fading"}, first=star), set()
    if table.prompt.chosen.id != ("card", "signature"):
        driver.click(("card", "signature"))
    driver.quick_click(driver.pixel("dice"))
    driver.wait(1)
    assert "The *Kiss* {0}" in words_on_screen(driver)
    while not driver.director.awaits_person:
        driver.director.update(0.1)
        clips |= {act.clip for act in table.animator.acts.values()}
    assert clips & set(LOOKS["flourish"]) == {flourish}
    assert table.animator.spotlit is None


def test_following_the_way_to_any_legal_action_plays_it(driver, sample, monkeypatch):
    own, rival = {"health": 9, "thrown": {"harpoon": 1, "boomerang": 2}}, {"stun": "fading"}
    table, played = fight(driver, own, rival, speed=Speed.INSTANT), []
    monkeypatch.setattr(table.prompt, "host", dataclasses.replace(table.host, play=played.extend))
    actions = list(table.prompt.actions)
    assert {Attack, Retrieve} < set(map(type, actions))
    random.Random(0).shuffle(actions)
    for action in actions[: sample(8, len(actions))]:
        played.clear()
        for _ in range(5):
            if not played:
                driver.click(table.prompt.control_for(action))
        assert played == [action]


def test_without_blood_nothing_is_stained_or_gashed(driver):
    def sight(health, no_blood):
        fight(driver, rival={"health": health}, no_blood=no_blood, reduced_motion=True)
        return region(driver, pygame.FRect(layout.HOMES[1] - (140, 380), (280, 420)))

    assert sight(10, no_blood=True) == sight(165, no_blood=True) != sight(10, no_blood=False)


def test_every_weapon_has_its_own_picture_in_the_hand_and_on_the_sheet(driver):
    keys = [*catalogue().weapons, FISTS]
    held = (
        figures.standee(looks.look_of(DUMMY, HOUSES[0], key), "idle", 0, 130).surface
        for key in keys
    )
    shown = (looks.illustration(key, (80, 80)) for key in keys)
    for pictures in (held, shown):
        assert len({pygame.image.tobytes(each, "RGBA") for each in pictures}) == len(keys)


def test_a_goal_is_counted_beside_its_gladiator_and_named_on_the_result(driver):
    own = {"goal": {"aim": "blows", "count": 3, "least": 4}, "tally": 2}
    swordsman = Build("Vera", {"attack": 1}, ("short_sword",))
    table = fight(driver, own, first=swordsman, faces=[6], dare=False)
    assert {"Hits of 4+: 2 of 3", "17% for 4 or more"} <= set(words_on_screen(driver))
    driver.click("dice")
    assert table.epilogue() == "{0} landed 3 blows of 4 or more, and had 50 of 50 health left."


def test_a_build_without_a_face_wears_its_seats():
    build = Build("Vera", {}, look=Look(face=""))
    own = HOUSES[0]._replace(face="nubia")
    drawn = (figures.portrait(looks.look_of(each, own), 64) for each in (build, DUMMY))
    named = figures.portrait(looks.look_of(replace(build, look=Look("nubia")), own), 64)
    assert [
        pygame.image.tobytes(each, "RGBA") == pygame.image.tobytes(named, "RGBA") for each in drawn
    ] == [True, False]
