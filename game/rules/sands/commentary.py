"""What a review says of a bout's actions and blows."""

import math
from typing import Final

from game.rules.commentary import Blow, Commentary
from game.rules.contract import Action, Event
from game.rules.hexes import Hex, distance, in_front
from game.rules.log_text import count
from game.rules.sands import actions, events
from game.rules.sands.choices import legal_actions
from game.rules.sands.deeds import Deed
from game.rules.sands.situation import Phase, Situation
from game.rules.sands.symbols import Dice

_LONGEST: Final = 40
_BOOSTS: Final = {
    actions.Boost(): "Spend nothing on the roll",
    actions.Boost(laurel=True): "Spend a Laurel",
    actions.Boost(skull=True): "Spend the rival's Skull",
    actions.Boost(laurel=True, skull=True): "Spend a Laurel and the rival's Skull",
}
_PLAIN: Final[dict[Action, str]] = {
    actions.KeepRoll(): "Let the dice stand",
    actions.Follow(): "Follow up",
    actions.Stay(): "Stay back",
    actions.Relent(): "Relent, and keep the dice",
}
_BEARINGS: Final = (
    "east",
    "south-east",
    "south",
    "south-west",
    "west",
    "north-west",
    "north",
    "north-east",
)


def caption(action: Action, view: Situation) -> str:
    match action:
        case actions.Declare(deed, payment):
            return _declaration(view, deed, payment)
        case actions.MoveTo(place):
            return _move(view, place)
        case actions.Aim(area):
            return f"Aim at the {area}"
        case actions.Boost():
            return _BOOSTS[action]
        case actions.Reroll(seat):
            return "Roll again" if seat == view.to_act else "Make the rival roll again"
        case actions.Follow() if view.mark and view.mark == view.vacated:
            return "Follow up onto the mark"
    return _PLAIN[action]


def _declaration(view: Situation, deed: Deed, payment: Dice) -> str:
    """The dice are named where there was another way to pay."""
    name = view.numbers.deeds[deed].name
    said = f"Press: {name}" if view.phase is Phase.PRESSING else name
    ways = [
        each
        for each in legal_actions(view)
        if isinstance(each, actions.Declare) and each.deed is deed
    ]
    if len(ways) == 1:
        return said
    telling = [die for die in payment if not all(die in way.payment for way in ways)] or payment
    paid = " + ".join(die.label for die in dict.fromkeys(telling))
    return next(
        each for each in (f"{said} for {paid}", f"{name} for {paid}", said) if len(each) <= _LONGEST
    )


def _move(view: Situation, place: Hex) -> str:
    falling_back = view.phase is Phase.RETREATING
    mover, other = (view.rival, view.holder) if falling_back else (view.holder, view.rival)
    if falling_back:
        return f"Fall back to the {_bearing(view, mover.at, place)}"
    if place == view.mark:
        return "Move onto the mark"
    side, gap = _bearing(view, other.at, place), distance(place, other.at)
    if gap > 1:
        return f"Stand {count(gap, 'hex', 'hexes')} {side} of the rival"
    frontal = in_front(other.at, other.facing, place)
    return f"Close in from the {side}" if frontal else f"Take the flank from the {side}"


def _bearing(view: Situation, origin: Hex, place: Hex) -> str:
    """As the table shows it, with north at the top."""
    (x, y), (to_x, to_y) = map(view.arena.layout.centre, (origin, place))
    eighths = math.atan2(to_y - y, to_x - x) / math.tau * len(_BEARINGS)
    return _BEARINGS[round(eighths) % len(_BEARINGS)]


def blow(event: Event, view: Situation) -> Blow | None:
    if isinstance(event, events.Wounded) and event.wounds:
        return Blow(1 - event.seat, event.seat)
    return None


COMMENTARY: Final = Commentary(caption, blow, round_of=lambda view: view.turn)
