"""What is painted on the sides of the dice."""

from build_scripts.art.dice.camera import TEXTURE
from build_scripts.art.dice.numerals import numerals
from build_scripts.art.icons import icon
from build_scripts.art.raster import Field, noise, pixels
from build_scripts.art.svg import circle, gradient, place, rect, render
from game.ui.drawing.palette import GOLD, INK, IVORY, OXBLOOD, mix, shade, tint

_PIPS = ((4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))
"""Each face's cells on a grid of three by three."""


def _face(body: str, marks: str) -> Field:
    sheen = gradient("sheen", {0: tint(body, 0.12), 1: shade(body, 0.06)}, (1, 1))
    box = (-50, -50, 100, 100)
    return pixels(render(sheen + rect(box, "url(#sheen)") + marks, (TEXTURE, TEXTURE), box))


def pips(body: str, ink: str) -> list[Field]:
    """Each pip is a drilled hollow: shaded on the sun's side, with a lit lip opposite."""
    hollow = gradient("hollow", {0.1: shade(ink, 0.35), 0.55: ink, 1: tint(ink, 0.2)}, (0.8, 1))

    def pip(cell: int) -> str:
        x, y = (cell % 3 - 1) * 24, (cell // 3 - 1) * 24
        lip = circle(x + 0.6, y + 0.9, 9.8, tint(body, 0.4))
        return lip + circle(x, y, 9.3, "url(#hollow)", shade(body, 0.5), 0.8)

    return [_face(body, hollow + "".join(map(pip, cells))) for cells in _PIPS]


def arena() -> list[Field]:
    def face(symbol: str, colour: str) -> Field:
        return _face(IVORY, icon(symbol, 0, 0, 74, colour))

    # The best face is inlaid in red, so that it stands out even on a small die.
    inlay = rect((-44, -44, 88, 88), "#9c271d", radius=22)
    best = _face(IVORY, inlay + icon("laurel", 0, 0, 80, GOLD) + icon("swords", 0, -5, 52, IVORY))
    foot = face("foot", "#27506e")
    return [
        foot,
        foot,
        face("swords", OXBLOOD),
        best,
        face("laurel", "#38662f"),
        face("skull", INK),
    ]


def numbered(label: str, body: str, ink: str, height: float, *, faint: bool = False) -> Field:
    """A numeral cut into veined stone. A `faint` one does not compete with the side on top."""
    digits = label.rstrip(".")
    narrowed = 1 if len(digits) == 1 else 0.84

    def cut(colour: str) -> str:
        dot = circle(0.5, 0.42, 0.085, colour) if label.endswith(".") else ""
        return place(numerals(digits, colour) + dot, scale=(height * narrowed, height))

    if faint:
        side = _face(shade(body, 0.12), place(cut(mix(body, ink, 0.26)), scale=0.8))
    else:
        side = _face(body, place(cut(shade(body, 0.45)), -0.7, -0.9) + cut(ink))
    side[..., :3] *= 1 + 0.035 * noise((TEXTURE, TEXTURE), (70, 26), seed=int(digits))[..., None]
    return side
