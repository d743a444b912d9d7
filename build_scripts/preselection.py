"""Measures how good each table's preselected answers are, for `docs/maintainers/opponents.md`."""

import argparse
import random
from collections.abc import Hashable, Iterator, Sequence
from typing import Final, NamedTuple

from build_scripts.sparring import FRESH_SEEDS, sparring_for
from build_scripts.unseen_window import unseen_window
from game.ai.registry import make_bot, rate_actions
from game.match.hot_seat import HotSeat
from game.match.match import Match
from game.match.review.moments import LEAST_COST, Grade
from game.match.seats import MatchPlan, default_seat
from game.match.simulate import interval
from game.rules.chance import SeededChance
from game.rules.contract import Action, View
from game.rules.registry import GAMES
from game.ui.playback.presenter import Presenter
from game.ui.shell.app import App
from game.ui.tables.registry import screens_of

_CLOSE: Final = LEAST_COST[Grade.SLIP]


class Listener(Presenter):
    """A table that is asked about one view. It keeps the table's answer, and plays nothing."""

    def __init__(self, app: App, match: Match, view: View) -> None:
        super().__init__(app, HotSeat(match, match.beats), screens_of(match.info.id).table)
        self._heard: Sequence[Action] = ()
        self.table.jump_to(view)
        self.table.ask(view, view.legal_actions())

    def play(self, actions: Sequence[Action]) -> None:
        self._heard = actions

    def confirmed(self) -> Sequence[Action]:
        """What Confirm alone plays, pressed as often as it takes."""
        table, pressed = self.table, set[Hashable]()
        assert table.prompt is not None
        while not self._heard and (focus := table.prompt.default_focus()) not in pressed:
            pressed.add(focus)
            offered = {each.id: each.activate for each in table.controls() if each.enabled}
            offered |= {verb.id: verb.activate for verb in table.prompt.verbs() if verb.enabled}
            if activate := offered.get(focus):
                activate()
        return self._heard


class Preselected(NamedTuple):
    view: View
    actions: Sequence[Action]
    loss: float


def loss_of(view: View, actions: Sequence[Action]) -> float:
    """What a review would charge for one input, which may play several actions."""
    state, loss = view.guess(random.Random(0)), 0.0
    for action in actions:
        if state.to_act != view.seat or action not in state.legal_actions():
            break
        ratings = rate_actions(state.view(view.seat))
        loss += max(ratings.values()) - ratings[action]
        state.apply(action, SeededChance(0))
    return loss


def preselected_in(app: App, game: str, seed: int, share: float) -> Iterator[Preselected]:
    """At that share of the prompts of a match between Veterans, from any kind of opening."""
    rng = random.Random(seed)
    opening = sparring_for(game).any_opening(rng)
    seats = tuple(default_seat(game, number, "veteran") for number in range(opening.players))
    match, veteran = Match(MatchPlan(game, opening, seats, seed)), make_bot(game, "veteran", seed)
    while (seat := match.to_act) is not None:
        view = match.view(seat)
        is_asked = len(view.legal_actions()) > 1 and rng.random() < share
        if is_asked and (actions := Listener(app, match, view).confirmed()):
            yield Preselected(view, actions, loss_of(view, actions))
        match.play(veteran.choose(view))


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+", choices=GAMES, metavar="game")
    parser.add_argument("--prompts", type=int, default=1000, help="at least, in each game")
    parser.add_argument("--share", type=float, default=0.1, help="of a match's prompts")
    parser.add_argument("--seed", type=int, default=FRESH_SEEDS, help="the first")
    asked = parser.parse_args(arguments)
    print("| Game | Prompts | Within 3 points of the best | Mean loss, points |\n|---|---|---|---|")
    with unseen_window() as app:
        for game in asked.games:
            losses, seed = list[float](), asked.seed
            while len(losses) < asked.prompts:
                losses += (each.loss for each in preselected_in(app, game, seed, asked.share))
                seed += 1
            count, close = len(losses), sum(loss <= _CLOSE for loss in losses)
            low, high = interval(close, count)
            share = f"{close / count:.1%} ({low * 100:.1f}–{high * 100:.1f})"
            mean = 100 * sum(losses) / count
            print(f"| {GAMES[game].name} | {count:,} | {share} | {mean:.2f} |", flush=True)


if __name__ == "__main__":
    main()
