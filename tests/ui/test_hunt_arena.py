"""What The Hunt shows on its sand: previews, the camera, any map, and each verb acted out."""

import shutil
from dataclasses import replace
from pathlib import Path

import pygame
import pytest

from game import api
from game.match.launch import prepare
from game.rules.floorplan import FloorPlan, Tile
from game.rules.hunt import events
from game.rules.hunt.forecast import forecast
from game.storage.maps import load_plan, shipped_maps
from game.storage.settings import Speed
from game.ui.tables.hunt import layout, looks
from tests.ui.audit import words_on_screen
from tests.ui.driver import plan
from tests.ui.piece_audit import piece_faults
from tests.ui.playing import next_key
from tests.ui.stops.hunt import SHOVE, STOPS
from tests.ui.test_hunt_table import happened, shown, view

FIXTURES = Path(__file__).parents[1] / "fixtures"
CHASE = {
    "part": "champions",
    "beasts": [
        {"foe": "wolf", "at": (7, 4), "intent": "worry"},
        {"foe": "boar", "at": (8, 4), "intent": "charge"},
    ],
}


def start(driver, position, faces=(), **options):
    seats = ("human",) * (len(position["champions"]) + 1)
    scripted = replace(plan("hunt", seats, position=position, **options), script=tuple(faces))
    driver.start(scripted, speed=Speed.INSTANT, automatic_throws=True)


def play(driver, *moves):
    """Every frame of them is drawn. Returns what was called out."""
    calls = set()
    driver.app.change_settings(speed=Speed.NORMAL)
    for move in moves:
        driver.director.play([driver.match.action_named(move)])
        while driver.at("TableScene") and not driver.director.prompt:
            driver.app.frame(0.3)
            calls.add(driver.director.table.animator.call)
    return {call.words for call in calls if call}


def test_a_shove_is_previewed_as_it_then_happens(driver):
    start(driver, SHOVE, [4], first="bestiarius", second="venator")
    driver.click(("card", "shove"))
    driver.hover(("target", 3))
    promised, words = shown(driver).prospect, words_on_screen(driver)
    assert {"Into the pillar", "11 → 5", "38", "22"} <= set(words)
    assert "If it hits Boar 1, Shove spares Titus 16 damage." in words
    assert "Into the pillar: 4" in play(driver, "shove at beast 0", "boost 3")
    boar = view(driver).beasts[0]
    assert (boar.at, boar.health) == (promised.places[3], 5)
    assert forecast(view(driver)).risks == promised.forecast.risks
    assert driver.director.table.animator.verdict[2::2] == ("A hit", 6)


def test_each_hex_shows_the_risk_that_he_then_has(driver):
    driver.start(plan("hunt", ("human",) * 2, position=CHASE), speed=Speed.INSTANT)
    risks = {space.risk: place for place, space in driver.director.table.prompt.spaces.items()}
    assert len(risks) > 1
    for risk, place in risks.items():
        driver.click(("hex", place))
        assert forecast(view(driver)).risks[0].most == risk
        driver.click("undo")


@pytest.mark.parametrize(
    ("kit", "verb", "kind", "called"),
    [
        ("venator", "net", events.Netted, "Netted"),
        ("bestiarius", "shove", events.Pushed, "Lost in the pit"),
        ("sagittarius", "vault", events.Vaulted, "Loses its Snap and Bite"),
        ("taurarius", "bait", events.Baited, "Turns on Marcus"),
    ],
)
def test_each_verb_is_acted_out_and_says_what_it_did(driver, kit, verb, kind, called):
    wolf = {"foe": "wolf", "at": (4, 4), "intent": "worry"}
    beasts = [wolf, wolf | {"at": (9, 4)}]
    position = {"part": "champions", "champions": [{"at": (3, 4)}], "beasts": beasts}
    start(driver, position, [5], first=kit, map="cellars")
    assert called in play(driver, f"{verb} at beast 0", "boost 0")
    assert happened(driver, kind)


@pytest.mark.parametrize(("row", "thrown"), [(4, False), (1, True)])
def test_a_sure_shove_into_a_pit_needs_no_throw(driver, row, thrown):
    wolf = {"foe": "wolf", "at": (4, row), "intent": "worry"}
    position = {"part": "champions", "champions": [{"at": (3, row)}], "beasts": [wolf]}
    start(driver, position, first="bestiarius", map="cellars")
    for move in ("shove at beast 0", "boost 4"):
        driver.match.play(driver.match.action_named(move))
    assert happened(driver, events.Struck)[0].foregone != thrown


def test_a_charge_through_fire_is_acted_out(driver):
    bull = {"foe": "bull", "at": (7, 4), "intent": "charge"}
    start(
        driver, {"part": "champions", "champions": [{"at": (3, 4)}], "beasts": [bull]}, map="pyres"
    )
    assert "In the fire: 4" in play(driver, "maneuver to 0,3", "end turn")


def test_the_camera_shows_every_figure_and_choice_and_closes_in_on_a_melee(driver):
    start(driver, SHOVE, first="bestiarius", second="venator")
    table, bot, pitches = driver.director.table, api.make_bot("hunt", "veteran"), set()
    for _ in range(25):
        on_sand = [c for c in table.controls() if c.id[0] in ("hex", "body", "target")]
        assert all(layout.BOARD.inflate(24, 24).contains(control.rect) for control in on_sand)
        assert table.animator.framing.shot == table.animator.framing.target
        pitches.add(table.animator.framing.shot.pitch)
        driver.director.play([bot.choose(driver.director.prompt.view)])
        driver.settle()
    assert max(pitches) > 1.5 * min(pitches)


def test_ten_figures_in_a_melee_hide_nothing_of_each_other(driver):
    driver.resize((1280, 800))
    driver.app.change_settings(large_text=True)
    STOPS["hunt acting"](driver, ())
    assert len(looks.fighters(view(driver))) == 10
    assert piece_faults(driver.app) == []


def test_each_shipped_arena_has_a_look_of_its_own():
    info = api.GAMES["hunt"]
    sceneries = [looks.of_arena(load_plan(info, name).name) for name in shipped_maps(info)]
    assert len({each.floor for each in sceneries}) == len(sceneries)


@pytest.mark.parametrize("axis", ["x", "y"])
def test_the_largest_map_is_drawn_with_its_hole(driver, axis):
    cells = [(x, y) for y in range(25) for x in range(25) if 4 < x < 20 or y == 12]
    gates = {(9, 3 + 6 * n): ("champion_gate", n + 1) for n in range(4)}
    gates |= {(15, 2 + 4 * n): ("beast_gate", n + 1) for n in range(6)}
    tiles = [Tile(cell, *gates.get(cell, ("sand", 0))) for cell in cells if cell != (12, 12)]
    opening = replace(
        prepare("hunt", 2, {}), plan=FloorPlan("Vast", "hexagonal", tuple(tiles), axis)
    )
    driver.start(replace(plan("hunt", ("human",) * 2), opening=opening), speed=Speed.INSTANT)
    framing, arena = driver.director.table.animator.framing, view(driver).arena
    framing.cut_to(arena.sand)
    driver.app.draw()

    def lightness(cell):
        pixel = driver.app.canvas.to_pixels(framing.shot.at(arena.layout.hex_at(cell)))
        return pygame.Color(driver.app.canvas.surface.get_at(pixel)).hsla[2]

    assert lightness((12, 12)) < 20 < 50 < lightness((6, 12))


def test_a_released_match_is_watched_and_one_that_is_unfinished_plays_on(driver, home, sample):
    driver.app.change_settings(speed=Speed.INSTANT, automatic_throws=True)
    driver.app.go.open_file(Path(shutil.copy(FIXTURES / "match-format-1-hunt.json", home)))
    driver.settle()
    before = driver.match.decision
    for _ in range(8):
        driver.click(next_key(driver))
    assert driver.match.decision > before
    driver.app.return_to_title()
    driver.app.go.open_file(FIXTURES / "match-format-1-hunt-without-quarries.json")
    moments, pictures = range(1, driver.scene.match.beats, sample(40, 3)), set()
    for beats in moments:
        driver.scene.player.jump(beats)
        pictures.add(hash(driver.pixels()))
    assert len(pictures) == len(moments) > 1
