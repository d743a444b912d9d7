"""Events, and the campaign's other text."""

import re

import pytest
from msgspec.structs import replace

from game.rules.rome import billing, previews
from game.rules.rome.choices import Answer, Proceed
from game.rules.rome.content import content, lines
from game.rules.rome.dilemmas import dilemma
from game.rules.rome.events import events
from game.rules.rome.gladiator import Order
from game.rules.rome.state import Incident, Phase
from game.rules.rome.wording import worded
from game.ui.figures import look
from tests.rules.rome import roads

_HE = re.compile(r"\b(he|him|his|himself)\b", re.IGNORECASE)


@pytest.fixture(scope="module")
def school():
    road = roads.at_week(8)
    she = replace(road.roster[0], name="Mevia", woman=True, traits=("glutton",), fame=20, won=6)
    she = replace(she, might=3, speed=3, grit=3, injury=0, fatigue=0, experience=0)
    buildings = dict.fromkeys(road.buildings, 0)
    return replace(road, roster=(she, *road.roster[1:3]), coins=900, fame=30, buildings=buildings)


def amount(terms, pattern):
    texts = (term.text.replace("\N{MINUS SIGN}", "-") for term in terms)
    return sum(int(found[1]) for text in texts if (found := re.fullmatch(pattern, text)))


def test_there_are_thirty_events_and_most_name_someone():
    openers = [event for event in events().values() if not event.sequel]
    assert len(openers) >= 30
    assert sum(bool(e.who or e.rival or e.lanista) for e in openers) > len(openers) / 2
    followed = {each.then for event in events().values() for each in event.outcomes}
    assert followed - {None} == {key for key, event in events().items() if event.sequel}


def test_an_event_names_only_those_whom_it_has_cast():
    for key, event in events().items():
        cause = next((e for e in events().values() if key in (o.then for o in e.outcomes)), event)
        text = " ".join([event.title, event.text, *(each.result for each in event.outcomes)])
        assert cause.who or not re.search(r"\{name\}|\[", text), key
        assert cause.rival or cause.lanista or event.rival or "{lanista}" not in text, key


def test_every_answer_costs_what_it_states(school):
    for key, event in events().items():
        road = roads.facing(school, key)
        put = dilemma(road)
        assert len(put.text) <= 330
        for number, reply in enumerate(put.answers):
            after = road.choose(Answer(number))
            words = [put.text, reply.caption, *(t.text for t in reply.terms), dilemma(after).result]
            assert not re.search(r"[{}\[\]]", " ".join(words)), key
            terms = dilemma(after).befell if event.answers[number].otherwise else reply.terms
            assert after.coins - road.coins == amount(terms, r"([+-]\d+) coins"), key
            assert after.fame - road.fame == amount(terms, r"([+-]\d+) fame"), key


def test_an_answer_that_cannot_be_paid_for_is_refused(school):
    road = roads.facing(replace(school, coins=10), "the_debt")
    assert (road.why_not(Answer(0)), road.legal_choices()) == (
        "It costs 260, and you have 10.",
        [Answer(1)],
    )


def test_a_debt_comes_back_when_it_is_due(school):
    lender = Incident("the_lender", school.week, lanista="scaurus")
    after = replace(school, phase=Phase.EVENT, incident=lender, sequels=()).choose(Answer(0))
    asked = roads.until(after, lambda road: road.incident and road.incident.event == "the_debt")
    assert (asked.week, dilemma(asked).lanista) == (school.week + 4, "scaurus")


def test_a_famous_gladiator_asks_for_the_sword_and_freed_trains_the_others(school):
    she = replace(school.roster[0], asked_for_sword=False, level=9)
    others = tuple(replace(each, level=9, fame=0) for each in school.roster[1:])
    road = replace(school, phase=Phase.AFTERMATH, roster=(she, *others), sequels=()).choose(
        Proceed()
    )
    assert (dilemma(road).sword, dilemma(road).gladiator.id) == (True, she.id)
    freed = road.choose(Answer(0))
    assert freed.trainers[-1].id == she.id and not freed.is_ours(she.id)
    novice = replace(others[0], skill=4, practice={})
    before, after = (previews.order_preview(each, novice, Order.SKILL) for each in (road, freed))
    assert after.progress.gain > before.progress.gain


def test_one_who_was_refused_may_desert_to_a_rival_as_a_nemesis(school):
    outcomes = (
        roads.facing(replace(school, seed=n), "sword_remembered").choose(Answer(2))
        for n in range(20)
    )
    deserted = next(road for road in outcomes if len(road.roster) < len(school.roster))
    assert (
        billing.nemesis_note(deserted.rival("batiatus").roster[-1]) == "Mevia ran from your school"
    )


def test_a_woman_is_never_called_he(school):
    about_her = [trait.text for trait in content().traits.values()]
    about_her += [scar.gives for scar in content().scars.values()]
    about_her += lines()["dead"] + lines()["freed"] + lines()["after"] + lines()["death"]
    she = school.roster[0]
    told = [worded(text, she) for text in about_her]
    told += [previews.order_preview(school, she, order).text for order in Order]
    assert [text for text in told if _HE.search(text)] == []


def test_every_face_that_is_dealt_can_be_drawn():
    assert set(content().men.faces) <= look.MEN.keys()
    assert set(content().women.faces) == look.WOMEN.keys()
