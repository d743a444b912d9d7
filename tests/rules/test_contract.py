"""What every game in the registry must do, at every player count."""

import pickle
import random

import pytest

from game import api
from game.rules.log_text import phrases
from tests.rules.audits import AUDITS

TABLES = [(game, players) for game, info in api.GAMES.items() for players in info.players]
every_table = pytest.mark.parametrize(("game", "players"), TABLES)

LONGEST_GAME = 50_000


def random_options(game, rng):
    return {option.key: rng.choice(list(option.choices)) for option in api.GAMES[game].options}


def random_game(game, players, seed, emit=None):
    """Yields the state at every decision of a random game, and once more at its end."""
    rng = random.Random(seed)
    chance = api.SeededChance(seed)
    options = random_options(game, rng) if seed else {}
    state = api.start(game, players=players, chance=chance, **options)
    while state.outcome is None:
        assert state.decision < LONGEST_GAME
        yield state
        state.apply(rng.choice(state.legal_actions()), chance, emit)
    yield state


def some_states(game, players, seeds, stride=7):
    for seed in range(seeds):
        for state in random_game(game, players, seed):
            if state.decision % stride == 0 or state.outcome:
                yield state


@every_table
def test_random_play_ends_with_an_outcome(game, players, sample):
    for seed in range(sample(5, 100)):
        *_, state = random_game(game, players, seed)
        assert state.to_act is None
        assert not state.legal_actions()
        outcome = state.outcome
        assert len(outcome.scores) == len(outcome.ranks) == players
        assert all(0 <= score <= 1 for score in outcome.scores)
        assert [rank == 1 for rank in outcome.ranks] == [score > 0 for score in outcome.scores]
        assert outcome.reason


@every_table
def test_actions_are_never_lacking_and_are_distinct_and_stable(game, players, sample):
    for state in some_states(game, players, sample(3, 40), stride=1):
        if state.outcome is None:
            actions = state.legal_actions()
            assert actions
            assert len(set(actions)) == len({str(action) for action in actions}) == len(actions)
            assert actions == state.legal_actions() == state.view(state.to_act).legal_actions()


@every_table
def test_only_the_acting_seat_has_actions(game, players):
    for state in some_states(game, players, 1):
        for seat in {api.PUBLIC, *range(players)} - {state.to_act}:
            assert not state.view(seat).legal_actions()


@every_table
def test_copies_and_views_are_independent(game, players, sample):
    rng = random.Random(0)
    for state in some_states(game, players, sample(2, 20), stride=13):
        before = pickle.loads(pickle.dumps(state))
        twin = state.copy()
        view = twin.view(0)
        assert twin == state == before
        for _ in range(15):
            if twin.outcome is None:
                twin.apply(rng.choice(twin.legal_actions()), api.SeededChance(twin.decision))
                assert twin != state
        assert state == before
        assert view == before.view(0) == pickle.loads(pickle.dumps(view))


@every_table
def test_a_seed_gives_the_same_game_with_or_without_events(game, players, sample):
    for seed in range(sample(2, 20)):
        events = []
        heard = random_game(game, players, seed, events.append)
        for first, second in zip(heard, random_game(game, players, seed), strict=True):
            assert first == second
        assert events


@every_table
def test_a_guess_gives_back_the_same_view(game, players, sample):
    rng = random.Random(1)
    for state in some_states(game, players, sample(2, 20)):
        for seat in (api.PUBLIC, api.OPEN, *range(players)):
            view = state.view(seat)
            guess = view.guess(rng)
            assert guess.view(seat) == view
            AUDITS[game].account(guess)
        assert state.view(api.OPEN).guess(rng) == state


@every_table
def test_changing_secrets_changes_no_view(game, players, sample):
    rng = random.Random(2)
    changed = 0
    for seed in range(sample(2, 20)):
        events = []
        for state in random_game(game, players, seed, events.append):
            if state.decision % 11 != 1:
                continue
            for seat in (api.PUBLIC, *range(players)):
                other = AUDITS[game].scramble(state, seat, events, rng)
                changed += other != state
                view, other_view = state.view(seat), other.view(seat)
                assert other_view == view
                assert other_view.legal_actions() == view.legal_actions()
                assert other_view.needs_privacy() == view.needs_privacy()
    assert bool(changed) == AUDITS[game].has_secrets


@every_table
def test_every_piece_is_always_accounted_for(game, players, sample):
    for state in some_states(game, players, sample(3, 40), stride=1):
        AUDITS[game].account(state)


@every_table
def test_seats_can_concede_at_any_decision_until_the_match_ends(game, players, sample):
    rng = random.Random(3)
    for state in some_states(game, players, sample(2, 10), stride=17):
        if state.outcome:
            continue
        twin, chance, gone = state.copy(), api.SeededChance(0), []
        for seat in rng.sample(range(players), players):
            if twin.outcome is None:
                twin.concede(seat, chance)
                gone.append(seat)
                AUDITS[game].account(twin)
            for _ in range(10):
                if twin.outcome is None:
                    assert twin.to_act not in gone
                    twin.apply(rng.choice(twin.legal_actions()), chance)
        assert any(twin.outcome.scores)
        assert not any(twin.outcome.scores[seat] for seat in gone)


@every_table
def test_every_line_of_the_log_is_a_sentence(game, players):
    names = [f"Name{seat}" for seat in range(players)]
    chance, rng, lines = api.SeededChance(4), random.Random(4), []
    state = api.start(game, players=players, chance=chance)

    def tell(event):
        lines.append(api.GAMES[game].narrate(event.seen_by(0), state.view(0)))

    while state.outcome is None:
        state.apply(rng.choice(state.legal_actions()), chance, tell)
    sentences = ["".join(p.text for p in phrases(line, names)) for line in lines if line]
    assert sentences
    for sentence in sentences:
        assert sentence[0].isupper()
        assert sentence[-1] in ".!"
        assert "None" not in sentence
