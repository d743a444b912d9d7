"""The Sands' gladiators in the roster."""

from collections.abc import Callable

from game.match.seats import one_line
from game.rules.sands.builds import Build, why_refused
from game.rules.sands.catalogue import catalogue
from game.ui.app import App
from game.ui.figures.classes import class_look
from game.ui.tables.roster import Entry, Roster, RosterList
from game.ui.text import shortened

ROSTER = Roster("sands", Build)


def label(build: Build, longest_name: int = 16) -> str:
    return f"{shortened(one_line(build.name), longest_name)}, {shortened(one_line(build.armatura))}"


def describe(build: Build) -> str:
    scores = [f"{key.title()} {score}" for key, score in build.attributes.items()]
    return ", ".join(scores + [catalogue().traits[key].name for key in build.traits])


class RosterScene(RosterList[Build]):
    def __init__(self, app: App, seat: int, edit: Callable[[Build | None], None]) -> None:
        super().__init__(app, ROSTER, edit)
        self._seat = seat

    def entry(self, gladiator: Build) -> Entry:
        known, fault = gladiator.armatura in catalogue().classes, why_refused(gladiator)
        look = class_look(gladiator.armatura, self._seat) if known else None
        return Entry(look, label(gladiator, 28), "" if fault else describe(gladiator), fault, {})
