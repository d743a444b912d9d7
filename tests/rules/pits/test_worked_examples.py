"""The examples of the published game, die for die."""

from game.rules.pits.combat import Result
from tests.rules.pits.table import Table, areas, dice_for, gladiator, signs


def test_the_five_point_turn():
    table = Table(roll=5, cards={"d8": "9S", "d7": "3H"})
    table.move("d8")
    table.look()
    table.equip("9S")
    table.move("d7")
    table.look(1)
    assert table.state.to_act == 1
    assert signs(table[0].equipment) == {"9S"}
    assert (table.pile("d8", 0), table.pile("d7", 0)) == ([], ["3H"])


def test_the_5_of_clubs_is_swapped_for_the_5_of_spades():
    table = Table(gladiator("d4", "5C"), roll=3, cards={"d4": "5S"})
    table.look()
    table.equip("5S")
    assert signs(table[0].equipment) == {"5S"}
    assert table.pile("d4") == ["5C"]
    assert table.state.points == 1


def test_the_three_attacks():
    table = Table(gladiator("d4", "AD"), gladiator("e4", "10H 7C"), roll=1, cards={"f4": "2S"})
    foot = table.attack([1, 3], [2, 4, 1, 3], then=[2])
    assert (str(foot.area), foot.strength, foot.result) == ("left foot", 4, Result.WOUNDED)

    assert table.state.points == 1
    table.move("f4", 4)
    table.move("e4")
    pauldron = table.attack([5, 2, 3], [5, 1, 2, 2])
    assert (pauldron.strength, pauldron.thickness) == (5, 4)
    assert table[1].wounds == areas("left foot", "right shoulder")

    chest = table.attack([3, 4], [3, 1, 2, 1])
    assert (chest.thickness, chest.result) == (2, Result.KILLED)
    assert (table.place_of(0), table.state.points) == ("f4", 1)
    assert set(table.pile("f4")) == {"2S", "10H", "7C"}
    assert table.place_of(1) == "gate 3"


def test_the_diamond_shield_over_chest_neck_right_shoulder_and_right_arm():
    table = Table(gladiator("d4"), gladiator("e4", "AD"), cards={"d4": "KD"})
    table.look()
    table.equip("KD")
    table.shield("chest", "neck", "right shoulder", "right arm")
    table.end_turn(6)
    for aim in (7, 11, 10, 6):
        assert table.attack(dice_for(aim), [6] * 4, target=0).result is Result.SHIELDED
    assert table.attack(dice_for(9), [1] * 4, target=0).result is Result.WOUNDED
