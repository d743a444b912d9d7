"""A game's options: declared once, for the set-up screen, the command line and `game.api`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from game.rules.errors import SetupError

Value = bool | int | str

_YES = ("true", "yes", "on", "1")
_NO = ("false", "no", "off", "0")


@dataclass(frozen=True)
class Option:
    key: str
    label: str
    explanation: str
    default: Value
    choices: Mapping[Value, str]
    """The values that the set-up screen offers, with their captions."""
    limits: range | None = None
    """For a number: every value accepted, where that is more than the choices."""
    seat: int | None = None
    """The seat that this option belongs to, if it is not about the whole match."""
    read: Callable[[object], Value] | None = None
    """For an option that also takes things a player has made, such as a gladiator: checks one and
    gives it as a plain value, or raises `SetupError`."""
    name_of: Callable[[Value], str] | None = None
    """What to call any accepted value. A seat can be named after the value of its option."""

    def check(self, value: object) -> Value:
        """`value` as this option's type. Text is read as the command line gives it."""
        if self.read:
            try:
                return self.read(value)
            except SetupError as error:
                raise SetupError(f"option {self.key}: {error}") from error
        read = self._read(value.strip().lower()) if isinstance(value, str) else value
        same_type = isinstance(read, Value) and type(read) is type(self.default)
        if isinstance(read, Value) and same_type and read in (self.limits or self.choices):
            return read
        raise SetupError(f"option {self.key} takes {self._accepted()}, not {value!r}")

    def _read(self, text: str) -> Value:
        if isinstance(self.default, bool):
            return text in _YES if text in _YES + _NO else text
        if isinstance(self.default, int) and text.isdecimal() and len(text) < 20:
            return int(text)
        return text

    def _accepted(self) -> str:
        if self.limits:
            return f"a whole number from {self.limits[0]} to {self.limits[-1]}"
        return " or ".join(str(choice).lower() for choice in self.choices)


def switch(key: str, label: str, explanation: str, *, default: bool = False) -> Option:
    return Option(key, label, explanation, default, {False: "Off", True: "On"})


def resolve(options: Sequence[Option], given: Mapping[str, object]) -> dict[str, Value]:
    """A value for every option: the given one, checked, or the default."""
    keys = [option.key for option in options]
    for key in given:
        if key not in keys:
            raise SetupError(f"there is no option {key!r}; the options are {', '.join(keys)}")
    return {option.key: option.check(given.get(option.key, option.default)) for option in options}


class LiveChoices(Mapping[Value, str]):
    """Choices that come from a data file, to which a mod may add."""

    def __init__(self, listing: Callable[[], Mapping[Value, str]]) -> None:
        self._listing = listing

    def __getitem__(self, value: Value) -> str:
        return self._listing()[value]

    def __iter__(self) -> Iterator[Value]:
        return iter(self._listing())

    def __len__(self) -> int:
        return len(self._listing())
