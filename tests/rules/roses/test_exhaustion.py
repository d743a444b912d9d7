"""A star with no cards can neither fight nor be fought."""

import shutil
from pathlib import Path

import pytest

from game import api
from game.match.loading import load_match
from game.rules.roses import consequences, events
from game.rules.roses.situation import Phase
from tests.rules.roses.table import SPARE, fight, fighter

RELEASED = Path(__file__).parents[2] / "fixtures" / "match-format-1-roses-late-exhaustion.json"


def sand_in_the_eyes(*left):
    """Seat 0 has lunged, holds `left`, and must answer Sand in the Eyes."""
    table = fight(fighter("lunge", *left, life=2), fighter("sand", "cleave"), fighter(*SPARE))
    return table.play("attack seat 1 with lunge", "counter with sand")


def test_a_hand_that_sand_empties_cannot_be_attacked_at_once():
    table = sand_in_the_eyes(*SPARE)
    assert consequences.cost_of_passing(table.view)[0] == "You lose 2 cards and are exhausted."
    table.play("pass", "choose text 0")
    assert table.heard(events.WentOut) == [events.WentOut(0, exhausted=True)]
    assert (table.asked, table[0].life) == ((1, Phase.TURN), 2)


def test_with_a_card_left_he_can():
    table = sand_in_the_eyes(*SPARE, "parry")
    assert consequences.cost_of_passing(table.view)[0].endswith("may attack at once.")
    assert table.play("pass", "choose text 0").asked == (1, Phase.PRESSING)


def test_nor_can_a_star_who_has_played_his_last_card():
    table = fight(fighter("cleave"), fighter("parry", "thrust"), fighter(*SPARE))
    table.play("attack seat 1 with cleave", "counter with parry", "pass", "choose text 0")
    assert (table.state.fallen, table.asked) == ((0,), (1, Phase.TURN))


def test_a_sponsor_cannot_wound_an_exhausted_star():
    table = fight(
        fighter("bash", *SPARE, sponsors=["consul"]), fighter("parry", life=2), fighter(*SPARE)
    )
    table.play("attack seat 1 with bash", "pass", "choose text 0", "show consul")
    assert table.heard(events.WentOut) == [events.WentOut(1, exhausted=True)]
    assert table[1].life == 1


def test_a_tactic_that_takes_the_last_card_allows_no_attack_at_once():
    table = fight(
        fighter("slash", "cleave", tactic="boarding_hook"), fighter("parry"), fighter(*SPARE)
    )
    table.play("attack seat 1 with slash", "pass", "show boarding_hook")
    assert (table.state.fallen, table.asked) == ((1,), (2, Phase.TURN))


def test_a_star_who_has_run_out_shows_nothing_more():
    table = fight(fighter("bash", sponsors=["consul"]), fighter(*SPARE), fighter(*SPARE))
    table.play("attack seat 1 with bash", "pass", "choose text 1")
    assert (table.state.fallen, table.asked) == ((0,), (1, Phase.TURN))


@pytest.mark.parametrize("seed", range(6))
def test_no_chain_is_opened_against_an_empty_hand(seed):
    chance = api.SeededChance(seed)
    state, bot = api.start("roses", 5, chance), api.make_bot("roses", "random", seed=seed)
    while state.outcome is None:
        if state.phase in (Phase.TURN, Phase.PRESSING, Phase.SHOWING):
            assert all(state.players[seat].cards for seat in state.standing)
        state.apply(bot.choose(state.view(state.to_act)), chance)


def test_a_season_saved_with_exhaustion_checked_late_replays_from_its_first_move(tmp_path):
    match = load_match(Path(shutil.copy(RELEASED, tmp_path))).match
    assert (match.origin.steps, match.view_after(0, api.OPEN).decision) == (1, 0)
    beats = [match.beat(index, api.OPEN) for index in range(match.beats)]
    (fall,) = [beat for beat in beats if isinstance(beat.event, events.WentOut)]
    assert fall.event == events.WentOut(1, exhausted=False)
    assert fall.view.players[1].cards == 0
    assert match.outcome.scores == (1, 0)


def test_a_single_event_saved_with_each_schools_own_money_keeps_it(tmp_path):
    start = load_match(Path(shutil.copy(RELEASED, tmp_path))).match.view_after(0, api.OPEN)
    assert (len(start.programme), [player.money for player in start.players]) == (1, [4, 3])
