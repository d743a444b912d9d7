"""Thrown weapons: which piece flies, what can be picked up, and with how many dice."""

from typing import Final

from game.rules.duel.situation import FLOOR, Missile, Situation

AFTER_WHIFF: Final = 1
WHILE_STUNNED: Final = 3
FOR_ROPE: Final = 2
CATCH_PENALTY: Final = 2


def armed_with(bout: Situation, seat: int) -> tuple[str, ...]:
    """Every weapon that he could attack with now, thrown ones first and fists last."""
    in_hand = bout.gladiators[seat].profile.in_hand
    if seat not in bout.holders:
        return in_hand
    return (*{bout.missiles[piece].weapon: None for piece in bout.pieces(seat)}, *in_hand)


def piece_to_throw(bout: Situation, seat: int, weapon: str) -> int | None:
    """His own before his rival's, since only his own harpoons are on his rope."""
    if not bout.weapons[weapon].thrown:
        return None
    held = [piece for piece in bout.pieces(seat) if bout.missiles[piece].weapon == weapon]
    return min(held, key=lambda piece: bout.missiles[piece].owner != seat)


def room(bout: Situation, seat: int) -> int:
    """How many more pounds he can carry."""
    carried = sum([bout.weapon_of(piece).weight for piece in bout.pieces(seat)])
    return bout.gladiators[seat].profile.spare_weight - carried


def within_reach(bout: Situation, seat: int, pile: Missile | None = None) -> list[int]:
    """The pieces on the sand, or in one pile, that he has the hands and the strength for."""
    if FLOOR not in bout.holders:
        return []
    spare, hands = room(bout, seat), 1 if bout.gladiators[seat].profile.shield else 2
    return [
        piece
        for piece in bout.pieces(FLOOR)
        if (weapon := bout.weapon_of(piece)).weight <= spare
        and weapon.hands <= hands
        and (pile is None or bout.missiles[piece] == pile)
    ]


def haul(bout: Situation, seat: int, pile: Missile | None) -> list[int]:
    """What one 6 after another would pick up: the deadliest first, for as long as they fit."""

    def appeal(piece: int) -> tuple[int, bool]:
        weapon = bout.weapon_of(piece)
        return weapon.small + weapon.large, bout.missiles[piece].owner == seat

    spare, taken = room(bout, seat), []
    for piece in sorted(within_reach(bout, seat, pile), key=appeal, reverse=True):
        if (weight := bout.weapon_of(piece).weight) <= spare:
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
