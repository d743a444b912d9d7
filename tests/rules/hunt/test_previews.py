"""What the table shows is what the rules then do."""

import itertools
from fractions import Fraction

import pytest

from game.rules.hexes import Hex, neighbours, paths
from game.rules.hunt import actions, events, previews
from game.rules.hunt.info import HUNT
from game.rules.hunt.odds import luck_odds
from game.rules.hunt.situation import Phase
from tests.rules.hunt.hunts import BITE, UNLUCKY, Hunt, blow, random_views


def share(results):
    return Fraction(sum(results), len(results))


@pytest.mark.parametrize("boost", range(5))
@pytest.mark.parametrize("step", range(3))
def test_the_odds_of_a_move_are_those_of_rolling_every_face(step, boost):
    def ready():
        hunt = Hunt.staged(protection=1).play("triple at beast 0")
        for _ in range(step):
            hunt.play("boost 0", 1)
        return hunt

    shown = previews.strike_preview(ready().state.view(0), boost)
    ends = [ready().play(f"boost {boost}", face) for face in range(1, 9)]
    assert shown.hit == share([end.beast.health < 30 for end in ends])
    assert shown.stagger == share([end.beast.staggered for end in ends])
    assert shown.damage == ends[-1].last(events.BeastWounded).damage == 3
    assert shown.stamina_left == ends[0].champion.stamina


@pytest.mark.parametrize("poise", [1, 4, 7])
@pytest.mark.parametrize("sides", [4, 6, 8, 10, 12, 20])
def test_the_odds_of_a_defence_are_those_of_rolling_every_face(sides, poise):
    state = Hunt.attacked(blow(sides), BITE, poise=poise).state
    for stamina, action in enumerate(state.legal_actions()):
        shown = previews.defence_preview(state.view(0), stamina)
        ends = [Hunt(state.copy()).play(str(action), face) for face in range(1, sides + 1)]
        ends = [end.play("hold") if "hold" in end.moves else end for end in ends]
        after = [end.champion for end in ends]
        assert shown.evade == share([each.health == 30 for each in after])
        assert shown.stagger == share([each.staggered for each in after])
        assert shown.both == share([each.staggered and each.health == 30 for each in after])
        assert (1 - shown.evade) * shown.damage == share([30 - each.health for each in after])


def test_luck_passes_on_as_many_of_the_hundred_throws_as_it_says():
    state = Hunt.staged().play("end turn").play("hold").state
    throws = itertools.product(range(1, 11), repeat=2)
    tests = [Hunt(state.copy()).play("target seat 0", *t).last(events.LuckTested) for t in throws]
    assert sorted(test.roll for test in tests) == list(range(1, 101))
    assert sum(test.passed for test in tests) == state.champions[0].kit.luck


def test_a_card_shows_each_move_and_certainty_against_the_staggered():
    hunt = Hunt.staged(blows=(blow(4), BITE))

    def shown():
        card = hunt.champion.kit.technique("pair")
        return previews.card_preview(hunt.state.view(0), hunt.champion, card, hunt.beast)

    assert [(m.hit, m.stagger) for m in shown()] == [(3 / 8, 0), (2 / 8, 1 / 8)]
    assert (shown()[0].at_stake, shown()[0].stamina_left) == (blow(4), 7)
    hunt.play("single at beast 0").play("boost 1", 8)
    assert [(m.hit, m.automatic, m.at_stake) for m in shown()] == [(1, True, None)] * 2


def test_there_is_a_reason_against_exactly_what_is_illegal(sample):
    reasons = set()
    for view in random_views(sample(8, 80)):
        legal, actor = view.legal_actions(), view.actor
        places = {action.place for action in legal if isinstance(action, actions.Maneuver)}
        assert set(previews.routes(view)) == places
        if view.phase is Phase.ACTING:
            assert (previews.why_not_maneuver(view, actor) is None) == bool(places)
            for card, beast in itertools.product(actor.kit.techniques, view.beasts):
                reason = previews.why_not_attack(view, actor, card, beast)
                assert (reason is None) == (actions.Attack(card.id, beast.number) in legal)
                reasons.add(reason and reason[:8])
        elif view.phase is Phase.COMMITTING:
            for intent in actor.stance.intents:
                refused = previews.why_not_commit(actor, intent)
                assert (refused is None) == (intent.id in [action.intent for action in legal])
    assert reasons >= {None, "It costs", "You cann", "There is", "It reach", "You have"}


@pytest.mark.parametrize("attack", [BITE, blow(6, reach=2), blow(6, reach=3, shot=True)])
def test_a_hex_is_threatened_just_if_the_beast_could_attack_him_there(attack):
    hunt = Hunt.staged(champions=[(-2, 4)], beasts=[(7, 4)], blows=[attack], map="ruins")
    shown = previews.threats(hunt.state.view(0), hunt.champion)
    for place in hunt.state.arena.sand - {hunt.beast.at}:
        there = Hunt(hunt.state.copy())
        there.champion.at = place
        moves = there.play("end turn").moves
        can = any("target seat 0" in Hunt(there.state.copy()).play(move).moves for move in moves)
        assert (place in shown) == can, place


def test_a_beast_that_has_moved_threatens_only_its_reach():
    hunt = Hunt.attacked(BITE, BITE).play("evade 6", 1)
    assert set(previews.threats(hunt.state.view(0), hunt.champion)) == set(neighbours(Hex(3, 4)))


def test_the_log_gives_the_reason_for_each_result():
    hunt = Hunt.staged(blows=(blow(4), blow(8))).play("pair at beast 0").play("boost 3", 4)
    hunt.play("boost 4", 5).play("end turn").play("hold").play("target seat 0", *UNLUCKY)
    assert hunt.play("block", 7).log == [
        "A attacks the Wolf: Pair, for 3 stamina.",
        "First: boost 3 and a roll of 4 make 7, enough for 6 to hit but not for poise 9.",
        "The Wolf takes 4 damage: 26 left.",
        "The combo goes on, and poise slides to 8.",
        "Second: boost 4 and a roll of 5 make 9, which reaches poise 8: a hit and a stagger.",
        "The Wolf takes 5 damage: 21 left.",
        "The Wolf is staggered, and loses its Blow attack.",
        "A keeps no stamina for defence.",
        "The Wolf attacks A: Blow, a d8.",
        "A blocks and rolls 7, which reaches poise 7.",
        "A takes 3 damage past protection 3: 27 left, poise 6.",
        "A is staggered until the round ends.",
        "Round 2.",
    ]


def test_every_chart_is_a_full_table():
    for make in HUNT.charts.values():
        chart = make()
        assert {len(row) for row in chart.rows} == {len(chart.columns)}
    assert HUNT.charts["evasions"]().rows[1] == ("d6", "17%", "33%", "67%", "100%", "100%")


def test_each_route_is_the_one_that_a_plain_search_finds():
    checked = 0
    for view in itertools.islice(random_views(8), 0, None, 3):
        mover = view.actor
        foes = {each.at for each in view.sides_of(mover)[1] if each.health}
        feared = view.arena.fire if view.to_act == view.beastmaster else set()
        clear = set(view.arena.sand) - foes - feared
        searched = paths(
            mover.at,
            lambda place, clear=clear: [each for each in neighbours(place) if each in clear],
            view.spaces(mover),
            stops={each for foe in foes for each in neighbours(foe)},
        )
        routes = view.routes(mover)
        assert routes == {place: searched[place] for place in routes}
        checked += len(routes)
    assert checked > 1000


@pytest.mark.parametrize("luck", [0, 5, 10, 25, 100])
def test_luck_is_a_percentage(luck):
    assert luck_odds(luck) == Fraction(luck, 100)
