"""What `--mod` and `--set` ask for: one set of mods, or several to be compared."""

import argparse
import itertools
import json
import tomllib
from collections.abc import Sequence
from typing import Final, NamedTuple

from game.match.modding import check_mods, load_mods, mod_setting
from game.rules.errors import FileError, SetupError
from game.rules.mods.mod import Mods

_MOST_VARIANTS: Final = 100


class Variant(NamedTuple):
    settings: dict[str, object]
    """What `--set` has changed, by name."""
    mods: Mods

    @property
    def label(self) -> str:
        return ", ".join(f"{name}={as_typed(value)}" for name, value in self.settings.items())


def variants_of(asked: argparse.Namespace) -> list[Variant]:
    """Every combination of the values given, each of them checked."""
    mods, sweeps = load_mods(asked.mod), {name: _values_in(text) for name, text in asked.set}
    if len(sweeps) < len(asked.set):
        raise SetupError("--set names one key twice; give its values with commas between")
    combinations = list(itertools.islice(itertools.product(*sweeps.values()), _MOST_VARIANTS + 1))
    if not 0 < len(combinations) <= _MOST_VARIANTS:
        raise SetupError(f"--set takes from 1 to {_MOST_VARIANTS} values, in all combinations")
    variants = []
    for values in combinations:
        settings, laid = dict(zip(sweeps, values, strict=True)), mods
        for name, value in settings.items():
            laid += (mod_setting(asked.game, name, value, laid),)
        variant = Variant(settings, laid)
        try:
            if settings:
                check_mods(variant.mods)
        except FileError as error:
            raise SetupError(f"--set {variant.label}: {error}") from error
        variants.append(variant)
    return variants


def as_typed(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value)


def _values_in(text: str) -> Sequence[object]:
    """As a data file would have them, with commas between. Words need no quotes."""
    try:
        return list(tomllib.loads(f"values = [{text}]")["values"])
    except tomllib.TOMLDecodeError:
        return [word.strip() for word in text.split(",")]
