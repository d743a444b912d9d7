"""Mods: what they change, how they travel, and how their faults are told."""

import io
import json
import shutil

import pytest
from PIL import Image

from game import api
from game.match.campaign import Campaign
from game.match.loading import load_match
from game.match.modding import installed_for, load_mod
from game.match.seats import HUMAN, default_seat
from game.rules.mods.mod import modded
from game.storage import mod_files
from tests.match.matches import edit, every_game, play_on
from tests.workshop.mods import NEW_THINGS, mod_in

WEAK_SCUTUM = {"sands/weapons.toml": "[scutum]\nshield_bonus = 1"}


def shield(**arguments):
    return api.start("sands", **arguments).gladiators[0].profile.offhand


def png(size):
    Image.new("RGB", size).save(content := io.BytesIO(), "PNG")
    return content.getvalue()


def test_a_mod_changes_one_number_and_only_for_its_own_match(tmp_path):
    changed = shield(mods=[mod_in(tmp_path / "mod", WEAK_SCUTUM)])
    assert (changed.shield_bonus, changed.hourglasses) == (1, 2)
    assert shield().shield_bonus == 3


def test_a_later_mod_lies_over_an_earlier_one(tmp_path):
    first = mod_in(tmp_path / "a", {"sands/weapons.toml": "[scutum]\nshield_bonus=5\nlength=0"})
    changed = shield(mods=[first, mod_in(tmp_path / "b", WEAK_SCUTUM)])
    assert (changed.shield_bonus, changed.length) == (1, 0)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_windows_saves_it_reads_the_same(tmp_path, encoding):
    files = {"Sands/Weapons.TOML": "[scutum]\r\nshield_bonus = 1\r\n".encode(encoding)}
    litter = {"sands/._weapons.toml": b"\0\5", "README.txt": "Hello", "sands/classes.toml": ""}
    assert shield(mods=mod_in(tmp_path / "mod", files | litter)).shield_bonus == 1


def test_spaces_pasted_from_a_web_page_are_spaces(tmp_path):
    pasted = "[scutum]\nname\u00a0=\u00a0'Grand\u202fbouclier'"
    mod = mod_in(tmp_path / "mod", {"sands/weapons.toml": pasted})
    assert shield(mods=mod).name == "Grand bouclier"


@every_game
def test_a_match_with_something_new_plays_on_and_is_reviewed_once_its_mod_is_gone(
    game, tmp_path, munera
):
    files, options = NEW_THINGS[game]
    folder = mod_in(tmp_path / "mod", files)
    begun = api.record(game, seed=3, mods=[folder], **options)
    begun.save(path := tmp_path / "match.json")
    plain = {key: value for key, value in options.items() if key != "encounter"}
    assert begun.view(api.OPEN) != api.record(game, seed=3, **plain).view(api.OPEN)
    shutil.rmtree(folder)
    match = play_on(play_on(load_match(path).match, 6, "champion"), 12, "veteran")
    if not match.outcome:
        match.concede(0)
    api.RecordedMatch(match).save(path)
    assert "Mods: Trial." in munera("replay", path)[1]
    assert "less sure" in munera("review", path)[1]


@every_game
def test_the_rulebook_s_tables_follow_a_mod(game, tmp_path):
    def tables():
        return [chart() for chart in api.GAMES[game].charts.values()]

    files = (
        {"pits/numbers.toml": "thickness = [1, 2, 3, 4]"} if game == "pits" else NEW_THINGS[game][0]
    )
    with modded((load_mod(mod_in(tmp_path, files)),)):
        changed = tables()
    assert changed != tables()


def test_a_new_contract_is_offered_and_checked(tmp_path, munera):
    contract = '[duellum]\ntitle="Duellum"\ntwist="Plain."\nrisk="none"\nterms.turns=3\narena="{}"'
    mod = load_mod(mod_in(tmp_path, {"sands/contracts.toml": contract.format("pilars")}))
    with modded((mod,)):
        assert "duellum" in api.GAMES["sands"].booking.contracts()
    assert "pilars: no such map" in munera("check", tmp_path)[2]


def test_a_series_keeps_its_mod(tmp_path):
    mod = load_mod(mod_in(tmp_path / "mod", NEW_THINGS["duel"][0]))
    with modded((mod,)):
        begun = Campaign.begin(
            "career", [default_seat("duel", 0, HUMAN)], {"gladiator": "brute"}, 1
        )
    shutil.rmtree(tmp_path / "mod")
    assert Campaign.load(begun.file.path).mods == (mod,)


def test_a_save_holds_no_path_and_plays_on_though_its_mod_no_longer_fits(tmp_path):
    folder = mod_in(tmp_path / "mod", WEAK_SCUTUM | {"sands/pictures/a.png": png((4, 4))})
    api.record("sands", mods=folder).save(path := tmp_path / "match.json")
    (stored,) = json.loads(path.read_text())["setup"]["mods"]
    assert "folder" not in stored
    edit(path, lambda save: save["setup"]["mods"][0]["changes"].update({"../x.toml": {}}))
    assert load_match(path).match.view(0).gladiators[0].profile.offhand.shield_bonus == 1


@pytest.mark.parametrize(
    ("file", "content", "complaint"),
    [
        (
            "sands/weapons.toml",
            "[scutum]\nsheild_bonus = 1",
            "scutum.sheild_bonus: there is no key 'sheild_bonus'; did you mean 'shield_bonus'?",
        ),
        ("sands/weapons.toml", "[scutun]\nshield_bonus = 1", "it is new; did you mean 'scutum'?"),
        ("sands/weapons.toml", '[scutum]\nshield_bonus = "1"', "expected a whole number, got text"),
        (
            "sands/weapons.toml",
            "[scutum]\nshield_bonus = 7",
            "scutum.shield_bonus: expected a whole number of at most 6",
        ),
        ("sands/weapons.toml", "[scutum]\nshield_bonus = 1,5", "line 2"),
        ("sands/weapons.toml", '[scutum]\nname = "{7}"', "scutum.name: {7} is not a blank"),
        ("sands/weapons.toml", '[scutum]\nname = "a\\u001b[2J"', "text is one line"),
        ("sands/weapons.toml", '[scutum]\nname = "a\u202eb"', "U+202E"),
        ("sands/weapon.toml", "", "did you mean 'sands/weapons.toml'?"),
        ("sands/weapons.toml.txt", "", "did you mean 'sands/weapons.toml'?"),
        ("sands/classes.toml", '[thraex]\nweapon = "sika"', "did you mean 'sica'?"),
        ("sands/looks.toml", "[classes.thraex]\nhelmit = 'thraex'", "did you mean 'helmet'?"),
        (
            "sands/looks.toml",
            'classes.thraex.weapon = ["sika", "steel"]',
            "classes.thraex.weapon: a figure has no weapon 'sika' (choose from gladius, sica,",
        ),
        ("sands/looks.toml", "classes.thraxe.helmet = 'thraex'", "did you mean 'thraex'?"),
        ("pits/looks.toml", 'classes.thraex.weapon = "spatha"', "has no weapon 'spatha'"),
        ("duel/looks.toml", 'weapons.mace = "flail"', "weapons.mace: a figure has no weapon"),
        ("hunt/looks.toml", 'kits.venator.armour.iron = ["knee"]', "has no part 'knee'"),
        ("hunt/looks.toml", 'foes.wolf.beast = "hyena"', "has no beast 'hyena'"),
        ("hunt/looks.toml", 'foes.wolf.voice = "howl"', "there is no sound 'howl'"),
        ("roses/looks.toml", 'stars.flamma.armatura = "eques"', "has no class 'eques'"),
        ("roses/cards.toml", '[[each]]\nid = "cleave"\ncopis = 2', "each.cleave.copis"),
        ("hunt/foes.toml", '[[foe]]\nid = "wolf"\nhealth = 100000', "limit for any number"),
        ("mod.toml", 'nmae = "x"', "did you mean 'name'?"),
        ("roses/pictures/cards/clevae.png", png((3, 2)), "did you mean 'cleave'?"),
        ("rome/content.toml", "cities = []", "cannot be played"),
        ("roses/pictures/cards/a.png", "GIF89a", "not a sound PNG"),
        ("roses/pictures/cards/a.png", png((2049, 1)), "2048 pixels"),
        ("pits/numbers.toml", "#" * 200_001, "200 KB"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_check_names_the_file_the_key_and_the_cause(file, content, complaint, tmp_path, munera):
    status, _, message = munera("check", mod_in(tmp_path / "mod", {file: content}))
    assert status == 1 and file.rpartition("/")[2] in message and complaint in message, message


def test_no_link_leads_out_of_a_mod(tmp_path):
    outside = mod_in(tmp_path / "outside", WEAK_SCUTUM)
    (mod_in(tmp_path / "mod", {}) / "sands").symlink_to(outside / "sands")
    with pytest.raises(api.FileError, match="sands: it leads out of the mod"):
        shield(mods=tmp_path / "mod")


def test_a_faulty_mod_is_listed_as_faulty_for_its_own_game_and_breaks_no_other(home):
    mod_files.furnish_mods_folder()
    mod_in(home / "mods" / "broken", {"sands/weapons.toml": "["})
    assert [(each.folder.name, bool(each.fault)) for each in installed_for("sands")] == [
        ("broken", True),
        ("eques", False),
    ]
    assert not list(installed_for("pits"))
    assert shield(mods="eques").shield_bonus == 2


def test_the_data_written_out_is_a_sound_mod_that_changes_nothing(tmp_path, munera):
    assert munera("data", tmp_path / "all")[0] == 0
    assert "there already" in munera("data", tmp_path / "all")[2]
    mod = load_mod(mod_in(tmp_path / "all", {}))
    assert mod.changes == {key: mod_files.own_data(key) for key in mod_files.data_files()}


@pytest.mark.parametrize("key", [key for key in mod_files.data_files() if "looks" not in key])
def test_no_data_file_passes_over_a_key_that_it_does_not_know(key, tmp_path):
    with pytest.raises(api.FileError, match="nonsense"):
        load_mod(mod_in(tmp_path, {key: "nonsense = 1"}))


def test_set_reaches_what_a_mod_has_added(munera):
    mod_files.furnish_mods_folder()
    sweep = ("--mod", "eques", "--set", "weapons.spatha.length=1,2", "--option", "first=habilis")
    status, out, err = munera("simulate", "sands", *sweep, "--games", 1, "--json")
    assert status == 0 and len(json.loads(out)["sweep"]) == 2, err


def test_set_keeps_the_rest_of_a_list_as_a_mod_or_an_earlier_set_has_it(tmp_path, munera):
    folder = mod_in(tmp_path / "mod", {"pits/numbers.toml": "thickness = [2, 3, 4, 6]"})
    settings = ("--set", "numbers.thickness.0=1", "--set", "numbers.thickness.1=2")
    quick = ("--option", "round_limit=2", "--games", 1, "--keep", tmp_path / "kept")
    munera("simulate", "pits", "--mod", folder, *settings, *quick)
    (path,) = (tmp_path / "kept").iterdir()
    assert load_match(path).match.view(0).terms.numbers.thickness == (1, 2, 4, 6)


def test_a_save_keeps_a_mod_that_no_longer_fits(tmp_path):
    api.record("sands", mods=mod_in(tmp_path / "mod", WEAK_SCUTUM)).save(path := tmp_path / "a")
    outdated = {"sands/weapons.toml": {"scutum": {"shield_bonus": 1, "gone": 1}}}
    edit(path, lambda save: save["setup"]["mods"][0].update(changes=outdated))
    api.RecordedMatch(load_match(path).match).save(path)
    assert json.loads(path.read_text())["setup"]["mods"][0]["changes"] == outdated


def test_a_written_bot_thinks_under_the_match_s_mods(tmp_path, munera):
    files = {"duel/skills.toml": '[dancing]\nname = "Dancing"\ntext = "For show."\ncosts = [1]'}
    (bot := tmp_path / "bot.py").write_text(
        "def choose(view):\n"
        "    view.gladiators[0].profile.build.rank('dancing')\n"
        "    return view.legal_actions()[0]"
    )
    batch = ("--mod", mod_in(tmp_path / "mod", files), "--seats", f"{bot},novice", "--games", 1)
    assert munera("simulate", "duel", *batch)[::2] == (0, "")


def test_set_refuses_a_game_that_is_not_being_played(munera):
    status, _, err = munera("simulate", "duel", "--set", "sands.weapons.scutum.shield_bonus=1,2")
    assert status == 2 and "sands is not being played" in err
