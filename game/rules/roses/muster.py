"""From the auction to the bets: each school gets a star and makes it ready."""

from game.rules.roses import events
from game.rules.roses.actions import Draw
from game.rules.roses.effects import CATEGORIES
from game.rules.roses.pieces import Perk
from game.rules.roses.resolver import Resolver
from game.rules.roses.situation import Phase, Row


def bid(resolver: Resolver, seat: int, star: str) -> None:
    state = resolver.state
    number = state.row_of(star)
    outbid, column = state.market[number].bidder, state.market[number].column + 1
    state.market = (*state.market[:number], Row(star, seat, column), *state.market[number + 1 :])
    resolver.done()
    state.outbid_on = None if outbid is None else star
    if outbid is not None:
        state.queue = (outbid, *state.queue)
    resolver.emit(events.BidPlaced(seat, star, column, state.bill(seat), outbid))


def present_bill(resolver: Resolver, seat: int) -> None:
    if resolver.state.bill(seat):
        resolver.ask(seat, Phase.PAYING)
    else:
        pay(resolver, seat, loan=0)


def pay(resolver: Resolver, seat: int, loan: int) -> None:
    state = resolver.state
    player, bill = state.players[seat], state.bill(seat)
    star = next(row.star for row in state.market if row.bidder == seat)
    player.pay(bill - loan)
    player.loan += loan
    take_star(resolver, seat, star)
    resolver.done()
    resolver.emit(events.Hired(seat, star, bill, loan))


def take_star(resolver: Resolver, seat: int, key: str) -> None:
    state = resolver.state
    player, star = state.players[seat], state.kit.stars[key]
    player.star = key
    player.life = player.full_life = star.life + player.boon(Perk.LIFE)
    player.take_openly(star.cards)
    extra = state.school_of(seat).gives(Perk.FAVOUR) + player.boon(Perk.FAVOUR)
    resolver.issue_favour(seat, star.favour + extra)


def draw(resolver: Resolver, seat: int, mix: Draw) -> None:
    resolver.state.players[seat].boons = ()
    wanted = zip(CATEGORIES, (mix.attack, mix.defence, mix.effect), strict=True)
    resolver.draw(seat, tuple([deck for deck, cards in wanted for _ in range(cards)]))
    resolver.ask(seat, Phase.TOUGHENING if resolver.state.players[seat].perk_uses else Phase.LAYING)


def toughen(resolver: Resolver, seat: int) -> None:
    player, life = resolver.state.players[seat], resolver.state.school_of(seat).gives(Perk.LIFE)
    player.perk_uses -= 1
    player.life = player.full_life = player.life + life
    resolver.emit(events.Toughened(seat, life))
    resolver.ask(seat, Phase.LAYING)


def lay_tactic(resolver: Resolver, seat: int, tactic: str) -> None:
    resolver.state.players[seat].tactic = tactic
    resolver.done()
    resolver.emit(events.TacticLaid(seat, tactic))


def draw_order(resolver: Resolver) -> None:
    order = resolver.state.seats
    resolver.chance.shuffle(order)
    resolver.state.order = tuple(order)
    resolver.emit(events.OrderDrawn(resolver.state.order))


def bet(resolver: Resolver, seat: int, star: str) -> None:
    resolver.state.players[seat].bet = star
    resolver.done()
    resolver.emit(events.BetPlaced(seat))
