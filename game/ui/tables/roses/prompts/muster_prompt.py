"""Making ready: the draw, the school's perk and the tactic."""

import functools
from collections.abc import Hashable, Iterator
from dataclasses import replace

from pygame import FRect

from game.rules.contract import Action
from game.rules.log_text import count
from game.rules.roses import previews
from game.rules.roses.actions import (
    Draw,
    LayTactic,
    Pass,
    Toughen,
)
from game.rules.roses.pieces import Perk
from game.ui.drawing import palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.text import bold
from game.ui.input.controls import Control
from game.ui.tables.roses.panels.pieces import Button
from game.ui.tables.roses.panels.season import muster
from game.ui.tables.roses.prompts.board_prompt import BoardPrompt


class _MusterPrompt(BoardPrompt):
    def board_controls(self) -> Iterator[Control]:
        for tactic, control in muster.tactic_controls(self.view, self.seat).items():
            if LayTactic(tactic) in self.actions:
                yield replace(control, activate=self.playing(LayTactic(tactic)))


class DrawPrompt(_MusterPrompt):
    @functools.cached_property
    def _mix(self) -> list[int]:
        """How many cards of each deck. It starts as the suggestion."""
        draw = previews.suggested_draw(self.view, self.seat)
        return [draw.attack, draw.defence, draw.effect]

    @property
    def _wanted(self) -> int:
        return self.view.draws(self.seat)

    def instruction(self) -> str:
        return f"draw {self._wanted} cards in any mix. This one rounds out your star's."

    def buttons(self) -> list[Button]:
        draw, short = self.playing(Draw(*self._mix)), self._wanted - sum(self._mix)
        refusal = f"Add {count(short, 'more card')} from any deck." if short else None
        buttons = [Button("draw", muster.BUTTON, f"Draw these {self._wanted}", draw, refusal)]
        for deck, at in enumerate(muster.DECKS.values()):
            for by, label, limit in ((-1, "−", 0), (1, "+", self._wanted)):
                step = functools.partial(self._step, deck, by)
                refusal = "That is as far as it goes." if self._mix[deck] == limit else None
                rect = around((at.x + 42 * by, muster.STEPPERS), 44)
                buttons.append(Button((deck, by), rect, label, step, refusal, repeatable=True))
        return buttons

    def draw(self, canvas: Canvas) -> None:
        for at, number in zip(muster.DECKS.values(), self._mix, strict=True):
            canvas.text(str(number), (at.x, muster.STEPPERS), bold(34, palette.GOLD), "centre")

    def default_focus(self) -> Hashable:
        return "draw"

    def control_for(self, action: Action) -> Hashable:
        assert isinstance(action, Draw)
        goal = (action.attack, action.defence, action.effect)
        lacks = [wanted - chosen for wanted, chosen in zip(goal, self._mix, strict=True)]
        if not any(lacks):
            return "draw"
        short = lacks.index(max(lacks))
        if sum(lacks) or lacks[self._largest_but(short)] < 0:
            return (short, 1)
        return (lacks.index(min(lacks)), -1)

    def _step(self, deck: int, by: int) -> None:
        """A card too many comes off the largest of the other two."""
        self._mix[deck] += by
        if sum(self._mix) > self._wanted:
            self._mix[self._largest_but(deck)] -= 1

    def _largest_but(self, deck: int) -> int:
        return max((n for n in range(len(self._mix)) if n != deck), key=self._mix.__getitem__)


class ToughenPrompt(_MusterPrompt):
    def instruction(self) -> str:
        if self.view.event + 1 == len(self.view.programme):
            return "use your school's perk? This is the last event."
        uses = self.view.players[self.seat].perk_uses
        return f"use your school's perk now? It serves in {count(uses, 'more event')}."

    def buttons(self) -> list[Button]:
        life = self.view.school_of(self.seat).gives(Perk.LIFE)
        half = FRect(muster.BUTTON.left, muster.STEPPERS - 24, muster.BUTTON.width / 2 - 6, 50)
        return [
            Button(Toughen(), half, f"Add {life} life", self.playing(Toughen())),
            Button(Pass(), half.move(half.width + 12, 0), "Save it", self.playing(Pass())),
        ]


class TacticPrompt(_MusterPrompt):
    def instruction(self) -> str:
        return "lay one tactic face down, to show at its moment."

    def control_for(self, action: Action) -> Hashable:
        return muster.tactic_id(action.tactic) if isinstance(action, LayTactic) else action
