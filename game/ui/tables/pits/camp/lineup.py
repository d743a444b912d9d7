"""What set-up offers for The Pits."""

from collections.abc import Mapping

from game.rules.options import Value
from game.storage.school import School
from game.ui.kit.lineup import Lineup


class PitsLineup(Lineup):
    def first_values(self, school: School) -> Mapping[str, Value]:
        """The short game, which the lesson teaches, until the player has won a match."""
        return {"short": not any(each.game == "pits" and each.score for each in school.results)}
