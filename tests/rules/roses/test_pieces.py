"""Every card, ability, perk, tactic and sponsor does what its printed words say, and no more."""

import re
from collections import Counter

import pytest

from game.rules.roses import events
from game.rules.roses.kit import shipped_kit
from game.rules.roses.situation import Phase
from tests.rules.roses.table import SPARE, fight, fighter, season

KIT = shipped_kit()
OWNER, RIVAL = 0, 1
HALVES = [(card.id, half) for card in KIT.card_list for half in range(len(card.texts))]


def tally(table):
    state, owner, rival = table.state, table[OWNER], table[RIVAL]
    held = Counter(KIT.backs[card] for card in owner.hand)
    return Counter(
        life=owner.life,
        favour=owner.favour,
        cards=owner.cards,
        resting=bool(owner.resting),
        rival_life=rival.life,
        rival_favour=rival.favour,
        rival_cards=rival.cards,
        pool=state.pool,
        **{f"{deck}_deck": len(state.decks[deck]) for deck in ("attack", "defence", "effect")},
        **{f"{deck}_held": held[deck] for deck in ("attack", "defence", "effect")},
    )


def promised(sentence):
    """Reads a text as a player would. The rival's hand holds nothing but defences."""
    change = Counter()
    spelt_out = re.sub(r"(\w+)( \d \w+),", r"\1\2. \1", sentence.lower())
    for clause in spelt_out.rstrip(".").split(". "):
        found = re.search(r"\d+", clause)
        n, kind = int(found[0]) if found else 0, clause.split()[-1].rstrip("s")
        meanings = {
            r"wound \d": {"rival_life": -n, "favour": n, "pool": -n},
            r"gain \d favour": {"favour": n, "pool": -n},
            r"steal \d favour": {"favour": n, "rival_favour": -n},
            r"steal \d cards?": {"cards": n, "defence_held": n, "rival_cards": -n},
            r"rival discards \d": {"rival_cards": -n},
            r"draw \d \w+": {"cards": n, f"{kind}_held": n, f"{kind}_deck": -n},
            r"recover \d \w+": {"cards": n, f"{kind}_held": n},
            r"heal \d": {"life": n},
            r"ready your ability": {"resting": -1},
            r"attack at once|end the combat": {},
        }
        (meaning,) = [each for pattern, each in meanings.items() if re.fullmatch(pattern, clause)]
        change.update(meaning)
    return {key: amount for key, amount in change.items() if amount}


def changed(before, after):
    return {key: after[key] - before[key] for key in before if after[key] != before[key]}


def duel(*hand, rival=(), order=(0, 1), school="capua", foe="achillia", **given):
    """The owner is hurt and has discards of every kind, so that no text is wasted."""
    return fight(
        fighter(*hand, "net", "salute", **{"life": 2, **given}),
        fighter(*rival, "parry", "parry", "parry", star=foe, life=6, favour=5),
        position={"order": order},
        schools=(school, "ravenna" if school != "ravenna" else "capua"),
    )


def chain_ending_in(card):
    """The shortest chain from an attack to `card`."""
    chains = [[attack] for attack in sorted(KIT.attacks)]
    while not (found := [chain for chain in chains if chain[-1] == card]):
        chains = [[*chain, answer] for chain in chains for answer in KIT.cards[chain[-1]].counters]
    return found[0]


def played_out(chain, **given):
    """The owner plays the chain's last card."""
    opener = OWNER if len(chain) % 2 else RIVAL
    table = duel(*chain[::-2], rival=chain[-2::-2], order=(opener, 1 - opener), **given)
    table.play(f"attack seat {1 - opener} with {chain[0]}")
    return table.play(*[f"counter with {card}" for card in chain[1:]])


@pytest.mark.parametrize(("card", "half"), HALVES)
def test_a_card_that_stands(card, half):
    printed, table = KIT.cards[card], played_out(chain_ending_in(card))
    table[OWNER].resting = 2
    before = tally(table)
    table.play("pass", *[f"choose text {half}"] * (len(printed.texts) > 1))
    assert changed(before, tally(table)) == promised(printed.lines[half])
    assert (table.asked == (OWNER, Phase.PRESSING)) == ("at once" in printed.lines[half])


@pytest.mark.parametrize(("card", "half"), [h for h in HALVES if KIT.cards[h[0]].own_turn])
def test_an_effect_on_ones_own_turn(card, half):
    printed, table = KIT.cards[card], duel(card, resting=False)
    before = tally(table)
    before.subtract(cards=1, effect_held=1)
    table.play(f"use {card}", *[f"choose text {half}"] * (len(printed.texts) > 1))
    assert changed(before, tally(table)) == promised(printed.lines[half])
    assert table.asked == (RIVAL, Phase.TURN)


@pytest.mark.parametrize("card", KIT.cards)
def test_a_card_is_answered_by_its_counters_and_by_nothing_else(card):
    table = played_out(chain_ending_in(card))
    table[RIVAL].hidden = tuple(KIT.cards)
    assert table.legal == [*[f"counter with {c}" for c in KIT.cards[card].counters], "pass"]


@pytest.mark.parametrize("key", KIT.aids)
def test_a_tactic_or_a_sponsor(key):
    aid = KIT.aids[key]
    held = {"school": aid.deck, "tactic": key} if aid.deck in KIT.schools else {"sponsors": [key]}
    shown_in = []
    for moment, order, moves in (
        ("On your turn", (0, 1), []),
        ("When you must answer", (1, 0), ["attack seat 0 with cleave"]),
        ("When your card has wounded", (0, 1), ["attack seat 1 with cleave", "pass"]),
    ):
        table = duel("cleave", rival=["cleave"] * order[0], order=order, **held).play(*moves)
        table[OWNER].resting = 2
        for move in [move for move in table.legal if move.startswith(f"show {key}")]:
            before, phase = tally(table), table.state.phase
            table.play(move)
            when, text = aid.line.split(": ")
            shown_in.append(moment == when)
            assert changed(before, tally(table)) == promised(text)
            assert (table.asked == (OWNER, Phase.PRESSING)) == ("at once" in text)
            if phase is Phase.ANSWERING:
                assert (table.state.chain == ()) == ("end the combat" in text.lower())
            assert not table[OWNER].face_down
    assert shown_in == [True]


@pytest.mark.parametrize(("star", "card"), [(s.id, c) for s in KIT.star_list for c in s.ability])
def test_a_stars_ability(star, card):
    other = next(key for key in KIT.stars if key != star)
    table = played_out(chain_ending_in(KIT.answered_by(card)[0]), star=other, foe=star)
    assert f"ability {card}" not in table.legal
    table[RIVAL].resting, table[OWNER].resting = 0, 2
    before = tally(table)
    table.play(f"ability {card}")
    assert (changed(before, tally(table)), table.state.chain) == ({}, ())
    assert table[RIVAL].resting
    assert not table.heard(events.Resolved)


def test_healing_stops_at_the_life_that_a_star_began_with():
    table = fight(fighter("bind", *SPARE), fighter(*SPARE)).play("use bind")
    assert table[0].life == KIT.stars[table[0].star].life


def test_the_latest_discards_are_recovered():
    table = fight(fighter("cleave", "net", *SPARE), fighter("parry", "parry", "parry"))
    table.play("discard cleave", "discard parry", "discard net", "discard parry")
    assert table.play("use rally", "choose text 0")[0].hand == ("cleave", "net", "salute")


def test_nothing_is_stolen_from_a_star_who_has_just_been_defeated():
    table = fight(fighter("net", *SPARE), fighter(*SPARE, life=1), fighter(*SPARE))
    table.play("attack seat 1 with net", "pass", "choose text 0")
    assert (table[0].cards, table[1].cards, table.state.fallen) == (2, 2, (1,))


def test_magnus_draws_one_more_card():
    table = season(3, ("magnus", "capua", "ravenna")).until(Phase.TURN)
    assert [player.cards for player in table.state.players] == [15, 14, 14]


def test_ravenna_pays_one_less_for_a_star():
    table = season(2, ("ravenna", "capua"), sponsors=False)
    table.play(table.legal[2], table.legal[1]).until(Phase.DRAWING)
    prices = KIT.numbers.market
    assert [e.price for e in table.heard(events.Hired)] == [prices[2][0] - 1, prices[1][0]]


def test_pompeii_has_a_bounty_from_the_supply_for_each_star_that_it_defeats():
    table = fight(
        fighter("slash", *SPARE, favour=0),
        fighter(*SPARE, life=1),
        fighter(*SPARE),
        schools=("pompeii", "capua", "magnus"),
    )
    pool = table.state.pool
    table.play("attack seat 1 with slash", "pass")
    assert (table[0].favour, table.state.pool) == (2 + KIT.schools["pompeii"].amount, pool - 2)
