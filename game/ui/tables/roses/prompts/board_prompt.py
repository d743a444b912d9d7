"""What the prompts of The Roses have in common."""

import functools
from collections.abc import Hashable, Iterator, Sequence

from msgspec.structs import replace

from game.ai.registry import make_bot
from game.rules.contract import Action
from game.rules.roses.state import View
from game.ui.drawing import palette
from game.ui.drawing.canvas import Canvas
from game.ui.input.controls import Control
from game.ui.kit.host import Host
from game.ui.kit.prompt import PromptHandler
from game.ui.tables.roses.animation.animator import RosesAnimator
from game.ui.tables.roses.panels.pieces import Button


class BoardPrompt(PromptHandler[View]):
    """It is answered on the board of its phase, or with buttons that lie on that board."""

    def __init__(
        self, host: Host, view: View, actions: Sequence[Action], animator: RosesAnimator
    ) -> None:
        super().__init__(host, view, actions)
        assert view.to_act is not None
        self.seat, self.animator = view.to_act, animator

    def board_controls(self) -> Iterator[Control]:
        return iter(())

    def buttons(self) -> list[Button]:
        return []

    def draw(self, canvas: Canvas) -> None:
        """Mark the choices on the board, and preview the one under the focus."""

    def controls(self) -> list[Control]:
        return [*self.board_controls(), *(button.control() for button in self.buttons())]

    @functools.cached_property
    def sensible(self) -> Action:
        """The Veteran's, from no more than the screen shows. The judge would cost frames."""
        return make_bot("roses", "veteran").choose(replace(self.view, seat=self.seat))

    def default_focus(self) -> Hashable:
        return self.control_for(self.sensible)

    def control_for(self, action: Action) -> Hashable:
        """Unless a prompt says otherwise, an action is the id of the control that plays it."""
        return action

    def light(self, control_id: Hashable) -> str:
        return palette.GOLD if self.host.focus.hovered == control_id else palette.LEGAL
