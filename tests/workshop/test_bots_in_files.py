"""Bots that people write, and the batches that they are entered in."""

import csv
import json
import threading
from pathlib import Path

import pytest

from game import api
from game.match.loading import load_match
from game.match.script_bot import BotError, ScriptBot

AT_RANDOM = """
import random

def choose(view):
    print("Let me think.")
    return random.choice(view.legal_actions())
"""


@pytest.fixture
def bot(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(code, name="MyBot.py"):
        Path(name).write_text(code)
        return name

    return write


def test_a_bot_plays_the_same_batch_in_any_number_of_processes(bot, munera):
    batch = ("simulate", "duel", "--seats", f"{bot(AT_RANDOM)},novice", "--games", 6, "--json")
    alone, shared = (json.loads(munera(*batch, "--jobs", jobs)[1]) for jobs in (1, 2))
    assert alone == shared and alone["seats"] == ["MyBot.py", "novice"]


@pytest.mark.parametrize(
    ("code", "complaint"),
    [
        (
            "def choose(view):\n    return 1 / 0",
            "MyBot.py, line 2, in seat 0 at decision 0 of seed 4294967296: ZeroDivisionError",
        ),
        (
            "def choose(view):\n    return 'look'",
            "of seed 4294967296: it chose 'look', which is not one of",
        ),
        ("import sys\ndef choose(view):\n    sys.exit()", "of seed 4294967296: SystemExit"),
        ("def choose(view)", "MyBot.py, line 1, as it was loaded: SyntaxError"),
        ("", "no function choose(view)"),
    ],
)
def test_a_faulty_bot_gives_one_message(code, complaint, bot, munera):
    seats = f"{bot(code)},{bot(code)}"
    status, out, err = munera("simulate", "duel", "--seats", seats, "--seed", 1, "--jobs", 1)
    assert (status, out, err.count("\n")) == (1, "", 1) and complaint in err, err


def test_a_bot_that_never_answers_is_given_up(bot):
    stuck = ScriptBot(
        Path(bot("import threading\ndef choose(view):\n    threading.Event().wait()")).absolute(),
        5,
        0.05,
    )
    state, waiting = api.start("duel"), set(threading.enumerate())
    with pytest.raises(BotError, match="of seed 5: it gave no answer"):
        stuck.choose(state.view(state.to_act))
    assert all(thread.daemon for thread in set(threading.enumerate()) - waiting)


def test_kept_matches_are_those_of_the_batch_and_name_no_file_to_run(bot, munera):
    batch = ("simulate", "duel", "--seats", f"{bot(AT_RANDOM)},veteran", "--games", 4, "--jobs", 1)
    assert munera(*batch, "--keep", "kept", "--csv", "games.csv")[1] == munera(*batch)[1]
    rows = csv.DictReader(Path("games.csv").read_text(encoding="utf-8-sig").splitlines())
    for row, path in zip(rows, sorted(Path("kept").iterdir()), strict=True):
        match = load_match(path).match
        assert (str(match.plan.seed), str(match.outcome.scores[0])) == (row["seed"], row["score_0"])
        assert ".py" not in path.read_text() and not any(seat.script for seat in match.seats)


def test_a_name_stays_text_in_a_spreadsheet(bot, munera):
    seats = f"{bot(AT_RANDOM, '=cmd().py')},novice"
    munera("simulate", "duel", "--seats", seats, "--games", 1, "--csv", "games.csv")
    assert ",'=cmd().py," in Path("games.csv").read_text()


def test_a_batch_that_fails_leaves_the_last_one_s_file(bot, munera):
    Path("games.csv").write_text("earlier")
    munera(
        "simulate",
        "duel",
        "--seats",
        f"{bot('def choose(view): pass')},novice",
        "--csv",
        "games.csv",
        "--jobs",
        1,
    )
    assert sorted(path.name for path in Path().glob("*games*")) == ["games.csv"]
    assert Path("games.csv").read_text() == "earlier"


@pytest.mark.parametrize(
    ("game", "setting"),
    [
        ("roses", "cards.cleave.copies=1,9"),
        ("pits", "numbers.thickness.0=1,2"),
        ("career", "weapons.mace.large=5,9"),
    ],
)
def test_a_sweep_reaches_ids_and_places_in_lists(game, setting, munera):
    quick = {"roses": ("--option", "events=1"), "pits": ("--option", "round_limit=2")}.get(game, ())
    _, out, _ = munera("simulate", game, *quick, "--set", setting, "--games", 1, "--json")
    name, _, values = setting.partition("=")
    assert [each["set"] for each in json.loads(out)["sweep"]] == [
        {name: int(v)} for v in values.split(",")
    ]


def test_a_checked_action_that_is_illegal_changes_nothing():
    state = api.start("pits", chance=(chance := api.SeededChance(1)))
    before, first = state.copy(), state.legal_actions()[0]
    api.play(state, first, chance)
    assert state != before
    after = state.copy()
    with pytest.raises(api.IllegalActionError, match="is not legal at decision 1"):
        api.play(state, first, chance)
    assert state == after
