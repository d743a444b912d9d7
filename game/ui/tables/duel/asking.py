"""A prompt: one choice is always in hand, with its pool ready to be thrown."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.match.seats import one_line
from game.rules.contract import Action
from game.rules.duel import previews
from game.rules.duel.actions import Attack, Heal, Retrieve, Signature, Wager, luck_in
from game.rules.duel.catalogue import FISTS
from game.rules.duel.previews import Preview, with_luck
from game.rules.duel.situation import Phase
from game.rules.duel.state import View
from game.rules.telling import count, who
from game.ui.input.controls import Control, Drop
from game.ui.script import Throw
from game.ui.tables.base import Host
from game.ui.tables.duel import arena, cards, dice, layout
from game.ui.text import shortened
from game.ui.widgets import dice_tray
from game.ui.widgets.prompt_bar import Verb

MORE, LESS = "More luck", "Less luck"

_PICTURES = {Heal: "dice/green/6", Retrieve: "icons/hand", Signature: "icons/star"}
_QUESTIONS = {
    Phase.WAGERING: "add luck to your *Initiative* in secret, or throw as you are.",
    Phase.BLOCKING: "throw to *block*. Each 6 cancels the best die against you.",
    Phase.FOCUSING: "you are stunned. Throw for *Focus*: any 6 lets you act.",
    Phase.CATCHING: "your boomerang is coming back. Any 6 *catches* it.",
}


class LuckDie(NamedTuple):
    number: int


class Choice(NamedTuple):
    """A card, or a pile on the sand."""

    key: tuple[object, ...]
    name: str
    action: Action
    """With the luck that it would be thrown with."""
    rect: FRect
    why_not: str | None
    preview: Preview | None

    @property
    def is_card(self) -> bool:
        return self.key[0] == "card"


class Asking:
    def __init__(self, host: Host, view: View, play: Callable[[Action, Drop | None], None]) -> None:
        assert view.to_act is not None
        self._host, self._view, self._play, self.seat = host, view, play, view.to_act
        self.reacting = view.phase is not Phase.ACTING
        self.pool = dice_tray.DiceTray(layout.TRAY, layout.VIEWPORT, host.focus, lambda _: None)
        """The dice that would be thrown. The table's own tray takes over once they are."""
        self.staked: tuple[int, ...] = ()
        """Which of his luck dice are in the pool."""
        self.choices = self._choices()
        self._plain = with_luck(max(self.choices, key=_appeal).action, 0)
        self._lay_out()

    @property
    def action(self) -> Action:
        return with_luck(self._plain, len(self.staked))

    @property
    def chosen(self) -> Choice:
        return next(each for each in self.choices if each.action == self.action)

    def choice_at(self, key: Hashable) -> Choice:
        """The one under the focus if it can be chosen, and else the one in hand."""
        return next((c for c in self.choices if c.key == key and c.preview), self.chosen)

    def _cards(self) -> list[cards.Card]:
        return [
            cards.Card(c.key, c.name, self._picture(c), _figures(c.preview), c.rect)
            for c in self.choices
            if c.is_card
        ]

    def instruction(self) -> str:
        if not self.reacting:
            return f"throw for {_deed(self.chosen)}, or choose another card."
        if self._view.phase is Phase.WAGERING and not self._view.needs_privacy():
            return "add luck to your *Initiative*, or throw as you are."
        return _QUESTIONS[self._view.phase]

    def _controls(self) -> list[Control]:
        offered = [
            Control(
                each.key,
                each.rect,
                partial(self._choose, each),
                refusal=each.why_not,
                headline=_headline(self.seat, each),
                group="cards" if each.is_card else "targets",
            )
            for each in self.choices
        ]
        for number, socket in enumerate(cards.sockets(self._view.gladiators[self.seat].luck)):
            staked = number in self.staked
            offered.append(
                Control(
                    LuckDie(number),
                    socket,
                    partial(self._unstake if staked else self._stake, number),
                    drop=None if staked else partial(self._drop_luck, number),
                    repeatable=True,
                    pointer_only=True,
                )
            )
        throw = self._throw
        pool = Control(dice_tray.KEY, layout.TRAY, throw, drop=throw, holdable=True, group="dice")
        return [*offered, pool]

    def verbs(self) -> list[Verb]:
        verbs = [Verb("Throw", self._throw)]
        if self._view.gladiators[self.seat].luck:
            none = None if self.staked else "There is no luck die in the pool."
            verbs.append(Verb(MORE, self._stake, self._why_no_more()))
            verbs.append(Verb(LESS, self._unstake, none))
        return verbs

    def way_to(self, action: Action) -> Hashable:
        if action == self.action:
            return dice_tray.KEY
        if not self.reacting and with_luck(action, 0) == self._plain:
            return MORE if luck_in(action) > len(self.staked) else LESS
        wanted = action if self.reacting else with_luck(action, len(self.staked))
        return next(each.key for each in self.choices if each.action == wanted)

    def back(self) -> bool:
        """Take the luck out of the pool."""
        staked, self.staked = self.staked, ()
        self._lay_out()
        return bool(staked)

    def _choices(self) -> list[Choice]:
        view, seat = self._view, self.seat
        if self.reacting:
            (offer,) = previews.offers(view, seat)
            named = [
                (f"{offer.name} + {luck_in(each)} luck" if luck_in(each) else offer.name, each)
                for each in view.legal_actions()
            ]
            return [
                self._choice(("card", luck_in(action)), name, action, rect, None)
                for (name, action), rect in zip(named, cards.places(len(named)), strict=True)
            ]
        offers, luck = previews.offers(view, seat), len(self.staked)
        choices = [
            self._choice(("card", _id(action)), name, with_luck(action, luck), rect, why_not)
            for (action, name, why_not), rect in zip(offers, cards.places(len(offers)), strict=True)
        ]
        for pile in previews.piles(view):
            action, rect = Retrieve(pile, luck), arena.pile_rect(view, pile)
            key, name = ("pile", pile.weapon, pile.owner), view.weapons[pile.weapon].name
            choices.append(
                self._choice(key, name, action, rect, previews.why_not(view, seat, action))
            )
        return choices

    def _choice(
        self, key: tuple[object, ...], name: str, action: Action, rect: FRect, why_not: str | None
    ) -> Choice:
        preview = None if why_not else previews.preview(self._view, self.seat, action)
        name = shortened(one_line(name), 18) if isinstance(action, Signature) else name
        return Choice(key, name, action, rect, why_not, preview)

    def _picture(self, choice: Choice) -> str:
        if isinstance(choice.action, Attack):
            return choice.action.weapon
        kind = dice.LUCK if luck_in(choice.action) else dice.SKILL
        return _PICTURES.get(type(choice.action), f"dice/{kind}/{luck_in(choice.action) or 6}")

    def _lay_out(self) -> None:
        self.choices = self._choices()
        self.cards, self.controls = self._cards(), self._controls()
        preview = self.chosen.preview
        assert preview is not None
        healing = isinstance(self._plain, Heal)
        unthrown = dice.pool([1] * preview.dice, [1] * preview.luck, healing=healing)
        self.pool.offer(Throw(self.seat, unthrown, ""), tumbling=False)

    def _choose(self, choice: Choice) -> None:
        """A second press on the choice in hand throws it."""
        if choice.action == self.action:
            self._throw()
            return
        self._plain = with_luck(choice.action, 0)
        if luck_in(choice.action) != len(self.staked):
            self.staked = tuple(range(luck_in(choice.action)))
        self._lay_out()

    def _throw(self, drop: Drop | None = None) -> None:
        # Initiative is not rolled until both have chosen, by when the hand has long moved on.
        self._play(self.action, None if isinstance(self._plain, Wager) else drop)

    def _why_no_more(self) -> str | None:
        if isinstance(self._plain, Signature):
            return "A signature move takes no luck dice."
        return previews.why_not(self._view, self.seat, with_luck(self._plain, len(self.staked) + 1))

    def _stake(self, number: int | None = None) -> None:
        if refusal := self._why_no_more():
            self._host.refuse(refusal)
            return
        first_free = min(set(range(len(self.staked) + 1)).difference(self.staked))
        self.staked = (*self.staked, first_free if number is None else number)
        self._lay_out()

    def _unstake(self, number: int | None = None) -> None:
        leaving = self.staked[-1] if number is None else number
        self.staked = tuple(each for each in self.staked if each != leaving)
        self._lay_out()

    def _drop_luck(self, number: int, drop: Drop) -> None:
        if layout.TRAY.inflate(24, 60).collidepoint(drop.at):
            self._stake(number)


def _id(action: Action) -> str:
    return action.weapon if isinstance(action, Attack) else type(action).__name__.lower()


def _appeal(choice: Choice) -> tuple[int, float]:
    """In hand at first is the weapon that should do most; with none left, a try to retrieve one."""
    action, preview = choice.action, choice.preview
    if preview is None or isinstance(action, Heal) or not choice.is_card:
        return 0, 0
    if isinstance(action, Retrieve):
        return 2, 0
    if isinstance(action, Attack | Signature):
        return 1 if _id(action) == FISTS else 3, float(preview.expected or 0)
    return 1, -luck_in(action)


def _figures(preview: Preview | None) -> tuple[str, ...]:
    if preview and len(preview.figures) == 1:
        return *preview.figures, count(preview.dice + preview.luck, "die", "dice")
    return preview.figures if preview else ()


def _deed(choice: Choice) -> str:
    """A move's name is the player's own, and must not be read as markup."""
    if isinstance(choice.action, Signature):
        return "your *signature move*"
    if isinstance(choice.action, Attack):
        return f"your *{choice.name.lower()}*"
    return f"*{choice.name}*" if choice.is_card else f"*Retrieve: {choice.name.lower()}*"


def _headline(seat: int, choice: Choice) -> str:
    if not choice.preview:
        return ""
    return f"{who(seat)}: *{', '.join(choice.preview.figures)}.* {' '.join(choice.preview.notes)}"
