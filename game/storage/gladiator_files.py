"""A gladiator in a file of his own: The Duel's as TOML, for a friend, or any game's as JSON."""

import itertools
import json
import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Final

import msgspec

from game.rules.duel.builds import Build, build_from
from game.rules.errors import FileError, SetupError
from game.rules.info import GameInfo
from game.rules.options import Option
from game.rules.user_text import without_controls
from game.storage.folders import user_folder
from game.storage.reading import as_text, check_nesting, read_limited, too_deep
from game.storage.roster import built_gladiators
from game.storage.writing import write_atomically

FORMAT: Final = 1
SUFFIX: Final = ".toml"


def gladiators_folder() -> Path:
    return user_folder() / "gladiators"


def gladiator_files() -> list[Path]:
    """Those in the user's folder, sound or not."""
    return sorted(gladiators_folder().glob(f"*{SUFFIX}"))


def export_gladiator(build: Build, folder: Path | None = None) -> Path:
    """Write him to a new file, and give its path. No other file is ever replaced."""
    words = "-".join(re.findall(r"[a-z0-9]+", build.name.lower()))[:40].strip("-")
    stem = (folder or gladiators_folder()) / f"gladiator-{words}".rstrip("-")
    numbers = itertools.chain([""], (f"-{number}" for number in itertools.count(2)))
    try:
        path = next(p for n in numbers if not (p := Path(f"{stem}{n}{SUFFIX}")).exists())
        write_atomically(path, as_toml(build).encode(errors="replace"))
    except OSError as error:
        raise FileError(f"The gladiator could not be exported: {error.strerror}.") from error
    return path


def import_gladiator(path: Path) -> Build:
    """A sound gladiator of The Duel, or a `FileError` that names the file and the fault."""
    try:
        return build_from(_fields(path))
    except (FileError, SetupError) as error:
        raise FileError(f"{path}: {error}") from error


def with_files_read(options: tuple[Option, ...], given: Mapping[str, str]) -> dict[str, object]:
    """Options from the command line, with the gladiator in place of each file that one names."""
    values: dict[str, object] = dict(given)
    for option in options:
        text = given.get(option.key, "").strip()
        is_no_file = text.startswith("{") or text.lower() in option.choices
        if option.read and not is_no_file and re.search(r"[./\\]", text):
            try:
                values[option.key] = option.read(_fields(Path(text)))
            except (FileError, SetupError) as error:
                raise FileError(f"{text}: {error}") from error
    return values


def gladiator_named(info: GameInfo, name: str) -> str:
    """As a seat's option holds him: one of the roster, a ready one by his id, or one in a file."""
    option = next((each for each in info.options if each.read), None)
    if not (option and option.read):
        raise SetupError(f"{info.name} has no built gladiators, so it takes no --gladiator")
    text, own = name.strip(), built_gladiators(info.id)
    exact = [each for each in own if each.get("name") == text]
    alike = [each for each in own if str(each.get("name")).casefold() == text.casefold()]
    if exact or (alike and text.lower() not in option.choices):
        return str(option.read((exact or alike)[0]))
    given = with_files_read((option,), {option.key: text})[option.key]
    try:
        return str(option.read(given))
    except SetupError as error:
        raise SetupError(f"{error}; nor is there one of that name in your roster") from error


def as_toml(build: Build) -> str:
    fields = msgspec.to_builtins(build)
    tables = {name: fields.pop(name) for name in ("ranks", "look")}
    lines = ["# A gladiator for The Duel, in Munera.", *_pairs({"format": FORMAT} | fields)]
    for name, table in tables.items():
        lines += ["", f"[{name}]", *_pairs(table)]
    return "\n".join(lines) + "\n"


def _pairs(table: Mapping[str, object]) -> list[str]:
    """JSON's numbers, strings and lists are TOML's, but for the one character."""
    texts = {key: json.dumps(value, ensure_ascii=False) for key, value in table.items()}
    return [f"{key} = {text}".replace("\x7f", r"\u007f") for key, text in texts.items()]


def _fields(path: Path) -> dict[str, Any]:
    text = as_text(read_limited(path))
    is_json = text.lstrip().startswith("{")
    try:
        fields: dict[str, Any] = json.loads(text) if is_json else tomllib.loads(text)
    except ValueError as error:
        raise FileError(f"it is not {'JSON' if is_json else 'TOML'} ({error})") from error
    except RecursionError as error:
        raise too_deep() from error
    check_nesting(fields)
    fields = {key: without_controls(v) if isinstance(v, str) else v for key, v in fields.items()}
    version = fields.pop("format", FORMAT)
    if isinstance(version, int) and version > FORMAT:
        raise FileError(f"it is from a newer Munera (format {version})")
    if version != FORMAT:
        raise FileError(f"its format must be {FORMAT}, not {version!r:.40}")
    return fields
