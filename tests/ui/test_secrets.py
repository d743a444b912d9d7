"""What no table may give away."""

import random

import pygame
import pytest

from game import api
from game.match.match import Match
from game.storage.settings import Speed
from tests.rules.audits import AUDITS
from tests.ui.driver import plan
from tests.ui.playing import (
    answers,
    brief,
    every_game,
    next_key,
    secret_games,
    set_in_motion,
)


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
        match, hot_seat = driver.match, driver.director.hot_seat
        for move in moves:
            match.play(move)
        hot_seat.shown = match.beats
        driver.director.table.withdraw()
        driver.director.table.jump_to(hot_seat.view())
        vars(match)["_state"] = state
        sounds.clear()
        match.play(action)
        frames, last = [], match.beats
        while hot_seat.shown < last:
            driver.app.now = len(frames) * 0.1
            driver.director.update(0.1)
            tips = [(c.tip, c.headline, c.refusal) for c in driver.scene.controls()]
            frames.append((tips, hash(driver.pixels())))
        assert frames
        return frames, hot_seat.lines(), list(sounds)

    assert seen(*twins[0]) == seen(*twins[1])


@secret_games
def test_lending_a_seat_to_the_computer_shows_nobody_the_other_persons_secrets(driver, game):
    driver.start(plan(game, ("human", "human")), speed=Speed.INSTANT, automatic_throws=True)
    driver.press(pygame.K_ESCAPE)
    driver.click("stand_in")
    assert (driver.at("HandOverScene"), driver.scene.seat_asked) == (True, 1)
    assert driver.director.table.view.seat == api.PUBLIC
    driver.click("take")
    rng = random.Random(0)
    for _ in range(15):
        if not driver.at("ResultScene"):
            assert driver.at("TableScene")
            driver.click(rng.choice(answers(driver)).id)


@every_game
@pytest.mark.one_case_unless_full
def test_an_end_that_has_not_been_shown_is_not_given_away_and_can_be_continued(driver, game):
    driver.start(brief(game))
    set_in_motion(driver)
    driver.app.now += 1
    match, bot = driver.match, api.make_bot(game, "veteran")
    refusals = [control.refusal for control in driver.scene.controls()]
    while match.outcome is None:
        match.play(bot.choose(match.view(match.to_act)))
    assert [control.refusal for control in driver.scene.controls()] == refusals
    driver.click("menu")
    assert driver.control("concede").enabled
    driver.click("title")
    driver.app.sitting.saver = None
    driver.app.refresh()
    driver.quick_click(driver.pixel("continue"))
    assert driver.at("TableScene")
    assert driver.director.hot_seat.shown < driver.match.beats


@secret_games
def test_a_hand_over_hides_secrets_and_takes_a_deliberate_press(driver, game):
    driver.start(plan(game, ("human", "human")), speed=Speed.INSTANT, automatic_throws=True)
    assert driver.at("HandOverScene")
    driver.click("take")
    seat = driver.director.hot_seat.viewer
    while driver.at("TableScene"):
        if driver.director.prompt:
            driver.app.frame(0.7)
            driver.quick_click(driver.pixel(next_key(driver)))
        driver.wait(0.1)
    driver.quick_press(pygame.K_RETURN)
    driver.quick_click(driver.pixel("take"))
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
@pytest.mark.one_case_unless_full
def test_no_hand_over_with_one_person_in_open_play_or_without_secrets(driver, game, seats):
    play_open = api.GAMES[game].has_secrets and "novice" not in seats
    driver.start(
        brief(game, seats, play_open=play_open), speed=Speed.INSTANT, automatic_throws=True
    )
    rng = random.Random(0)
    for _ in range(25):
        if not driver.at("ResultScene"):
            assert driver.at("TableScene")
            driver.click(rng.choice(answers(driver)).id)
    assert driver.match.decision > 5
