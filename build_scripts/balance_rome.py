"""Measures the Road to Rome against its targets, for `docs/maintainers/balance.md`."""

import argparse
import functools
import itertools
import random
import statistics
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Final, NamedTuple

from msgspec.structs import replace

from game.ai.rome import managers, worth
from game.match.launch import fixture_plan, seeds_of, start_series
from game.match.rome.odds import shown_chance
from game.match.seats import Seat
from game.match.simulate import interval, play_match
from game.rules.booking import ARMATURAE, ATTRIBUTES, Fighter, Risk
from game.rules.chance import SeededChance
from game.rules.rome import aftermath, billing, staging
from game.rules.rome.choices import Sign
from game.rules.rome.content import bookings
from game.rules.rome.road import Road
from game.rules.rome.state import End, Phase
from game.rules.series import Fixture, Rival

_VETERAN = managers.MANAGERS["veteran"]

Preference = Callable[[Road, Sign], float]
"""What a fixed policy looks for in a contract."""


def _favourite_game(road: Road, sign: Sign) -> float:
    """Each campaign has its own. In a week without it, the first contract will do."""
    games = list(bookings())
    return (road.offers[sign.offer].game == games[road.seed % len(games)]) - sign.offer / 10


def _favourite_gladiator(road: Road, sign: Sign) -> float:
    return max(road.roster, key=lambda each: (each.fights, worth.quality(each))).id in sign.party


POLICIES: Final[Mapping[str, Preference]] = {
    "richest": lambda road, sign: billing.bill(road, sign.offer, sign.party).purse,
    "safest": lambda road, sign: -list(Risk).index(billing.contract_of(road, sign.offer).risk),
    "likeliest": lambda road, sign: 0,
    "most-fame": lambda road, sign: billing.bill(road, sign.offer, sign.party).fame,
    "leader": lambda road, sign: road.rival(road.offers[sign.offer].lanista).fame,
    "one-gladiator": _favourite_gladiator,
    "one-game": _favourite_game,
}


class Run(NamedTuple):
    manager: str = "veteran"
    fighter: str = "veteran"
    rank: int = 1
    policy: str | None = None
    """It chooses the contracts, and leaves the rest to the manager."""
    concedes: float = 0


RUNS: Final[Mapping[str, Run]] = {
    **{level: Run(level, level) for level in ("veteran", "novice", "random")},
    "champion-manager": Run("champion"),
    "novice-manager": Run("novice"),
    "random-manager": Run("random"),
    "conceding": Run("random", "random", concedes=0.5),
    **{f"rank-{rank}": Run(rank=rank) for rank in range(2, 6)},
    **{policy: Run(policy=policy) for policy in POLICIES},
}


class Played(NamedTuple):
    road: Road
    chances: list[float]
    """As shown for each fight that a Veteran fought."""
    leads: list[float]
    """Each week: by how much fame the Veteran prefers its contract to the next."""


def _worth(road: Road, sign: Sign) -> float:
    chance = shown_chance(road, sign.offer, sign.party)
    return worth.contract_worth(road, sign, chance, _VETERAN)


def _lead(road: Road) -> float:
    signs = sorted(managers.likely_signings(road, _VETERAN.parties), key=lambda s: _worth(road, s))
    second, first = sorted({sign.offer: _worth(road, sign) for sign in signs}.values())[-2:]
    return first - second


def _by_policy(road: Road, policy: str) -> Sign:
    """Among those that it likes best, the likeliest. One gladiator's contract is the Veteran's."""
    is_loyal = policy == "one-gladiator"
    signs = managers.likely_signings(road, 20 if is_loyal else _VETERAN.parties)
    liked = {sign: POLICIES[policy](road, sign) for sign in signs}
    best = [sign for sign in signs if liked[sign] == max(liked.values())]
    return max(
        best, key=lambda s: _worth(road, s) if is_loyal else shown_chance(road, s.offer, s.party)
    )


def fought(road: Road, level: str, seed: int) -> Road:
    fixture = road.fixture()
    assert fixture is not None
    plan = fixture_plan(fixture, [Seat("", level)], seeds_of(seed, road.week).match)
    return road.after(play_match(plan, None), SeededChance(0))


def campaign(run: Run, seed: int) -> Played:
    road = start_series("rome", 1, {"rank": run.rank}, SeededChance(seed))
    assert isinstance(road, Road)
    rng, chances, leads = random.Random(seed), [], []
    while road.phase is not Phase.OVER:
        if road.phase is Phase.FIGHT:
            road = (
                road.forfeited() if rng.random() < run.concedes else fought(road, run.fighter, seed)
            )
            continue
        odds = (lambda offer, party: 0.5) if run.policy else functools.partial(shown_chance, road)
        choice = managers.choose(road, run.manager, odds, rng)
        if isinstance(choice, Sign):
            if run.policy:
                odds = functools.partial(shown_chance, road)
                choice = managers.advertised(road, _by_policy(road, run.policy), _VETERAN, odds)
            if run.fighter == staging.LEVEL:
                chances.append(shown_chance(road, choice.offer, choice.party))
            if run == Run():
                leads.append(_lead(road))
        road = road.choose(choice)
    return Played(road, chances, leads)


def summary(name: str, roads: Sequence[Road]) -> str:
    outcomes = [outcome for road in roads if (outcome := road.outcome)]
    firsts = sum(outcome.scores[0] for outcome in outcomes)
    low, high = interval(firsts, len(roads))
    margin = statistics.fmean(road.fame - road.leader.fame for road in roads)
    ruined = sum(outcome.reason == "ruined" for outcome in outcomes)
    return (
        f"| {name} | {len(outcomes)} | {firsts / len(roads):.0%} ({low:.0%}-{high:.0%}) "
        f"| {margin:+.1f} | {ruined} |"
    )


def details(played: Sequence[Played]) -> Iterator[str]:
    roads = [each.road for each in played]
    games = Counter(bout.game for road in roads for bout in road.bouts)
    yield "Fixtures: " + ", ".join(f"{g} {n / games.total():.0%}" for g, n in games.most_common())
    sets = [{(bout.game, bout.contract) for bout in road.bouts} for road in roads]
    shared = statistics.fmean(len(a & b) / len(a) for a, b in itertools.pairwise(sets))
    twice = sum(len(road.bouts) - len(each) for road, each in zip(roads, sets, strict=True))
    yield f"Contracts shared by two seeds: {shared:.0%}; fought twice in a campaign: {twice}"
    counts: dict[str, Callable[[Road], int]] = {
        "deaths": lambda road: sum(each.fate is End.DEAD for each in road.departed),
        "fights of the busiest": lambda road: max(
            Counter(number for bout in road.bouts for number in bout.party).values()
        ),
        "freed": lambda road: len(road.trainers),
        "events": lambda road: len(road.events_seen),
        "levels of buildings": lambda road: sum(road.buildings.values()),
        "fame": lambda road: road.fame,
    }
    yield "Medians: " + ", ".join(
        f"{what} {statistics.median(map(of, roads))}" for what, of in counts.items()
    )
    leads = [lead for each in played for lead in each.leads]
    close = statistics.fmean(lead < 1 for lead in leads)
    yield f"Weeks with a second contract within 1 fame of the best: {close:.0%}"


def calibration(played: Sequence[Played]) -> Iterator[str]:
    fights = (pair for each in played for pair in zip(each.chances, each.road.bouts, strict=False))
    groups: dict[str, list[tuple[float, float]]] = {}
    for chance, bout in fights:
        fifth = 20 * min(4, int(chance * 5))
        for key in (f"{fifth}-{fifth + 20}%", bout.game):
            groups.setdefault(key, []).append((chance, bout.score))
    for key, pairs in sorted(groups.items()):
        shown, won = map(statistics.fmean, zip(*pairs, strict=True))
        yield f"| {key} | {len(pairs)} fights | shown {shown:.0%} | won {won:.0%} |"


def attribute_worth(game: str, fights: int, seed: int) -> str:
    """Against 3 in everything, a fighter has each way of being 2 or 4 in turn."""
    booking, builds = bookings()[game], list(itertools.product((2, 4), repeat=len(ATTRIBUTES)))
    contracts = [each for each in booking.contracts().values() if each.party == 1]
    scores = []
    for number in range(fights):
        rng, build = random.Random(seed + number // len(builds)), builds[number % len(builds)]
        ours, theirs = (Fighter("Rufus", rng.choice(ARMATURAE), 3, 3, 3, 3) for _ in range(2))
        ours = replace(ours, **dict(zip(ATTRIBUTES, build, strict=True)))
        staged = booking.stage(rng.choice(contracts), [ours], theirs)
        seats = (Rival(""),) * (2 + len(staged.extras))
        fixture = Fixture(game, "", seats, staged.options, staged.arena, staged.position)
        outcome = play_match(fixture_plan(fixture, [], seed + number), None)
        scores.append((build, aftermath.score_of(outcome, 1)))

    def won(place: int, points: int) -> float:
        return statistics.fmean(score for build, score in scores if build[place] == points)

    gains = (100 * (won(place, 4) - won(place, 2)) for place in range(len(ATTRIBUTES)))
    return f"| {game} | " + " | ".join(f"{gain:+.0f}" for gain in gains) + " |"


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runs", nargs="+", choices=[*RUNS, "attributes", "chronicle"])
    parser.add_argument("--count", type=int, default=200, help="campaigns, or fights of each game")
    parser.add_argument("--seed", type=int, default=9, help="nothing was tuned on 9")
    asked = parser.parse_args(arguments)
    first, everything = asked.seed << 32, []
    for name in asked.runs:
        if name == "attributes":
            for game in bookings():
                print(attribute_worth(game, asked.count, first), flush=True)
        elif name == "chronicle":
            for entry in campaign(Run(), first).road.chronicle:
                print(f"{entry.week + 1:2} {entry.text}")
        else:
            played = [campaign(RUNS[name], first + number) for number in range(asked.count)]
            print(summary(name, [each.road for each in played]), flush=True)
            if name == "veteran":
                print(*details(played), sep="\n", flush=True)
            everything += played
    print(*calibration(everything), sep="\n")


if __name__ == "__main__":
    main()
