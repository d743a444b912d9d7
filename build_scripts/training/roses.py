"""Fits the judge of The Roses: a network for who wins an event, and a last layer, which stands
alone, for who wins the season if that event ends in a given way."""

import random
from collections.abc import Iterable, Iterator, Sequence
from typing import Final

from build_scripts.sparring import course_of
from build_scripts.sparring.roses import HABITS, any_opening
from build_scripts.training.learning import Learner, Record, as_array
from build_scripts.training.monotonic import MonotonicLearner
from game.ai.bot import Policy
from game.ai.network import Description, Layer
from game.ai.roses import features, novice, prospects, veteran
from game.ai.roses.features import Describer
from game.ai.roses.prospects import UNPLACED, Season, Takings
from game.ai.styles import Style
from game.rules.contract import OPEN, PUBLIC, Action
from game.rules.roses import previews
from game.rules.roses.situation import Phase
from game.rules.roses.state import State, View

_MATCHES: Final = 3000
_UNITS: Final = 14
_PASSES: Final = 24
_EXPLORATION: Final = 0.02
"""The share of a Veteran's choices that are made at random, to see what comes of them."""
_HABITS: Final = ("stall", "flee", "rush", "hoard", "safest")
"""The one that a search finds is left out, to try the judge on what it has not met."""
_SEASON_MOMENTS: Final = 5
"""Of each event. Its last is always among them."""


def train(seed: int, effort: float) -> list[Layer]:
    rng = random.Random(seed)
    fights = MonotonicLearner(features.TRENDS, _UNITS, seed)
    seasons = Learner((prospects.WIDTH,), seed)
    for _ in range(max(1, round(_MATCHES * effort))):
        match_seed = rng.getrandbits(30)
        for is_fight, record in _records(_match(match_seed), random.Random(match_seed)):
            (fights if is_fight else seasons).records.append(record)
    for done in range(_PASSES):
        left = 1 - done / _PASSES
        fights.train_epoch(rate=0.0003 + 0.004 * left**2, td_lambda=0.9 if done < 3 else 0.7)
        seasons.train_epoch(rate=0.001 + 0.03 * left**2, td_lambda=0.8, decay=0.005)
    return [*fights.settled.layers(), *seasons.settled.layers()]


def _match(seed: int) -> Iterator[State]:
    rng = random.Random(seed)
    opening = any_opening(rng)
    field = [_any_player(rng) for _ in range(opening.players)]
    for state, _ in course_of("roses", opening, field, seed):
        assert isinstance(state, State)
        yield state


def _any_player(rng: random.Random) -> Policy:
    """Mostly a Veteran, with a taste in cards of his own."""
    style, taste = rng.choice([None, *Style]), [rng.uniform(1, 4) for _ in range(3)]

    def exploring(view: View, rng: random.Random) -> Action:
        if view.phase is Phase.DRAWING:
            return previews.suggested_draw(view, view.seat, tuple(t / sum(taste) for t in taste))
        if view.phase is Phase.PLACING:
            return previews.good_place(view, view.seat)
        if rng.random() < _EXPLORATION:
            return rng.choice(view.legal_actions())
        return veteran.choose(view, rng, style)

    habit = HABITS[rng.choice(_HABITS)].policy
    field: list[Policy] = [exploring, HABITS["safest"].policy, habit, novice.choose]
    return rng.choices(field, (80, 13, 4, 3))[0]


def _records(course: Iterable[State], rng: random.Random) -> Iterator[tuple[bool, Record]]:
    """One for each fight, and then one for the season. All is seen through the same eyes."""
    views: list[View] = []
    season: list[Sequence[Description]] = []
    viewer, event = None, 0
    for state in course:
        seats = range(len(state.players))
        viewer = rng.choice([*seats, *seats, PUBLIC, OPEN]) if viewer is None else viewer
        if views and len(state.results) > views[0].event:
            result = state.results[-1]
            yield True, _fight(views, result)
            moments = views[:: -(len(views) // _SEASON_MOMENTS + 1)][::-1]
            season += [_supposing(view, result) for view in moments if not view.bout]
            views = []
        if state.phase in (Phase.TURN, Phase.PRESSING) and not state.outcome:
            views.append(state.view(viewer))
        if state.event > event:
            event = state.event
            season.append(_between_events(state))
    assert state.outcome is not None
    if not state.bout:
        yield False, Record(as_array(season), state.outcome.scores)


def _fight(views: Sequence[View], result: Sequence[int]) -> Record:
    describer, seats = Describer(views[0], views[0].seat), range(len(views[0].players))
    described = map(describer.sides, views)
    moments = [[sides.get(seat, features.OUT) for seat in seats] for sides in described]
    return Record(as_array(moments), [seat == result[0] for seat in seats])


def _supposing(view: View, result: Sequence[int]) -> list[Description]:
    describer, to_come = Describer(view, view.seat), len(view.programme) - view.event - 1
    bets, sides = prospects.bets_pay(view, result[0]), list[Description]()
    for seat, player in enumerate(view.players):
        takings = prospects.takings_of(view, seat, describer.reserve(player).favour)
        takings = takings._replace(place=min(UNPLACED, result.index(seat) + 1), bet=bets[seat])
        sides.append([Season(view, seat, to_come).describe(takings)])
    return sides


def _between_events(state: State) -> list[Description]:
    to_come = len(state.programme) - state.event
    return [[Season(state, seat, to_come).describe(Takings())] for seat in state.seats]
