"""What the table of The Roses tells a player, and that it stays where he saw it."""

import random

import pygame
import pytest

from game import api
from game.rules.dice import percent
from game.rules.roses import previews
from game.rules.roses.actions import Pass
from game.rules.roses.situation import Link
from game.storage.record import Sharing
from game.storage.settings import Speed
from game.ui.drawing import text
from game.ui.drawing.canvas import Canvas
from game.ui.kit.rulebook import rulebook
from game.ui.tables.roses import SCREENS, layout
from game.ui.tables.roses.panels import cards, chain, faces, story, symbols, tracker
from game.ui.tables.roses.panels.rack import Rack
from game.ui.tables.roses.prompts import stakes
from tests.rules.roses import table as by_hand
from tests.ui.audit import drawing_afresh
from tests.ui.driver import plan
from tests.ui.stops.roses import held
from tests.ui.stops.steps import advance
from tests.ui.test_roses_table import KIT, PRINTED, SPARE, fight, lit, moves

NARROWEST = 0.7
"""How far words may be squeezed and still be read."""
NINE = ("slash", "block", "shove", "dodge", "net", "leap", "thrust", "parry", "grab")


@pytest.fixture
def large(driver):
    return Canvas(pygame.Surface((1280, 800)), large_text=True)


@pytest.fixture
def printed(driver, monkeypatch):
    """The words of each row of symbols on the screen."""

    def rows():
        seen, draw = [], symbols.draw
        with monkeypatch.context() as patch, drawing_afresh():
            patch.setattr(symbols, "draw", lambda *how: seen.append(how[1]) or draw(*how))
            driver.scene.draw(Canvas(driver.app.canvas.surface))
        words = text.Run | symbols.Chip
        return ["".join(s[0] for s in row if isinstance(s, words)) for row in seen]

    return rows


def test_every_card_shows_its_name_text_and_counters_whole_in_large_text(large):
    for key in PRINTED:
        face = faces.face_of(KIT, key)
        foot = faces.counter_rows(face, face.counters, "#000000")
        assert len(face.rows) <= 2 == len(foot)
        assert all(any(name in str(row) for row in foot) for name in face.counters)
        for row in (*face.rows, *foot, (text.Run(face.name, text.bold(26)),)):
            assert symbols.width_of(large, row) * NARROWEST <= cards.text_width(cards.HELD[0]), key


def test_what_is_at_stake_and_every_headline_fit_whatever_the_card(driver, large):
    fight(driver, ["cleave", *SPARE], list(KIT.cards), given={0: {"life": 3}})
    driver.click(held("cleave"))
    view, table = driver.match.view(1), driver.scene.table
    for card in KIT.cards:
        view.chain = (Link(0, card),)
        stake = stakes.at_stake(view)
        room = chain.stake_width(layout.LOW_ARENA.stake, stake)
        assert all(symbols.width_of(large, r) * NARROWEST <= room for r in chain.stake_rows(stake))
        for control in table.handler_for(view, view.legal_actions()).controls():
            block = large.paragraph(text.runs(control.headline, (), text.Style()), table.HEADLINE.w)
            assert large.size_of(block).y < 45, control.headline


def test_a_card_shows_its_best_chance_and_aiming_shows_each_rivals(driver, printed):
    fight(driver, ["cleave", *SPARE], ["parry", *SPARE], ["riposte", "thrust"])
    chance = percent(previews.counter_odds(driver.match.view(0), "cleave", 2).card)
    assert [row for row in printed() if "%" in row] == [f"{chance} countered"]
    driver.click(held("cleave"))
    assert {row for row in printed() if "%" in row} == {f"{chance} countered", "100% countered"}


def test_the_tracker_counts_the_rival_who_is_rested_on(driver, printed):
    fight(driver, ["cleave", *SPARE], ["net", "net", "riposte"], ["parry", "bash", "bash"])
    tracked = tracker.Tracked.of(driver.match.view(0), 1)
    assert (tracked.known, tracked.unknown) == ((("net", 2),), (0, 1, 0))
    assert sum(copies for _, copies in tracked.spent) == 7
    assert "Cast Net ×2" in printed()
    driver.hover(("plate", 2))
    assert {"Parry", "Unknown 2200"} <= set(printed())


def test_how_a_combat_ended_stays_on_the_table_until_the_next_choice(driver, printed):
    fight(driver, ["slash", *SPARE], ["block", *SPARE], SPARE)
    for key in (held("slash"), ("rival", 1), "pass"):
        driver.click(key)
    driver.hover(pygame.Vector2(0, 0))
    assert {"Slash stood", "Lost to Slash"} <= set(printed())
    assert tracker.Tracked.of(driver.match.view(0), 1).let_stand == ("slash",)


def test_a_card_keeps_its_place_while_others_come_and_go():
    rack, rng, things = Rack(), random.Random(0), dict.fromkeys(PRINTED[:12], "")
    rack.deal(things)
    for _ in range(300):
        before = {name: rack.places[name] for name in things}
        kept = rng.sample(sorted(things), min(15, len(things) - 1))
        things = dict.fromkeys([*kept, *rng.sample(PRINTED[:24], rng.randint(1, 3))], "")
        rack.follow(things, may_close_up=False)
        assert all(rack.places[name] == before[name] for name in kept)
        assert len({rack.places[name] for name in things}) == len(things)


def test_a_small_hand_gives_a_row_back_to_the_arena(driver):
    hand = ["cleave", "thrust", "slash", "lunge", "parry", "block", "dodge", "shove", "grab"]
    fight(driver, hand, None, seats=("human", "novice"), play_open=False)
    animator, place = driver.scene.table.animator, driver.control(held("grab")).rect
    assert animator.arena is layout.LOW_ARENA
    animator.rack.follow(dict.fromkeys(("cleave", "grab"), ""), may_close_up=True)
    assert animator.arena is layout.TALL_ARENA
    assert layout.hand_place(*animator.rack.places["grab"], animator.rack.columns) == place
    assert animator.rack.places["cleave"][0] == 0


@pytest.mark.parametrize(("hold_to_see", "presses"), [(False, 20), (True, 13)])
def test_the_presses_of_a_chain_of_nine_cards_and_a_pass(driver, hold_to_see, presses):
    """Seven of them came with the stars, so everyone knows of them."""
    given = {0: {"star": "astyanax", "tactic": "broadside"}, 1: {"sponsors": ["poet"]}}
    given[0]["hand"], given[1]["hand"] = [*NINE[::2], *SPARE], [*NINE[1::2], *SPARE]
    fight(driver, None, None, given=given, play_open=False, hold_to_see=hold_to_see)
    for key in (*map(held, NINE), Pass()):
        if key not in driver.offered or not driver.control(key).enabled:
            driver.click("uncover" if hold_to_see else "take")
        driver.click(key)
    assert (len(moves(driver)), driver.inputs) == (10, presses)


def test_a_covered_table_lights_only_what_everyone_knows_of(driver):
    assert SCREENS.lineup.SHARING is Sharing.HOLD
    fight(driver, ["slash", *SPARE], ["block", "riposte"], play_open=False, hold_to_see=True)
    for key in ("uncover", held("slash")):
        driver.click(key)
    assert (driver.scene.table.view.seat, lit(driver)) == (api.PUBLIC, {"block"})
    place = driver.control("uncover").rect.center
    driver.click("uncover")
    assert lit(driver) == {"block", "riposte"}
    assert [c.id for c in driver.scene.controls() if c.rect.collidepoint(place)] == ["counters"]


def test_the_result_accounts_for_each_schools_glory_also_after_a_jump(driver):
    season = plan("roses", ("human", "novice", "novice"), events=3, round_limit=2)
    driver.start(season, speed=Speed.INSTANT)
    starts = [player.money for player in driver.match.view(0).players]
    advance(driver, 10_000)
    table, screen = driver.director.table, driver.director.hot_seat
    for seat, player in enumerate(table.view.players):
        sources = story.sources(table.view, table.animator.takings, seat)
        assert (sources["start"], sum(sources.values())) == (starts[seat], player.glory)
    fresh = type(table)(table.host, screen.view())
    fresh.recall(screen.latest_events())
    assert [fresh.account(seat) for seat in range(3)] == [table.account(s) for s in range(3)]
    assert fresh.epilogue() == table.epilogue()


def test_the_rulebooks_example_is_what_the_rules_do():
    (notes,) = (" ".join(t.notes) for t in rulebook("roses").topics if t.id == "example")
    table = by_hand.fight(
        by_hand.fighter("cleave", "shove", "slash", star="britannicus"),
        by_hand.fighter("riposte", "net", star="kalendio"),
    )
    decks = table.state.decks
    swapped = list(decks["defence"])
    swapped[swapped.index("block")] = "riposte"
    decks["defence"], table[1].hidden = tuple(swapped), ("block",)
    unseen, favour = table.view.unseen()["defence"], table[0].favour
    answers = unseen.count("parry") + unseen.count("block")
    assert f"Of the {len(unseen)} defences that Britannicus has not seen, {answers} are" in notes
    assert f"{percent(previews.counter_odds(table.view, 'cleave', 1).chance)} countered" in notes
    table.play("attack seat 1 with cleave", "counter with block", "counter with shove", "pass")
    assert f"4 life to {table[1].life}, which earns Britannicus {table[0].favour - favour}" in notes
    assert (table[0].drawn, "attack seat 1 with slash" in table.legal) == (("defence",), True)


def test_a_card_that_cannot_be_countered_leaves_the_rival_his_name(driver, printed):
    fight(driver, [*SPARE, "bind"], SPARE, given={0: {"sponsors": ["vintner"]}})
    driver.hover(held("vintner"))
    assert printed().count("Show it") == 1


def test_the_log_says_when_favour_is_for_a_wound(driver):
    fight(driver, ["cleave", *SPARE], ["block", *SPARE])
    for key in (held("cleave"), "pass"):
        driver.click(key)
    assert "{0} gains 2 favour for drawing blood." in driver.director.lines
