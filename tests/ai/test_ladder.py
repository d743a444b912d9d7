import re

import pytest

from build_scripts import ladder


def test_a_level_against_itself_wins_exactly_half_because_seats_swap_on_the_same_dice(capsys):
    ladder.main(["sands", "veteran", "veteran", "--tuning", "5", "--games", "6"])
    assert "| The Sands | Veteran against Veteran | 6 | 50.0% (" in capsys.readouterr().out


def test_against_a_last_seat_levels_are_compared_as_the_party(capsys):
    ladder.main(["hunt", "veteran", "random", "--tuning", "5", "--games", "5"])
    printed = capsys.readouterr().out
    veteran, at_random = map(float, re.findall(r"as the party \| 5 \| ([\d.]+)%", printed))
    assert f"Veteran over Random | 5 | {veteran - at_random:+.1f} points" in printed


def test_levels_can_take_the_last_seat_instead(capsys):
    for side in ([], ["--last-seat"]):
        ladder.main(["hunt", "veteran", "random", "--tuning", "5", "--games", "5", *side])
    wins = dict(re.findall(r"Veteran as the (\w+) \| 5 \| ([\d.]+)%", capsys.readouterr().out))
    assert float(wins["party"]) + float(wins["beastmaster"]) == 100


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("pits --games 99", "at least 100 games"),
        ("pits emperor veteran", "no level 'emperor'"),
        ("pits --last-seat", "like any other"),
        ("pits veteran", "two levels"),
        ("pits --players 9", "2 to 4 players"),
    ],
)
def test_a_ladder_that_cannot_be_run_says_why(arguments, complaint, capsys):
    with pytest.raises(SystemExit):
        ladder.main(arguments.split())
    assert complaint in capsys.readouterr().err
