"""What the prompts of The Roses have in common."""

import functools
from collections.abc import Hashable, Iterator, Sequence

from msgspec.structs import replace

from game.ai.registry import make_bot, rate_actions
from game.rules.contract import Action
from game.rules.roses.state import View
from game.ui.drawing import palette
from game.ui.drawing.canvas import Canvas
from game.ui.input.controls import Control
from game.ui.kit.host import Host
from game.ui.kit.prompt import PromptHandler
from game.ui.tables.roses.animation.animator import RosesAnimator
from game.ui.tables.roses.panels.pieces import Button

_SLIP = 0.03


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
        """The Veteran's choice unless it is a slip, from no more than the screen shows."""
        view = replace(self.view, seat=self.seat)
        chosen = make_bot("roses", "veteran").choose(view)
        if self.host.in_trial:
            return chosen
        ratings = rate_actions(view)
        best = max(self.actions, key=ratings.__getitem__)
        is_sound = chosen in self.actions and ratings[chosen] > ratings[best] - _SLIP
        return chosen if is_sound else best

    def default_focus(self) -> Hashable:
        return self.control_for(self.sensible)

    def control_for(self, action: Action) -> Hashable:
        """Unless a prompt says otherwise, an action is the id of the control that plays it."""
        return action

    def light(self, control_id: Hashable) -> str:
        return palette.GOLD if self.host.focus.hovered == control_id else palette.LEGAL
