"""The Trials that ship: each still has one best answer, and is judged by the choice alone."""

import pygame

from build_scripts.mine_trials import greediest, is_confirmed, is_preselected, sharp_at
from build_scripts.play_outs import PlayOuts
from game.storage.school import School, load_school
from game.storage.settings import Speed
from game.ui.playback.trial import HARDEST, trials
from tests.match.matches import every_game
from tests.ui.audit import layout_faults


def give(driver, move):
    """Whatever presses make that action, with any that the table gathers into the same input."""
    director, answered = driver.director, driver.director.answered
    action = driver.match.action_named(move)
    for presses in range(8):
        prompt = driver.scene.table.prompt
        control = prompt.control_for(action)
        wants_more = presses and control == "cancel"
        driver.click(prompt.default_focus() if wants_more else control)
        if director.verdict or director.answered > answered:
            return
    raise AssertionError(f"the table does not take {move!r}")


@every_game
def test_no_retuning_has_spoilt_a_trial(driver, game, sample):
    difficulties = [trial.difficulty for trial in trials(game).values()]
    assert len(difficulties) >= 8 and difficulties == sorted(difficulties)
    assert (difficulties[0], difficulties[-1]) == (1, HARDEST)
    for name, trial in trials(game).items():
        match = trial.posed(game)
        for number, choice in enumerate(trial.choices):
            if number:
                choice.lead_up(match)
            sharp = sharp_at(match)
            assert sharp and sharp.view.seat == trial.seat, name
            assert set(map(str, sharp.answers)) == set(choice.answers), name
            for answer in () if number else sharp.answers:
                assert answer not in greediest(sharp.view), name
                assert not is_preselected(driver.app, match, sharp.view, answer), name
            assert sample(True, False) or is_confirmed(sharp, PlayOuts(100)), name
            match.play(match.action_named(choice.answers[0]))


@every_game
def test_a_trial_is_solved_at_the_table_and_kept_in_the_school(driver, game, sample):
    driver.app.change_settings(speed=Speed.INSTANT, automatic_throws=True)
    longest_first = sorted(trials(game), key=lambda name: -len(trials(game)[name].choices))
    driver.click("trials")
    driver.click(game)
    for name in longest_first[: sample(1, None)]:
        driver.click(f"{game}/{name}")
        while not driver.director.verdict:
            assert f"{game}/{name}" not in load_school().school.trials
            give(driver, trials(game)[name].choices[driver.director.answered].answers[0])
        assert f"{game}/{name}" in load_school().school.trials, name
        assert not layout_faults(driver.app), name
        driver.click("leave")


def test_a_wrong_answer_fails_and_one_that_was_shown_does_not_count(driver):
    driver.app.change_settings(speed=Speed.INSTANT, automatic_throws=True)
    name, trial = next(iter(trials("duel").items()))
    for key in ("trials", "duel", f"duel/{name}"):
        driver.click(key)
    give(driver, str(sharp_at(driver.match).runner_up))
    assert not driver.director.verdict.right
    driver.click("show")
    while not driver.director.verdict:
        driver.press(pygame.K_RETURN)
    assert driver.director.verdict.right and driver.director.answered == len(trial.choices)
    assert not load_school().school.trials


def test_one_input_may_answer_several_choices(driver):
    driver.app.change_settings(speed=Speed.INSTANT, automatic_throws=True)
    for key in ("trials", "pits", "pits/three_actions_left"):
        driver.click(key)
    driver.click(("place", driver.match.view(0).gladiators[1].place))
    driver.click(("aim", 2))
    assert driver.director.verdict.right and driver.director.answered == 2
    driver.hover("next")
    driver.press(pygame.K_RIGHT)
    assert driver.app.focus.id == "leave"


def test_the_trials_open_at_a_game_that_was_learnt_and_lead_from_one_to_the_next(driver):
    driver.app.change_settings(speed=Speed.INSTANT, automatic_throws=True)
    first, second, third, *_ = trials("hunt")
    school = School(lessons=("hunt",), trials=(f"hunt/{second}",))
    driver.app.sitting.change_school(lambda _: school)
    for key in ("trials", f"hunt/{first}"):
        driver.click(key)
    while not driver.director.verdict:
        give(driver, trials("hunt")[first].choices[driver.director.answered].answers[0])
    driver.click("next")
    assert driver.director.attempt.title == trials("hunt")[third].title
