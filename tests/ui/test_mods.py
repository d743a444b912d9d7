"""Mods and written bots in the window."""

import io
import shutil
from dataclasses import replace

import pygame
import pytest
from PIL import Image

from game import api
from game.match.campaign import Campaign
from game.match.modding import load_mod
from game.match.seats import HUMAN, default_seat, seat_entered
from game.rules.mods.mod import in_force, modded
from game.storage import mod_files, saves
from game.storage.school import load_school
from game.storage.settings import Speed
from game.ui.drawing import sprites
from game.ui.drawing.palette import HOUSES
from game.ui.playback.lesson import lesson
from game.ui.tables.pits.looks import look_of
from tests.ui.audit import layout_faults, words_on_screen
from tests.ui.driver import plan
from tests.ui.stops.steps import advance
from tests.workshop.mods import NEW_THINGS, mod_in


def words(driver):
    return " ".join(words_on_screen(driver))


def test_a_mod_is_chosen_in_set_up_and_marked_in_the_hall_of_fame(driver, home):
    mod_files.furnish_mods_folder()
    mod_in(home / "mods" / "broken", {"sands/weapons.toml": "[scutum]\nlenght = 1"})
    for key in ("play", "sands", "mods", ("mod", "broken")):
        driver.click(key)
    assert "did you mean 'length'?" in driver.scene.words
    for key in ("back", ("mod", "eques"), "back", *[(("option", "second"), -1)] * 4):
        driver.click(key)
    driver.app.change_settings(speed=Speed.INSTANT)
    driver.click("begin")
    assert driver.match.view(0).gladiators[1].profile.weapon.name == "Spatha"
    for key in ("menu", "concede", "concede", "title"):
        driver.click(key)
    assert not in_force() and load_school().school.results[0].mods == ("The Eques",)
    for key in ("school", "hall", ("sands", "novice")):
        driver.click(key)
    assert "modded: The Eques" in words(driver)


@pytest.mark.parametrize("game", [game for game in api.GAMES if game != "pits"])
@pytest.mark.one_case_unless_full
def test_a_table_draws_what_a_mod_has_added_even_once_the_mod_is_gone(driver, game, tmp_path):
    files, options = NEW_THINGS[game]
    with modded((load_mod(mod_in(tmp_path / "mod", files)),)):
        begun = plan(game, **options)
    driver.start(begun, speed=Speed.INSTANT)
    advance(driver, 12 if game == "roses" else 2)
    driver.app.return_to_title()
    driver.app.sitting.saver = None
    shutil.rmtree(tmp_path / "mod")
    driver.app.go.open_file(saves.save_paths()[0])
    driver.settle()
    assert driver.at("TableScene") and not layout_faults(driver.app)
    assert in_force()[0].changes.keys() == files.keys()


def test_the_builder_offers_a_skill_that_a_mod_has_added(driver, home):
    skill = '[dancing]\nname = "Dancing"\ntext = "For show."\ncosts = [1]'
    mod_in(home / "mods" / "a", {"duel/skills.toml": skill})
    for key in ("play", "duel", "mods", ("mod", "a"), "back", ("build", 0)):
        driver.click(key)
    assert "changes nothing" in driver.control(("buy", "dancing")).headline


def test_a_mod_s_picture_is_drawn_only_while_the_mod_is_in_force(driver, tmp_path):
    Image.new("RGB", (30, 20), "#00ff00").save(green := io.BytesIO(), "PNG")
    mod = load_mod(mod_in(tmp_path, {"roses/pictures/cards/cleave.png": green.getvalue()}))

    def colour():
        return pygame.transform.average_color(sprites.original("roses/cards/cleave"))[:3]

    own = colour()
    with modded((mod,)):
        begun = plan("roses")
    driver.start(begun)
    assert colour()[1] > 250 > own[1]
    driver.app.return_to_title()
    assert colour() == own


@pytest.mark.parametrize("fault", ["1 / 0", "__import__('os')._exit(1)"])
def test_the_window_outlives_a_faulty_bot_and_a_veteran_takes_its_seat(
    driver, tmp_path, fault, capsys
):
    (tmp_path / "bot.py").write_text(f"def choose(view):\n    {fault}")
    begun = plan("duel", seed=77)
    written = seat_entered("duel", 0, str(tmp_path / "bot.py"))
    driver.start(replace(begun, seats=(written, begun.seats[0])), speed=Speed.INSTANT)
    (told,) = capsys.readouterr().err.splitlines()
    assert "bot.py" in told and "seed 77" in told
    assert driver.match.decision > 0 and driver.scene.seat_asked == 1


def test_of_two_mods_with_one_name_only_the_chosen_one_stays_on(driver, home):
    for folder, bonus in (("a", 1), ("copy of a", 2)):
        mod_in(home / "mods" / folder, {"sands/weapons.toml": f"scutum.shield_bonus = {bonus}"})
    for key in ("play", "sands", "mods", ("mod", "a"), "back", "mods", "back"):
        driver.click(key)
    assert in_force() == (load_mod("a"),)


def test_a_lesson_is_laid_out_without_the_mods_of_the_screen_that_opens_it(tmp_path):
    with modded((load_mod(mod_in(tmp_path, NEW_THINGS["pits"][0])),)):
        plans = [chapter.plan("pits") for chapter in lesson("pits").chapters]
    assert plans == [chapter.plan("pits") for chapter in lesson("pits").chapters]


def test_a_saved_series_is_listed_as_its_own_mods_have_it(driver, tmp_path):
    files = {"rome/content.toml": '[[cities]]\nid = "pompeii"\nname = "Nola"'}
    with modded((load_mod(mod_in(tmp_path / "mod", files)),)):
        Campaign.begin("rome", [default_seat(None, 0, HUMAN)], {}, seed=1)
    driver.click("rome")
    assert "Nola, week 1" in words(driver)


def test_a_figure_of_the_pits_follows_the_mods_in_force(tmp_path):
    given = {"worn": ["AS"], "runner": {"armatura": "thraex"}}
    runner = api.start("pits", position={"gladiators": [given]}).gladiators[0]
    assert look_of(0, HOUSES[0], runner).weapon[0] == "sica"
    files = {"pits/looks.toml": 'classes.thraex.weapon = "spear"'}
    with modded((load_mod(mod_in(tmp_path, files)),)):
        assert look_of(0, HOUSES[0], runner).weapon[0] == "spear"
