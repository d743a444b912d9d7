"""Who fights, where, and from which position."""

import json

import pytest
from msgspec.structs import replace

from game import api, cli
from game.rules.sands import builds
from game.rules.sands.catalogue import catalogue
from game.storage.folders import MAPS
from game.storage.maps import shipped_maps
from tests.rules.sands.bouts import fighter

SANDS = api.GAMES["sands"]


def edited_map(tmp_path, *changes):
    text = (MAPS / "sands" / "arena.tmx").read_text("utf-8")
    for old, new in [("../tiles", (MAPS / "tiles").as_posix()), *changes]:
        assert old in text
        text = text.replace(old, new)
    (path := tmp_path / "own.tmx").write_text(text, "utf-8")
    return path


def test_every_class_has_a_ready_gladiator_at_exactly_the_budget():
    ready = builds.ready_gladiators().values()
    assert {b.armatura for b in ready if builds.points_left(b) == 0} == set(catalogue().classes)


def test_the_budget_is_spent_to_the_last_point():
    for full in [b for b in builds.ready_gladiators().values() if not builds.points_left(b)]:
        assert builds.why_refused(full) is None
        if full.speed < 5:
            assert "1 point over" in builds.why_refused(replace(full, speed=full.speed + 1))


@pytest.mark.parametrize(
    ("given", "fault"),
    [
        ("spartacus", "no ready gladiator 'spartacus'; they are marcus, titus"),
        (fighter("samnite"), "no class 'samnite'"),
        (fighter("thraex", "flying"), "no trait 'flying'"),
        (fighter("thraex", "unlucky", "unlucky"), "Unlucky can be taken only once"),
        (fighter("thraex", "unlucky", "nimble", "famous", "scarred"), "at most 3 traits"),
        (fighter(speed=9), "Speed runs from 2 to 5, not 9"),
        (fighter(prowess=5, skill=5, stamina=5), "over the budget"),
        (fighter(name=" "), "needs a name"),
        (fighter(skill="high"), r"not a gladiator.*skill"),
        ("{", "not a gladiator"),
        (7, "not a gladiator"),
    ],
)
def test_a_refused_gladiator_is_told_why(given, fault):
    with pytest.raises(api.SetupError, match=f"option second: .*{fault}"):
        api.start("sands", second=given)


def test_a_built_gladiator_survives_simulate_json(capsys):
    built = fighter("retiarius", "nimble", name="Æsop {0} *x*")
    arguments = ["simulate", "sands", "--games", "2", "--jobs", "1", "--json"]
    assert cli.main([*arguments, "--option", f"first={json.dumps(built)}"]) == 0
    options = json.loads(capsys.readouterr().out)["options"]
    assert [option.name_of(options[option.key]) for option in SANDS.options] == [
        built["name"],
        "Titus",
    ]
    assert api.start("sands", **options).gladiators[0].profile.build == builds.build_from(built)


def test_three_arenas_start_the_pair_on_one_row_and_one_has_pillars():
    arenas = [api.start("sands", map=name).arena for name in shipped_maps(SANDS)]
    assert sorted(len(arena.pillars) for arena in arenas) == [0, 0, 4]
    for arena in arenas:
        (left, top), (right, bottom) = map(arena.layout.centre, arena.starts)
        assert (right - left, bottom - top) == (6, 0)


@pytest.mark.parametrize("axis", ["x", "y"])
@pytest.mark.parametrize("index", ["odd", "even"])
def test_a_map_may_be_staggered_any_way(axis, index, tmp_path):
    path = edited_map(tmp_path, ('axis="y"', f'axis="{axis}"'), ('index="odd"', f'index="{index}"'))
    layout = api.start("sands", map=path).arena.layout
    assert (layout.in_rows, layout.odd_shifted) == (axis == "y", index == "odd")


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (("hexagonal", "orthogonal"), "needs a hexagonal map"),
        ((",4,", ",1,"), "one start 2, and the map has 0"),
        ((",1,4,", ",4,1,"), "5 hexes between them, and have 4"),
        (('csv">\n0', 'csv">\n1'), r"\(0, 0\) cannot be reached"),
        (('axis="y"', 'axis="z"'), "stagger axis"),
    ],
)
def test_a_faulty_map_is_told_why(change, fault, tmp_path):
    with pytest.raises(api.FileError, match=fault):
        api.start("sands", map=edited_map(tmp_path, change))


@pytest.mark.parametrize(
    ("first", "fault"),
    [
        ({"at": (0, 0)}, "no sand at"),
        ({"at": (8, 4)}, "one hex"),
        ({"wounds": {"head": 5}}, "already beaten"),
        ({"dice": ["foot"]}, "who holds the advantage"),
        ({"entangled": True}, "no net"),
        ({"dice": ["axe"]}, "axe"),
    ],
)
def test_an_impossible_position_is_told_why(first, fault):
    with pytest.raises(api.SetupError, match=fault):
        api.start("sands", position={"gladiators": [first]})
