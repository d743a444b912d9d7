"""The console's account of the blow that is on the Track: before its roll, and after."""

from typing import NamedTuple

from pygame import FRect, Surface

from game.rules.dice import percent
from game.rules.hunt import events, previews
from game.rules.hunt.narration import safe_faces
from game.rules.hunt.situation import Assault, Situation, Strike
from game.rules.hunt.track import Result
from game.ui.drawing import palette
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Style, bold, title
from game.ui.tables.hunt import looks

GOOD, BAD = palette.HOUSES[2].text, palette.HOUSES[0].text
_PORTRAIT = 116
_ODDS_WIDTH = 118


class Chance(NamedTuple):
    figure: str
    of: str
    zone: str
    """The inlay of the spaces that it counts."""


class Report(NamedTuple):
    figure: int
    """Whose portrait goes with it."""
    headline: str
    lines: tuple[str, ...]
    chances: tuple[Chance, ...] = ()
    colour: str = palette.IVORY


def of_strike(view: Situation, strike: Strike, boost: int) -> Report:
    beast, seen = view.beasts[strike.beast], previews.strike_preview(view, boost, strike)
    harm = (
        f"A hit kills {beast.title}." if seen.kills else f"{seen.damage} damage to {beast.title}."
    )
    if seen.automatic:
        stake = "It is staggered: no roll is needed."
    elif seen.at_stake:
        stake = f"A stagger cancels its {seen.at_stake.name}."
    else:
        stake = "Once staggered, it is hit with no roll."
    chances = (
        Chance(percent(seen.hit), "Hit", "hit"),
        Chance(percent(seen.stagger), "Stagger", "stagger"),
    )
    name = _step(strike.move.name, strike.step, len(strike.technique.moves))
    return Report(looks.number_of(view, beast), name, (harm, stake), chances)


def of_threat(view: Situation, assault: Assault) -> Report:
    """A die of a foe's attack, before any defence is weighed."""
    beast, blow = view.beasts[assault.beast], assault.blow
    lines = (f"{beast.name} forces a d{assault.sides}, for {blow.damage} damage.",)
    return Report(
        looks.number_of(view, beast), _step(blow.name, assault.step, len(blow.dice)), lines
    )


def of_assault(view: Situation, assault: Assault, stamina: int) -> Report:
    seen = previews.defence_preview(view, stamina)
    harm = "A hit would be fatal." if seen.fatal else f"A hit does {seen.damage} damage."
    more = len(assault.blow.dice) - assault.step - 1
    more += sum(len(blow.dice) for each in view.beasts for blow in each.blows)
    coming = f"Foes' dice to come: {more}." if more else "It is the round's last die."
    chances = (
        Chance(percent(seen.evade), "Evade", "safe"),
        Chance(percent(seen.stagger), "Stagger", "stagger"),
    )
    return of_threat(view, assault)._replace(lines=(harm, coming), chances=chances)


def of_struck(view: Situation, struck: events.Struck) -> Report:
    track, figure = struck.track, looks.number_of(view, view.beasts[struck.strike.beast])
    if struck.face is None:
        return Report(figure, "A hit", ("It is staggered, so no roll is needed.",), colour=GOOD)
    space = track.space(struck.face)
    rolled = f"Boost {track.boost} and a roll of {struck.face} put the die on space {space}."
    headline, why, colour = {
        Result.MISS: ("A miss", f"That is short of {track.to_hit} to hit.", BAD),
        Result.HIT: (
            "A hit",
            f"That reaches {track.to_hit} to hit, but not poise {track.poise}.",
            GOOD,
        ),
        Result.STAGGER: ("A hit and a stagger", f"That reaches poise {track.poise}.", palette.GOLD),
    }[struck.result]
    return Report(
        figure, headline, (rolled if track.boost else f"A roll of {space}.", why), (), colour
    )


def of_defended(view: Situation, roll: events.Defended) -> Report:
    track, figure = roll.track, looks.number_of(view, view.beasts[roll.assault.beast])
    if not track.stamina:
        headline, rolled = (
            "Blocked",
            f"The d{track.sides} is still rolled for the stagger: {roll.face}.",
        )
    else:
        headline, where = ("Evaded", "in") if roll.evaded else ("Hit", "outside")
        rolled = f"A roll of {roll.face} is {where} the safe zone, {safe_faces(track)}."
    if not roll.staggers:
        steady = f"It is under poise {track.poise}, so there is no stagger."
        return Report(
            figure, headline, (rolled, steady), colour=GOOD if roll.evaded else palette.IVORY
        )
    if roll.evaded:
        return of_dodge(view, roll.assault, staggers=True)._replace(
            lines=(rolled, _both(track.poise))
        )
    shaken = f"It reaches poise {track.poise}: no more defence this round."
    return Report(figure, f"{headline} and staggered", (rolled, shaken), colour=BAD)


def of_dodge(view: Situation, assault: Assault, *, staggers: bool) -> Report:
    figure = looks.number_of(view, view.beasts[assault.beast])
    if staggers:
        lines = (
            "The roll was in the safe zone: no damage.",
            _both(view.champions[assault.seat].poise),
        )
        return Report(figure, "Evaded, yet staggered", lines, colour=palette.GOLD)
    lines = (
        "No damage, and a free maneuver at once.",
        "Hexes with no claw marks are out of reach.",
    )
    return Report(figure, "Evaded", lines, colour=GOOD)


def of_turn(view: Situation) -> Report:
    """What the foe whose turn it is has yet to do."""
    beast = view.beasts[view.beast_up]
    lines = tuple(f"{previews.blow_in_words(blow)}." for blow in beast.blows[:2])
    name = f"{beast.name}: {beast.intent.name}" if beast.intent else beast.name
    return Report(looks.number_of(view, beast), name, lines)


def portrait(canvas: Canvas, figure: looks.Figure) -> Surface:
    return looks.portrait(figure, canvas.px(_PORTRAIT), flip=True)


def draw(canvas: Canvas, room: FRect, report: Report, figure: looks.Figure) -> None:
    canvas.place(portrait(canvas, figure), (room.left + 64, room.centery))
    left, right = room.left + 136, room.right - _ODDS_WIDTH * len(report.chances) - 10
    canvas.text(
        report.headline, (left, room.top + 30), title(32, report.colour), widest=right - left
    )
    for row, line in enumerate(report.lines):
        at = (left, room.top + 76 + 38 * row)
        canvas.text(line, at, Style(26, palette.PAPYRUS), widest=right - left)
    for number, chance in enumerate(report.chances):
        x = right + 6 + (number + 0.5) * _ODDS_WIDTH
        swatch = FRect(x - 20, room.top + 12, 40, 40)
        canvas.box(swatch.inflate(6, 6), "#e9dec8", palette.BRONZE, line=3, radius=4)
        canvas.sprite(f"hunt/zone_{chance.zone}", swatch.center, swatch.height)
        canvas.text(chance.figure, (x, room.top + 85), bold(44, palette.GOLD), "centre", 108)
        canvas.text(chance.of, (x, room.top + 124), Style(colour=palette.PAPYRUS), "centre")


def _both(poise: int) -> str:
    return f"It also reaches poise {poise}: the free maneuver, then the stagger."


def _step(name: str, step: int, steps: int) -> str:
    return f"{name}, {step + 1} of {steps}" if steps > 1 else name
