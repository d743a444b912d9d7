"""The draft of sponsors, and the variant in which more are bought."""

from game.rules.roses import events
from game.rules.roses.kit import SPONSOR_DECKS
from game.rules.roses.player import without
from game.rules.roses.resolver import Resolver
from game.rules.roses.situation import Phase


def draft(resolver: Resolver, seat: int) -> None:
    _offer(resolver, seat, SPONSOR_DECKS, bought=False)


def keep(resolver: Resolver, seat: int, sponsor: str) -> None:
    state = resolver.state
    player = state.players[seat]
    player.sponsors += (sponsor,)
    state.offer = without(state.offer, sponsor)
    return_offer(resolver)
    resolver.emit(events.SponsorKept(seat, state.kit.backs[sponsor], sponsor))
    if state.terms.buy_sponsors and not state.bought:
        resolver.ask(seat, Phase.BUYING)
    else:
        resolver.done()


def buy(resolver: Resolver, seat: int, deck: str, cards: int) -> None:
    resolver.state.players[seat].pay(cards)
    resolver.emit(events.SponsorBought(seat, deck, cards))
    _offer(resolver, seat, (deck,) * cards, bought=True)


def return_offer(resolver: Resolver) -> None:
    """What was not kept goes under its deck."""
    state = resolver.state
    for sponsor in state.offer:
        state.decks[state.kit.backs[sponsor]] += (sponsor,)
    state.offer = ()


def _offer(resolver: Resolver, seat: int, decks: tuple[str, ...], *, bought: bool) -> None:
    state = resolver.state
    for deck in decks:
        state.offer += state.decks[deck][:1]
        state.decks[deck] = state.decks[deck][1:]
    state.bought = bought
    resolver.emit(events.SponsorsOffered(seat))
    resolver.ask(seat, Phase.DRAFTING)
