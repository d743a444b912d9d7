"""The script for each event of The Roses."""

from game.rules.contract import Event
from game.rules.roses.state import View
from game.ui.tables.roses.animation.animator import RosesAnimator
from game.ui.tables.roses.animation.fight_scripts import fight
from game.ui.tables.roses.animation.season_scripts import pay_out, prepare
from game.ui.widgets.script import Script


def script_for(animator: RosesAnimator, event: Event, after: View) -> Script:
    """Each part of the game acts out its own events, and passes over the others'."""
    for scripts in (prepare, fight, pay_out):
        yield from scripts(animator, event, after)
