"""The table of The Roses, worked with real input events."""

from dataclasses import replace

import msgspec
import pygame
import pytest

from game import api
from game.rules.roses import opening, previews
from game.rules.roses.actions import Bet, Bid, Choose, Pass, Pay, Place
from game.rules.roses.kit import shipped_kit
from game.rules.roses.situation import Phase
from game.storage.folders import SPRITES
from game.storage.settings import Speed
from game.ui.tables.roses import layout
from game.ui.tables.roses.panels import faces, pieces, sand, symbols
from game.ui.tables.roses.panels.season import payout
from tests.ui.driver import plan
from tests.ui.hands import PadHands
from tests.ui.stops.roses import STARS, at_phase, held

KIT = shipped_kit()
PRINTED = [*KIT.cards, *KIT.stars, *KIT.aids]
ARENA = layout.LOW_ARENA
SPARE = ["salute", "taunt"]


def fight(driver, *hands, seats=None, speed=Speed.INSTANT, given=None, **more):
    """Seat 0 is to act. Unless `seats` says otherwise, all are people who play in the open."""
    fighters = [{"star": star, "hand": hand} for star, hand in zip(STARS, hands, strict=False)]
    for seat, fields in (given or {}).items():
        fighters[seat] |= fields
    position = {"fighters": fighters, "players": [{"school": "ravenna"}]}
    more.setdefault("play_open", True)
    seats = seats or ("human",) * len(hands)
    hold = more.pop("hold_to_see", False)
    season = plan("roses", seats, position=position, events=1, **more)
    driver.start(replace(season, hold_to_see=hold), speed=speed)


def moves(driver):
    return [step.move for step in driver.match.steps if not step.move.startswith("(")]


def lit(driver):
    return {c.id[1] for c in driver.scene.controls() if c.drop and c.enabled}


def truth(driver):
    return driver.match.view(api.OPEN)


def test_every_piece_has_its_picture():
    pictures = [faces.face_of(KIT, key).picture for key in PRINTED]
    pictures += [f"roses/events/{key}" for key in KIT.spectacles]
    pictures += [f"roses/schools/{key}" for key in KIT.schools]
    assert len({(SPRITES / f"{name}.webp").read_bytes() for name in pictures}) == len(pictures)


def test_pieces_with_no_look_and_no_picture_are_played_with_stand_ins(driver, monkeypatch):
    def another(piece, key, **more):
        return msgspec.structs.replace(piece, id=key, name=key.title(), **more)

    tactics = [another(KIT.aids[key], f"new_{key}", deck="nola") for key in KIT.tactics_of("capua")]
    kit = msgspec.structs.replace(
        KIT,
        card_list=(*KIT.card_list, another(KIT.cards["cleave"], "hack")),
        star_list=(*KIT.star_list, another(KIT.stars["flamma"], "verus", cards=("hack",) * 9)),
        school_list=(*KIT.school_list, another(KIT.schools["capua"], "nola")),
        tactic_list=(*KIT.tactic_list, *tactics),
        spectacle_list=(*KIT.spectacle_list, another(KIT.spectacles["triumph"], "lupercalia")),
    )
    monkeypatch.setattr(opening, "shipped_kit", lambda: kit)
    position = {"players": [{"school": "nola"}], "programme": ["lupercalia"], "market": ["verus"]}
    season = plan("roses", ("human", "human"), position=position, events=1, play_open=True)
    driver.start(season, speed=Speed.INSTANT)
    for key in ("standings", "close", "counters", ("card", "hack", "chart"), "close"):
        driver.click(key)
    while truth(driver).phase is not Phase.BIDDING:
        driver.click(driver.scene.default_focus())
    driver.click(driver.scene.table.prompt.control_for(Bid("verus")))
    while truth(driver).phase is not Phase.TURN or driver.match.to_act:
        driver.click(driver.scene.default_focus())
    driver.app.change_settings(speed=Speed.FAST)
    driver.click(held("hack"))
    assert "attack seat 1 with hack" in moves(driver)
    assert driver.scene.table.portrait(0, 80).height == 80


def test_a_three_card_exchange_with_the_computer_takes_at_most_four_inputs(driver):
    hands = (["cleave", "grab", *SPARE], ["parry", "net", "thrust", "lunge"], None)
    fight(driver, *hands, seats=("human", "veteran", "veteran"), given={1: {"life": 1}})
    for key in (held("cleave"), ("rival", 1), held("grab")):
        driver.click(key)
    expected = ["attack seat 1 with cleave", "counter with parry", "counter with grab"]
    assert moves(driver)[:3] == expected


def test_duplicates_stack_and_only_legal_counters_are_lit(driver):
    fight(driver, ["cleave", *SPARE], ["parry", "parry", "dodge", "block", "thrust"])
    driver.click(held("cleave"))
    assert driver.offered.count(held("parry")) == 1
    assert lit(driver) == {"parry", "block"}
    assert driver.control(held("dodge")).headline.startswith("Only Parry or Block answers Cleave.")
    driver.click(held("dodge"))
    assert len(moves(driver)) == 1


def test_a_card_is_dragged_onto_a_rival_and_a_counter_onto_the_chain(driver):
    fight(driver, ["cleave", *SPARE], SPARE, ["block", *SPARE])
    driver.drag(held("cleave"), (100, 900))
    assert moves(driver) == []
    driver.drag(held("cleave"), sand.body(ARENA, truth(driver), 2).center)
    driver.drag(held("block"), ARENA.chain.center)
    assert moves(driver)[:2] == ["attack seat 2 with cleave", "counter with block"]


def test_a_card_that_is_thrown_flies_on_to_the_rival_that_it_was_aimed_at(driver):
    fight(driver, ["cleave", *SPARE], SPARE, SPARE)
    start = pygame.Vector2(driver.control(held("cleave")).rect.center)
    driver.drag(held("cleave"), start.lerp(sand.heart(ARENA, truth(driver), 2), 0.3))
    assert moves(driver)[0] == "attack seat 2 with cleave"


def test_a_pad_picks_a_card_backs_out_and_picks_a_rival(driver, plug):
    fight(driver, ["cleave", "thrust", *SPARE], SPARE, SPARE)
    hands = PadHands(driver, plug())
    hands.step("up")
    hands.choose(held("cleave"))
    hands.back()
    assert ("rival", 2) not in driver.offered
    hands.choose(held("thrust"))
    hands.choose(("rival", 2))
    assert moves(driver)[0] == "attack seat 2 with thrust"


def test_the_last_card_waits_for_a_second_word(driver):
    fight(driver, ["cleave"], SPARE)
    for key in (held("cleave"), "cancel", held("cleave")):
        driver.click(key)
    assert moves(driver) == []
    driver.click("play_it")
    assert moves(driver)[0] == "attack seat 1 with cleave"


def test_a_card_is_discarded_only_on_purpose_or_when_nothing_else_can_be_done(driver):
    fight(driver, ["cleave", "parry", *SPARE], ["dodge", "leap"])
    for key in (held("parry"), "discard", held("parry")):
        driver.click(key)
    assert lit(driver) == {"dodge", "leap"}
    driver.click(held("leap"))
    assert moves(driver) == ["discard parry", "discard leap"]


def test_the_star_and_the_face_down_cards_are_played_from_the_hand(driver):
    answer = KIT.stars[STARS[0]].ability[0]
    attack = next(card for card in KIT.answered_by(answer) if card in KIT.attacks)
    fight(driver, [*SPARE, "bind"], [attack, *SPARE], SPARE, given={0: {"sponsors": ["vintner"]}})
    for key in (held("vintner"), ("rival", 2), held("bind"), held(attack), held(STARS[0])):
        driver.click(key)
    assert moves(driver)[0] == "show vintner at seat 2"
    assert moves(driver)[3] == f"ability {answer}"


def test_an_either_or_is_chosen_beside_the_chain(driver):
    card = next(c for c in KIT.card_list if c.id in KIT.attacks and len(c.texts) > 1)
    fight(driver, [card.id, *SPARE], [card.counters[0], *SPARE, "bind"])
    for key in (held(card.id), "pass", Choose(1)):
        driver.click(key)
    assert moves(driver)[2] == "choose text 1"


def test_a_wound_sends_petals_from_the_pool_to_whoever_earned_them(driver):
    fight(driver, ["cleave", *SPARE], ["block", *SPARE], speed=Speed.NORMAL)
    driver.click(held("cleave"))
    table, trail = driver.scene.table, []
    before = table.view.players[0].favour
    driver.quick_click(driver.pixel("pass"))
    for _ in range(100):
        driver.app.frame(0.03)
        if flying := [p.at for p in table.animator.flying if p[0] == symbols.PETAL]:
            trail.append(flying[-1])
            assert table.view.players[0].favour == before
    assert layout.PRIZES.inflate(0, 160).collidepoint(trail[0])
    assert layout.plate(0, 2).inflate(60, 90).collidepoint(trail[-1])
    assert table.view.players[0].favour > before


def test_whoever_is_out_can_fast_forward_to_the_result(driver):
    seats = ("human", "novice", "novice")
    fight(driver, ["cleave"], None, None, seats=seats, speed=Speed.NORMAL)
    driver.click("discard")
    driver.click(held("cleave"))
    driver.quick_click(driver.pixel("play_it"))
    driver.wait(3)
    driver.quick_click(driver.pixel("hurry"))
    shown = 0
    while not driver.scene.table.view.results:
        driver.app.frame(0.05)
        shown += bool(driver.scene.table.animator.flying)
    assert len(moves(driver)) > 10
    assert shown < 15


def test_the_chart_is_one_button_away_and_plays_nothing(driver):
    fight(driver, ["cleave", *SPARE], SPARE)
    driver.click("counters")
    assert {("card", card, "chart") for card in KIT.cards} <= set(driver.offered)
    driver.press(pygame.K_ESCAPE)
    assert (moves(driver), lit(driver)) == ([], {"cleave", "salute"})


@pytest.mark.parametrize("sharing", [{}, {"hold_to_see": True}], ids=["hand over", "hold"])
def test_a_pass_by_choice_and_one_for_lack_of_a_card_look_the_same(driver, sharing):
    def seen_by_the_room(hand):
        fight(driver, ["thrust", *SPARE], hand, play_open=False, **sharing)
        frames = []
        for key in (held("thrust"), "pass"):
            driver.hover(pygame.Vector2(0, 0))
            assert driver.director.table.view.seat == api.PUBLIC
            frames.append(driver.pixels())
            driver.click("uncover" if sharing else "take")
            driver.click(key)
        return frames, driver.director.hot_seat.lines(viewer=api.PUBLIC)

    driver.app.change_settings(reduced_motion=True)
    assert seen_by_the_room(["disarm", *SPARE]) == seen_by_the_room(["feint", *SPARE])


def test_a_card_that_is_being_dragged_goes_when_its_hand_is_covered(driver):
    def seen_by_the_room(card):
        fight(driver, [card, *SPARE], SPARE, play_open=False, hold_to_see=True)
        driver.click("uncover")
        driver.mouse(pygame.MOUSEBUTTONDOWN, driver.pixel(held(card)))
        driver.hover(pygame.Vector2(ARENA.chain.center))
        driver.director.cover()
        assert driver.app.focus.dragged == held(card)
        return driver.pixels()

    driver.app.change_settings(reduced_motion=True)
    assert seen_by_the_room("bash") == seen_by_the_room("net")


def test_a_bid_is_a_click_on_the_price_and_a_loan_is_a_choice(driver):
    driver.start(plan("roses", ("human", "novice"), sponsors=False), speed=Speed.INSTANT)
    star = truth(driver).market[-1].star
    driver.click(Bid(star))
    money, bill = truth(driver).players[0].money, truth(driver).bill(0)
    driver.click(Pay(1))
    player = truth(driver).players[0]
    assert (player.star, player.loan, player.money) == (star, 1, money - bill + 1)


def test_the_suggested_draw_is_one_input_and_can_be_changed(driver):
    at_phase(Phase.DRAWING)(driver, ())
    suggested = previews.suggested_draw(driver.match.view(0), 0)
    assert driver.scene.default_focus() == "draw"
    driver.click((0, -1))
    assert not driver.control("draw").enabled
    driver.click((2, 1))
    driver.click("draw")
    drawn = [KIT.backs[card] for card in truth(driver).players[0].hidden]
    assert drawn.count("attack") == suggested.attack - 1
    assert drawn.count("effect") == suggested.effect + 1


def test_a_bet_cannot_be_looked_at_again(driver):
    def after_backing(seat):
        fight(driver, ["cleave", *SPARE], SPARE, SPARE, given={0: {"bet": STARS[seat]}})
        driver.wait(2)
        return driver.pixels(), [(c.tip, c.headline) for c in driver.scene.controls()]

    driver.app.change_settings(reduced_motion=True)
    assert after_backing(1) == after_backing(2)
    at_phase(Phase.BETTING)(driver, ())
    star = truth(driver).players[3].star
    driver.click(Bet(star))
    assert truth(driver).players[0].bet == star


def win_the_event(driver):
    fight(driver, ["cleave", *SPARE], ["bind"], given={0: {"favour": 9}})
    for key in (held("salute"), Choose(0), held("bind"), "play_it"):
        driver.click(key)
    assert len(truth(driver).players[0].due) > 1


def test_a_wedge_is_dropped_on_the_wheel_or_given_up(driver):
    win_the_event(driver)
    wedge = truth(driver).players[0].due[0]
    driver.drag("wedge", payout.NEXT_WEDGE - (200, 0))
    assert truth(driver).players[0].due[0] == wedge
    driver.drag("wedge", pieces.on_wheel(payout.WHEEL, 200, 6 + (wedge.width - 1) / 2))
    assert "in the next event" in driver.control(Place(10)).headline
    driver.click(Pass())
    assert moves(driver)[3:5] == ["place on space 6", "pass"]


def test_one_button_places_every_wedge_well(driver):
    win_the_event(driver)
    wanted = [str(action) for action in previews.good_placing(driver.match.view(0), 0)]
    driver.click("well")
    assert moves(driver)[3 : 3 + len(wanted)] == wanted


def test_the_ledger_of_a_pay_out_is_whole_after_loading(driver):
    def ledger():
        driver.hover(pygame.Vector2(0, 0))
        driver.wait(3)
        canvas = driver.app.canvas
        columns = canvas.surface.subsurface(canvas.area((500, 270, 700, 540)))
        return pygame.image.tobytes(columns, "RGB")

    win_the_event(driver)
    before = ledger()
    for key in ("menu", "title"):
        driver.click(key)
    driver.app.sitting.saver = None
    driver.app.refresh()
    driver.click("continue")
    assert ledger() == before
