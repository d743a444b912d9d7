"""Holds a game's reviews to what they claim, for `docs/maintainers/opponents.md`."""

import argparse
import heapq
import random
import statistics
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Final

from build_scripts.ladder import add_opening_arguments, openings_asked, seeds_asked
from build_scripts.play_outs import Claim, PlayOuts, standard_error
from game.ai.registry import LEVEL_NAMES, make_bot, rate_actions
from game.match.match import Match
from game.match.review.moments import LEAST_COST, Grade, Moment
from game.match.review.review import TURNING_POINTS, Review
from game.match.seats import MatchPlan, default_seat
from game.rules.contract import Action
from game.rules.info import Opening

_PLANTED: Final = 0.2
"""By so much a planted blunder scores less than the Veteran's choice, when both are played out."""
_TRIES_A_MATCH: Final = 4
_SIFTINGS: Final = tuple(PlayOuts(worlds, by_champions=0) for worlds in (4, 12, 40))


def begun(game: str, opening: Opening, seed: int, level: str) -> Match:
    """`level` has one seat, which goes round with the seed, and Veterans have the rest."""
    own = seed % opening.players
    seats = (
        default_seat(game, n, level if n == own else "veteran") for n in range(opening.players)
    )
    return Match(MatchPlan(game, opening, tuple(seats), seed))


def play_on(match: Match) -> Match:
    while (seat := match.to_act) is not None:
        match.play(_choice_of(match, seat))
    return match


def _choice_of(match: Match, seat: int) -> Action:
    bot = make_bot(match.info.id, match.seats[seat].level, match.plan.seed * 8 + seat)
    return bot.choose(match.view(seat))


def planted(played: Review, rng: random.Random, *, at_swings: bool) -> Iterator[bool]:
    """Whether the review finds a blunder put into this match of Veterans, if there is room for one.

    The judge only proposes its least liked action. Play-outs say whether that is a blunder.
    """
    game, choices = played.info.id, [n for n, each in enumerate(played.judged) if each.choice]
    if at_swings:
        choices = heapq.nlargest(_TRIES_A_MATCH, choices, key=lambda n: abs(played.luck(n, 0)))
    for index in rng.sample(choices, min(_TRIES_A_MATCH, len(choices))):
        position = played.positions[index]
        assert position.state.to_act is not None
        view = position.state.view(position.state.to_act)
        ratings, usual = rate_actions(view), make_bot(game, "veteran").choose(view)
        worst = min(ratings, key=ratings.__getitem__)
        # Each in worlds of its own, or the luck that passed one would help it through the next.
        leads = (each.lead(view, usual, worst, 100 * n) for n, each in enumerate(_SIFTINGS))
        if worst != usual and all(lead >= _PLANTED for lead in leads):
            match = Match(played.match.plan)
            while len(match.steps) < position.steps:
                match.play(match.action_named(played.match.steps[len(match.steps)].move))
            match.play(worst)
            turning = Review(play_on(match)).completed().moments_of(view.seat)[:TURNING_POINTS]
            yield any(moment.position.steps == position.steps for moment in turning)
            return


def drawn(moments: Sequence[Moment], most: int, rng: random.Random) -> list[Claim]:
    """What the review says of so many of them."""
    return [
        Claim(each.view, each.other.action, each.played.action, -each.worth)
        for each in rng.sample(moments, min(most, len(moments)))
    ]


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_opening_arguments(parser)
    parser.add_argument("--games", type=int, default=200, help="shared among the levels")
    parser.add_argument("--level", nargs="+", choices=LEVEL_NAMES, default=LEVEL_NAMES)
    parser.add_argument("--plant", type=int, default=20, help="blunders, in matches of Veterans")
    parser.add_argument("--at-swings", action="store_true", help="plant where most was at stake")
    parser.add_argument("--blunders", type=int, default=20, help="to confirm")
    parser.add_argument("--mistakes", type=int, default=10, help="of Veterans, to confirm")
    PlayOuts.add_arguments(parser)
    asked = parser.parse_args(arguments)
    game, opening_for, rng = asked.game, openings_asked(asked), random.Random(0)
    luck, losses = defaultdict(list), defaultdict(list)
    seconds, blunders, mistakes, found = [], [], [], list[bool]()
    for number, seed in enumerate(seeds_asked(asked)):
        level, opening = asked.level[number // 2 % len(asked.level)], opening_for(seed)
        match, seat = play_on(begun(game, opening, seed, level)), seed % opening.players
        began, review = time.process_time(), Review(match).completed()
        seconds.append(time.process_time() - began)
        luck[level].append(100 * review.split(seat).luck)
        losses[level].append(100 * (review.loss_per_choice(seat) or 0))
        blunders += [each for each in review.moments if each.grade is Grade.BLUNDER]
        mistakes += [
            each
            for each in review.moments
            if match.seats[each.seat].level == "veteran"
            and -each.worth >= LEAST_COST[Grade.MISTAKE]
        ]
        if level == "veteran" and len(found) < asked.plant:
            found += planted(review, rng, at_swings=asked.at_swings)
    print("Luck by level:", ", ".join(f"{level} {_mean(each)}" for level, each in luck.items()))
    cells = (
        *(game, asked.games, _mean([each for level in luck.values() for each in level])),
        " / ".join(f"{statistics.fmean(each):.2f}" for each in losses.values()),
        f"{sum(found)} of {len(found)}",
        f"{statistics.median(seconds):.1f} s",
    )
    print("| Game | Matches | Luck | Loss per choice | Planted and found | Time |")
    print(f"| {' | '.join(map(str, cells))} |", flush=True)
    report = PlayOuts.asked(asked).report
    print(f"Blunders confirmed: {report(drawn(blunders, asked.blunders, rng))}", flush=True)
    print(f"Veterans' mistakes confirmed: {report(drawn(mistakes, asked.mistakes, rng))}")


def _mean(values: list[float]) -> str:
    return f"{statistics.fmean(values):+.1f} ± {1.96 * standard_error(values):.1f}"


if __name__ == "__main__":
    main()
