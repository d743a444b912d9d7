"""Seven steps along a branching road, with wounds and rewards between them."""

import itertools
import statistics

import msgspec
import pytest

from game import api
from game.rules.contract import Outcome
from game.rules.hunt.foes import encounters
from game.rules.hunt.gauntlet import Member
from game.rules.hunt.info import SERIES
from game.rules.hunt.kits import boons, kits
from game.rules.options import resolve


def begun(players=3, seed=0, **options):
    return SERIES.start(players, resolve(SERIES.options, options), api.SeededChance(seed))


def after(series, *wounds, won=True, seed=0):
    carried = [{"wounds": each, "damage": 7, "kills": 1} for each in wounds]
    scores = (*[float(won)] * len(wounds), float(not won))
    return series.after(Outcome(scores, (), "", 3, carried=(*carried, {})), api.SeededChance(seed))


def rewarded(series, way=0):
    while (seat := series.choosing) is not None:
        series = series.choose(seat, series.party[seat].offer[0])
    return series.take(way) if series.fork else series


def laid_out(series):
    due = series.fixture()
    return api.start(due.game, len(due.seats), map=due.arena, position=due.position, **due.options)


@pytest.mark.parametrize("players", SERIES.players)
def test_seven_wins_with_a_boss_at_the_last_run_the_gauntlet(players):
    series, met = begun(players), []
    while series.outcome is None:
        met.append(laid_out(series))
        series = rewarded(after(series, *[4] * (players - 1)))
        assert msgspec.json.decode(msgspec.json.encode(series), type=SERIES.state_type) == series
    assert len({state.encounter for state in met}) == series.outcome.rounds == 7
    assert met[-1].beasts[0].foe.is_boss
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
    assert [len(each.offer) for each in series.party] == [4, 3]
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


def test_the_road_forks_between_its_ends_with_two_rests_and_no_encounter_twice():
    for seed in range(20):
        road = begun(seed=seed).road
        rewards = [[stop.rewards for stop in stops] for stops in road]
        assert rewards[0] == rewards[-1] == [1]
        assert sorted(rewards[1:-1]) == [[1, 2]] * 3 + [[1, 2, 0]] * 2
        assert len({stop.encounter for stops in road for stop in stops} - {None}) == 12


def test_seeds_draw_on_every_encounter_and_two_share_under_half():
    roads = [
        {s.encounter for stops in begun(seed=n).road for s in stops} - {None} for n in range(60)
    ]
    assert len(set().union(*roads)) == len(encounters()) - 1 >= 18
    assert statistics.fmean(len(a & b) / len(a) for a, b in itertools.combinations(roads, 2)) < 0.5


def test_nothing_is_due_at_a_fork_and_only_its_ways_can_be_taken():
    series = after(begun(2), 0)
    with pytest.raises(api.IllegalActionError, match="no way 0"):
        series.take(0)
    series = series.choose(0, series.party[0].offer[0])
    assert (series.fixture(), series.fork) == (None, series.road[1])
    for way in (-1, 2):
        with pytest.raises(api.IllegalActionError, match=f"no way {way}"):
            series.take(way)
    assert series.take(1).fixture().options["encounter"] == series.road[1][1].encounter


def test_the_richer_fight_gives_two_rewards():
    series = rewarded(after(rewarded(after(begun(2), 0), way=1), 0))
    assert len(set(series.party[0].boons)) == 3


def test_a_rest_takes_a_step_heals_every_wound_and_gives_nothing():
    series = begun(2)
    while len(series.road[series.step + 1]) < 3:
        series = rewarded(after(series, 0))
    series = after(series, 10)
    series = series.choose(0, series.party[0].offer[0])
    rested = series.take(2)
    assert (series.party[0].wounds, rested.party[0].wounds, rested.step) == (5, 0, series.step + 1)
    assert (rested.party[0].boons, rested.choosing) == (series.party[0].boons, None)


def test_half_of_at_least_24_rewards_give_a_move_or_change_a_rule():
    assert 2 * sum(boon.changes_play for boon in boons().values()) >= len(boons()) >= 24


def test_a_champion_is_offered_only_what_he_can_use():
    series = begun(2, first="sagittarius")
    offered = {key for seed in range(99) for key in after(series, 0, seed=seed).party[0].offer}
    unfit = {"surgeon", "flanking", "bodyguard", "javelin", "barbed_net", "iron_boss", "red_cloak"}
    assert offered == set(boons()) - unfit
    learned = Member("venator", boons=("kick",), offer=("sling", "javelin", "barbed_net"), picks=2)
    assert learned.rewarded("sling", 1).offer == ("barbed_net",)


@pytest.mark.parametrize("key", [key for key, boon in boons().items() if boon.changes_play])
def test_a_new_move_or_rule_is_in_the_next_encounter(key):
    boon = boons()[key]
    first, position = (*boon.kits, "venator")[0], {"champions": [{"boons": [key]}]}
    kit = api.start("hunt", first=first, position=position).champions[0].kit
    assert kit.perks == boon.perks
    assert {card: kit.technique(card).moves[0] for card in boon.moves} == boon.moves
    assert len(kit.techniques) == len({c.id for c in kits()[first].techniques} | set(boon.moves))


@pytest.mark.parametrize(
    "key", [key for key, boon in boons().items() if not (boon.heals or boon.changes_play)]
)
def test_a_boon_does_in_the_next_encounter_what_it_says(key):
    offers = (after(begun(2, first="taurarius"), 0, seed=seed) for seed in range(99))
    series = next(each for each in offers if key in each.party[0].offer).choose(0, key).take(0)
    plain, kit, boon = kits()["taurarius"], laid_out(series).champions[0].kit, boons()[key]
    names = ("health", "stamina", "poise", "luck", "protection", "block")
    gains = {name: getattr(kit, name) - getattr(plain, name) for name in names}
    gains["damage"] = kit.techniques[-1].moves[1].damage - plain.techniques[-1].moves[1].damage
    ((name, gain),) = [(name, gain) for name, gain in gains.items() if gain]
    assert f" {gain} " in boon.about
    assert name in boon.about.lower()
