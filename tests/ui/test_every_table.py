"""What players expect at every table, for every game in the registry."""

import multiprocessing
import random

import pygame
import pytest

from game import api
from game.storage.settings import Speed
from game.ui.input.intents import Command
from tests.rules.audits import AUDITS
from tests.ui.driver import plan
from tests.ui.hands import KeyboardHands, PadHands

every_game = pytest.mark.parametrize("game", api.GAMES)
secret_games = pytest.mark.parametrize(
    "game", [game for game, info in api.GAMES.items() if info.has_secrets]
)


def brief(game, seats=("human", "novice"), **more):
    """A plan with any limit on rounds set low."""
    limits = {o.key: 6 for o in api.GAMES[game].options if o.key.endswith("limit")}
    return plan(game, seats, **limits | more)


def answers(driver):
    """The enabled controls that belong to the game."""
    controls = driver.scene.controls()
    return [
        c
        for c in controls
        if c.enabled and not c.pointer_only and c.group not in ("shell", "plates")
    ]


def to_first_prompt(driver, game, **more):
    driver.start(plan(game, **more), automatic_throws=True)
    assert driver.director.prompt


def deciding_control(driver, game):
    """At the first prompt: the key of a control that makes an action at once."""
    for number in range(len(answers(driver))):
        to_first_prompt(driver, game)
        key, before = answers(driver)[number].key, driver.match.decision
        driver.quick_click(driver.pixel(key))
        if driver.match.decision > before:
            to_first_prompt(driver, game)
            return key
    raise AssertionError("no control makes an action")


@every_game
def test_a_match_is_three_inputs_from_the_title_and_continue_is_one(driver, game):
    for key in ("Play", game, "Begin"):
        driver.click(key)
    assert driver.at("TableScene")
    view = driver.match.view(api.OPEN)
    for key in ("Menu", "Leave to title", "Continue"):
        driver.click(key)
    assert driver.at("TableScene")
    assert driver.match.view(api.OPEN) == view


@every_game
@pytest.mark.parametrize("device", ["pad", "keyboard"])
def test_a_whole_match_is_played_without_a_mouse(driver, plug, game, device, sample):
    hands = PadHands(driver, plug()) if device == "pad" else KeyboardHands(driver)
    for seed in range(sample(1, 5)):
        rng = random.Random(seed)
        driver.start(brief(game, seed=seed), speed=Speed.INSTANT)
        hands.step("up")
        while driver.at("TableScene"):
            assert driver.inputs < 3000
            hands.choose(rng.choice(answers(driver)).key)
        assert driver.at("ResultScene")
        finished = driver.match
        hands.choose("Rematch")
        assert driver.match is not finished
        assert driver.match.plan.seats == finished.plan.seats


@every_game
def test_nobody_is_asked_without_a_real_choice(driver, game):
    driver.start(brief(game), speed=Speed.INSTANT, automatic_throws=True)
    rng, prompts = random.Random(0), 0
    while driver.at("TableScene"):
        prompts += 1
        assert len(driver.director.prompt.actions) > 1
        driver.click(rng.choice(answers(driver)).key)
    assert prompts > 5


@every_game
def test_every_disabled_verb_says_why(driver, game):
    to_first_prompt(driver, game)
    disabled = [c for c in driver.scene.controls() if c.refusal]
    assert disabled
    for control in disabled:
        driver.click(control.key)
        assert driver.app.notice.message == control.refusal
        assert control.refusal.endswith(".")
    assert driver.match.view(api.OPEN).legal_actions() == driver.director.prompt.actions


@every_game
def test_dice_wait_for_the_hand_and_land_on_what_the_rules_rolled(driver, game):
    driver.start(plan(game))
    tray = driver.director.tray
    throw, lines = tray.waiting, list(driver.director.lines)
    driver.wait(3)
    assert (tray.waiting, tray.faces, list(driver.director.lines)) == (throw, [], lines)
    driver.drag("dice", (900, 500), settle=False)
    assert tray.busy
    while tray.busy and not tray.waiting and not tray.faces:
        driver.app.frame(0.01)
    assert tray.faces == [die.face for die in throw.dice]


@every_game
def test_a_skip_ends_the_animation_and_never_answers_the_prompt(driver, game):
    to_first_prompt(driver, game)
    key, decision = deciding_control(driver, game), driver.match.decision
    spot = driver.pixel(key)
    driver.app.change_settings(automatic_throws=False)
    driver.start(plan(game))
    driver.app.change_settings(automatic_throws=True)
    driver.wait(0.2)
    assert not driver.director.awaits_person
    driver.quick_click(spot)
    assert not driver.director.tray.busy
    driver.quick_click(spot)
    driver.settle()
    assert driver.match.decision == decision


@every_game
@pytest.mark.parametrize("speed", list(Speed))
def test_a_double_click_makes_at_most_one_action(driver, game, speed):
    driver.app.change_settings(speed=speed)
    to_first_prompt(driver, game)
    key = deciding_control(driver, game)
    driver.click(key)
    once = driver.match.view(api.OPEN)
    to_first_prompt(driver, game)
    spot = driver.pixel(key)
    driver.quick_click(spot)
    driver.wait(0.2)
    driver.quick_click(spot)
    driver.settle()
    assert driver.match.view(api.OPEN) == once


@every_game
def test_confirm_together_with_cancel_does_one_thing(driver, game):
    to_first_prompt(driver, game)
    KeyboardHands(driver).go_to(deciding_control(driver, game))
    before = driver.match.decision
    driver.quick_press(pygame.K_RETURN, pygame.K_ESCAPE)
    assert driver.at("TableScene")
    assert driver.match.decision > before


@every_game
def test_a_mouse_left_lying_on_the_log_does_not_take_confirm_from_the_dice(driver, game):
    driver.start(plan(game))
    throw = driver.director.tray.waiting
    driver.hover("chronicle")
    driver.press(pygame.K_RETURN)
    assert driver.at("TableScene")
    assert driver.director.tray.waiting is not throw


@every_game
def test_each_speed_is_quicker_than_the_last(driver, game):
    def game_seconds(speed):
        driver.app.change_settings(speed=speed, automatic_throws=False)
        driver.start(plan(game))
        driver.quick_click(driver.pixel("dice"))
        frames = 0
        while driver.director.tray.busy and not driver.director.tray.waiting:
            driver.app.frame(0.02)
            frames += 1
        return frames * 0.02

    normal, fast, instant = map(game_seconds, Speed)
    assert normal > fast > instant == 0


@every_game
def test_a_player_can_concede(driver, game):
    driver.start(plan(game))
    for key in ("Menu", "Concede", "Concede"):
        driver.click(key)
    assert driver.at("ResultScene")
    assert driver.match.outcome.scores == (0, 1)


@every_game
def test_a_player_can_hand_the_seat_to_the_computer(driver, game):
    driver.start(brief(game), speed=Speed.INSTANT)
    driver.click("Menu")
    driver.click("Let the computer play")
    assert driver.at("ResultScene")


@every_game
def test_leaving_while_the_computer_thinks_drops_its_move_and_its_process(driver, game):
    driver.app.change_settings(speed=Speed.INSTANT)
    driver.begin(plan(game, ("veteran", "veteran")))
    driver.app.frame(0.1)
    match, decision = driver.match, driver.match.decision
    assert len(multiprocessing.active_children()) == 1
    driver.quick_press(pygame.K_ESCAPE)
    driver.settle()
    driver.click("Leave to title")
    assert multiprocessing.active_children() == []
    assert match.decision == decision


@every_game
def test_the_match_goes_on_if_the_worker_dies(driver, game):
    driver.start(brief(game), speed=Speed.INSTANT)
    (worker,) = multiprocessing.active_children()
    worker.kill()
    driver.click("Menu")
    driver.click("Let the computer play")
    assert driver.at("ResultScene")


@secret_games
def test_a_rivals_secrets_change_no_pixel_line_tip_or_sound(driver, game, monkeypatch):
    """The same match twice, but for whatever seat 0 never sees, while a rival learns a secret."""
    sounds, bot = [], api.make_bot(game, "veteran")
    monkeypatch.setattr(driver.app.audio, "play", sounds.append)
    driver.app.change_settings(automatic_throws=True)

    def keeps_a_secret(state, action):
        events = []
        state.copy().apply(action, api.SeededChance(0), events.append)
        return any(event.seen_by(0) != event for event in events)

    def seen(scrambled):
        driver.begin(plan(game))
        match, audience, hidden = driver.match, driver.director.audience, vars(driver.match)
        while (
            not keeps_a_secret(hidden["_state"], action := bot.choose(match.view(match.to_act)))
            or match.decision < 20
        ):
            match.play(action)
        audience.shown, truth = match.beats, match.view(api.OPEN)
        driver.director.table.jump_to(audience.view())
        if scrambled:
            events = [match.beat(index, api.OPEN).event for index in range(match.beats)]
            hidden["_state"] = AUDITS[game].scramble(hidden["_state"], 0, events, random.Random(1))
            assert match.view(api.OPEN) != truth
        sounds.clear()
        match.play(action)
        frames, last = [], match.beats
        while audience.shown < last:
            driver.app.now = len(frames) * 0.1
            driver.director.update(0.1)
            tips = [
                (control.tip, control.headline, control.refusal)
                for control in driver.scene.controls()
            ]
            frames.append((tips, hash(driver.pixels())))
        assert sounds
        return frames, audience.lines(), list(sounds)

    assert seen(False) == seen(True)


@secret_games
def test_lending_a_seat_to_the_computer_shows_nobody_the_other_persons_secrets(driver, game):
    driver.start(plan(game, ("human", "human")), speed=Speed.INSTANT, automatic_throws=True)
    driver.press(pygame.K_ESCAPE)
    driver.click("Let the computer play")
    assert (driver.at("HandOverScene"), driver.scene.seat_asked) == (True, 1)
    assert driver.director.table.view.seat == api.PUBLIC
    driver.click("Show my table")
    rng = random.Random(0)
    for _ in range(15):
        assert driver.at("TableScene")
        driver.click(rng.choice(answers(driver)).key)


@every_game
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_pause_menu_is_for_the_seat_that_the_screen_waits_for(driver, game, seed):
    driver.start(plan(game, ("human", "human"), seed, play_open=True))
    asked = driver.scene.seat_asked
    driver.click("Menu")
    driver.click("Let the computer play")
    assert driver.match.people == [1 - asked]


@every_game
def test_an_end_that_has_not_been_shown_is_not_given_away_and_can_be_continued(driver, game):
    driver.start(brief(game))
    match, bot = driver.match, api.make_bot(game, "veteran")
    refusals = [control.refusal for control in driver.scene.controls()]
    while match.outcome is None:
        match.play(bot.choose(match.view(match.to_act)))
    assert [control.refusal for control in driver.scene.controls()] == refusals
    driver.click("Menu")
    assert driver.control("Concede").enabled
    driver.click("Leave to title")
    driver.app.unfinished = None
    driver.app.refresh()
    driver.click("Continue")
    assert driver.director.tray.waiting


@secret_games
def test_a_hand_over_hides_secrets_and_takes_a_deliberate_press(driver, game):
    driver.start(plan(game, ("human", "human")), speed=Speed.INSTANT, automatic_throws=True)
    rng = random.Random(0)
    for _ in range(4):
        assert driver.at("HandOverScene")
        driver.click("Show my table")
        seat = driver.director.audience.viewer
        while driver.at("TableScene"):
            driver.app.frame(0.7)
            driver.quick_click(driver.pixel(rng.choice(answers(driver)).key))
            driver.wait(0.1)
        driver.quick_press(pygame.K_RETURN)
        driver.quick_click(driver.pixel("Show my table"))
        assert driver.at("HandOverScene")
        assert driver.director.table.view.seat == api.PUBLIC
        assert driver.scene.seat_asked == 1 - seat
        driver.settle()
    driver.resize((1280, 800))
    for key in (pygame.K_ESCAPE, pygame.K_ESCAPE):
        driver.press(key)
        assert driver.director.table.view.seat == api.PUBLIC
    assert driver.at("HandOverScene")


@every_game
@pytest.mark.parametrize("seats", [("human", "novice"), ("human", "human")])
def test_no_hand_over_with_one_person_in_open_play_or_without_secrets(driver, game, seats):
    play_open = api.GAMES[game].has_secrets and "novice" not in seats
    driver.start(
        brief(game, seats, play_open=play_open), speed=Speed.INSTANT, automatic_throws=True
    )
    rng = random.Random(0)
    for _ in range(25):
        if not driver.at("ResultScene"):
            assert driver.at("TableScene")
            driver.click(rng.choice(answers(driver)).key)
    assert driver.match.decision > 5


@every_game
def test_the_shells_commands_are_in_the_same_place_at_every_table(driver, game):
    def places(game):
        to_first_prompt(driver, game)
        return [c.shortcut for c in driver.scene.controls() if c.group == "shell"]

    assert places(game) == places(next(iter(api.GAMES)))
    assert {Command.UNDO, Command.SPEED, Command.LOG, Command.RULES, Command.MENU} <= set(
        places(game)
    )


@every_game
def test_fullscreen_and_a_new_size_in_the_middle_of_a_roll(driver, game):
    to_first_prompt(driver, game)
    expected = driver.match.view(0)
    driver.start(plan(game), automatic_throws=False)
    driver.drag("dice", (900, 500), settle=False)
    driver.app.change_settings(automatic_throws=True)
    for _ in range(2):
        driver.wait(0.2)
        driver.quick_press(pygame.K_F11)
    driver.resize((1280, 800))
    driver.settle()
    assert driver.app.canvas.size == (1280, 800)
    assert driver.director.table.view == expected


@every_game
def test_a_monkey_meets_no_exception_and_no_dead_end(driver, plug, game, sample):
    rng, pad = random.Random(game), plug()
    arrows = ["up", "down", "left", "right"]
    names = [*arrows, "return", "return", "space", "escape", "tab", "f1", *"qeizf12345"]
    keys = [pygame.key.key_code(name) for name in names]
    buttons = [*"aaabxy", "start", "back", "leftshoulder", "rightshoulder"]
    buttons += [f"dpad_{arrow}" for arrow in arrows]

    def anywhere():
        control = rng.choice(driver.scene.controls())
        return pygame.Vector2(
            control.rect.center
            if rng.random() < 0.8
            else (rng.uniform(0, 1920), rng.uniform(0, 1080))
        )

    moves = {
        lambda: driver.quick_press(rng.choice(keys)): 25,
        lambda: driver.quick_click(driver.pixel(anywhere())): 30,
        lambda: driver.hover(anywhere()): 8,
        lambda: driver.mouse(
            rng.choice([pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP]), driver.pixel(anywhere())
        ): 8,
        lambda: driver.post(
            pygame.MOUSEWHEEL, x=0, y=rng.choice([-1, 1]), precise_x=0, precise_y=1
        ): 2,
        lambda: driver.post(pygame.TEXTINPUT, text=rng.choice("é<*{7🗡")): 2,
        lambda: pad.tap(rng.choice(buttons)): 20,
        lambda: (
            pad.tilt(leftx=rng.uniform(-1, 1), lefty=rng.uniform(-1, 1)),
            pad.tilt(leftx=0, lefty=0),
        ): 4,
        lambda: (pad.unplug(), pad.plug_in()): 0.5,
        lambda: driver.resize(rng.choice([(1280, 720), (1280, 800), (1000, 900)])): 0.5,
    }
    for number in range(sample(400, 5000)):
        if number % 200 == 0 or (number % 25 == 0 and driver.at("TitleScene")):
            driver.app.change_settings(keys={}, buttons={})
            driver.begin(
                plan(game, rng.choice([("human", "human"), ("human", "novice")]), seed=number)
            )
        rng.choices(list(moves), list(moves.values()))[0]()
        driver.app.frame(rng.choice([0, 0.05, 0.5, 0.5]))
        assert any(control.enabled for control in driver.scene.controls())

    driver.app.change_settings(keys={}, buttons={})
    driver.wait(6)
    for _ in range(8):
        if "Leave to title" in driver.offered:
            driver.click("Leave to title")
        elif not driver.at("TitleScene"):
            driver.quick_press(pygame.K_ESCAPE)
            driver.app.frame(0.7)
    assert driver.at("TitleScene")
