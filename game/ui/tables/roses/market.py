"""The auction: a row for each star, bid tokens on the prices, and the loans beneath."""

from pygame import FRect, Vector2

from game.rules.roses import previews
from game.rules.roses.actions import Bid, Pay
from game.rules.roses.kit import Kit
from game.rules.roses.situation import Phase
from game.rules.roses.state import View
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.text import Style, bold, title
from game.ui.input.controls import Control
from game.ui.tables.roses import cards, faces, hand, layout, pieces
from game.ui.tables.roses.colours import CATEGORIES
from game.ui.tables.roses.pieces import Button
from game.ui.tables.roses.screen import Layer, Screen, draw_board, layer, term

_ROWS = FRect(layout.BOARD.left + 22, layout.BOARD.top + 54, layout.BOARD.width - 44, 640)
_PURSE = FRect(_ROWS.left, _ROWS.bottom + 10, _ROWS.width, 64)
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


class Market(Screen):
    TOPIC = "The auction"

    def layers(self) -> list[Layer]:
        view = self.view
        stars = tuple(row.star for row in view.market)
        return [layer(_draw_rows, view.kit, stars, view.columns)]

    def draw(self, canvas: Canvas, now: float) -> None:
        view = self.view
        for number, row in enumerate(view.market):
            rect, bid = row_rect(number, len(view.market)), Bid(row.star)
            if bid in self.actions:
                colour = palette.GOLD if self.host.focus.hovered == bid else palette.LEGAL
                canvas.box(rect.inflate(6, 6), outline=colour, line=4, radius=9)
                spot = around(socket(view, row.star, row.column + 1), 80)
                canvas.box(spot, outline=palette.LEGAL, line=6, radius=40)
            if row.bidder is not None:
                at = socket(view, row.star, row.column)
                canvas.sprite(pieces.team_token(row.bidder), at + (1, 1), 92)
                canvas.box(around(at + (30, 26), 34), palette.GLAZE, palette.GOLD, radius=17)
                price = view.price(row.bidder, number, row.column)
                canvas.text(str(price), at + (30, 26), bold(), "centre")
        self._draw_purse(canvas)

    def controls(self) -> list[Control]:
        view, controls = self.view, list[Control]()
        for number, row in enumerate(view.market):
            rect, bid, star = (
                row_rect(number, len(view.market)),
                Bid(row.star),
                view.kit.stars[row.star],
            )
            play = self.playing(bid) if bid in self.actions else None
            bidding = view.phase is Phase.BIDDING and bool(self.actions)
            refusal = previews.why_not_bid(view, row.star) if bidding else None
            own = f"*{star.name}*: {', '.join(faces.names(view.kit, star.cards))}."
            if play:
                own += f" You would pay *{previews.next_price(view, self.table.actor, row.star)}*."
            controls.append(Control(bid, rect, play, refusal=refusal, headline=own))
            for place, (card, spot) in enumerate(
                zip(star.cards, _own_cards(rect, view.columns), strict=True)
            ):
                key = hand.key_of(card, (row.star, place))
                controls.append(Control(key, spot, play, pointer_only=True))
        loans = FRect(_PURSE.topleft, (560, _PURSE.height))
        return [*controls, Control("loans", loans, tip=term("Wedge", "Loan"))]

    def buttons(self) -> list[Button]:
        pays = [action for action in self.actions if isinstance(action, Pay)]
        if not pays:
            return []
        bill = self.view.bill(self.table.actor)
        width = min(280, 900 / len(pays))
        return [
            Button(
                pay,
                FRect(_PURSE.right - width * (len(pays) - n) + 10, _PURSE.top + 4, width - 10, 56),
                f"Borrow {pay.loan}" if pay.loan else f"Pay {bill}",
                self.playing(pay),
                tip=f"Pay *{bill - pay.loan}* from your wheel and borrow *{pay.loan}*.",
            )
            for n, pay in enumerate(pays)
        ]

    def instruction(self) -> str:
        view = self.view
        if view.phase is Phase.PAYING:
            bill = view.bill(self.table.actor)
            return f"your star costs *{bill}*. Wedges that you keep help to fill your wheel."
        if view.outbid_on:
            return f"you are outbid for *{view.kit.stars[view.outbid_on].name}*. Pick another star."
        return "bid for a star." + " To outbid a rival, take the next price in that row." * (
            view.columns > 1
        )

    def _draw_purse(self, canvas: Canvas) -> None:
        view, seat, y = self.view, self.table.actor, _PURSE.centery
        player = view.players[seat]
        canvas.sprite(pieces.team_token(seat), (_PURSE.left + 28, y), 54)
        canvas.text(f"Wedges {player.money}", (_PURSE.left + 64, y), bold(28))
        edge = canvas.text("Loans", (_PURSE.left + 230, y), bold(28))
        for number, x in enumerate(layout.spread(view.kit.numbers.loan_limit, edge + 120, 168, 42)):
            fill = palette.OXBLOOD if number < player.loan else "#2e1f1a"
            canvas.box(around((x, y), 38), fill, palette.BRONZE, radius=19)
            if number < player.loan:
                canvas.icon("cross", (x, y), 18, palette.IVORY)
        if view.phase is Phase.BIDDING and view.queue:
            canvas.text("Backdrop to bid", (_PURSE.right - 290, y), Style(26), "right")
            for number, bidder in enumerate(view.queue):
                canvas.sprite(pieces.team_token(bidder), (_PURSE.right - 246 + 54 * number, y), 54)


def _draw_rows(canvas: Canvas, kit: Kit, stars: tuple[str, ...], columns: int) -> None:
    draw_board(canvas, "The market")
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
