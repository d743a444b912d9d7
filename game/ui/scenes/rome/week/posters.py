"""A contract as a poster: its picture, its twist, the rival's word and the stakes."""

from collections.abc import Sequence
from typing import Final, NamedTuple

import pygame
from pygame import FRect

from game.rules.booking import Risk
from game.rules.log_text import ordinal
from game.rules.registry import GAMES
from game.rules.rome import previews
from game.rules.rome.billing import Bill
from game.rules.rome.content import content
from game.rules.rome.hosts import Bonus
from game.rules.rome.road import Road
from game.ui.drawing import ornaments, palette, text
from game.ui.drawing.canvas import STAGE, Canvas, around
from game.ui.drawing.text import Style, bold, shortened, title
from game.ui.kit.lanistae import lanista_portrait
from game.ui.scenes.rome import looks
from game.ui.scenes.rome.week.parties import Party, percent
from game.ui.widgets import prose

SIZE: Final = (572, 566)
_TOP, _PITCH, _MARGIN = 122, 634, 18
_STAKES_HEIGHT, _BONUS_HEIGHT, _PORTRAIT = 94, 36, 84
_RISKS = {
    Risk.NONE: "No risk",
    Risk.INJURY: "May be hurt",
    Risk.SCAR: "May scar",
    Risk.DEATH: "May die",
}
"""From no skulls to three."""
_OCCASION = "{occasion} · the beaten are paid {coins}"
_NARROWEST = 1.25
"""A caption so many times as wide as its cell can still be narrowed to fit."""
_STAKE_SHARES = (0.22, 0.2, 0.27, 0.31)


class Poster(NamedTuple):
    bill: Bill
    party: Party
    chance: float | None


class Rooms(NamedTuple):
    """The parts of a poster, which are alike in all of a week's."""

    picture: FRect
    bonus: FRect
    twist: FRect
    rival: FRect
    stakes: FRect


def place_of(number: int, of: int) -> FRect:
    return FRect((STAGE.centerx + (number - (of - 1) / 2) * _PITCH - SIZE[0] / 2, _TOP), SIZE)


def rooms_of(canvas: Canvas, place: FRect, week: Sequence[Poster]) -> Rooms:
    """The picture has whatever the longest words leave."""
    left, width = place.left + _MARGIN, place.width - 2 * _MARGIN
    twist = max(canvas.size_of(_twist(canvas, each.bill)).y for each in week) + 10
    taunt = max(canvas.size_of(_taunt(canvas, each.bill)).y for each in week)
    stakes = FRect(left, place.bottom - _STAKES_HEIGHT, width, _STAKES_HEIGHT - 16)
    rival = FRect(left, 0, width, max(_PORTRAIT + 10, taunt + 44))
    rival.bottom = stakes.top - 2
    words = FRect(left, rival.top - twist - 2, width, twist)
    bonus = FRect(left - 8, words.top - _BONUS_HEIGHT, width + 16, _BONUS_HEIGHT)
    picture = FRect(left + 4, place.top + 78, width - 8, bonus.top - place.top - 78)
    return Rooms(picture, bonus, words, rival, stakes)


def paint_poster(
    canvas: Canvas, place: FRect, rooms: Rooms, road: Road, poster: Poster, *, chosen: bool
) -> None:
    """All but the figures of its picture."""
    bill = poster.bill
    _paint_scroll(canvas, place, chosen)
    colour = palette.OXBLOOD if chosen else "#4a322a"
    ornaments.banner(canvas, GAMES[bill.game].name, (place.centerx, place.top), 230, colour, 26)
    occasion = _OCCASION.format(occasion=bill.occasion, coins=bill.consolation)
    canvas.text(occasion, place.midbottom, Style(24, palette.INK), "centre", place.width - 20)
    heading = (place.centerx, place.top + 52)
    canvas.text(
        bill.contract.title, heading, title(34, palette.OXBLOOD), "centre", place.width - 40
    )
    ground = looks.poster(bill.game, canvas.area(rooms.picture).size)
    canvas.place(ground, rooms.picture.topleft, "topleft")
    ornaments.frame(canvas, rooms.picture, studs=False)
    _paint_bonus(canvas, rooms.bonus, bill.bonus)
    canvas.place(_twist(canvas, bill), rooms.twist.center)
    _paint_rival(canvas, rooms.rival, road, bill)
    _paint_stakes(canvas, rooms.stakes, road, poster)


def _paint_scroll(canvas: Canvas, place: FRect, chosen: bool) -> None:
    if chosen:
        canvas.glow(place.inflate(24, 12), "#ffb830", 26)
    else:
        canvas.glow(place.move(3, 6), "#140602c0", 20)
    ornaments.material(canvas, place, "papyrus", None if chosen else "#efe0c8")
    for inset, scorch in enumerate(("40", "2c", "1c", "10", "08")):
        canvas.box(place.inflate(-8 * inset, 0), outline="#7a4a20" + scorch, line=4, radius=1)
    for y in (place.top + 2, place.bottom):
        rod = around((place.centerx, y), place.width + 12, 32)
        for x in (rod.left - 10, rod.right + 10):
            canvas.box(around((x, y), 26), palette.BRONZE, palette.INK, radius=13)
            canvas.box(around((x - 3, y - 4), 11), palette.GOLD, radius=6)
        canvas.box(rod, "#b8975e", palette.INK, radius=9)
        for height, rise, light in ((24, 1, "#dcc490"), (17, 3, "#eedcb0"), (5, 7, "#fbf0d2")):
            canvas.box(around((rod.centerx, y - rise), rod.width - 8, height), light, radius=5)


def _paint_bonus(canvas: Canvas, room: FRect, bonus: Bonus) -> None:
    """Lit and ticked while the chosen party would get it."""
    fill, ink = (palette.GOLD, palette.INK) if bonus.is_met else ("#3a2620", palette.IVORY)
    canvas.box(room, fill, palette.INK, radius=6)
    words = room.inflate(-52, 0).move(16, 0)
    canvas.text(bonus.text, words.center, bold(24, ink), "centre", words.width)
    canvas.icon("check" if bonus.is_met else "laurel", (room.left + 20, room.centery), 22, ink)


def _twist(canvas: Canvas, bill: Bill) -> pygame.Surface:
    runs = text.runs(bill.contract.twist, (), Style(25, palette.INK), palette.OXBLOOD)
    return canvas.paragraph(runs, SIZE[0] - 2 * _MARGIN, centred=True)


def _taunt(canvas: Canvas, bill: Bill) -> pygame.Surface:
    room = FRect(0, 0, SIZE[0] - 2 * _MARGIN - _PORTRAIT - 26, 104)
    style = Style(24, palette.IVORY if bill.nemesis else palette.INK)
    words = f"“{bill.taunt}”" if bill.taunt else content().lanistae[bill.lanista].school
    return prose.fitted(canvas, words, style, room)


def _paint_rival(canvas: Canvas, room: FRect, road: Road, bill: Bill) -> None:
    team = looks.house(road.rival(bill.lanista).colours)
    if bill.nemesis:
        canvas.box(room, "#2c1210", palette.WOUND)
    else:
        canvas.box(room, palette.SEPIA + "18")
    face = around((room.left + 8 + _PORTRAIT / 2, room.centery), _PORTRAIT)
    canvas.place(lanista_portrait(bill.lanista, team.name, canvas.px(_PORTRAIT)), face.center)
    canvas.sprite(f"tokens/team_{team.name}", face.inflate(-24, -24).bottomright, 32)
    left, line = face.right + 12, room.top + 22
    ink = team.text if bill.nemesis else palette.shade(team.colour, 0.55)
    canvas.text(content().lanistae[bill.lanista].name, (left, line), title(25, ink), widest=210)
    if bill.nemesis:
        badge = FRect(room.right - 186, line - 16, 178, 34)
        canvas.box(badge, palette.OXBLOOD, palette.GOLD, radius=17)
        canvas.sprite(looks.SKULL, (badge.left + 24, badge.centery), 22, palette.IVORY)
        canvas.text("Nemesis", (badge.centerx + 14, badge.centery), title(24), "centre", 126)
    else:
        place = next(row.place for row in previews.league(road) if row.lanista == bill.lanista)
        standing = f"{ordinal(place)} in the league"
        canvas.text(standing, (room.right - 10, line), Style(24, palette.INK), "right", 190)
    canvas.place(_taunt(canvas, bill), (left, (room.top + 38 + room.bottom) / 2), "midleft")


def _paint_stakes(canvas: Canvas, room: FRect, road: Road, poster: Poster) -> None:
    bill, party, chance = poster
    cells, left = [], room.left
    for share in _STAKE_SHARES:
        cells.append(FRect(left, room.top, room.width * share, room.height))
        left += room.width * share
    for cell in cells[1:]:
        canvas.box(
            (cell.left, cell.top + 10, 1.5, cell.height - 16), palette.SEPIA + "50", radius=0
        )
    purse, fame, risk, odds = cells
    canvas.sprite(looks.COIN, _figure(canvas, purse, str(bill.purse), "Purse"), 36)
    canvas.sprite(looks.FAME, _figure(canvas, fame, f"+{bill.fame}", "Fame"), 36, "#8a5c1c")
    skulls = list(_RISKS).index(bill.contract.risk)
    for number in range(3):
        dye = palette.OXBLOOD if number < skulls else palette.MUTED
        canvas.sprite(looks.SKULL, (risk.centerx + 34 * (number - 1), risk.top + 24), 28, dye)
    warning = bold(24, palette.OXBLOOD) if skulls > 1 else Style(24, palette.SEPIA)
    _caption(canvas, risk, _RISKS[bill.contract.risk], warning)
    if not party:
        canvas.icon(
            "person", _figure(canvas, odds, str(bill.contract.party), "Too few"), 32, palette.SEPIA
        )
        return
    leader = road.gladiator(party[0])
    who = f"{shortened(leader.name, 12)} wins" if len(party) == 1 else f"Party of {len(party)}"
    if canvas.text_width(who, Style()) > _NARROWEST * odds.width:
        who = "To win"
    face = looks.portrait(leader, road.colours, canvas.px(40))
    canvas.place(face, _figure(canvas, odds, percent(chance), who))


def _figure(canvas: Canvas, cell: FRect, number: str, caption: str) -> tuple[float, float]:
    """A number over its caption. Returns where its symbol goes."""
    style, y = bold(32, palette.INK), cell.top + 24
    left = cell.centerx - (canvas.text_width(number, style) + 44) / 2
    canvas.text(number, (left + 44, y), style)
    _caption(canvas, cell, caption, Style(24, palette.SEPIA))
    return left + 18, y


def _caption(canvas: Canvas, cell: FRect, words: str, style: Style) -> None:
    canvas.text(words, (cell.centerx, cell.top + 60), style, "centre", cell.width - 8)
