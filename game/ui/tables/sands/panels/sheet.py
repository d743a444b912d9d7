"""A play sheet: who he is, his Arena Dice, his wounds and his counters."""

from typing import NamedTuple

from pygame import FRect, Vector2

from game.rules.dice import percent
from game.rules.log_text import count
from game.rules.sands import previews
from game.rules.sands.catalogue import catalogue
from game.rules.sands.gladiator import Gladiator
from game.rules.sands.situation import Situation
from game.rules.sands.terms import Goal
from game.ui import figures
from game.ui.drawing import ornaments, palette
from game.ui.drawing.backdrop import Backdrop
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.palette import Contestant, Team
from game.ui.drawing.text import Style, bold, title
from game.ui.input.controls import Control
from game.ui.tables.sands.layout import (
    CONDITIONS,
    COUNTERS,
    FATIGUE,
    HEADERS,
    RACK_HEADINGS,
    RACKS,
    SHEETS,
)
from game.ui.tables.sands.looks import in_full_kit, unarmed, with_every_gash
from game.ui.tables.sands.panels import conditions, wounds

# Long and short names alternate, which leaves the long ones room.
_ATTRIBUTES = ("prowess", "skill", "strength", "speed", "stamina")


class _Counter(NamedTuple):
    label: str
    token: str
    number: int
    tip: str


def _medal(seat: int, number: int) -> Vector2:
    return Vector2(SHEETS[seat].centerx + (number - 2) * 75, 172)


def paint(canvas: Canvas, seat: int, contestant: Contestant, gladiator: Gladiator) -> None:
    """All that stays the same for the whole bout."""
    sheet, (name, team), profile = SHEETS[seat], contestant, gladiator.profile
    ornaments.panel(canvas, sheet, "papyrus")
    header = FRect(sheet.topleft, (sheet.width, 112))
    ornaments.material(canvas, header, "tesserae", palette.shade(team.colour, 0.15))
    canvas.box((*header.bottomleft, header.width, 3), palette.GOLD, radius=0)
    ornaments.frame(canvas, sheet)
    portrait = figures.portrait(in_full_kit(team, gladiator), canvas.px(96), flip=seat == 1)
    canvas.place(portrait, (sheet.left + 62, header.centery + 2))
    canvas.sprite(f"tokens/team_{team.name}", (sheet.left + 98, header.bottom - 20), 40)
    canvas.text(name, (sheet.left + 122, header.top + 40), title(38), widest=264)
    kit = f"{profile.armatura.name} · {profile.weapon.name}, {profile.offhand.name}".capitalize()
    if canvas.text_width(kit, Style()) > 330:
        kit = profile.armatura.name
    canvas.text(kit, (sheet.left + 124, header.top + 82), Style(colour=palette.PAPYRUS), widest=264)

    for number, key in enumerate(_ATTRIBUTES):
        centre = _medal(seat, number)
        canvas.glow(around(centre + (2, 3), 40), "#140602a0", 10)
        canvas.box(
            around(centre, 56), palette.shade(team.colour, 0.4), palette.BRONZE, line=4, radius=28
        )
        canvas.box(around(centre, 54), outline=palette.GOLD, line=1.5, radius=27)
        canvas.text(str(profile.build.attributes[key]), centre, bold(34), "centre")
        widest = 54 if number % 2 else 78
        canvas.text(key.title(), centre + (0, 46), Style(colour=palette.INK), "centre", widest)
    at = Vector2(RACK_HEADINGS[seat].midleft) + (4, 0)
    canvas.text("Arena Dice", at, title(26, palette.OXBLOOD), widest=180)
    wounds.paint_heading(canvas, seat)
    ornaments.material(canvas, RACKS[seat], "glaze")
    canvas.box(RACKS[seat].inflate(4, 4), outline=palette.SEPIA, line=3, radius=5)
    foot = CONDITIONS[seat]
    canvas.box((foot.left, foot.top - 4, foot.width, 1.4), palette.OXBLOOD + "80", radius=0)
    wounds.load(canvas, with_every_gash(team, gladiator))


def show(backdrop: Backdrop, view: Situation, seat: int, team: Team, *, blood: bool) -> None:
    gladiator, profile = view.gladiators[seat], view.gladiators[seat].profile
    wounds.show(backdrop, seat, gladiator, unarmed(team, gladiator, blood=blood))
    band, limits = FATIGUE[seat], (profile.weary_at, profile.collapse_at)
    backdrop.show(band, _draw_fatigue, band, gladiator.fatigue, *limits)
    backdrop.show(COUNTERS[seat], _draw_counters, seat, _counters(view, seat))
    conditions.show(backdrop, view, seat)


def controls(view: Situation, seat: int) -> list[Control]:
    """Everything on the sheet that explains itself."""
    gladiator, profile = view.gladiators[seat], view.gladiators[seat].profile
    weapons = f"{profile.weapon.name} and {profile.offhand.name.lower()}"
    weary = count(view.numbers.defence_penalties.weary, "die", "dice")
    tips = {
        "class": (
            HEADERS[seat],
            f"*{profile.armatura.name}:* {weapons}. {profile.armatura.speciality}",
        ),
        "fatigue": (
            FATIGUE[seat],
            f"*Fatigue:* weary at {profile.weary_at}, with {weary} fewer in defence."
            f" To end a turn with {profile.collapse_at} is to collapse.",
        ),
    }
    for number, key in enumerate(_ATTRIBUTES):
        tip = f"*{key.title()}:* {catalogue().budget.attributes[key].text}"
        tips[key] = (around(_medal(seat, number) + (0, 14), 70, 90), tip)
    counters = _counters(view, seat)
    for counter, rect in zip(counters, _counter_rects(seat, len(counters)), strict=True):
        tips[counter.token] = (rect, f"*{counter.label}:* {counter.tip}")
    for area in gladiator.wounds:
        tips[area] = (wounds.slot(seat, area), wounds.tip(gladiator, area))
    return [
        Control(("sheet", seat, key), rect, tip=tip, group=f"sheet {seat}")
        for key, (rect, tip) in tips.items()
    ] + conditions.controls(view, seat)


def _counters(view: Situation, seat: int) -> list[_Counter]:
    gladiator = view.gladiators[seat]
    spared = percent(previews.missio_chance(view, seat))
    favour = " ".join(
        [
            f"if both still stand after turn {view.last_turn}, *more favour wins*."
            if view.goal is Goal.FAVOUR
            else "the crowd's regard, which does not decide this bout.",
            f"Beaten now, this gladiator would be spared *{spared}* of the time.",
        ]
    )
    impetus = "one more attack die for each press. It is lost with the advantage."
    bleeding = "each turn takes this many successes on Stamina, or costs one fatigue."
    shield = "one hourglass goes each turn. The last costs one fatigue, and they all come back."
    counters = [
        _Counter("Favour", "action", gladiator.favour, favour),
        _Counter("Impetus", "impetus", gladiator.impetus, impetus),
        _Counter("Bleeding", "bleeding", gladiator.bleeding, bleeding),
    ]
    if gladiator.profile.offhand.hourglasses:
        counters.append(_Counter("Shield", "hourglass", gladiator.hourglasses, shield))
    return counters


def _counter_rects(seat: int, counters: int) -> list[FRect]:
    band = COUNTERS[seat]
    first = FRect(band.topleft, (band.width / counters, band.height))
    return [first.move(number * first.width, 0) for number in range(counters)]


def _draw_counters(canvas: Canvas, seat: int, counters: list[_Counter]) -> None:
    for counter, rect in zip(counters, _counter_rects(seat, len(counters)), strict=True):
        x, y = rect.centerx, rect.top + 26
        canvas.sprite(
            f"tokens/{counter.token}", (x - 18, y + 1), 50, opacity=1 if counter.number else 0.4
        )
        number = str(counter.number).replace("-", "−")
        canvas.text(number, (x + 9, y), bold(34, palette.INK), widest=36)
        canvas.text(counter.label, (x, y + 40), Style(colour=palette.INK), "centre", rect.width - 6)


def _draw_fatigue(canvas: Canvas, band: FRect, fatigue: int, weary_at: int, limit: int) -> None:
    y = band.top + 18
    canvas.text("Fatigue", (band.left + 4, y), title(26, palette.OXBLOOD))
    summary = f"{fatigue} of {limit} · weary at {weary_at}"
    canvas.text(summary, (band.right - 4, y), Style(colour=palette.SEPIA), "right", 226)
    pitch, y = min(34, (band.width - 24) / limit), band.top + 53
    for step in range(limit):
        x = band.left + 8 + (step + 0.5) * pitch
        rim = palette.OXBLOOD if step + 1 >= weary_at else palette.SEPIA
        canvas.box(around((x, y), pitch - 3), rim + "24", rim + "a0", line=1.5, radius=17)
    for step in range(min(fatigue, limit)):
        canvas.sprite("tokens/fatigue", (band.left + 9 + (step + 0.5) * pitch, y + 1), 40)
