"""Matches to test with."""

import json
import random
from unittest import mock

import pytest

from game import api
from game.match.launch import prepare
from game.match.loading import load_match, save_match
from game.match.match import Match
from game.match.seats import MatchPlan, default_seat

every_game = pytest.mark.parametrize("game", api.GAMES)


def new_match(game, seed=1, seats=("human", "human"), position=None, names=None, **options):
    named = zip(seats, names or [""] * len(seats), strict=True)
    chosen = tuple(default_seat(game, n, level, name) for n, (level, name) in enumerate(named))
    opening = prepare(game, len(seats), options, position=position)
    return Match(MatchPlan(game, opening, chosen, seed))


def play_on(match, decisions=100_000, level="novice"):
    bot = api.make_bot(match.plan.game, level, seed=match.plan.seed)
    for _ in range(decisions):
        if match.outcome:
            break
        match.play(bot.choose(match.view(match.to_act)))
    return match


def random_decisions(game, seed, most):
    """Yields a match with random options and seats at each decision. Seats sometimes concede."""
    rng, info = random.Random(seed), api.GAMES[game]
    options = {option.key: rng.choice(list(option.choices)) for option in info.options}
    match = new_match(game, seed, ("human",) * rng.choice(info.players), **options)
    yield match
    while match.outcome is None and match.decision < most:
        if rng.random() < 0.005:
            match.concede(rng.choice(match.people))
        else:
            match.play(rng.choice(match.view(match.to_act).legal_actions()))
        yield match


def saved(match, folder, name="match.json"):
    save_match(match, folder / name)
    return folder / name


def reloaded(match, folder):
    return load_match(saved(match, folder)).match


def edit(path, change):
    document = json.loads(path.read_bytes())
    change(document)
    path.write_text(json.dumps(document))
    return path


def changed_game(game, **declarations):
    """The registry's game as a later release might declare it."""
    return mock.patch.dict(vars(api.GAMES[game]), declarations)
