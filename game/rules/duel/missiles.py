"""Thrown weapons: which piece flies, what can be picked up, and with how many dice."""

from typing import Final

from game.rules.duel.situation import FLOOR, Missile, Situation

AFTER_WHIFF: Final = 1
WHILE_STUNNED: Final = 3
FOR_ROPE: Final = 2
CATCH_PENALTY: Final = 2


def armed_with(bout: Situation, seat: int) -> tuple[str, ...]:
    """Every weapon that he could attack with now, thrown ones first and fists last."""
    own = bout.gladiators[seat]
    in_hand = own.profile.in_hand
    if own.dropped:
        in_hand = tuple(key for key in in_hand if key != own.dropped)
    if seat not in bout.holders:
        return in_hand
    return (*{bout.missiles[piece].weapon: None for piece in bout.pieces(seat)}, *in_hand)


def piece_to_throw(bout: Situation, seat: int, weapon: str) -> int | None:
    """His own before his rival's, since only his own harpoons are on his rope."""
    if not bout.weapons[weapon].thrown:
        return None
    held = [piece for piece in bout.pieces(seat) if bout.missiles[piece].weapon == weapon]
    # Seat 0's missiles are numbered before seat 1's.
    return held[-1] if seat else held[0]


def room(bout: Situation, seat: int) -> int:
    """How many more pounds he can carry."""
    spare = bout.gladiators[seat].profile.spare_weight
    for piece in bout.pieces(seat):
        spare -= bout.weapons[bout.missiles[piece].weapon].weight
    return spare


def within_reach(bout: Situation, seat: int) -> tuple[Missile, ...]:
    """The piles on the sand that he has the hands and the strength for."""
    if FLOOR not in bout.holders:
        return ()
    spare, hands = room(bout, seat), 1 if bout.gladiators[seat].profile.shield else 2
    piles: tuple[Missile, ...] = ()
    for piece in bout.pieces(FLOOR):
        if (pile := bout.missiles[piece]) not in piles:
            weapon = bout.weapons[pile.weapon]
            if weapon.weight <= spare and weapon.hands <= hands:
                piles += (pile,)
    return piles


def portable(bout: Situation, seat: int) -> list[str]:
    """The thrown weapons of this bout that he could pick up if he held no other."""
    own = bout.gladiators[seat].profile
    kinds = {each.weapon: bout.weapons[each.weapon] for each in bout.missiles}
    hands = 1 if own.shield else 2
    return [
        key
        for key, each in kinds.items()
        if each.weight <= own.spare_weight and each.hands <= hands
    ]


def haul(bout: Situation, seat: int, pile: Missile | None) -> list[int]:
    """What one 6 after another would pick up: the deadliest first, for as long as they fit."""

    def appeal(each: Missile) -> tuple[int, bool]:
        weapon = bout.weapons[each.weapon]
        return weapon.small + weapon.large, each.owner == seat

    spare, taken = room(bout, seat), []
    wanted = [each for each in within_reach(bout, seat) if pile in (None, each)]
    for each in sorted(wanted, key=appeal, reverse=True):
        weight = bout.weapons[each.weapon].weight
        for piece in bout.pieces(FLOOR):
            if weight <= spare and bout.missiles[piece] == each:
                spare -= weight
                taken.append(piece)
    return taken


def on_his_rope(bout: Situation, seat: int, pile: Missile | None) -> bool:
    """Whether all that he goes for are his own harpoons."""
    return pile is not None and pile.owner == seat and bout.weapons[pile.weapon].roped


def retrieve_dice(bout: Situation, seat: int, pile: Missile | None = None) -> int:
    rival = bout.gladiators[1 - seat]
    opening = AFTER_WHIFF * rival.whiffed + WHILE_STUNNED * rival.stunned
    rope = FOR_ROPE * on_his_rope(bout, seat, pile)
    return bout.gladiators[seat].profile.retrieve + opening + rope


def catch_dice(bout: Situation, seat: int) -> int:
    return max(0, retrieve_dice(bout, seat) - CATCH_PENALTY)
