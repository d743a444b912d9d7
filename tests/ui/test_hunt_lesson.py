"""What The Hunt's lesson says of each answer is true of its position."""

from fractions import Fraction

from game.match.match import Match
from game.rules.hunt import actions, previews
from game.rules.hunt.forecast import forecast, if_moved, if_struck
from game.rules.hunt.situation import Strike
from game.ui.playback.lesson import lesson


def at_the_question(number):
    chapter = lesson("hunt").chapters[number]
    chapter.play_steps(match := Match(chapter.plan("hunt")))
    view = match.view(chapter.learner)
    return view, view.champions[chapter.learner], chapter.question


def test_only_kept_stamina_or_the_net_makes_the_wolf_harmless():
    view, tiro, _ = at_the_question(0)
    (bite,) = forecast(view).courses[0].hits
    assert (tiro.stamina, tiro.health, bite.sides, bite.damage) == (6, 7, 6, 7)
    assert all(if_moved(view, tiro, place).risks[0].most for place in previews.routes(view))
    net = Strike(0, 0, tiro.kit.technique("net"))
    assert previews.strike_preview(view, 4, net).hit == 1
    assert not if_struck(view, net).forecast.risks[0].most
    cards = [card for card in tiro.kit.techniques if previews.targets(view, tiro, card)]
    best = max(Fraction(sum(move.damage for move in card.moves), card.cost) for card in cards)
    assert best * tiro.stamina < view.beasts[0].health


def test_each_hex_before_the_charge_is_judged_by_its_risk_and_its_reach():
    view, tiro, question = at_the_question(1)
    assert not any(isinstance(action, actions.Attack) for action in view.legal_actions())
    for place in previews.routes(view):
        answer = question.answer_to([actions.Maneuver(place)])
        is_hit = bool(if_moved(view, tiro, place).risks[0].most)
        tiro.at, origin = place, tiro.at
        can_attack = any(previews.targets(view, tiro, card) for card in tiro.kit.techniques)
        tiro.at = origin
        assert ("still on the line" in answer.why, answer.good) == (
            is_hit,
            can_attack and not is_hit,
        )


def test_the_shove_saves_titus_or_drops_the_wolf_in_the_pit():
    view, tiro, _ = at_the_question(2)
    titus = view.champions[0]
    at_boar, at_wolf = (Strike(1, beast, tiro.kit.technique("shove")) for beast in (0, 1))
    seen = previews.strike_preview(view, 4, at_boar)
    assert (seen.hit, seen.stamina_left) == (Fraction(7, 8), 0)
    risks = if_struck(view, at_boar).forecast.risks
    assert (risks[0].most, risks[1].most - tiro.kit.block) == (0, 4)
    after, _, then = if_struck(view, at_wolf)
    assert not after.beasts[1].health
    assert then.risks[0].most - 2 * titus.kit.block >= titus.health
