"""What each style likes in a fight."""

from game.ai.styles import Style
from game.rules.contract import Action
from game.rules.roses import actions as act
from game.rules.roses.effects import Text, Verb
from game.rules.roses.situation import Phase
from game.rules.roses.state import View

_LIKED = {
    Style.BOLD: {Verb.WOUND: 0.6, Verb.AGAIN: 0.6},
    Style.WARY: {Verb.DRAW: 0.3, Verb.HEAL: 0.5, Verb.RECOVER: 0.3},
    Style.SHOWMAN: {Verb.FAVOUR: 0.5, Verb.ROB: 0.5, Verb.STEAL: 0.7},
}


def leaning(view: View, action: Action, style: Style | None) -> float:
    """From about -1 to 1. The bold answer with a card, and the wary with the ability."""
    if style is None:
        return 0.0
    match action:
        case act.Attack() if view.phase is Phase.PRESSING and style is Style.WARY:
            return -1.0
        case act.Attack(card) | act.Counter(card) | act.Use(card):
            return max(_liking(text, style) for text in view.kit.cards[card].texts)
        case act.Choose(half):
            return _liking(view.top.texts[half], style)
        case act.Ability():
            return {Style.BOLD: -0.5, Style.WARY: 1.0}.get(style, 0.0)
        case act.Discard():
            return 0.0 if style is Style.WARY else -1.0
    return 0.0


def _liking(text: Text, style: Style) -> float:
    return sum(_LIKED[style].get(step.verb, 0.0) * step.amount for step in text)
