"""What a seat's tactic, sponsors and knacks have still to give."""

import functools
from typing import Final, NamedTuple

from game.rules.roses.effects import Verb
from game.rules.roses.kit import FACE_DOWN, Kit
from game.rules.roses.pieces import Aid, Moment
from game.rules.roses.player import Player


class Reserve(NamedTuple):
    """Roughly, and counting a rival's loss as a gain."""

    cards: float = 0.0
    wounds: float = 0.0
    life: float = 0.0
    favour: float = 0.0
    cards_on_a_wound: float = 0.0


_GIVES: Final = {
    Verb.DRAW: Reserve(cards=1),
    Verb.RECOVER: Reserve(cards=0.9),
    Verb.DISCARD: Reserve(cards=0.9),
    Verb.STEAL: Reserve(cards=1.9),
    Verb.STOP: Reserve(cards=1, life=0.5),
    Verb.READY: Reserve(cards=0.5),
    Verb.AGAIN: Reserve(cards=0.2),
    Verb.WOUND: Reserve(wounds=1, favour=1),
    Verb.HEAL: Reserve(life=0.9),
    Verb.FAVOUR: Reserve(favour=1),
    Verb.ROB: Reserve(favour=1.4),
}


def reserve_of(kit: Kit, player: Player) -> Reserve:
    """One that is face down counts as the mean of those that it might be."""
    each = []
    for key in player.aids:
        might_be = player.tactics if key == FACE_DOWN else kit.decks.get(key, (key,))
        gifts = [_gift(kit.aids[aid]) for aid in might_be]
        each.append([sum(figure) / len(gifts) for figure in zip(*gifts, strict=True)])
    return Reserve(*map(sum, zip(*each, strict=True)))


@functools.lru_cache(maxsize=256)
def _gift(aid: Aid) -> Reserve:
    steps = [[step.amount * figure for figure in _GIVES[step.verb]] for step in aid.text]
    whole = Reserve(*map(sum, zip(*steps, strict=True)))
    if aid.moment is Moment.WOUNDING:
        return whole._replace(cards=0, cards_on_a_wound=whole.cards)
    return whole
