"""What has lately been done on the sand. It holds only what everyone saw."""

from collections.abc import Iterator

from game.rules.contract import Event
from game.rules.pits import events
from game.rules.pits.actions import Attack
from game.ui.tables.pits.panels.epilogue import Deed
from game.ui.tables.pits.panels.marks import Trail


class Recap:
    def __init__(self) -> None:
        self.trails: dict[int, Trail] = {}
        """Each seat's latest turn."""
        self.attack: Attack | None = None
        """The mover's, if he has done nothing else since."""
        self.last_deed: Deed | None = None

    @classmethod
    def of(cls, latest: Iterator[Event], seats: int) -> "Recap":
        """From the events of the last round, which come from the last backwards."""
        recap, recent, turns = cls(), [], 0
        for event in latest:
            recent.append(event)
            turns += isinstance(event, events.TurnBegan)
            if turns > seats:
                break
        for event in reversed(recent):
            recap.note(event)
        return recap

    def note(self, event: Event) -> None:
        if isinstance(event, Deed):
            self.last_deed = event
        if not isinstance(event, events.Struck | events.CoverShrank):
            self.attack = None
        match event:
            case events.TurnBegan(seat) | events.Conceded(seat):
                self.trails[seat] = Trail()
            case events.Moved(seat, origin, place):
                steps, looks = self.trails.get(seat, Trail())
                self.trails[seat] = Trail((*steps, (origin, place)), looks)
            case events.Looked(seat, space):
                steps, looks = self.trails.get(seat, Trail())
                self.trails[seat] = Trail(steps, (*looks, space))
            case events.Attacked(_, target, white):
                self.attack = Attack(target, len(white))
