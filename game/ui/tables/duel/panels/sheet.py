"""A gladiator's sheet in the bout: his arms, his skills, and the dice that he can lose."""

from typing import NamedTuple

from pygame import FRect

from game.rules.duel.arts import art_of
from game.rules.duel.builds import Build
from game.rules.duel.catalogue import FISTS, catalogue
from game.rules.duel.missiles import armed_with
from game.rules.duel.situation import Situation
from game.rules.log_text import count
from game.ui import figures
from game.ui.drawing import ornaments, palette
from game.ui.drawing.backdrop import Backdrop
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.palette import Contestant, Team
from game.ui.drawing.text import Style, bold, title
from game.ui.input.controls import Control
from game.ui.tables.duel import looks
from game.ui.tables.duel.layout import SHEETS
from game.ui.tables.duel.panels.dice import HEAL, LUCK, draw_die
from game.ui.tables.duel.panels.tips import skill_tip, weapon_tip

_SKILLS = (
    "defence",
    "shield",
    "armour",
    "focus",
    "initiative",
    "retrieve",
    "signature",
    "strength",
)
_ROOMY_ROW = 64


class _Arm(NamedTuple):
    key: str
    name: str
    figures: str
    pieces: int | None
    rect: FRect


def _band(seat: int, top: float, height: float) -> FRect:
    return FRect(SHEETS[seat].left + 16, top, SHEETS[seat].width - 32, height)


def _skill_rect(seat: int, number: int) -> FRect:
    band = _band(seat, 408 + number // 2 * 35, 35)
    return FRect(band.left + number % 2 * band.width / 2, band.top, band.width / 2, band.height)


def _pool_bands(seat: int, build: Build) -> dict[str, FRect]:
    """For each kind of die that he has, and can lose."""
    trained = (skill for skill in ("luck", "heal") if build.rank(skill))
    return {skill: _band(seat, 550 + 64 * row, 64) for row, skill in enumerate(trained)}


def _arms(view: Situation, seat: int) -> list[_Arm]:
    profile, band = view.gladiators[seat].profile, _band(seat, 164, 212)
    keys = list(dict.fromkeys((*profile.build.weapons, *armed_with(view, seat))))
    if len(keys) > 3:
        keys.remove(FISTS)
    pitch, arms = min(band.height / 3, band.height / len(keys)), []
    for number, key in enumerate(keys):
        weapon, dice = view.weapons[key], count(view.attack_dice(seat, key), "die", "dice")
        row = FRect(band.left, band.top + number * pitch, band.width, pitch)
        pieces = view.ammunition(seat, key) if weapon.thrown else None
        words = f"{dice} · {weapon.small} or {weapon.large}"
        arms.append(_Arm(key, weapon.name, words, pieces, row))
    return arms


def controls(view: Situation, seat: int) -> list[Control]:
    build = view.gladiators[seat].profile.build
    places = {key: _skill_rect(seat, number) for number, key in enumerate(_SKILLS)}
    places |= _pool_bands(seat, build)
    tips = {key: (rect, skill_tip(key, build)) for key, rect in places.items()}
    for key, *_, rect in _arms(view, seat):
        tips[key] = rect, weapon_tip(view.weapons[key], art_of(view, key))
    return [
        Control(("sheet", seat, key), rect, tip=tip, group=f"sheet {seat}")
        for key, (rect, tip) in tips.items()
    ]


def paint(canvas: Canvas, seat: int, owner: Contestant, build: Build) -> None:
    """All that stays the same for the whole bout."""
    record = looks.record(build).capitalize() * bool(build.wins or build.losses)
    standing = record or count(build.points, "point")
    paint_header(canvas, SHEETS[seat], owner, build, standing, flip=seat == 1)
    for words, y in (("Arms", 146), ("Skills", 390)):
        band = _band(seat, y, 0)
        ornaments.heading(canvas, words, band.topleft, band.width, palette.OXBLOOD)
    for number, key in enumerate(_SKILLS):
        paint_skill(canvas, _skill_rect(seat, number), owner.team, build, key)


def paint_header(
    canvas: Canvas, sheet: FRect, owner: Contestant, build: Build, standing: str, *, flip: bool
) -> None:
    """A blank sheet under his portrait and name."""
    (name, team), header = owner, FRect(sheet.topleft, (sheet.width, 104))
    ornaments.panel(canvas, sheet, "papyrus")
    ornaments.material(canvas, header, "tesserae", palette.shade(team.colour, 0.3))
    canvas.box((*header.bottomleft, header.width, 3), palette.GOLD, radius=0)
    ornaments.frame(canvas, sheet)
    portrait = figures.portrait(looks.look_of(build, team), canvas.px(88), flip=flip)
    canvas.place(portrait, (sheet.left + 56, header.centery + 2))
    canvas.sprite(f"tokens/team_{team.name}", (sheet.left + 88, header.bottom - 20), 36)
    left, room = sheet.left + 110, sheet.width - 124
    canvas.text(name, (left, header.top + 38), title(32), widest=room)
    canvas.text(standing, (left + 2, header.top + 76), Style(), widest=room)


def paint_skill(canvas: Canvas, rect: FRect, team: Team, build: Build, key: str) -> None:
    medal, rank = around((rect.left + 16, rect.centery), 32), build.rank(key)
    if rank:
        colour = palette.shade(team.colour)
        canvas.box(medal, colour, palette.GOLD, line=1.5, radius=16)
        canvas.text(str(rank), medal.center, bold(), "centre", 26)
    else:
        canvas.box(medal.inflate(-6, -6), "#64452b22", "#64452b70", line=1.5, radius=13)
    skill, style = catalogue().skills[key], Style(colour=palette.INK if rank else palette.SEPIA)
    label = skill.name.split()[0] if skill.advanced else skill.name
    canvas.text(label, (medal.right + 6, rect.centery), style, widest=rect.width - 41)


def show(backdrop: Backdrop, view: Situation, seat: int) -> None:
    own = view.gladiators[seat]
    backdrop.show(_band(seat, 164, 212), _draw_arms, _arms(view, seat))
    pools = {
        "luck": (LUCK, own.luck, own.profile.luck),
        "heal": (HEAL, own.heal_dice, own.profile.heal),
    }
    for skill, band in _pool_bands(seat, own.profile.build).items():
        backdrop.show(band, _draw_pool, band, f"{skill.title()} dice", *pools[skill])


def _draw_arms(canvas: Canvas, arms: list[_Arm]) -> None:
    for key, name, words, pieces, row in arms:
        size = canvas.px(84), canvas.px(min(54, row.height - 4))
        picture = looks.illustration(key, size, -24 if row.height >= _ROOMY_ROW else -8)
        canvas.place(picture, (row.left + 42, row.centery), opacity=0.35 if pieces == 0 else 1)
        left, y = row.left + 92, row.centery - 15 * (row.height >= _ROOMY_ROW)
        room = row.right - left
        if pieces is not None and row.height >= _ROOMY_ROW:
            tally = around((row.left + 70, row.bottom - 20), 32)
            canvas.box(tally, palette.OXBLOOD, palette.GOLD, radius=16)
            canvas.text(str(pieces), tally.center, bold(), "centre")
        elif pieces is not None:
            name = f"{pieces} {name.split()[0].lower()}"
        canvas.text(name, (left, y), bold(colour=palette.INK), widest=room)
        if row.height >= _ROOMY_ROW:
            canvas.text(words, (left, y + 30), Style(colour=palette.SEPIA), widest=room)


def _draw_pool(canvas: Canvas, band: FRect, label: str, kind: str, left: int, full: int) -> None:
    ornaments.heading(
        canvas, f"{label}: {left}", (band.left, band.top + 16), band.width - 2, palette.OXBLOOD
    )
    pitch = min(32, band.width / full)
    for number in range(full):
        at = (band.left + (number + 0.5) * pitch, band.top + 46)
        canvas.box(around(at, pitch * 0.8), "#64452b22", "#64452b70", line=1.5, radius=4)
        if number < left:
            draw_die(canvas, kind, 6, at, pitch * 0.86)
