"""The forecast of the beasts' round, against the round itself."""

from fractions import Fraction

import pytest

from game.rules.chance import ScriptedChance
from game.rules.hexes import Hex
from game.rules.hunt import actions, events, previews
from game.rules.hunt.events import Cause
from game.rules.hunt.foes import Aim
from game.rules.hunt.forecast import Risk, forecast, if_committed, if_moved, if_struck
from game.rules.hunt.situation import Phase, Strike
from tests.rules.hunt.hunts import BITE, UNLUCKY, VERBS, Hunt, blow, random_views


class Twos:
    """No luck test passes, no evasion of one stamina works, and nothing staggers."""

    def roll(self, sides):
        return 2


def suffered(view):
    """Plays the round out with every die hitting and nobody falling, until a beast must choose."""
    state, heard, taken = view.as_state(), [], [0] * len(view.champions)
    for champion in state.champions:
        champion.health *= 1000
        champion.stamina = champion.poise = 99
    while state.phase in (Phase.ACTING, Phase.DEFENDING):
        state.apply(actions.Evade(1) if state.assault else actions.EndTurn(), Twos(), heard.append)
    for event in heard:
        if isinstance(event, events.ChampionWounded):
            taken[event.seat] += event.damage
    return taken, state


def test_the_forecast_is_what_then_happens(sample):
    checked = harmed = 0
    for view in random_views(sample(12, 200)):
        if view.phase is Phase.ACTING:
            before, shown, (taken, after) = view.as_state(), forecast(view), suffered(view)
            assert view.as_state() == before
            assert [risk.named for risk in shown.risks] == taken
            for course in shown.courses.values():
                assert (
                    after.beasts[course.beast].at
                    == (view.beasts[course.beast].at, *course.path)[-1]
                )
            harms = sum(harm.damage for each in shown.courses.values() for harm in each.harms)
            lost = sum(b.health for b in view.beasts) - sum(b.health for b in after.beasts)
            assert lost <= harms and bool(lost) == bool(harms)
            checked, harmed = checked + any(taken), harmed + bool(harms)
    assert checked > 100 and harmed


def test_the_preview_of_a_maneuver_a_verb_or_an_intent_is_the_forecast_once_it_is_made(sample):
    kinds = set()
    for view in random_views(sample(4, 80)):
        legal = view.legal_actions()
        for action in legal[:12]:
            after = view.as_state()
            if isinstance(action, actions.Maneuver) and view.phase is Phase.ACTING:
                shown = if_moved(view, view.actor, action.place)
            elif isinstance(action, actions.Commit):
                shown = if_committed(view, action).forecast
            elif isinstance(action, actions.Attack):
                card = view.actor.kit.technique(action.technique)
                if not card.effect:
                    continue
                strike = Strike(view.to_act, action.beast, card)
                staggered = view.beasts[action.beast].staggered
                result = view.attack_track(strike, 0).result(8)
                shown = (
                    if_struck(view, strike) if staggered else if_struck(view, strike, result)
                ).forecast
            else:
                continue
            after.apply(action, ScriptedChance(()))
            if after.phase is Phase.BOOSTING:
                after.apply(actions.Boost(0), ScriptedChance([8]))
            assert forecast(after) == shown
            kinds.add(type(action))
    assert len(kinds) == 3


@pytest.mark.parametrize("verb", VERBS, ids=lambda verb: verb.id)
@pytest.mark.parametrize("boost", [0, 2, 4])
def test_the_odds_of_a_verb_are_those_of_rolling_every_face(verb, boost):
    state = Hunt.aimed(bulk=1).play(f"{verb.id} at beast 0").state
    ends = [Hunt(state.copy()).play(f"boost {boost}", face) for face in range(1, 9)]
    kinds = {events.Pushed, events.Netted, events.Baited, events.Vaulted, events.Foiled}
    worked = [bool(kinds & set(end.kinds)) for end in ends]
    assert previews.strike_preview(state, boost).hit == Fraction(sum(worked), 8)


def test_a_shove_shows_the_ally_spared_and_the_pillar_struck():
    hunt = Hunt.aimed([(4, 3), (2, 4)], ground={(5, 4): "pillar"}, blows=(blow(4), blow(6, 6)))
    hunt.champion.at = Hex(3, 3)
    shove = if_struck(hunt.state, Strike(1, 0, VERBS[0]))
    assert forecast(hunt.state).risks == (Risk(15, 0), Risk(0, 0))
    assert (shove.forecast.risks, shove.forecast.courses[0].seats) == ((Risk(0, 0),) * 2, [])
    assert shove.harms == [(0, 3, Cause.MOVE), (0, 4, Cause.PILLAR)]


def test_a_beast_that_chooses_is_a_risk_to_each_whom_it_can_reach():
    state = Hunt.aimed([(2, 4), (6, 4), (-2, 4)], [(4, 4)], aim=Aim.FREE).state
    assert forecast(state).risks == (Risk(0, 5), Risk(0, 5), Risk(0, 0))


def test_in_the_beasts_round_it_counts_the_dice_that_are_left():
    hunt = Hunt.aimed(blows=(blow(6, 6), BITE)).end_turns(*UNLUCKY)
    assert forecast(hunt.state).risks == (Risk(15, 0),)
    assert forecast(hunt.play("evade 6", 1).state).risks == (Risk(10, 0),)
    assert if_moved(hunt.state, hunt.champion, Hex(1, 4)).risks == (Risk(0, 0),)


@pytest.mark.parametrize(
    ("dice", "reprieves", "fells"), [(1, 0, False), (2, 0, True), (2, 1, False), (3, 1, True)]
)
def test_it_says_whether_he_could_fall_though_he_has_a_reprieve(dice, reprieves, fells):
    hunt = Hunt.aimed(blows=[blow(*[6] * dice, damage=20)]).with_perks(reprieves=reprieves)
    assert forecast(hunt.state).could_fell(hunt.champion) == fells
    assert (hunt.finish_round().champion.health == 0) == fells
