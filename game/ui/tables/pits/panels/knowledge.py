"""What the table shows of all that a view remembers. Without the memory aid, that is little."""

from game.rules.contract import OPEN
from game.rules.log_text import count, listed, who
from game.rules.pits.arena import SPACES
from game.rules.pits.cards import Card
from game.rules.pits.situation import NEVER, Pile
from game.rules.pits.state import View

_MOST_NAMED = 3


def subject(view: View) -> int:
    """Whose needs and dangers are shown: the viewer's, or for an onlooker the mover's."""
    return view.seat if view.seat >= 0 else view.turn


def marked(view: View, place: int) -> Pile:
    """The pile with None for each card that is shown face down."""
    if place not in SPACES:
        return ()
    me = view.gladiators[subject(view)]
    in_hand = view.seat >= 0 and me.place == place and me.has_looked
    pile = view.piles[place]
    return pile if view.terms.memory_aid or view.seat == OPEN or in_hand else (None,) * len(pile)


def known_cards(view: View) -> dict[Card, int]:
    """The space of each card that is shown face up."""
    return {
        card: space for space in view.terms.arena.spaces for card in marked(view, space) if card
    }


def searchers(view: View, space: int) -> list[int]:
    """The other seats that have looked at a card which is not common knowledge."""
    pile = view.piles[space]
    if not view.terms.memory_aid or len(pile) != 1 or pile[0] in view.dropped_at:
        return []
    looks = enumerate(view.looked_at)
    return [seat for seat, when in looks if seat != view.seat and when[space] != NEVER]


def describe(view: View, place: int) -> str:
    pile = marked(view, place)
    known = [card.title for card in pile if card]
    if len(known) > _MOST_NAMED or (len(pile) > 1 and not known):
        return f"A stack of {len(pile)} cards lies here."
    if (prize := view.terms.prize) and place == prize.space:
        return f"*The laurel:* begin {count(prize.turns, 'turn')} here to win."
    sentences = [f"Here: {listed(known + ['a card unseen'] * (None in pile))}."] * bool(known)
    if pile and (seats := searchers(view, place)):
        sentences.append(f"{listed([who(seat) for seat in seats])} looked here and left it.")
    return " ".join(sentences)
