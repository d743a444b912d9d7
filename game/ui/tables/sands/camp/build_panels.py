"""What the builder shows of a class, and of the budget."""

from pygame import FRect, Vector2

from game.rules.log_text import count
from game.rules.sands import body
from game.rules.sands.body import Area, or_more
from game.rules.sands.builds import Build, cost
from game.rules.sands.catalogue import Weapon, catalogue
from game.rules.sands.gladiator import Profile
from game.rules.sands.numbers import shipped_numbers
from game.ui import figures
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.palette import Team
from game.ui.drawing.text import Run, Style, bold, title
from game.ui.tables.sands.looks import class_look

_FIGURE_HEIGHT = 270
_INK = Style(colour=palette.INK)


def draw_class(canvas: Canvas, room: FRect, build: Build, team: Team) -> None:
    profile = Profile.of(build, shipped_numbers())
    feet = Vector2(room.centerx - 10, room.top + 292)
    canvas.sprite("icons/laurel", (room.centerx, feet.y - 126), 280, "#d3b983", opacity=0.8)
    canvas.sprite(f"arena/base_{team.name}", feet + (0, 7), 100)
    look = class_look(build.armatura, team)
    figure = figures.standee(look, "idle", 0, canvas.px(_FIGURE_HEIGHT), edge=False)
    with canvas.clipped(room.inflate(36, 0)):
        figure.draw(canvas, feet)
    price = count(profile.armatura.price, "point")
    canvas.text(price, (room.right, room.top + 24), bold(colour=palette.OXBLOOD), "right")

    top = room.top + 366
    for row, arm in enumerate((profile.weapon, profile.offhand)):
        canvas.text(arm.name, (room.left, top + 32 * row), bold(colour=palette.OXBLOOD), widest=110)
        canvas.text(_use_of(arm), (room.left + 120, top + 32 * row), _INK, widest=room.width - 120)
    speciality = canvas.paragraph([Run(profile.armatura.speciality, _INK)], room.width)
    canvas.place(speciality, (room.left, top + 104), "midleft")
    _draw_armour(canvas, FRect(room.left, top + 172, room.width, 140), profile)


def draw_budget(canvas: Canvas, room: FRect, build: Build) -> None:
    """A notch for each point. Those over the budget run on past its end, in red."""
    budget, spent = catalogue().budget.points, cost(build)
    over, words = spent > budget, f"{count(budget - spent, 'point')} left"
    if over:
        words = f"{count(spent - budget, 'point')} too many"
        canvas.box(room.inflate(20, 12), palette.shade(palette.OXBLOOD), palette.TARGET, line=3)
    style = title(36, palette.IVORY if over else palette.GOLD)
    canvas.text(words, (room.centerx, room.top + 24), style, "centre", room.width)
    sum_up = f"He costs {spent}, and you have {budget}."
    canvas.text(sum_up, (room.centerx, room.top + 60), Style(colour=palette.PAPYRUS), "centre")
    bar = FRect(room.left, room.bottom - 30, room.width, 24)
    pitch = bar.width / max(budget, spent)
    for point in range(max(budget, spent)):
        colour = "#ff5a40" if point >= budget else palette.GOLD if point < spent else "#4a382a"
        canvas.box((bar.left + point * pitch, bar.top, pitch * 0.76, bar.height), colour, radius=1)
    if over:
        limit = around((bar.left + (budget - 0.12) * pitch, bar.centery), 3, bar.height + 12)
        canvas.box(limit, palette.IVORY, radius=0)


def _use_of(arm: Weapon) -> str:
    if arm.shield_bonus:
        return f"defence +{arm.shield_bonus}" + ", but heavy" * arm.heavy
    return "cast from two hexes" if arm.entangles else f"length {arm.length}"


def _draw_armour(canvas: Canvas, room: FRect, profile: Profile) -> None:
    ornaments.heading(canvas, "Wounded on", room.topleft, room.width, palette.OXBLOOD)
    for number, area in enumerate(Area):
        row, column = divmod(number, 2)
        cell = FRect(room.left + column * (room.width / 2 + 3), room.top + 22 + row * 38, 0, 34)
        cell.width, least = room.width / 2 - 3, profile.wounded_on(area)
        covered = least > body.BARE
        ink = palette.IVORY if covered else palette.INK
        canvas.box(cell, palette.SEPIA if covered else None, palette.SEPIA, line=1.5, radius=5)
        if covered:
            canvas.icon("shield", (cell.right - 54, cell.centery), 24, palette.GOLD)
        name = area.capitalize()
        canvas.text(name, (cell.left + 8, cell.centery), Style(colour=ink), widest=cell.width - 78)
        canvas.text(or_more(least), (cell.right - 8, cell.centery), bold(colour=ink), "right")
