"""The pay-out, and the wheel on which each school lays what it has won."""

from collections.abc import Hashable, Sequence
from typing import Final, NamedTuple

from pygame import FRect, Vector2

from game.rules.roses import narration, previews
from game.rules.roses.actions import Pass, Place
from game.rules.roses.events import Rewarded
from game.rules.roses.wheel import SPACES, Laid, Wedge
from game.ui import figures
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.text import Style, bold, title
from game.ui.input.controls import Control, Drop
from game.ui.tables.roses import layout, pieces
from game.ui.tables.roses.looks import look_of
from game.ui.tables.roses.pieces import Button
from game.ui.tables.roses.screen import Layer, Screen, draw_board, layer, term
from game.ui.widgets.prompt_bar import Verb

WHEEL: Final = Vector2(layout.BOARD.right - 350, layout.BOARD.top + 356)
RADIUS: Final = 290
NEXT_WEDGE: Final = Vector2(WHEEL.x - 262, layout.BOARD.bottom - 76)

_LEDGER = FRect(layout.BOARD.left + 24, layout.BOARD.top + 104, 820, 560)
_COLUMNS = {"Prize": 296, "Favour": 440, "Bet": 676}
_IMMOVABLE = "Only a wider or a more valuable wedge can throw another out."
_GRIP = around(NEXT_WEDGE, 144, 116)


class _Line(NamedTuple):
    seat: int
    name: str
    star: str
    reward: Rewarded | None
    backed: int | None
    """The seat whose star he bet on."""


class Payout(Screen):
    TOPIC = "Prizes and the wheel"

    def layers(self) -> list[Layer]:
        view = self.view
        stars = {player.star: seat for seat, player in enumerate(view.players)}
        lines = []
        for seat in view.results[-1]:
            reward = self.motion.rewards.get(seat)
            backed = stars[reward.bet] if reward and reward.bet else None
            lines.append(_Line(seat, self.host.names[seat], view.star_of(seat).id, reward, backed))
        prizes = (view.spectacle.first, view.spectacle.second)
        return [layer(_draw_ledger, lines, prizes, view.has_betting)]

    def draw(self, canvas: Canvas, now: float) -> None:
        view, seat, focus = self.view, self.table.actor, self.host.focus
        player, results = view.players[seat], view.results[-1]
        if seat in results:
            row = _row(results.index(seat), len(results))
            canvas.box(row.inflate(8, 8), outline=palette.GOLD, line=4)
            canvas.icon("chevron", (row.right + 22, row.centery), 30, palette.GOLD)
        pieces.draw_wheel(canvas, WHEEL, RADIUS, player.wheel, view.open_boons(seat), player.glory)
        canvas.sprite(f"roses/schools/{player.school}", WHEEL + (RADIUS - 10, 50 - RADIUS), 84)
        canvas.sprite(pieces.team_token(seat), WHEEL + (RADIUS + 18, 82 - RADIUS), 40)
        away = focus.dragged == "wedge" or self.motion.lifted
        if player.due and not away:
            if self.actions:
                canvas.box(_GRIP, outline=palette.LEGAL, line=4, radius=12)
            canvas.sprite(pieces.wedge_sprite(player.due[0]), NEXT_WEDGE, 100)
        pieces.draw_wedges(canvas, player.due[1:8], NEXT_WEDGE + (84, 0), 60)
        if (space := self._hovered_space()) is not None and Place(space) in self.actions:
            at, turn = pieces.wedge_place(WHEEL, RADIUS, Laid(space, player.due[0]))
            pieces.draw_wedge(canvas, player.due[0], at, RADIUS, turn, opacity=0.7)
            for laid in previews.thrown_out_by(view, seat, space):
                spot = pieces.wedge_place(WHEEL, RADIUS, laid)[0]
                canvas.icon("cross", spot, 54, palette.TARGET)
        if focus.dragged == "wedge":
            canvas.sprite(pieces.wedge_sprite(player.due[0]), focus.pointer, 110)

    def controls(self) -> list[Control]:
        hub = Control(
            "hub", around(WHEEL, 130), tip=term("Glory", "Wheel", "Wedge"), pointer_only=True
        )
        if not self.actions:
            return [hub]
        one = self.playing(previews.good_place(self.view, self.table.actor))
        tip = "Drag this wedge to the wheel, or choose it to have it placed well."
        spaces = [
            Control(
                Place(space),
                around(pieces.on_wheel(WHEEL, RADIUS * 0.66, space), 96),
                self.playing(Place(space)),
                refusal=None if Place(space) in self.actions else _IMMOVABLE,
                headline=self._about(space),
                group="wheel",
            )
            for space in range(SPACES)
        ]
        return [hub, *spaces, Control("wedge", _GRIP, one, tip, drop=self._drop)]

    def buttons(self) -> list[Button]:
        if not self.actions:
            return []
        well = FRect(_LEDGER.right - 340, NEXT_WEDGE.y - 30, 320, 60)
        return [
            Button("well", well, "Place them all well", self._place_all),
            Button(Pass(), well.move(-340, 0), "Give this one up", self.playing(Pass())),
        ]

    def verbs(self) -> list[Verb]:
        return [Verb("Place well", self._place_all)]

    def default_focus(self) -> Hashable:
        return "well"

    def instruction(self) -> str:
        view, seat = self.view, self.table.actor
        bonus = view.wheel_bonus(seat)
        wedge = narration.wedges(view.players[seat].due[:1])
        return f"lay *{wedge}* on your wheel." + f" A full wheel scores *{bonus}*." * bool(bonus)

    def _place_all(self) -> None:
        self.host.play(previews.good_placing(self.view, self.table.actor))

    def _drop(self, drop: Drop) -> None:
        if (space := self._space_under(drop.at)) is None:
            return
        if Place(space) in self.actions:
            self.motion.dropped_at = drop.at
            self.host.play([Place(space)])
        else:
            self.host.refuse(_IMMOVABLE)

    def _space_under(self, point: Vector2) -> int | None:
        wedge = self.view.players[self.table.actor].due[0]
        return pieces.space_at(WHEEL, point, wedge) if point.distance_to(WHEEL) < RADIUS else None

    def _hovered_space(self) -> int | None:
        focus = self.host.focus
        if self.actions and focus.dragged == "wedge":
            return self._space_under(focus.pointer)
        return focus.hovered.space if self.actions and isinstance(focus.hovered, Place) else None

    def _about(self, space: int) -> str:
        view, seat = self.view, self.table.actor
        if Place(space) not in self.actions:
            return ""
        covered = Laid(space, view.players[seat].due[0]).spaces
        thrown = [laid.wedge for laid in previews.thrown_out_by(view, seat, space)]
        gifts = [boon.gift for boon in view.open_boons(seat) if boon.space in covered]
        words = [f"This throws out *{narration.wedges(thrown)}*."] if thrown else []
        return " ".join(words + [f"This gives *{gift}* in the next event." for gift in gifts])


def _row(place: int, places: int) -> FRect:
    pitch = min(140, _LEDGER.height / places)
    return FRect(_LEDGER.left, _LEDGER.top + pitch * place, _LEDGER.width, pitch - 12)


def _draw_ledger(
    canvas: Canvas, lines: Sequence[_Line], prizes: Sequence[Sequence[Wedge]], betting: bool
) -> None:
    draw_board(canvas, "The pay-out")
    for heading, left in list(_COLUMNS.items())[: 2 + betting]:
        canvas.text(heading, (_LEDGER.left + left, _LEDGER.top - 24), title(26, palette.GOLD))
    stars = {line.seat: line.star for line in lines}
    for place, (seat, name, star, reward, backed) in enumerate(lines):
        row, ink = _row(place, len(lines)), bold(26, palette.INK)
        ornaments.material(canvas, row, "papyrus")
        portrait = figures.portrait(look_of(star, seat), canvas.px(pieces.PORTRAIT))
        canvas.place(portrait, (row.left + 96, row.centery))
        pieces.draw_numeral(canvas, place + 1, (row.left + 30, row.centery))
        canvas.text(name, (row.left + 146, row.centery), ink, widest=142)
        prize, favour, bet = ((row.left + left, row.centery) for left in _COLUMNS.values())
        if place < len(prizes):
            pieces.draw_wedges(canvas, prizes[place], prize, 58)
        if reward:
            edge = pieces.tally(canvas, pieces.PETAL, reward.favour, favour, ink)
            size = min(58, 220 / max(1, len(reward.traded)))
            pieces.draw_wedges(canvas, reward.traded, (edge + 8, row.centery), size)
            if backed is not None and backed in stars:
                chip = Vector2(bet) + (30, 0)
                pieces.draw_chip(canvas, stars[backed], backed, chip, 70)
                if reward.winnings:
                    pieces.draw_wedges(canvas, [reward.winnings], chip + (38, 0), 54)
                else:
                    canvas.text("lost", chip + (44, 0), Style(24, palette.SEPIA))
