"""What each gladiator did on his last turn, which stays beside him until he has had the next."""

import itertools
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.rules.contract import Event
from game.rules.duel import events
from game.rules.duel.situation import Blow, Situation
from game.rules.log_text import count
from game.ui.drawing import palette
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.palette import Team
from game.ui.drawing.text import Run, Style, bold
from game.ui.tables.duel import looks
from game.ui.tables.duel.layout import RECAPS
from game.ui.tables.duel.panels import dice, history
from game.ui.widgets.script import Die

_LINE, _DICE_ROW = 31, 42
_MOST_NOTES = 3


class Recap(NamedTuple):
    seat: int
    deed: str
    verdict: str
    failed: bool
    notes: Sequence[str] = ()
    dice: Sequence[Die] = ()
    cancelled: int = 0
    """How many of the dice were blocked, or lost on a dare."""


def recap_of(view: Situation, story: Sequence[Event], seat: int) -> Recap | None:
    turn = history.last_turn(story, seat)
    result = list(itertools.dropwhile(lambda event: not isinstance(event, history.RESULTS), turn))
    recap = _of_result(view, result, seat)
    if recap and any(isinstance(event, events.Focused) for event in turn):
        return recap._replace(notes=[*recap.notes, "Shook off a stun"])
    return recap


def _of_result(view: Situation, result: Sequence[Event], seat: int) -> Recap | None:
    match result:
        case [events.Struck() as struck, *later]:
            return _of_blow(view, struck, later)
        case [events.Whiffed(_, blow), *later]:
            notes = ["Lost on a dare" if blow.dares else "No 5 or 6"]
            notes += ["Caught again" for event in later if isinstance(event, events.Caught)]
            name, lost = view.weapons[blow.weapon].name, dice.scoring(blow)
            return Recap(seat, name, "Whiff", True, notes, lost, len(lost))
        case [events.SignatureTried(_, sixes, damage), *_]:
            verdict, shown = f"{damage} damage" if damage else "Whiff", [Die(dice.SKILL, 6)] * sixes
            return Recap(
                seat, "Signature", verdict, not damage, ["Needs two 6s"] * (not damage), shown
            )
        case [events.Healed(_, _, healed, lost), *_]:
            notes = [f"{count(lost, 'die', 'dice')} lost"] * bool(lost)
            return Recap(seat, "Heal", f"+{healed} health", not healed, notes)
        case [events.Retrieved(_, pieces), *_]:
            return Recap(
                seat, "Retrieve", count(len(pieces), "weapon") if pieces else "No 6", not pieces
            )
        case [events.TurnLost(), *_]:
            return Recap(seat, "Stunned", "Turn lost", True)
    return None


def _of_blow(view: Situation, struck: events.Struck, later: Sequence[Event]) -> Recap:
    blow, scoring = struck.blow, dice.scoring(struck.blow)
    notes = ["and a stun" for event in later if isinstance(event, events.Stunned)]
    notes += [f"Art: {blow.art.name}"] if blow.art else []
    notes += [f"{struck.blocked} blocked"] * bool(struck.blocked and struck.damage)
    notes += [f"Armour took {struck.absorbed}"] * bool(struck.absorbed) + _dares(blow)
    verdict = "Blocked" if scoring and not struck.damage else f"{struck.damage} damage"
    name = view.weapons[blow.weapon].name
    return Recap(struck.seat, name, verdict, not struck.damage, notes, scoring, struck.blocked)


def _dares(blow: Blow) -> list[str]:
    return [f"After {count(blow.dares, 'dare')}"] * bool(blow.dares)


def draw_recap(canvas: Canvas, recap: Recap, team: Team) -> None:
    notes, plate = recap.notes[:_MOST_NOTES], RECAPS[recap.seat].copy()
    plate.height = 13 + _LINE * (2 + len(notes)) + _DICE_ROW * bool(recap.dice)
    line = FRect(plate.left + 10, plate.top + 5, plate.width - 20, _LINE)
    with canvas.as_piece("badge", ("recap", recap.seat)):
        canvas.box(plate, "#1b1311f0", team.colour, radius=10)
        style = bold(colour=team.text)
        deed = looks.fitted(canvas, recap.deed, style, line.width)
        canvas.text(deed, line.center, style, "centre", line.width)
        if recap.dice:
            row = FRect(line.bottomleft, (line.width, _DICE_ROW)).inflate(0, -2)
            for die in dice.draw_row(canvas, recap.dice, row)[: recap.cancelled]:
                canvas.box(die.inflate(2, 2), "#1b131190", radius=5)
                canvas.icon("cross", die.center, die.width * 0.7, palette.TARGET)
            line.move_ip(0, _DICE_ROW)
        verdict = Run(recap.verdict, bold(30, palette.IVORY if recap.failed else palette.GOLD))
        for words, style in (
            verdict,
            *(Run(note, Style(colour=palette.PAPYRUS)) for note in notes),
        ):
            line.move_ip(0, _LINE)
            canvas.text(words, line.center, style, "centre", line.width)
