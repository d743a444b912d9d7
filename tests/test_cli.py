"""The `munera` command."""

import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path
from unittest import mock

import psutil
import pytest

from game import __version__
from game.rules.duel.builds import option_value
from game.storage.folders import MAPS
from game.storage.gladiator_files import import_gladiator
from tests.match.matches import changed_game, edit, every_game, new_match, play_on, saved

FIXTURES = Path(__file__).parent / "fixtures"


@pytest.fixture
def window():
    with mock.patch("game.ui.launch.open_window") as opened:
        yield opened


def in_a_process(*arguments, **environment):
    command = [sys.executable, "-m", "game", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, env=os.environ | environment, check=True)


def test_version_and_help_print_nothing_else():
    version, help_ = in_a_process("--version"), in_a_process("--help")
    assert (version.stdout.decode().split(), version.stderr) == (["munera", __version__], b"")
    assert (help_.stdout.startswith(b"usage: munera"), help_.stderr) == (True, b"")
    for command in (b"play", b"open", b"replay", b"simulate", b"check", b"selftest"):
        assert command in help_.stdout


@pytest.mark.parametrize("command", ["play", "simulate"])
@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        ("chess", 2, "invalid choice"),
        ("pits --seats veteran", 2, "for 2 to 4 players, not 1"),
        ("pits --seats veteran,wizard", 2, "no level 'wizard'"),
        ("pits --seed -1", 2, "not a whole number"),
        ("pits --option short", 2, "KEY=VALUE"),
        ("pits --option long=on", 2, "no option 'long'"),
        ("pits --option kills=many", 2, "option kills takes a whole number"),
        ("pits --map nowhere.tmx", 1, "nowhere.tmx: no such map file"),
    ],
)
def test_faulty_arguments_are_named(command, arguments, status, cause, munera, window):
    given, out, err = munera(command, *arguments.split())
    assert (given, out) == (status, "")
    assert cause in err.splitlines()[-1]
    window.assert_not_called()


def test_play_opens_the_match_that_was_asked_for(munera, window):
    arguments = "--seats Human,novice --seed 7 --option first=kalendio --speed fast --map"
    assert munera("play", "sands", *arguments.split(), MAPS / "sands/pillars.tmx")[0] == 0
    plan, speed = window.call_args.args
    assert [(s.name, s.level) for s in plan.seats] == [("Kalendio", "human"), ("Titus", "novice")]
    assert (plan.seed, plan.opening.plan.name, speed.value) == (7, "The Four Pillars", "fast")


@every_game
@pytest.mark.one_case_unless_full
def test_simulate_gives_the_same_json_for_any_number_of_jobs(game, munera):
    batch = ["simulate", game, "--seats", "veteran,random", "--games", 10, "--seed", 3, "--json"]
    status, out, err = munera(*batch, "--jobs", 1)
    assert (status, err) == (0, "")
    assert munera(*batch, "--jobs", 2)[1] == out
    result = json.loads(out)
    assert result["games"] == sum(result["wins"]) == sum(result["wins_by_seat"]) == 10
    assert result["wins"][0] > result["wins"][1]
    assert 0 <= result["limit_reached"] <= 10
    assert result["rounds_median"] >= 1


def test_simulate_prints_intervals_and_refuses_people_and_no_games(munera):
    assert "95% interval" in munera("simulate", "sands", "--games", 2, "--jobs", 1)[1]
    assert munera("simulate", "sands", "--seats", "human,novice")[0] == 2
    assert munera("simulate", "sands", "--games", 0)[0] == 2


@every_game
def test_replay_tells_a_finished_match_to_its_result(game, munera, home):
    match = play_on(new_match(game, names=("Ann", "Bea")), level="veteran")
    status, out, err = munera("replay", saved(match, home))
    winner = ("Ann", "Bea")[match.outcome.ranks.index(1)]
    assert (status, err) == (0, "")
    assert f"Decided by: {match.outcome.reason}." in out
    assert out.splitlines()[-2].startswith(f"1. {winner}: ")
    assert len(out.splitlines()) > len(match.transcript)


def test_replay_keeps_secrets_until_the_match_is_over(munera, home):
    match = play_on(new_match("pits"), 30)
    assert " finds the " not in munera("replay", saved(match, home))[1]
    match.concede(0)
    assert " finds the " in munera("replay", saved(match, home))[1]


def test_replay_prints_any_name_in_any_locale(home):
    path = saved(new_match("pits", names=("闘技場", "é")), home)
    out = in_a_process("replay", path, PYTHONIOENCODING="cp1252").stdout
    assert "闘技場 (human), é (human)" in out.decode()


@pytest.fixture
def damaged(home):
    path = saved(play_on(new_match("pits"), 30), home)
    return edit(path, lambda file: file["steps"][12].update(move="fly"))


@pytest.mark.parametrize("command", ["check", "replay", "open"])
def test_a_damaged_save_gets_one_line_that_offers_the_valid_part(command, damaged, munera, window):
    before = damaged.read_bytes()
    status, out, err = munera(command, damaged)
    assert (status, len(err.splitlines()), damaged.read_bytes()) == (1, 1, before)
    assert err.startswith(f"munera: {damaged}: at step 12, 'fly' is not a legal move")
    assert "--recover" in err
    assert ("unfinished after 10 moves" in out) == (command == "replay")
    window.assert_not_called()


def test_open_takes_a_save_or_the_valid_part_of_one(damaged, munera, window):
    assert munera("open", "--recover", damaged)[0] == 0
    assert window.call_args.args[0].match.decision == 10
    assert munera("open", FIXTURES / "match-format-1-sands.json")[0] == 0
    assert window.call_args.args[0].match.plan.game == "sands"


@pytest.mark.parametrize("command", ["check", "replay", "open"])
def test_a_missing_file_or_a_folder_is_named(command, munera, tmp_path):
    assert munera(command, "no.json") == (1, "", "munera: no.json: there is no such file\n")
    fault = "it has no mod.toml" if command == "check" else "it is a folder"
    assert munera(command, tmp_path)[2].startswith(f"munera: {tmp_path}: {fault}")


@pytest.mark.parametrize(
    ("path", "verdict"),
    [
        (FIXTURES / "match-format-1-pits.json", "a sound match of The Pits, unfinished"),
        (FIXTURES / "roster-format-1.json", "a sound roster"),
        (FIXTURES / "map-exported-by-tiled.tmj", "a sound arena for The Pits"),
        (MAPS / "sands/pillars.tmx", "a sound arena for The Sands"),
    ],
)
def test_check_tells_what_a_sound_file_is(path, verdict, munera):
    status, out, err = munera("check", path)
    assert (status, out.startswith(f"{path}: {verdict}"), err) == (0, True, "")


def test_check_says_what_is_wrong_with_a_gladiator(munera, tmp_path):
    roster = json.loads((FIXTURES / "roster-format-1.json").read_bytes())
    gladiator, path = roster["gladiators"]["sands"][0], tmp_path / "mine.json"
    path.write_text(json.dumps(gladiator))
    assert munera("check", path)[:2] == (0, f"{path}: a sound gladiator\n")
    gladiator["skill"] = 9
    path.write_text(json.dumps(roster))
    status, _, err = munera("check", path)
    assert (status, err.startswith(f"munera: {path}: gladiator 1: Skill runs from")) == (1, True)


def test_an_unexpected_error_is_logged_and_the_log_is_named(munera, home):
    with changed_game("pits", lay_out=lambda *_: 1 / 0):
        status, _, err = munera("simulate", "pits", "--jobs", 1)
    (log,) = (home / "logs").iterdir()
    assert (status, len(err.splitlines()), str(log) in err) == (1, 1, True)
    assert "ZeroDivisionError" in log.read_text(encoding="utf-8")


@pytest.mark.skipif(sys.platform == "win32", reason="it signals a process group")
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_gives_the_results_so_far_and_leaves_no_process(jobs):
    """The child says when a game has been counted, so that no clock is needed."""
    script = (
        "import signal, sys; from game import cli; from game.match.simulate import Tally\n"
        "add = Tally.add\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"  # a background job ignores it
        "Tally.add = lambda *both: (add(*both), print(file=sys.stderr, flush=True))\n"
        "sys.exit(cli.main(sys.argv[1:]))"
    )
    asked = ["simulate", "sands", "--games", "1000000", "--json", "--jobs", jobs]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "start_new_session": True}
    with subprocess.Popen([sys.executable, "-c", script, *asked], **pipes) as child:
        child.stderr.readline()
        workers = psutil.Process(child.pid).children()
        os.killpg(child.pid, signal.SIGINT)
        out, err = child.communicate(timeout=60)
    result = json.loads(out)
    assert (child.returncode, sum(result["wins"])) == (130, result["games"])
    assert err.decode().strip() == f"munera: stopped after {result['games']} of 1000000 games"
    assert [w for w in psutil.wait_procs(workers, timeout=2)[1] if w.status() != "zombie"] == []


@pytest.mark.parametrize("sign", [r"\u001b[2J", r"\u0000", r"\u009b2J"])
def test_a_gladiator_files_words_stay_text(munera, tmp_path, sign):
    written = (FIXTURES / "gladiator-format-1.toml").read_text(encoding="utf-8")
    file = tmp_path / "hostile.toml"
    hostile = re.sub(r'(?m)^((?:name|signature) = ")', lambda found: found[1] + sign, written)
    file.write_text(hostile, encoding="utf-8")
    gladiator = import_gladiator(file)
    assert hostile != written
    assert (gladiator.name + gladiator.signature).isprintable()
    match = play_on(new_match("duel", first=option_value(gladiator), names=["\x1b[2J", "\x00"]))
    for command in (("check", file), ("replay", saved(match, tmp_path))):
        status, printed, _ = munera(*command)
        assert status == 0
        assert printed.replace("\n", "").isprintable()
