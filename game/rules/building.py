"""Built gladiators as the values of options, for any game that has them."""

import types
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar, cast

import msgspec

from game.rules.data import cached_data, load_data
from game.rules.errors import FileError, SetupError

B = TypeVar("B", bound=msgspec.Struct)


@dataclass(eq=False)
class Builds(Generic[B]):
    package: str
    """Its `data/gladiators.toml` has the ready ones."""
    shape: type[B]
    why_refused: Callable[[B], str | None]
    check_fields: Callable[[object], None] = lambda fields: None
    """Raises `SetupError` where a game can name a fault better than msgspec would."""

    @cached_data
    def ready(self) -> Mapping[str, B]:
        shape = types.GenericAlias(dict, (str, self.shape))
        ready: dict[str, B] = load_data(self.package, "gladiators.toml", cast("Any", shape))
        for key, build in ready.items():
            if fault := self.why_refused(build):
                raise FileError(f"gladiators.toml: {key}: {fault}")
        return ready

    def read(self, value: object) -> B:
        """The sound build that `value` gives: a ready one's id, a build, a mapping or JSON."""
        if isinstance(value, str) and not value.lstrip().startswith("{"):
            if (key := value.strip().lower()) not in self.ready():
                known = ", ".join(self.ready())
                raise SetupError(f"there is no ready gladiator {value!r}; they are {known}")
            return self.ready()[key]
        try:
            fields = msgspec.json.decode(value) if isinstance(value, str) else value
            self.check_fields(fields)
            build = msgspec.convert(fields, self.shape)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise SetupError(f"this is not a gladiator: {error}") from error
        if fault := self.why_refused(build):
            raise SetupError(fault)
        return build

    def option_value(self, value: object) -> str:
        """`value` as a seat's option holds it: a ready gladiator's id, or a built one's JSON."""
        build = self.read(value)
        ids = (key for key, ready in self.ready().items() if ready == build)
        return next(ids, msgspec.json.encode(build).decode())
