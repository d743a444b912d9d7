"""Prints candidates for a game's `trials.toml`, mined from simulated play. Someone then picks
eight, and gives each its title, idea and difficulty."""

import argparse
import itertools
import json
import random
from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from build_scripts.play_outs import CLEAR_LEAD, PlayOuts
from build_scripts.preselection import Listener
from build_scripts.unseen_window import unseen_window
from game.ai.registry import advise, make_bot, rate_actions
from game.ai.sampling import averaged
from game.match.launch import prepare
from game.match.match import Match
from game.match.seats import MatchPlan, default_seat
from game.rules.chance import Chance
from game.rules.contract import PUBLIC, Action, Event, State, View
from game.rules.registry import GAMES, game_of
from game.storage.maps import shipped_maps
from game.ui.shell.app import App

_ALIKE: Final = 0.01
"""Answers that are rated within this of the best come to the same, if there are few of them."""
_HABITUAL: Final = 0.7
"""A choice that the Novice repeats less often than this is a whim."""
_MOST_ALIKE, _MOST_CHOICES, _MOST_BETWEEN = 3, 3, 12


class Sharp(NamedTuple):
    """A position with one best answer."""

    steps: int
    view: View
    answers: list[Action]
    runner_up: Action
    ratings: dict[Action, float]


def sharp_at(match: Match) -> Sharp | None:
    assert match.to_act is not None
    view = match.view(match.to_act)
    ratings = rate_actions(view)
    ranked = sorted(ratings, key=lambda action: -ratings[action])
    answers = [each for each in ranked if ratings[ranked[0]] - ratings[each] <= _ALIKE]
    others = ranked[len(answers) :]
    if len(set(map(type, answers))) > 1:
        return None
    if (
        len(answers) > _MOST_ALIKE
        or not others
        or ratings[ranked[0]] - ratings[others[0]] < CLEAR_LEAD
    ):
        return None
    return Sharp(len(match.steps), view, answers, others[0], ratings)


def greediest(view: View) -> list[Action]:
    """The Novice's choice, unless it is a whim, and any that are likeliest to do harm at once."""
    info = game_of(view)

    def harm(state: State, action: Action, chance: Chance) -> float:
        events = list[Event]()
        state.apply(action, chance, events.append)
        blows = (info.commentary.blow(event, state.view(PUBLIC)) for event in events)
        return any(blow and blow.by == view.seat for blow in blows)

    harms = averaged(view, view.legal_actions(), harm, 24)
    most = [action for action in harms if 0 < harms[action] == max(harms.values())]
    first, *again = (make_bot(info.id, "novice", seed).choose(view) for seed in range(30))
    return [first, *most] if again.count(first) >= _HABITUAL * len(again) else most


class _TrialListener(Listener):
    IN_TRIAL = True


def is_preselected(app: App, match: Match, view: View, action: Action) -> bool:
    """Whether in a trial the focus starts on the way to it, or Confirm alone leads there."""
    listener = _TrialListener(app, match, view)
    prompt = listener.table.prompt
    assert prompt is not None
    starts_there = prompt.default_focus() == prompt.control_for(action)
    return starts_there or action in listener.confirmed()[:1]


def is_confirmed(sharp: Sharp, play_outs: PlayOuts) -> bool:
    return play_outs.lead(sharp.view, sharp.answers[0], sharp.runner_up) >= CLEAR_LEAD / 2


def lines_in(
    app: App, match: Match, play_outs: PlayOuts, rng: random.Random
) -> Iterator[list[Sharp]]:
    """Plays the match, and gives each run of sharp choices that one seat meets in it."""
    line, hasty = list[Sharp](), play_outs._replace(worlds=max(1, play_outs.worlds // 5))
    while (seat := match.to_act) is not None:
        view = match.view(seat)
        has_choice = len(view.legal_actions()) > 1 and (not line or line[0].view.seat == seat)
        sharp = sharp_at(match) if has_choice else None
        if sharp and not line:
            obvious = set(sharp.answers) & set(greediest(view))
            if obvious or any(is_preselected(app, match, view, each) for each in sharp.answers):
                sharp = None
        if sharp and all(is_confirmed(sharp, each) for each in (hasty, play_outs)):
            line.append(sharp)
            match.play(sharp.answers[0])
            goes_on = len(line) < _MOST_CHOICES and len(sharp.answers) == 1
        else:
            goes_on = not (
                has_choice or (line and len(match.steps) - line[-1].steps > _MOST_BETWEEN)
            )
            level = "veteran" if line else rng.choice(("novice", "veteran", "veteran"))
            match.play(make_bot(match.info.id, level).choose(view))
        if line and (match.outcome or not goes_on):
            yield line
            line = []


def as_toml(match: Match, arena: str | None, line: Sequence[Sharp]) -> Iterator[str]:
    info, plan, first = match.info, match.plan, line[0]
    defaults = {option.key: option.default for option in info.options}
    name = f"seed_{plan.seed}_{first.steps}"
    yield from (f"[{name}]", 'title = ""', 'idea = ""', "difficulty = 1")
    yield from (f"seat = {first.view.seat}", f"seed = {plan.seed}", f"players = {len(plan.seats)}")
    yield from [f'arena = "{arena}"'] * bool(arena)
    for key, value in plan.opening.options.items():
        yield from [f"options.{key} = {json.dumps(value)}"] * (value != defaults[key])
    for since, sharp in zip([1, *(each.steps for each in line)], line, strict=False):
        yield f"[[{name}.choices]]"
        for action in sorted(sharp.ratings, key=lambda each: -sharp.ratings[each])[:5]:
            yield f"# {sharp.ratings[action]:.0%} {info.commentary.caption(action, sharp.view)}"
        yield f"# {advise(info.id, sharp.view, sharp.answers[0])}"
        yield f"# A Veteran plays: {make_bot(info.id, 'veteran').choose(sharp.view)}"
        moves = (step.move for step in match.steps[since + 1 : sharp.steps])
        yield f"after = {json.dumps('; '.join(moves))}"
        yield f"answers = {json.dumps([str(answer) for answer in sharp.answers])}"
    yield ""


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--candidates", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1, help="the first")
    PlayOuts.add_arguments(parser)
    parser.add_argument("--option", action="append", default=[], metavar="KEY=VALUE")
    asked = parser.parse_args(arguments)
    info, found = GAMES[asked.game], 0
    with unseen_window() as app:
        for seed in itertools.count(asked.seed):
            if found >= asked.candidates:
                break
            rng = random.Random(seed)
            varied = (o for o in info.options if isinstance(o.default, str))
            options = {option.key: rng.choice(list(option.choices)) for option in varied}
            options |= dict(option.partition("=")[::2] for option in asked.option)
            arena, players = rng.choice(shipped_maps(info) or [None]), rng.choice(info.players[:2])
            seats = tuple(default_seat(info.id, number, "veteran") for number in range(players))
            match = Match(
                MatchPlan(info.id, prepare(info.id, players, options, arena), seats, seed)
            )
            for line in lines_in(app, match, PlayOuts.asked(asked), rng):
                found += 1
                print(*as_toml(match, arena, line), sep="\n", flush=True)


if __name__ == "__main__":
    main()
