"""The ladder of a career's rivals, with the wooden sword at its head."""

from collections.abc import Iterator

from pygame import FRect

from game.rules.duel.career import Career, Result
from game.rules.duel.catalogue import catalogue
from game.rules.duel.rivals import ladder
from game.rules.log_text import count
from game.ui import figures
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.palette import Team
from game.ui.drawing.text import Style, bold
from game.ui.input.controls import Control
from game.ui.tables.duel import looks

PANEL = FRect(18, 742, 1884, 216)

_PORTRAIT = 108


def _rungs() -> list[FRect]:
    """The last is the sword's."""
    inner = PANEL.inflate(-36, -24)
    width = inner.width / (len(ladder()) + 1)
    first = FRect(inner.topleft, (width, inner.height))
    return [first.move(number * width, 0) for number in range(len(ladder()) + 1)]


def controls() -> Iterator[Control]:
    *rungs, head = _rungs()
    for number, (rival, rung) in enumerate(zip(ladder(), rungs, strict=True)):
        tip = f"*{rival.name} {rival.epithet}.* {rival.text}"
        yield Control(("rival", number), rung.inflate(-26, -26), tip=tip, group="ladder")
    tip = "*The wooden sword* sets a gladiator free. It goes to whoever beats every rival."
    yield Control("wooden_sword", head.inflate(-26, -26), tip=tip, group="ladder")


def paint(canvas: Canvas, career: Career, team: Team) -> None:
    """`team` is the rivals'."""
    ornaments.panel(canvas, PANEL)
    rungs = _rungs()
    y = rungs[0].top + _PORTRAIT / 2 + 10
    for last, colour in ((rungs[-1], palette.SEPIA), (rungs[career.rung], palette.GOLD)):
        rail = (rungs[0].centerx, y - 3, last.centerx - rungs[0].centerx, 6)
        canvas.box(rail, colour, radius=0)
    for number, rung in enumerate(rungs):
        roundel, current = around((rung.centerx, y), _PORTRAIT), number == career.rung
        if current:
            canvas.box(roundel.inflate(20, 20), palette.OXBLOOD, palette.GOLD, line=4, radius=64)
        if number < len(ladder()):
            name, standing = _paint_rival(canvas, career, team, number, roundel)
        else:
            name, standing = "Freedom", "Won" * career.freed
            _paint_sword(canvas, roundel)
        style = bold(26, palette.GOLD if current else palette.IVORY)
        canvas.text(name, (rung.centerx, roundel.bottom + 28), style, "centre", rung.width - 6)
        at = (rung.centerx, roundel.bottom + 58)
        canvas.text(standing, at, Style(colour=palette.MUTED), "centre", rung.width - 6)


def _paint_rival(
    canvas: Canvas, career: Career, team: Team, number: int, roundel: FRect
) -> tuple[str, str]:
    """Returns his name, and how the player stands with him."""
    rival = ladder()[number]
    look = looks.look_of(rival.at(catalogue().numbers.rookie_points), team)
    canvas.place(figures.portrait(look, canvas.px(_PORTRAIT), flip=True), roundel.center)
    met = [bout for bout in career.bouts if bout.rival == rival.name]
    if number < career.rung:
        canvas.box(roundel.inflate(-8, -8), "#1b131190", radius=_PORTRAIT / 2 - 4)
        seal = around(roundel.move(-16, -16).bottomright, 44)
        canvas.box(seal, palette.GOLD, palette.INK, radius=22)
        canvas.icon("laurel", seal.center, 34, palette.OXBLOOD)
        return rival.name, "Beaten" if len(met) < 2 else f"In {len(met)} bouts"
    if number > career.rung:
        return rival.name, ""
    losses = sum(bout.result is not Result.DRAWN for bout in met)
    return rival.name, count(losses, "loss", "losses") if losses else "Next"


def _paint_sword(canvas: Canvas, roundel: FRect) -> None:
    ground = palette.shade(palette.OXBLOOD)
    canvas.box(roundel.inflate(-6, -6), ground, radius=roundel.width / 2 - 3)
    canvas.icon("laurel", roundel.center, 88, palette.BRONZE)
    canvas.sprite("frames/ring", roundel.center, roundel.width)
    canvas.place(looks.illustration("rudis", canvas.area(roundel).size, -60), roundel.center)
