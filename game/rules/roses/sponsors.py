"""The draft of sponsors, and the variant in which more are bought."""

from game.rules.roses import events
from game.rules.roses.kit import SPONSOR_DECKS
from game.rules.roses.player import without
from game.rules.roses.situation import Phase
from game.rules.roses.stage import Stage


def draft(stage: Stage, seat: int) -> None:
    _offer(stage, seat, SPONSOR_DECKS, bought=False)


def keep(stage: Stage, seat: int, sponsor: str) -> None:
    state = stage.state
    player = state.players[seat]
    player.sponsors += (sponsor,)
    state.offer = without(state.offer, sponsor)
    return_offer(stage)
    if stage.emit:
        stage.emit(events.SponsorKept(seat, state.kit.backs[sponsor], sponsor))
    if state.terms.buy_sponsors and not state.bought:
        stage.ask(seat, Phase.BUYING)
    else:
        stage.done()


def buy(stage: Stage, seat: int, deck: str, cards: int) -> None:
    stage.state.players[seat].pay(cards)
    if stage.emit:
        stage.emit(events.SponsorBought(seat, deck, cards))
    _offer(stage, seat, (deck,) * cards, bought=True)


def return_offer(stage: Stage) -> None:
    """What was not kept goes under its deck."""
    state = stage.state
    for sponsor in state.offer:
        state.decks[state.kit.backs[sponsor]] += (sponsor,)
    state.offer = ()


def _offer(stage: Stage, seat: int, decks: tuple[str, ...], *, bought: bool) -> None:
    state = stage.state
    for deck in decks:
        state.offer += state.decks[deck][:1]
        state.decks[deck] = state.decks[deck][1:]
    state.bought = bought
    if stage.emit:
        stage.emit(events.SponsorsOffered(seat))
    stage.ask(seat, Phase.DRAFTING)
