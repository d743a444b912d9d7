"""The small pictures that sheets, cards and the camp share: health, dice and statistics."""

from pygame import FRect, Surface, Vector2
from pygame.typing import Point

from game.rules.hunt.figures import Beast
from game.ui.drawing import palette
from game.ui.drawing.cache import cached
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.text import bold
from game.ui.tables.hunt import looks

_FINEST_NOTCH = 4.5


def health_bar(canvas: Canvas, rect: FRect, health: int, most: int, at_risk: int = 0) -> None:
    """`at_risk` is what the blow being weighed would take."""
    canvas.place(_health_bar(rect.size, canvas.scale, health, most, at_risk), rect.center)


@cached(megabytes=1)
def _health_bar(
    size: tuple[float, float], scale: float, health: int, most: int, at_risk: int
) -> Surface:
    canvas, rect = Canvas.piece(Vector2(size) + (4, 4), scale), FRect((2, 2), size)
    canvas.box(rect.inflate(4, 4), "#1b0d09", palette.BRONZE, line=1.5, radius=4)
    notch = rect.width / most
    for points, colour in ((health, palette.GOLD), (health - at_risk, palette.WOUND)):
        if points > 0:
            canvas.box((*rect.topleft, notch * points, rect.height), colour, radius=2)
    canvas.box((*rect.topleft, rect.width, rect.height * 0.4), "#fff4d630", radius=2)
    for point in range(0, most, 1 if notch >= _FINEST_NOTCH else 5 if rect.height > 6 else most)[
        1:
    ]:
        canvas.box((rect.left + point * notch, rect.top, 1.2, rect.height), "#1b0d0990", radius=0)
    return canvas.surface


def numeral(beast: Beast) -> str:
    """What tells it from the others of its kind, if there are any."""
    return beast.name.removeprefix(beast.foe.name).strip()


def chip(canvas: Canvas, beast: Beast, centre: Point) -> None:
    if numeral(beast):
        canvas.box(around(centre, 30), palette.PAPYRUS, palette.INK, radius=15)
        canvas.text(numeral(beast), centre, bold(colour=palette.INK), "centre")


def statistic(
    canvas: Canvas, symbol: str, value: object, at: Point, ink: str, accent: str
) -> float:
    """A symbol and its number, from `at` rightwards. Returns their right edge."""
    canvas.sprite(symbol, (at[0] + 11, at[1]), 23, accent)
    return canvas.text(str(value), (at[0] + 24, at[1]), bold(26, ink))


def die(canvas: Canvas, sides: int, centre: Point, size: float, opacity: float = 1) -> None:
    """An evasion die, showing its highest face."""
    canvas.sprite(f"dice/d{sides}/{sides}", centre, size, opacity=opacity)


def draw_figure(
    canvas: Canvas, figure: looks.Figure, feet: Point, height: float, *, flip: bool = False
) -> None:
    """A whole figure at rest."""
    picture = looks.standee(figure, "idle", 0, canvas.px(height), flip=flip)
    picture.draw(canvas, feet)
