"""What every game owes the campaign and the review."""

import itertools
import random

import pytest
from msgspec.structs import replace

from game import api
from game.match.launch import prepare
from game.rules.booking import ARMATURAE, ATTRIBUTES, WORST_HURT, Fighter

TRAITS = ("lucky", "showman", "brutal", "tireless", "nimble", "cunning", "stubborn", "reckless")
TRAITS += ("vengeful", "beast_wise", "unlucky", "short_winded", "slow_starter", "unheard_of")
BOOKINGS = {game: info.booking for game, info in api.GAMES.items() if info.booking}
CONTRACTS = [(game, key) for game, booking in BOOKINGS.items() for key in booking.contracts()]
PLAIN = Fighter("Rufus", "murmillo", 3, 3, 3, 3)


def any_fighter(rng):
    scores = [rng.randint(1, 5) for _ in ATTRIBUTES]
    traits, hurt = tuple(rng.sample(TRAITS, rng.randint(0, 3))), rng.randint(0, WORST_HURT)
    name = rng.choice(["Rufus", "a/b:c? <b>", "x" * 200])
    return Fighter(name, rng.choice(ARMATURAE), *scores, rng.randint(0, 60), traits, hurt)


def started(game, staging, party, chance):
    players = party + len(staging.extras) + 1
    opening = prepare(game, players, staging.options, staging.arena, staging.position)
    return api.GAMES[game].start(opening, chance)


@pytest.mark.parametrize("game", api.GAMES)
def test_a_game_has_contracts_for_every_season_and_one_to_close_it(game):
    contracts = api.GAMES[game].booking.contracts().values()
    assert len({each.title for each in contracts}) == len(contracts) >= 8
    for season in range(3):
        offered = [each for each in contracts if season in each.seasons and each.party == 1]
        assert {each.finale for each in offered} == {False, True}


@pytest.mark.parametrize(("game", "key"), CONTRACTS)
def test_any_fighters_can_fight_any_contract_to_an_end_that_tells_their_fate(game, key, sample):
    booking = api.GAMES[game].booking
    contract = booking.contracts()[key]
    for seed in range(sample(2, 40)):
        rng, chance = random.Random(f"{key}{seed}"), api.SeededChance(seed)
        party = [any_fighter(rng) for _ in range(contract.party)]
        state = started(game, booking.stage(contract, party, any_fighter(rng)), len(party), chance)
        while not state.outcome:
            if seed % 2 and state.decision == 9:
                state.concede(state.to_act, chance)
            else:
                state.apply(rng.choice(state.legal_actions()), chance)
        fates = booking.fates(state.outcome)
        assert len(fates) == len(state.outcome.scores)
        assert all(0 <= fate.harm <= 1 and fate.crowd in (-1, 0, 1) for fate in fates)


@pytest.mark.parametrize(("game", "key"), CONTRACTS)
def test_every_level_makes_only_legal_choices_in_any_contract(game, key, sample):
    booking = api.GAMES[game].booking
    contract = booking.contracts()[key]
    for seed, level in enumerate(sample(["novice"], ["novice"] * 8 + ["veteran", "champion"])):
        rng, chance = random.Random(f"{key}{seed}"), api.SeededChance(seed)
        party = [any_fighter(rng) for _ in range(contract.party)]
        state = started(game, booking.stage(contract, party, any_fighter(rng)), len(party), chance)
        bot = api.make_bot(game, level, seed)
        while not state.outcome:
            action = bot.choose(state.view(state.to_act))
            assert action in state.legal_actions()
            state.apply(action, chance)


@pytest.mark.parametrize("game", api.GAMES)
def test_a_sheet_fits_its_panel_and_follows_the_fighter(game):
    sheet, rng = api.GAMES[game].booking.sheet, random.Random(0)
    for fighter in (any_fighter(rng) for _ in range(40)):
        assert 1 <= len(sheet(fighter).figures) <= 5
        assert sheet(fighter).lines
    assert len({sheet(replace(PLAIN, armatura=each)) for each in ARMATURAE}) == len(ARMATURAE)
    for change in ({"hurt": 1}, *({attribute: 5} for attribute in ATTRIBUTES)):
        assert sheet(replace(PLAIN, **change)) != sheet(PLAIN), change


@pytest.mark.parametrize("game", api.GAMES)
def test_commentary_tells_actions_apart_and_marks_blows_and_rounds(game):
    info, rng, blows = api.GAMES[game], random.Random(1), []
    for seed in itertools.takewhile(lambda seed: seed < 1 or not blows, range(10)):
        chance, rounds = api.SeededChance(seed), [1]
        staging = info.booking.exhibition(any_fighter(rng), any_fighter(rng))
        state, bot = started(game, staging, 1, chance), api.make_bot(game, "veteran")

        def note(event, state=state):
            blows.extend(filter(None, [info.commentary.blow(event, state.view(api.PUBLIC))]))

        while not state.outcome:
            view = state.view(state.to_act)
            captions = [info.commentary.caption(action, view) for action in view.legal_actions()]
            assert all(0 < len(caption) <= 40 for caption in captions), captions
            assert len(set(captions)) > 1 or len(captions) == 1, captions
            rounds.append(info.commentary.round_of(view))
            state.apply(bot.choose(view), chance, note)
        assert rounds == sorted(rounds)
    assert blows and all(blow.to in (0, 1) for blow in blows)


@pytest.mark.parametrize("game", ["duel", "hunt", "roses", "sands"])
def test_a_sheet_follows_a_contract_that_changes_the_fighter(game):
    booking = api.GAMES[game].booking
    sheets = [
        booking.sheet(PLAIN, contract, is_rival=is_rival)
        for contract in booking.contracts().values()
        for is_rival in (False, True)
    ]
    assert all(sheet.lines for sheet in sheets)
    assert {sheet.figures for sheet in sheets} - {booking.sheet(PLAIN).figures}
