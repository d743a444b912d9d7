"""Says whether a file is sound, and what a record holds, in plain text."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from game.match.campaign import Campaign
from game.match.loading import load_match
from game.match.match import Match
from game.rules import luck
from game.rules.contract import OPEN, PUBLIC
from game.rules.errors import FileError, SetupError
from game.rules.log_text import count, phrases
from game.rules.registry import GAMES
from game.storage import roster, school
from game.storage.gladiator_files import SUFFIX, import_gladiator
from game.storage.maps import game_of, load_plan
from game.storage.reading import as_text, read_limited
from game.storage.series_files import is_series

_RANKS = re.compile(r"^\[ranks\]", re.MULTILINE)


def check_file(path: Path) -> str:
    """What a sound file is. A faulty one raises `FileError`. It is told by its content."""
    try:
        text = as_text(read_limited(path), errors="replace").lstrip()
    except FileError as error:
        raise FileError(f"{path}: {error}") from error
    fields = _fields(text)
    if text.startswith("<") or "layers" in fields or path.suffix.lower() in (".tmx", ".tmj"):
        info = game_of(path)
        return f"a sound arena for {info.name}, {load_plan(info, path.absolute()).name}"
    if "ranks" in fields or path.suffix.lower() == SUFFIX or _RANKS.search(text):
        return f"a sound gladiator for The Duel, {import_gladiator(path).name}"
    try:
        if is_series(path):
            campaign = Campaign.load(path)
            played = count(campaign.played, "match", "matches")
            return f"a sound series, {campaign.info.name}, after {played}"
        if school.FORMAT.is_named_in(text) or path.name == school.school_file().name:
            return f"a sound school, with {count(len(school.read_school(path).results), 'result')}"
    except FileError as error:
        raise FileError(f"{path}: {error}") from error
    if "kind" not in fields and ("gladiators" in fields or "class" in fields):
        try:
            return _check_gladiators(fields)
        except SetupError as error:
            raise FileError(f"{path}: {error}") from error
    return f"a sound match of {describe(load_match(path).match)}"


def describe(match: Match) -> str:
    state = "finished" if match.outcome else "unfinished"
    older = ", begun under older rules and checked from there on" * (match.origin.steps > 1)
    return f"{match.info.name}, {state} after {count(match.decision, 'move')}{older}"


def recital(match: Match) -> Iterator[str]:
    """The match as lines of text. Secrets are told only once it is over."""
    names, outcome = [seat.name for seat in match.seats], match.outcome
    if match.title:
        yield match.title
    seed = f" Seed: {match.plan.seed}." if outcome or not match.info.has_secrets else ""
    arena = f" Arena: {match.plan.opening.plan.name}." if match.info.default_map else ""
    yield f"{describe(match)}.{arena}{seed}"
    yield "Seats: " + ", ".join(f"{seat.name} ({seat.level})" for seat in match.plan.seats) + "."
    yield ""
    for line in match.transcript:
        if words := line.read_by(OPEN if outcome else PUBLIC):
            yield "".join(phrase.text for phrase in phrases(words, names))
    if outcome:
        yield ""
        yield f"Decided by: {outcome.reason}."
        for seat in sorted(range(len(names)), key=outcome.ranks.__getitem__):
            carried = outcome.carried[seat] if outcome.carried else {}
            figures = ", ".join(f"{label} {number}" for label, number in carried.items())
            verdict = f" {luck.verdict(match.luck_of(seat))}" if match.snapshot.luck else ""
            yield f"{outcome.ranks[seat]}. {names[seat]}: {figures}.{verdict}"


def _fields(text: str) -> dict[str, Any]:
    """Empty if `text` is not a JSON object. Whoever reads it next says why."""
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError):
        return {}
    return fields if isinstance(fields, dict) else {}


def _check_gladiators(fields: dict[str, Any]) -> str:
    """A roster, or one gladiator by himself."""
    readers = {info.id: o.read for info in GAMES.values() for o in info.options if o.read}
    if "class" in fields:
        readers["sands"](fields)
        return "a sound gladiator"
    version, lists = fields.get("format"), fields["gladiators"]
    if isinstance(version, int) and version > roster.FORMAT:
        raise SetupError(f"it is from a newer Munera (format {version})")
    if version is None or not isinstance(lists, dict):
        raise SetupError("it is not a roster")
    for game, gladiators in lists.items():
        if game not in readers or not isinstance(gladiators, list):
            raise SetupError(f"it has no list of gladiators under {game[:40]!r}")
        for number, gladiator in enumerate(gladiators, 1):
            try:
                readers[game](gladiator)
            except SetupError as error:
                raise SetupError(f"gladiator {number}: {error}") from error
    return f"a sound roster of {count(sum(map(len, lists.values())), 'gladiator')}"
