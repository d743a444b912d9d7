"""The worked turn of Blood on the Sands, die for die. Marcus has seat 0 and Titus seat 1."""

from game import api
from game.rules.sands.actions import Boost, Follow, KeepRoll, MoveTo, Reroll, Stay
from game.rules.sands.deeds import Deed
from game.rules.sands.events import Purpose, Rolled
from tests.rules.sands.bouts import BOTH, FOOT, LAUREL, SWORDS, Bout, declare

DEFEND = declare(Deed.STANDARD_DEFENCE)
OPENING = "54433111 433111 145 3345"
NEXT_TURN = "11111111 333333 111 1111"


def published_turn(at):
    """Each decision with the faces that follow it. The text gives none for the stumble rolls or
    the last damage roll, and only the totals of the hit locations."""
    return [
        (declare(Deed.STEP, FOOT), ""),
        (MoveTo(at(4)), ""),
        (declare(Deed.STEP_ATTACK, FOOT, SWORDS), ""),
        (MoveTo(at(3)), ""),
        (DEFEND, ""),
        (Boost(), "126 23344"),
        (KeepRoll(), ""),
        (Follow(), ""),
        (declare(Deed.OFFHAND_STRIKE, FOOT, BOTH), ""),
        (DEFEND, ""),
        (Boost(laurel=True), "12346 22335"),
        (KeepRoll(), "33 11466 335 23"),
        (Follow(), ""),
        (declare(Deed.BASIC_ATTACK, BOTH), ""),
        (declare(Deed.COUNTER, BOTH), "234556 23345"),
        (Reroll(0), "112356"),
        (DEFEND, "445 222455 55 466 1335 234"),
        (Follow(), ""),
        (declare(Deed.BASIC_ATTACK, FOOT, SWORDS), ""),
        (declare(Deed.EVADE, FOOT), "2355 1233466"),
        (MoveTo(at(3)), ""),
        (Follow(), ""),
        (declare(Deed.BASIC_ATTACK, FOOT, SWORDS), "11466 133455 44 245"),
        (Stay(), ""),
        (declare(Deed.NO_ACTION, SWORDS), "133 1334 " + NEXT_TURN),
    ]


def replayed():
    bout = Bout(faces=OPENING)
    for action, faces in published_turn(bout.hex):
        bout.play(action, faces)
    return bout


def test_it_opens_with_the_published_dice_and_titus_holds_the_advantage():
    bout = Bout(faces=OPENING)
    assert bout.first.dice == (FOOT, FOOT, FOOT, LAUREL, SWORDS, SWORDS, BOTH, BOTH)
    assert bout.second.dice == (FOOT, FOOT, FOOT, SWORDS, SWORDS, BOTH)
    assert bout.state.to_act == 1


def test_its_six_attacks_roll_the_published_pools():
    bout = replayed()
    attacks = [str(roll.pool) for roll in bout.rolls(Purpose.ATTACK)]
    assert attacks.pop(3) == attacks[2], "the Unlucky reroll"
    defences = [str(roll.pool) for roll in bout.rolls(Purpose.DEFENCE)]
    assert list(zip(attacks, defences, strict=True)) == [
        ("Skill 3", "Skill 3 + Parma 2"),
        ("Skill 3 + Impetus 1 + Laurel 1", "Skill 3 + Parma 2"),
        ("Skill 3 + Impetus 2 + Offhand 1", "Skill 3 + Parma 2"),
        ("Skill 3", "Skill 3 + Scutum 3"),
        ("Skill 3 + Impetus 1", "Skill 3 + Scutum 3 + Evade 1"),
        ("Skill 3 + Impetus 2", "Skill 3 + Scutum 3"),
    ]
    damage = [(str(roll.pool), roll.threshold) for roll in bout.rolls(Purpose.DAMAGE)]
    assert damage == [("Strength 4 + Successes 1", 5), ("Strength 3", 4), ("Strength 3", 6)]


def test_it_ends_with_the_published_sheets():
    bout = replayed()

    def sheet(gladiator):
        wounds = {area: number for area, number in gladiator.wounds.items() if number}
        counters = gladiator.bleeding, gladiator.fatigue, gladiator.favour, gladiator.hourglasses
        return wounds, *counters, gladiator.weary

    assert sheet(bout.first) == ({"right leg": 3}, 2, 3, 2, 1, False)
    assert sheet(bout.second) == ({"left leg": 2}, 1, 2, 2, 0, False)
    assert (bout.first.at, bout.second.at) == (bout.hex(2), bout.hex(4))
    assert (bout.state.turn, bout.first.unlucky) == (2, 0)


def test_the_log_explains_both_ties_of_the_sica():
    assert (
        replayed().log.count("A tie, 3 against 3, but the curved sica hits on a tie: a hit!") == 2
    )


def test_one_throw_resolves_a_chain_of_rolls():
    throws = []
    for roll in replayed().heard(Rolled):
        if roll.opens_chain:
            throws.append([])
        throws[-1].append(roll.purpose.name.lower())
    assert ["attack", "defence", "location", "damage", "staunch", "stumble"] in throws
    assert throws[-2:] == [["bleeding"] * 2, ["arena_dice"] * 2 + ["speed"] * 2]


def test_with_the_usual_standing_orders_it_takes_about_ten_inputs_a_side():
    orders = [order for order in api.GAMES["sands"].orders if order.default]
    bout, inputs = Bout(faces=OPENING), [0, 0]
    for action, faces in published_turn(bout.hex):
        view = bout.view
        answers = [view.forced_action(), *(order.answer(view) for order in orders)]
        if automatic := next(filter(None, answers), None):
            assert automatic == action
        else:
            inputs[view.seat] += 1
        bout.play(action, faces)
    assert inputs == [10, 10]
