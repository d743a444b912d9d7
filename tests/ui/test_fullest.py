"""The fullest positions that bots reach in each game can still be read."""

import importlib

import pygame
import pytest

from game import api
from game.match.match import Match
from game.storage.settings import Speed
from tests.ui.audit import layout_faults
from tests.ui.driver import plan
from tests.ui.piece_audit import piece_faults, pieces_on_screen
from tests.ui.playing import every_game
from tests.ui.stops.steps import seats_of


def fullest(game, games, options):
    """For each measure in the game's `FULLNESS`: a seed, and the moves to seat 0's worst prompt."""
    measures, worst = stops_of(game).FULLNESS, {}
    for seed in range(games):
        match, moves = Match(plan(game, seats_of(game), seed, **options)), []
        bot = api.make_bot(game, "veteran", seed)
        while match.outcome is None:
            view = match.view(match.to_act)
            if match.to_act == 0 and match.play_automatic():
                moves.append(match.steps[-1].move)
                continue
            for name, measure in measures.items() if match.to_act == 0 else ():
                if name not in worst or measure(view) > worst[name][0]:
                    worst[name] = (measure(view), seed, list(moves))
            match.play(bot.choose(view))
            moves.append(match.steps[-1].move)
    return {name: found[1:] for name, found in worst.items()}


def stops_of(game):
    return importlib.import_module(f"tests.ui.stops.{game}")


def open_at(driver, game, seed, moves, options):
    driver.begin(plan(game, seats_of(game), seed, **options))
    for move in moves:
        driver.match.play(driver.match.action_named(move))
    hot_seat = driver.director.hot_seat
    hot_seat.shown = driver.match.beats
    driver.director.table.jump_to(hot_seat.view())
    driver.settle()
    driver.hover(pygame.Vector2(0, 0))


@every_game
def test_nothing_hides_anything_in_the_fullest_positions(driver, game, sample):
    options, faults = getattr(stops_of(game), "FULLEST_OPTIONS", {}), {}
    driver.resize((1280, 800))
    driver.app.change_settings(speed=Speed.INSTANT, automatic_throws=True)
    for name, (seed, moves) in fullest(game, sample(4, 200), options).items():
        open_at(driver, game, seed, moves, options)
        assert driver.director.prompt and pieces_on_screen(driver.app), name
        for large_text in (True, False):
            driver.app.change_settings(large_text=large_text)
            driver.app.frame(0)
            faults[name, large_text] = piece_faults(driver.app) + layout_faults(driver.app)
    assert faults
    assert {where: found for where, found in faults.items() if found} == {}


@pytest.mark.parametrize(("shift", "found"), [(20, True), (200, False)])
def test_the_audit_finds_a_card_that_hides_another(driver, monkeypatch, shift, found):
    def draw(canvas):
        for number in range(2):
            with canvas.as_piece("card", number):
                canvas.box((100 + number * shift, 100, 150, 200), "#ffffff")

    monkeypatch.setattr(driver.scene, "draw", draw)
    assert bool(piece_faults(driver.app)) == found
