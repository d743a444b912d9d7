"""What a person is offered: cards and piles on the sand, each with its odds."""

from typing import NamedTuple

from msgspec.structs import replace
from pygame import FRect

from game.ai.duel import suggest
from game.rules.contract import Action
from game.rules.duel import missiles, previews
from game.rules.duel.actions import Attack, Retrieve, Signature, Strike
from game.rules.duel.previews import Offer, Preview, with_luck
from game.rules.duel.situation import Phase
from game.rules.duel.state import View
from game.rules.user_text import one_line
from game.ui.drawing.text import shortened
from game.ui.tables.duel.panels import arena, cards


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


def offered(view: View, seat: int, luck: int) -> list[Choice]:
    """With that much luck in the pool. A roll that he must make has a card for each amount."""

    def choice(key: tuple[object, ...], offer: Offer, luck: int, rect: FRect) -> Choice:
        action = with_luck(offer.action, luck)
        name = shortened(one_line(offer.name), 18) if action == Signature() else offer.name
        preview = None if offer.why_not else previews.preview(view, seat, action)
        return Choice(key, name, action, rect, offer.why_not, preview)

    offers = previews.offers(view, seat)
    if view.phase not in (Phase.ACTING, Phase.DARING):
        (plain, name, _), places = offers[0], cards.places(view.luck_allowed(seat) + 1)
        return [
            choice(("card", n), Offer(plain, name + f" + {n} luck" * bool(n)), n, rect)
            for n, rect in enumerate(places)
        ]
    if view.phase is Phase.ACTING:
        offers = _in_their_places(view, seat, offers)
    choices = [
        choice(("card", kind_of(offer.action)), offer, luck, rect)
        for offer, rect in zip(offers, cards.places(len(offers)), strict=True)
    ]
    for pile in previews.piles(view) if view.phase is Phase.ACTING else ():
        why_not = previews.why_not(view, seat, Retrieve(pile, luck))
        offer = Offer(Retrieve(pile), view.weapons[pile.weapon].name, why_not)
        key = ("pile", pile.weapon, pile.owner)
        choices.append(choice(key, offer, luck, arena.pile_rect(view, pile)))
    return choices


def _in_their_places(view: View, seat: int, offers: list[Offer]) -> list[Offer]:
    """The same cards all bout: his own, and then one for each of the rival's that he could take."""
    portable, brought = missiles.portable(view, seat), view.gladiators[seat].profile.build.weapons
    borrowed = [
        Offer(Attack(key), view.weapons[key].name, "You hold none. Retrieve one first.")
        for key in portable
        if key not in brought
    ]
    by_action = {offer.action: offer for offer in offers}
    last = [by_action.pop(offer.action, offer) for offer in borrowed]
    first = [each for each in by_action.values() if portable or type(each.action) is not Retrieve]
    return first + last


def suggested(view: View, seat: int) -> Action:
    """What starts in hand. At a shared screen the view is nobody's in particular."""
    return suggest(replace(view, seat=seat))


def kind_of(action: Action) -> str:
    if isinstance(action, Strike) and action.art:
        return "art"
    return action.weapon if isinstance(action, Attack) else type(action).__name__.lower()


def deed(choice: Choice) -> str:
    """A move's name is the player's own, and must not be read as markup."""
    if isinstance(choice.action, Signature):
        return "your *signature move*"
    if isinstance(choice.action, Attack):
        return f"your *{choice.name.lower()}*"
    return f"*{choice.name}*" if choice.is_card else f"*Retrieve: {choice.name.lower()}*"
