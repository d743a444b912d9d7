"""What a review says of a bout."""

from typing import Final

from game.rules.commentary import Blow, Commentary
from game.rules.contract import Action, Event
from game.rules.duel import arts, events
from game.rules.duel.actions import (
    Attack,
    Block,
    Catch,
    Dare,
    Focus,
    Heal,
    Retrieve,
    Signature,
    Snatch,
    Strike,
    Wager,
    luck_in,
)
from game.rules.duel.state import View

_DEEDS: Final[dict[type[Action], str]] = {
    Wager: "Roll Initiative",
    Block: "Block",
    Focus: "Focus",
    Catch: "Catch it",
    Snatch: "Snatch it up",
    Heal: "Heal",
    Retrieve: "Retrieve any weapon",
    Signature: "Try the signature move",
}


def _caption(action: Action, view: View) -> str:
    deed, luck = _deed(action, view), luck_in(action)
    if luck:
        return f"{deed}, {luck} luck"
    can_add = any(map(luck_in, view.choices())) and not isinstance(action, Signature)
    return f"{deed}, no luck" if can_add else deed


def _deed(action: Action, view: View) -> str:
    blow = view.blow
    match action:
        case Attack(key):
            name = view.weapons[key].name.lower()
            return f"Throw a {name}" if view.weapons[key].thrown else f"Attack with the {name}"
        case Retrieve(pile) if pile:
            name = view.weapons[pile.weapon].name.lower()
            return f"Retrieve own {name}" if pile.owner == view.to_act else f"Take rival's {name}"
        case Strike(bought) if blow:
            if bought and (art := arts.art_of(view, blow.weapon)):
                return f"Strike and {art.name.lower()}"
            scoring = blow.fives + blow.sixes
            return f"Strike with {scoring} dice" if scoring > 1 else "Strike with one die"
        case Dare() if blow:
            return f"Dare on {blow.rest} dice" if blow.rest > 1 else "Dare on one die"
    return _DEEDS[type(action)]


def _blow(event: Event, view: View) -> Blow | None:
    if isinstance(event, events.Struck | events.SignatureTried) and event.damage:
        return Blow(event.seat, 1 - event.seat)
    return None


COMMENTARY: Final = Commentary(_caption, _blow, round_of=lambda view: max(1, view.turn))
