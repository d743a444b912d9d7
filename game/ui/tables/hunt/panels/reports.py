"""The console's account of the blow that is on the Track: before its roll, and after."""

from typing import NamedTuple

from pygame import FRect, Surface

from game.rules.hunt import events, previews
from game.rules.hunt.defending import harm_in_return
from game.rules.hunt.forecast import if_struck
from game.rules.hunt.narration import safe_faces
from game.rules.hunt.situation import Assault, Situation, Strike
from game.rules.hunt.track import Result
from game.rules.log_text import count
from game.ui.drawing import palette
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Run, Style, bold, title
from game.ui.tables.hunt import layout, looks
from game.ui.tables.hunt.panels import gauges
from game.ui.tables.hunt.panels.terms import DAMAGE, DANGER, SAFETY

_PORTRAIT = 96


class Report(NamedTuple):
    figure: int
    """Whose portrait goes with it."""
    headline: str
    lines: tuple[str, ...]
    colour: str = palette.IVORY


class Verdict(NamedTuple):
    """How the last blow came out. It stays beside the Track until the next."""

    name: str
    figure: int
    """Who was attacked."""
    words: str
    colour: str
    damage: int = 0


def of_strike(view: Situation, strike: Strike, boost: int) -> Report:
    beast, seen = view.beasts[strike.beast], previews.strike_preview(view, boost, strike)
    left = if_struck(view, strike).after.beasts[strike.beast].health
    harm = f"A hit does {beast.health - left} damage to {beast.title}."
    if left in (0, beast.health):
        harm = f"Aimed at {beast.title}." if left else f"A hit kills {beast.title}."
    if seen.automatic:
        stake = "It is staggered: no roll is needed."
    elif seen.foregone:
        stake = "The die cannot change it, so it is not thrown."
    elif not left:
        stake = ""
    elif seen.at_stake:
        stake = f"A stagger also cancels its {seen.at_stake.name}."
    else:
        stake = "Once staggered, it is hit with no roll."
    name = _step(strike.move.name, strike.step, len(strike.technique.moves))
    return Report(looks.number_of(view, beast), name, (harm, stake))


def of_threat(view: Situation, assault: Assault) -> Report:
    """A die of a foe's attack, before any defence is weighed."""
    beast, blow = view.beasts[assault.beast], assault.blow
    lines = [f"{beast.name} forces a d{assault.sides}, for {blow.damage} damage."]
    lines += [f"Of that, {assault.pack} is owed to the pack."] * bool(assault.pack)
    name = _step(blow.name, assault.step, len(blow.dice))
    return Report(looks.number_of(view, beast), name, tuple(lines))


def of_assault(view: Situation, assault: Assault, later: tuple[int, int]) -> Report:
    """`later` is the number of dice that may still come at him, and their damage."""
    seen, (dice, damage) = previews.defence_preview(view, 1), later
    harm = f"A d{assault.sides}. A failed evasion costs {seen.damage} health."
    if seen.fatal:
        harm = f"A d{assault.sides}. A failed evasion is fatal."
    coming = f"After it: {count(dice, 'more die', 'more dice')} at you, for {damage}."
    lines = (harm, coming if dice else "No other die is coming at you this round.")
    return of_threat(view, assault)._replace(lines=(*lines, *_returns(view, assault)))


def _returns(view: Situation, assault: Assault) -> list[str]:
    """What his rewards would do to the attacker."""
    said, health = [], view.beasts[assault.beast].health
    for cause, answer in ((events.Cause.RIPOSTE, "Evading"), (events.Cause.SPIKES, "Blocking")):
        if harm := harm_in_return(view, assault, cause):
            said.append(f"{answer} kills it." if harm >= health else f"{answer} deals {harm}.")
    return [" ".join(said)] if said else []


def of_struck(view: Situation, struck: events.Struck) -> Report:
    track, figure = struck.track, looks.number_of(view, view.beasts[struck.strike.beast])
    headline, why, colour = {
        Result.MISS: ("A miss", f"That is short of {track.to_hit} to hit.", DANGER),
        Result.HIT: ("A hit", f"That reaches {track.to_hit}, but not poise {track.poise}.", SAFETY),
        Result.STAGGER: ("Hit and stagger", f"That reaches poise {track.poise}.", palette.GOLD),
    }[struck.result]
    if struck.face is None:
        return Report(figure, headline, ("It is staggered, so no roll is needed.",), colour)
    if struck.foregone:
        return Report(figure, headline, ("No roll could change that.",), colour)
    rolled = (
        f"A roll of {struck.face} and a boost of {track.boost} make {track.space(struck.face)}."
    )
    return Report(
        figure, headline, (rolled if track.boost else f"A roll of {struck.face}.", why), colour
    )


def of_defended(view: Situation, roll: events.Defended) -> Report:
    track, figure = roll.track, looks.number_of(view, view.beasts[roll.assault.beast])
    headline = "Evaded" if roll.evaded else "Hit" if track.stamina else "Blocked"
    colour = SAFETY if roll.evaded else palette.IVORY
    if roll.foregone:
        return Report(figure, headline, ("No roll could change that.",), colour)
    rolled = f"The d{track.sides} is still rolled for the stagger: {roll.face}."
    if track.stamina:
        where = "in" if roll.evaded else "outside"
        rolled = f"A roll of {roll.face} is {where} the safe zone, {safe_faces(track)}."
    if not roll.staggers:
        steady = f"It is under poise {track.poise}: no stagger."
        return Report(figure, headline, (rolled, steady), colour)
    if roll.evaded:
        return Report(figure, "Evaded, yet staggered", (rolled, _both(track.poise)), palette.GOLD)
    shaken = f"It reaches poise {track.poise}: no more defence this round."
    return Report(figure, f"{headline} and staggered", (rolled, shaken), DANGER)


def of_dodge(view: Situation, assault: Assault) -> Report:
    figure, poise = view.beastmaster + assault.beast, view.champions[assault.seat].poise
    if assault.stagger_due:
        lines = ("The roll was in the safe zone: no damage.", _both(poise))
        return Report(figure, "Evaded, yet staggered", lines, palette.GOLD)
    return Report(figure, "Evaded", ("No damage, and a free maneuver at once.",), SAFETY)


def of_turn(view: Situation) -> Report:
    """What the foe whose turn it is has yet to do."""
    beast = view.beasts[view.beast_up]
    lines = tuple(f"{previews.blow_in_words(blow)}." for blow in beast.blows[:2])
    name = f"{beast.name}: {beast.intent.name}" if beast.intent else beast.name
    return Report(looks.number_of(view, beast), name, lines)


def portrait(canvas: Canvas, figure: looks.Figure) -> Surface:
    return looks.portrait(figure, canvas.px(_PORTRAIT), flip=True)


def draw(canvas: Canvas, room: FRect, report: Report, figure: looks.Figure) -> None:
    canvas.place(portrait(canvas, figure), (room.left + 50, room.centery))
    left = room.left + 110
    width = room.right - left
    top, first, pitch = (18, 54, 34) if len(report.lines) > 2 else (28, 74, 38)
    canvas.text(report.headline, (left, room.top + top), title(32, report.colour), widest=width)
    for row, line in enumerate(report.lines):
        at = (left, room.top + first + pitch * row)
        canvas.text(line, at, Style(26, palette.PAPYRUS), widest=width)


def draw_verdict(canvas: Canvas, verdict: Verdict | None) -> None:
    room = layout.BUTTONS
    canvas.box(room, "#0e0807", "#3d2b1e", line=1.5)
    if verdict is None:
        canvas.icon("laurel", room.center, 96, "#33231a")
        return
    canvas.text(verdict.name, (room.centerx, room.top + 19), Style(), "centre", room.width - 12)
    block = canvas.paragraph(
        [Run(verdict.words, bold(colour=verdict.colour))], room.width - 4, True
    )
    canvas.place(block, (room.centerx, room.centery + (0 if verdict.damage else 12)))
    if verdict.damage:
        at = (room.centerx - 24, room.bottom - 19)
        gauges.statistic(canvas, DAMAGE.symbol, verdict.damage, at, palette.IVORY, DANGER)


def _both(poise: int) -> str:
    return f"It reaches poise {poise}: you move, then stagger."


def _step(name: str, step: int, steps: int) -> str:
    return f"{name}, {step + 1} of {steps}" if steps > 1 else name
