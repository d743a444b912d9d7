import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.rules.errors import FileError
from game.rules.sands.builds import Build
from game.storage.roster import load_roster, roster_file, save_roster

FORMAT_1 = (Path(__file__).parents[1] / "fixtures" / "roster-format-1.json").read_text("utf-8")
CELADUS = Build("Celadus", "thraex", 3, 3, 4, 3, 3, ("famous", "showman"))
CRESCENS = Build("Crescens «le Pêcheur»", "retiarius", 4, 3, 5, 2, 3)


def store(content):
    roster_file().parent.mkdir(parents=True, exist_ok=True)
    roster_file().write_bytes(content)


def test_a_new_player_has_an_empty_roster(home):
    assert load_roster("sands", Build) == ((), None)
    assert not home.exists()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_format_1_is_read_as_editors_save_it(encoding):
    store(FORMAT_1.replace("\n", "\r\n").encode(encoding))
    assert load_roster("sands", Build) == ((CELADUS, CRESCENS), None)


@pytest.mark.parametrize(
    "name", ["a/b:c?", "CON", "../up", "<img src=x>", "🗡️", "x" * 200, "\ud83d"]
)
def test_any_name_is_only_text(name, home):
    gladiator = replace(CELADUS, name=name)
    assert save_roster("sands", Build, [gladiator]) is None
    assert load_roster("sands", Build) == ((gladiator,), None)
    assert [path.name for path in home.iterdir()] == ["roster.json"]


def test_saving_keeps_the_gladiators_of_other_games():
    store(b'{"format": 1, "gladiators": {"other": [{"points": 40}]}}')
    save_roster("sands", Build, [CELADUS])
    assert json.loads(roster_file().read_bytes())["gladiators"]["other"] == [{"points": 40}]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not JSON"),
        (FORMAT_1[:90].encode(), "not JSON"),
        (b"[]", "not a roster"),
        (b'{"format": 1, "gladiators": {"sands": [], "sands": []}}', "'sands' twice"),
    ],
)
def test_a_damaged_file_is_set_aside_and_reported_once(content, cause, home):
    store(content)
    gladiators, complaint = load_roster("sands", Build)
    assert not gladiators
    assert cause in complaint
    assert "roster-damaged-1.json" in complaint
    assert (home / "roster-damaged-1.json").read_bytes() == content
    assert load_roster("sands", Build) == ((), None)


def test_one_damaged_gladiator_costs_no_other():
    store(FORMAT_1.replace('"speed": 4', '"speed": "swift"').encode())
    gladiators, complaint = load_roster("sands", Build)
    assert gladiators == (CRESCENS,)
    assert "gladiator 1" in complaint
    assert "speed" in complaint


def test_saving_over_damage_keeps_every_copy(home):
    for number, content in enumerate([b"first", b"second"], 1):
        store(content)
        assert f"roster-damaged-{number}.json" in save_roster("sands", Build, [CELADUS])
    assert (home / "roster-damaged-1.json").read_bytes() == b"first"
    assert (home / "roster-damaged-2.json").read_bytes() == b"second"


def test_a_newer_roster_is_never_written_over():
    store(newer := b'{"format": 2, "stables": []}')
    assert "newer Munera" in load_roster("sands", Build).complaint
    with pytest.raises(FileError, match="newer Munera"):
        save_roster("sands", Build, [CELADUS])
    assert roster_file().read_bytes() == newer


def test_a_failed_write_is_reported(home):
    home.write_text("a file where the folder should be")
    with pytest.raises(FileError, match="could not be saved"):
        save_roster("sands", Build, [CELADUS])
