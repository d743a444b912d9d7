"""What the prompts of The Roses have in common."""

from collections.abc import Callable, Hashable, Iterator, Sequence

from pygame import Vector2

from game.rules.contract import Action
from game.rules.roses.state import View
from game.ui.drawing import palette
from game.ui.drawing.canvas import Canvas
from game.ui.input.controls import Control
from game.ui.kit.host import Host
from game.ui.kit.prompt import PromptHandler
from game.ui.tables.roses.panels.pieces import Button


class BoardPrompt(PromptHandler[View]):
    """It is answered on the board of its phase, or with buttons that lie on that board."""

    def __init__(
        self,
        host: Host,
        view: View,
        actions: Sequence[Action],
        note_drop: Callable[[Vector2], None],
    ) -> None:
        """`note_drop` is told where a card or a wedge was let go, for it to fly on from there."""
        super().__init__(host, view, actions)
        assert view.to_act is not None
        self.seat = view.to_act
        self.note_drop = note_drop

    def board_controls(self) -> Iterator[Control]:
        return iter(())

    def buttons(self) -> list[Button]:
        return []

    def draw(self, canvas: Canvas) -> None:
        """Mark the choices on the board, and preview the one under the focus."""

    def controls(self) -> list[Control]:
        return [*self.board_controls(), *(button.control() for button in self.buttons())]

    def default_focus(self) -> Hashable:
        return self.control_for(self.actions[0])

    def control_for(self, action: Action) -> Hashable:
        """Unless a prompt says otherwise, an action is the id of the control that plays it."""
        return action

    def light(self, control_id: Hashable) -> str:
        return palette.GOLD if self.host.focus.hovered == control_id else palette.LEGAL
