"""The auction: a row for each star, with what he is good at, his cards and his prices."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from game.rules.log_text import listed
from game.rules.roses import narration, strengths
from game.rules.roses.kit import Kit
from game.rules.roses.pieces import Star
from game.rules.roses.situation import Phase
from game.rules.roses.state import View
from game.ui.drawing import ornaments, palette
from game.ui.drawing.backdrop import Backdrop
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.palette import Team
from game.ui.drawing.text import Run, Style, bold, title
from game.ui.input.controls import Control
from game.ui.tables.roses import layout
from game.ui.tables.roses.panels import cards, faces, hand, pieces, symbols, tracker
from game.ui.tables.roses.panels.symbols import Sprite, ink, plain

_ROWS = FRect(layout.BOARD.left + 20, layout.BOARD.top + 48, layout.BOARD.width - 40, 672)
FOOT = FRect(_ROWS.left, _ROWS.bottom + 2, _ROWS.width, 80)
SOCKET = 84
_COLUMN, _LINE, _LOWEST_TILE = 92, 33, 72
_LOANS = "A loan costs the same glory as wedges, with no interest, and leaves your wheel fuller."


class _Price(NamedTuple):
    at: Vector2
    glory: int
    bidder: Team | None


def row_rect(number: int, rows: int) -> FRect:
    """The first row is at the bottom."""
    pitch = min(200, _ROWS.height / rows)
    middle = _ROWS.centery + pitch * ((rows - 1) / 2 - number)
    return around((_ROWS.centerx, middle), _ROWS.width, pitch - 7)


def socket(view: View, star: str, column: int) -> Vector2:
    row = row_rect(view.row_of(star), len(view.market))
    return Vector2(row.right - _COLUMN * (view.columns - column - 0.45), row.centery)


def _words(row: FRect, columns: int) -> FRect:
    left = row.left + min(200, row.height * 1.3) + 14
    return FRect(left, row.top + 3, row.right - _COLUMN * columns - 16 - left, row.height - 6)


def _own_cards(kit: Kit, star: Star, words: FRect) -> list[tuple[str, int, FRect]]:
    """Each kind with its copies, in a room that grows with its name."""
    stacks = tracker.stacks(kit, star.cards)
    shares = [len(cards.chip(kit, *stack).words) + 4 for stack in stacks]
    left, top, laid = words.left, words.top + 2 * _LINE, []
    for stack, share in zip(stacks, shares, strict=True):
        width = words.width * share / sum(shares)
        laid.append((*stack, FRect(left, top, width - 5, words.bottom - top - 2)))
        left += width
    return laid


def inspectables(view: View) -> list[Control]:
    controls = []
    for number, row in enumerate(view.market):
        rect, star = row_rect(number, len(view.market)), view.kit.stars[row.star]
        controls += [
            Control(
                hand.card_id(card, star.id),
                spot,
                headline=faces.read_out(view.kit, card),
                group="market",
            )
            for card, _, spot in _own_cards(view.kit, star, _words(rect, view.columns))
        ]
    return controls


def show(backdrop: Backdrop, view: View, teams: Sequence[Team], seat: int) -> None:
    """The open prices are those that `seat` would pay."""
    stars = tuple(row.star for row in view.market)
    backdrop.show(layout.BOARD_REACH, _draw_rows, view.kit, stars, view.columns)
    prices = []
    for number, row in enumerate(view.market):
        for column in range(max(0, row.column), view.columns):
            bidder = row.bidder if column == row.column else None
            glory = view.price(seat if bidder is None else bidder, number, column)
            team = None if bidder is None else teams[bidder]
            prices.append(_Price(socket(view, row.star, column), glory, team))
    waiting = [teams[bidder] for bidder in view.queue if view.phase is Phase.BIDDING]
    backdrop.show(layout.BOARD, _draw_prices, prices, waiting)


def _draw_prices(canvas: Canvas, prices: Sequence[_Price], waiting: Sequence[Team]) -> None:
    for at, glory, bidder in prices:
        if bidder:
            with canvas.as_piece("badge", bidder.name):
                canvas.sprite(pieces.team_token(bidder), at, SOCKET)
                canvas.box(around(at + (26, 26), 34), palette.GLAZE, palette.GOLD, radius=17)
                canvas.text(str(glory), at + (26, 26), bold(), "centre")
            continue
        with canvas.as_piece("space", tuple(at)):
            canvas.box(around(at + (1, 3), SOCKET - 4), palette.SEPIA, radius=SOCKET)
            canvas.box(around(at, SOCKET - 4), "#e8b878", palette.SEPIA, radius=SOCKET)
        if glory:
            canvas.text(str(glory), at - (0, 15), bold(36, palette.INK), "centre")
            canvas.text("glory", at + (0, 14), Style(24, palette.INK), "centre", 58)
        else:
            canvas.text("Free", at, bold(26, palette.INK), "centre")
    if waiting:
        canvas.text("Still to bid", (FOOT.right - 290, FOOT.centery), Style(26), "right")
    for number, team in enumerate(waiting):
        canvas.sprite(pieces.team_token(team), (FOOT.right - 246 + 54 * number, FOOT.centery), 54)


def _draw_rows(canvas: Canvas, kit: Kit, stars: tuple[str, ...], columns: int) -> None:
    pieces.draw_board(canvas, "The market")
    canvas.place(canvas.paragraph([Run(_LOANS, Style())], 560), FOOT.midleft, "midleft")
    for number, key in enumerate(stars):
        row, star = row_rect(number, len(stars)), kit.stars[key]
        words = _words(row, columns)
        ornaments.material(canvas, row, "papyrus")
        picture = FRect(row.topleft, (words.left - row.left - 14, row.height))
        cards.draw_picture(canvas, f"roses/stars/{key}", picture)
        _draw_about(canvas, kit, star, words)
        for card, copies, spot in _own_cards(kit, star, words):
            with canvas.as_piece("card", (key, card)):
                if spot.height >= _LOWEST_TILE:
                    cards.draw_tile(canvas, kit, card, copies, spot)
                    continue
                name, colour, _ = cards.chip(kit, card, copies)
                canvas.box(spot, colour, radius=6)
                symbols.draw(canvas, (Run(name, bold()),), spot.move(0, 1).center, spot.width - 8)


def _draw_about(canvas: Canvas, kit: Kit, star: Star, words: FRect) -> None:
    upper, lower = words.top + _LINE * 0.5, words.top + _LINE * 1.5
    canvas.text(star.name, (words.left, upper), title(28, palette.OXBLOOD), widest=200)
    figures: symbols.Row = (
        *(Sprite(symbols.LIFE), ink(f" {star.life} life"), 16),
        *(Sprite(symbols.PETAL), ink(f" {star.favour} favour"), 24),
        Run(strengths.strength(kit, star), bold(24, palette.OXBLOOD)),
    )
    symbols.draw(canvas, figures, (words.left + 212, upper + 2), words.width - 212, "midleft")
    ability = narration.either(faces.names(kit, star.ability))
    answered = listed(faces.names(kit, strengths.answered_by_ability(kit, star)))
    about = (plain("Ability "), ink(ability), plain(f", which answers {answered}"))
    symbols.draw(canvas, about, (words.left, lower), words.width, "midleft")
