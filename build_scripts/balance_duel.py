"""Measures the balance of The Duel, and prints the tables of `docs/duel.md`."""

import argparse
import itertools
import random
import statistics
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Final

from msgspec.structs import replace

from game.ai.bot import Policy
from game.ai.duel import LEVELS
from game.match.launch import prepare
from game.match.simulate import interval
from game.rules.chance import SeededChance
from game.rules.contract import Emit, Event
from game.rules.duel.builds import Build, Look, load, ready_gladiators, why_refused
from game.rules.duel.catalogue import catalogue
from game.rules.duel.events import Rolled
from game.rules.duel.info import DUEL
from game.rules.duel.rivals import ladder
from game.rules.duel.state import State
from game.rules.duel.training import trained_towards

_VETERANS: Final = (LEVELS["veteran"], LEVELS["veteran"])
_ADVANCED: Final = ("initiative", "focus", "heal", "strength", "retrieve", "signature")


def _share(part: float, whole: int) -> str:
    low, high = interval(part, whole)
    return f"{part / whole:.1%} ({low * 100:.1f}–{high * 100:.1f})"


def _header(*columns: str) -> None:
    print(f"\n| {' | '.join(columns)} |\n{'|---' * len(columns)}|")


def _row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def _sheet(build: Build) -> str:
    ranks = ", ".join(f"{key} {rank}" for key, rank in build.ranks.items())
    return f"{' + '.join(build.weapons)}; {ranks}"


def _varied(parent: Build, rng: random.Random) -> Build | None:
    """A sound build near `parent`: a skill or two retrained, and perhaps other weapons."""
    known = catalogue()
    style, weapons = dict(parent.ranks), parent.weapons
    if rng.random() < 0.4:
        rank = max(style.pop(key, 0) for key in known.skills if key.startswith("class_"))
        skill = rng.choice(list(known.weapons.values())).skill
        kinds = [key for key, weapon in known.weapons.items() if weapon.skill == skill]
        weapons = tuple(rng.sample(kinds, rng.randint(1, 3) if len(kinds) > 3 else 1))
        style[skill] = rank
    for key in rng.sample([key for key in known.skills if not key.startswith("class_")], 2):
        style[key] = style.get(key, 0) + rng.choice((-9, -2, -1, 1, 2, 4, 9))
    if any(known.weapons[key].hands == 2 for key in weapons):
        style.pop("shield", 0)
    style = {key: rank for key, rank in style.items() if rank > 0 and key != "strength"}
    child = trained_towards(replace(parent, ranks={}, weapons=weapons), style)
    return None if why_refused(child) else child


@dataclass(frozen=True)
class Survey:
    games: int
    seed: int

    def bouts(
        self,
        pair: tuple[Build, Build],
        games: int,
        policies: Sequence[Policy] = _VETERANS,
        emit: Emit | None = None,
        trial: object = "",
    ) -> Iterator[State]:
        """Finished bouts. Each pairing and trial has dice of its own."""
        rng = random.Random(f"{self.seed} {pair[0].name} {pair[1].name} {trial}")
        opening = prepare("duel", 2, {"first": pair[0], "second": pair[1]})
        for _ in range(games):
            chance = SeededChance(rng.getrandbits(32))
            state = DUEL.start(opening, chance, emit)
            assert isinstance(state, State)
            while (seat := state.to_act) is not None:
                state.apply(policies[seat](state.view(seat), rng), chance, emit)
            yield state

    def wins(
        self, own: Build, rival: Build, games: int, level: str = "veteran", trial: object = ""
    ) -> float:
        """Of a Veteran against `level`, half of the bouts from each seat."""
        policies = (LEVELS["veteran"], LEVELS[level])
        first = self.bouts((own, rival), games // 2, policies, trial=(trial, 0))
        second = self.bouts((rival, own), games - games // 2, policies[::-1], trial=(trial, 1))
        return sum(_score(bout, 0) for bout in first) + sum(_score(bout, 1) for bout in second)

    def builds(self) -> None:
        ready, half = ready_gladiators(), self.games // 2
        wins, turns = Counter[tuple[str, str]](), list[int]()
        for one, other in itertools.permutations(ready, 2):
            for bout in self.bouts((ready[one], ready[other]), half):
                wins[one, other] += _score(bout, 0) == 1
                wins[other, one] += _score(bout, 1) == 1
                turns.append(bout.turn)
        _header("Wins against", *ready, "the field")
        for own in ready:
            cells = (
                "" if own == rival else f"{wins[own, rival] / 2 / half:.0%}" for rival in ready
            )
            field = sum(wins[own, rival] for rival in ready)
            _row(own, *cells, _share(field, 2 * half * (len(ready) - 1)))
        print(f"\nMedian turns each: {statistics.median(turns):g}")

    def mirrors(self) -> None:
        _header("Mirror bouts", "First mover wins", "Median turns", "Veteran beats Novice")
        for key, build in ready_gladiators().items():
            bouts = list(self.bouts((build, build), self.games))
            first = sum(_score(bout, bout.first or 0) for bout in bouts)
            turns = statistics.median(bout.turn for bout in bouts)
            stronger = self.wins(build, build, self.games, "novice")
            _row(key, _share(first, self.games), f"{turns:g}", _share(stronger, self.games))

    def search(self) -> None:
        """Each generation varies the best four, and finds its own best four in three heats."""
        ready, rng = list(ready_gladiators().values()), random.Random(self.seed)
        points = catalogue().numbers.rookie_points
        best = [
            replace(b, name="X", look=Look()) for b in (*ready, *(r.at(points) for r in ladder()))
        ]
        for generation in range(max(1, self.games // 100)):
            children = filter(None, (_varied(rng.choice(best), rng) for _ in range(32)))
            best, wins = list(dict.fromkeys((*best, *children))), Counter[Build]()
            for games, kept in ((10, 16), (20, 8), (40, 4)):
                for build, rival in itertools.product(best, ready):
                    wins[build] += round(self.wins(build, rival, games, trial=(generation, games)))
                best = sorted(best, key=wins.__getitem__, reverse=True)[:kept]
        _header("Best builds found", *ready_gladiators(), "the five")
        for build in best:
            won = [self.wins(build, rival, self.games) for rival in ready]
            cells = (f"{each / self.games:.0%}" for each in won)
            _row(_sheet(build), *cells, _share(sum(won), self.games * len(ready)))

    def rivals(self) -> None:
        """Every pairing of the ladder, mirrors too, as rookies and at 100 points."""
        for points in (catalogue().numbers.rookie_points, 100):
            field = [rival.at(points) for rival in ladder()]
            wins, used, limits = Counter[Build](), Counter[tuple[Build, str]](), Counter[str]()
            games, turns = self.games // 10, list[int]()
            for pair in itertools.combinations_with_replacement(field, 2):
                heard: list[Event] = []
                for bout in self.bouts(pair, games, emit=heard.append):
                    assert bout.outcome is not None
                    limits[f"{pair[0].name} and {pair[1].name}"] += bout.outcome.limit_reached
                    turns.append(bout.turn)
                    for seat in (0, 1) if pair[0] != pair[1] else ():
                        wins[pair[seat]] += _score(bout, seat) == 1
                        used.update((pair[seat], key) for key in _used(pair[seat], seat, heard))
                    heard.clear()
            _print_rivals(points, field, wins, used, games * (len(field) - 1))
            worst, stalled = limits.most_common(1)[0]
            print(f"\nMedian turns each: {statistics.median(turns):g}")
            most = f"; most between {worst}, {stalled} of {games}" if stalled else ""
            print(f"At the limit: {limits.total()} of {len(turns)}{most}")


def _score(bout: State, seat: int) -> float:
    assert bout.outcome is not None
    return bout.outcome.scores[seat]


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
    _header(f"At {points} points", "Wins", "Advanced skills, by the share of bouts that use them")
    for build in field:
        uses = [f"{key} {used[build, key] / bouts:.0%}" for key in _ADVANCED if used[build, key]]
        _row(build.name, _share(wins[build], bouts), ", ".join(uses))


def main() -> None:
    parts = ("builds", "mirrors", "rivals", "search")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--games", type=int, default=1000, help="for each figure")
    parser.add_argument("--seed", type=int, default=2013)
    asked = parser.parse_args()
    if asked.games < 10:
        parser.error("it takes at least ten games")
    for part in [asked.only] if asked.only else parts:
        getattr(Survey(asked.games, asked.seed), part)()


if __name__ == "__main__":
    main()
