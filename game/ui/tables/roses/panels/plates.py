"""What stays in view all season: the prizes, the seats' plates and the ground of the log."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from game.rules.log_text import who
from game.rules.roses import narration
from game.rules.roses.pieces import Spectacle
from game.rules.roses.state import View
from game.rules.roses.wheel import Wedge
from game.ui import figures
from game.ui.drawing import ornaments, palette, sprites
from game.ui.drawing.backdrop import Backdrop
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.palette import Contestant
from game.ui.drawing.text import Style, bold
from game.ui.figures import Look
from game.ui.input.controls import Control
from game.ui.tables.roses import layout
from game.ui.tables.roses.looks import crest, look_in
from game.ui.tables.roses.panels import goal, pieces, symbols
from game.ui.tables.roses.panels.faces import term
from game.ui.tables.roses.panels.symbols import Sprite, ink, plain

PORTRAIT = 62
_FIGURE = 64
"""The room for one of a plate's numbers."""


class _Plate(NamedTuple):
    contestant: Contestant
    rect: FRect
    school: str
    star: Look | None
    caption: str
    lit: bool
    is_out: bool
    place: int | None
    """In the turn order, from 1."""
    tallies: tuple[tuple[str, int], ...]
    """Sprites, each with its number."""
    wedges: tuple[Wedge, ...]
    glory: int | None
    """None in a bout."""

    @classmethod
    def of(cls, view: View, seat: int, contestant: Contestant, lit: bool) -> "_Plate":
        player = view.players[seat]
        caption = view.star_of(seat).name if player.star else view.school_of(seat).name
        if view.bout:
            caption = view.star_of(seat).style.capitalize()
        if seat in view.fallen:
            caption = "Exhausted" if player.life else "Defeated"
        return cls(
            contestant,
            layout.plate(seat, len(view.players)),
            player.school,
            look_in(view, seat, contestant.team) if player.star else None,
            "Conceded" if player.conceded else caption,
            lit,
            seat in view.fallen,
            view.order.index(seat) + 1 if seat in view.order else None,
            (
                (symbols.LIFE, player.life),
                (symbols.CARD, player.cards),
                (symbols.PETAL, player.favour),
            ),
            tuple(laid.wedge for laid in player.wheel),
            None if view.bout else player.glory,
        )


def paint(canvas: Canvas) -> None:
    # The wall runs behind the log, unless the window is too tall for that.
    height = max((canvas.bounds.width + 130) * 0.69, canvas.bounds.height * 1.3)
    centre = (layout.SAND.centerx, max(380, canvas.bounds.bottom - height / 2 + 1))
    canvas.place(sprites.scenery("arena/amphitheatre", canvas.px(height)), centre)


def progress(view: View) -> str:
    return f"Event {view.event + 1} of {len(view.programme)}"


def show(backdrop: Backdrop, view: View, contestants: Sequence[Contestant], lit: int) -> None:
    stage = f"round {view.round}" if view.round else f"{view.event + 1} of {len(view.programme)}"
    if view.bout:
        goal.show(backdrop, view, view.bout)
    else:
        backdrop.show(layout.PRIZES.inflate(8, 8), _draw_prizes, view.spectacle, stage, view.pool)
    for seat, contestant in enumerate(contestants):
        plate = _Plate.of(view, seat, contestant, seat == lit)
        backdrop.show(plate.rect.inflate(8, 8), _draw_plate, plate)


def show_log_ground(backdrop: Backdrop, log: FRect) -> None:
    backdrop.show(log.inflate(32, 16), _draw_log_ground, log.inflate(28, 10))


def _draw_log_ground(canvas: Canvas, rect: FRect) -> None:
    canvas.box(rect, palette.GLAZE + "e6", palette.SEPIA, line=1.5, radius=10)


def _draw_prizes(canvas: Canvas, event: Spectacle, stage: str, pool: int) -> None:
    rect = layout.PRIZES
    ornaments.material(canvas, rect, "papyrus")
    canvas.box(rect.inflate(4, 4), outline=palette.BRONZE, line=3, radius=5)
    upper, lower = rect.top + 20, rect.bottom - 17
    edge = rect.right - 16 - canvas.text_width(stage, Style(24, palette.INK))
    canvas.text(stage, (rect.right - 10, upper), Style(24, palette.INK), "right")
    name = bold(26, palette.OXBLOOD)
    canvas.text(event.name, (rect.left + 10, upper), name, widest=edge - rect.left - 10)
    first, second = (sum(wedge.worth for wedge in prize) for prize in (event.first, event.second))
    prizes = (plain("Prizes "), symbols.GLORY, ink(f" {first} and {second}"))
    symbols.draw(canvas, prizes, (rect.left + 10, lower), 196, "midleft")
    left = (plain("Pool "), Sprite(symbols.PETAL), ink(str(pool)))
    symbols.draw(canvas, left, (rect.right - 124, lower), 116, "midleft")


def _draw_plate(canvas: Canvas, plate: _Plate) -> None:
    rect, (name, team) = plate.rect, plate.contestant
    shade = 0.85 if plate.is_out else 0.3 if plate.lit else 0.6
    ornaments.material(canvas, rect, "plaster", palette.shade(team.colour, shade))
    rim = palette.tint(palette.GOLD) if plate.lit else palette.BRONZE
    canvas.box(rect.inflate(4, 4), outline=rim, line=4 if plate.lit else 2.5, radius=5)
    medal, left = Vector2(rect.left + 36, rect.centery), rect.left + 76
    if plate.star:
        canvas.place(figures.portrait(plate.star, canvas.px(PORTRAIT)), medal)
    else:
        canvas.sprite(crest(plate.school), medal, PORTRAIT)
    canvas.sprite(pieces.team_token(team), medal + (20, 20), 28)
    if plate.place:
        pieces.draw_numeral(canvas, plate.place, medal + (-19, 18), 32)
    upper, lower = rect.centery - rect.height * 0.23, rect.centery + rect.height * 0.23
    room = min(112, canvas.text_width(plate.caption, Style()))
    canvas.text(plate.caption, (rect.right - 8, upper), Style(), "right", 112)
    canvas.text(name, (left, upper), bold(26), widest=rect.right - left - room - 16)
    if plate.star:
        for number, (sprite, figure) in enumerate(plate.tallies):
            pieces.tally(canvas, sprite, figure, (left + _FIGURE * number, lower), bold())
    else:
        widths = sum(0.1 + 0.6 * wedge.width for wedge in plate.wedges)
        pieces.draw_wedges(canvas, plate.wedges, (left, lower), min(34, 190 / max(1, widths)))
    if plate.glory is not None:
        canvas.icon("laurel", (rect.right - 54, lower), 26, palette.GOLD)
        glory, gold = str(plate.glory).replace("-", "−"), bold(24, palette.tint(palette.GOLD))
        canvas.text(glory, (rect.right - 39, lower), gold, widest=34)


def inspectables(view: View) -> Iterator[Control]:
    yield Control("event", layout.PRIZES, tip=_about_the_event(view), group="plates")
    for seat in range(len(view.players)):
        rect = layout.plate(seat, len(view.players))
        yield Control(("plate", seat), rect, headline=_about(view, seat), group="plates")


def _about_the_event(view: View) -> str:
    if view.bout:
        return narration.goal(view)
    event = view.spectacle
    return (
        f"*{event.name}*. First prize: {narration.wedges(event.first)}. "
        f"Second prize: {narration.wedges(event.second)}.\n{term('Pool', 'Favour')}"
    )


def _about(view: View, seat: int) -> str:
    player, school = view.players[seat], view.school_of(seat)
    figures = f"{player.life} life, {player.cards} in hand, " * bool(player.star)
    figures += f"{player.favour} favour" + f" and {player.glory} glory" * (not view.bout)
    if seat in view.order:
        figures += f", {narration.PLACES[view.order.index(seat)]} in the order"
    if view.bout:
        return f"{who(seat)}: {figures}."
    return f"{who(seat)} of *{school.name}*: {figures}. {school.line}"
