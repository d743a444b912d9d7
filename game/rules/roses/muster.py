"""From the auction to the bets: each school gets a star and makes it ready."""

from game.rules.roses import events
from game.rules.roses.actions import Draw
from game.rules.roses.effects import CATEGORIES
from game.rules.roses.pieces import Perk
from game.rules.roses.situation import Phase, Row
from game.rules.roses.stage import Stage


def bid(stage: Stage, seat: int, star: str) -> None:
    state = stage.state
    number = state.row_of(star)
    outbid, column = state.market[number].bidder, state.market[number].column + 1
    state.market = (*state.market[:number], Row(star, seat, column), *state.market[number + 1 :])
    stage.done()
    state.outbid_on = None if outbid is None else star
    if outbid is not None:
        state.queue = (outbid, *state.queue)
    if stage.emit:
        stage.emit(events.BidPlaced(seat, star, column, state.bill(seat), outbid))


def present_bill(stage: Stage, seat: int) -> None:
    if stage.state.bill(seat):
        stage.ask(seat, Phase.PAYING)
    else:
        pay(stage, seat, loan=0)


def pay(stage: Stage, seat: int, loan: int) -> None:
    state = stage.state
    player, bill = state.players[seat], state.bill(seat)
    star = next(row.star for row in state.market if row.bidder == seat)
    player.pay(bill - loan)
    player.loan += loan
    take_star(stage, seat, star)
    stage.done()
    if stage.emit:
        stage.emit(events.Hired(seat, star, bill, loan))


def take_star(stage: Stage, seat: int, key: str) -> None:
    state = stage.state
    player, star = state.players[seat], state.kit.stars[key]
    player.star = key
    player.life = player.full_life = star.life + player.boon(Perk.LIFE)
    player.take_openly(star.cards)
    extra = state.school_of(seat).gives(Perk.FAVOUR) + player.boon(Perk.FAVOUR)
    stage.issue_favour(seat, star.favour + extra)


def draw(stage: Stage, seat: int, mix: Draw) -> None:
    stage.state.players[seat].boons = ()
    wanted = zip(CATEGORIES, (mix.attack, mix.defence, mix.effect), strict=True)
    stage.draw(seat, tuple([deck for deck, cards in wanted for _ in range(cards)]))
    stage.ask(seat, Phase.TOUGHENING if stage.state.players[seat].perk_uses else Phase.LAYING)


def toughen(stage: Stage, seat: int) -> None:
    player, life = stage.state.players[seat], stage.state.school_of(seat).gives(Perk.LIFE)
    player.perk_uses -= 1
    player.life = player.full_life = player.life + life
    if stage.emit:
        stage.emit(events.Toughened(seat, life))
    stage.ask(seat, Phase.LAYING)


def lay_tactic(stage: Stage, seat: int, tactic: str) -> None:
    stage.state.players[seat].tactic = tactic
    stage.done()
    if stage.emit:
        stage.emit(events.TacticLaid(seat, tactic))


def draw_order(stage: Stage) -> None:
    order = stage.state.seats
    stage.chance.shuffle(order)
    stage.state.order = tuple(order)
    if stage.emit:
        stage.emit(events.OrderDrawn(stage.state.order))


def bet(stage: Stage, seat: int, star: str) -> None:
    stage.state.players[seat].bet = star
    stage.done()
    if stage.emit:
        stage.emit(events.BetPlaced(seat))
