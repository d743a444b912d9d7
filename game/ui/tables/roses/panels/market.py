"""The auction: a row for each star, bid tokens on the prices, and the loans beneath."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from game.rules.roses.actions import Bid
from game.rules.roses.kit import Kit
from game.rules.roses.situation import Phase
from game.rules.roses.state import View
from game.ui.drawing import ornaments, palette
from game.ui.drawing.backdrop import Backdrop
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.palette import Team
from game.ui.drawing.text import Style, bold, title
from game.ui.input.controls import Control
from game.ui.tables.roses import layout
from game.ui.tables.roses.looks import CATEGORIES
from game.ui.tables.roses.panels import cards, faces, hand, pieces

_ROWS = FRect(layout.BOARD.left + 22, layout.BOARD.top + 54, layout.BOARD.width - 44, 640)
PURSE = FRect(_ROWS.left, _ROWS.bottom + 10, _ROWS.width, 64)
_COLUMN = 96


def row_rect(number: int, rows: int) -> FRect:
    """The first row is at the bottom."""
    pitch = min(170, _ROWS.height / rows)
    middle = _ROWS.centery + pitch * ((rows - 1) / 2 - number)
    return around((_ROWS.centerx, middle), _ROWS.width, pitch - 10)


def socket(view: View, star: str, column: int) -> Vector2:
    return _socket(row_rect(view.row_of(star), len(view.market)), column, view.columns)


def _socket(row: FRect, column: int, columns: int) -> Vector2:
    return Vector2(row.right - _COLUMN * (columns - column - 0.4), row.centery)


def _own_cards(row: FRect, columns: int) -> list[FRect]:
    left, right = row.left + row.height * 1.5 + 376, row.right - _COLUMN * columns - 24
    pitch = (right - left) / 9
    size = (pitch - 6, min(row.height - 16, pitch * 1.35))
    return [around((left + pitch * (n + 0.5), row.centery), *size) for n in range(9)]


def row_controls(view: View, key: str) -> list[Control]:
    """A star's row, and then the cards that lie on it."""
    star, rect = view.kit.stars[key], row_rect(view.row_of(key), len(view.market))
    about = f"*{star.name}*: {', '.join(faces.names(view.kit, star.cards))}."
    spots = enumerate(zip(star.cards, _own_cards(rect, view.columns), strict=True))
    return [Control(Bid(key), rect, headline=about)] + [
        Control(hand.card_id(card, (key, place)), spot, pointer_only=True)
        for place, (card, spot) in spots
    ]


def loans_control() -> Control:
    rect = FRect(PURSE.topleft, (560, PURSE.height))
    return Control("loans", rect, tip=faces.term("Wedge", "Loan"))


def inspectables(view: View) -> list[Control]:
    rows = [control for row in view.market for control in row_controls(view, row.star)]
    return [*rows, loans_control()]


def show(backdrop: Backdrop, view: View) -> None:
    stars = tuple(row.star for row in view.market)
    backdrop.show(layout.BOARD_REACH, _draw_rows, view.kit, stars, view.columns)


def draw_bids(canvas: Canvas, view: View, teams: Sequence[Team]) -> None:
    for number, row in enumerate(view.market):
        if row.bidder is not None:
            at = socket(view, row.star, row.column)
            canvas.sprite(pieces.team_token(teams[row.bidder]), at + (1, 1), 92)
            canvas.box(around(at + (30, 26), 34), palette.GLAZE, palette.GOLD, radius=17)
            price = view.price(row.bidder, number, row.column)
            canvas.text(str(price), at + (30, 26), bold(), "centre")


def draw_purse(canvas: Canvas, view: View, teams: Sequence[Team], seat: int) -> None:
    player, y = view.players[seat], PURSE.centery
    canvas.sprite(pieces.team_token(teams[seat]), (PURSE.left + 28, y), 54)
    canvas.text(f"Wedges {player.money}", (PURSE.left + 64, y), bold(28))
    edge = canvas.text("Loans", (PURSE.left + 230, y), bold(28))
    for number, x in enumerate(layout.spread(view.kit.numbers.loan_limit, edge + 120, 168, 42)):
        fill = palette.OXBLOOD if number < player.loan else "#2e1f1a"
        canvas.box(around((x, y), 38), fill, palette.BRONZE, radius=19)
        if number < player.loan:
            canvas.icon("cross", (x, y), 18, palette.IVORY)
    if view.phase is Phase.BIDDING and view.queue:
        canvas.text("Still to bid", (PURSE.right - 290, y), Style(26), "right")
        for number, bidder in enumerate(view.queue):
            token = pieces.team_token(teams[bidder])
            canvas.sprite(token, (PURSE.right - 246 + 54 * number, y), 54)


def _draw_rows(canvas: Canvas, kit: Kit, stars: tuple[str, ...], columns: int) -> None:
    pieces.draw_board(canvas, "The market")
    for number, key in enumerate(stars):
        row, star = row_rect(number, len(stars)), kit.stars[key]
        ornaments.material(canvas, row, "papyrus")
        picture = FRect(row.topleft, (row.height * 1.5, row.height))
        cards.draw_picture(canvas, f"roses/stars/{key}", picture)
        left, upper, lower = picture.right + 16, row.centery - 22, row.centery + 22
        canvas.text(star.name, (left, upper), title(28, palette.OXBLOOD), widest=200)
        pieces.tally(canvas, pieces.LIFE, star.life, (left + 210, upper), bold(26, palette.INK))
        pieces.tally(canvas, pieces.PETAL, star.favour, (left + 276, upper), bold(26, palette.INK))
        ability = "Ability: " + " or ".join(faces.names(kit, star.ability))
        canvas.text(ability, (left, lower), Style(24, palette.INK), widest=352)
        for card, spot in zip(star.cards, _own_cards(row, columns), strict=True):
            livery = CATEGORIES[kit.cards[card].category]
            canvas.box(spot, livery.band, palette.INK, line=1.5, radius=5)
            art = FRect(spot.left + 4, spot.top + 22, spot.width - 8, spot.height - 26)
            cards.draw_picture(canvas, f"roses/cards/{card}", art)
            canvas.icon(livery.icon, (spot.centerx, spot.top + 12), 18, palette.GOLD)
        for column in range(columns):
            at, price = _socket(row, column, columns), kit.numbers.market[number][column]
            canvas.box(around(at + (1, 3), 72), palette.SEPIA, radius=36)
            canvas.box(around(at, 72), "#e0a868", palette.SEPIA, radius=36)
            canvas.box(around(at, 60), outline="#a8703a", line=1.5, radius=30)
            canvas.text(
                str(price) if price else "Free",
                at,
                bold(36 if price else 26, palette.INK),
                "centre",
            )
