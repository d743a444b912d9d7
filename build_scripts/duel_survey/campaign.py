"""What the campaign's contracts and a gladiator's attributes come to between Veterans."""

import random
import statistics
from typing import NamedTuple

from msgspec.structs import replace

from build_scripts.duel_survey.bouts import Survey, header, row, share
from build_scripts.sparring import course_of
from game.ai.duel import LEVELS
from game.ai.registry import win_chances
from game.match.launch import prepare
from game.rules.booking import ARMATURAE, ATTRIBUTES, Fighter, Staging
from game.rules.duel.booking import BOOKING


class _Bout(NamedTuple):
    """For seat 0."""

    stated: float
    score: float
    decisions: int


def _fought(staging: Staging, rng: random.Random) -> _Bout:
    opening = prepare("duel", 2, staging.options, None, staging.position)
    seats: list[int | None] = []
    for state, _ in course_of("duel", opening, [LEVELS["veteran"]] * 2, rng.getrandbits(30)):
        if not seats:
            stated = win_chances(state.view(0))[0]
        seats.append(state.to_act)
    assert state.outcome is not None
    return _Bout(stated, state.outcome.scores[0], seats.count(0))


def _fighter(rng: random.Random, scores: range) -> Fighter:
    might, skill, speed, grit = (rng.choice(scores) for _ in ATTRIBUTES)
    return Fighter("Tiro", rng.choice(ARMATURAE), might, skill, speed, grit)


def contracts(survey: Survey) -> None:
    """Each is fought against a twin."""
    header("Contract", "Wins", "The judge says", "Decisions")
    rng = random.Random(survey.seed)
    for contract in BOOKING.contracts().values():
        twins = (_fighter(rng, range(2, 5)) for _ in range(survey.games))
        bouts = [_fought(BOOKING.stage(contract, [each], each), rng) for each in twins]
        stated, score, decisions = map(statistics.fmean, zip(*bouts, strict=True))
        row(
            contract.title, share(score * len(bouts), len(bouts)), f"{stated:.0%}", round(decisions)
        )


def attributes(survey: Survey) -> None:
    """An exhibition against a twin who lacks the two points."""
    header("Two more points of", "Wins")
    rng = random.Random(survey.seed)
    for key in (*ATTRIBUTES, "hurt"):
        won = 0.0
        for twin in (_fighter(rng, range(1, 4)) for _ in range(survey.games)):
            changed = replace(twin, **{key: getattr(twin, key) + 2})
            won += _fought(BOOKING.exhibition(changed, twin), rng).score
        row(key, share(won, survey.games))
