"""The set-up screen, and the builder and roster behind it."""

import json

import pygame
import pytest
from msgspec.structs import replace

from game import api
from game.rules.rome.content import content
from game.rules.sands.builds import Build, points_left, ready_gladiators
from game.storage.roster import load_roster, roster_file, save_roster
from game.storage.school import Persona, School
from game.storage.settings import Speed
from tests.ui.audit import layout_faults, lettering_on_screen, words_on_screen
from tests.ui.hands import KeyboardHands

TITUS = ready_gladiators()["titus"]
MARCUS_FIRST = [(("option", "first"), -1)] * 2


def clicks(driver, *keys):
    for key in keys:
        driver.click(key)


def write(driver, key, text):
    driver.click(key)
    driver.type(text)
    driver.press(pygame.K_RETURN)


def roster():
    return load_roster("sands", Build).gladiators


def fighters(driver):
    return [gladiator.profile.build for gladiator in driver.match.view(api.OPEN).gladiators]


def names(driver):
    return [seat.name for seat in driver.match.seats]


@pytest.fixture
def setup(driver):
    driver.app.change_settings(speed=Speed.INSTANT)
    clicks(driver, "play", "sands")
    return driver


def test_the_sands_first_offers_two_gladiators_of_the_whole_budget(setup):
    setup.click("begin")
    assert [points_left(build) for build in fighters(setup)] == [0, 0]


def test_a_seat_is_named_after_its_gladiator_unless_a_name_was_typed(setup):
    write(setup, ("name", 0), "Livia")
    clicks(setup, ("option", "first"), ("option", "second"), "begin")
    assert [build.name for build in fighters(setup)] == ["Priscus", "Astyanax"]
    assert names(setup) == ["Livia", "Astyanax"]


def test_the_last_choices_are_remembered(setup):
    write(setup, "seed", "77")
    clicks(setup, "arena", ("option", "second"), ("level", 1), "begin")
    first = setup.match.plan
    clicks(setup, "menu", "title", "play", "sands", "begin")
    assert setup.match.plan == first
    assert (first.seed, first.seats[1].level, first.seats[1].name) == (77, "veteran", "Astyanax")


def test_the_pits_takes_its_number_of_players(driver):
    clicks(driver, "play", "pits", "players", "begin")
    assert names(driver) == ["Marcus", "Titus", "Nubius"]


@pytest.mark.parametrize("game", ["duel", "hunt"])  # with a face in its option, and a last seat
def test_a_lanista_brings_a_name_colours_a_face_and_a_style(driver, game):
    last = list(content().lanistae.values())[-1]
    clicks(driver, "play", game, *[(("level", 1), -1)] * 3, "begin")
    seat, team = driver.match.seats[1], driver.scene.contestants[1].team
    assert (seat.name, seat.level) == (last.name, f"veteran:{last.style}")
    assert (team.name, team.face) == ("ochre", last.star_face)


def test_a_match_is_three_keys_from_the_title(driver):
    for key in (pygame.K_1, pygame.K_RETURN, pygame.K_RETURN):
        driver.press(key)
    assert driver.at("TableScene")


def test_a_bad_seed_is_explained(setup):
    write(setup, "seed", "12x")
    setup.click("begin")
    assert setup.at("SetupScene")
    assert "“12x”" in setup.app.notice.message


def test_a_built_gladiator_is_kept_and_fights(setup):
    clicks(setup, *[(("option", "second"), -1)] * 2)
    clicks(setup, ("build", 1), "class", "strength", ("trait", "nimble"), ("trait", "lucky"))
    write(setup, "name", "Celadus")
    clicks(setup, "save", "begin")
    built = replace(TITUS, name="Celadus", armatura="hoplomachus", strength=4, traits=("lucky",))
    assert roster() == (built,)
    assert (fighters(setup)[1], names(setup)[1]) == (built, "Celadus")


def test_the_roster_is_offered_after_the_ready_gladiators(driver):
    save_roster("sands", Build, [replace(TITUS, name="Celadus"), replace(TITUS, skill=5)])
    clicks(driver, "play", "sands", *MARCUS_FIRST, (("option", "first"), -1), "begin")
    assert fighters(driver)[0].name == "Celadus", "the last is over the budget, so is not offered"


def test_a_gladiator_of_the_roster_is_edited_copied_and_deleted(setup):
    celadus = replace(TITUS, name="Celadus")
    faster, stronger = replace(celadus, speed=5), replace(celadus, speed=5, strength=4)
    save_roster("sands", Build, [celadus])
    clicks(setup, ("build", 0), "roster", ("edit", 0), "speed", "save")
    assert roster() == (faster,)
    clicks(setup, ("build", 0), "strength", "save_as_new")
    assert roster() == (faster, stronger)
    clicks(setup, ("build", 0), "roster", ("delete", 0), "keep")
    assert roster() == (faster, stronger)
    clicks(setup, ("delete", 0), "delete")
    assert roster() == (stronger,)


def test_a_long_roster_has_pages(setup):
    save_roster("sands", Build, [replace(TITUS, name=f"Tiro {n}") for n in range(8)])
    clicks(setup, ("build", 0), "roster", "page", ("edit", 7))
    assert setup.scene.build.name == "Tiro 7"


def test_a_faulty_build_is_refused_with_its_reason_and_stays_on_the_screen(setup):
    clicks(setup, *MARCUS_FIRST, ("build", 0), "skill", "save")
    assert setup.app.notice.message == "He is 3 points over the budget of 46."
    clicks(setup, ("trait", "nimble"), ("trait", "lucky"))
    assert "at most 3 traits" in setup.app.notice.message
    write(setup, "name", "  ")
    clicks(setup, ("skill", -1), "save")
    assert setup.app.notice.message == "A gladiator needs a name."
    assert (setup.scene.build.skill, roster()) == (3, ())


def test_the_builder_starts_from_the_schools_own_gladiator(driver):
    driver.app.sitting.change_school(lambda _: School(gladiators=(Persona("Livia", "amazon"),)))
    clicks(driver, "play", "sands", ("build", 0))
    assert driver.scene.build == replace(ready_gladiators()["verus"], name="Livia")


def test_the_builder_shows_a_classs_armour_and_what_is_overspent(setup):
    def words():
        return " ".join(drawn.words for drawn in lettering_on_screen(setup.app))

    clicks(setup, *MARCUS_FIRST, ("build", 0))
    assert "Left arm 6 Right leg 4+" in words() and setup.control("save").enabled
    clicks(setup, "class", "skill")
    assert "Left arm 4+ Right leg 5+" in words()
    assert "8 points too many" in words() and not setup.control("save").enabled


def test_unsaved_work_is_given_up_only_at_the_second_asking(setup):
    clicks(setup, ("build", 0), "speed", "back")
    assert setup.at("BuilderScene")
    assert "not saved" in setup.app.notice.message
    setup.click("back")
    assert setup.at("SetupScene")


def test_he_can_fight_even_if_the_roster_cannot_be_written(setup):
    newer = '{"format": 99}'
    roster_file().write_text(newer)
    clicks(setup, ("build", 0), "save")
    assert "newer Munera" in setup.app.notice.message
    clicks(setup, "back", "begin")
    assert (fighters(setup)[0].name, roster_file().read_text()) == ("Verus", newer)


def test_an_entry_written_by_hand_says_what_is_wrong_and_can_be_mended(setup):
    scores = dict.fromkeys(("prowess", "skill", "speed", "strength"), 2) | {"stamina": 9}
    entry = {"name": "Odd\0one", "class": "murmillo", **scores}
    roster_file().write_text(json.dumps({"format": 1, "gladiators": {"sands": [entry]}}))
    clicks(setup, ("build", 0), "roster", ("edit", 0), "save")
    assert roster() == (Build("Odd one", "murmillo", 2, 2, 2, 2, 5),)


def test_one_who_was_built_under_a_mod_opens_as_a_copy_and_is_kept_whole(setup):
    rider = Build("Habilis", "eques", 2, 2, 2, 2, 2, ("mounted",))
    save_roster("sands", Build, [rider])
    clicks(setup, ("build", 0), "roster", ("edit", 0))
    assert "“eques” and “mounted”" in setup.app.notice.message
    setup.click("save")
    assert roster() == (rider, Build("Habilis", "murmillo", 2, 2, 2, 2, 2))


@pytest.mark.parametrize("name", ["W" * 200, "<img src=x> %{a} {0} 🗡"], ids=["long", "markup"])
def test_any_name_is_only_text(setup, name):
    setup.resize((1280, 800))
    setup.app.change_settings(large_text=True)
    setup.click(("build", 0))
    write(setup, "name", name)
    for key in ("save", "begin"):
        setup.click(key)
        assert layout_faults(setup.app, may_be_cut=[name[:3]]) == []
    assert names(setup)[0] == roster()[0].name == name


def test_a_friend_is_one_step_from_the_novice_and_only_then_is_sharing_asked(driver):
    clicks(driver, "play", "pits")
    assert "sharing" not in driver.offered
    clicks(driver, (("level", 1), -1), ("sharing", -1))
    assert driver.scene.form.plan().play_open


def test_the_choice_of_games_has_one_first_step_and_then_starts_at_a_game_that_is_known(driver):
    driver.press(pygame.K_1)
    assert driver.app.focus.id == "duel"
    assert sum(words.startswith("New?") for words in words_on_screen(driver)) == 1
    driver.press(pygame.K_ESCAPE)
    driver.app.sitting.change_school(lambda school: School(lessons=("hunt",)))
    driver.press(pygame.K_1)
    assert driver.app.focus.id == "hunt"
    assert not any(words.startswith("New?") for words in words_on_screen(driver))


def test_the_title_says_what_continue_goes_on_with(driver):
    clicks(driver, "play", "duel", "begin", "menu", "title")
    driver.restart()
    assert "The Duel" in " ".join(words_on_screen(driver))


@pytest.mark.parametrize("game", ["sands", "duel", "hunt", "roses", "festival"])
@pytest.mark.one_case_unless_full
def test_friends_keep_their_seats_and_names_for_the_next_game(driver, game):
    clicks(driver, "play", "pits", (("level", 1), -1))
    write(driver, ("name", 1), "Livia")
    clicks(driver, "back", game)
    first, second = driver.scene.form.seats()
    assert (first.is_human, second.is_human, second.name) == (True, True, "Livia")


def test_a_game_with_too_few_seats_for_them_all_opens_as_usual(driver):
    clicks(driver, "play", "pits", ("players", 1), (("level", 1), -1), (("level", 2), -1))
    clicks(driver, "back", "duel")
    assert [seat.is_human for seat in driver.scene.form.seats()] == [True, False]


def test_a_sideways_step_keeps_to_its_row(setup):
    hands = KeyboardHands(setup)
    hands.go_to(("build", 0))
    hands.step("left")
    assert setup.app.focus.id == ("option", "first")
