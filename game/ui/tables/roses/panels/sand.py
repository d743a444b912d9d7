"""The stars on the sand."""

from collections.abc import Mapping, Sequence

from pygame import FRect, Vector2

from game.rules.roses.state import View
from game.ui import figures
from game.ui.drawing import palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.palette import Team
from game.ui.drawing.text import bold
from game.ui.kit.animator import Act
from game.ui.tables.roses import layout
from game.ui.tables.roses.looks import look_of
from game.ui.tables.roses.panels import pieces

HEIGHT = 216
_MEASURE, _STEP_FORWARD = 168, 10
"""How far from his rival an attacker stands, and how much nearer to the eye."""
_BREATH_SECONDS = 2.5


def feet(view: View, seat: int) -> Vector2:
    """At home, or before the rival that he has attacked."""
    players = len(view.players)
    if seat != view.turn or view.target is None:
        return layout.home(seat, players)
    side = 1 if seat > view.target else -1
    return layout.home(view.target, players) + (side * _MEASURE, _STEP_FORWARD)


def heart(view: View, seat: int) -> Vector2:
    return feet(view, seat) - (0, HEIGHT * 0.62)


def body(view: View, seat: int) -> FRect:
    return around(feet(view, seat) - (0, 90), 156, 290)


def draw_stars(
    canvas: Canvas,
    view: View,
    teams: Sequence[Team],
    acts: Mapping[int, Act],
    now: float,
    targets: Mapping[int, str],
) -> None:
    """`targets` are lit, each in its colour."""
    fighters = [seat for seat, player in enumerate(view.players) if player.star]
    for seat in sorted(fighters, key=lambda seat: (seat in view.standing, seat == view.turn)):
        player, act = view.players[seat], acts.get(seat) or _stance(view, seat, now)
        at = act.spot or feet(view, seat)
        if seat in targets:
            canvas.glow(body(view, seat).inflate(-10, -30), targets[seat] + "a0", 26)
            canvas.box(around(at + (0, 14), 176, 80), outline=targets[seat], line=6, radius=40)
        canvas.sprite(f"arena/base_{teams[seat].name}", at + (0, 6), 78)
        look, flip = look_of(player.star or "", teams[seat]), _faces_left(view, seat)
        picture = figures.standee(look, act.clip, act.progress, canvas.px(HEIGHT), flip=flip)
        canvas.blit(picture.surface, Vector2(canvas.to_pixels(at)) - picture.feet)
        if seat in view.fallen:
            _label(canvas, "Exhausted" if player.life else "Defeated", at + (0, 34))
        else:
            _draw_life(canvas, player.life, player.full_life, at + (0, 34))


def _stance(view: View, seat: int, now: float) -> Act:
    if seat in view.fallen:
        return Act("kneel" if view.players[seat].life else "fall", 1)
    return Act("idle", now / _BREATH_SECONDS % 1 * (seat in (view.turn, view.target)))


def _faces_left(view: View, seat: int) -> bool:
    foe = (
        view.foe_of(seat) if view.target is not None and seat in (view.turn, view.target) else None
    )
    return seat > foe if foe is not None else 2 * seat >= len(view.players)


def _draw_life(canvas: Canvas, life: int, full: int, centre: Vector2) -> None:
    for number, x in enumerate(layout.spread(full, centre.x, 130, 30)):
        if number < life:
            canvas.sprite(pieces.LIFE, (x, centre.y), 34)
        else:
            canvas.box(around((x, centre.y), 26), "#24140ec0", palette.MUTED, radius=13)


def _label(canvas: Canvas, words: str, centre: Vector2) -> None:
    canvas.box(around(centre, 150, 34), palette.GLAZE, palette.BRONZE, radius=17)
    canvas.text(words, centre, bold(), "centre")
