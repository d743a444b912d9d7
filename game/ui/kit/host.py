"""What the shell gives a game's table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.rules.contract import Action
from game.rules.floorplan import MapArt
from game.storage.settings import Settings
from game.ui.drawing.palette import Contestant, Team
from game.ui.input.focus import Focus
from game.ui.widgets.dice_tray import DiceTray
from game.ui.widgets.effects import Effects


@dataclass(frozen=True)
class Host:
    contestants: Sequence[Contestant]
    """By seat."""
    focus: Focus
    tray: DiceTray
    effects: Effects
    play: Callable[[Sequence[Action]], None]
    """Answer the prompt. Further actions answer the next ones, for as long as they are legal."""
    refocus: Callable[[], None]
    """Call this when the table's controls have changed under the player, as on entering a mode."""
    refuse: Callable[[str], None]
    """Tell the player why what he tried cannot be done."""
    settings: Callable[[], Settings]
    """A table honours `no_blood` itself. The shell sees to speed and reduced motion."""
    advised: Callable[[], Action | None]
    """The action that a hint or a lesson points to. A table that would gather several actions into
    one input plays this one by itself."""
    taught: Callable[[], Sequence[str]]
    """In a lesson, the `str()` of that action and of the moves that follow it, so that a table can
    teach an input that gathers them. Otherwise there are none."""
    art: MapArt | None = None
    """The map's own pictures, if it has any."""
    in_trial: bool = False
    """A table then preselects less well, as by the Veteran and not the judge, or it would tell."""

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(each.name for each in self.contestants)

    @property
    def teams(self) -> tuple[Team, ...]:
        return tuple(each.team for each in self.contestants)

    @property
    def shows_blood(self) -> bool:
        return not self.settings().no_blood
