"""What players expect at every table, for every game in the registry."""

import multiprocessing
import random
import time
from collections import Counter

import pygame
import pytest

from game import api
from game.match.match import Match
from game.storage.record import How
from game.storage.settings import Speed
from game.ui.director import Advice
from game.ui.input.intents import Command
from game.ui.tables.registry import TABLES
from game.ui.widgets.dice_tray import DiceTray
from tests.rules.audits import AUDITS
from tests.ui.driver import plan, quick_form
from tests.ui.hands import KeyboardHands, PadHands

every_game = pytest.mark.parametrize("game", api.GAMES)
secret_games = pytest.mark.parametrize(
    "game", [game for game, info in api.GAMES.items() if info.has_secrets]
)


def brief(game, seats=("human", "novice"), **more):
    """A plan of the short form, with any limit on rounds set low."""
    info = api.GAMES[game]
    limits = {o.key: 6 for o in info.options if o.key.endswith("limit")}
    return plan(game, seats, **{**quick_form(game), **limits, **more})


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


def next_key(driver):
    """What to press to throw the dice, or on the way to the Veteran's move."""
    if driver.director.tray.waiting:
        return "dice"
    match = driver.match
    action = api.make_bot(match.plan.game, "veteran").choose(match.view(match.to_act))
    driver.director.advice = Advice(action, "")
    return driver.scene.lit()


def mostly_sensible_key(driver, rng):
    if rng.random() < 0.25:
        return rng.choice(answers(driver)).key
    return next_key(driver)


def set_in_motion(driver, until=lambda: True):
    """Play on by clicks, and return in the first frame of an animation in which `until` holds."""
    for _ in range(5000):
        if driver.director.awaits_person:
            driver.app.frame(0.7)
            driver.quick_click(driver.pixel(next_key(driver)))
        elif not driver.app.frame(0.02):
            time.sleep(0.002)
        audience = driver.director.audience
        if not driver.director.awaits_person and audience.shown < driver.match.beats and until():
            return
    raise AssertionError("nothing was set in motion")


def keys_of_first_move(driver, game):
    """Makes it, by clicks."""
    to_first_prompt(driver, game)
    keys, steps = [], len(driver.match.steps)
    while len(driver.match.steps) == steps:
        assert len(keys) < 16
        keys.append(next_key(driver))
        driver.click(keys[-1])
    return keys


def to_the_brink(driver, game, keys):
    """Start again, and press all but the last of `keys`, which is returned."""
    to_first_prompt(driver, game)
    for _ in keys[:-1]:
        driver.click(next_key(driver))
    return next_key(driver)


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
            hands.choose(mostly_sensible_key(driver, rng))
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
        driver.click(mostly_sensible_key(driver, rng))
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


@pytest.mark.parametrize("game", [game for game, table in TABLES.items() if table.DICE])
def test_dice_wait_for_the_hand_and_land_on_what_the_rules_rolled(driver, game, monkeypatch):
    throws, offer = [], DiceTray.offer
    monkeypatch.setattr(
        DiceTray,
        "offer",
        lambda tray, throw, **how: (throws.append(throw), offer(tray, throw, **how)),
    )
    driver.start(plan(game))
    tray, lines, offered = driver.director.tray, list(driver.director.lines), len(throws)
    driver.wait(3)
    assert (len(throws), list(driver.director.lines)) == (offered, lines)
    set_in_motion(driver, until=lambda: tray.busy)
    throw = throws[-1]
    while not tray.faces:
        driver.app.frame(0.01)
    assert tray.faces == [die.face for die in throw.dice]
    rolled = Counter(face for step in driver.match.steps for face in step.dice)
    assert throw.dice[0].kind in ("tens", "units") or Counter(tray.faces) <= rolled


@every_game
def test_a_skip_ends_the_animation_and_never_answers_the_prompt(driver, game):
    to_first_prompt(driver, game)
    set_in_motion(driver)
    driver.app.frame(0.001)
    chosen, shown = own_steps(driver), driver.director.audience.shown
    driver.app.now += 0.5
    driver.quick_press(pygame.K_RETURN)
    assert driver.director.audience.shown > shown
    driver.quick_press(pygame.K_RETURN)
    driver.settle()
    assert own_steps(driver) == chosen


def own_steps(driver):
    return [step for step in driver.match.steps if step.seat == 0 and step.how is How.CHOSEN]


@every_game
@pytest.mark.parametrize("speed", [Speed.FAST, Speed.INSTANT])
def test_a_double_click_makes_at_most_one_action(driver, game, speed):
    driver.app.change_settings(speed=speed)
    keys = keys_of_first_move(driver, game)
    once = driver.match.view(api.OPEN)
    spot = driver.pixel(to_the_brink(driver, game, keys))
    driver.quick_click(spot)
    driver.wait(0.2)
    driver.quick_click(spot)
    driver.settle()
    assert driver.match.view(api.OPEN) == once


@every_game
def test_confirm_together_with_cancel_does_one_thing(driver, game):
    key = to_the_brink(driver, game, keys_of_first_move(driver, game))
    KeyboardHands(driver).go_to(key)
    before = driver.match.decision
    driver.quick_press(pygame.K_RETURN, pygame.K_ESCAPE)
    assert driver.at("TableScene")
    assert driver.match.decision > before


@every_game
def test_a_mouse_left_lying_on_the_log_does_not_take_confirm_from_the_likeliest(driver, game):
    driver.start(plan(game))
    driver.hover("chronicle")
    before = driver.pixels()
    driver.press(pygame.K_RETURN)
    assert driver.at("TableScene")
    assert driver.app.focus.key != "chronicle"
    assert driver.pixels() != before


@every_game
def test_each_speed_is_quicker_than_the_last(driver, game):
    def frames_of_the_opening(speed):
        driver.app.change_settings(speed=speed, automatic_throws=True)
        driver.begin(plan(game))
        match, bot = driver.match, api.make_bot(game, "veteran")
        for _ in range(6):
            match.play(bot.choose(match.view(match.to_act)))
        frames, last = 0, match.beats
        while driver.director.audience.shown < last:
            driver.director.update(0.02)
            frames += 1
        return frames

    normal, fast, instant = map(frames_of_the_opening, Speed)
    assert normal > fast > instant == 1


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


def look_alikes(game, watcher):
    """Moves into a match, and then two of a state and a rival's action that differ in secrets."""
    match, bot, moves = Match(plan(game)), api.make_bot(game, "veteran"), []
    while match.outcome is None and match.decision < 60:
        state, action = match.snapshot.state, bot.choose(match.view(match.to_act))

        def seen(action, state=state):
            after, events = state.copy(), []
            after.apply(action, api.SeededChance(0), events.append)
            return [e.seen_by(watcher) for e in events], events, after.view(watcher)

        told, events, view = seen(action)
        if match.to_act != watcher and told != events:
            past = [match.beat(index, api.OPEN).event for index in range(match.beats)]
            other = AUDITS[game].scramble(state, watcher, past, random.Random(1))
            twins = [(other, action)] if other != state and action in other.legal_actions() else []
            twins += [(state, each) for each in state.legal_actions() if each != action]
            for twin in twins:
                if seen(twin[1], twin[0])[::2] == (told, view):
                    yield list(moves), (state, action), twin
                    break
        moves.append(action)
        match.play(action)


@secret_games
def test_a_rivals_secrets_change_no_pixel_line_tip_or_sound(driver, game, monkeypatch):
    """The same match twice, but for what one seat never sees, while a rival keeps a secret."""
    sounds = []
    monkeypatch.setattr(driver.app.audio, "play", sounds.append)
    driver.app.change_settings(automatic_throws=True)
    watcher, (moves, *twins) = next(
        (seat, found[-1]) for seat in (0, 1) if (found := list(look_alikes(game, seat)))
    )

    def seen(state, action):
        driver.begin(plan(game, ("human", "veteran")[:: -1 if watcher else 1]))
        match, audience = driver.match, driver.director.audience
        for move in moves:
            match.play(move)
        audience.shown = match.beats
        driver.director.table.jump_to(audience.view())
        vars(match)["_state"] = state
        sounds.clear()
        match.play(action)
        frames, last = [], match.beats
        while audience.shown < last:
            driver.app.now = len(frames) * 0.1
            driver.director.update(0.1)
            tips = [(c.tip, c.headline, c.refusal) for c in driver.scene.controls()]
            frames.append((tips, hash(driver.pixels())))
        assert frames
        return frames, audience.lines(), list(sounds)

    assert seen(*twins[0]) == seen(*twins[1])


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
        if not driver.at("ResultScene"):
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
    set_in_motion(driver)
    driver.app.now += 1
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
    driver.quick_click(driver.pixel("Continue"))
    assert driver.at("TableScene")
    assert driver.director.audience.shown < driver.match.beats


@secret_games
def test_a_hand_over_hides_secrets_and_takes_a_deliberate_press(driver, game):
    driver.start(plan(game, ("human", "human")), speed=Speed.INSTANT, automatic_throws=True)
    assert driver.at("HandOverScene")
    driver.click("Show my table")
    seat = driver.director.audience.viewer
    while driver.at("TableScene"):
        if driver.director.prompt:
            driver.app.frame(0.7)
            driver.quick_click(driver.pixel(next_key(driver)))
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
    set_in_motion(driver, until=lambda: driver.director.tray.busy or not TABLES[game].DICE)
    for _ in range(2):
        driver.wait(0.2)
        driver.quick_press(pygame.K_F11)
    driver.resize((1280, 800))
    driver.settle()
    assert driver.app.canvas.size == (1280, 800)
    assert driver.director.table.view == driver.match.view(0)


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
    for number in range(sample(250, 5000)):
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
