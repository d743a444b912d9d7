"""The Duel's personality sheet, roster and camp, worked with real input events."""

import pygame
from msgspec.structs import replace

from game.ai.duel import chance_against
from game.rules.dice import percent
from game.rules.duel.builds import Build, build_from, load, points_left, price, ready_gladiators
from game.rules.duel.career import Result
from game.rules.duel.rivals import ladder
from game.storage.gladiator_files import as_toml, gladiator_files, gladiators_folder
from game.storage.roster import load_roster, save_roster
from game.storage.settings import Speed
from tests.ui.audit import words_on_screen
from tests.ui.hands import PadHands
from tests.ui.stops.duel import BUILDER, after, to_the_death
from tests.ui.stops.steps import advance, at_camp, clicks

VERA = Build("Vera", {"attack": 3, "class_b": 2}, ("sica",))


def press(driver, *keys):
    clicks(*keys)(driver, ())


def roster():
    return list(load_roster("duel", Build).gladiators)


def drop_file(driver, folder, build):
    (folder / "friend.toml").write_text(as_toml(build), encoding="utf-8")
    driver.post(pygame.DROPFILE, file=str(folder / "friend.toml"))
    driver.settle()


def win_a_bout(driver):
    """From the camp to the result."""
    driver.app.change_settings(speed=Speed.INSTANT)
    driver.click("fight")
    driver.match.concede(1)
    advance(driver, 0)
    assert driver.at("ResultScene")


def reopen(driver, campaign):
    press(driver, "title", "play", "career", ("open", campaign.file.path.name))
    assert driver.at("DuelCamp")


def test_a_gladiator_is_built_saved_and_sent_into_the_arena(driver):
    press(driver, *BUILDER, "clear", ("box", "attack", 4), ("buy", "luck"), ("weapon", "sica"))
    press(driver, ("face", -1), "flourish")
    for field, words in (("name", "Vera"), ("signature", "The Kiss")):
        driver.click(field)
        driver.type(words)
    press(driver, "save", "begin")
    build = driver.match.view(0).gladiators[0].profile.build
    assert (build.name, build.signature, build.weapons) == ("Vera", "The Kiss", ("sica",))
    assert (build.ranks, build.look.face, build.look.flourish) == (
        {"attack": 4, "luck": 1},
        "marcus",
        "whirl",
    )
    assert roster() == [build]


def test_ranks_are_refunded_freely_and_every_step_can_be_undone(driver):
    press(driver, *BUILDER)
    sheet, pattern = driver.scene, driver.scene.build
    press(driver, "clear", ("box", "attack", 5))
    assert f"{40 - price('attack', 5)} points left of 40" in words_on_screen(driver)
    press(driver, ("box", "attack", 5), ("refund", "attack"))
    assert sheet.build.rank("attack") == 3
    driver.click(("box", "attack", 15))
    assert "Attack 15 costs" in driver.app.notice.message
    driver.click(("refund", "initiative"))
    assert driver.app.notice.message == "Everyone has 2 ranks of Initiative."
    for _ in range(4):
        driver.press(pygame.K_z)
    assert sheet.build == pattern
    assert not driver.control("undo").enabled


def test_too_heavy_a_load_is_shown_at_once_and_cannot_be_saved_until_strength_bears_it(driver):
    press(driver, *BUILDER, "clear", ("weapon", "war_hammer"))
    assert {"Too heavy", f"{load(driver.scene.build)} of 15 lb"} <= set(words_on_screen(driver))
    driver.click("save")
    assert "war hammer" in driver.app.notice.message
    assert roster() == []
    press(driver, ("box", "strength", 4), "save")
    assert [build.weapons for build in roster()] == [("war_hammer",)]


def test_the_sheet_says_when_a_rank_buys_no_die_and_how_the_chance_moves(driver):
    press(
        driver, *BUILDER, "clear", ("weapon", "mace"), ("box", "class_c", 5), ("box", "attack", 3)
    )
    assert "Mace: 4 → 5 dice" in words_on_screen(driver)
    driver.click(("buy", "attack"))
    shown = words_on_screen(driver)
    assert shown.count("No die: it takes two") == 2
    rival = ready_gladiators()["wall"]
    chance = percent(max(0.05, chance_against(driver.scene.build, rival)))
    assert any(words.startswith("An estimate. It was") for words in shown)
    assert {chance, f"to beat {rival.name}"} <= set(shown)


def test_without_daring_the_sheet_has_that_games_health(driver):
    press(driver, "play", "duel", ("option", "dare"), ("build", 0), "clear")
    assert "50 → 55 health" in words_on_screen(driver)


def test_a_pad_builds_from_a_ready_build_and_is_warned_before_losing_it(driver, plug):
    press(driver, *BUILDER)
    hands, sheet = PadHands(driver, plug()), driver.scene
    hands.step("up")
    for key in ("ready_builds", ("use", "thrower"), ("refund", "attack")):
        hands.choose(key)
    thrower = ready_gladiators()["thrower"]
    assert (sheet.build.weapons, sheet.build.rank("attack")) == (
        thrower.weapons,
        thrower.rank("attack") - 1,
    )
    hands.back()
    assert driver.scene is sheet
    hands.back()
    assert driver.at("SetupScene")


def test_a_gladiator_is_exported_deleted_and_imported_again(driver):
    save_roster("duel", Build, [VERA])
    press(driver, *BUILDER, "roster", ("export", 0))
    assert str(gladiator_files()[0]) in driver.app.notice.message
    press(driver, ("delete", 0), "delete")
    assert roster() == []
    press(driver, "import", ("file", "gladiator-vera.toml"))
    assert driver.at("DuelRosterScene")
    assert roster() == [VERA]


def test_a_file_dropped_on_the_window_joins_the_roster(driver, tmp_path):
    drop_file(driver, tmp_path, VERA)
    assert roster() == [VERA]


def test_a_misspelt_file_is_refused_with_the_skill_at_fault(driver):
    gladiators_folder().mkdir(parents=True)
    misspelt = as_toml(VERA).replace("attack", "atack")
    (gladiators_folder() / "vera.toml").write_text(misspelt, encoding="utf-8")
    press(driver, *BUILDER, "roster", "import", ("file", "vera.toml"))
    assert driver.scene.words == "vera.toml: There is no skill 'atack'; did you mean 'attack'?"
    assert roster() == []


def test_an_entry_that_was_spoilt_by_hand_can_be_opened_and_mended(driver):
    spoilt = replace(VERA, ranks={"armour": 9, "luck": 15}, weapons=("sica", "sica"))
    save_roster("duel", Build, [replace(spoilt, look=replace(VERA.look, face="janus"))])
    press(driver, *BUILDER, "roster", ("edit", 0), "save")
    assert "over the budget" in driver.app.notice.message
    press(driver, ("box", "luck", 1), "save")
    assert roster() == [replace(VERA, ranks={"armour": 4, "luck": 1})]


def test_one_who_was_built_under_a_mod_opens_as_a_copy_and_is_kept_whole(driver):
    lancer = replace(VERA, ranks=VERA.ranks | {"riding": 3}, weapons=("lance", "sica"))
    save_roster("duel", Build, [lancer])
    press(driver, *BUILDER, "roster", ("edit", 0))
    assert "“riding” and “lance”" in driver.app.notice.message
    driver.click("save")
    assert roster() == [lancer, VERA]


def test_a_bout_earns_points_that_are_trained_and_the_roster_follows(driver):
    save_roster("duel", Build, [VERA])
    driver.app.change_settings(speed=Speed.INSTANT)
    campaign = at_camp(driver, "career", gladiator=VERA)
    driver.click("fight")
    assert driver.match.seats[1].name == ladder()[0].name
    advance(driver, 1000)
    driver.click(driver.scene.default_focus())
    assert driver.at("DuelCamp")
    veteran = driver.scene.series.gladiator
    assert veteran.points in (42, 44)
    assert roster() == [veteran]

    assert f"to beat {driver.scene.series.rival.name}" in words_on_screen(driver)
    press(driver, "train", ("refund", "attack"))
    assert driver.app.notice.message == "Attack 3 is trained, and stays."
    press(driver, ("buy", "focus"), ("buy", "luck"), ("refund", "luck"), "confirm")
    trained = type(campaign).load(driver.scene.campaign.file.path).series.gladiator
    assert points_left(trained) == points_left(veteran) - price("focus", 1)
    assert roster() == [trained]
    driver.click("fight")
    assert build_from(driver.match.plan.opening.options["first"]) == trained


def test_the_twelfth_victory_brings_the_wooden_sword(driver):
    at_camp(driver, "career", lambda career: after(career, *[True] * len(ladder())), gladiator=VERA)
    assert "The wooden sword" in words_on_screen(driver)
    assert not {"fight", "train"} & set(driver.offered)
    assert [build.wins for build in roster()] == [len(ladder())]


def test_the_dead_leave_the_roster_and_nobody_else_does(driver):
    other = replace(VERA, wins=1)
    save_roster("duel", Build, [other, VERA])
    campaign = at_camp(driver, "career", to_the_death, gladiator=VERA, death=True)
    assert campaign.series.bouts[-1].result is Result.DIED
    assert "Death on the sand" in words_on_screen(driver)
    assert roster() == [other]


def test_the_roster_has_the_last_win_though_the_result_is_left_for_the_title(driver):
    save_roster("duel", Build, [VERA])
    at_camp(driver, "career", gladiator=VERA)
    win_a_bout(driver)
    driver.click("title")
    assert driver.at("TitleScene")
    assert roster() == [replace(VERA, points=44, wins=1)]


def test_a_career_does_not_overwrite_a_gladiator_imported_since_it_began(driver, tmp_path):
    campaign = at_camp(driver, "career", lambda career: after(career, True), gladiator=VERA)
    drop_file(driver, tmp_path, VERA)  # as she was exported before her first bout
    reopen(driver, campaign)
    win_a_bout(driver)
    press(driver, "onward", "train", ("buy", "focus"), "confirm")
    trained = driver.scene.series.gladiator
    assert (trained.wins, trained.rank("focus")) == (2, 1)
    assert roster() == [trained, VERA]


def test_a_death_does_not_delete_a_gladiator_imported_since_the_career_began(driver, tmp_path):
    campaign = at_camp(driver, "career", lambda c: after(c, True), gladiator=VERA, death=True)
    drop_file(driver, tmp_path, VERA)
    campaign.change(to_the_death(campaign.series))
    reopen(driver, campaign)
    assert "Death on the sand" in words_on_screen(driver)
    assert roster() == [VERA]

    as_she_lived = replace(campaign.series.gladiator, losses=0)
    drop_file(driver, tmp_path, as_she_lived)
    reopen(driver, campaign)
    assert roster() == [VERA, as_she_lived]


def test_continue_offers_the_ending_of_a_career_until_it_has_been_shown(driver):
    all_but_one = [True] * (len(ladder()) - 1)
    at_camp(driver, "career", lambda career: after(career, *all_but_one), gladiator=VERA)
    win_a_bout(driver)
    press(driver, "title", "continue")
    assert "The wooden sword" in words_on_screen(driver)
    driver.click("title")
    assert driver.at("TitleScene")
    assert "continue" not in driver.offered
