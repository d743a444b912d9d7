"""A saved match comes back as it was, whatever has changed since."""

import codecs
import dataclasses
import json
import shutil
from pathlib import Path
from unittest import mock

import msgspec
import pytest
from msgspec.structs import replace

from game import api
from game.match.launch import played_example, rematch_of
from game.match.loading import load_match
from game.match.match import Match
from game.match.saver import MatchSaver
from game.match.transcript import transcript
from game.rules.pits import numbers as pits_numbers
from game.rules.pits.numbers import shipped_numbers
from game.storage import record_format
from tests.match.matches import (
    changed_game,
    edit,
    every_game,
    new_match,
    play_on,
    random_decisions,
    reloaded,
    saved,
)

FIXTURES = Path(__file__).parents[1] / "fixtures"


@every_game
@pytest.mark.one_case_unless_full
def test_saving_and_loading_at_every_decision_gives_an_equal_match(game, home, sample):
    for seed in range(sample(2, 4)):
        for match in random_decisions(game, seed, most=sample(50, 200)):
            loaded = reloaded(match, home)
            assert loaded.snapshot == match.snapshot
            assert (loaded.steps, loaded.transcript) == (match.steps, match.transcript)
            assert (loaded.plan, loaded.people) == (match.plan, match.people)
            assert loaded.why_no_undo() == match.why_no_undo()


@every_game
def test_the_snapshot_alone_continues_at_every_decision(game, home, sample):
    for match in random_decisions(game, 3, most=sample(60, 300)):
        path = saved(match, home)
        with changed_game(game, rules_version=match.info.rules_version + 1):
            assert load_match(path).match.snapshot == match.snapshot


@every_game
def test_the_same_dice_are_to_come(game, home):
    match = play_on(new_match(game), 9)
    loaded = reloaded(match, home)
    assert play_on(loaded, 60).steps == play_on(match, 60).steps
    assert any(step.dice for step in match.steps[11:])


@every_game
def test_a_match_rolls_what_the_public_api_rolls_for_its_seed(game):
    match, chance = play_on(new_match(game, seed=5), 40), api.SeededChance(5)
    state = api.start(game, chance=chance)
    for step in match.steps[2:]:
        state.apply(next(a for a in state.legal_actions() if str(a) == step.move), chance)
    assert state == match.snapshot.state


def test_a_reaction_is_continued_by_the_seat_that_must_react(home):
    position = {"gladiators": [{"at": "d5", "worn": ["AD"]}, {"at": "e5", "worn": ["KC"]}]}
    match = new_match("pits", position=position, ask_shield=True)
    match.play(match.action_named("threaten seat 1"))
    hot_seat = MatchSaver.returning_to(load_match(saved(match, home))).hot_seat
    prompt = hot_seat.next_cue()
    assert (prompt.seat, prompt.view.turn) == (1, 0)
    assert prompt.actions == match.view(1).legal_actions()


def test_seats_orders_and_title_are_kept(home):
    match = new_match("pits", names=("a/b:c? <img src=x> 🗡 {1}", "W" * 200))
    match.set_level(1, "veteran")
    match.set_order(0, "keep_shield", True)
    match.title = "CON"
    loaded = reloaded(match, home)
    assert (loaded.seats, loaded.title) == (match.seats, "CON")
    assert loaded.plan.seats[1].is_human


def test_a_table_first_sees_the_match_before_its_opening_dice():
    assert new_match("pits").view_after(0, api.PUBLIC).points == 0
    bout = new_match("sands")
    dealt = [
        [bool(gladiator.dice) for gladiator in bout.view_after(n, api.PUBLIC).gladiators]
        for n in range(6)
    ]
    assert dealt == [[False, False]] * 3 + [[True, False]] * 2 + [[True, True]]


def test_retuned_numbers_change_no_old_match(home):
    match = play_on(new_match("pits"), 150)
    path = saved(match, home)
    retuned = replace(shipped_numbers(), blue_dice=(6, 6, 6, 6), thickness=(1, 1, 1, 1))
    with mock.patch.object(pits_numbers, "shipped_numbers", return_value=retuned):
        assert new_match("pits").view(0).terms.numbers == retuned
        assert play_on(load_match(path).match, 200).snapshot == play_on(match, 200).snapshot


@every_game
def test_after_a_change_of_rules_a_match_goes_on_and_keeps_its_story(game, home):
    match = play_on(new_match(game), 12)
    path = saved(match, home)
    edit(path, lambda file: file["steps"][4].update(move="a move that the old rules had"))
    with changed_game(game, rules_version=match.info.rules_version + 1):
        loaded = load_match(path)
        assert MatchSaver.returning_to(loaded).hot_seat.lines(viewer=0) == [
            line.read_by(0) for line in match.transcript
        ]
        later = reloaded(play_on(loaded.match, 30), home)
    play_on(match, 30)
    assert (later.snapshot, later.transcript) == (match.snapshot, match.transcript)
    assert "begun under older rules" in next(transcript(later))


@every_game
def test_an_old_match_whose_moves_still_play_out_is_watchable_from_its_first(game, home):
    match = play_on(new_match(game), 12)
    path = saved(match, home)
    with changed_game(game, rules_version=match.info.rules_version + 1):
        loaded = load_match(path).match
    assert (loaded.beats, loaded.origin) == (match.beats, match.origin)


def test_a_state_of_an_older_shape_is_upgraded(home):
    class Later(api.GAMES["pits"].state_type, rename={"round": "lap"}, forbid_unknown_fields=True):
        round: int = 1

    def upgrade(data):
        return {("lap" if key == "round" else key): value for key, value in data.items()}

    match = play_on(new_match("pits"), 40)
    path, version = saved(match, home), match.info.rules_version
    with changed_game("pits", rules_version=version + 1, state_type=Later):
        with pytest.raises(api.FileError, match="not one of The Pits"):
            load_match(path)
        with changed_game("pits", upgrades={version: upgrade}):
            assert load_match(path).match.view(0).round == match.view(0).round > 1


def test_an_older_format_goes_through_its_migration(home):
    path = saved(new_match("pits"), home)
    today = record_format.FORMAT
    migration = {today.version: lambda fields: fields | {"title": "migrated"}}
    later = dataclasses.replace(today, version=today.version + 1, migrations=migration)
    with mock.patch.object(record_format, "FORMAT", later):
        assert load_match(path).match.title == "migrated"


@every_game
@pytest.mark.parametrize("version", range(1, record_format.FORMAT.version + 1))
def test_the_fixture_of_every_format_opens_and_plays_to_its_end(game, version, home):
    """If this fails after a change to a game's rules, its `rules_version` must go up."""
    home.mkdir()
    path = Path(shutil.copy(FIXTURES / f"match-format-{version}-{game}.json", home))
    match, stored = load_match(path).match, json.loads(path.read_bytes())
    assert len(match.steps) == len(stored["steps"]) > 20
    assert match.transcript
    assert reloaded(play_on(match), home).outcome


@pytest.mark.parametrize(
    "rewrite",
    [
        lambda content: msgspec.json.format(content, indent=4),
        lambda content: codecs.BOM_UTF8 + content.replace(b"\n", b"\r\n"),
        lambda content: content.decode().encode("utf-16"),
        lambda content: json.dumps(json.loads(content), sort_keys=True, indent="\t").encode(),
        lambda content: content.replace(b".0,", b",").replace(b".0]", b"]"),
    ],
    ids=["indented", "BOM and CRLF", "UTF-16", "sorted and escaped", "whole floats"],
)
@every_game
@pytest.mark.one_case_unless_full
def test_what_an_editor_does_to_a_save_changes_nothing(game, rewrite, home):
    match = play_on(new_match(game, names=("Спартак", "é")), level="veteran")
    path = saved(match, home)
    path.write_bytes(rewrite(path.read_bytes()))
    loaded = load_match(path).match
    assert (loaded.snapshot, loaded.seats) == (match.snapshot, match.seats)


def test_a_rematch_of_an_old_save_takes_the_options_of_today(home):
    def age(file):
        file["setup"]["options"] = {"kills": 2, "an option since removed": True}

    old = load_match(edit(saved(new_match("pits", kills=2), home), age)).match
    assert Match(rematch_of(old.plan)).plan.opening == new_match("pits", kills=2).plan.opening


def test_a_fault_in_the_rules_leaves_the_match_and_its_dice_as_they_were(home):
    match, twin = play_on(new_match("pits"), 5), play_on(new_match("pits"), 5)
    with changed_game("pits", narrate=lambda *_: 1 / 0), pytest.raises(ZeroDivisionError):
        match.play(match.action_named("end turn"))
    assert reloaded(play_on(match, 30), home).steps == play_on(twin, 30).steps


def test_the_published_turn_is_played_by_the_rules_to_its_published_end(home):
    info = api.GAMES["sands"]
    match = reloaded(played_example(info, info.examples[0]), home)
    marcus, titus = match.view(api.PUBLIC).gladiators
    assert (marcus.wounds["right leg"], marcus.bleeding, marcus.fatigue) == (3, 2, 3)
    assert (titus.wounds["left leg"], titus.bleeding, titus.fatigue) == (2, 1, 2)
    assert tuple(face for step in match.steps for face in step.dice) == info.examples[0].faces
