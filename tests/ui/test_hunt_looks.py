"""Kits, foes and boons that are added to The Hunt's data can be played without a look."""

import pytest
from msgspec.structs import replace

from game import api
from game.rules.hunt import events
from game.rules.hunt.foes import Blow, Intent, Pack, Stance, encounters, foes
from game.rules.hunt.kits import Boon, boons, kits
from game.rules.hunt.road import Stop
from game.storage.settings import Speed
from game.ui.drawing.palette import HOUSES
from game.ui.figures import Look
from game.ui.tables.hunt import looks
from game.ui.tables.hunt.panels import endings
from tests.ui.audit import words_on_screen
from tests.ui.driver import plan
from tests.ui.stops.steps import at_camp

SPITTING = Stance(2, 0, (Intent("spit", "Spit", (Blow("Venom", (20,), 3, reach=9, shot=True),)),))


@pytest.fixture
def additions(monkeypatch):
    """A kit, a boss, its encounter and a boon, as if they were in the rules' data files."""
    slinger = replace(kits()["sagittarius"], id="funditor", name="Funditor", luck=0)
    stances = (SPITTING, replace(SPITTING, name="Seething"))
    hydra = replace(foes()["wolf"], id="hydra", name="Hydra", health=12, stances=stances)
    lerna = replace(encounters()["wolves"], name="Lerna", packs=(Pack(("hydra",)),) * 4)
    for table, key, entry in (
        (kits(), "funditor", slinger),
        (foes(), "hydra", hydra),
        (encounters(), "lerna", lerna),
        (boons(), "garum", Boon("Garum", "It does nothing.")),
    ):
        monkeypatch.setitem(table, key, entry)


def act_out_until(driver, kind):
    """Draw every animation until such an event has been shown. Returns the match's events."""
    bot, match = api.make_bot("hunt", "veteran"), driver.match
    driver.app.change_settings(speed=Speed.NORMAL, automatic_throws=True)
    while True:
        past = [match.beat(index, api.OPEN).event for index in range(match.beats)]
        if match.outcome or any(isinstance(event, kind) for event in past):
            return past
        driver.director.play([bot.choose(driver.director.prompt.view)])
        while driver.at("TableScene") and not driver.director.prompt:
            driver.app.frame(0.25)


def test_every_shipped_kit_and_foe_has_a_look_of_its_own():
    team = HOUSES[0]
    figures = [looks.of_kit(kit, team) for kit in kits()]
    figures += [looks.of_foe(foe, team) for foe in foes()]
    assert len({*figures, Look(team)}) == len(figures) + 1
    assert [foe for foe in foes() if looks.voice(foe) == "swish"] == ["bandit", "archer"]


def test_a_new_kit_and_boss_are_set_up_and_fight_as_stand_ins(driver, additions):
    driver.app.go.set_up(api.GAMES["hunt"])
    driver.settle()
    for key in ((("option", "encounter"), -1), (("option", "first"), -1)):
        driver.click(key)
    assert {"Funditor", "Lerna"} <= set(words_on_screen(driver))
    hydra = {"foe": "hydra", "at": (7, 4), "intent": "spit"}
    position = {"part": "beasts", "champions": [{"at": (3, 4)}], "beasts": [hydra]}
    driver.start(plan("hunt", ("human",) * 2, position=position, first="funditor"))
    assert {"Funditor", "Hydra"} <= set(words_on_screen(driver))
    assert [driver.director.table.animator.look(n) for n in (0, 1)] == [*map(Look, HOUSES[:2])]
    shown = set(map(type, act_out_until(driver, events.Ended)))
    assert {events.Struck, events.Defended, events.Enraged, events.BeastFell} <= shown


def test_a_beast_that_is_given_a_shot_can_act_it_out(driver, monkeypatch):
    monkeypatch.setitem(foes(), "wolf", replace(foes()["wolf"], stances=(SPITTING,)))
    position = {"part": "beasts", "beasts": [{"foe": "wolf", "intent": "spit"}]}
    driver.start(plan("hunt", ("human",) * 2, position=position))
    assert events.Defended in map(type, act_out_until(driver, events.Defended))


def test_the_camp_shows_a_new_kit_foe_and_boon(driver, additions):
    def rewarded(gauntlet):
        party = tuple(replace(member, offer=("garum",)) for member in gauntlet.party)
        road = ((Stop("wolves"),), (Stop("lerna"),))
        return replace(gauntlet, party=party, road=road, taken=(0, 0), step=1)

    at_camp(driver, "gauntlet", rewarded, first="funditor")
    driver.click(("reward", "garum"))
    assert {"Funditor", "Boss: Lerna"} <= set(words_on_screen(driver))
    assert driver.control(("boon", "garum", 0)).tip == "*Garum.* It does nothing."


def test_a_goal_is_told_with_how_far_the_party_has_come():
    position = {"goal": {"prize": 1, "wards": [0]}, "round": 3}
    state = api.start("hunt", position=position, round_limit=4)
    state.beasts[1].health = 7
    assert endings.goal(state) == (
        "*Fell the Bull*, which has 7 health, within 2 rounds. {0} *must not fall*."
    )


def test_a_gladiator_is_armed_as_his_class_in_the_colours_of_his_seat():
    fighter = {"name": "Nubia", "armatura": "thraex", "might": 3, "skill": 3, "speed": 3, "grit": 3}
    state = api.start("hunt", position={"champions": [{"gladiator": fighter}]})
    look = looks.of_fighter(state.champions[0], HOUSES[1:3])
    assert (look.team, look.weapon_kind, look.helmet) == (HOUSES[1], "sica", "thraex")
