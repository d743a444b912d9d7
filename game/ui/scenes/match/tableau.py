"""The picture on a result: the winners as they fought, and the beaten behind them."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from game.ui.drawing import ornaments, sprites
from game.ui.drawing.canvas import Canvas
from game.ui.kit.table import AnyTable

_TALLEST, _BEHIND = 400, 250
_MOST_BEHIND = 2


def paint_tableau(
    canvas: Canvas, place: FRect, table: AnyTable, winners: Sequence[int], beaten: Sequence[int]
) -> None:
    def stand(seat: int, clip: str, height: float, feet: Vector2, *, flip: bool) -> None:
        picture = table.standee(seat, clip, canvas.px(height), flip=flip)
        canvas.blit(picture.surface, Vector2(canvas.to_pixels(feet)) - picture.feet)

    with canvas.clipped(place):
        canvas.place(sprites.scenery("duel/arena_roused", canvas.px(place.height)), place.center)
        for number, seat in enumerate(beaten[:_MOST_BEHIND]):
            across = place.right - 120 if number == 0 else place.left + 110
            stand(seat, "kneel", _BEHIND, Vector2(across, place.bottom - 130), flip=number == 0)
        height = _TALLEST - 40 * (len(winners) - 1)
        middle = place.centerx - 60 * (len(beaten) == len(winners) == 1)
        for number, seat in enumerate(winners):
            across = (number - (len(winners) - 1) / 2) * place.width / (len(winners) + 0.4)
            feet = Vector2(middle + across, place.bottom - 36)
            stand(seat, "triumph", height, feet, flip=across > 0)
    ornaments.frame(canvas, place)
