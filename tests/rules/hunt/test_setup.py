"""Positions, maps and data files, sound and faulty."""

import re

import msgspec
import pytest
from msgspec.structs import replace

from game import api
from game.rules.floorplan import Tile
from game.rules.hunt import foes, kits
from game.rules.hunt.arena import arena_from
from game.rules.hunt.info import HUNT
from game.rules.hunt.situation import Phase
from game.storage.folders import MAPS
from game.storage.maps import game_of, load_plan, shipped_maps
from tests.rules.hunt.hunts import Hunt

WOLF = {"foe": "wolf", "intent": "worry"}
CAT = {"foe": "leopard", "intent": "stalk"}


@pytest.mark.parametrize("key", foes.encounters())
def test_an_encounter_grows_with_the_party_on_its_own_arena(key):
    arena = foes.encounters()[key].arena
    states = [api.start("hunt", players, encounter=key, map=arena) for players in HUNT.players]
    health = [sum(beast.health for beast in state.beasts) for state in states]
    assert health == sorted(set(health))


def test_a_position_sets_the_figures_and_the_part_of_the_round():
    champion = {"at": [4, 4], "wounds": 5, "stamina": 4, "poise": 4, "boons": ["barley"]}
    position = {"round": 3, "part": "beasts", "champions": [champion], "beasts": [CAT, CAT]}
    hunt = Hunt.given(position=position, first="taurarius")
    assert (hunt.state.round, hunt.state.phase) == (3, Phase.PROWLING)
    assert hunt.champion.health == kits.kits()["taurarius"].health
    assert (hunt.champion.stamina, hunt.champion.poise) == (4, 4)
    assert [beast.name for beast in hunt.state.beasts] == ["Leopard 1", "Leopard 2"]


@pytest.mark.parametrize(
    ("position", "message"),
    [
        ({"beast": []}, "unknown field `beast`"),
        ({"champions": [{}, {}]}, "2 champions, for 1 seats"),
        ({"champions": [{"at": [5, 2]}]}, "no sand at (5, 2)"),
        ({"champions": [{"at": [8, 4]}]}, "two figures stand on one hex"),
        ({"champions": [{"wounds": 99}]}, "has already fallen"),
        ({"champions": [{"boons": ["wings"]}]}, "no lasting boon 'wings'"),
        ({"champions": [{"boons": ["surgeon"]}]}, "no lasting boon 'surgeon'"),
        ({"round": 31}, "round 31 is past the limit of 30"),
        ({"champions": [{"stamina": 2}]}, "give its part"),
        ({"beasts": [{"foe": "hydra"}]}, "no foe 'hydra', only wolf"),
        ({"beasts": [WOLF | {"intent": "howl"}]}, "no intent 'howl', only worry"),
        ({"beasts": [WOLF | {"staggered": True}]}, "only in the champions' round"),
        ({"beasts": [WOLF | {"quarry": 1}]}, "seat 1, which has no champion"),
        ({"beasts": [CAT | {"quarry": 0}]}, "no intent that names a quarry"),
        ({"beasts": [WOLF] * 7}, "length <= 6"),
        ({"part": "champions"}, "every beast needs an intent"),
    ],
)
def test_a_faulty_position_is_refused_with_its_cause(position, message):
    with pytest.raises(api.SetupError, match=re.escape(message)):
        api.start("hunt", position=position)


def test_a_given_intent_is_aimed_at_its_quarry_or_else_at_the_nearest():
    champions, beasts = [{"at": [2, 4]}, {"at": [6, 4]}], [WOLF, WOLF | {"quarry": 0}]
    hunt = Hunt.given(3, position={"part": "champions", "champions": champions, "beasts": beasts})
    assert [beast.quarry for beast in hunt.state.beasts] == [1, 0]


def test_no_two_arenas_have_the_same_ground_and_both_hazards_are_used():
    arenas = [arena_from(load_plan(HUNT, name)) for name in shipped_maps(HUNT)]
    assert len({(each.pillars, each.fire, each.pits) for each in arenas}) == len(arenas)
    assert any(each.fire for each in arenas) and any(each.pits for each in arenas)


def test_its_maps_are_told_from_those_of_the_sands():
    for game in ("hunt", "sands"):
        assert {game_of(path).id for path in (MAPS / game).glob("*.tmx")} == {game}
    assert {each.arena for each in foes.encounters().values()} == set(shipped_maps(HUNT))


@pytest.mark.parametrize(
    ("extra", "message"),
    [
        ([Tile((0, 0), "beast_gate", 6)], "one beast_gate 6, and the map has 2"),
        ([Tile((20, 20), "sand")], "(20, 20) cannot be reached"),
        ([Tile((11, 4), "fire"), Tile((12, 4), "sand")], "without crossing a hazard"),
        ([Tile((x, y), "sand") for x in range(20) for y in range(9, 29)], "up to 400 hexes"),
    ],
)
def test_a_faulty_map_is_refused_with_its_cause(extra, message):
    plan = load_plan(HUNT)
    with pytest.raises(api.SetupError, match=re.escape(message)):
        arena_from(replace(plan, tiles=(*plan.tiles, *extra)))


def test_a_map_of_another_game_is_refused():
    with pytest.raises(api.FileError, match="needs one champion_gate 1, and the map has 0"):
        api.start("hunt", map=MAPS / "sands" / "arena.tmx")


@pytest.mark.parametrize("axis", ["x", "y"])
@pytest.mark.parametrize("index", ["odd", "even"])
def test_any_stagger_of_hexes_gives_each_hex_its_own_neighbours(axis, index):
    arena = arena_from(replace(load_plan(HUNT), stagger_axis=axis, stagger_index=index))
    for place in arena.sand:
        assert arena.ground.beside[place] == arena.ground.within(place, 1)


@pytest.mark.parametrize(
    ("intent", "message"),
    [
        ({"blows": [{"name": "Bite", "dice": [7], "damage": 1}]}, "Invalid enum value 7"),
        ({"aim": "line", "maneuvers": 0}, "a charge needs a maneuver"),
        ({"tiring": True}, "an intent that is not tiring"),
    ],
)
def test_a_faulty_foe_is_refused(intent, message):
    sound = {"id": "a", "name": "A", "blows": [{"name": "Bite", "dice": [6], "damage": 1}]}
    with pytest.raises(msgspec.ValidationError, match=message):
        msgspec.convert({"poise": 8, "protection": 0, "intents": [sound | intent]}, foes.Stance)
