"""Measures the balance of The Roses, for `docs/maintainers/balance.md`."""

import argparse
import statistics
import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from game.ai.registry import make_bot
from game.match.launch import prepare
from game.match.simulate import interval
from game.rules.chance import SeededChance
from game.rules.contract import Event
from game.rules.roses import events
from game.rules.roses.info import ROSES
from game.rules.roses.kit import shipped_kit
from game.rules.roses.state import State


def _share(results: Sequence[float]) -> str:
    low, high = interval(sum(results), len(results))
    return f"{statistics.mean(results):.1%} ({low * 100:.1f}–{high * 100:.1f})"


@dataclass
class Survey:
    """Seasons of three events between Veterans."""

    players: int
    wins: dict[tuple[str, str], list[float]] = field(default_factory=lambda: defaultdict(list))
    """For each school its seasons, and for each star and place in the turn order its events."""
    played: Counter[str] = field(default_factory=Counter)
    chains: list[int] = field(default_factory=list)
    abilities: int = 0
    rounds: list[int] = field(default_factory=list)
    at_limit: list[float] = field(default_factory=list)
    exhausted: list[float] = field(default_factory=list)
    full_wheel: list[float] = field(default_factory=list)
    decisions: int = 0
    thinking: float = 0.0

    def play(self, seed: int) -> None:
        chance = SeededChance(seed)
        state = ROSES.start(prepare("roses", self.players, {}), chance)
        assert isinstance(state, State)
        bots = [make_bot("roses", "veteran", seed * 8 + seat) for seat in range(self.players)]
        while (seat := state.to_act) is not None:
            view, began = state.view(seat), time.process_time()
            action = bots[seat].choose(view)
            self.thinking += time.process_time() - began
            state.apply(action, chance, lambda event: self._note(event, state))
        assert state.outcome is not None
        self.decisions += state.decision
        self.full_wheel.append(any(player.bonus for player in state.players))
        for seat, score in enumerate(state.outcome.scores):
            self.wins["School", state.school_of(seat).name].append(score)

    def _note(self, event: Event, state: State) -> None:
        match event:
            case events.Played(_, card, target):
                self.played[card] += 1
                if target is not None:
                    self.chains += [0] * (len(state.chain) == 1)
                    self.chains[-1] += 1
            case events.AbilityUsed():
                self.abilities += 1
            case events.Shown(_, aid):
                self.played[aid] += 1
            case events.WentOut(_, exhausted):
                self.exhausted.append(exhausted)
            case events.FightEnded((winner, *_), at_limit):
                self.rounds.append(state.round)
                self.at_limit.append(at_limit)
                for place, seat in enumerate(state.order, 1):
                    self.wins["Star", state.star_of(seat).name].append(seat == winner)
                    self.wins["Place in the turn order", str(place)].append(seat == winner)

    def report(self) -> None:
        for heading, of in (
            ("School", "Seasons"),
            ("Star", "Events"),
            ("Place in the turn order", "Events"),
        ):
            print(f"| {heading} | {of} | Won |\n|---|---|---|")
            for (kind, name), results in sorted(self.wins.items()):
                if kind == heading:
                    print(f"| {name} | {len(results):,} | {_share(results)} |")
            print()
        kit, chains = shipped_kit(), len(self.chains)
        margin = 1.96 * statistics.stdev(self.chains) / chains**0.5
        print(f"Mean chain: {statistics.mean(self.chains):.2f} ± {margin:.2f} cards")
        print(f"Chains ended by an ability: {self.abilities / chains:.1%}")
        print(f"Median rounds: {statistics.median(self.rounds):g}")
        print(f"Events at the round limit: {_share(self.at_limit)}")
        print(f"Stars that go out exhausted: {_share(self.exhausted)}")
        print(f"Seasons with a full wheel: {_share(self.full_wheel)}")
        for kind, pieces in (("card", kit.cards), ("tactic or sponsor", kit.aids)):
            rarest = min(pieces, key=self.played.__getitem__)
            print(f"Least played {kind}: {rarest}, {self.played[rarest]} times")
        print(f"A Veteran's decision: {self.thinking / self.decisions * 1e3:.2f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--players", type=int, choices=ROSES.players, default=4)
    parser.add_argument("--seed", type=int, default=2020)
    asked = parser.parse_args()
    if asked.games < 1:
        parser.error("it takes at least one game")
    survey = Survey(asked.players)
    for number in range(asked.games):
        survey.play((asked.seed << 32) + number)
    survey.report()


if __name__ == "__main__":
    main()
