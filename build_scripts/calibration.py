"""Holds a game's judge to what then happens, for `docs/maintainers/opponents.md`."""

import argparse
import math
import random
import statistics
import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Final

from build_scripts.ladder import (
    add_opening_arguments,
    openings_asked,
    policy_of,
    seeds_asked,
    share,
)
from build_scripts.play_outs import CLEAR_LEAD, Claim, PlayOuts
from build_scripts.sparring import course_of
from game.ai.registry import rate_actions, win_chances
from game.rules.contract import State, View
from game.rules.errors import MuneraError
from game.rules.registry import GAMES

_ASKED_OF: Final = 0.25
"""The share of a match's positions that are judged. Neighbours say much the same."""
_RATED: Final = 0.04
_CALLS: Final = ("win_chances", "rate_actions")


@dataclass
class Survey:
    forecasts: list[list[tuple[float, float]]] = field(default_factory=list)
    """For each match: the chances that a seat was given, each with the score that it got."""
    leads: list[Claim] = field(default_factory=list)
    seconds: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))

    def watch(self, course: Sequence[State], rng: random.Random) -> None:
        *positions, end = course
        assert end.outcome is not None
        self.forecasts.append([])
        for state in rng.sample(positions, round(len(positions) * _ASKED_OF)):
            seat = rng.randrange(len(end.outcome.scores))
            view, began = state.view(seat), time.process_time()
            self.forecasts[-1].append((win_chances(view)[seat], end.outcome.scores[seat]))
            self.seconds["win_chances"].append(time.process_time() - began)
        for state in positions:
            if state.to_act is not None and len(state.legal_actions()) > 1:
                self._rate(state.view(state.to_act), rng)

    def _rate(self, view: View, rng: random.Random) -> None:
        if rng.random() > _RATED:
            return
        began, ratings = time.process_time(), rate_actions(view)
        self.seconds["rate_actions"].append(time.process_time() - began)
        best = max(ratings, key=ratings.__getitem__)
        if worse := [each for each in ratings if ratings[best] - ratings[each] >= CLEAR_LEAD]:
            other = rng.choice(worse)
            self.leads.append(Claim(view, best, other, ratings[best] - ratings[other]))

    def fifth(self, number: int) -> str:
        """Stated and found. The error is by match, since a match's positions share one result."""
        within = [
            [(said, got) for said, got in match if min(4, int(said * 5)) == number]
            for match in self.forecasts
        ]
        if not (pairs := [pair for match in within for pair in match]):
            return "none"
        stated, found = map(statistics.fmean, zip(*pairs, strict=True))
        misses = [sum(got - said - (found - stated) for said, got in match) for match in within]
        error = 1.96 * math.hypot(*misses) / len(pairs)
        return f"{stated * 100:.0f}: {found * 100:.0f} ± {error * 100:.0f}"

    def brier(self) -> float:
        return statistics.fmean((s - g) ** 2 for match in self.forecasts for s, g in match)

    def milliseconds(self, call: str) -> str:
        return f"{statistics.fmean(self.seconds[call] or [math.nan]) * 1e3:.2f} ms"


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_opening_arguments(parser)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument(
        "--level",
        nargs="+",
        default=["champion"],
        help="who plays; of several, such as the three styles, each seat draws one",
    )
    parser.add_argument("--leads", type=int, default=30, help="how many clear leads to play out")
    PlayOuts.add_arguments(parser)
    asked = parser.parse_args(arguments)
    try:
        opening_for = openings_asked(asked)
        policies = {each: policy_of(asked.game, each) for each in asked.level}
    except MuneraError as error:
        parser.error(str(error))
    survey, rng, scores = Survey(), random.Random(0), defaultdict(list)
    for seed in seeds_asked(asked):
        opening = opening_for(seed)
        seats = rng.choices(asked.level, k=opening.players)
        played = course_of(asked.game, opening, [policies[each] for each in seats], seed)
        course = [state.copy() for state, _ in played]
        survey.watch(course, rng)
        if side := GAMES[asked.game].last_seat:
            seats[-1] += f" as the {side.lower()}"
        assert course[-1].outcome is not None
        for entrant, score in zip(seats, course[-1].outcome.scores, strict=True):
            scores[entrant].append(score)
    print("| Game | Games | Stated: found, in each fifth | Brier | Chances | Ratings |")
    fifths, times = map(survey.fifth, range(5)), map(survey.milliseconds, _CALLS)
    cells = asked.game, asked.games, ", ".join(fifths), f"{survey.brier():.3f}", *times
    print(f"| {' | '.join(map(str, cells))} |", flush=True)
    for entrant, own in sorted(scores.items()) if len(policies) > 1 else ():
        print(f"{entrant} scores {share(own)} in {len(own)} seats.", flush=True)
    leads = rng.sample(survey.leads, min(asked.leads, len(survey.leads)))
    print(f"Clear leads confirmed: {PlayOuts.asked(asked).report(leads)}")


if __name__ == "__main__":
    main()
