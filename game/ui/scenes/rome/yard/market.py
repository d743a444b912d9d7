"""The market: this week's recruits, and what the school's own gladiators would fetch."""

import functools
from collections.abc import Hashable

from pygame import FRect

from game.rules.booking import ATTRIBUTES
from game.rules.rome import previews, yard
from game.rules.rome.choices import Buy, Choice, Sell
from game.rules.rome.gladiator import Gladiator
from game.rules.rome.state import MOST_GLADIATORS
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Style, bold, title
from game.ui.input.intents import Command
from game.ui.scenes.rome import looks
from game.ui.scenes.rome.frame import RoadScene
from game.ui.scenes.rome.yard import lots
from game.ui.widgets.prompt_bar import Verb

_FIRST, _PITCH = FRect(26, lots.TOP, 400, lots.BOTTOM - lots.TOP), 430
_OURS = FRect(1324, 104, 580, 812)
_ROW = FRect(_OURS.left + 20, _OURS.top + 66, _OURS.width - 40, 122)
_BUTTON_TOP, _BUTTON_HEIGHT = 942, 66


class MarketScene(RoadScene):
    TOPIC = "yard"
    SLIP = FRect(160, 110, 1000, 60)

    def compose_page(self, canvas: Canvas) -> None:
        road = self.road
        lots.paint_ground(canvas, road)
        for number, recruit in enumerate(road.market):
            self._compose_recruit(canvas, _FIRST.move(_PITCH * number, 0), recruit)
        if not road.market:
            ornaments.banner(canvas, "Nobody is left for sale", (660, 600), 640)
        ornaments.panel(canvas, _OURS)
        beds = f"Your school: {len(road.roster)} of {MOST_GLADIATORS} beds"
        ornaments.heading(canvas, beds, (_ROW.left + 6, _OURS.top + 40), _ROW.width - 12)
        for number, gladiator in enumerate(road.roster):
            self._compose_own(canvas, _ROW.move(0, _ROW.height * number), gladiator)
        leave = (_OURS.left, _BUTTON_TOP, _OURS.width, _BUTTON_HEIGHT)
        self.button("back", "Back to the yard", leave, self.back, primary=True)

    def verbs(self) -> list[Verb]:
        return [Verb("leave", "Back to the yard", self.back, command=Command.BACK)]

    def default_focus(self) -> Hashable:
        return self.control_for(self.hint.choice) if self.hint else "back"

    def control_for(self, choice: Choice) -> Hashable:
        if isinstance(choice, Buy | Sell):
            return ("buy" if isinstance(choice, Buy) else "sell", choice.gladiator)
        return "back"

    def back(self) -> None:
        self.app.pop()

    def _compose_recruit(self, canvas: Canvas, rect: FRect, recruit: Gladiator) -> None:
        road, buy = self.road, Buy(recruit.id)
        refusal = road.why_not(buy)
        terms = refusal or f"Upkeep rises by {yard.keep_of(road, recruit)} a week."
        lots.draw_lot(canvas, rect, recruit, road.colours, footer=36)
        style = bold(colour=palette.OXBLOOD if refusal else palette.INK)
        canvas.text(terms, (rect.centerx, rect.bottom - 26), style, "centre", rect.width - 36)
        self.button(
            self.control_for(buy),
            f"Buy for {yard.price(road, recruit)}",
            (rect.left, _BUTTON_TOP, rect.width, _BUTTON_HEIGHT),
            functools.partial(self._trade, buy),
            refusal=refusal,
        )

    def _compose_own(self, canvas: Canvas, row: FRect, gladiator: Gladiator) -> None:
        road, sell, left = self.road, Sell(gladiator.id), row.left + 106
        canvas.box((*row.topleft, row.width, 1), palette.SEPIA, radius=0)
        portrait = looks.portrait(gladiator, road.colours, canvas.px(96))
        canvas.place(portrait, (row.left + 48, row.centery))
        canvas.text(gladiator.name, (left, row.top + 28), title(26), widest=206)
        record = previews.record_line(gladiator)
        canvas.text(
            record, (left, row.top + 98), Style(colour=palette.MUTED), widest=row.right - left
        )
        for number, attribute in enumerate(ATTRIBUTES):
            x, y = left + 12 + 53 * number, row.top + 63
            canvas.sprite(looks.symbol(attribute), (x, y), 24, palette.CLAY)
            canvas.text(str(gladiator.score(attribute)), (x + 16, y), bold())
        self.button(
            self.control_for(sell),
            f"Sell: {yard.sale_price(road, gladiator)}",
            (row.right - 208, row.top + 18, 202, 52),
            functools.partial(self._trade, sell),
            refusal=road.why_not(sell),
        )

    def _trade(self, choice: Buy | Sell) -> None:
        """The others close ranks, so a second press must not trade whoever takes his place."""
        self.choose(choice)
        self.app.audio.play("coins")
        self.focus_on("back")
        self.app.focus.be_wary()
