"""The standings: every school's wheel and glory, over the season's programme."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from game.rules.roses import previews
from game.rules.roses.pieces import Boon, Spectacle
from game.rules.roses.player import Player
from game.rules.roses.state import View
from game.ui.drawing import ornaments, palette
from game.ui.drawing.backdrop import Backdrop
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.palette import Contestant, Team
from game.ui.drawing.text import Style, bold
from game.ui.tables.roses import layout
from game.ui.tables.roses.looks import crest
from game.ui.tables.roses.panels import cards, pieces

_PROGRAMME = layout.BOARD.bottom - 112


class Programme(NamedTuple):
    events: tuple[Spectacle | None, ...]
    """None for one that is still face down."""
    current: int
    winners: tuple[Team, ...]


class _Entry(NamedTuple):
    name: str
    team: Team
    player: Player
    boons: list[Boon]


def programme(view: View, contestants: Sequence[Contestant]) -> Programme:
    events = tuple(map(view.kit.spectacles.get, view.programme))
    winners = tuple(contestants[result[0]].team for result in view.results)
    return Programme(events, view.event, winners)


def show(backdrop: Backdrop, view: View, contestants: Sequence[Contestant]) -> None:
    entries = [
        _Entry(*contestants[seat], view.players[seat], view.open_boons(seat))
        for seat in previews.leaders(view)
    ]
    backdrop.show(layout.BOARD_REACH, _draw_standings, entries, programme(view, contestants))


def draw_programme(canvas: Canvas, season: Programme) -> None:
    xs = layout.spread(len(season.events), layout.BOARD.centerx, 1200, 300)
    for number, (event, x) in enumerate(zip(season.events, xs, strict=True)):
        card = around((x, _PROGRAMME), 284, 172)
        rim = palette.GOLD if number == season.current else palette.SEPIA
        canvas.box(card, "#2e1f1a", rim, line=3)
        name = event.name if event else f"Event {number + 1}"
        canvas.text(name, (x, card.top + 22), bold(), "centre", card.width - 16)
        picture = FRect(card.left + 8, card.top + 42, 160, card.height - 50)
        if event:
            cards.draw_picture(canvas, f"roses/events/{event.id}", picture)
            for row, prize in enumerate((event.first, event.second)):
                pieces.draw_wedges(canvas, prize, (picture.right + 8, card.top + 72 + 60 * row), 48)
        else:
            canvas.icon("palmette", (x, picture.centery), 96, palette.SEPIA)
        for winner in season.winners[number : number + 1]:
            corner = Vector2(picture.left + 36, picture.bottom - 36)
            canvas.icon("laurel", corner, 76, palette.GOLD)
            canvas.sprite(pieces.team_token(winner), corner, 46)


def _draw_standings(canvas: Canvas, entries: Sequence[_Entry], season: Programme) -> None:
    pieces.draw_board(canvas, "Standings")
    xs = layout.spread(len(entries), layout.BOARD.centerx, 1200, 380)
    for place, ((name, team, player, boons), x) in enumerate(zip(entries, xs, strict=True)):
        sheet = FRect(x - 144, layout.BOARD.top + 58, 288, 514)
        ornaments.material(canvas, sheet, "papyrus")
        head = FRect(sheet.topleft, (sheet.width, 62))
        ornaments.material(canvas, head, "plaster", palette.shade(team.colour))
        pieces.draw_numeral(canvas, place + 1, (head.left + 32, head.centery))
        canvas.text(name, (head.left + 62, head.centery), bold(28), widest=166)
        canvas.sprite(crest(player.school), (head.right - 30, head.centery), 54)
        pieces.draw_wheel(canvas, (x, sheet.top + 210), 134, player.wheel, boons, player.glory)
        sums = (("Wedges", player.money), ("Full wheel", player.bonus), ("Loans", -player.loan))
        for row, (label, amount) in enumerate((*sums, ("Glory", player.glory))):
            style = Style(26, palette.INK) if row < len(sums) else bold(30, palette.OXBLOOD)
            y = sheet.top + 372 + 36 * row + 6 * (row == len(sums))
            canvas.text(label, (sheet.left + 24, y), style)
            canvas.text(str(amount).replace("-", "−"), (sheet.right - 24, y), style, "right")
    draw_programme(canvas, season)
