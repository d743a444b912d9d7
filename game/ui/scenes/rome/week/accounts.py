"""The panels of the aftermath: the money, what each gladiator came home with, and the league."""

from collections.abc import Sequence
from typing import Final

from pygame import FRect

from game.rules.rome import previews
from game.rules.rome.gladiator import Gladiator
from game.rules.rome.previews import Progress, Standing
from game.rules.rome.road import Road
from game.rules.rome.state import Entry, Report, Topic
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.text import Style, bold, shortened
from game.ui.kit.lanistae import lanista_portrait
from game.ui.scenes.rome import looks
from game.ui.scenes.rome.sheet import draw_progress
from game.ui.widgets import prose

TAKINGS: Final = FRect(28, 866, 740, 142)
PEOPLE: Final = FRect(796, 112, 540, 896)
LEAGUE: Final = FRect(1364, 112, 528, 806)
_MARGIN, _HEADING, _STANDING = 24, 48, 84
_TALLEST_ROW, _LETTERS_A_ROW = 150, 62
_BAR_ROOM = 30
_LARGE_FACE, _SMALL_FACE = 100, 64
_GRAVE_KINDS = (Topic.WOUND, Topic.SCAR, Topic.DEATH)


def paint_takings(canvas: Canvas, report: Report) -> None:
    ornaments.panel(canvas, TAKINGS)
    figures = [
        ("Fame", report.fame),
        ("Purse", report.purse),
        *([("Wages", report.wages)] if report.wages else []),
        ("Upkeep", -report.upkeep),
    ]
    pitch = (TAKINGS.width - _MARGIN) / len(figures)
    for place, (caption, amount) in enumerate(figures):
        x, y = TAKINGS.left + _MARGIN / 2 + (place + 0.5) * pitch, TAKINGS.top + 52
        number = _signed(amount)
        style = bold(44, palette.GOLD if amount > 0 else palette.IVORY)
        left = x - (canvas.text_width(number, style) + 54) / 2
        symbol, dye = (looks.COIN, None) if place else (looks.FAME, palette.GOLD)
        canvas.sprite(symbol, (left + 22, y), 44, dye)
        canvas.text(number, (left + 54, y), style)
        canvas.text(caption, (x, y + 52), Style(26, palette.PAPYRUS), "centre")


def paint_people(canvas: Canvas, road: Road, report: Report) -> None:
    """A row for each gladiator, with how near he is to his next level or point."""
    ornaments.panel(canvas, PEOPLE, "papyrus")
    sections = {"On the sand": _rows(report.lines), "In the yard": _rows(report.home)}
    sections = {heading: rows for heading, rows in sections.items() if rows}
    room = PEOPLE.inflate(-2 * _MARGIN, -_MARGIN)
    weights = sum(_weight(row) for rows in sections.values() for row in rows)
    unit = min(_TALLEST_ROW, (room.height - _HEADING * len(sections)) / max(1, weights))
    top, size = room.top, _LARGE_FACE if unit > _LARGE_FACE + 16 else _SMALL_FACE
    for heading, rows in sections.items():
        at = (room.left, top + _HEADING / 2)
        ornaments.heading(canvas, heading, at, room.width, palette.OXBLOOD)
        top += _HEADING
        for entries in rows:
            row = FRect(room.left, top, room.width, unit * _weight(entries))
            _paint_person(canvas, row, size, road, report, entries)
            top = row.bottom


def _rows(entries: Sequence[Entry]) -> list[list[Entry]]:
    rows: dict[int | None, list[Entry]] = {}
    for entry in entries:
        rows.setdefault(entry.gladiator, []).append(entry)
    return list(rows.values())


def _weight(entries: Sequence[Entry]) -> float:
    """Its share of the panel's height."""
    return max(1, sum(len(entry.text) for entry in entries) / _LETTERS_A_ROW)


def _paint_person(
    canvas: Canvas, row: FRect, size: float, road: Road, report: Report, entries: Sequence[Entry]
) -> None:
    face, number = around((row.left + size / 2, row.centery), size), entries[0].gladiator
    words = FRect(face.right + 14, row.top, row.right - face.right - 14, row.height - 8)
    grave = [each.text for each in entries if each.kind in _GRAVE_KINDS and number in report.party]
    told = " ".join(grave + [each.text for each in entries if each.text not in grave])
    block = prose.fitted(canvas, told, Style(28, palette.INK), words, stressed=len(" ".join(grave)))
    if number is None:
        canvas.sprite(f"tokens/team_{looks.house(road.colours).name}", face.center, size * 0.8)
    else:
        who, is_foe = road.gladiator(number), number == report.foe
        colours = road.rival(report.lanista).colours if is_foe else road.colours
        canvas.place(looks.portrait(who, colours, canvas.px(size), flip=is_foe), face.center)
        has_room = words.height - canvas.size_of(block).y >= _BAR_ROOM
        if has_room and (aim := _aim_of(road, report, who)):
            words.height -= _BAR_ROOM
            bar = FRect(words.left + 140, words.bottom + 2, words.width - 140, 18)
            canvas.text(aim[0], (words.left, bar.centery), bold(24, palette.SEPIA), widest=130)
            draw_progress(canvas, bar, aim[1])
    canvas.place(block, words.midleft, "midleft")


def _aim_of(road: Road, report: Report, who: Gladiator) -> tuple[str, Progress] | None:
    if not road.is_ours(who.id):
        return None
    if toll := next((each for each in report.tolls if each.gladiator == who.id), None):
        if not (level := previews.next_level(who)):
            return None
        gain = min(toll.experience, level.done)
        return f"To level {who.level + 1}", Progress(level.done - gain, gain, level.needed)
    drill = previews.order_preview(road, who, who.order).progress
    return drill and (f"To {who.order.title()} {who.score(who.order) + 1}", drill._replace(gain=0))


def paint_league(canvas: Canvas, road: Road, report: Report) -> None:
    ornaments.panel(canvas, LEAGUE)
    room, league = LEAGUE.inflate(-2 * _MARGIN, -_MARGIN), previews.league(road)
    ornaments.heading(canvas, "The league", (room.left, room.top + _HEADING / 2), room.width)
    for number, standing in enumerate(league):
        row = FRect(room.left, room.top + _HEADING + number * _STANDING, room.width, _STANDING - 6)
        _paint_standing(canvas, row, standing, report.fame_before[standing.colours], league[0].fame)
    at = (room.left, row.bottom + _HEADING * 0.7)
    ornaments.heading(canvas, "Elsewhere", at, room.width)
    rest = FRect(room.left, at[1] + 22, room.width, room.bottom - at[1] - 22)
    news = "\n".join(entry.text for entry in report.rivals)
    canvas.place(prose.fitted(canvas, news, Style(28), rest), rest.topleft, "topleft")


def _paint_standing(canvas: Canvas, row: FRect, standing: Standing, before: int, most: int) -> None:
    team, face = looks.house(standing.colours), around((row.left + 64, row.centery), row.height - 8)
    if standing.lanista:
        canvas.place(
            lanista_portrait(standing.lanista, team.name, canvas.px(face.width)), face.center
        )
    else:
        canvas.box(row.inflate(20, 0), palette.shade(team.colour, 0.6), palette.GOLD)
        canvas.sprite(f"tokens/team_{team.name}", face.center, face.width)
    canvas.text(str(standing.place), (row.left + 10, row.centery), bold(30), "centre")
    bar = FRect(face.right + 14, row.centery + 12, row.right - face.right - 90, 14)
    canvas.text(
        shortened(standing.name, 20), (bar.left, row.top + 24), bold(28), widest=bar.width - 56
    )
    canvas.box(bar, "#00000070", radius=4)
    for fame, colour in ((standing.fame, palette.GOLD), (min(before, standing.fame), team.text)):
        if fame > 0:
            canvas.box((*bar.topleft, bar.width * fame / most, bar.height), colour, radius=4)
    canvas.text(str(standing.fame), (row.right - 4, row.centery), bold(36, palette.GOLD), "right")
    if change := standing.fame - before:
        canvas.text(_signed(change), (bar.right, row.top + 24), Style(26), "right")


def _signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"
