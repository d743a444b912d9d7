"""How the opponents of The Pits behave, from given positions and over whole games."""

import pytest

from game import api
from game.rules.pits import events
from game.rules.pits.actions import Attack, EndTurn, Equip, LiftShield, Look, Move, Threaten
from game.rules.pits.cards import card_named
from tests.rules.pits.table import Table, areas, duel, gladiator, suit


def choice(table, level="veteran", seed=0):
    action = api.make_bot("pits", level, seed).choose(table.state.view(table.state.to_act))
    assert action in table.state.legal_actions()
    return action


def turn(table, level="veteran"):
    """Plays the seat's turn up to its first attack, and returns the actions."""
    seat, actions = table.state.turn, []
    while table.state.to_act == seat:
        actions.append(choice(table, level))
        if isinstance(actions[-1], Attack):
            break
        table.state.apply(actions[-1], api.ScriptedChance([6]), table.events.append)
    return actions


def equipped(table):
    return [str(event.card) for event in table.heard(events.Equipped)]


def targets(actions):
    return [action.target for action in actions if isinstance(action, Attack)]


@pytest.mark.parametrize("level", ["novice", "veteran"])
def test_he_explores_cards_that_he_has_not_seen(level):
    cards = {"d4": "2C", "c4": "3C", "e4": "4C", "d3": "5C"}
    table = Table(gladiator("d4", "AD 2D 3D 4D 5D", seen=" ".join(cards)), cards=cards, roll=2)
    assert turn(table, level) == [Move(table.arena.place_named("d5")), Look()]


@pytest.mark.parametrize(
    ("level", "decisions_ago", "fetches"),
    [("veteran", 0, True), ("veteran", 500, True), ("novice", 10, True), ("novice", 500, False)],
)
def test_the_veteran_remembers_a_card_that_the_novice_forgets(level, decisions_ago, fetches):
    table = Table(gladiator("d4", suit("H", but="9"), seen="g5"), cards={"g5": "9H"})
    table.state.decision = decisions_ago
    turn(table, level)
    assert (table.state.outcome is not None) == fetches


@pytest.mark.parametrize(("level", "takes"), [("novice", True), ("veteran", False)])
def test_only_the_novice_stoops_for_a_useless_boot(level, takes):
    table = Table(gladiator("d4", suit("D", but="2 3 4")), cards={"d4": "2C"})
    table.look()
    assert isinstance(choice(table, level), Equip) == takes


@pytest.mark.parametrize("level", ["novice", "veteran"])
def test_he_gives_up_better_armour_for_his_own_suit(level):
    table = Table(gladiator("d4", suit("C", but="7 8 9") + " 7D"), cards={"d4": "7C"})
    turn(table, level)
    assert equipped(table)[0] == "7C"


@pytest.mark.parametrize(("hearts_in_sight", "swaps"), [(True, True), (False, False)])
def test_the_veteran_changes_suit_when_he_knows_where_a_better_one_lies(hearts_in_sight, swaps):
    spaces = ["d4", "c4", "b4", "a4", "a5", "b5", "c5", "d5", "e5", "f5", "g5", "h5", "h4"]
    cards = dict(zip(spaces, sorted(suit("H").split(), key="2H".__ne__), strict=True))
    seen = " ".join(spaces) if hearts_in_sight else ""
    table = Table(gladiator("d4", "AS 2S 3S 4S", seen=seen), cards=cards)
    table.look()
    assert isinstance(choice(table), Equip) == swaps


@pytest.mark.parametrize("level", ["novice", "veteran"])
@pytest.mark.parametrize("wearer", [1, 2])
def test_he_hunts_whoever_wears_his_last_card(level, wearer):
    rivals = [gladiator("a4", "9H" if wearer == 1 else "9C")]
    rivals.append(gladiator("g4", "9H" if wearer == 2 else "9C"))
    table = Table(gladiator("d4", suit("H", but="9")), *rivals)
    assert targets(turn(table, level)) == [wearer]


@pytest.mark.parametrize("level", ["novice", "veteran"])
def test_he_fetches_a_weapon_when_he_must_fight_for_his_own(level):
    hunter = gladiator("d4", suit("H", but="A"), seen="b4")
    table = Table(hunter, gladiator("h5", "AH"), cards={"b4": "AS"}, roll=4)
    turn(table, level)
    assert equipped(table) == ["AS"]


@pytest.mark.parametrize(("leader_lacks", "denies"), [("9", True), ("2 3 4 5 6 8 9 10", False)])
def test_the_veteran_takes_the_card_that_the_leader_needs(leader_lacks, denies):
    leader = gladiator("h5", suit("C", but=leader_lacks))
    table = Table(gladiator("d4", "2D 3D 4D 5D 6D", seen="b4"), leader, cards={"b4": "9C"}, roll=4)
    turn(table)
    assert ("9C" in equipped(table)) == denies


@pytest.mark.parametrize(("he_lacks", "swaps"), [("9", True), ("2 3 9", False)])
def test_the_veteran_gives_up_the_leaders_card_only_to_finish(he_lacks, swaps):
    holder = gladiator("d4", suit("D", but=he_lacks) + " 9C")
    table = Table(holder, gladiator("h5", suit("C", but="9")), cards={"d4": "9D"})
    table.look()
    assert isinstance(choice(table), Equip) == swaps


def test_the_veteran_attacks_the_leader_and_leaves_a_straggler_alone():
    hunter = gladiator("d4", "AD 2D 3D")
    table = Table(hunter, gladiator("c4", "2S"), gladiator("g4", suit("C", but="9")))
    assert targets(turn(table)) == [2]
    assert not targets(turn(Table(hunter, gladiator("c4", "2S"), roll=2)))


@pytest.mark.parametrize("level", ["novice", "veteran"])
def test_he_hunts_anyone_when_kills_win(level):
    table = Table(gladiator("d4", "AD"), gladiator("g4"), kills=1)
    assert targets(turn(table, level)) == [1]


@pytest.mark.parametrize(
    ("target", "white_dice"),
    [
        # Three dice favour the neck and head, and two the chest.
        ({"target": "9D KC", "cover": ["chest"]}, 3),
        ({"target": "9D KS", "cover": ["head", "neck"]}, 2),
        # With three wounds any new area kills, and only the low ones are bare and unshielded.
        (
            {
                "target": "9D KH",
                "cover": ["head", "neck", "chest"],
                "wounds": ["right shoulder", "right arm", "right foot"],
            },
            1,
        ),
    ],
)
def test_the_veteran_chooses_his_dice_by_the_odds(target, white_dice):
    assert choice(duel(suit("D", but="9"), **target)) == Attack(1, white_dice)


@pytest.mark.parametrize(
    ("armour", "cover"), [("JD QD", {"chest"}), ("7D QD", {"neck"}), ("7D JD", {"head"})]
)
def test_the_veteran_ends_his_turn_by_shielding_his_weakest_vital_area(armour, cover):
    defender = gladiator("d4", f"KC {armour}", cover=["left foot"])
    table = Table(defender, gladiator("f4", "AC"), roll=1)
    assert turn(table)[1] == LiftShield()
    assert table[0].cover == areas(*cover)


def test_the_veteran_leaves_his_shield_alone_when_no_armed_rival_is_near():
    table = Table(gladiator("d4", "KC", cover=["left foot"]), gladiator("f4"), roll=1)
    assert turn(table)[1:] == [EndTurn()]


def test_the_veteran_shields_against_the_rival_who_threatens_him():
    table = duel("AC", "KC 7D QD", cover=["left foot"], ask_shield=True)
    table.play(Threaten(1))
    assert choice(table).cover == areas("neck")


@pytest.mark.parametrize("level", ["novice", "veteran"])
@pytest.mark.parametrize("wounds", [["left leg", "right foot"], ["right arm", "right shoulder"]])
def test_he_tags_out_when_badly_hurt(level, wounds):
    table = Table(gladiator("d6", "AD 2D", wounds))
    turn(table, level)
    assert table.heard(events.TaggedOut)


def test_the_veteran_wins_rather_than_tags_out():
    limper = gladiator("d8", suit("S", but="9"), ["left leg", "right leg"], seen="d6")
    table = Table(limper, cards={"d6": "9S"})
    turn(table)
    assert table.state.outcome.scores == (1, 0)


def test_in_the_short_game_the_veteran_leaves_armour_that_he_does_not_need():
    table = Table(gladiator("d4", "AH 2H 3H 4H 5H 6H"), cards={"d4": "8H"}, short=True)
    table.look()
    assert not isinstance(choice(table), Equip)


@pytest.mark.parametrize(("round", "swaps"), [(100, True), (50, False)])
def test_near_the_round_limit_the_veteran_lengthens_his_suit_rather_than_denies(round, swaps):
    holder = gladiator("d4", suit("D", but="2 9") + " 9C")
    table = Table(holder, gladiator("h5", suit("C", but="9")), cards={"d4": "9D"}, round=round)
    table.look()
    assert isinstance(choice(table), Equip) == swaps


def game(levels, seed, emit=None, **options):
    chance = api.SeededChance(seed)
    state = api.start("pits", len(levels), chance, **options)
    bots = [api.make_bot("pits", level, seed) for level in levels]
    while state.outcome is None:
        state.apply(bots[state.to_act].choose(state.view(state.to_act)), chance, emit)
    return state.outcome


@pytest.mark.parametrize("arena", ["amphitheatre", "colonnade"])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_veterans_finish_without_dithering(arena, players, sample):
    for seed in range(sample(2, 30)):
        heard = []
        options = {"short": seed % 2 == 1, "ask_shield": seed % 3 == 1, "round_limit": 200}
        outcome = game(["veteran"] * players, seed, heard.append, map=arena, **options)
        assert not outcome.limit_reached
        left, put_down = set(), set()
        for event in heard:
            match event:
                case events.Moved(origin=origin, place=place, after_kill=False):
                    assert place not in left, "he walked in a circle"
                    left.add(origin)
                case events.Equipped(card=card, replaced=replaced):
                    assert card not in put_down, "he swapped back"
                    put_down.add(replaced)
                case _:
                    left, put_down = set(), set()


@pytest.mark.parametrize(("stronger", "weaker"), [("veteran", "novice"), ("novice", "random")])
def test_each_level_beats_the_one_below(stronger, weaker, sample):
    pairs = sample(12, 200)
    wins = sum(
        game([stronger, weaker], 2 * pair).scores[0]
        + game([weaker, stronger], 2 * pair + 1).scores[1]
        for pair in range(pairs)
    )
    assert wins / (2 * pairs) >= sample(0.55, 0.65)


def test_the_champion_keeps_clear_of_a_sword_that_the_veteran_stops_beside():
    def stops_on(level):
        hunter = gladiator("f4", suit("D", but="2 3"))
        table = Table(gladiator("d4", "2D 3D 4H 5H", seen="e4"), hunter, cards={"e4": "6H"}, roll=3)
        turn(table, level)
        return table.arena.steps_from(table[1].place)[table[0].place]

    assert stops_on("champion") >= 4 > stops_on("veteran")


@pytest.mark.parametrize(("passed_over", "goes_to"), [("c4", "e4"), ("e4", "c4")])
def test_the_champion_does_not_seek_a_rivals_suit_where_that_rival_has_looked(passed_over, goes_to):
    own = gladiator("d4", "10D JD 2D 3D 4D 5D", seen="d3 d4 d5")
    rival = gladiator("e8", "6D 7D 8D 9D", seen=passed_over)
    table = Table(own, rival, cards={"d3": "2C", "d4": "3C", "d5": "4C"}, roll=2)
    assert turn(table, "champion") == [Move(table.arena.place_named(goes_to)), Look()]


def test_the_champion_takes_the_winning_card_however_great_the_danger():
    own, rival = gladiator("d4", suit("C", but="9") + " 9D"), gladiator("e4", suit("D", but="9"))
    table = Table(own, rival, cards={"d4": "9C"})
    table.look()
    turn(table, "champion")
    assert table.state.outcome.scores == (1, 0)


def test_the_champion_finishes_a_poor_suit_that_is_nearly_done_though_he_prefers_diamonds():
    own = gladiator("d4", suit("C", but="9 10"), seen="b4 f4 g4")
    table = Table(own, cards={"b4": "10D", "f4": "9C", "g4": "10C"}, roll=4)
    assert turn(table, "champion")[3] == Equip(card_named("9C"))


def test_two_champions_who_each_wear_the_others_last_card_come_to_blows():
    first, second = suit("D", but="6") + " 6H", suit("H", but="6") + " 6D"
    position = {"gladiators": [gladiator("a4", first), gladiator("h5", second)]}
    for seed in range(3):
        chance, bot, heard = api.SeededChance(seed), api.make_bot("pits", "champion", seed), []
        state = api.start("pits", chance=chance, position=position, round_limit=45)
        while state.outcome is None:
            state.apply(bot.choose(state.view(state.to_act)), chance, heard.append)
        assert sum(isinstance(event, events.Attacked) for event in heard) >= 10 or any(
            each.kills for each in state.gladiators
        )
