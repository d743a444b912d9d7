"""Measures the balance of The Duel, for `docs/maintainers/balance.md`."""

import argparse
import itertools
import statistics
from collections import Counter
from collections.abc import Mapping
from typing import Final

from build_scripts.duel_survey.best_play import best_play
from build_scripts.duel_survey.bouts import Survey, header, row, score, share
from build_scripts.duel_survey.campaign import attributes, contracts
from build_scripts.duel_survey.choices import choices, estimates
from build_scripts.duel_survey.search import rules_of_thumb, search
from game.ai.duel import LEVELS
from game.rules.contract import Event
from game.rules.duel.builds import Build, load, ready_gladiators
from game.rules.duel.catalogue import catalogue
from game.rules.duel.events import Rolled
from game.rules.duel.rivals import ladder
from game.rules.duel.training import trained_towards

_ADVANCED: Final = ("initiative", "focus", "heal", "strength", "retrieve", "signature")
_SPECIALISTS: Final = {
    "heal": (
        "trident",
        {"attack": 6, "class_d": 8, "health": 5, "luck": 8, "focus": 11, "heal": 20},
    ),
    "retrieve": ("harpoon", {"attack": 7, "class_e": 9, "luck": 6, "focus": 8, "retrieve": 11}),
}


def builds(survey: Survey) -> None:
    ready, half = ready_gladiators(survey.dare), survey.games // 2
    wins, turns = Counter[tuple[str, str]](), list[int]()
    for one, other in itertools.permutations(ready, 2):
        for bout in survey.bouts((ready[one], ready[other]), half):
            wins[one, other] += score(bout, 0) == 1
            wins[other, one] += score(bout, 1) == 1
            turns.append(bout.turn)
    header("Wins against", *ready, "the field")
    for own in ready:
        cells = ("" if own == rival else f"{wins[own, rival] / 2 / half:.0%}" for rival in ready)
        field = sum(wins[own, rival] for rival in ready)
        row(own, *cells, share(field, 2 * half * (len(ready) - 1)))
    print(f"\nMedian turns each: {statistics.median(turns):g}")


def mirrors(survey: Survey) -> None:
    header("Mirror bouts", "First mover wins", "Median turns", "Veteran beats Novice")
    for key, build in ready_gladiators(survey.dare).items():
        bouts = list(survey.bouts((build, build), survey.games))
        first = sum(score(bout, bout.first or 0) for bout in bouts)
        turns = statistics.median(bout.turn for bout in bouts)
        stronger = survey.wins(build, build, survey.games, (LEVELS["veteran"], LEVELS["novice"]))
        row(key, share(first, survey.games), f"{turns:g}", share(stronger, survey.games))


def rivals(survey: Survey) -> None:
    """Every pairing of the ladder, mirrors too, as rookies and at 100 points."""
    for points in (catalogue().numbers.rookie_points, 100):
        field = [rival.at(points) for rival in ladder()]
        wins, used, limits = Counter[Build](), Counter[tuple[Build, str]](), Counter[str]()
        games, turns = survey.games // 10, list[int]()
        for pair in itertools.combinations_with_replacement(field, 2):
            heard: list[Event] = []
            for bout in survey.bouts(pair, games, emit=heard.append):
                assert bout.outcome is not None
                limits[f"{pair[0].name} and {pair[1].name}"] += bout.outcome.limit_reached
                turns.append(bout.turn)
                for seat in (0, 1) if pair[0] != pair[1] else ():
                    wins[pair[seat]] += score(bout, seat) == 1
                    used.update((pair[seat], key) for key in _used(pair[seat], seat, heard))
                heard.clear()
        _print_rivals(points, field, wins, used, games * (len(field) - 1))
        worst, stalled = limits.most_common(1)[0]
        print(f"\nMedian turns each: {statistics.median(turns):g}")
        most = f"; most between {worst}, {stalled} of {games}" if stalled else ""
        print(f"At the limit: {limits.total()} of {len(turns)}{most}")


def specialists(survey: Survey) -> None:
    """Builds of 100 points for the skills that the rivals use least, against those rivals."""
    field, games = [rival.at(100) for rival in ladder()], survey.games // 10
    header("At 100 points", "Wins", "Uses its skill in")
    for skill, (weapon, style) in _SPECIALISTS.items():
        build = trained_towards(Build(skill, {}, (weapon,), points=100), style)
        wins, used, heard = 0.0, 0, list[Event]()
        for rival in field:
            for bout in survey.bouts((build, rival), games, emit=heard.append):
                wins, used = wins + score(bout, 0), used + (skill in _used(build, 0, heard))
                heard.clear()
        row(
            f"{skill}, with the {weapon}",
            share(wins, games * len(field)),
            share(used, games * len(field)),
        )


def _used(build: Build, seat: int, heard: list[Event]) -> set[str]:
    """The skills in which he has bought ranks and then rolled, or for Strength, carried more."""
    used = {
        str(event.purpose) for event in heard if isinstance(event, Rolled) and event.seat == seat
    }
    if load(build) > catalogue().numbers.carry:
        used.add("strength")
    return used & build.ranks.keys()


def _print_rivals(
    points: int,
    field: list[Build],
    wins: Mapping[Build, int],
    used: Mapping[tuple[Build, str], int],
    bouts: int,
) -> None:
    header(f"At {points} points", "Wins", "Advanced skills, by the share of bouts that use them")
    for build in field:
        uses = [f"{key} {used[build, key] / bouts:.0%}" for key in _ADVANCED if used[build, key]]
        row(build.name, share(wins[build], bouts), ", ".join(uses))


def main() -> None:
    surveys = (builds, mirrors, choices, estimates, rivals, specialists, search, rules_of_thumb)
    parts = {part.__name__: part for part in (*surveys, best_play, contracts, attributes)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--games", type=int, default=1000, help="for each figure")
    parser.add_argument("--seed", type=int, default=2013)
    parser.add_argument("--dare", choices=("on", "off"), default="on")
    asked = parser.parse_args()
    if asked.games < 10:
        parser.error("it takes at least ten games")
    for part in [parts[asked.only]] if asked.only else parts.values():
        part(Survey(asked.games, asked.seed, asked.dare == "on"))


if __name__ == "__main__":
    main()
