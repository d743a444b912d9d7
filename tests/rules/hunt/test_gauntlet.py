"""Seven encounters, with wounds and rewards between them."""

import msgspec
import pytest

from game import api
from game.rules.contract import Outcome
from game.rules.hunt.foes import foes
from game.rules.hunt.info import SERIES
from game.rules.hunt.kits import boons, kits
from game.rules.options import resolve


def begun(players=3, **options):
    return SERIES.start(players, resolve(SERIES.options, options), api.SeededChance(0))


def after(series, *wounds, won=True, seed=0):
    carried = [{"wounds": each, "damage": 7, "kills": 1} for each in wounds]
    scores = (*[float(won)] * len(wounds), float(not won))
    return series.after(Outcome(scores, (), "", 3, carried=(*carried, {})), api.SeededChance(seed))


def rewarded(series):
    while (seat := series.choosing) is not None:
        series = series.choose(seat, series.party[seat].offer[0])
    return series


def laid_out(series):
    due = series.fixture()
    return api.start(due.game, len(due.seats), map=due.arena, position=due.position, **due.options)


@pytest.mark.parametrize("players", SERIES.players)
def test_seven_wins_with_two_bosses_among_them_run_the_gauntlet(players):
    series, met = begun(players), []
    while series.outcome is None:
        met.append(laid_out(series))
        series = rewarded(after(series, *[4] * (players - 1)))
        assert msgspec.json.decode(msgspec.json.encode(series), type=SERIES.state_type) == series
    assert len({state.encounter for state in met}) == series.outcome.rounds == 7
    assert [any(b.foe.is_boss for b in state.beasts) for state in met].count(True) == 2
    assert {beast.foe.id for state in met for beast in state.beasts} >= set(foes()) - {
        "lion",
        "bull",
    }
    assert series.outcome.scores == (1,) * (players - 1) + (0,)
    assert series.outcome.carried[0] == {"damage": 49, "kills": 7}
    assert series.fixture() is None
    assert all(len(set(each.boons)) == 6 for each in series.party)


def test_one_defeat_ends_it():
    series = after(rewarded(after(begun(), 0, 0)), 9, 9, won=False)
    assert (series.outcome.scores, series.outcome.rounds) == ((0, 0, 1), 2)
    assert (series.fixture(), series.choosing) == (None, None)


def test_half_of_the_wounds_last_even_for_one_who_fell():
    full = kits()["bestiarius"].health
    first, second = laid_out(rewarded(after(begun(), 9, full))).champions
    assert (first.kit.health - first.health, second.kit.health - second.health) == (4, full // 2)


def test_no_encounter_is_due_until_every_champion_has_chosen():
    series = after(begun(), 8, 0)
    assert [len(each.offer) for each in series.party] == [3, 2]
    series = series.choose(0, "surgeon")
    assert (series.party[0].wounds, series.party[0].boons) == (0, ())
    assert (series.choosing, series.fixture()) == (1, None)
    for seat, boon in (
        (0, "surgeon"),
        (1, "surgeon"),
        (2, "drill"),
        (-1, series.party[1].offer[0]),
    ):
        with pytest.raises(api.IllegalActionError, match="has not been offered"):
            series.choose(seat, boon)


@pytest.mark.parametrize("key", [key for key, boon in boons().items() if not boon.heals])
def test_a_boon_does_in_the_next_encounter_what_it_says(key):
    offers = (after(begun(2, first="taurarius"), 0, seed=seed) for seed in range(99))
    series = next(each for each in offers if key in each.party[0].offer).choose(0, key)
    plain, kit, boon = kits()["taurarius"], laid_out(series).champions[0].kit, boons()[key]
    names = ("health", "stamina", "poise", "luck", "protection", "block")
    gains = {name: getattr(kit, name) - getattr(plain, name) for name in names}
    gains["damage"] = kit.techniques[-1].moves[1].damage - plain.techniques[-1].moves[1].damage
    ((name, gain),) = [(name, gain) for name, gain in gains.items() if gain]
    assert f" {gain} " in boon.about
    assert name in boon.about.lower()
