"""The user's school, kept in `school.json`: name, colours, gladiators, lessons and record."""

import contextlib
from collections import Counter
from collections.abc import Callable, Sequence
from datetime import datetime
from pathlib import Path
from typing import Annotated, Final, NamedTuple

from msgspec import Meta
from msgspec.structs import asdict, replace

from game.rules.errors import FileError
from game.rules.rome.info import RANKS
from game.storage.documents import Format, NewerFileError, shaped
from game.storage.folders import user_folder
from game.storage.kept_file import fresh_stem, locked, previous_copy
from game.storage.reading import as_text, read_limited
from game.storage.record import Count, Name, Part, SaveName, check_date
from game.storage.writing import write_atomically

FORMAT: Final = Format("munera school", "a school", 2, {1: dict})
"""Format 2 only adds fields, which a release that reads format 1 would take for damage."""


class Persona(Part, frozen=True):
    """What a gladiator takes from one game to another."""

    name: Name
    face: str


class Result(Part, frozen=True):
    game: str
    against: str
    """The strongest of the computer's levels among the rivals, or `human`."""
    score: Annotated[float, Meta(ge=0, le=1)]
    gladiator: Name
    ended: datetime
    match: SaveName | None = None
    """Its file in `saves`, which may since have been deleted."""
    loss: Annotated[float, Meta(ge=0, le=1)] | None = None
    """What a choice cost on average, once the match has been reviewed."""
    mods: tuple[Name, ...] = ()


class Blunder(Part, frozen=True):
    """A choice of the school's own, which comes back as a trial."""

    game: str
    match: SaveName
    step: Count
    solved: bool = False


class Alumnus(Part, frozen=True):
    """A gladiator of a campaign on the Road to Rome."""

    road: str
    """The campaign's id."""
    number: Count
    name: Name
    face: str
    armatura: str
    scars: tuple[str, ...]
    won: Count
    lost: Count
    drawn: Count
    fame: Count
    fate: str
    """`fighting`, `survived`, `dead`, `freed`, `sold` or `fled`."""
    line: str
    """His epitaph, or what became of him."""


class RoadResult(Part, frozen=True):
    road: str
    rank: Annotated[int, Meta(ge=1, le=len(RANKS))]
    place: Count
    fame: Count
    won: bool
    ended: datetime


class School(Part, frozen=True):
    name: Name = ""
    colours: str = "red"
    gladiators: tuple[Persona, ...] = ()
    chosen: Count = 0
    """Which of the gladiators is sent in."""
    lessons: tuple[str, ...] = ()
    """The games whose lesson has been taken or turned down."""
    tips: tuple[str, ...] = ()
    """Those of the Road to Rome that have still to be shown."""
    results: tuple[Result, ...] = ()
    trials: tuple[str, ...] = ()
    """Those that have been solved, each as `GAME/ID`."""
    blunders: tuple[Blunder, ...] = ()
    alumni: tuple[Alumnus, ...] = ()
    roads: tuple[RoadResult, ...] = ()

    @property
    def open_rank(self) -> int:
        """The highest at which the Road to Rome may be begun."""
        return min(len(RANKS), 1 + max((each.rank for each in self.roads if each.won), default=0))

    @property
    def champion(self) -> Persona | None:
        return self.gladiators[self.chosen % len(self.gladiators)] if self.gladiators else None


class Loaded(NamedTuple):
    school: School
    complaint: str | None = None
    """What was wrong with the file, for the player."""


def school_file() -> Path:
    return user_folder() / "school.json"


def read_school(path: Path) -> School:
    """Raises a `FileError` that gives the cause."""
    school = shaped(FORMAT.read(as_text(read_limited(path))), School)
    for ended in [each.ended for each in school.results] + [each.ended for each in school.roads]:
        check_date(ended)
    return school


def load_school() -> Loaded:
    """In place of a damaged file, its previous copy. The file is only ever read."""
    try:
        return Loaded(read_school(school_file()) if _exists() else School())
    except FileError as error:
        complaint = f"school.json cannot be used: {error}."
    with contextlib.suppress(FileError):
        earlier = read_school(previous_copy(school_file()))
        return Loaded(earlier, f"{complaint} Its previous copy is used instead.")
    return Loaded(School(), complaint)


def change_school(*changes: Callable[[School], School]) -> School:
    """Change what is stored now, since another running copy may have added to it.

    Raises a `FileError` for the player, and then the file is as it was.
    """
    try:
        with locked(user_folder()):
            changed = load_school().school
            for change in changes:
                changed = change(changed)
            if _exists():
                write_atomically(_place_for_the_old(), school_file().read_bytes())
            write_atomically(school_file(), FORMAT.written(asdict(changed)))
    except OSError as error:
        raise FileError(f"Your school could not be saved: {error.strerror}.") from error
    return changed


def with_gladiators(school: School, before: Sequence[Persona], after: Sequence[Persona]) -> School:
    """With the change from `before` to `after`, and with another running copy's changes too."""
    added = Counter(school.gladiators) - Counter(before)
    gladiators = [*after, *added.elements()]
    for dismissed in (Counter(before) - Counter(school.gladiators)).elements():
        if dismissed in gladiators:
            gladiators.remove(dismissed)
    return replace(school, gladiators=tuple(gladiators))


def with_lesson_offered(game: str, school: School) -> School:
    return replace(school, lessons=tuple(sorted({*school.lessons, game})))


def _exists() -> bool:
    with contextlib.suppress(OSError):
        return school_file().exists()
    return False


def _place_for_the_old() -> Path:
    try:
        read_school(school_file())
    except NewerFileError as error:
        raise FileError(f"Your school is left as it is: {error}.") from error
    except FileError:
        return user_folder() / f"{fresh_stem('school-damaged')}.json"
    return previous_copy(school_file())
