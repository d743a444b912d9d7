"""Whole campaigns, with their fights settled by a die."""

import functools
import random
import re
from collections import Counter

import msgspec
import pytest
from msgspec.structs import replace

from game.ai.rome import managers
from game.rules.booking import ATTRIBUTES
from game.rules.errors import IllegalActionError, SetupError
from game.rules.rome import billing, ending, previews
from game.rules.rome.choices import (
    Answer,
    Assign,
    Build,
    Buy,
    Found,
    Gain,
    Proceed,
    Sell,
    Sign,
    is_revocable,
)
from game.rules.rome.gladiator import Order
from game.rules.rome.info import founding_option
from game.rules.rome.road import Road
from game.rules.rome.state import WEEKS, End, Phase
from tests.rules.rome import roads


@functools.cache
def history(seed, level):
    rng, states = random.Random(seed), [roads.begun(seed, rank=seed % 5 + 1)]
    while not states[-1].outcome:
        gives_up = level == "random" and states[-1].signed and rng.random() < 0.2
        states.append(states[-1].forfeited() if gives_up else roads.step(states[-1], rng, level))
    return states


@pytest.fixture
def histories(sample):
    return [
        history(seed, level) for seed in range(sample(2, 40)) for level in ("random", "veteran")
    ]


def test_there_is_always_a_choice_or_a_fight_until_the_end(histories):
    for *states, last in histories:
        assert all(bool(road.legal_choices()) != bool(road.signed) for road in states)
        assert (last.legal_choices(), last.fixture()) == ([], None)
        assert len(last.bouts) == WEEKS or not last.roster


def test_everything_stays_within_its_bounds(histories):
    for road in (road for states in histories for road in states):
        assert min(road.coins, road.fame) >= 0 and len(road.roster) <= 6
        for each in road.everyone():
            assert all(1 <= each.score(attribute) <= 5 for attribute in ATTRIBUTES)
            assert len(set(each.traits)) == len(each.traits) <= 3


def test_a_state_comes_back_whole_from_json(histories):
    for road in (road for states in histories for road in states[::7]):
        assert msgspec.json.decode(msgspec.json.encode(road), type=Road) == road


def test_each_week_offers_three_new_contracts_in_two_games_or_more(histories):
    for road in (road for states in histories for road in states if road.phase is Phase.YARD):
        offered = {(offer.game, offer.contract) for offer in road.offers}
        assert len(offered) == 3 and len({game for game, _ in offered}) >= 2
        assert not offered & {(bout.game, bout.contract) for bout in road.bouts}
        assert all(billing.contract_of(road, n).finale == road.is_games for n in range(3))
        if road.is_games:
            assert {offer.lanista for offer in road.offers} == {road.leader.lanista}


def test_no_line_comes_twice_and_no_blank_is_left(histories):
    for states in histories:
        last = states[-1]
        lines = [o.taunt for offers in dict.fromkeys(s.offers for s in states) for o in offers]
        lines += [s.report.remark for s in states if s.phase is Phase.AFTERMATH]
        lines += {each.id: each.origin for s in states for each in (*s.market, *s.roster)}.values()
        lines += [each.line for each in ending.ending(last).epilogues]
        lines += last.events_seen
        assert Counter(filter(None, lines)).most_common(1)[0][1] == 1
        assert not re.search(r"[{}\[\]]", " ".join([*lines, *(e.text for e in last.chronicle)]))


def test_a_choice_is_legal_exactly_when_there_is_no_reason_against_it():
    for road in history(0, "veteran")[::9]:
        ids = [each.id for each in road.everyone()][:12] + [999]
        tried = [Proceed(), Found(tuple(ids[:3])), Found((ids[0],) * 3), Build("baths")]
        tried += [kind(n) for kind in (Gain, Answer) for n in range(-1, 4)]
        tried += [kind(number) for kind in (Buy, Sell) for number in ids]
        tried += [Sign(n, (number,)) for n in (-1, 0, 2, 3) for number in ids]
        tried += map(Build, road.buildings)
        legal = road.legal_choices()
        for choice in tried:
            assert (choice in legal) == (road.why_not(choice) is None), choice
            if choice not in legal:
                with pytest.raises(IllegalActionError, match=re.escape(road.why_not(choice))):
                    road.choose(choice)


def test_what_may_be_undone_reveals_nothing():
    road = replace(roads.at_week(4), coins=2000)
    for choice in filter(is_revocable, road.legal_choices()):
        after = road.choose(choice)
        assert (after.offers, after.rivals, after.phase) == (road.offers, road.rivals, road.phase)
        assert {each.id for each in after.everyone()} == {each.id for each in road.everyone()}


def test_a_signed_contract_stays_signed():
    road = roads.in_phase(Phase.FIGHT)
    assert "signed" in road.why_not(Sign(1, road.signed.party))
    assert "signed" in road.why_not(Assign(road.roster[0].id, Order.REST))


def test_the_school_lends_its_name_colours_and_people():
    school = founding_option("a/b {name}\n", "blue", [("[x|y] {by}", "nubia"), ("Bo", "afer")])
    road = roads.begun(school=school)
    assert (road.name, road.colours) == ("a/b {name}", "blue")
    assert [(g.name, g.woman) for g in road.market[:2]] == [("[x|y] {by}", True), ("Bo", False)]
    assert len({road.colours, *(rival.colours for rival in road.rivals)}) == 5
    founded = road.choose(Found(tuple(each.id for each in road.market[:3])))
    assert "[x|y] {by}, Bo and" in founded.chronicle[0].text
    with pytest.raises(SetupError, match="option school"):
        roads.begun(school="Ludus")


@pytest.mark.parametrize(("coins", "phase"), [(0, Phase.OVER), (400, Phase.YARD)])
def test_the_road_ends_early_only_with_no_gladiator_and_no_money(coins, phase):
    road = replace(roads.in_phase(Phase.AFTERMATH), roster=(), coins=coins).choose(Proceed())
    assert road.phase is phase
    if phase is Phase.OVER:
        assert (road.outcome.reason, ending.ending(road).won) == ("ruined", False)
    else:
        assert {type(choice) for choice in road.legal_choices()} == {Buy}


@pytest.mark.parametrize("won", [True, False])
def test_the_league_decides_the_ending_and_everyone_has_a_last_line(won):
    road = roads.finished(won)
    told = ending.ending(road)
    assert told.won == (previews.league(road)[0].lanista is None) == road.outcome.scores[0] == won
    assert len(told.epilogues) == len(road.roster) + len(road.departed)
    assert all(each.line and each.fate in (None, *End) for each in told.epilogues)


@pytest.mark.parametrize("level", managers.MANAGERS)
def test_a_manager_has_a_legal_choice_and_a_reason_in_any_school(level):
    for road in history(1, "random")[::3]:
        if road.legal_choices():
            hint = managers.advise(road, managers.MANAGERS[level], lambda offer, party: 0.5)
            assert road.why_not(hint.choice) is None
            assert hint.text.endswith(".") and "{" not in hint.text
