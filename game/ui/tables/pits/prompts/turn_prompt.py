"""The ordinary prompt: run an errand, pick a target, or end the turn."""

import functools
from collections.abc import Callable, Hashable

from game.rules.contract import Action
from game.rules.log_text import count, who
from game.rules.pits import previews
from game.rules.pits.actions import Attack, EndTurn, Equip, LiftShield, Look, Move, Threaten
from game.rules.pits.cards import Card
from game.rules.pits.combat import Odds
from game.rules.pits.state import View
from game.ui.input.controls import Control, Drop
from game.ui.input.navigation import TARGETS
from game.ui.tables.pits import layout
from game.ui.tables.pits.panels import sheet, tracker, underfoot
from game.ui.tables.pits.panels.sand import Light
from game.ui.tables.pits.prompts.aim_prompt import AimPrompt, best_chance, chances
from game.ui.tables.pits.prompts.base import Context, PitsPrompt, Preview
from game.ui.tables.pits.prompts.errands import Errand
from game.ui.tables.pits.prompts.options import Options
from game.ui.tables.pits.prompts.shield_prompt import ShieldPrompt
from game.ui.widgets.prompt_bar import Verb

_INSTRUCTIONS = {
    ("", False): "choose a card to go to.",
    ("", True): "choose a card to go to, or a rival to attack.",
    ("look", False): "look underfoot, or choose another card to go to.",
    ("look", True): "look underfoot, go to another card, or attack a rival.",
    ("equip", False): "equip the card underfoot, or choose another to go to.",
    ("equip", True): "equip the card underfoot, go to another, or attack a rival.",
    ("stack", False): "equip from the stack, whose cards have teal edges in the rows of suits.",
    ("stack", True): "equip from the stack (teal in the rows of suits), or attack a rival.",
}
"""By what is worth doing underfoot, and whether a rival can be attacked."""
_AGAIN = "*Attack* {target} *again:* 1 action. For other dice, pick the rival."
_WALK_ONLY_TIP = "Choose a space to stand on, without looking at its card or taking it."


class TurnPrompt(PitsPrompt):
    TOPIC = "your_turn"

    def __init__(self, context: Context, parent: PitsPrompt | None = None) -> None:
        """Under a `parent`, a space is only walked to."""
        super().__init__(context, parent)
        self.options = Options(self.view, walk_only=parent is not None)
        self.can_look = Look() in self.actions
        self.takeable = [action.card for action in self.actions if isinstance(action, Equip)]
        held = underfoot.underfoot(self.view)
        self._held = held.change if held else None
        last = context.animator.recap.attack
        self.again = last if last in self.actions else None
        """The attack that he has just made, if he can make it again."""
        self._take_held = self._offer_held()
        self._controls = [*self._errands(), *self._figures(), *self._underfoot()]

    def controls(self) -> list[Control]:
        return self._controls

    def verbs(self) -> list[Verb]:
        def unless(allowed: object, why_not: Callable[[View], str | None]) -> str | None:
            return None if allowed else why_not(self.view)

        no_look = unless(self.can_look, previews.why_no_look)
        no_attack = unless(self.options.approaches, previews.why_no_attack)
        no_lift = unless(LiftShield() in self.actions, previews.why_no_shield_move)
        no_end = unless(EndTurn() in self.actions, previews.why_busy)
        walking = "Walk and look" if self.parent else "Walk only"
        return [
            Verb("look", "Look", self.playing(Look()), no_look),
            Verb("equip", "Equip", self._equip, unless(self.takeable, previews.why_no_equip)),
            Verb("attack", "Attack again" if self.again else "Attack", self._attack, no_attack),
            Verb("shield", "Shield", self._lift_shield, no_lift),
            Verb("end_turn", "End turn", self.playing(EndTurn()), no_end),
            Verb("walk_only", walking, self._switch, tip="" if self.parent else _WALK_ONLY_TIP),
        ]

    def default_focus(self) -> Hashable:
        if self.again:
            return "again"
        quarry = self.options.quarry(in_trial=self.host.in_trial)
        if quarry is not None and not (self._take_held and self._held and self._held.is_needed):
            return ("place", self.view.gladiators[quarry].place)
        stay = ("place", self.me.place) if self.options.routes else "end_turn"
        worth_it = self._held and self.options.is_worth_a_stop(self._held.card)
        take = self._take_held if worth_it else None
        if not take and (place := self.options.destination()) is not None:
            return "end_turn" if place == self.me.place else ("place", place)
        return take or self.options.default_errand() or stay

    def control_for(self, action: Action) -> Hashable:
        match action:
            case Move() | Look():
                return self._errand_for(action)
            case Equip(card):
                return ("held" if self._held and self._held.card == card else "card", card)
            case Attack() if action == self.again:
                return "again"
            case Attack(target) | Threaten(target):
                return ("place", self.view.gladiators[target].place)
        return "shield" if isinstance(action, LiftShield) else "end_turn"

    def instruction(self) -> str:
        if not self.view.points:
            return "move your shield, or end the turn."
        if self.parent:
            return "choose a space to walk to. You will not look there."
        if odds := self.odds_shown():
            return f"throw the same dice to *attack again* ({chances(odds)}), or move on."
        worth_it = self._held is None or self._held.is_gain
        if len(self.takeable) > 1:
            here = "stack"
        else:
            here = "look" if self.can_look else "equip" if self.takeable else ""
        return _INSTRUCTIONS[here if worth_it else "", bool(self.options.approaches)]

    def sheet_seat(self) -> int | None:
        return self.again.target if self.again and self.host.focus.id == "again" else None

    def odds_shown(self) -> Odds | None:
        return self.odds_on(self.again.target)[self.again.white_dice] if self.again else None

    def lit(self) -> dict[int, Light]:
        view, lit = self.view, {}
        for place, route in self.options.routes.items():
            if len(route) <= view.points:
                lit[place] = Light.ACT if len(route) < view.points or self.parent else Light.WALK
        return lit | {view.gladiators[seat].place: Light.TARGET for seat in self.options.approaches}

    def dangers(self) -> dict[int, int]:
        return self.options.dangers

    def preview(self, control_id: Hashable) -> Preview | None:
        if errand := self.options.errands.get(control_id):
            if len(self.advised_part(errand.actions)) < errand.cost:
                return None
            return Preview((self.me.place, *errand.route), errand.icons, errand.cost)
        for seat, route in self.options.approaches.items():
            if route and control_id == ("place", self.view.gladiators[seat].place):
                return Preview((self.me.place, *route), ["swords"], len(route) + 1)
        return None

    def _errand_for(self, first: Action) -> Hashable:
        """Of those that begin so, the one that follows a lesson furthest and then does least."""

        def fit(key: Hashable) -> tuple[int, int, int]:
            errand = self.options.errands[key]
            return -len(self.advised_part(errand.actions)), len(errand.route), errand.cost

        errands = self.options.errands.items()
        return min((key for key, errand in errands if errand.actions[0] == first), key=fit)

    def _offer_held(self) -> Hashable:
        """The id that equips a gain underfoot. For a pad it is his own space, a step from the next
        card. A pointer has just clicked there, and must not find an action under it."""
        if not (self.takeable and self._held and self._held.is_gain):
            return None
        if self.host.focus.by_pointer:
            return ("held", self._held.card)
        self.options.errands["place", self.me.place] = Errand((), takes=self._held.card)
        return ("place", self.me.place)

    def _errands(self) -> list[Control]:
        controls = []
        for key, errand in self.options.errands.items():
            run = functools.partial(self.carry_out, errand.actions)
            offer = self.options.offer(errand)
            match key:
                case ("place", int(place)):
                    controls.append(self.on_sand(place, run, offer))
                case ("card", Card() as card):
                    drop = functools.partial(self._drop, card) if card in self.takeable else None
                    rect = tracker.cell(card)
                    controls.append(
                        Control(key, rect, run, headline=offer, drop=drop, group="cards")
                    )
        return controls

    def _figures(self) -> list[Control]:
        controls = []
        for seat, route in self.options.approaches.items():
            doing = "*Walk up and attack*" if route else "*Attack*"
            odds, cost = self.odds_on(seat), count(len(route) + 1, "action")
            offer = f"{doing} {who(seat)}:\n{cost}.\n{best_chance(odds)}"
            controls.append(self.on_rival(seat, functools.partial(self._aim_at, seat), offer))
        if self.again:
            offer = _AGAIN.format(target=who(self.again.target))
            controls.append(
                Control("again", layout.TRAY, self._attack, headline=offer, group=TARGETS)
            )
        if LiftShield() in self.actions:
            tip = "*Move your shield:* free, once a turn."
            controls.append(Control("figure", sheet.FIGURE, self._lift_shield, tip, group="sheet"))
        return controls

    def _underfoot(self) -> list[Control]:
        if not self._held:
            look = Control("peek", underfoot.LOOK_BUTTON, self.playing(Look()), group="cards")
            return [look] * self.can_look
        card = self._held.card
        if not (errand := self.options.errands.get(("card", card))):
            return []
        run, offer = (
            functools.partial(self.carry_out, errand.actions),
            self.options.offer(errand),
        )
        drop = functools.partial(self._drop, card) if self.takeable else None
        held = Control(
            ("held", card), underfoot.CARD, run, headline=offer, drop=drop, group="cards"
        )
        return [held]

    def _drop(self, card: Card, drop: Drop) -> None:
        if layout.SHEET.collidepoint(drop.at):
            self.context.animator.dropped_at = drop.at
            self.host.play([Equip(card)])

    def _equip(self) -> None:
        """The card that is held up."""
        assert self._held
        pointed = (card for card in self.takeable if self.host.focus.hovered == ("card", card))
        self.host.play([Equip(next(pointed, self._held.card))])

    def _attack(self) -> None:
        approaches = self.options.approaches
        if self.again:
            self.carry_out([self.again])
        else:
            self._aim_at(min(approaches, key=lambda seat: len(approaches[seat])))

    def _aim_at(self, target: int) -> None:
        approach = self.options.approaches[target]
        if self.view.must_threaten(target):
            self.carry_out([*map(Move, approach), Threaten(target)])
        else:
            self.context.switch_to(AimPrompt(self.context, target, self, approach))

    def _lift_shield(self) -> None:
        if self.host.advised() == LiftShield():
            self.host.play([LiftShield()])
        else:
            self.context.switch_to(ShieldPrompt(self.context, self))

    def _switch(self) -> None:
        if not self.back():
            self.context.switch_to(TurnPrompt(self.context, self))
