"""The ordinary prompt: walk, look, equip, pick a target, or end the turn."""

import functools
from collections.abc import Callable, Hashable

from pygame import FRect

from game.rules.contract import Action
from game.rules.log_text import count, who
from game.rules.pits.actions import Attack, EndTurn, Equip, LiftShield, Look, Move, Threaten
from game.rules.pits.arena import GATES
from game.rules.pits.cards import Card, slot_name
from game.rules.pits.previews import (
    routes,
    why_busy,
    why_no_attack,
    why_no_equip,
    why_no_look,
    why_no_shield_move,
)
from game.rules.pits.state import View
from game.ui.drawing import palette
from game.ui.input.controls import Control, Drop
from game.ui.tables.pits import layout
from game.ui.tables.pits.panels import sheet, underfoot
from game.ui.tables.pits.prompts.aim_prompt import AimPrompt
from game.ui.tables.pits.prompts.base import Context, PitsPrompt
from game.ui.tables.pits.prompts.shield_prompt import ShieldPrompt
from game.ui.widgets.prompt_bar import Verb


class TurnPrompt(PitsPrompt):
    TOPIC = "your_turn"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.routes = routes(self.view, self.me) if self.view.points else {}
        self.can_look = Look() in self.actions
        self.takeable = [action.card for action in self.actions if isinstance(action, Equip)]
        self._controls = [*self._walks(), *self._figures(), *self._cards()]

    def controls(self) -> list[Control]:
        return self._controls

    def verbs(self) -> list[Verb]:
        targets = self.targets

        def unless(allowed: object, why_not: Callable[[View], str | None]) -> str | None:
            return None if allowed else why_not(self.view)

        can_lift, can_end = LiftShield() in self.actions, EndTurn() in self.actions
        return [
            Verb("look", "Look", self.playing(Look()), unless(self.can_look, why_no_look)),
            Verb("equip", "Equip", self._equip_or_choose, unless(self.takeable, why_no_equip)),
            Verb(
                "attack", "Attack", lambda: self._aim_at(targets[0]), unless(targets, why_no_attack)
            ),
            Verb("shield", "Shield", self._lift_shield, unless(can_lift, why_no_shield_move)),
            Verb("end_turn", "End turn", self.playing(EndTurn()), unless(can_end, why_busy)),
        ]

    def default_focus(self) -> Hashable:
        if self.takeable:
            return ("card", self.takeable[-1])
        return ("place", self.me.place) if self.routes or self.can_look else "end_turn"

    def control_for(self, action: Action) -> Hashable:
        match action:
            case Move(place):
                return ("place", place)
            case Look():
                return ("card", None)
            case Equip(card):
                return ("card", card)
            case Attack(target) | Threaten(target):
                return ("place", self.view.gladiators[target].place)
        return "shield" if isinstance(action, LiftShield) else "end_turn"

    def instruction(self) -> str:
        if self.me.in_gate:
            return "step out of the gate onto a lit space."
        if not self.view.points:
            return "move your shield, or end the turn."
        things = ["look at the card underfoot"] * self.can_look
        things += ["equip a card from underfoot"] * bool(self.takeable)
        things += ["attack"] * bool(self.targets)
        walking = "or walk to a lit space." if things else "walk to a lit space, or end the turn."
        return ", ".join([*things, walking])

    def lit(self) -> dict[int, str]:
        view = self.view
        lit = {
            place: palette.LEGAL
            for place, route in self.routes.items()
            if len(route) <= view.points
        }
        return lit | {view.gladiators[seat].place: palette.TARGET for seat in self.targets}

    def _aim_at(self, target: int) -> None:
        if Threaten(target) in self.actions:
            self.host.play([Threaten(target)])
        else:
            self.context.switch_to(AimPrompt(self.context, target, self))

    def _walks(self) -> list[Control]:
        points, controls = self.view.points, []
        for place, route in self.routes.items():
            cost = count(len(route), "action")
            if len(route) > points:
                offer = f"*{cost} away:* you can walk {points} now."
            elif place in GATES:
                offer = f"*Tag out* for a fresh gladiator: {cost}, and your turn ends."
            else:
                offer = f"*Walk here:* {cost}."
            controls.append(self.on_sand(place, self.playing(*map(Move, route[:points])), offer))
        return controls

    def _figures(self) -> list[Control]:
        controls = []
        if self.can_look:
            controls.append(
                self.on_sand(self.me.place, self.playing(Look()), "*Look* underfoot: 1 action.")
            )
        for seat in self.targets:
            aim = functools.partial(self._aim_at, seat)
            controls += self.on_rival(seat, aim, f"*Attack* {who(seat)}: 1 action.")
        if LiftShield() in self.actions:
            tip = "*Move your shield:* free, once a turn."
            controls.append(Control("figure", sheet.FIGURE, self._lift_shield, tip, group="sheet"))
        return controls

    def _cards(self) -> list[Control]:
        pile = underfoot.underfoot(self.view)
        return list(map(self._card, pile, underfoot.places(len(pile))))

    def _card(self, card: Card | None, rect: FRect) -> Control:
        view, card_id = self.view, ("card", card)
        if card is None:
            look, refusal = self.playing(Look()), None if self.can_look else why_no_look(view)
            return Control(card_id, rect, look, "*Look:* 1 action.", refusal, group="underfoot")
        worn = self.me.worn(card.rank)
        doing = f"*Swap* your {worn.title} for" if worn else "*Equip*"
        tip = f"{doing} the {card.title} ({slot_name(card.rank)}): 1 action."
        refusal = None if card in self.takeable else why_no_equip(view)
        equip, drop = self.playing(Equip(card)), functools.partial(self._drop, card)
        return Control(card_id, rect, equip, tip, refusal, drop=drop, group="underfoot")

    def _drop(self, card: Card, drop: Drop) -> None:
        if layout.SHEET.collidepoint(drop.at):
            self.context.animator.dropped_at = drop.at
            self.host.play([Equip(card)])

    def _equip_or_choose(self) -> None:
        """Of a stack, the card that has the focus; if none has, the focus goes to the stack."""
        focus = self.host.focus
        chosen = [
            card for card in self.takeable if len(self.takeable) == 1 or focus.id == ("card", card)
        ]
        if chosen:
            self.host.play([Equip(chosen[0])])
        else:
            focus.id, focus.by_pointer = self.default_focus(), False

    def _lift_shield(self) -> None:
        if self.host.advised() == LiftShield():
            self.host.play([LiftShield()])
        else:
            self.context.switch_to(ShieldPrompt(self.context, self))
