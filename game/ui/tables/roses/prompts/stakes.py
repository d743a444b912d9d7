"""A fight's words: the question, what is at stake, and why a card is not lit."""

from typing import Final

from game.rules.roses import consequences, narration, previews
from game.rules.roses.situation import Phase
from game.rules.roses.state import View
from game.ui.tables.roses.panels import faces
from game.ui.tables.roses.panels.chain import Stake

LAST_CARD: Final = Stake(
    (("Your last card!", "Unless you draw, you are exhausted and out."),), 2, alarming=True
)


def at_stake(view: View) -> Stake | None:
    """It tells only what anyone could work out, so a covered table shows it too."""
    match view.phase:
        case Phase.ANSWERING:
            headings = ("If you pass", "Or, at the rival's choice")
            return Stake(tuple(zip(headings, consequences.cost_of_passing(view), strict=False)), 1)
        case Phase.PRESSING:
            return Stake((("At once!", "Attack the same rival now, or pass to end the turn."),), 1)
        case Phase.SHOWING:
            return Stake((("A wound!", "If you pass, what you could show stays for later."),), 1)
    return None


def why_not(view: View, seat: int, card: str) -> str:
    """With what it says. Nothing, for a card that is face down."""
    kit = view.kit
    if card in kit.stars:
        return previews.why_not_ability(view, seat) or faces.read_out(kit, card)
    if card in kit.cards and (reason := previews.why_not_card(view, card)):
        return f"{reason} *{kit.cards[card].name}:* {' *Or:* '.join(kit.cards[card].lines)}"
    return faces.read_out(kit, card)


def question(view: View) -> str:
    match view.phase:
        case Phase.TURN:
            return "attack a rival, play another lit card, or discard."
        case Phase.ANSWERING:
            names = [f"*{name}*" for name in faces.names(view.kit, view.top.counters)]
            return f"answer with {narration.either(names)}, or pass."
        case Phase.CHOOSING:
            return f"your *{view.top.name}* stands. Choose what it does."
        case Phase.PRESSING:
            return "attack again at once, or pass."
    aid = "a lit card" if view.bout else "a tactic or a sponsor"
    return f"your card has wounded. Show {aid}, or pass."


def halves(view: View, seat: int) -> list[str]:
    """What each half of an either/or would do, with the favour that its wounds earn."""
    told, foe = [], view.foe_of(seat)
    for text in view.top.texts if view.phase is Phase.CHOOSING else ():
        (words,) = consequences.outcomes(view, (text,), seat, foe, seat)
        harm = None if foe is None else previews.harm_of(view, text, seat, foe)
        told.append(f"{words} Favour +{harm.favour}." if harm and harm.wounds else words)
    return told
