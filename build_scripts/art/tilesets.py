"""The tiles that a mapmaker paints with in Tiled. The game itself never shows them."""

from PIL import ImageDraw

from build_scripts.art import cards, furniture
from build_scripts.art.lettering import cinzel_bold
from build_scripts.art.raster import Sprites
from build_scripts.art.svg import place, rect, render
from game.ui.drawing.palette import HOUSES, INK, IVORY, SAND, SEPIA

TILE = 64
SEATS = 4


def sprites() -> Sprites:
    tiles = [place(cards.card_back(), scale=0.72), place(furniture.pillar(), 0, 19, scale=0.42)]
    tiles += [place(furniture.gate(team), 0, 27, scale=0.54) for team in HOUSES[:SEATS]]
    ground = rect((-TILE / 2, -TILE / 2, TILE, TILE), SAND, SEPIA)
    row = "".join(
        place(ground + tile, TILE * (column + 0.5), TILE / 2) for column, tile in enumerate(tiles)
    )
    tileset = render(row, (TILE * len(tiles), TILE))
    for seat in range(1, SEATS + 1):
        centre = (TILE * (seat + 1.5), 44)
        ImageDraw.Draw(tileset).text(
            centre, str(seat), IVORY, cinzel_bold(30), "mm", stroke_width=3, stroke_fill=INK
        )
    yield "tiles/square.png", tileset
