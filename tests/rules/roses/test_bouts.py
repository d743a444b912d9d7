"""Single bouts, the stars and knacks that a position brings, and the campaign's gladiators."""

import itertools

import msgspec
import pytest
from msgspec.structs import replace

from game import api
from game.rules.booking import ARMATURAE, ATTRIBUTES, Fighter
from game.rules.roses.booking import BOOKING
from game.rules.roses.gladiators import reading
from game.rules.roses.narration import narrate
from game.rules.roses.situation import Phase
from game.rules.roses.state import State
from tests.rules.roses.audit import account
from tests.rules.roses.table import SPARE, Table, fight, fighter

PLAIN = Fighter("Rufus", "murmillo", 3, 3, 3, 3)
JAB = {"id": "jab", "name": "Jab", "moment": "wounding", "text": [{"verb": "wound"}]}


def bout(*fighters, limit=40, **goal):
    return fight(*fighters, position={"bout": goal}, round_limit=limit)


def staged(own=PLAIN, rival=PLAIN, contract=None):
    contracts = BOOKING.contracts()
    staging = (
        BOOKING.stage(contracts[contract], [own], rival)
        if contract
        else BOOKING.exhibition(own, rival)
    )
    players = len(staging.extras) + 2
    return Table(players, api.SeededChance(1), staging.position, **staging.options)


def last_line(table):
    view = table.state.view(api.PUBLIC)
    return [line for event in table.events[-2:] if (line := narrate(event, view))]


def test_a_bout_ends_with_its_fight_whoever_is_richer():
    table = bout(fighter("lunge", *SPARE, favour=0), fighter("bind", life=2, favour=30))
    outcome = table.play("attack seat 1 with lunge", "pass").state.outcome
    assert (outcome.scores, outcome.reason) == ((1, 0), "the last one in")
    assert BOOKING.fates(outcome) == [(0, -1), (1, 1)]


def test_enough_favour_wins_as_the_turn_ends():
    rival = fighter("bind", *SPARE, favour=4)
    table = bout(fighter("lunge", "parry", *SPARE, favour=3), rival, favour=5)
    assert table.play("attack seat 1 with lunge", "pass").state.outcome.scores == (1, 0)
    assert last_line(table) == ["{0} has won the crowd with 5 favour, and *wins*."]
    table = bout(fighter("lunge", "parry", *SPARE, favour=2), rival, favour=5)
    assert table.play("attack seat 1 with lunge", "pass").asked == (1, Phase.TURN)


@pytest.mark.parametrize(("survivor", "scores"), [(0, (1, 0)), (None, (0, 1))])
def test_the_survivor_wins_at_the_limit_though_behind(survivor, scores):
    table = bout(fighter(*SPARE, life=1), fighter("parry", *SPARE), limit=1, survivor=survivor)
    outcome = table.play("discard rally", "discard rally").state.outcome
    assert (outcome.scores, outcome.limit_reached) == (scores, survivor is None)


def test_a_bout_ends_when_its_survivor_falls():
    hunters = fighter("lunge", *SPARE, life=2), fighter(*SPARE, life=3)
    table = bout(*hunters, fighter("bind", life=1), survivor=2)
    assert table.play("attack seat 2 with lunge", "pass").state.outcome.ranks == (2, 1, 3)


def test_whoever_concedes_a_bout_is_last():
    table = bout(fighter(*SPARE), fighter(*SPARE), survivor=0)
    table.state.concede(0, table.chance)
    assert table.state.outcome.scores == (0, 1)


def test_a_knack_lies_face_up_and_helps_once():
    table = bout(fighter("lunge", "cleave", *SPARE, knacks=[JAB]), fighter("bind", *SPARE, life=6))
    assert table.state.view(1).players[0].knacks == ("jab",)
    table.play("attack seat 1 with lunge", "pass", "show jab")
    assert (table[1].life, table[0].knacks, table.asked) == (3, (), (1, Phase.TURN))


@pytest.mark.parametrize(
    ("given", "options", "cause"),
    [
        ({"bout": {}}, {"events": 3}, "one event"),
        ({"bout": {"survivor": 2}}, {}, "no seat 2"),
        ({"knacks": [{**JAB, "id": "vestal"}]}, {}, "used twice"),
        ({"knacks": [{**JAB, "deck": "merchants"}]}, {}, "belongs to no deck"),
        ({"sponsors": ["merchants"] * 7}, {}, "no more merchants"),
    ],
)
def test_a_faulty_bout_is_refused(given, options, cause):
    position, own = (given, {}) if "bout" in given else ({}, given)
    with pytest.raises(api.SetupError, match=cause):
        fight(fighter(*SPARE, **own), fighter(*SPARE), position=position, **options)


@pytest.mark.parametrize("contract", BOOKING.contracts())
def test_a_contract_goes_straight_to_a_fight_that_can_be_saved(contract):
    table = staged(replace(PLAIN, name="*{0}*", traits=("lucky",)), contract=contract)
    assert table.state.phase is Phase.TURN
    assert table.state.star_of(0).name == "0"
    assert msgspec.json.decode(msgspec.json.encode(table.state), type=State) == table.state
    account(table.finish().state)


@pytest.mark.parametrize("armatura", ARMATURAE)
def test_the_sheet_tells_what_he_brings_to_the_table(armatura):
    for score in range(1, 6):
        own = Fighter("Livia", armatura, score, score, score, score, fame=score * 10, hurt=1)
        player, figures = staged(own)[0], dict(BOOKING.sheet(own).figures)
        held = player.life, player.cards, player.favour
        assert held == (figures["Life"], figures["Cards"], figures["Favour"])


@pytest.mark.parametrize("trait", reading().traits)
def test_every_trait_tells_at_the_table(trait):
    assert staged(replace(PLAIN, traits=(trait,))).state.players != staged().state.players


def test_the_cunning_see_the_hand_that_a_rival_begins_with():
    table = staged(replace(PLAIN, traits=("cunning",)))
    assert table.state.view(0).players[1].hand == table[1].hand
    assert table.state.view(1).players[0].hand != table[0].hand


def test_the_less_famous_goes_first():
    assert staged(replace(PLAIN, fame=PLAIN.fame + 1, speed=5)).asked == (1, Phase.TURN)


def test_every_point_of_an_attribute_tells_at_the_table():
    for attribute in ATTRIBUTES:
        ladder = [staged(replace(PLAIN, **{attribute: score}))[0] for score in range(1, 6)]
        assert all(one != next_up for one, next_up in itertools.pairwise(ladder)), attribute


@pytest.mark.parametrize("key", BOOKING.contracts())
def test_a_contracts_sheets_tell_what_each_side_brings_to_it(key):
    players = staged(contract=key).state.players
    for player, is_rival in ((players[0], False), (players[-1], True)):
        figures = dict(BOOKING.sheet(PLAIN, BOOKING.contracts()[key], is_rival=is_rival).figures)
        held = player.life, player.cards, player.favour
        assert held == (figures["Life"], figures["Cards"], figures["Favour"])
