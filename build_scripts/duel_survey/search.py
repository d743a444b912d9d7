"""Looks for builds that beat the ready ones, and for simple rules that beat the Veteran."""

import dataclasses
import functools
import random
from typing import Any, Final

from msgspec.structs import replace

from build_scripts.duel_survey.bouts import Survey, header, row, share
from build_scripts.sparring.duel import RuleOfThumb
from game.ai.duel import LEVELS, chance_against
from game.rules.duel.builds import Build, Look, ready_gladiators, why_refused
from game.rules.duel.catalogue import catalogue
from game.rules.duel.rivals import ladder
from game.rules.duel.training import trained_towards

_GENERATIONS: Final = 12
_CHILDREN: Final = 30
_SETTINGS: Final[dict[str, tuple[Any, ...]]] = {
    "dares_on": (2, 3, 4, 5),
    "dares_under": (7, 10, 13, 17),
    "attack_luck": (1, 2, 3),
    "block_luck": (0, 2),
    "arts": (False, True),
    "heals_at": (15, 30, 999),
}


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


def search(survey: Survey) -> None:
    """Breeds by the builder's estimate. The best with each class of weapon then play real bouts."""
    ready, rng = ready_gladiators(survey.dare), random.Random(survey.seed)
    known = catalogue()

    def promise(build: Build) -> float:
        return sum(chance_against(build, rival, survey.dare) for rival in ready.values())

    rookies = (rival.at(known.numbers.rookie_points) for rival in ladder())
    best = [replace(build, name="X", look=Look()) for build in (*ready.values(), *rookies)]
    for _ in range(_GENERATIONS):
        children = filter(None, (_varied(rng.choice(best), rng) for _ in range(_CHILDREN)))
        ranked = sorted(dict.fromkeys((*best, *children)), key=promise)
        best = list({known.weapons[build.weapons[0]].letter: build for build in ranked}.values())
    header("Best builds found", *ready, "the five")
    for build in best:
        won = [survey.wins(build, rival, survey.games) for rival in ready.values()]
        cells = (f"{each / survey.games:.0%}" for each in won)
        row(_sheet(build), *cells, share(sum(won), survey.games * len(ready)))


def rules_of_thumb(survey: Survey) -> None:
    """Tries each setting in turn and keeps the best, in mirror bouts of the ready builds."""
    ready = ready_gladiators(survey.dare).values()
    games = survey.games // len(ready)

    @functools.cache
    def wins(rule: RuleOfThumb) -> float:
        return sum(survey.wins(own, own, games, (rule, LEVELS["veteran"])) for own in ready)

    best = RuleOfThumb(dares_on=3, dares_under=10)
    for setting, values in _SETTINGS.items():
        best = max((dataclasses.replace(best, **{setting: each}) for each in values), key=wins)
    print(f"\n{best} wins {share(wins(best), games * len(ready))} against the Veteran")
