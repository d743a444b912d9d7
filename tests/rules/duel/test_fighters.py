"""How a campaign's gladiator enters The Duel."""

import itertools

import pytest
from msgspec.structs import replace

from game import api
from game.rules.booking import ARMATURAE, ATTRIBUTES, Fate, Fighter
from game.rules.contract import Outcome
from game.rules.duel.booking import BOOKING
from game.rules.duel.builds import why_refused
from game.rules.duel.fighters import build_of
from game.rules.duel.situation import FLOOR

PLAIN = Fighter("Rufa", "murmillo", 3, 3, 3, 3)
TRAITS = ("lucky", "showman", "brutal", "tireless", "nimble", "cunning", "stubborn", "reckless")
TRAITS += ("vengeful", "unlucky", "short_winded", "slow_starter")


def started(staging):
    dice = api.SeededChance(0)
    return api.start("duel", chance=dice, position=staging.position, **staging.options)


@pytest.mark.parametrize("trait", TRAITS)
def test_each_trait_has_a_line_on_the_sheet_and_changes_the_bout(trait):
    gifted = replace(PLAIN, traits=(trait,))
    assert len(BOOKING.sheet(gifted).lines) == 2
    assert started(BOOKING.exhibition(gifted, PLAIN)) != started(BOOKING.exhibition(PLAIN, PLAIN))


@pytest.mark.parametrize("armatura", ARMATURAE)
def test_every_point_of_every_attribute_betters_the_sheet(armatura):
    for others, attribute in itertools.product(range(1, 6), ATTRIBUTES):
        even = Fighter("Rufa", armatura, *[others] * len(ATTRIBUTES))
        sheets = [BOOKING.sheet(replace(even, **{attribute: score})) for score in range(1, 6)]
        for before, after in itertools.pairwise(dict(each.figures) for each in sheets):
            assert before != after and all(after[key] >= before[key] for key in before), even


def test_any_class_with_any_traits_is_a_sound_build():
    for armatura, traits in itertools.product(ARMATURAE, itertools.combinations(TRAITS, 3)):
        assert why_refused(build_of(replace(PLAIN, armatura=armatura, traits=traits))) is None


def test_the_sheet_gives_what_the_bout_begins_with():
    hurt = replace(PLAIN, hurt=2, speed=5)
    state = started(BOOKING.exhibition(hurt, PLAIN))
    own = state.gladiators[0]
    figures = state.attack_dice(0, "short_sword"), own.block_dice, own.luck, own.health
    assert [number for _, number in BOOKING.sheet(hurt).figures] == [*figures, own.profile.focus]
    assert own.wounds == 14


def test_a_contract_may_take_the_arms_away_and_scatter_others():
    state = started(BOOKING.stage(BOOKING.contracts()["armourer"], [PLAIN], PLAIN))
    assert state.holders == (FLOOR,) * 6
    assert [own.profile.in_hand for own in state.gladiators] == [("fists",)] * 2


def test_the_crowd_is_for_a_loser_who_gave_as_good_as_he_got():
    def fate(dealt):
        carried = ({"health": 0, "damage dealt": dealt}, {"health": 9, "damage dealt": 90})
        return BOOKING.fates(Outcome((0, 1), (2, 1), "the last blow", 8, carried=carried))[0]

    assert [fate(80), fate(50), fate(10)] == [Fate(1, 1), Fate(1, 0), Fate(1, -1)]


@pytest.mark.parametrize("key", BOOKING.contracts())
def test_a_contracts_sheets_give_what_its_bout_begins_with(key):
    contract = BOOKING.contracts()[key]
    state = started(BOOKING.stage(contract, [PLAIN], PLAIN))
    for seat, own in enumerate(state.gladiators):
        figures = dict(BOOKING.sheet(PLAIN, contract, is_rival=bool(seat)).figures)
        attack = own.profile.attack_dice[own.profile.build.weapons[0]]
        held = attack, own.profile.block_dice, own.luck, own.health
        assert held == tuple(figures.values())[:4]
