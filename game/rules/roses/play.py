"""Takes each decision to the rule that deals with it."""

from game.rules.contract import Action
from game.rules.roses import actions as act
from game.rules.roses import events, fight, muster, payout, season, sponsors
from game.rules.roses.situation import Phase, Row
from game.rules.roses.stage import Stage


def begin(stage: Stage) -> None:
    if stage.emit:
        stage.emit(events.EventOpened(stage.state.spectacle.id))
    season.run_on(stage)


def perform(stage: Stage, action: Action) -> None:
    state = stage.state
    seat, state.to_act = state.to_act, None
    assert seat is not None
    state.decision += 1
    match action:
        case act.Pass():
            _decline(stage, seat)
        case act.Attack():
            fight.attack(stage, seat, action.card, action.target)
        case act.Counter():
            fight.counter(stage, seat, action.card)
        case act.Discard():
            fight.discard(stage, seat, action.card)
        case act.Choose():
            fight.resolve(stage, seat, action.text)
        case act.Ability():
            fight.use_ability(stage, seat, action.card)
        case act.Show():
            fight.show(stage, seat, action.aid, action.target)
        case act.Use():
            fight.use(stage, seat, action.card)
        case act.Place():
            payout.place(stage, seat, action.space)
        case _:
            _before_the_fight(stage, seat, action)
    season.run_on(stage)


def _before_the_fight(stage: Stage, seat: int, action: Action) -> None:
    match action:
        case act.KeepSponsor(sponsor):
            sponsors.keep(stage, seat, sponsor)
        case act.BuySponsor(deck, cards):
            sponsors.buy(stage, seat, deck, cards)
        case act.Bid(star):
            muster.bid(stage, seat, star)
        case act.Pay(loan):
            muster.pay(stage, seat, loan)
        case act.Toughen():
            muster.toughen(stage, seat)
        case act.Draw():
            muster.draw(stage, seat, action)
        case act.LayTactic(tactic):
            muster.lay_tactic(stage, seat, tactic)
        case act.Bet(star):
            muster.bet(stage, seat, star)


def _decline(stage: Stage, seat: int) -> None:
    match stage.state.phase:
        case Phase.ANSWERING:
            fight.give_way(stage, seat)
        case Phase.SHOWING:
            fight.press_or_end(stage, seat)
        case Phase.PRESSING:
            fight.end_turn(stage, seat)
        case Phase.TOUGHENING:
            stage.ask(seat, Phase.LAYING)
        case Phase.PLACING:
            payout.forgo(stage, seat)
        case Phase.BUYING:
            stage.done()


def concede(stage: Stage, seat: int) -> None:
    """His bid is withdrawn, his star is out, and a combat that he is in ends with no effect."""
    state = stage.state
    asked, state.to_act = state.to_act, None
    assert asked is not None
    state.decision += 1
    state.players[seat].conceded = True
    state.queue = tuple(other for other in state.queue if other != seat)
    state.market = tuple(Row(row.star) if row.bidder == seat else row for row in state.market)
    if seat in state.standing:
        state.fallen += (seat,)
    if seat == asked:
        sponsors.return_offer(stage)
        state.outbid_on = None
    if stage.emit:
        stage.emit(events.Conceded(seat))
    if len(state.seats) == 1:
        season.end(stage)
    elif state.turn is not None and (seat in (state.turn, state.target) or len(state.standing) < 2):
        fight.end_turn(stage, asked)
    elif seat != asked:
        stage.ask(asked, state.phase)
    season.run_on(stage)
