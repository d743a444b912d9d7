"""The set-up of The Roses."""

from game.storage.record import Sharing
from game.ui.kit.lineup import Lineup


class RosesLineup(Lineup):
    SHARING = Sharing.HOLD
    """Every card of a chain changes who is asked, so the table stays in view."""
