"""What a review says of a choice, a blow and the round."""

from game.rules.commentary import Blow, Commentary
from game.rules.contract import Action, Event
from game.rules.roses import actions as act
from game.rules.roses import events, previews
from game.rules.roses.effects import words
from game.rules.roses.situation import Phase
from game.rules.roses.state import View

_LONGEST = 40
_PASSES = {
    Phase.PRESSING: "Attack no more",
    Phase.SHOWING: "Show nothing",
    Phase.TOUGHENING: "Save the perk",
    Phase.BUYING: "Buy no sponsor",
    Phase.PLACING: "Give up the wedge",
}


def caption(action: Action, view: View) -> str:
    whole = _fighting(action, view) or _business(action, view)
    return whole if len(whole) <= _LONGEST else whole[: _LONGEST - 1] + "…"


def _fighting(action: Action, view: View) -> str | None:
    cards, aids = view.kit.cards, view.kit.aids
    match action:
        case act.Attack(card, target) if len(view.standing) > 2:
            return f"{cards[card].name} at {view.star_of(target).name}"
        case act.Attack(card):
            return f"Attack with {cards[card].name}"
        case act.Counter(card):
            return f"Counter with {cards[card].name}"
        case act.Ability(card):
            return f"Use the ability as {cards[card].name}"
        case act.Use(card):
            return f"Play {cards[card].name}"
        case act.Discard(card):
            return f"Discard {cards[card].name}"
        case act.Choose(half):
            return words(view.top.texts[half]).rstrip(".")
        case act.Show(aid, int(target)) if len(view.standing) > 2:
            return f"{aids[aid].name} at {view.star_of(target).name}"
        case act.Show(aid):
            return f"Show {aids[aid].name}"
        case act.Pass():
            return _PASSES.get(view.phase) or f"Let the {view.top.name} stand"
    return None


def _business(action: Action, view: View) -> str:
    kit = view.kit
    match action:
        case act.KeepSponsor(sponsor):
            return f"Keep the {kit.aids[sponsor].name}"
        case act.BuySponsor(deck, cards):
            return f"Pay {cards} for one of the {deck}"
        case act.Bid(star):
            price = previews.next_price(view, view.queue[0], star)
            return f"Bid {price or 'nothing'} for {kit.stars[star].name}"
        case act.Pay(loan):
            return f"Borrow {loan}" if loan else "Pay with wedges"
        case act.Draw(attack, defence, effect):
            return f"Draw {attack} att., {defence} def., {effect} eff."
        case act.LayTactic(tactic):
            return f"Lay {kit.aids[tactic].name}"
        case act.Bet(star):
            return f"Bet on {kit.stars[star].name}"
        case act.Place(space):
            return f"Place the wedge on space {space + 1}"
    return "Use the perk of life"


def _blow(event: Event, view: View) -> Blow | None:
    return Blow(event.by, event.seat) if isinstance(event, events.Wounded) else None


def _round_of(view: View) -> int:
    """Each event of a season counts its rounds afresh, as the table does."""
    return max(1, view.round)


COMMENTARY = Commentary(caption, _blow, _round_of)
