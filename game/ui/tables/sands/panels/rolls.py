"""Rolls in words, and the ledger that keeps a chain of them in sight."""

from collections.abc import Sequence

from game.rules.log_text import count
from game.rules.sands import body
from game.rules.sands.events import Purpose, Rolled
from game.rules.sands.situation import Situation
from game.ui.drawing import palette
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.palette import Team
from game.ui.drawing.text import Style, bold
from game.ui.tables.sands.layout import LEDGER
from game.ui.tables.sands.panels.dice import draw_die
from game.ui.widgets.script import Die

SEAT_DICE = ("white", "blue")
"""Red dice would be lost on the felt of the tray."""

_ROWS = 4


def dice_of(roll: Rolled) -> list[Die]:
    kind = "arena" if roll.purpose is Purpose.ARENA_DICE else SEAT_DICE[roll.seat]
    return [Die(kind, face) for face in roll.faces]


def counting(roll: Rolled) -> list[int]:
    """Which of the dice matter: the successes, or a stumble's 1s."""
    if roll.purpose is Purpose.STUMBLE:
        return [number for number, face in enumerate(roll.faces) if face == 1]
    threshold = roll.threshold
    return [n for n, face in enumerate(roll.faces) if threshold and face >= threshold]


def caption(roll: Rolled, view: Situation) -> str:
    """Why it was rolled and what came of it, written like a line of the log."""
    scored = len(counting(roll))
    if roll.purpose is Purpose.LOCATION:
        return f"{roll.purpose} {sum(roll.faces)}: *{view.numbers.location(sum(roll.faces))}*"
    if roll.purpose is Purpose.STUMBLE:
        return f"{roll.purpose}: *{count(scored, 'one') if scored else 'no ones'}*"
    if roll.threshold is None:
        return str(roll.purpose)
    if roll.needed is not None:
        return f"{roll.purpose}, for {roll.needed}: *{count(scored, 'success', 'successes')}*"
    noun = ("wound", "wounds") if roll.purpose is Purpose.DAMAGE else ("success", "successes")
    return f"{roll.purpose} on {body.or_more(roll.threshold)}: *{count(scored, *noun)}*"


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


def draw_ledger(canvas: Canvas, rolls: Sequence[Rolled], teams: Sequence[Team]) -> None:
    pitch = LEDGER.height / _ROWS
    for row in range(1, _ROWS):
        rule = (LEDGER.left + 4, LEDGER.top + row * pitch, LEDGER.width - 8, 1)
        canvas.box(rule, palette.BRONZE + "40", radius=0)
    for row, roll in enumerate(rolls[-_ROWS:]):
        y, team, scored = LEDGER.top + (row + 0.5) * pitch, teams[roll.seat], counting(roll)
        canvas.sprite(f"tokens/team_{team.name}", (LEDGER.left + 22, y + 1), 36)
        canvas.text(roll.purpose, (LEDGER.left + 44, y), Style(colour=team.text), widest=132)
        step = min(36, 280 / len(roll.faces))
        for number, die in enumerate(dice_of(roll)):
            opacity = 0.45 if roll.threshold and number not in scored else 1
            draw_die(canvas, *die, (LEDGER.left + 200 + number * step, y), 32, opacity)
        if roll.threshold or roll.purpose is Purpose.LOCATION:
            result = len(scored) if roll.threshold else sum(roll.faces)
            canvas.text(str(result), (LEDGER.right - 8, y), bold(30, palette.GOLD), "right")
