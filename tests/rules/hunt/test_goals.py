"""The other ways to win and lose that a position may set, and the gladiators that it may hold."""

import msgspec
import pytest
from msgspec.structs import replace

from game import api
from game.rules.booking import ARMATURAE, Fighter
from game.rules.hunt import booking
from game.rules.hunt.commentary import caption
from game.rules.hunt.events import Ending
from game.rules.hunt.foes import Aim
from game.rules.hunt.gladiators import kit_of, sheet, traits
from game.rules.hunt.goals import Goal
from game.rules.hunt.numbers import gauntlet_numbers
from game.ui.beasts import KINDS
from tests.rules.hunt.hunts import UNLUCKY, Hunt, blow

RUFUS = Fighter("Rufus", "murmillo", 3, 3, 3, 3)


def ending(hunt):
    return hunt.state.outcome and (hunt.state.outcome.reason, hunt.state.outcome.scores)


def staged(key, party=(RUFUS,), rival=RUFUS):
    staging = booking.stage(booking.contracts()[key], party, rival)
    players = len(party) + len(staging.extras) + 1
    return Hunt.given(players, map=staging.arena, position=staging.position, **staging.options)


@pytest.mark.parametrize(
    ("goal", "end"),
    [(Goal(outlast=True), (Ending.OUTLASTED, (1, 0))), (Goal(), (Ending.LIMIT, (0, 1)))],
)
def test_the_horn_is_a_win_only_for_those_who_had_to_outlast(goal, end):
    hunt = Hunt.staged(round_limit=1)
    hunt.state.goal = goal
    assert ending(hunt.finish_round()) == end


@pytest.mark.parametrize(("target", "end"), [(0, None), (1, (Ending.PRIZE_SLAIN, (1, 0)))])
def test_only_the_fall_of_the_prize_wins_while_another_beast_stands(target, end):
    hunt = Hunt.staged(beasts=[(3, 4), (1, 4)])
    hunt.state.goal, hunt.state.beasts[target].health = Goal(prize=1), 1
    assert ending(hunt.play(f"pair at beast {target}").play("boost 0", 8)) == end


def test_a_prize_that_another_beast_is_pushed_into_or_runs_into_counts():
    pushed = Hunt.aimed(beasts=[(3, 4), (4, 4)])
    charged = Hunt.aimed(beasts=[(6, 4), (4, 4)], aim=Aim.LINE)
    for hunt in (pushed, charged):
        hunt.state.goal, hunt.state.beasts[1].health = Goal(prize=1), 1
    pushed.play("push at beast 0").play("boost 0", 5)
    assert ending(pushed) == ending(charged.end_turns()) == (Ending.PRIZE_SLAIN, (1, 0))


@pytest.mark.parametrize(("ward", "end"), [(0, (Ending.WARD_FALLEN, (0, 0, 1))), (1, None)])
def test_the_party_loses_with_its_ward_but_fights_on_without_another(ward, end):
    hunt = Hunt.aimed([(2, 4), (-1, 4)], blows=[blow(6, damage=40)])
    hunt.state.goal = Goal(wards=(ward,))
    assert ending(hunt.end_turns(*UNLUCKY).play("block", 1)) == end


@pytest.mark.parametrize(
    ("position", "complaint"),
    [
        ({"goal": {"prize": 2}}, "the prize is beast 2"),
        ({"goal": {"wards": [1]}}, "the ward is seat 1"),
        ({"champions": [{"unarmed": True}]}, "only a gladiator"),
        (
            {"champions": [{"gladiator": msgspec.to_builtins(replace(RUFUS, armatura="cook"))}]},
            "no class 'cook'",
        ),
    ],
)
def test_a_position_that_cannot_be_says_why(position, complaint):
    with pytest.raises(api.SetupError, match=complaint):
        Hunt.given(position=position)


def test_a_better_rival_brings_tougher_and_fiercer_beasts():
    def bear(score):
        beast = staged("bear_rug", rival=Fighter("", "thraex", *[score] * 4)).beast
        return beast.health, beast.stance.intents[0].blows[0].damage

    assert all(
        weak < even < strong for weak, even, strong in zip(*map(bear, (2, 3, 4)), strict=True)
    )


def test_a_gladiator_fights_with_the_numbers_on_his_sheet():
    fighter = Fighter("Nubia", "retiarius", 5, 4, 1, 2, traits=("tireless", "unheard_of"), hurt=1)
    champion, figures = staged("bear_rug", [fighter]).champion, dict(sheet(fighter).figures)
    assert (champion.health, champion.stamina, champion.poise) == tuple(figures.values())[:3]
    assert champion.kit.technique("spit").moves[0].damage == figures["Damage"]
    assert [name for name, _ in sheet(fighter).lines] == ["Retiarius", "Tireless", "Unfit"]


@pytest.mark.parametrize("armatura", ARMATURAE)
def test_every_trait_changes_the_kit_and_any_three_fit_the_table(armatura):
    plain = kit_of(replace(RUFUS, armatura=armatura))
    for key in traits():
        kit = kit_of(replace(RUFUS, armatura=armatura, traits=(key,)))
        assert replace(kit, about=plain.about) != plain
    gifted = replace(RUFUS, armatura=armatura, traits=tuple(traits()))
    assert len(kit_of(gifted).techniques) <= gauntlet_numbers().most_cards
    assert max(len(words) for _, words in sheet(gifted).lines) <= 40


def test_every_contract_fits_its_poster():
    for contract in booking.contracts().values():
        assert len(contract.title) <= 26 and len(contract.twist) <= 95
        assert contract.beast in KINDS


def test_one_who_falls_without_drawing_blood_has_the_crowd_against_him():
    hunt = staged("bear_rug")
    while not hunt.state.outcome:
        hunt.finish_round()
    assert booking.fates(hunt.state.outcome) == [(1, -1), (0, 0)]


def test_a_maneuver_is_told_by_its_length_and_the_hour_that_it_points_to():
    view = Hunt.staged(beasts=[(7, 4)]).state.view(0)
    said = {str(action): caption(action, view) for action in view.legal_actions()}
    assert said["maneuver to 4,4"] == "Move 2 hexes towards 3 o'clock"
    assert said["maneuver to 3,2"] == "Move 2 hexes towards 12 o'clock"
    assert said["maneuver to 1,5"] == "Move 1 hex towards 7 o'clock"
