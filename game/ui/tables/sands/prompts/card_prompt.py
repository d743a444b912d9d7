"""What every prompt of a bout has: cards, hexes, and the Arena Dice that pay for them."""

import functools
from abc import abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import NamedTuple

from pygame import FRect

from game.rules.contract import Action
from game.rules.hexes import Hex
from game.rules.sands import previews
from game.rules.sands.previews import Offer, Route
from game.rules.sands.state import View
from game.ui.input.controls import Control, Drop
from game.ui.input.intents import VERBS, Command
from game.ui.input.navigation import TARGETS
from game.ui.kit.host import Host
from game.ui.kit.prompt import PromptHandler
from game.ui.tables.sands.animation.animator import SandsAnimator
from game.ui.tables.sands.looks import short_name_of
from game.ui.tables.sands.panels.cards import Card, Hand
from game.ui.tables.sands.panels.dice import DieId, dice_rects, die_tip
from game.ui.tables.sands.prompts.purse import Purse
from game.ui.widgets.prompt_bar import Verb

_WRONG_DICE = "The dice that you have picked up cannot pay for this."


class Choice(NamedTuple):
    """A card, and what it does."""

    card: Card
    offer: Offer
    activate: Callable[[], object]
    headline: str = ""
    key: int | None = None
    """Which of the numbered keys it has, from 0."""


class HexChoice(NamedTuple):
    route: Route
    offer: Offer | None
    """What must be declared first."""
    activate: Callable[[], object]
    headline: str


class CardPrompt(PromptHandler[View]):
    """Nothing is played until a choice is whole, so Back can leave one that is half made."""

    def __init__(
        self, host: Host, view: View, actions: Sequence[Action], animator: SandsAnimator
    ) -> None:
        super().__init__(host, view, actions)
        assert view.to_act is not None
        self.seat, self.animator = view.to_act, animator
        self.purse = Purse(view, self.seat)
        self.sockets: Sequence[FRect] = ()
        self.pools = ""
        self.marked_hex: Hex | None = None
        """The one that a card would take, without being asked."""
        self._prepare()
        self._lay_out()

    @abstractmethod
    def _prepare(self) -> None:
        """Work out the previews, once."""

    @abstractmethod
    def _choices(self) -> list[Choice]: ...

    @abstractmethod
    def _hex_choices(self) -> Mapping[Hex, HexChoice]: ...

    @property
    def is_half_made(self) -> bool:
        return bool(self.purse.picked)

    def controls(self) -> list[Control]:
        return self._controls

    def verbs(self) -> list[Verb]:
        if self.is_half_made:
            return [Verb("cancel", "Cancel", self.back, command=Command.BACK)]
        return [
            Verb(
                card.key,
                short_name_of(card.key) or card.name,
                activate,
                offer.why_not,
                command=VERBS[key],
                repeatable=card.ticked is not None,
            )
            for card, offer, activate, _, key in self.choices
            if key is not None
        ]

    def instruction(self) -> str:
        if self.purse.picked:
            return "choose what these dice pay for."
        prompt = previews.prompt(self.view)
        return prompt[0].lower() + prompt[1:]

    def back(self) -> bool:
        if not self.is_half_made:
            return False
        self._start_again()
        self._lay_out()
        self.host.refocus()
        return True

    def hand(self, hovered: Hashable, carried: DieId | None) -> Hand:
        """The cards as they look now."""
        offer = self.offer_at(hovered)
        lit = next((c.card.key for c in self.choices if c.offer is offer), None)
        playable = [c.card.key for c in self.choices if self.purse.way(c.offer, carried)]
        return Hand([c.card for c in self.choices], playable, lit, self.sockets, self.pools)

    def paying(self, hovered: Hashable) -> set[DieId]:
        """The dice that stand out on the racks."""
        return self.purse.paying_for(self.offer_at(hovered))

    def offer_at(self, control_id: Hashable) -> Offer | None:
        """What that control would declare."""
        if hex_choice := self.hex_at(control_id):
            return hex_choice.offer
        return next((c.offer for c in self.choices if control_id in (c.card.id, c.card.key)), None)

    def hex_at(self, control_id: Hashable) -> HexChoice | None:
        match control_id:
            case ("hex", Hex() as place):
                return self.hexes.get(place)
        return None

    def _start_again(self) -> None:
        self.purse.picked.clear()

    def _lay_out(self) -> None:
        self.choices, self.hexes = self._choices(), self._hex_choices()
        self._controls = [
            *map(self._hex_control, self.hexes),
            *map(self._card_control, self.choices),
            *map(self._die_control, self.purse.usable(choice.offer for choice in self.choices)),
        ]

    def _play(self, *actions: Action) -> None:
        self.animator.outcomes.mark_read()
        self.host.play(actions)

    def _card_for(self, action: Action) -> Hashable:
        """The card that plays it, or else the die to pick up first so as to pay in that way."""
        choice = next((c for c in self.choices if action in c.offer.actions), None)
        if choice is None:
            return "cancel"
        if self.purse.way(choice.offer) != action:
            return self.purse.next_for(action) or "cancel"
        return choice.card.id

    def _hex_control(self, place: Hex) -> Control:
        route, _, activate, headline = self.hexes[place]
        rect = self.animator.hex_rect(self.view, place)
        group = TARGETS if route.matchup else "hexes"
        return Control(("hex", place), rect, activate, headline=headline, group=group)

    def _card_control(self, choice: Choice) -> Control:
        card, offer, activate, headline, _ = choice
        return Control(
            card.id,
            card.rect,
            activate,
            refusal=offer.why_not or (None if self.purse.way(offer) else _WRONG_DICE),
            headline=headline,
            repeatable=card.ticked is not None,
            group="actions",
        )

    def _die_control(self, die: DieId) -> Control:
        dice = self.view.gladiators[die.seat].dice
        rect = dice_rects(die.seat, dice)[die.number]
        tip = f"{die_tip(dice[die.number])} Drag it onto a card, or pick it first."
        pick, drop = functools.partial(self._pick, die), functools.partial(self._drop, die)
        return Control(die, rect, pick, tip, drop=drop, repeatable=True, group="dice")

    def _pick(self, die: DieId) -> None:
        self.purse.picked ^= {die}
        self._lay_out()

    def _drop(self, die: DieId, drop: Drop) -> None:
        target = self._target_at(drop)
        if target is None or (offer := self.offer_at(target.id)) is None:
            return
        if not self.purse.way(offer, die):
            symbol = self.view.gladiators[die.seat].dice[die.number]
            self.host.refuse(offer.why_not or f"{symbol.label} cannot pay for {offer.name}.")
            return
        self.purse.picked.add(die)
        assert target.activate is not None
        target.activate()

    def _target_at(self, drop: Drop) -> Control | None:
        targets = (c for c in self._controls if c.group != "dice" and c.rect.collidepoint(drop.at))
        return next(targets, None)
