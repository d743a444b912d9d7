"""Small pits, runners and prizes: what a contract of the campaign is made of."""

import pytest
from msgspec.structs import replace

from game import api
from game.rules.booking import ARMATURAE, WORST_HURT, Fighter
from game.rules.pits import needs, previews
from game.rules.pits.actions import Attack, EndTurn, Move
from game.rules.pits.booking import BOOKING, runners
from game.rules.pits.cards import card_named
from game.rules.pits.combat import Result
from tests.rules.pits.table import Table, gladiator, signs

PIT = ["1....3", " .#.."]
PLAIN = Fighter("Nubia", "retiarius", 3, 3, 3, 3)


def pit(first, second=None, roll=6, deck=("2C", "3C"), prize=None, **more):
    given = {"pit": PIT, "deck": deck, "prize": prize}
    return Table(first, second or gladiator("d2"), roll=roll, given=given, **more)


def runner(at, worn="", wounds=(), cover=(), **fields):
    own = {key: fields.pop(key) for key in ("pace", "rethrows") if key in fields}
    return gladiator(at, worn, wounds, cover) | own | {"runner": fields}


def test_a_small_pit_has_only_its_own_spaces_and_cards():
    table = pit(gladiator("a1", "AH") | {"knows": ["3C"]})
    assert table.steps() == {"b1", "a2"}
    assert len(table.state.piles) == 7
    assert signs(table.state.view(0).unseen_cards()) == {"2C"}
    assert signs(table.state.view(1).unseen_cards()) == {"2C", "3C"}


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ({"pit": ["1..x3"]}, "not 'x'"),
        ({"pit": ["1.3"]}, "from 3 to 52 spaces"),
        ({"pit": ["1...."]}, "gate 3 is missing"),
        ({"pit": ["1.. ..3"]}, "cannot be reached"),
        ({"pit": PIT}, "52 cards are left to deal on 7 spaces"),
        ({"pit": PIT, "deck": [], "cards": {"b2": "AD"}}, "no space 'b2'"),
        ({"deck": ["2C"], "prize": {"card": "QD", "turns": 2}}, "one card that is in play"),
        ({"prize": {"turns": 2}}, "or one space"),
        ({"numbers": {"cover": [9, 9, 9, 9]}}, "<= 6"),
        ({"gladiators": [{"runner": {"wings": 2}}]}, "unknown field `wings`"),
    ],
)
def test_a_bad_pit_is_refused_with_its_cause(position, cause):
    with pytest.raises(api.SetupError, match=cause):
        api.start("pits", 2, api.SeededChance(0), position=position)


def test_whoever_begins_enough_turns_wearing_the_prize_wins():
    table = pit(gladiator("a1", "QD"), prize={"card": "QD", "turns": 2})
    for _ in range(3):
        table.end_turn(1)
    assert (table[0].held, table.state.outcome) == (1, None)
    table.play(EndTurn())
    assert table.state.outcome.scores == (1, 0)
    assert table.log()[-1] == "Ann wins: the Queen of diamonds held for 2 turns."


def test_turns_on_the_laurel_add_up_and_decide_at_the_round_limit():
    prize = {"space": "b1", "turns": 5}
    table = pit(gladiator("b1"), gladiator("d2", "2D 3D"), prize=prize, round_limit=3)
    assert not table.pile("b1")
    table.end_turn(2)
    table.end_turn(2)
    table.move("a1")
    for _ in range(3):
        table.end_turn(2)
    table.play(EndTurn())
    assert (table[0].held, table.state.outcome.scores) == (1, (1, 0))


def test_the_table_never_offers_to_swap_the_prize_away():
    table = pit(gladiator("a1", "QC"), deck=["QD"], prize={"card": "QC", "turns": 2})
    assert not needs.change(table.state.terms, table[0], card_named("QD")).is_gain


@pytest.mark.parametrize(("pace", "points"), [(2, [4, 4, 3]), (-1, [2, 3, 3])])
def test_pace_changes_the_action_die_for_so_many_turns(pace, points):
    table, got = pit(runner("a1", pace=pace), roll=3), []
    for _ in points:
        got.append(table.state.points)
        table.end_turn(1)
        table.end_turn(3)
    assert got == points


def test_a_rivals_pace_lowers_the_roll_with_which_he_reaches():
    def needed(pace):
        state = pit(gladiator("a1"), runner("d1", "AS", pace=pace)).state
        return previews.threats(state, 0, state.gladiators[0].place)[1]

    assert [needed(pace) for pace in (1, 0, -1)] == [2, 3, 4]


def test_a_die_is_thrown_again_only_once():
    table = pit(gladiator("a1"), runner("d2", rethrows=[1, 2]))
    table.play(EndTurn(), 2, 1)
    assert table.log()[-1] == "Bob rolls 2, throws again and rolls 1: 1 action."
    table.end_turn(4)
    table.end_turn(2)
    assert table.state.points == 2


def test_a_result_does_not_call_the_felled_unwounded():
    bleeding = runner("b1", wounds=["left leg", "right leg", "left arm"], armatura="thraex")
    table = pit(runner("a1", "AC", blue_dice=1, armatura="thraex"), bleeding, kills=1)
    table.attack([2], [5, 1])
    victor, felled = table.state.outcome.carried
    assert (victor["wounds"], felled.get("wounds"), felled["falls"]) == (0, None, 1)


def test_padding_stops_a_blow_and_a_hardy_runner_takes_one_more():
    wounds = ["left leg", "right leg", "left arm"]
    hardy = runner("b1", wounds=wounds, padding=4, fatal_wounds=1)
    table = pit(runner("a1", "AC", blue_dice=1), hardy)
    assert table.attack([2], [4, 1]).result is Result.DEFLECTED
    assert table.attack([2], [5, 1]).result is Result.WOUNDED
    assert table.attack([4], [5, 1]).result is Result.KILLED


@pytest.mark.parametrize(("white", "guard"), [([2], "padding 4"), ([3], "armour 5")])
def test_the_log_tells_padding_from_armour(white, guard):
    table = pit(runner("a1", "AC"), runner("b1", "3D", padding=4))
    table.attack(white, [4])
    assert table.log()[0].endswith(f"Strength 4 does not beat {guard}.")


def test_the_log_tells_what_pace_does_and_for_how_long():
    table = pit(gladiator("a1"), runner("d1", pace=-2))
    table.end_turn(3)
    assert table.log()[-1] == "Bob rolls 3, less 1 for pace (2 turns of it left): 2 actions."


@pytest.mark.parametrize(
    ("fields", "dice"),
    [
        ({"cover": ["chest"], "open_chest_dice": 3}, 1),
        ({"cover": ["head"], "open_chest_dice": 3}, 4),
        ({"wounded_dice": 2}, 1),
        ({"wounded_dice": 2, "wounds": ["left leg"]}, 3),
    ],
)
def test_some_runners_hit_harder_for_a_risk(fields, dice):
    table = pit(runner("a1", "AC KC", **fields))
    assert table[0].blue_dice(table.state.terms.numbers) == dice


def staged(key, own, rival=PLAIN):
    options, _, position, _ = BOOKING.stage(BOOKING.contracts()[key], [own], rival)
    return api.start("pits", 2, api.SeededChance(1), position=position, **options)


@pytest.mark.parametrize("armatura", ARMATURAE)
def test_the_sheet_is_what_the_runner_then_has(armatura):
    fighter = Fighter("Rufus", armatura, 5, 4, 2, 5, traits=("brutal", "stubborn"), hurt=1)
    state = staged("scattered_kit", fighter)
    own, numbers = state.gladiators[0], state.terms.numbers
    assert dict(BOOKING.sheet(fighter).figures) == {
        "Blue dice": own.blue_dice(numbers),
        "Shield": len(own.cover),
        "Seen": sum(None not in pile for pile in state.view(0).piles),
        "Pace": own.pace,
        "Wounds": own.fatal_wounds(numbers),
    }


def test_every_trait_tells_in_the_pit_and_fits_the_sheet():
    slow = replace(PLAIN, armatura="murmillo")
    for trait, edge in runners().traits.items():
        changed = replace(PLAIN, traits=(trait,))
        assert staged("the_crown", changed, slow) != staged("the_crown", PLAIN, slow), trait
        assert len(edge.line) <= 40


def test_the_frailest_runner_survives_the_wounds_that_a_contract_gives():
    state = staged("second_bout", replace(PLAIN, grit=1, hurt=WORST_HURT))
    own = state.gladiators[0]
    assert own.fatal_wounds(state.terms.numbers) - len(own.wounds) == 2


def test_captions_tell_every_shield_and_every_target_apart():
    caption = api.GAMES["pits"].commentary.caption
    table = Table(gladiator("d4", "AD KD"), gladiator("e4"), gladiator("d3"))
    view = table.state.view(0)
    assert caption(Attack(2, 1), view) == "Attack upwards with 1 die"
    assert caption(Move(table.arena.place_named("c4")), view) == "Step left"
    for _ in range(2):
        view = table.state.view(0)
        assert len({caption(each, view) for each in view.legal_actions()}) == len(view.choices())
        table.play(view.legal_actions()[-2])
