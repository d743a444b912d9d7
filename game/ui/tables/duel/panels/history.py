"""What the events of a bout, oldest first, say of the latest turns."""

from collections.abc import Iterator, Sequence

from game.rules.contract import Event
from game.rules.duel import events
from game.rules.duel.events import Purpose, Rolled, TurnBegan

_RESULTS = (
    events.Struck,
    events.Whiffed,
    events.SignatureTried,
    events.Healed,
    events.Retrieved,
    events.TurnLost,
)


def last_turn(story: Sequence[Event], seat: int) -> Sequence[Event]:
    """The latest turn of his that has come to something, from its result onwards."""
    for turn in _turns_backwards(story):
        if isinstance(turn[0], TurnBegan) and turn[0].seat == seat:
            for number, event in enumerate(turn):
                if isinstance(event, _RESULTS):
                    return turn[number:]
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
