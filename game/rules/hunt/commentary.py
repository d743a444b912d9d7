"""What a review says of an encounter."""

import math
from typing import Final

from game.rules.commentary import Blow, Commentary
from game.rules.contract import Action, Event
from game.rules.hexes import Hex, distance
from game.rules.hunt import actions, events
from game.rules.hunt.situation import Situation
from game.rules.log_text import count


def caption(action: Action, view: Situation) -> str:
    match action:
        case actions.Commit(key, seat):
            intents = view.beasts[view.beast_up].stance.intents
            name = next(each.name for each in intents if each.id == key)
            is_plain = seat is None or len(view.champions) == 1
            return f"Intend {name}" if is_plain else f"{name} at {_champion(view, seat or 0)}"
        case actions.GiveWay(seat):
            return f"Let {_champion(view, seat)} go first"
        case actions.Target(seat):
            return f"Attack {_champion(view, seat)}"
        case actions.Maneuver(place):
            return _maneuver(view, place)
        case actions.Attack(key, beast):
            assert view.to_act is not None
            card = view.champions[view.to_act].kit.technique(key)
            return f"{card.name} at {view.beasts[beast].title}"
        case actions.Boost(stamina):
            return f"Boost with {stamina}" if stamina else "Throw with no boost"
        case actions.Evade(stamina):
            return f"Evade with {stamina} stamina"
        case actions.Block():
            return "Block"
        case actions.Hold():
            return "Stay put"
    assert view.to_act is not None
    return f"End the turn with {view.champions[view.to_act].stamina} stamina"


def _champion(view: Situation, seat: int) -> str:
    name = view.champions[seat].kit.name
    is_alone = sum(each.kit.name == name for each in view.champions) == 1
    return f"the {name}" if is_alone else f"{name} {seat + 1}"


def _maneuver(view: Situation, place: Hex) -> str:
    """By the hour on a clock's face, as the table is seen."""
    origin = view.actor.at
    across, down = place.q - origin.q + (place.r - origin.r) / 2, place.r - origin.r
    hour = round(math.atan2(across, -down * math.sqrt(3) / 2) / math.tau * 12) % 12 or 12
    return f"Move {count(distance(origin, place), 'hex', 'hexes')} towards {hour} o'clock"


def blow(event: Event, view: Situation) -> Blow | None:
    match event:
        case events.ChampionWounded(seat):
            return Blow(view.beastmaster, seat)
        case events.BeastWounded():
            attack = view.strike or view.assault
            return Blow(attack.seat if attack else None, view.beastmaster)
    return None


COMMENTARY: Final = Commentary(caption, blow, lambda view: view.round)
