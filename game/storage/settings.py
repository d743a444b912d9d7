"""The player's settings, kept in `settings.json` in the user's folder."""

import contextlib
import json
import re
from collections.abc import Mapping
from enum import Enum
from pathlib import Path
from typing import Annotated, Any, Final, NamedTuple

import msgspec
from msgspec import Meta, Struct, field
from msgspec.structs import replace

from game.storage.folders import user_folder
from game.storage.kept_file import locked
from game.storage.writing import keep_damaged, write_atomically

FORMAT: Final = 1

Volume = Annotated[int, Meta(ge=0, le=100)]
Side = Annotated[int, Meta(ge=1, le=16_384)]


class Speed(Enum):
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"

    @classmethod
    def _missing_(cls, value: object) -> "Speed | None":
        """As a person might type it into the file."""
        return cls.__members__.get(str(value).strip().upper())


class Settings(Struct, frozen=True):
    format: int = FORMAT
    speed: Speed = Speed.NORMAL
    automatic_throws: bool = False
    large_text: bool = False
    reduced_motion: bool = False
    no_blood: bool = False
    rumble: bool = True
    music_volume: Volume = 30
    effects_volume: Volume = 80
    crowd_volume: Volume = 50
    fullscreen: bool = False
    maximised: bool = False
    window: tuple[Side, Side] | None = None
    keys: dict[str, str] = field(default_factory=dict)
    """The key for each command that the player has rebound, both by name."""
    buttons: dict[str, str] = field(default_factory=dict)


class Loaded(NamedTuple):
    settings: Settings
    complaint: str | None = None
    """What was wrong with the file, for the player."""


def settings_file() -> Path:
    return user_folder() / "settings.json"


def save_settings(settings: Settings) -> None:
    write_atomically(settings_file(), msgspec.json.format(msgspec.json.encode(settings)) + b"\n")


def change_settings(known: Settings, changes: Mapping[str, Any]) -> None:
    """Store what differs from `known`, over whatever another running copy has stored since."""
    with locked(user_folder()):
        stored, merged = load_settings().settings, dict(changes)
        for name in ("keys", "buttons"):
            if bound := changes.get(name):
                before = getattr(known, name).items()
                theirs = {
                    c: key for c, key in getattr(stored, name).items() if (c, key) not in before
                }
                merged[name] = dict(before & bound.items()) | theirs | dict(bound.items() - before)
        save_settings(replace(stored, **merged))


def load_settings() -> Loaded:
    """The stored settings. Of a damaged file every sound value is kept, and so is a copy."""
    try:
        stored = settings_file().read_bytes()
    except (FileNotFoundError, NotADirectoryError):
        return Loaded(Settings())
    except OSError as error:
        return Loaded(Settings(), f"Your settings could not be read: {error.strerror}.")
    values, faults = _decode(stored)
    if isinstance(version := values.pop("format", FORMAT), int) and version > FORMAT:
        faults.append("it is from a newer Munera")
    checked = {key: _fault(key, value) for key, value in values.items()}
    faults += filter(None, checked.values())
    sound = {key: value for key, value in values.items() if not checked[key]}
    settings = msgspec.convert(sound, Settings, strict=False)
    return _set_aside(stored, settings, faults[0]) if faults else Loaded(settings)


def _decode(stored: bytes) -> tuple[dict[str, object], list[str]]:
    """The values by name, and what is wrong with the file as a whole."""
    try:
        # The standard decoder, because it also takes the BOM and UTF-16 that editors write.
        values = json.loads(stored)
    except (ValueError, RecursionError) as error:
        return _readable_values(stored.decode(errors="replace")), [f"it is not JSON ({error})"]
    return (values, []) if isinstance(values, dict) else ({}, ["it holds no settings"])


def _readable_values(broken: str) -> dict[str, object]:
    """The settings that can still be made out in a file that is cut short or mistyped."""
    values = {}
    for name in re.finditer(r'"(\w+)"\s*:\s*', broken):
        with contextlib.suppress(ValueError, RecursionError):
            value, end = json.JSONDecoder().raw_decode(broken, name.end())
            # A number at the very end may have lost its last digits.
            if name[1] in Settings.__struct_fields__ and end < len(broken):
                values[name[1]] = value
    return values


def _fault(key: str, value: object) -> str | None:
    if key not in Settings.__struct_fields__:
        return f"there is no setting {key!r}"
    try:
        msgspec.convert({key: value}, Settings, strict=False)
    except msgspec.ValidationError:
        return f"{key} cannot be {value!r}"
    return None


def _set_aside(stored: bytes, salvaged: Settings, fault: str) -> Loaded:
    complaint = f"Not all of settings.json could be used: {fault}."
    try:
        copy = keep_damaged(settings_file(), stored)
        save_settings(salvaged)
    except OSError:
        return Loaded(salvaged, complaint)
    return Loaded(salvaged, f"{complaint} It is kept as {copy.name}.")
