"""The ordinary prompt: walk, look, equip, pick a target, or end the turn."""

import functools
from collections.abc import Hashable

from game.rules.pits import previews
from game.rules.pits.actions import EndTurn, Equip, LiftShield, Look, Move, Threaten
from game.rules.pits.arena import GATES
from game.rules.pits.cards import Card, slot_name
from game.rules.telling import count, who
from game.ui import palette
from game.ui.controls import Control, Drop
from game.ui.tables.pits import layout, sheet, underfoot
from game.ui.tables.pits.aiming import Aiming
from game.ui.tables.pits.mode import Asking, Mode
from game.ui.tables.pits.shielding import Shielding
from game.ui.widgets.prompt_bar import Verb


class Acting(Mode):
    def __init__(self, asking: Asking) -> None:
        super().__init__(asking)
        self.routes = previews.routes(asking.view, self.me) if asking.view.points else {}
        self.can_look = Look() in asking.actions
        self.takeable = [action.card for action in asking.actions if isinstance(action, Equip)]
        self._controls = [*self._walks(), *self._figures(), *self._cards()]

    def controls(self) -> list[Control]:
        return self._controls

    def verbs(self) -> list[Verb]:
        asking, view, targets = self.asking, self.asking.view, self.asking.targets
        equip_refusal = None if self.takeable else previews.why_no_equip(view)
        return [
            Verb(
                "Look",
                asking.playing(Look()),
                None if self.can_look else previews.why_no_look(view),
            ),
            Verb("Equip", self._equip_or_choose, equip_refusal),
            Verb(
                "Attack",
                lambda: self.aim_at(targets[0]),
                None if targets else previews.why_no_attack(view),
            ),
            Verb(
                "Shield",
                self._lift_shield,
                None if LiftShield() in asking.actions else previews.why_no_shield_move(view),
            ),
            Verb(
                "End turn",
                asking.playing(EndTurn()),
                None if EndTurn() in asking.actions else previews.why_busy(view),
            ),
        ]

    def likeliest(self) -> Hashable:
        if self.takeable:
            return ("card", self.takeable[-1])
        return ("place", self.me.place) if self.routes or self.can_look else "End turn"

    def instruction(self) -> str:
        if self.me.in_gate:
            return "step out of the gate onto a lit space."
        if not self.asking.view.points:
            return "move your shield, or end the turn."
        things = ["look at the card underfoot"] * self.can_look
        things += ["equip a card from underfoot"] * bool(self.takeable)
        things += ["attack"] * bool(self.asking.targets)
        return (
            ", ".join([*things, "or walk to a lit space."])
            if things
            else "walk to a lit space, or end the turn."
        )

    def lit(self) -> dict[int, str]:
        view = self.asking.view
        lit = {
            place: palette.LEGAL
            for place, route in self.routes.items()
            if len(route) <= view.points
        }
        return lit | {view.gladiators[seat].place: palette.TARGET for seat in self.asking.targets}

    def aim_at(self, target: int) -> None:
        if Threaten(target) in self.asking.actions:
            self.asking.host.play([Threaten(target)])
        else:
            self.asking.enter(Aiming(self.asking, target, self))

    def _walks(self) -> list[Control]:
        points, controls = self.asking.view.points, []
        for place, route in self.routes.items():
            cost = count(len(route), "action")
            if len(route) > points:
                offer = f"*{cost} away:* you can walk {points} now."
            elif place in GATES:
                offer = f"*Tag out* for a fresh gladiator: {cost}, and your turn ends."
            else:
                offer = f"*Walk here:* {cost}."
            controls.append(
                self.on_sand(place, self.asking.playing(*map(Move, route[:points])), offer)
            )
        return controls

    def _figures(self) -> list[Control]:
        asking, controls = self.asking, []
        if self.can_look:
            controls.append(
                self.on_sand(self.me.place, asking.playing(Look()), "*Look* underfoot: 1 action.")
            )
        for seat in asking.targets:
            aim = functools.partial(self.aim_at, seat)
            controls.append(
                self.on_sand(
                    asking.view.gladiators[seat].place, aim, f"*Attack* {who(seat)}: 1 action."
                )
            )
        if LiftShield() in asking.actions:
            controls.append(
                Control(
                    "figure",
                    sheet.FIGURE,
                    self._lift_shield,
                    "*Move your shield:* free, once a turn.",
                )
            )
        return controls

    def _cards(self) -> list[Control]:
        view, pile = self.asking.view, underfoot.underfoot(self.asking.view)
        controls = []
        for card, rect in zip(pile, underfoot.places(len(pile)), strict=True):
            if card is None:
                refusal = None if self.can_look else previews.why_no_look(view)
                controls.append(
                    Control(
                        ("card", None),
                        rect,
                        self.asking.playing(Look()),
                        "*Look:* 1 action.",
                        refusal,
                    )
                )
                continue
            worn = self.me.worn(card.rank)
            doing = f"*Swap* your {worn.title} for" if worn else "*Equip*"
            tip = f"{doing} the {card.title} ({slot_name(card.rank)}): 1 action."
            tip += " Click it, or drag it onto your sheet."
            refusal = None if card in self.takeable else previews.why_no_equip(view)
            drop = functools.partial(self._drop, card)
            controls.append(
                Control(
                    ("card", card), rect, self.asking.playing(Equip(card)), tip, refusal, drop=drop
                )
            )
        return controls

    def _drop(self, card: Card, drop: Drop) -> None:
        if layout.SHEET.collidepoint(drop.at):
            self.asking.motion.dropped_at = drop.at
            self.asking.host.play([Equip(card)])

    def _equip_or_choose(self) -> None:
        """Of a stack, the card that has the focus; if none has, the focus goes to the stack."""
        focus = self.asking.host.focus
        chosen = [
            card for card in self.takeable if len(self.takeable) == 1 or focus.key == ("card", card)
        ]
        if chosen:
            self.asking.host.play([Equip(chosen[0])])
        else:
            focus.key, focus.by_pointer = self.likeliest(), False

    def _lift_shield(self) -> None:
        self.asking.enter(Shielding(self.asking, self))
