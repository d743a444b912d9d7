"""The figures that the lesson and the rulebook of The Pits quote are the rules' own."""

import random

import pytest

from game import api
from game.match.match import Match
from game.rules.dice import percent
from game.rules.pits import needs, previews
from game.rules.pits.actions import Attack, Equip, Look, Move
from game.rules.pits.cards import DECK, Area, Suit, card_named
from game.rules.pits.combat import attack_odds
from game.ui.kit.rulebook import rulebook
from game.ui.playback.lesson import lesson


def at_question(number):
    chapter = lesson("pits").chapters[number]
    chapter.play_steps(match := Match(chapter.plan("pits")))
    return match.view(0), [answer.why for answer in chapter.question.answers]


def test_the_first_chapters_counts():
    view, whys = at_question(0)
    me, king = view.gladiators[0], view.terms.arena.place_named("f4")
    after = {s: needs.change(view.terms, me, card_named(s)).after.cards for s in ("10H", "AD")}
    assert (f"{after['10H']} of 7" in whys[1], f"{after['AD']} of 7" in whys[2]) == (True, True)
    armour = [card for card in DECK if card.suit is Suit.HEARTS and card.rank in list(Area)]
    assert len(set(armour) - set(me.equipment)) == 7
    assert view.looked_at[1][king] > 0
    assert len(previews.routes(view, me)[king]) + 2 == view.points == 4


def test_the_second_chapters_odds():
    view, whys = at_question(1)
    (me, rival), numbers = view.gladiators, view.terms.numbers
    kills = [percent(attack_odds(n, me.blue_dice(numbers), rival, numbers).kill) for n in (1, 2, 3)]
    assert all(f"*{kill}*" in why for kill, why in zip(kills, whys, strict=False))
    assert all(kill in whys[0] for kill in kills)


def test_the_third_chapters_reach():
    view, whys = at_question(2)
    me, terms = view.gladiators[0], view.terms
    rolls = [previews.threats(view, 0, terms.arena.place_named(at)) for at in ("a5", "e5", "f5")]
    assert rolls == [{1: 6}, {1: 2}, {1: 1}]
    helmeted = type(me)(me.gate, me.place, me.slots_with(card_named("QS")), cover=me.cover)
    assert percent(attack_odds(3, 4, helmeted, terms.numbers).kill) in whys[1]


def test_the_rulebooks_example_plays_out():
    (example,) = (topic for topic in rulebook("pits").topics if topic.id == "example")
    position = {"gladiators": [{"at": "b4"}, {"at": "e4", "worn": ["7S"]}], "cards": {"c4": "AH"}}
    for best, kills in ((4, 1), (3, 0)):
        chance = api.ScriptedChance([5, 3, 4, 1, 2, best, 1])
        state = api.start("pits", chance=chance, position=position)
        odds = attack_odds(2, 3, state.gladiators[1], state.terms.numbers)
        for action in (Move(20), Look(), Equip(card_named("AH")), Move(21), Attack(1, 2)):
            state.apply(action, chance)
        assert state.gladiators[0].kills == kills
    assert f"{percent(odds.by_area[Area.CHEST])} to kill" in example.notes[1]
    assert f"*{percent(odds.kill)}*" in example.notes[1]


@pytest.mark.parametrize("number", range(3))
def test_the_champion_gives_each_chapters_good_answer(number):
    view, _ = at_question(number)
    (good,) = (each for each in lesson("pits").chapters[number].question.answers if each.good)
    state, champion = view.guess(random.Random(0)), api.make_bot("pits", "champion")
    for move in good.move.split("; "):
        action = champion.choose(state.view(0))
        assert str(action) == move
        state.apply(action, api.SeededChance(0))
