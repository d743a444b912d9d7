"""What each card of the hand would lead to, worked out once for a prompt."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.contract import Action
from game.rules.dice import percent
from game.rules.log_text import listed
from game.rules.roses import consequences, previews
from game.rules.roses.actions import Ability, Attack, Counter, Discard, Show, Use
from game.rules.roses.narration import either
from game.rules.roses.previews import CounterOdds
from game.rules.roses.state import View
from game.ui.drawing import palette
from game.ui.drawing.text import Run, bold
from game.ui.tables.roses.panels import faces
from game.ui.tables.roses.panels.symbols import Row

_SAFE, _DOUBTFUL, _CERTAIN = "#b8f0a0", "#ffd870", "#ffab98"
_HELD = "{star} can counter your {card} with {counters}."
_ANSWERED, _UNANSWERED = "*{counter}* (your answer: {own})", "*{counter}* (you have no answer)"
_STANDS = "*If it stands:* {outcomes}"
_ABILITY = " The *rival’s ability* can stop it."


class Prospect(NamedTuple):
    card: str
    """What is picked from the hand for it."""
    rival: int | None
    odds: CounterOdds | None
    """None for what cannot be countered."""
    label: Row
    headline: str


def prospects(view: View, seat: int, actions: Sequence[Action]) -> dict[Action, Prospect]:
    found = {action: _prospect(view, seat, action) for action in actions}
    return {action: prospect for action, prospect in found.items() if prospect}


def safest(some: Sequence[Prospect]) -> Prospect:
    return min(some, key=lambda each: (each.odds.chance, each.odds.card) if each.odds else (0, 0))


def _prospect(view: View, seat: int, action: Action) -> Prospect | None:
    kit, foe = view.kit, view.foe_of(seat)
    match action:
        case Attack(card, target):
            return _contested(view, seat, card, target)
        case Counter(card):
            return _contested(view, seat, card, view.chain[-1].seat)
        case Use(card):
            told = consequences.outcomes(view, kit.cards[card].texts, seat, None, seat)
            words = f"*{kit.cards[card].name}* opens no combat. {_either(told)}"
            return Prospect(card, None, None, _label("Safe on your turn"), words)
        case Show(aid, target):
            rival = foe if target is None else target
            told = consequences.outcomes(view, (kit.aids[aid].text,), seat, rival, seat)
            words = f"*{kit.aids[aid].name}* helps once, and costs no turn. {_either(told)}"
            return Prospect(aid, target, None, _label("Show it"), words)
        case Ability():
            words = (
                f"It stops the {view.top.name}, costs no card, and is back after your next turn."
            )
            return Prospect(view.star_of(seat).id, None, None, _label("Ends the combat"), words)
        case Discard(card):
            return Prospect(card, None, None, _label("Discard"), faces.read_out(kit, card))
    return None


def _contested(view: View, seat: int, card: str, rival: int) -> Prospect:
    odds, printed = previews.counter_odds(view, card, rival), view.kit.cards[card]
    star = view.star_of(rival).name
    if replies := previews.replies(view, seat, card, rival):
        held = [
            (_ANSWERED if own else _UNANSWERED).format(
                counter=view.kit.cards[counter].name, own=own and either(faces.names(view.kit, own))
            )
            for counter, own in replies.items()
        ]
        words = _HELD.format(star=star, card=printed.name, counters=listed(held))
    else:
        told = consequences.outcomes(view, printed.texts, seat, rival, seat)
        words = _STANDS.format(outcomes=_either(told))
        words += _ABILITY * odds.ability
    return Prospect(card, rival, odds, _odds_label(odds), words)


def _either(sentences: Sequence[str]) -> str:
    return " *Or:* ".join(sentences)


def _label(words: str, colour: str = palette.IVORY) -> Row:
    return (Run(words, bold(24, colour)),)


def _odds_label(odds: CounterOdds) -> Row:
    if odds.card == 0:
        return (
            _label("Ability stops it", _DOUBTFUL) if odds.ability else _label("No counter", _SAFE)
        )
    figure = _label(percent(odds.card), _CERTAIN if odds.chance == 1 else _DOUBTFUL)
    return (*figure, *_label(", or ability" if odds.ability and odds.card < 1 else " countered"))
