"""Measures The Hunt against its targets, for `docs/maintainers/balance.md`."""

import argparse
import itertools
import random
import statistics
from collections.abc import Mapping, Sequence
from typing import Final

from build_scripts.sparring.hunt import HABITS, Play, party_with
from game.ai.hunt import prepare as choose_between_fights
from game.ai.hunt.novice import novice
from game.ai.hunt.veteran import veteran
from game.match.launch import prepare
from game.match.simulate import interval
from game.rules.chance import SeededChance
from game.rules.contract import Outcome
from game.rules.hunt import foes
from game.rules.hunt.gauntlet import Gauntlet, begin_gauntlet
from game.rules.hunt.kits import kits
from game.rules.hunt.opening import SEAT_OPTIONS, lay_out
from game.rules.info import Opening
from game.rules.options import Value

FIRST_SEED: Final = 8_000_000_000
"""Nothing is tuned on the seeds from here on."""
SIZES: Final = range(1, len(SEAT_OPTIONS) + 1)


PLAYS: Final[Mapping[str, Play]] = {
    "Veteran": veteran,
    "Novice": novice,
    "All stamina into attack": HABITS["rush"].policy,
    "Never boost": party_with(boosts=False),
    "Never use a verb": party_with(verbs=False),
}


def seated(party: Sequence[str]) -> dict[str, Value]:
    return dict(zip(SEAT_OPTIONS, party, strict=False))


def usual_party(size: int) -> list[str]:
    return list(kits())[:size]


def drawn_party(size: int, seed: int) -> list[str]:
    return random.Random(seed).choices(list(kits()), k=size)


def fight(
    opening: Opening, play: Play, chance: SeededChance, rng: random.Random, master: Play = veteran
) -> Outcome:
    state = lay_out(opening, chance)
    state.begin(chance)
    while state.outcome is None:
        state.apply((master if state.to_act == state.beastmaster else play)(state, rng), chance)
    return state.outcome


def encounter(
    party: Sequence[str], play: Play, seed: int, key: str = "morning", master: Play = veteran
) -> Outcome:
    arena = foes.encounters()[key].arena
    opening = prepare("hunt", len(party) + 1, seated(party) | {"encounter": key}, arena)
    return fight(opening, play, SeededChance(seed), random.Random(~seed << 1), master)


def gauntlet(party: Sequence[str], play: Play, seed: int) -> Gauntlet:
    chance, rng, players = SeededChance(seed), random.Random(~seed << 1), len(party) + 1
    series = begin_gauntlet(players, seated(party), chance)
    while due := series.fixture():
        opening = prepare(due.game, players, due.options, due.arena, due.position)
        series = choose_between_fights(series.after(fight(opening, play, chance, rng), chance), rng)
    return series


def _share(wins: Sequence[bool]) -> str:
    if not wins:
        return "none played"
    low, high = interval(sum(wins), len(wins))
    return f"{statistics.fmean(wins):.1%} ({low * 100:.0f}–{high * 100:.0f})"


def _row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def _head(title: str, *columns: str) -> None:
    print()
    _row(title, *columns)
    print("|---" * (1 + len(columns)) + "|")


def _by_size(title: str) -> None:
    _head(title, *(f"{size} champion{'s' * (size > 1)}" for size in SIZES))


def encounters(seeds: range) -> None:
    _by_size("The default encounter")
    for name, play in PLAYS.items():
        ends = [[encounter(usual_party(size), play, seed) for seed in seeds] for size in SIZES]
        _row(name, *(_share([bool(end.scores[0]) for end in each]) for each in ends))
        if play is veteran:
            _row("Its median rounds", *(statistics.median_low(e.rounds for e in x) for x in ends))
            _row("At the round limit", *(sum(e.limit_reached for e in each) for each in ends))


def gauntlets(seeds: range) -> None:
    _by_size("The gauntlet")
    runs = [[gauntlet(usual_party(size), veteran, seed) for seed in seeds] for size in SIZES]
    _row("Veteran", *(_share([run.is_run for run in each]) for each in runs))
    _row("Its first encounter", *(_share([run.step > 0 for run in each]) for each in runs))
    _row("Fights that two seeds share", *(f"{_shared(each):.0%}" for each in runs))


def _shared(runs: Sequence[Gauntlet]) -> float:
    """Among runs that came to the last step, the share of one's fights that the next has too."""
    whole = [run for run in runs if len(run.taken) == len(run.road)]
    fought = [{stop.encounter for stop in run.visited} - {None} for run in whole]
    return statistics.fmean([len(a & b) / len(a) for a, b in itertools.pairwise(fought)] or [0])


def runaways(seeds: range) -> None:
    """The seeds go round every encounter."""
    _by_size("Against beasts that run")
    keys = list(zip(seeds, itertools.cycle(foes.encounters())))
    ends = [
        [
            encounter(usual_party(size), veteran, seed, key, HABITS["flee"].policy)
            for seed, key in keys
        ]
        for size in SIZES
    ]
    _row("Veteran", *(_share([bool(end.scores[0]) for end in each]) for each in ends))
    _row("At the round limit", *(sum(end.limit_reached for end in each) for each in ends))


def habits(seeds: range) -> None:
    _by_size("The gauntlet, by habit")
    for name, play in PLAYS.items():
        if play is not veteran:
            runs = ([gauntlet(usual_party(size), play, seed) for seed in seeds] for size in SIZES)
            _row(name, *(_share([run.is_run for run in each]) for each in runs))


def by_kit(seeds: range) -> None:
    """Each seed draws a party at random. A kit has the results of the parties that hold it."""
    _by_size("The gauntlet, by kit")
    results = [
        [(party, gauntlet(party, veteran, seed).is_run) for seed, party in _drawn(size, seeds)]
        for size in SIZES
    ]
    _row("Any party", *(_share([won for _, won in each]) for each in results))
    for kit in kits().values():
        held = ([won for party, won in each if kit.id in party] for each in results)
        _row(kit.name, *map(_share, held))


def _drawn(size: int, seeds: range) -> list[tuple[int, list[str]]]:
    return [(seed, drawn_party(size, seed)) for seed in seeds]


def alone(seeds: range) -> None:
    _head("Alone", "The default encounter", "The gauntlet")
    for kit in kits().values():
        fights = [bool(encounter([kit.id], veteran, seed).scores[0]) for seed in seeds]
        runs = [gauntlet([kit.id], veteran, seed).is_run for seed in seeds]
        _row(kit.name, _share(fights), _share(runs))


TABLES: Final = {
    "encounters": encounters,
    "gauntlets": gauntlets,
    "habits": habits,
    "runaways": runaways,
    "alone": alone,
    "kits": by_kit,
}


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", choices=TABLES)
    parser.add_argument("--games", type=int, default=1000, help="for each figure")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="give another while tuning")
    asked = parser.parse_args(arguments)
    if asked.games < 1:
        parser.error("it takes at least one game")
    TABLES[asked.table](range(asked.seed, asked.seed + asked.games))


if __name__ == "__main__":
    main()
