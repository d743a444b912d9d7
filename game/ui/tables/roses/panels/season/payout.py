"""The pay-out, and the wheel on which each school lays what it has won."""

from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple

from pygame import FRect, Vector2

from game.rules.roses.events import Rewarded
from game.rules.roses.state import View
from game.rules.roses.wheel import Wedge
from game.ui import figures
from game.ui.drawing import ornaments, palette
from game.ui.drawing.backdrop import Backdrop
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.palette import Contestant, Team
from game.ui.drawing.text import Style, bold, title
from game.ui.input.controls import Control
from game.ui.tables.roses import layout
from game.ui.tables.roses.looks import crest, look_of
from game.ui.tables.roses.panels import faces, pieces, symbols

WHEEL: Final = Vector2(layout.BOARD.right - 350, layout.BOARD.top + 356)
RADIUS: Final = 290
NEXT_WEDGE: Final = Vector2(WHEEL.x - 262, layout.BOARD.bottom - 76)
GRIP: Final = around(NEXT_WEDGE, 144, 116)
LEDGER: Final = FRect(layout.BOARD.left + 24, layout.BOARD.top + 104, 820, 560)

_COLUMNS = {"Prize": 296, "Favour": 440, "Bet": 676}


class _Line(NamedTuple):
    name: str
    team: Team
    star: str
    reward: Rewarded | None


def inspectables() -> list[Control]:
    tip = faces.term("Glory", "Wheel", "Wedge")
    return [Control("hub", around(WHEEL, 130), tip=tip, pointer_only=True)]


def show(
    backdrop: Backdrop,
    view: View,
    contestants: Sequence[Contestant],
    rewards: Mapping[int, Rewarded],
) -> None:
    lines = [
        _Line(*contestants[seat], view.star_of(seat).id, rewards.get(seat))
        for seat in view.results[-1]
    ]
    prizes = (view.spectacle.first, view.spectacle.second)
    backdrop.show(layout.BOARD_REACH, _draw_ledger, lines, prizes, view.has_betting)


def draw_wheel(canvas: Canvas, view: View, seat: int, team: Team) -> None:
    """It also marks that seat's line of the ledger."""
    player, results = view.players[seat], view.results[-1]
    if seat in results:
        row = _row(results.index(seat), len(results))
        canvas.box(row.inflate(8, 8), outline=palette.GOLD, line=4)
        canvas.icon("chevron", (row.right + 22, row.centery), 30, palette.GOLD)
    pieces.draw_wheel(canvas, WHEEL, RADIUS, player.wheel, view.open_boons(seat), player.glory)
    canvas.sprite(crest(player.school), WHEEL + (RADIUS - 10, 50 - RADIUS), 84)
    canvas.sprite(pieces.team_token(team), WHEEL + (RADIUS + 18, 82 - RADIUS), 40)


def draw_due(canvas: Canvas, due: Sequence[Wedge], lit: bool, lifted: bool) -> None:
    """The wedges that wait to be placed. The first may be lit, or in the air."""
    if due and not lifted:
        if lit:
            canvas.box(GRIP, outline=palette.LEGAL, line=4, radius=12)
        canvas.sprite(pieces.wedge_sprite(due[0]), NEXT_WEDGE, 100)
    pieces.draw_wedges(canvas, due[1:8], NEXT_WEDGE + (84, 0), 60)


def _row(place: int, places: int) -> FRect:
    pitch = min(140, LEDGER.height / places)
    return FRect(LEDGER.left, LEDGER.top + pitch * place, LEDGER.width, pitch - 12)


def _draw_ledger(
    canvas: Canvas, lines: Sequence[_Line], prizes: Sequence[Sequence[Wedge]], betting: bool
) -> None:
    pieces.draw_board(canvas, "The pay-out")
    for heading, left in list(_COLUMNS.items())[: 2 + betting]:
        canvas.text(heading, (LEDGER.left + left, LEDGER.top - 24), title(26, palette.GOLD))
    teams = {line.star: line.team for line in lines}
    for place, (name, team, star, reward) in enumerate(lines):
        row, ink = _row(place, len(lines)), bold(26, palette.INK)
        ornaments.material(canvas, row, "papyrus")
        portrait = figures.portrait(look_of(star, team), canvas.px(pieces.PORTRAIT))
        canvas.place(portrait, (row.left + 96, row.centery))
        pieces.draw_numeral(canvas, place + 1, (row.left + 30, row.centery))
        canvas.text(name, (row.left + 146, row.centery - 17), ink, widest=142)
        prize, favour, bet = ((row.left + left, row.centery) for left in _COLUMNS.values())
        if place < len(prizes):
            pieces.draw_wedges(canvas, prizes[place], prize, 58)
        if reward:
            won = [*reward.prize, *reward.traded, *filter(None, [reward.winnings])]
            total = f"+{sum(wedge.worth for wedge in won)} glory"
            canvas.text(total, (row.left + 146, row.centery + 17), bold(26, palette.OXBLOOD))
            edge = pieces.tally(canvas, symbols.PETAL, reward.favour, favour, ink)
            size = min(58, 220 / max(1, len(reward.traded)))
            pieces.draw_wedges(canvas, reward.traded, (edge + 8, row.centery), size)
            if reward.bet and reward.bet in teams:
                chip = Vector2(bet) + (30, 0)
                pieces.draw_chip(canvas, reward.bet, teams[reward.bet], chip, 70)
                if reward.winnings:
                    pieces.draw_wedges(canvas, [reward.winnings], chip + (38, 0), 54)
                else:
                    canvas.text("lost", chip + (44, 0), Style(24, palette.SEPIA))
