"""Careers, gauntlets and the Festival, as the one mechanism that saves and simulates them."""

import dataclasses
import json
import random
from pathlib import Path
from unittest import mock

import pytest

from game import api, cli
from game.match.campaign import Campaign, stored_campaigns
from game.match.match import Match
from game.match.seats import default_seat
from game.match.simulate import between_matches
from game.rules.festival import LAURELS_A_DAY
from game.rules.registry import SERIES
from game.storage import kept_file, series_files
from tests.match.matches import edit, play_on

every_series = pytest.mark.parametrize("series", SERIES)

FIXTURES = Path(__file__).parent.parent / "fixtures"


def begun(series, seed=1):
    info = SERIES[series]
    players = [default_seat(info.game, n, "human") for n in range(info.players[0])]
    return Campaign.begin(series, players, {}, seed)


def choose(campaign):
    campaign.change(between_matches(campaign.info.id, campaign.series, "novice", random.Random(0)))
    return campaign


def play_next(campaign):
    choose(campaign)
    match = play_on(Match(campaign.plan()))
    assert campaign.awaits(match)
    campaign.take_in(match)
    assert not campaign.awaits(match)
    return match


@every_series
def test_a_series_comes_back_whole_from_its_file_after_each_match(series, sample):
    campaign = begun(series)
    while not choose(campaign).series.outcome and campaign.played < sample(2, 60):
        play_next(campaign)
        (stored,) = stored_campaigns()
        assert (stored.series, stored.players) == (campaign.series, campaign.players)
        assert (stored.id, stored.played) == (campaign.id, campaign.played)


@every_series
def test_the_match_that_is_due_has_the_same_dice_however_often_it_is_begun(series):
    campaign = choose(begun(series))
    first = campaign.plan()
    assert next(stored_campaigns()).plan() == first
    assert choose(begun(series, seed=2)).plan().seed != first.seed
    play_next(campaign)
    assert campaign.series.outcome or campaign.played == 1


@pytest.mark.parametrize(
    "path", sorted(FIXTURES.glob("series-format-*.json")), ids=lambda p: p.stem
)
def test_a_series_stored_by_each_release_plays_on(path):
    campaign = Campaign.load(path)
    played = campaign.played
    play_next(campaign)
    assert campaign.played == played + 1 > 1


def test_an_older_state_goes_through_its_upgrade():
    path = begun("festival").file.path
    upgrades = {2: lambda data: {"programme": data["programme"][:1]}}
    later = dataclasses.replace(SERIES["festival"], version=3, upgrades=upgrades)
    with mock.patch.object(series_files, "SERIES", {"festival": later}):
        assert len(Campaign.load(path).series.programme) == 1


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda d: d.update(format=9), "from a newer Munera"),
        (lambda d: d.update(version=9), "from a newer Munera"),
        (lambda d: d.update(series="regatta"), "'regatta', is not in this Munera"),
        (lambda d: d.update(match="../../secret.json"), "damaged"),
        (lambda d: d["players"].pop(), "has been altered"),
        (lambda d: d["players"][0].update(level="emperor"), "no level 'emperor'"),
        (lambda d: d["state"]["data"]["programme"].pop(), "has been altered"),
    ],
)
def test_a_damaged_series_is_refused_with_the_cause_and_left_alone(damage, cause, capsys):
    path = edit(begun("festival").file.path, damage)
    content = path.read_bytes()
    assert cli.main(["check", str(path)]) == 1
    assert cause in capsys.readouterr().err
    assert (list(stored_campaigns()), path.read_bytes()) == ([], content)


def test_a_failed_write_is_known_and_the_last_save_stands():
    campaign = begun("festival")
    with mock.patch.object(kept_file, "write_atomically", side_effect=OSError(28, "Disk full")):
        play_next(campaign)
    assert (campaign.save_failure, next(stored_campaigns()).played) == ("Disk full", 0)
    campaign.save()
    assert (campaign.save_failure, next(stored_campaigns()).played) == (None, 1)


@every_series
@pytest.mark.one_case_unless_full
def test_simulate_runs_it_and_gives_the_same_for_any_jobs(series, capsys, sample):
    if series == "career" and sample(True, False):
        pytest.skip("only under --full, since its last rivals are Champions")
    seats = ",".join(["novice"] * SERIES[series].players[0])

    def simulated(jobs):
        asked = ["simulate", series, "--seats", seats, "--games", "2", "--jobs", jobs, "--json"]
        assert cli.main(asked) == 0
        return json.loads(capsys.readouterr().out)

    assert simulated("1") == (result := simulated("2"))
    assert (result["games"], result["limit_reached"]) == (2, 0)


def test_the_festival_has_a_day_for_each_game_and_each_school_is_beastmaster_once():
    programme = begun("festival").series.programme
    assert list(dict.fromkeys(contest.game for contest in programme)) == list(api.GAMES)
    assert sorted(contest.schools[-1] for contest in programme if contest.game == "hunt") == [0, 1]
    for game in api.GAMES:
        assert sum(each.laurels for each in programme if each.game == game) == LAURELS_A_DAY


def test_a_fighter_who_is_sent_in_fights_that_day_and_no_other():
    festival, seen = begun("festival").series, {}
    while fixture := festival.fixture():
        if fresh := festival.may_send(0):
            picked = festival.line_ups[0][fresh[-1]].fighter.name
            festival = festival.sending(0, fresh[-1])
            seen[festival.due.day] = festival.fixture().appearances[fixture.seats.index(0)].name
            assert seen[festival.due.day] == picked
            with pytest.raises(api.IllegalActionError):
                festival.sending(0, fresh[0] - 1)
        outcome = api.Outcome.from_standings([(0,), (1,)], "", 1)
        festival = festival.after(outcome, api.SeededChance(0))
    assert len(set(seen.values())) == len(api.GAMES)


def test_a_festival_from_before_its_fighters_keeps_the_short_forms():
    festival = Campaign.load(FIXTURES / "series-format-1-festival.json").series
    fixture = festival.fixture()
    assert (fixture.options, fixture.appearances) == (festival.due.options, {})
    assert not festival.may_send(0)


def test_laurels_go_to_the_school_and_not_to_the_seat():
    festival = begun("festival").series
    while fixture := festival.fixture():
        outcome = api.Outcome.from_standings([(school,) for school in fixture.seats], "", 1)
        festival = festival.after(outcome, api.SeededChance(0))
    assert (festival.laurels(0), festival.laurels(1)) == (0, LAURELS_A_DAY * len(api.GAMES))
    assert festival.outcome.scores == (0, 1)


def test_a_match_file_of_any_name_can_be_followed():
    campaign = begun("festival")
    campaign.follow(Path("my bout (1) é.json"))
    assert Campaign.load(campaign.file.path).id == campaign.id


def test_a_series_is_known_anywhere_and_in_any_order_of_its_fields(tmp_path, capsys):
    fields = json.loads((FIXTURES / "series-format-1-career.json").read_bytes())
    (path := tmp_path / "mine.json").write_text(json.dumps(dict(reversed(fields.items()))))
    assert cli.main(["check", str(path)]) == 0
    assert "a sound series, The Career" in capsys.readouterr().out
