"""The personality sheet, and a gladiator's own file."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game import api
from game.match.checking import check_file
from game.rules.duel import builds
from game.rules.duel.builds import (
    Build,
    Look,
    ready_gladiators,
    why_not_rank,
    why_refused,
    with_weapon,
)
from game.rules.duel.catalogue import catalogue
from game.rules.duel.info import DUEL
from game.rules.errors import FileError
from game.rules.sands.info import SANDS
from game.rules.user_text import without_controls
from game.storage.gladiator_files import (
    as_toml,
    export_gladiator,
    gladiator_files,
    import_gladiator,
    with_files_read,
)
from tests.rules.duel.bouts import fighter

FIXTURES = Path(__file__).parents[2] / "fixtures"
EXPORTED = FIXTURES / "gladiator-format-1.toml"
LUCIA = Build(
    "Lucia “the Wasp”",
    {"attack": 4, "class_e": 5, "shield": 2, "health": 2, "luck": 3, "retrieve": 6},
    ("javelin",),
    Look("achillia", "thraex", "copper", "parma", "whirl"),
    "The Sting",
    points=46,
    wins=1,
    losses=1,
)


def why_not_weapon(build, weapon):
    return why_refused(with_weapon(build, weapon))


@pytest.mark.parametrize("dare", [True, False])
def test_each_ready_build_spends_a_rookies_points(dare):
    assert [builds.cost(build) for build in ready_gladiators(dare).values()] == [40] * 5


def test_a_rank_that_is_given_back_refunds_its_price():
    bought = builds.with_rank(LUCIA, "initiative", 3)
    assert builds.points_left(LUCIA) - builds.points_left(bought) == 3
    assert builds.with_rank(bought, "initiative", 2) == LUCIA


@pytest.mark.parametrize(
    ("build", "skill", "rank", "reason"),
    [
        (fighter(points=5), "initiative", 4, "Initiative 4 costs 6 points, with 5 left to spend."),
        (fighter(), "retrieve", 1, "Everyone has 2 ranks of Retrieve Weapon."),
        (fighter(), "armour", 5, "Armour runs from 0 to 4, not 5."),
        (fighter("harpoon"), "shield", 1, "The harpoon needs two hands, and Shield takes one."),
        (fighter(points=6), "initiative", 4, None),
    ],
)
def test_a_rank_that_cannot_be_had_says_why(build, skill, rank, reason):
    assert why_not_rank(build, skill, rank) == reason


def test_a_weapon_that_cannot_be_carried_says_why():
    assert "over the 15 lb of Strength 0: war hammer 24 lb" in why_not_weapon(
        fighter(), "war_hammer"
    )
    laden = fighter("dagger", "cestus", "sica", strength=9)
    assert why_not_weapon(laden, "spear") == "A gladiator carries at most 3 kinds of weapon."


def test_a_file_of_format_1_is_read_and_written_as_it_was():
    assert import_gladiator(EXPORTED) == LUCIA
    assert as_toml(LUCIA) == EXPORTED.read_text(encoding="utf-8")
    assert check_file(EXPORTED) == f"a sound gladiator for The Duel, {LUCIA.name}"


@settings(max_examples=25)
@given(
    st.text(min_size=1, max_size=200).filter(lambda name: without_controls(name).strip())
    | st.sampled_from(["CON", "a/b:c?\x7f"])
)
def test_any_name_survives_export_but_for_its_control_characters(tmp_path_factory, name):
    folder, build = tmp_path_factory.mktemp("export"), replace(LUCIA, name=name, signature=name)
    path = export_gladiator(build, folder)
    clean = replace(build, name=without_controls(name), signature=without_controls(name))
    assert (path.parent, import_gladiator(path)) == (folder, clean)


def test_an_export_never_replaces_a_file():
    paths = {export_gladiator(LUCIA), export_gladiator(replace(LUCIA, wins=2))}
    assert set(gladiator_files()) == paths
    assert {import_gladiator(path).wins for path in paths} == {1, 2}


def test_a_failed_export_says_so(tmp_path):
    (tmp_path / "taken").touch()
    with pytest.raises(FileError, match="could not be exported"):
        export_gladiator(LUCIA, tmp_path / "taken")


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("attack = 4", "attack = 12", "over the budget of 46: Attack 12 costs"),
        ("attack = 4", "atack = 4", "no skill 'atack'; did you mean 'attack'"),
        ("attack = 4", "attack = -1", "Attack runs from 0 to 15, not -1"),
        ("attack = 4", 'attack = "four"', "rank of 'attack' must be a whole number"),
        ("attack = 4", "attack 4", "not TOML .*line 11"),
        ('"javelin"', '"javelin", "mace"', "over the 15 lb of Strength 0: javelin . lb, mace"),
        ('"javelin"', '"Short Sword"', "no weapon 'Short Sword'; did you mean 'short_sword'"),
        ('"javelin"', '"bazooka"', "no weapon 'bazooka'; choose from dagger, "),
        ('"javelin"', '"harpoon"', "harpoon needs two hands"),
        ('"thraex"', '"bucket"', "no helmet 'bucket'"),
        ("wins =", "wns =", "unknown field `wns`"),
        ("format = 1", "format = 2", "from a newer Munera"),
    ],
)
def test_a_faulty_file_is_refused_with_what_is_at_fault(old, new, fault, tmp_path):
    path = tmp_path / "friend.toml"
    path.write_text(EXPORTED.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    for read in (import_gladiator, check_file):
        with pytest.raises(FileError, match=f"friend.toml: .*{fault}"):
            read(path)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_a_windows_editor_is_read(encoding, tmp_path):
    path = tmp_path / "friend.toml"
    path.write_text(EXPORTED.read_text(encoding="utf-8"), encoding=encoding, newline="\r\n")
    assert import_gladiator(path) == LUCIA


def test_an_option_takes_a_file_in_either_game(tmp_path):
    options = with_files_read(DUEL.options, {"first": str(EXPORTED), "second": "healer"})
    state = api.start("duel", **options)
    assert [own.profile.build for own in state.gladiators] == [LUCIA, ready_gladiators()["healer"]]

    roster = json.loads((FIXTURES / "roster-format-1.json").read_bytes())
    gladiator, path = roster["gladiators"]["sands"][0], tmp_path / "mine.json"
    path.write_text(json.dumps(gladiator))
    state = api.start("sands", **with_files_read(SANDS.options, {"first": str(path)}))
    assert state.gladiators[0].profile.build.name == gladiator["name"]
    with pytest.raises(FileError, match=r"no\.toml: there is no such file"):
        with_files_read(DUEL.options, {"first": "no.toml"})


def test_the_texts_of_the_skills_agree_with_the_data():
    known = catalogue()
    for numbers in (known.numbers, known.daring_numbers):
        assert (
            f"{numbers.health}, and {numbers.health_per_rank} more" in known.skills["health"].text
        )
    for weapon in known.weapons.values():
        assert weapon.name.split()[-1].lower() in known.skills[weapon.skill].text
