"""What a person is offered: cards and piles on the sand, each with its odds."""

from typing import NamedTuple

from pygame import FRect

from game.rules.contract import Action
from game.rules.duel import previews
from game.rules.duel.actions import Attack, Heal, Retrieve, Signature, luck_in
from game.rules.duel.catalogue import FISTS
from game.rules.duel.previews import Preview, with_luck
from game.rules.duel.situation import Phase
from game.rules.duel.state import View
from game.rules.log_text import count, who
from game.rules.user_text import one_line
from game.ui.drawing.text import shortened
from game.ui.tables.duel import looks
from game.ui.tables.duel.panels import arena, cards, dice


class Choice(NamedTuple):
    """A card, or a pile on the sand."""

    id: tuple[object, ...]
    name: str
    action: Action
    """With the luck that it would be thrown with."""
    rect: FRect
    why_not: str | None
    preview: Preview | None

    @property
    def is_card(self) -> bool:
        return self.id[0] == "card"

    @property
    def card(self) -> cards.Card:
        figures = self.preview.figures if self.preview else ()
        if self.preview and len(figures) == 1:
            figures += (count(self.preview.dice + self.preview.luck, "die", "dice"),)
        return cards.Card(self.id, self.name, _picture(self.action), figures, self.rect)


def offered(view: View, seat: int, luck: int) -> list[Choice]:
    """With that much luck in the pool. A roll that he must make has a card for each amount."""

    def choice(
        key: tuple[object, ...], name: str, action: Action, rect: FRect, why_not: str | None
    ) -> Choice:
        name = shortened(one_line(name), 18) if isinstance(action, Signature) else name
        preview = None if why_not else previews.preview(view, seat, action)
        return Choice(key, name, action, rect, why_not, preview)

    offers = previews.offers(view, seat)
    if view.phase is not Phase.ACTING:
        (plain, name, _), places = offers[0], cards.places(view.luck_allowed(seat) + 1)
        return [
            choice(("card", n), name + f" + {n} luck" * bool(n), with_luck(plain, n), rect, None)
            for n, rect in enumerate(places)
        ]
    choices = [
        choice(("card", _id(action)), name, with_luck(action, luck), rect, why_not)
        for (action, name, why_not), rect in zip(offers, cards.places(len(offers)), strict=True)
    ]
    for pile in previews.piles(view):
        action, rect = Retrieve(pile, luck), arena.pile_rect(view, pile)
        key, name = ("pile", pile.weapon, pile.owner), view.weapons[pile.weapon].name
        choices.append(choice(key, name, action, rect, previews.why_not(view, seat, action)))
    return choices


def appeal(choice: Choice) -> tuple[int, float]:
    """In hand at first is the weapon that should do most; with none left, a try to retrieve one."""
    action, preview = choice.action, choice.preview
    if preview is None or isinstance(action, Heal) or not choice.is_card:
        return 0, 0
    if isinstance(action, Retrieve):
        return 2, 0
    if isinstance(action, Attack | Signature):
        return 1 if _id(action) == FISTS else 3, float(preview.expected or 0)
    return 1, -luck_in(action)


def deed(choice: Choice) -> str:
    """A move's name is the player's own, and must not be read as markup."""
    if isinstance(choice.action, Signature):
        return "your *signature move*"
    if isinstance(choice.action, Attack):
        return f"your *{choice.name.lower()}*"
    return f"*{choice.name}*" if choice.is_card else f"*Retrieve: {choice.name.lower()}*"


def headline(seat: int, choice: Choice) -> str:
    if not choice.preview:
        return ""
    return f"{who(seat)}: *{', '.join(choice.preview.figures)}.* {' '.join(choice.preview.notes)}"


def _id(action: Action) -> str:
    return action.weapon if isinstance(action, Attack) else type(action).__name__.lower()


def _picture(action: Action) -> str:
    if isinstance(action, Attack):
        return action.weapon
    luck = luck_in(action)
    die = f"dice/{dice.LUCK if luck else dice.SKILL}/{luck or 6}"
    return looks.card_sprite(_id(action)) or die
