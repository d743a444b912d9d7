"""Rolls in words, and the ledger that keeps a chain of them in sight."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.rules.log_text import count
from game.rules.sands import body
from game.rules.sands.events import Purpose, Rolled
from game.rules.sands.situation import Situation
from game.ui.drawing import palette
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.palette import Team
from game.ui.drawing.text import Style, bold
from game.ui.tables.sands.panels.dice import draw_die
from game.ui.widgets.script import Die, ease_out

SEAT_DICE = ("white", "blue")
"""Red dice would be lost on the felt of the tray."""

_ROW = 50


def dice_of(roll: Rolled) -> list[Die]:
    kind = "arena" if roll.purpose is Purpose.ARENA_DICE else SEAT_DICE[roll.seat]
    return [Die(kind, face) for face in roll.faces]


def counting(roll: Rolled) -> list[int]:
    """Which of the dice matter: the successes, or a stumble's 1s."""
    if roll.purpose is Purpose.STUMBLE:
        return [number for number, face in enumerate(roll.faces) if face == 1]
    threshold = roll.threshold
    return [n for n, face in enumerate(roll.faces) if threshold and face >= threshold]


def result(roll: Rolled, view: Situation) -> str:
    """What came of it, in a word or two."""
    scored = len(counting(roll))
    if roll.purpose is Purpose.LOCATION:
        return str(view.numbers.location(sum(roll.faces)))
    if roll.purpose is Purpose.STUMBLE:
        return count(scored, "one") if scored else "no ones"
    if roll.threshold is None:
        return ""
    if roll.needed is not None:
        return f"{scored}, needs {roll.needed}"
    noun = ("wound", "wounds") if roll.purpose is Purpose.DAMAGE else ("success", "successes")
    return count(scored, *noun)


def caption(roll: Rolled, view: Situation) -> str:
    """For the tray, written like a line of the log."""
    if roll.threshold is None:
        return str(roll.purpose)
    return f"{roll.purpose} on {body.or_more(roll.threshold)}: *{result(roll, view)}*"


def on_the_table(view: Situation) -> tuple[Rolled, ...]:
    """The dice of the attack under way, for a view whose rolls were not watched."""
    attack = view.attack
    if attack is None:
        return ()
    sides = ((attack.seat, Purpose.ATTACK), (attack.target, Purpose.DEFENCE))
    return tuple(
        Rolled(seat, purpose, faces, body.SUCCESS, opens_chain=False)
        for seat, purpose in sides
        if (faces := attack.faces_of(seat))
    )


class Entry(NamedTuple):
    roll: Rolled
    result: str
    landing: float = 1
    """From 0 to 1, while its dice slide in."""


def entries(rolls: Sequence[Rolled], view: Situation, landing: float) -> list[Entry]:
    listed = [Entry(roll, result(roll, view)) for roll in rolls]
    return [*listed[:-1], *(last._replace(landing=landing) for last in listed[-1:])]


def draw_ledger(
    canvas: Canvas, room: FRect, listed: Sequence[Entry], teams: Sequence[Team]
) -> None:
    """The last that fit. The whole of a hit does, in the console."""
    rows = max(2, int(room.height // _ROW))
    pitch = room.height / rows
    for row in range(1, rows):
        rule = (room.left + 4, room.top + row * pitch, room.width - 8, 1)
        canvas.box(rule, palette.BRONZE + "40", radius=0)
    for row, (roll, words, landing) in enumerate(listed[-rows:]):
        y, team, scored = room.top + (row + 0.5) * pitch, teams[roll.seat], counting(roll)
        canvas.sprite(f"tokens/team_{team.name}", (room.left + 20, y + 1), 36)
        canvas.text(roll.purpose, (room.left + 42, y), Style(colour=team.text), widest=130)
        step = min(36, (room.width - 350) / len(roll.faces)) * ease_out(min(1, 2 * landing))
        for number, die in enumerate(dice_of(roll)):
            opacity = 0.45 if roll.threshold and number not in scored else 1
            draw_die(canvas, *die, (room.left + 196 + number * step, y), 32, opacity)
        if landing >= 0.5:
            canvas.text(words, (room.right - 6, y), bold(colour=palette.GOLD), "right", 146)
