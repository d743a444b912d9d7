"""Whose work Munera rests on: the original games, the libraries and the typefaces."""

from typing import Final

from pygame import FRect

from game.rules.registry import GAMES
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import STAGE, Canvas, around
from game.ui.drawing.text import Run, Style, bold, title
from game.ui.forms.menu import Menu

LIBRARIES: Final = {
    "Python, defusedxml": "PSF",
    "pygame-ce": "LGPL 2.1",
    "SDL and its codecs": "zlib, BSD, LGPL and others",
    "pygame-gui, python-i18n": "MIT",
    "PyTMX": "LGPL 3",
    "msgspec": "BSD",
    "Pillow": "MIT-CMU; its codecs BSD and others",
    "filelock, fontTools, platformdirs": "MIT",
    "tqdm": "MPL 2.0 and MIT",
    "PyInstaller": "GPL with an exception",
}
TYPEFACES: Final = {"Cinzel, Alegreya Sans": "SIL OFL 1.1", "Noto Sans, Fira Code": "SIL OFL 1.1"}

_GAMES = FRect(130, 190, 850, 700)
_SOFTWARE = FRect(1020, 190, 770, 700)
_MARGIN = 48
_ROW = 37


class CreditsScene(Menu):
    def compose(self, canvas: Canvas) -> None:
        ornaments.banner(canvas, "Credits", (STAGE.centerx, 110), 400, size=38)
        _paint_originals(canvas)
        _paint_software(canvas)
        self.button("back", "Back", around((STAGE.centerx, 970), 260, 64), self.back)


def _paint_originals(canvas: Canvas) -> None:
    ornaments.panel(canvas, _GAMES, "papyrus")
    page = _GAMES.inflate(-2 * _MARGIN, -2 * _MARGIN)
    ornaments.heading(canvas, "The original games", page.topleft, page.width, palette.OXBLOOD)
    for number, info in enumerate(GAMES.values()):
        y = page.top + 62 + 470 / len(GAMES) * number
        canvas.text(info.name, (page.left, y), title(32, palette.OXBLOOD))
        canvas.text(info.credit, (page.left, y + 38), Style(28, palette.INK))
    ornaments.meander(canvas, (page.left, page.bottom - 88, page.width, 16), palette.OXBLOOD)
    disclaimer = (
        "These works belong to their authors, who are not affiliated with Munera "
        "and have not endorsed it."
    )
    _footnote(canvas, page, Run(disclaimer, Style(26, palette.SEPIA)))


def _paint_software(canvas: Canvas) -> None:
    ornaments.panel(canvas, _SOFTWARE)
    page = _SOFTWARE.inflate(-2 * _MARGIN, -2 * _MARGIN)
    y = page.top
    for heading, works in (("Software", LIBRARIES), ("Typefaces", TYPEFACES)):
        ornaments.heading(canvas, heading, (page.left, y), page.width)
        for name, licence in works.items():
            y += _ROW
            canvas.text(name, (page.left, y), bold(26))
            canvas.text(licence, (page.right, y), Style(26, palette.MUTED), "right")
        y += _ROW + 16
    notice = (
        "Munera © the Munera contributors, MIT licence. Every download has the licences in full."
    )
    _footnote(canvas, page, Run(notice, Style(26, palette.MUTED)))


def _footnote(canvas: Canvas, page: FRect, words: Run) -> None:
    block = canvas.paragraph([words], page.width - 60, centred=True)
    canvas.place(block, (page.centerx, page.bottom - 18))
