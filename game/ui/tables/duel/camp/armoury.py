"""The weapons on a personality sheet, and the bar that weighs them."""

import functools
import math
from collections.abc import Callable, Iterator

from pygame import FRect

from game.rules.duel.builds import Build, capacity, load
from game.rules.duel.catalogue import Weapon, catalogue
from game.rules.duel.gladiator import Profile
from game.rules.log_text import count
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.text import Style, bold, title
from game.ui.input.controls import Control
from game.ui.tables.duel import looks
from game.ui.tables.duel.panels.tips import term_tip, weapon_tip

PANEL = FRect(1368, 104, 534, 800)

_INNER = PANEL.inflate(-28, -28)
_SCALES = FRect(_INNER.left + 6, _INNER.top, _INNER.width - 12, 74)
_OVER = "#f4907a"


def _tiles() -> Iterator[tuple[str, Weapon, FRect]]:
    weapons, top = catalogue().weapons, _SCALES.bottom + 8
    width, height = _INNER.width / 2, (_INNER.bottom - top) / math.ceil(len(weapons) / 2)
    for number, (key, weapon) in enumerate(weapons.items()):
        cell = FRect(_INNER.left + number % 2 * width, top + number // 2 * height, width, height)
        yield key, weapon, cell.inflate(-6, -5)


def controls(dare: bool, toggle: Callable[[str], None]) -> Iterator[Control]:
    yield Control("weight", _SCALES, headline=term_tip("Weight"), pointer_only=True)
    for key, weapon, tile in _tiles():
        art = catalogue().arts.get(weapon.letter) if dare else None
        take, about = functools.partial(toggle, key), weapon_tip(weapon, art)
        yield Control(("weapon", key), tile, take, headline=about, repeatable=True, group="weapons")


def paint(canvas: Canvas, build: Build) -> None:
    ornaments.panel(canvas, PANEL)
    _paint_scales(canvas, build)
    dice = Profile.of(build).attack_dice
    for key, weapon, tile in _tiles():
        _paint_tile(canvas, tile, key, weapon, dice[key], taken=key in build.weapons)


def _paint_scales(canvas: Canvas, build: Build) -> None:
    carried, most, y = load(build), capacity(build), _SCALES.top + 20
    over = carried > most
    heading = "Too heavy" if over else "Weight"
    canvas.text(heading, (_SCALES.left, y), title(28, _OVER if over else palette.GOLD))
    words, style = f"{carried} of {most} lb", bold(30, _OVER if over else palette.IVORY)
    canvas.text(words, (_SCALES.right, y), style, "right")
    bar = FRect(_SCALES.left, _SCALES.bottom - 30, _SCALES.width, 26)
    pitch = bar.width / max(carried, most)
    for pound in range(max(carried, most)):
        colour = palette.TARGET if pound >= most else palette.GOLD if pound < carried else "#4a382a"
        canvas.box((bar.left + pound * pitch, bar.top, pitch - 2.5, bar.height), colour, radius=2)


def _paint_tile(
    canvas: Canvas, tile: FRect, key: str, weapon: Weapon, dice: int, *, taken: bool
) -> None:
    fill, rim = (
        (palette.shade(palette.OXBLOOD, 0.1), palette.GOLD) if taken else ("#33211b", palette.SEPIA)
    )
    canvas.box(tile, fill, rim, line=3 if taken else 1.5)
    niche = around((tile.left + tile.height / 2, tile.centery), tile.height - 10)
    ornaments.material(canvas, niche, "sand")
    canvas.box(niche, outline=palette.SEPIA, radius=2)
    picture = looks.illustration(key, canvas.area(niche.inflate(-8, -8)).size, -45)
    canvas.place(picture, niche.center)
    for hand in range(weapon.hands):
        canvas.icon("hand", (niche.right - 12 - hand * 16, niche.bottom - 13), 18, palette.SEPIA)
    if weapon.thrown:
        tally = FRect(niche.topleft, (38, 26))
        canvas.box(tally, palette.GLAZE, radius=2)
        canvas.text(f"×{weapon.ammunition}", tally.center, bold(), "centre", tally.width - 4)
    if taken:
        seal = around(niche.bottomleft, 28).move(12, -12)
        canvas.box(seal, palette.OXBLOOD, palette.GOLD, radius=14)
        canvas.icon("check", seal.center, 18, palette.IVORY)
    left = niche.right + 8
    room, kind = tile.right - left - 6, catalogue().skills[weapon.skill].name.split()[0]
    damage = f"{count(dice, 'die', 'dice')}: {weapon.small} or {weapon.large}"
    lines = (
        (looks.fitted(canvas, weapon.name, bold(), room), bold()),
        (f"{kind} · {weapon.load} lb", Style(colour=palette.PAPYRUS)),
        (damage, Style(colour=palette.GOLD)),
    )
    for number, (words, style) in enumerate(lines):
        canvas.text(words, (left, tile.centery + (number - 1) * 28), style, widest=room)
