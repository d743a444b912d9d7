"""Takes each decision to the rule that deals with it."""

from game.rules.contract import Action
from game.rules.roses import actions as act
from game.rules.roses import events, fight, muster, payout, season, sponsors
from game.rules.roses.resolver import Resolver
from game.rules.roses.situation import Phase, Row


def begin(resolver: Resolver) -> None:
    resolver.emit(events.EventOpened(resolver.state.spectacle.id))
    season.run_on(resolver)


def perform(resolver: Resolver, action: Action) -> None:
    state = resolver.state
    seat, state.to_act = state.to_act, None
    assert seat is not None
    state.decision += 1
    match action:
        case act.Pass():
            _decline(resolver, seat)
        case act.Attack():
            fight.attack(resolver, seat, action.card, action.target)
        case act.Counter():
            fight.counter(resolver, seat, action.card)
        case act.Discard():
            fight.discard(resolver, seat, action.card)
        case act.Choose():
            fight.resolve(resolver, seat, action.text)
        case act.Ability():
            fight.use_ability(resolver, seat, action.card)
        case act.Show():
            fight.show(resolver, seat, action.aid, action.target)
        case act.Use():
            fight.use(resolver, seat, action.card)
        case act.Place():
            payout.place(resolver, seat, action.space)
        case _:
            _before_the_fight(resolver, seat, action)
    season.run_on(resolver)


def _before_the_fight(resolver: Resolver, seat: int, action: Action) -> None:
    match action:
        case act.KeepSponsor(sponsor):
            sponsors.keep(resolver, seat, sponsor)
        case act.BuySponsor(deck, cards):
            sponsors.buy(resolver, seat, deck, cards)
        case act.Bid(star):
            muster.bid(resolver, seat, star)
        case act.Pay(loan):
            muster.pay(resolver, seat, loan)
        case act.Toughen():
            muster.toughen(resolver, seat)
        case act.Draw():
            muster.draw(resolver, seat, action)
        case act.LayTactic(tactic):
            muster.lay_tactic(resolver, seat, tactic)
        case act.Bet(star):
            muster.bet(resolver, seat, star)


def _decline(resolver: Resolver, seat: int) -> None:
    match resolver.state.phase:
        case Phase.ANSWERING:
            fight.give_way(resolver, seat)
        case Phase.SHOWING:
            fight.press_or_end(resolver, seat)
        case Phase.PRESSING:
            fight.end_turn(resolver, seat)
        case Phase.TOUGHENING:
            resolver.ask(seat, Phase.LAYING)
        case Phase.PLACING:
            payout.forgo(resolver, seat)
        case Phase.BUYING:
            resolver.done()


def concede(resolver: Resolver, seat: int) -> None:
    """His bid is withdrawn, his star is out, and a combat that he is in ends with no effect."""
    state = resolver.state
    asked, state.to_act = state.to_act, None
    assert asked is not None
    state.decision += 1
    state.players[seat].conceded = True
    state.queue = tuple(other for other in state.queue if other != seat)
    state.market = tuple(Row(row.star) if row.bidder == seat else row for row in state.market)
    if seat in state.standing:
        state.fallen += (seat,)
    if seat == asked:
        sponsors.return_offer(resolver)
        state.outbid_on = None
    resolver.emit(events.Conceded(seat))
    if len(state.seats) == 1 and not state.bout:
        season.end(resolver)
    elif state.turn is not None and (seat in (state.turn, state.target) or len(state.standing) < 2):
        fight.end_turn(resolver, asked)
    elif seat != asked:
        resolver.ask(asked, state.phase)
    season.run_on(resolver)
