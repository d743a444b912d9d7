"""The luck line tells the truth about the dice."""

import statistics
from dataclasses import replace

import pytest

from game import api
from game.match.match import Match
from game.rules.luck import Luck, share_of_worse, verdict
from game.ui.tables.registry import screens_of
from tests.match.matches import new_match, play_on


@pytest.mark.parametrize(
    ("got", "words"),
    [
        (52, "Ordinary dice: half of all matches go like this."),
        (55, "Lucky dice: about 1 match in 6 goes this well."),
        (40, "Very unlucky dice: about 1 match in 44 goes this badly."),
        (100, "Very lucky dice: under 1 match in 1000 goes this well."),
    ],
)
def test_a_hundred_coins_in_words(got, words):
    assert verdict([Luck(0, "heads", got, 50, 25)]) == words


def test_a_few_dice_get_no_verdict():
    assert verdict([Luck(0, "heads", 3, 1.5, 0.75)]) == verdict([])
    assert verdict([]) == "Too few dice to speak of luck."


def test_loaded_dice_are_noticed_for_the_right_seat():
    plan = new_match("pits").plan
    shuffle = (1,) * 51
    match = Match(replace(plan, script=shuffle + (6, 1) * 10))
    while match.view(0).round < 10:
        match.play(match.view(match.to_act).legal_actions()[-1])
    assert verdict(match.luck_of(0)).startswith("Very lucky")
    assert verdict(match.luck_of(1)).startswith("Very unlucky")


@pytest.mark.parametrize("game", [game for game in api.GAMES if screens_of(game).table.DICE])
def test_fair_dice_are_called_ordinary_about_half_the_time(game, sample):
    shares = [
        share_of_worse(match.luck_of(seat))
        for seed in range(sample(40, 120))
        for match in [play_on(new_match(game, seed), sample(60, 100_000))]
        for seat in (0, 1)
    ]
    shares = [share for share in shares if share is not None]
    leeway = 3 * (0.25 / len(shares)) ** 0.5
    assert statistics.mean(0.25 < share < 0.75 for share in shares) == pytest.approx(
        0.5, abs=leeway
    )
    assert statistics.mean(shares) == pytest.approx(0.5, abs=leeway)
