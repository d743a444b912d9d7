"""What the events of a bout, oldest first, say of the latest turns."""

from collections.abc import Iterator, Sequence
from typing import Final

from game.rules.contract import Event
from game.rules.duel import events
from game.rules.duel.events import Purpose, Rolled, TurnBegan

RESULTS: Final = (
    events.Struck,
    events.Whiffed,
    events.SignatureTried,
    events.Healed,
    events.Retrieved,
    events.TurnLost,
)


def last_turn(story: Sequence[Event], seat: int) -> Sequence[Event]:
    """His latest turn that has come to something. It is empty while he has an attack in hand."""
    for turn in _turns_backwards(story):
        if isinstance(turn[0], TurnBegan) and turn[0].seat == seat:
            if any(isinstance(event, RESULTS) for event in turn):
                return turn
            if any(isinstance(event, Rolled) and event.weapon for event in turn):
                break
    return ()


def latest_rolls(story: Sequence[Event]) -> list[Rolled]:
    """Those of the latest turn that has any, or those for Initiative."""
    for turn in _turns_backwards(story):
        if rolls := [event for event in turn if isinstance(event, Rolled)]:
            return rolls
    return []


def attack_rolls(story: Sequence[Event]) -> list[Rolled]:
    return [roll for roll in latest_rolls(story) if roll.purpose in (Purpose.ATTACK, Purpose.DARE)]


def _turns_backwards(story: Sequence[Event]) -> Iterator[Sequence[Event]]:
    end = len(story)
    for start in reversed(range(end)):
        if start == 0 or isinstance(story[start], TurnBegan):
            yield story[start:end]
            end = start
