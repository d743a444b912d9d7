"""The review of a finished match. `build_scripts.review_survey` measures how true it is."""

import functools
import json
import random
from pathlib import Path

import pytest

from game import api
from game.match.loading import load_match
from game.match.review.moments import Grade
from game.match.review.practice import practice_from
from game.match.review.review import Review
from game.match.review.story import story_of
from game.storage.record import How
from tests.match.matches import every_game, new_match, play_on, saved

FIXTURES = Path(__file__).parent.parent / "fixtures"
BRIEF = {"pits": {"round_limit": 6}, "roses": {"events": 1}}


@functools.cache
def reviewed(game):
    """Seat 0 has played at random, against Veterans."""
    players = min(3, api.GAMES[game].players[-1])
    match = new_match(game, 2, ("human",) * players, **BRIEF.get(game, {}))
    bots = [api.make_bot(game, "veteran" if seat else "random") for seat in range(players)]
    while match.to_act is not None:
        if not match.play_automatic():
            match.play(bots[match.to_act].choose(match.view(match.to_act)))
    return Review(match).completed()


@every_game
def test_the_parts_add_up_to_each_seat_s_result(game):
    review = reviewed(game)
    for seat, score in enumerate(review.match.outcome.scores):
        *parts, result = split = review.split(seat)
        steps = range(len(review.positions) - 1)
        assert result == score and sum(parts) == pytest.approx(score)
        assert split.luck == pytest.approx(sum(review.luck(index, seat) for index in steps))
        assert split.choices <= 0
    assert review.split(0).choices < 0


@every_game
def test_a_choice_costs_its_rating_less_the_best_and_a_forced_move_nothing(game):
    review = reviewed(game)
    for index, position in enumerate(review.positions[:-1]):
        step, state = position.step, position.state
        if step.how is How.FORCED:
            assert review.chosen(index, step.seat) == 0
        elif index % 7 == 0:
            rated = api.rate_actions(state.view(step.seat))
            played = next(rating for action, rating in rated.items() if str(action) == step.move)
            cost = played - max(rated.values())
            assert review.chosen(index, step.seat) == pytest.approx(cost, abs=0.003)


def test_the_two_chances_on_a_card_differ_by_its_points():
    moments = [moment for game in ("duel", "hunt", "sands") for moment in reviewed(game).moments]
    assert moments
    for moment in (each for each in moments if min(each.played.chance, each.other.chance) > 0.01):
        played, other = (moment.stated(each) for each in (moment.played, moment.other))
        assert round(100 * played) - round(100 * other) == moment.points
        assert (played, other) == pytest.approx(
            (moment.played.chance, moment.other.chance), abs=0.015
        )


def test_a_blunder_is_a_blunder_however_the_dice_fall():
    """He could fell his rival at a blow, and is about to fall himself."""
    graded = set()
    for seed in range(6):
        position = {"gladiators": [{"health": 3}, {"health": 2}], "active": 0}
        match = new_match("duel", seed, position=position)
        match.play(match.action_named("attack by fists"))
        review = Review(play_on(match, level="veteran")).completed()
        first = review.moments[0]
        graded.add((first.position.steps, first.points, first.caption(first.other)))
        assert first.grade is not Grade.FIND and "fists" in first.caption(first.played).lower()
    assert len(graded) == 1


def test_a_concession_is_a_choice_and_not_luck():
    match = play_on(new_match("duel"), 4)
    before = Review(play_on(new_match("duel"))).completed().judged[4].chances[0]
    match.concede(0)
    review = Review(match).completed()
    assert review.chosen(4, 0) == pytest.approx(-before) and review.luck(4, 0) == 0
    assert "given up" in story_of(match)


@every_game
def test_practice_begins_where_the_seat_stood_and_deals_the_rest_again(game):
    review = reviewed(game)
    position = review.positions[len(review.positions) // 3]
    view = position.state.view(position.state.to_act)
    first, second = (practice_from(review.match.plan, view, seed) for seed in (1, 2))
    assert first.view(view.seat) == second.view(view.seat) == view
    assert (first.view(api.OPEN) != second.view(api.OPEN)) == api.GAMES[game].deals_cards
    assert first.plan.leg is None and set(first.people) <= set(review.side_of(view.seat))
    rng = random.Random(0)
    while first.to_act is not None:
        first.play(rng.choice(first.view(first.to_act).legal_actions()))
    assert Review(first).positions[0].state.view(view.seat) == view


def test_the_command_prints_the_same_as_text_and_as_json(munera, tmp_path):
    match = play_on(new_match("duel", names=["\x1b[2J {1} *A*", "B"]), level="random")
    path = saved(match, tmp_path)
    (_, text, _), (_, encoded, _) = munera("review", path), munera("review", path, "--json")
    found = json.loads(encoded)
    assert found["story"] in text and "\x1b" not in text and "{1} *A*: " in text
    for seat in found["seats"]:
        parts = (seat[key] for key in ("start", "choices", "rivals", "luck"))
        assert sum(parts) == pytest.approx(seat["result"])
        assert f"{round(100 * seat['choices']):+} by own choices" in text
        assert len(seat["moments"]) <= 3 and all(each["why"] in text for each in seat["moments"])
    assert found["moments"]


def test_an_unfinished_match_is_refused(munera, tmp_path):
    status, out, err = munera("review", saved(play_on(new_match("pits"), 9), tmp_path))
    assert (status, out) == (1, "") and "not over" in err


def test_a_released_match_is_reviewed():
    review = Review(load_match(FIXTURES / "match-format-1-duel-finished.json").match).completed()
    assert (
        review.split(0).result == review.match.outcome.scores[0] and review.judged[0].chances[0] > 0
    )


def test_a_match_that_was_fought_out_after_one_seat_conceded_was_not_given_up():
    match = new_match("pits", seats=("human",) * 3, round_limit=3, short=True)
    match.concede(2)
    assert "given up" not in story_of(play_on(match))
    assert 1 in match.outcome.scores
