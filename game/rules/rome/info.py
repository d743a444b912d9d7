"""The Road to Rome, as the registry knows it."""

from collections.abc import Mapping, Sequence
from typing import Final, cast

import msgspec
from msgspec import Struct

from game.rules.chance import Chance
from game.rules.errors import SetupError
from game.rules.options import Option, Value
from game.rules.rome import founding
from game.rules.rome.content import content
from game.rules.rome.numbers import numbers
from game.rules.rome.resolver import Resolver
from game.rules.rome.road import Road
from game.rules.series import SeriesInfo
from game.rules.user_text import one_line

RANKS: Final = {1: "First", 2: "Second", 3: "Third", 4: "Fourth", 5: "Fifth"}

UNNAMED: Final = "Ludus Novus"
_LONGEST_NAME = 200


class _School(Struct, frozen=True, forbid_unknown_fields=True):
    name: str = ""
    colours: str = "red"
    gladiators: tuple[tuple[str, str], ...] = ()


def founding_option(name: str, colours: str, gladiators: Sequence[tuple[str, str]]) -> str:
    """The option `school`, from a name and a face for each gladiator."""
    named = tuple((one_line(called), face) for called, face in gladiators)
    return msgspec.json.encode(_School(one_line(name), colours, named)).decode()


def _read_school(value: object) -> _School:
    try:
        return msgspec.json.decode(str(value), type=_School)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise SetupError(f"it is not a school's name, colours and gladiators ({error})") from error


def _checked_school(value: object) -> Value:
    _read_school(value)
    return str(value)


def _tidy(name: str) -> str:
    return one_line(name)[:_LONGEST_NAME]


def _start(players: int, options: Mapping[str, Value], chance: Chance) -> Road:
    school, known = _read_school(options["school"]), content()
    personas = {_tidy(name): face for name, face in school.gladiators}
    road = Road(
        seed=chance.roll(2**48),
        rank=int(options["rank"]),
        name=_tidy(school.name) or UNNAMED,
        colours=school.colours if school.colours in known.colours else known.colours[0],
        coins=numbers().money.start,
        buildings=dict.fromkeys(known.buildings, 0),
        personas=tuple((name, face) for name, face in personas.items() if name),
    )
    founding.lay_out(resolver := Resolver(road))
    return cast(Road, resolver.road)


ROME: Final = SeriesInfo(
    id="rome",
    name="The Road to Rome",
    hook="Take one school of gladiators through every game, from Pompeii to the Emperor’s box.",
    game=None,
    players=range(1, 2),
    options=(
        Option("rank", "Rank", "Each rank adds a hardship.", 1, dict(RANKS.items())),
        Option(
            "school",
            "School",
            "Its name, colours and gladiators’ names and faces, as JSON.",
            "{}",
            {},
            read=_checked_school,
        ),
    ),
    start=_start,
    state_type=Road,
    version=1,
    forfeit=Road.forfeited,
    forfeit_warning=Road.forfeit_warning,
)
