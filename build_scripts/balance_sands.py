"""Measures the balance of The Sands, and prints the tables of `docs/sands.md`."""

import argparse
import itertools
import random
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from game.ai.bot import Bot, Policy
from game.ai.sands.veteran import veteran
from game.match.launch import prepare
from game.match.simulate import Batch, Tally, interval
from game.rules.chance import SeededChance
from game.rules.contract import Action, Outcome
from game.rules.hexes import distance
from game.rules.info import Opening
from game.rules.sands.actions import Declare, MoveTo
from game.rules.sands.builds import points_left, ready_gladiators
from game.rules.sands.deeds import Deed
from game.rules.sands.info import SANDS
from game.rules.sands.situation import Phase
from game.rules.sands.state import View

_FLIGHT = (Deed.EVADE, Deed.STAND_UP, Deed.BREAK_FREE, Deed.CATCH_BREATH, Deed.STEP)
_SPECIALITIES = {
    "murmillo": Deed.SHIELD_CHARGE,
    "hoplomachus": Deed.LUNGE,
    "retiarius": Deed.CAST_NET,
    "secutor": Deed.STEP_ATTACK,
    "provocator": Deed.COUNTER,
}
"""The thraex has none to choose: his sica wins ties by itself."""


def runaway(view: View, rng: random.Random) -> Action:
    """Never attacks: it keeps as far off as it can, and rests when it is clear."""
    legal = view.legal_actions()
    if moves := [action for action in legal if isinstance(action, MoveTo)]:
        rival = view.gladiators[1 - view.seat]
        return max(moves, key=lambda move: distance(move.place, rival.at))
    if view.phase not in (Phase.ACTING, Phase.DEFENDING):
        return veteran(view, rng)
    wishes = (*_FLIGHT, Deed.NO_ACTION, Deed.STANDARD_DEFENCE)
    declarations = [action for action in legal if isinstance(action, Declare)]
    return next(action for deed in wishes for action in declarations if action.deed is deed)


def _opening(first: str, second: str) -> Opening:
    return prepare("sands", 2, {"first": first, "second": second})


def _play(opening: Opening, policies: Sequence[Policy], seed: int) -> Outcome:
    """One bout between policies that need not be levels of the game."""
    chance = SeededChance(seed)
    state = SANDS.start(opening, chance, None)
    while (seat := state.to_act) is not None:
        state.apply(Bot(policies[seat], seed).choose(state.view(seat)), chance)
    assert state.outcome is not None
    return state.outcome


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
            whole.rounds += tally.rounds
            whole.reasons += tally.reasons
        bouts = whole.rounds.total()
        medians = [tally.rounds_median for tally in tallies]
        print(f"\nMedian turns: {whole.rounds_median:g} ({min(medians):g} to {max(medians):g})")
        for word in ("wound", "fatigue", "yielded", "limit"):
            ended = sum(number for reason, number in whole.reasons.items() if word in reason)
            print(f"Endings, {word}: {_share(ended, bouts)}")

    def levels(self) -> None:
        print("\n| Mirror bouts | Veteran beats Novice | Runaway beats Veteran |\n|---|---|---|")
        for fighter, armatura in self.fighters.items():
            stronger = self.tally(fighter, fighter, ("veteran", "novice"), self.games).wins[0]
            opening, fled = _opening(fighter, fighter), 0.0
            for number in range(self.games):
                policies = (veteran, runaway) if number % 2 else (runaway, veteran)
                fled += _play(opening, policies, (self.seed << 32) + number).scores[number % 2]
            print(f"| {armatura} | {_share(stronger, self.games)} | {_share(fled, self.games)} |")

    def habits(self) -> None:
        chosen: Counter[Deed] = Counter()
        delays: list[float] = []

        def watched(view: View, rng: random.Random) -> Action:
            began = time.process_time()
            action = veteran(view, rng)
            delays.append(time.process_time() - began)
            if isinstance(action, Declare):
                chosen[action.deed] += 1
            return action

        openings = itertools.cycle(_opening(*p) for p in itertools.permutations(self.fighters, 2))
        for number, opening in zip(range(self.games), openings, strict=False):
            _play(opening, (watched, watched), (self.seed << 32) + number)
        print(f"\nChosen in {self.games} bouts:", ", ".join(f"{d} {chosen[d]}" for d in Deed))
        mean, slow = sum(delays) / len(delays), sorted(delays)[len(delays) * 999 // 1000]
        print(f"A Veteran's decision: mean {mean * 1e3:.2f} ms, 99.9% under {slow * 1e3:.1f} ms")

    def specialities(self) -> None:
        print("\n| Class | Speciality | Bouts in which the Veteran plays it |\n|---|---|---|")
        for fighter, armatura in self.fighters.items():
            if deed := _SPECIALITIES.get(armatura):
                bouts = self._bouts_with(fighter, deed)
                print(f"| {armatura} | {deed} | {_share(bouts, self.games)} |")

    def _bouts_with(self, fighter: str, deed: Deed) -> int:
        """In how many of his bouts against the field `fighter` chooses `deed`."""
        chosen: list[bool] = []

        def watched(view: View, rng: random.Random) -> Action:
            action = veteran(view, rng)
            chosen[-1] |= isinstance(action, Declare) and action.deed is deed
            return action

        openings = [_opening(fighter, rival) for rival in self.fighters if rival != fighter]
        for number, opening in zip(range(self.games), itertools.cycle(openings)):
            chosen.append(False)
            _play(opening, (watched, veteran), (self.seed << 32) + number)
        return sum(chosen)


def main() -> None:
    parts = ("classes", "levels", "habits", "specialities")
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
