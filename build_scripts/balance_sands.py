"""Measures the balance of The Sands, for `docs/maintainers/balance.md`."""

import argparse
import itertools
import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from build_scripts.search_sands import best_routine
from build_scripts.sparring.sands import HABITS, TURTLE, poke, stall
from build_scripts.watch_sands import Telling, Watched, watch
from game.ai.bot import Policy
from game.ai.sands.veteran import veteran
from game.match.launch import prepare
from game.match.simulate import Batch, Tally, interval
from game.rules.info import Opening
from game.rules.sands.builds import option_value, points_left, ready_gladiators
from game.rules.sands.catalogue import catalogue
from game.rules.sands.deeds import Deed
from game.rules.sands.info import SANDS
from game.storage.maps import shipped_maps

_SPECIALITIES = {
    "murmillo": Deed.SHIELD_CHARGE,
    "hoplomachus": Deed.LUNGE,
    "retiarius": Deed.CAST_NET,
    "secutor": Deed.STEP_ATTACK,
    "provocator": Deed.COUNTER,
}
"""The thraex has none to choose: his sica wins ties by itself."""
_ADVANCED = (Deed.OFFHAND_STRIKE, Deed.AIMED_STRIKE, Deed.FEINT, Deed.SHIELD_CHARGE)


def _opening(first: str, second: str, arena: str | None = None) -> Opening:
    return prepare("sands", 2, {"first": first, "second": second}, arena)


def _share(part: float, whole: int) -> str:
    low, high = interval(part, whole)
    return f"{part / whole:.1%} ({low * 100:.1f}–{high * 100:.1f})"


@dataclass(frozen=True)
class Survey:
    fighters: dict[str, str]
    """The class of each ready gladiator who spends the whole budget."""
    games: int
    seed: int
    jobs: int

    def tally(self, first: str, second: str, levels: tuple[str, str], games: int) -> Tally:
        # Each pairing has dice of its own, so that pooled figures are of independent bouts.
        seed = random.Random(f"{self.seed} {first} {second} {levels}").getrandbits(30)
        tally = Tally(Batch("sands", _opening(first, second), levels, games, seed))
        for outcome in tally.batch.outcomes(self.jobs):
            tally.add(outcome)
        return tally

    def classes(self) -> None:
        """Every pairing, half of its bouts from each side of the arena."""
        half, veterans = self.games // 2, ("veteran", "veteran")
        tallies = {
            pair: self.tally(*pair, veterans, half)
            for pair in itertools.permutations(self.fighters, 2)
        }
        wins = {
            (own, rival): tally.wins_by_seat[0] + tallies[rival, own].wins_by_seat[1]
            for (own, rival), tally in tallies.items()
        }
        print(f"| Wins against | {' | '.join(self.fighters.values())} | the field |")
        print("|---" * (len(self.fighters) + 2) + "|")
        for own, armatura in self.fighters.items():
            row = [wins.get((own, rival)) for rival in self.fighters]
            cells = ["" if won is None else _share(won, 2 * half) for won in row]
            field = _share(sum(filter(None, row)), 2 * half * (len(row) - 1))
            print(f"| {armatura} | {' | '.join(cells)} | {field} |")
        self._endings(list(tallies.values()))

    def _endings(self, tallies: list[Tally]) -> None:
        whole = Tally(tallies[0].batch)
        for tally in tallies:
            whole.games += tally.games
            whole.rounds += tally.rounds
            whole.reasons += tally.reasons
        medians = [tally.rounds_median for tally in tallies]
        print(f"\nMedian turns: {whole.rounds_median:g} ({min(medians):g} to {max(medians):g})")
        for word in ("wound", "fatigue", "yielded", "limit"):
            ended = sum(number for reason, number in whole.reasons.items() if word in reason)
            print(f"Endings, {word}: {_share(ended, whole.games)}")

    def levels(self) -> None:
        print("\n| Mirror bouts | Veteran beats Novice | Runaway beats Veteran |\n|---|---|---|")
        for fighter, armatura in self.fighters.items():
            stronger = self.tally(fighter, fighter, ("veteran", "novice"), self.games).wins[0]
            fled = self._wins(HABITS["flee"].policy, fighter, fighter)
            print(f"| {armatura} | {_share(stronger, self.games)} | {fled} |")

    def stalling(self) -> None:
        print("\n| The turtle wins against | never attacking | only to escape the goad |")
        print("|---|---|---|")
        for fighter, armatura in self.fighters.items():
            if catalogue().weapons[catalogue().classes[armatura].offhand].heavy:
                wins = (self._wins(each, option_value(TURTLE), fighter) for each in (stall, poke))
                print(f"| {armatura} | {' | '.join(wins)} |")

    def search(self) -> None:
        routine, score = best_routine(range(self.seed, self.seed + self.games // 2))
        print(f"\nThe best routine wins {score:.1%} against the Veteran: {routine}")

    def habits(self) -> None:
        pairs = list(itertools.permutations(self.fighters, 2))
        defaults = [("marcus", "titus"), ("titus", "marcus")]
        rows = {
            arena: self._watched([_opening(*pair, arena) for pair in pairs])
            for arena in shipped_maps(SANDS)
        } | {"Marcus and Titus": self._watched([_opening(*pair) for pair in defaults])}
        print(f"\n| Advanced Attacks | {' | '.join(_ADVANCED)} | Of |\n{'|---' * 6}|")
        for name, bouts in rows.items():
            chosen = _chosen(bouts)
            whole = sum(chosen[deed] for deed in _ADVANCED)
            shares = [f"{chosen[deed] / whole:.1%}" for deed in _ADVANCED]
            print(f"| {name} | {' | '.join(shares)} | {whole:,} |")
        ways = " | ".join(Telling)
        print(f"\n| Bouts in which | {ways} | any | any of the rolls | On the row |\n{'|---' * 7}|")
        for name, bouts in rows.items():
            print(f"| {name} | {' | '.join(_ground(bouts))} |")
        chosen = _chosen(rows[str(SANDS.default_map)])
        paid_for = [deed for deed in Deed if deed is not Deed.STANDARD_DEFENCE]
        print("\nChosen in the default arena:", ", ".join(f"{d} {chosen[d]}" for d in paid_for))

    def specialities(self) -> None:
        print("\n| Class | Speciality | Bouts in which the Veteran plays it |\n|---|---|---|")
        for fighter, armatura in self.fighters.items():
            if deed := _SPECIALITIES.get(armatura):
                openings = [_opening(fighter, rival) for rival in self.fighters if rival != fighter]
                bouts = sum(deed in bout.chosen[0] for bout in self._watched(openings))
                print(f"| {armatura} | {deed} | {_share(bouts, self.games)} |")

    def _watched(self, openings: Sequence[Opening]) -> list[Watched]:
        return [
            watch(opening, (veteran, veteran), (self.seed << 32) + number)
            for number, opening in zip(range(self.games), itertools.cycle(openings))
        ]

    def _wins(self, policy: Policy, fighter: str, rival: str) -> str:
        """The share of `policy` as `fighter`, from each side in turn, against the Veteran."""
        openings, won = (_opening(fighter, rival), _opening(rival, fighter)), 0.0
        for number in range(self.games):
            seat = number % 2
            policies = (veteran, policy) if seat else (policy, veteran)
            outcome = watch(openings[seat], policies, (self.seed << 32) + number).state.outcome
            assert outcome is not None
            won += outcome.scores[seat]
        return _share(won, self.games)


def _chosen(bouts: Sequence[Watched]) -> Counter[Deed]:
    return sum((chosen for bout in bouts for chosen in bout.chosen), Counter())


def _ground(bouts: Sequence[Watched]) -> list[str]:
    """How often it told in each way, in any, and in any roll; then the attacks along one row."""
    kinds = [*({way} for way in Telling), set(Telling), set(Telling) - {Telling.BLOCKED}]
    told = [_share(sum(bool(bout.told & ways) for bout in bouts), len(bouts)) for ways in kinds]
    on_the_row = sum(bout.attacks_on_the_starting_row for bout in bouts)
    return [*told, f"{on_the_row / sum(bout.attacks for bout in bouts):.1%}"]


def main() -> None:
    parts = ("classes", "levels", "stalling", "search", "habits", "specialities")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--games", type=int, default=1000, help="for each figure")
    parser.add_argument("--seed", type=int, default=2013)
    parser.add_argument("--jobs", type=int, default=1)
    asked = parser.parse_args()
    if asked.games < 2 or asked.jobs < 1:
        parser.error("it takes at least two games and one job")
    ready = ready_gladiators().items()
    fighters = {key: build.armatura for key, build in ready if not points_left(build)}
    survey = Survey(fighters, asked.games, asked.seed, asked.jobs)
    for part in [asked.only] if asked.only else parts:
        getattr(survey, part)()


if __name__ == "__main__":
    main()
