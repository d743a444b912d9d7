"""The personality sheet's two uses: building a gladiator, and training him between bouts."""

from collections.abc import Callable

from msgspec.structs import replace

from game.rules.duel.builds import (
    LARGEST_COUNT,
    LONGEST_NAME,
    LOOKS,
    Build,
    Look,
    why_refused,
    with_rank,
)
from game.rules.duel.career import Career
from game.rules.duel.catalogue import catalogue
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.palette import Team
from game.ui.kit.roster import tell_of_missing
from game.ui.shell.app import App
from game.ui.tables.duel.camp.personality_sheet import BUTTON, SheetScene
from game.ui.tables.duel.camp.prospects import Prospect
from game.ui.tables.duel.camp.roster import ROSTER, DuelRosterScene, ReadyScene

_RECRUIT = "Novus"
_MAIN_BUTTON = BUTTON.move(290, 0).inflate(110, 8)


class DuelBuilderScene(SheetScene):
    def __init__(
        self,
        app: App,
        team: Team,
        model: Build,
        prospect: Prospect,
        send_in: Callable[[Build], None],
    ) -> None:
        """A `model` from the roster is edited; any other is only the pattern for a recruit."""
        self._stored = model if model in ROSTER.kept(app) else None
        """The entry of the roster that saving replaces."""
        super().__init__(app, team, self._stored or replace(model, name=_RECRUIT), prospect)
        self._send_in = send_in

    def compose_buttons(self, canvas: Canvas) -> None:
        self.button("ready_builds", "Ready builds", (22, 24, 290, 60), self._open_ready)
        self.button("roster", "Roster", (334, 24, 220, 60), self._open_roster)
        self.button("clear", "Clear", BUTTON.move(-20, 0), self._clear)
        self.button("save", "Save", _MAIN_BUTTON, self._save, primary=True)

    def _clear(self) -> None:
        self.change(replace(self.build, ranks={}, weapons=()))

    def _open_ready(self) -> None:
        def copy(ready: Build) -> None:
            self.change(replace(self.build, ranks=ready.ranks, weapons=ready.weapons))

        self.app.push(ReadyScene(self.app, self._team, self._prospect.dare, copy))

    def _open_roster(self) -> None:
        if self.may_discard("Open the roster"):
            self.app.push(DuelRosterScene(self.app, self._team, self._edit))

    def _edit(self, stored: Build | None) -> None:
        self._stored = stored
        if stored and (missing := _missing(stored)):
            self._stored = None
            tell_of_missing(self.app, stored.name, missing)
        self.take_up(_editable(stored) if stored else Build(_RECRUIT, {}))

    def _save(self) -> None:
        build = self.finished()
        if fault := why_refused(build):
            self.app.refuse(fault)
            return
        # He can fight even if the roster cannot be written.
        self._send_in(build)
        if ROSTER.put(self.app, build, self._stored):
            self.app.pop()


class TrainingScene(SheetScene):
    def __init__(
        self, app: App, team: Team, career: Career, keep: Callable[[Career], None]
    ) -> None:
        super().__init__(
            app, team, career.gladiator, Prospect(career.rival, career.dare), career.gladiator
        )
        self._career, self._keep = career, keep

    def compose_buttons(self, canvas: Canvas) -> None:
        ornaments.banner(canvas, "Training", (235, 54), 300, palette.SEPIA, 28)
        # Not where the camp has To the arena, which would then lie under the pointer.
        place = _MAIN_BUTTON.move(-250, 0)
        self.button("confirm", "Confirm", place, self._confirm, primary=True)

    def _confirm(self) -> None:
        build = replace(self.finished(), name=self._career.gladiator.name)
        if fault := self._career.why_not_trained(build):
            self.app.refuse(fault)
        else:
            self._keep(self._career.trained(build))
            self.app.pop()


def _missing(build: Build) -> list[str]:
    known = catalogue()
    skills = [key for key in build.ranks if key not in known.skills]
    return skills + [key for key in build.weapons if key not in known.weapons]


def _editable(build: Build) -> Build:
    """The nearest that the sheet can show to an entry that was written by hand."""
    known = catalogue()
    look = {key: value for key in LOOKS if (value := getattr(build.look, key)) in LOOKS[key]}
    counts = (min(max(n, 0), LARGEST_COUNT) for n in (build.points, build.wins, build.losses))
    weapons = tuple(key for key in dict.fromkeys(build.weapons) if key in known.weapons)
    name, move = (
        words.encode(errors="replace").decode()[:LONGEST_NAME]
        for words in (build.name, build.signature)
    )
    sound = Build(name, {}, weapons, Look(**look), move, *counts)
    for key, skill in known.skills.items():
        sound = with_rank(sound, key, min(build.rank(key), skill.most))
    return sound
