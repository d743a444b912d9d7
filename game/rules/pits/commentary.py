"""What a review says of The Pits."""

from textwrap import shorten
from typing import Final

from game.rules.commentary import Blow, Commentary
from game.rules.contract import Action, Event
from game.rules.log_text import count
from game.rules.pits import actions, events
from game.rules.pits.arena import GATES
from game.rules.pits.combat import Result
from game.rules.pits.shield import Cover
from game.rules.pits.state import View

_LONGEST_CAPTION: Final = 40


def way(view: View, origin: int, place: int) -> str:
    """Which way a step goes on the screen, since the table does not name its spaces."""
    cells = view.terms.arena.cells
    (column, row), (to_column, to_row) = cells[origin][0], cells[place][0]
    if to_row == row:
        return "left" if to_column < column else "right"
    return "up" if to_row < row else "down"


def caption(action: Action, view: View) -> str:
    match action:
        case actions.Move(place) if place in GATES:
            return "Tag out at the gate"
        case actions.Move(place) if view.gladiators[view.turn].in_gate:
            return f"Leave the gate {_exit(view, place)}".strip()
        case actions.Move(place):
            return f"Step {way(view, view.gladiators[view.turn].place, place)}"
        case actions.Look():
            return "Look underfoot"
        case actions.Equip(card):
            return f"Equip the {card.title}"
        case actions.Attack(target, white_dice):
            return f"Attack {_target(view, target)}with {count(white_dice, 'die', 'dice')}"
        case actions.Threaten(target):
            return f"Attack {_target(view, target)}".strip()
        case actions.LiftShield():
            return "Move the shield"
        case actions.PlaceShield(cover):
            return _shielding(cover)
    return "End the turn"


def _exit(view: View, place: int) -> str:
    """Where it lies from the first of the other ways out."""
    mover = view.gladiators[view.turn]
    if not (others := [step for step in view.steps(mover, mover.place) if step != place]):
        return ""
    side = way(view, others[0], place)
    return {"up": "at the top", "down": "at the bottom"}.get(side, f"on the {side}")


def _target(view: View, target: int) -> str:
    """Needed only where there is a choice."""
    mover = view.gladiators[view.turn]
    if len(view.targets(mover)) < 2:
        return ""
    side = way(view, mover.place, view.gladiators[target].place)
    return {"up": "upwards ", "down": "downwards "}.get(side, f"to the {side} ")


def _shielding(cover: Cover) -> str:
    words = "Shield " + ", ".join(str(area) for area in sorted(cover, reverse=True))
    if len(words) > _LONGEST_CAPTION:
        words = words.replace("right ", "R ").replace("left ", "L ")
    if len(words) > _LONGEST_CAPTION:
        words = words.replace("shoulder", "sh.")
    return shorten(words, _LONGEST_CAPTION, placeholder="…")


def blow(event: Event, view: View) -> Blow | None:
    if isinstance(event, events.Struck) and event.result in (Result.WOUNDED, Result.KILLED):
        return Blow(event.seat, event.target)
    return None


COMMENTARY: Final = Commentary(caption, blow, round_of=lambda view: view.round)
