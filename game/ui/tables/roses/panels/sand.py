"""The stars on the sand: in a line, or two of them on either side of a chain."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from game.rules.roses.situation import Phase
from game.rules.roses.state import View
from game.ui import figures
from game.ui.drawing import palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.palette import Team
from game.ui.drawing.text import Run, bold
from game.ui.kit.animator import Act
from game.ui.tables.roses import layout
from game.ui.tables.roses.layout import Arena
from game.ui.tables.roses.looks import look_in
from game.ui.tables.roses.panels import symbols

_FLANK, _TAG_WIDTH = 80, 204
_PARADE_GROUND = 392
_BREATH_SECONDS = 2.5


class Aim(NamedTuple):
    """A rival at whom the card in hand can be played."""

    words: symbols.Row
    light: str | None = None


def on_show(view: View) -> list[int]:
    """In a combat the others stand aside."""
    if view.chain:
        return sorted(seat for seat in (view.turn, view.target) if seat is not None)
    return [seat for seat, player in enumerate(view.players) if player.star]


def feet(arena: Arena, view: View, seat: int) -> Vector2:
    players, sand = len(view.players), layout.SAND
    if view.phase is Phase.BETTING and seat in view.order:
        across = layout.spread(len(view.order), layout.BOARD.centerx, layout.BOARD.width - 296, 380)
        return Vector2(across[view.order.index(seat)], _PARADE_GROUND)
    if view.chain and seat in on_show(view):
        left = seat == on_show(view)[0]
        return Vector2(sand.left + _FLANK if left else sand.right - _FLANK, arena.combat_ground)
    return Vector2(layout.spread(players, sand.centerx, sand.width - 212, 420)[seat], arena.ground)


def heart(arena: Arena, view: View, seat: int) -> Vector2:
    return feet(arena, view, seat) - (0, arena.figure * 0.62)


def body(arena: Arena, view: View, seat: int) -> FRect:
    """It ends above the tablet on which Pass will be."""
    return around(feet(arena, view, seat) - (0, arena.figure / 2 - 6), 176, arena.figure)


def draw_stars(
    canvas: Canvas,
    arena: Arena,
    view: View,
    teams: Sequence[Team],
    acts: Mapping[int, Act],
    now: float,
    aims: Mapping[int, Aim],
) -> None:
    for seat in sorted(on_show(view), key=lambda seat: (seat in view.standing, seat == view.turn)):
        act = acts.get(seat) or _stance(view, seat, now)
        at = act.spot or feet(arena, view, seat)
        if seat in aims and (light := aims[seat].light):
            canvas.glow(body(arena, view, seat).inflate(-40, -30), light + "a0", 26)
            canvas.box(around(at + (0, 8), 176, 72), outline=light, line=6, radius=36)
        canvas.sprite(f"arena/base_{teams[seat].name}", at + (0, 6), arena.figure * 0.36)
        look, flip = look_in(view, seat, teams[seat]), _faces_left(view, seat)
        picture = figures.standee(look, act.clip, act.progress, canvas.px(arena.figure), flip=flip)
        with canvas.as_piece("figure", seat):
            picture.draw(canvas, at)


def draw_lives(canvas: Canvas, arena: Arena, view: View, lost: Mapping[int, int]) -> None:
    """The life that each has `lost` since the last choice is crossed out."""
    for seat in on_show(view):
        player, centre = view.players[seat], feet(arena, view, seat) + (0, 28)
        with canvas.as_piece("badge", ("life", seat)):
            for number, x in enumerate(layout.spread(player.full_life, centre.x, 140, 31)):
                if number < player.life:
                    canvas.sprite(symbols.LIFE, (x, centre.y), 33)
                    continue
                canvas.box(around((x, centre.y), 27), "#24140ee0", palette.MUTED, radius=14)
                if number < player.life + lost.get(seat, 0):
                    canvas.icon("cross", (x, centre.y), 17, "#ff6a50")


def draw_tags(
    canvas: Canvas, arena: Arena, view: View, aims: Mapping[int, Aim], news: Mapping[int, str]
) -> None:
    """Under each star of the line: the chance that he counters, his fate, his news or his name."""
    for seat in on_show(view):
        fate = "Exhausted" if view.players[seat].life else "Defeated"
        about = fate if seat in view.fallen else news.get(seat, view.star_of(seat).name)
        words, light = aims.get(seat, Aim((Run(about, bold()),)))
        width = min(_TAG_WIDTH, symbols.width_of(canvas, words) + 28)
        tag = around(feet(arena, view, seat) + (0, 67), width, 36)
        with canvas.as_piece("badge", ("tag", seat)):
            canvas.box(tag, palette.GLAZE, light or palette.BRONZE, radius=18)
            symbols.draw(canvas, words, tag.move(0, 2).center, width - 20)


def _stance(view: View, seat: int, now: float) -> Act:
    if seat in view.fallen:
        return Act("kneel", 1)
    return Act("idle", now / _BREATH_SECONDS % 1 * (seat in (view.turn, view.target)))


def _faces_left(view: View, seat: int) -> bool:
    shown = view.order if view.phase is Phase.BETTING and seat in view.order else on_show(view)
    return 2 * shown.index(seat) >= len(shown)
