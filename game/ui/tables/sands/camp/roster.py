"""The Sands' gladiators in the roster."""

from collections.abc import Callable

from game.rules.sands.builds import Build, why_refused
from game.rules.sands.catalogue import catalogue
from game.rules.user_text import one_line
from game.ui.drawing.palette import Team
from game.ui.drawing.text import shortened
from game.ui.forms.listing import Row
from game.ui.kit.roster import Roster, RosterList
from game.ui.shell.app import App
from game.ui.tables.sands.looks import class_look

ROSTER = Roster("sands", Build)


def label(build: Build, longest_name: int = 16) -> str:
    return f"{shortened(one_line(build.name), longest_name)}, {shortened(one_line(build.armatura))}"


def describe(build: Build) -> str:
    scores = [f"{key.title()} {score}" for key, score in build.attributes.items()]
    return ", ".join(scores + [catalogue().traits[key].name for key in build.traits])


class RosterScene(RosterList[Build]):
    def __init__(self, app: App, team: Team, edit: Callable[[Build | None], None]) -> None:
        super().__init__(app, ROSTER, edit)
        self._team = team

    def row_for(self, item: Build) -> Row:
        fault = why_refused(item)
        look = None if fault else class_look(item.armatura, self._team)
        return self.row_of(item, look, label(item, 28), fault or describe(item))
