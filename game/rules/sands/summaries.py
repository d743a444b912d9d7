"""What came of an attack, in one line."""

from collections.abc import Iterable
from typing import Final, NamedTuple

from game.rules.contract import Event
from game.rules.log_text import count
from game.rules.sands import events
from game.rules.sands.body import VITAL
from game.rules.sands.events import Gait, Mishap
from game.rules.sands.tracks import hindrance

_MISHAPS: Final = {
    Mishap.LOST_DIE: "an Arena Die lost",
    Mishap.DISARMED: "disarmed",
    Mishap.PRONE: "knocked prone",
}


class Summary(NamedTuple):
    seat: int
    """The defender's, since it is what befell him."""
    hit: bool
    results: tuple[str, ...] = ()

    @property
    def text(self) -> str:
        """
        >>> Summary(1, False, ("pushed back",)).text
        'Fended off, pushed back'
        """
        line = ", ".join(self.results if self.hit else ("fended off", *self.results)) or "hit"
        return line[0].upper() + line[1:]


def summarised(summary: Summary | None, event: Event) -> Summary | None:
    """The summary of the latest attack, brought up to date with `event`."""
    if isinstance(event, events.AttackResolved):
        return Summary(1 - event.seat, event.hit)
    if summary and (result := _result(event)) and result not in summary.results:
        return summary._replace(results=(*summary.results, result))
    return summary


def summary_of(happened: Iterable[Event]) -> Summary | None:
    """Of the last attack that was resolved in them."""
    summary = None
    for event in happened:
        summary = summarised(summary, event)
    return summary


def _result(event: Event) -> str | None:
    match event:
        case events.Wounded(_, area, 0):
            return f"no wound to the {area}"
        case events.Wounded(_, area, wounds, began_to_tell):
            hampered = began_to_tell and area not in VITAL
            return f"{count(wounds, 'wound')} to the {area}" + f" ({hindrance(area)})" * hampered
        case events.Bled(counters=counters) if counters:
            return "bleeding"
        case events.Stumbled(_, mishap, lost) if lost or mishap is not Mishap.LOST_DIE:
            return _MISHAPS[mishap]
        case events.KnockedDown():
            return _MISHAPS[Mishap.PRONE]
        case events.StayedUp():
            return "stayed up"
        case events.Entangled():
            return "entangled"
        case events.Moved(gait=Gait.PUSHED | Gait.EVADING):
            return "pushed back"
        case events.Cornered():
            return "cornered"
        case events.Countered():
            return "countered"
        case events.Beaten(_, area, slain) if area:
            return "slain" if slain else "beaten"
    return None
