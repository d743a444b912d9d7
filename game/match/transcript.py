"""A match as plain text."""

from collections.abc import Iterator

from game.match.match import Match
from game.rules import luck
from game.rules.contract import OPEN, PUBLIC
from game.rules.log_text import count, unmarked


def describe(match: Match) -> str:
    state = "finished" if match.outcome else "unfinished"
    older = ", begun under older rules and checked from there on" * (match.origin.steps > 1)
    return f"{match.info.name}, {state} after {count(match.decision, 'move')}{older}"


def transcript(match: Match) -> Iterator[str]:
    """The match as lines of text. Secrets are told only once it is over."""
    names, outcome = [seat.name for seat in match.seats], match.outcome
    labels = match.info.figure_labels
    if match.title:
        yield match.title
    seed = "" if match.seed_is_secret else f" Seed: {match.plan.seed}."
    arena = f" Arena: {match.plan.opening.plan.name}." if match.info.default_map else ""
    yield f"{describe(match)}.{arena}{seed}"
    if mods := match.plan.opening.mods:
        yield f"Mods: {', '.join(mod.name for mod in mods)}."
    yield "Seats: " + ", ".join(f"{seat.name} ({seat.level})" for seat in match.plan.seats) + "."
    yield ""
    for line in match.transcript:
        if words := line.read_by(OPEN if outcome else PUBLIC):
            yield unmarked(words, names)
    if outcome:
        yield ""
        yield f"Decided by: {outcome.reason}."
        for seat in sorted(range(len(names)), key=outcome.ranks.__getitem__):
            carried = outcome.carried[seat] if outcome.carried else {}
            figures = ", ".join(
                f"{labels[key].lower()} {n}" for key, n in carried.items() if key in labels
            )
            verdict = f" {luck.verdict(match.luck_of(seat))}" if match.snapshot.luck else ""
            yield f"{outcome.ranks[seat]}. {names[seat]}: {figures}.{verdict}"
