"""The campaign as it is played and stored: nothing is gained by its files, and nothing is lost."""

import contextlib
import itertools
from pathlib import Path
from unittest import mock

import pytest
from msgspec.structs import replace

from game.match.campaign import Campaign, stored_campaigns
from game.match.hot_seat import HotSeat
from game.match.loading import load_match
from game.match.match import Match
from game.match.rome.alone import LoneFight
from game.match.rome.founding import begin_road
from game.match.rome.managing import hint
from game.match.rome.odds import shown_chance
from game.match.saver import MatchSaver
from game.match.sitting import Sitting
from game.rules.errors import SetupError
from game.rules.rome.choices import Proceed
from game.rules.rome.state import Phase
from game.storage import writing
from game.storage.kept_file import previous_copy
from game.storage.school import Persona, School, load_school, read_school
from tests.match.matches import play_on
from tests.rules.rome import roads

FIXTURES = Path(__file__).parent.parent / "fixtures"


class Killed(BaseException):
    pass


def signed():
    return roads.campaign_of(roads.signed(roads.founded()))


def seated(campaign):
    sitting, saver = Sitting(pytest.fail), MatchSaver(HotSeat(Match(campaign.plan())))
    sitting.campaign = campaign
    sitting.sit_down(saver)
    return sitting, saver


def test_a_campaign_begins_with_the_school_that_the_player_has():
    people = (Persona("Rufus", "afer"), Persona("Mevia", "nubia"))
    road = begin_road(School("Aquila", "green", people, chosen=1), rank=2, seed=1).series
    assert (road.name, road.colours, road.rank) == ("Aquila", "green", 2)
    assert [each.name for each in road.market[:2]] == ["Mevia", "Rufus"]


def test_a_fight_whose_save_is_deleted_cannot_be_begun_again_from_either_copy():
    campaign = signed()
    _, saver = seated(campaign)
    saver.path.unlink()
    for path in (campaign.file.path, previous_copy(campaign.file.path)):
        loaded = Campaign.load(path)
        assert loaded.has_begun and not loaded.match_under_way
        for begin in (Campaign.plan, LoneFight):
            with pytest.raises(SetupError, match="begun again"):
                begin(loaded)


def test_the_spare_copy_takes_no_choice_back():
    campaign = roads.campaign_of(roads.in_phase(Phase.EVENT))
    campaign.change(campaign.series.choose(campaign.series.legal_choices()[0]))
    assert Campaign.load(previous_copy(campaign.file.path)).series == campaign.series


def test_conceding_is_giving_the_fight_up():
    campaign = signed()
    expected = campaign.series.forfeited()
    sitting, saver = seated(campaign)
    saver.match.concede(0)
    play_on(saver.match)
    assert sitting.conclude(saver).series == expected


def test_a_lone_fight_is_an_ordinary_save_with_dice_of_its_own():
    campaign = signed()
    own_dice, broken_off = campaign.plan().seed, LoneFight(campaign)
    broken_off.step()
    replay = LoneFight(campaign).finish()
    match = load_match(replay).match
    assert match.outcome and match.plan.seed != own_dice
    (stored,) = stored_campaigns()
    assert (stored.series.phase, stored.last_match) == (Phase.AFTERMATH, replay)
    assert load_match(LoneFight(signed()).finish()).match.steps == match.steps


def test_the_shown_chance_follows_the_fighter_and_not_the_dice():
    road = roads.founded()
    party, first = [road.roster[0].id], road.roster[0]

    def chance(seed=road.seed, **fields):
        roster = (replace(first, **fields), *road.roster[1:])
        return shown_chance(replace(road, seed=seed, roster=roster), 0, party)

    assert 0 < chance(injury=6) < chance() < chance(might=5, skill=5, speed=5, grit=5) < 1
    assert chance(seed=2) == chance()


def test_following_the_hints_leads_to_a_fight():
    road = roads.begun()
    for _ in range(20):
        road = road if road.signed else road.choose(hint(road).choice)
    assert road.fixture()


def test_a_win_opens_the_next_rank_and_is_recorded_once():
    campaign, sitting = roads.campaign_of(roads.finished(won=True)), Sitting(pytest.fail)
    sitting.record_road(roads.campaign_of(roads.finished(won=False)))
    assert sitting.school.open_rank == 1
    for each in (sitting, sitting, Sitting(pytest.fail)):
        each.record_road(campaign)
    school = load_school().school
    assert (school.open_rank, [result.won for result in school.roads]) == (2, [False, True])
    ours = [each for each in school.alumni if each.road == campaign.id]
    fights = sum(len(bout.party) for bout in campaign.series.bouts)
    assert sum(each.won + each.drawn + each.lost for each in ours) == fights


def finish_the_road(campaign):
    """As the window would, from wherever the campaign stands."""
    sitting = Sitting(pytest.fail)
    if path := campaign.match_under_way:
        campaign = sitting.conclude(MatchSaver.returning_to(load_match(path)))
    elif campaign.series.signed:
        LoneFight(campaign).finish()
    sitting.record_road(campaign)
    if not campaign.series.outcome:
        campaign.change(campaign.series.choose(Proceed()))
    sitting.record_road(campaign)
    return campaign.series, sitting.school.alumni, len(sitting.school.roads)


def test_a_kill_at_any_write_loses_nothing_and_counts_nothing_twice(tmp_path, monkeypatch):
    last_week, results = roads.signed(roads.at_week(20)), []
    really_replace = writing.os.replace
    for fatal in itertools.count():
        monkeypatch.setenv("MUNERA_HOME", str(tmp_path / str(fatal)))
        campaign, writes = roads.campaign_of(last_week), itertools.count()

        def replace_or_die(draft, path, fatal=fatal, writes=writes):
            if next(writes) == fatal:
                raise Killed
            really_replace(draft, path)

        with mock.patch.object(writing.os, "replace", replace_or_die), contextlib.suppress(Killed):
            finish_the_road(campaign)
        (stored,) = stored_campaigns()
        road, alumni, endings = finish_the_road(stored)
        results.append((road, [replace(each, road="") for each in alumni], endings))
        if next(writes) <= fatal:
            break
    assert len(results) > 8 and results[-1][2] == 1
    assert all(result == results[-1] for result in results)


def test_the_schools_of_each_format_keep_their_records():
    released, today = (read_school(FIXTURES / f"school-format-{n}.json") for n in (1, 2))
    assert (released.open_rank, released.alumni) == (1, ())
    assert (today.name, today.gladiators, today.results) == (
        released.name,
        released.gladiators,
        released.results,
    )
    assert today.open_rank == 2 and {each.fate for each in today.alumni} >= {"survived", "dead"}
