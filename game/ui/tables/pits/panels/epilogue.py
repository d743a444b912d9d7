"""What the result says of how a match ended, and of each gladiator."""

from game.rules.log_text import count, listed, who
from game.rules.pits import events
from game.rules.pits.endings import prize_name
from game.rules.pits.needs import lack
from game.rules.pits.situation import NEVER
from game.rules.pits.state import View

Deed = events.Equipped | events.Struck | events.Conceded | events.TurnBegan | events.PrizeHeld
"""What can be the last thing done in a match."""


def epilogue(view: View, last: Deed | None) -> str:
    if not view.outcome:
        return ""
    winners = [seat for seat, score in enumerate(view.outcome.scores) if score]
    names = listed([who(seat) for seat in winners])
    if view.outcome.limit_reached and not view.terms.prize:
        most = count(view.outcome.carried[winners[0]]["in one suit"], "card")
        if len(winners) > 1:
            return f"The last horn sounded with {names} level, on {most} of one suit each."
        return f"The last horn sounded, and {names} stood best armed, with {most} of one suit."
    match last:
        case events.Equipped(card=card):
            return f"{names} put on the {card.title}, the last card needed."
        case events.Struck(target=target, area=area):
            return f"{names} felled {who(target)} with a blow to the {area}, and won by it."
        case events.PrizeHeld(turns=turns) if prize := view.terms.prize:
            return f"{names} held {prize_name(prize)} for {count(turns, 'turn')}, and won by it."
        case events.Conceded(seat):
            return f"{who(seat)} gave up the fight, and left the sand to {names}."
    return f"{names} won the day: {view.outcome.reason}."


def account(view: View, seat: int) -> str:
    gladiator = view.gladiators[seat]
    searched = count(sum(when != NEVER for when in view.looked_at[seat]), "space")
    held, suit = view.terms.best_progress(gladiator)
    if gladiator.conceded:
        return f"Searched {searched}, and conceded."
    if not view.terms.suits_win or (view.terms.prize and held < view.terms.goal):
        return f"Knew what lay on {searched}."
    if not held:
        return f"Searched {searched}, and ended with no card."
    if any(missing := lack(view.terms, gladiator, suit)):
        return f"Searched {searched}. Still to find in {suit}: {missing}."
    return f"Searched {searched}, and gathered the {suit}."
