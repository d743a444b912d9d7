"""Laying a wedge on the wheel."""

from collections.abc import Hashable, Iterator

from pygame import FRect, Vector2

from game.rules.roses import narration, previews
from game.rules.roses.actions import Pass, Place
from game.rules.roses.wheel import SPACES, Laid, Wedge
from game.ui.drawing import palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.input.controls import Control, Drop
from game.ui.input.intents import Command
from game.ui.tables.roses.panels import pieces
from game.ui.tables.roses.panels.pieces import Button
from game.ui.tables.roses.panels.season import payout
from game.ui.tables.roses.panels.season.payout import RADIUS, WHEEL
from game.ui.tables.roses.prompts.board_prompt import BoardPrompt
from game.ui.widgets.prompt_bar import Verb

WEDGE = "wedge"
"""The id of the wedge that can be dragged."""
_IMMOVABLE = "Only a wider or a more valuable wedge can throw another out."


class WheelPrompt(BoardPrompt):
    @property
    def _wedge(self) -> Wedge:
        return self.view.players[self.seat].due[0]

    def instruction(self) -> str:
        bonus, wedge = self.view.wheel_bonus(self.seat), narration.wedges([self._wedge])
        return f"lay *{wedge}* on your wheel." + f" A full wheel scores *{bonus}*." * bool(bonus)

    def board_controls(self) -> Iterator[Control]:
        for space in range(SPACES):
            legal = Place(space) in self.actions
            yield Control(
                Place(space),
                around(pieces.on_wheel(WHEEL, RADIUS * 0.66, space), 96),
                self.playing(Place(space)),
                refusal=None if legal else _IMMOVABLE,
                headline=self._about(space) if legal else "",
                group="wheel",
            )
        place_well = self.playing(previews.good_place(self.view, self.seat))
        tip = "Drag this wedge to the wheel, or choose it to have it placed well."
        yield Control(WEDGE, payout.GRIP, place_well, tip, drop=self._drop)

    def buttons(self) -> list[Button]:
        well = FRect(payout.LEDGER.right - 340, payout.NEXT_WEDGE.y - 30, 320, 60)
        return [Button("well", well, "Place them all well", self._place_all)]

    def verbs(self) -> list[Verb]:
        """Giving up is in the bar alone, where no card has just been clicked."""
        return [
            Verb("place_well", "Place well", self._place_all, command=Command.VERB_6),
            Verb(Pass(), "Give this one up", self.playing(Pass()), command=Command.VERB_5),
        ]

    def default_focus(self) -> Hashable:
        return "well"

    def draw(self, canvas: Canvas) -> None:
        if (space := self._hovered_space()) is not None and Place(space) in self.actions:
            at, turn = pieces.wedge_place(WHEEL, RADIUS, Laid(space, self._wedge))
            pieces.draw_wedge(canvas, self._wedge, at, RADIUS, turn, opacity=0.7)
            for laid in previews.thrown_out_by(self.view, self.seat, space):
                canvas.icon("cross", pieces.wedge_place(WHEEL, RADIUS, laid)[0], 54, palette.TARGET)
        if self.host.focus.dragged == WEDGE:
            canvas.sprite(pieces.wedge_sprite(self._wedge), self.host.focus.pointer, 110)

    def _place_all(self) -> None:
        self.host.play(previews.good_placing(self.view, self.seat))

    def _drop(self, drop: Drop) -> None:
        if (space := self._space_under(drop.at)) is None:
            return
        if Place(space) in self.actions:
            self.animator.note_drop(drop.at)
            self.host.play([Place(space)])
        else:
            self.host.refuse(_IMMOVABLE)

    def _space_under(self, point: Vector2) -> int | None:
        on_wheel = point.distance_to(WHEEL) < RADIUS
        return pieces.space_at(WHEEL, point, self._wedge) if on_wheel else None

    def _hovered_space(self) -> int | None:
        focus = self.host.focus
        if focus.dragged == WEDGE:
            return self._space_under(focus.pointer)
        return focus.hovered.space if isinstance(focus.hovered, Place) else None

    def _about(self, space: int) -> str:
        view, covered = self.view, Laid(space, self._wedge).spaces
        thrown = [laid.wedge for laid in previews.thrown_out_by(view, self.seat, space)]
        gifts = [boon.gift for boon in view.open_boons(self.seat) if boon.space in covered]
        words = [f"This throws out *{narration.wedges(thrown)}*."] if thrown else []
        return " ".join(words + [f"This gives *{gift}* in the next event." for gift in gifts])
