"""The order of an event's steps, and of a season's events."""

from typing import Final

from game.rules.contract import Outcome
from game.rules.roses import bout, events, fight, muster, payout, sponsors
from game.rules.roses.resolver import Resolver
from game.rules.roses.situation import Phase, Row

MOST_GLORY: Final = "most glory"


def run_on(resolver: Resolver) -> None:
    """Until somebody must decide. The phase says which step was last under way."""
    state = resolver.state
    while state.to_act is None and state.outcome is None:
        if state.turn is not None:
            if not fight.begin_turn(resolver):
                _close_fight(resolver)
        elif state.queue:
            _serve(resolver, state.queue[0])
        else:
            _next_step(resolver)


def _serve(resolver: Resolver, seat: int) -> None:
    match resolver.state.phase:
        case Phase.DRAFTING | Phase.BUYING:
            sponsors.draft(resolver, seat)
        case Phase.PAYING:
            muster.present_bill(resolver, seat)
        case Phase.TOUGHENING | Phase.DRAWING | Phase.LAYING:
            resolver.ask(seat, Phase.DRAWING)
        case Phase.PLACING if not resolver.state.players[seat].due:
            resolver.done()
        case phase:
            resolver.ask(seat, phase)


def _next_step(resolver: Resolver) -> None:
    state = resolver.state
    bidders = tuple([seat for seat in state.bidders if not state.players[seat].conceded])
    match state.phase:
        case Phase.DRAFTING | Phase.BUYING:
            state.phase, state.queue = Phase.BIDDING, bidders
        case Phase.BIDDING:
            state.phase, state.queue = Phase.PAYING, bidders
        case Phase.PAYING:
            state.phase, state.queue = Phase.DRAWING, bidders
        case Phase.TOUGHENING | Phase.DRAWING | Phase.LAYING:
            # Whoever got ready last bets first, since he has the screen.
            state.phase, state.queue = Phase.BETTING, bidders[::-1] if state.has_betting else ()
            muster.draw_order(resolver)
        case Phase.PLACING:
            if not payout.pay_bets(resolver):
                _close_event(resolver)
        case _:
            if not fight.begin_turn(resolver):
                _close_fight(resolver)


def _close_fight(resolver: Resolver) -> None:
    if resolver.state.bout:
        bout.close(resolver)
    else:
        resolver.state.phase = Phase.PLACING
        payout.reward(resolver)


def _close_event(resolver: Resolver) -> None:
    state = resolver.state
    resolver.emit(events.EventClosed())
    if state.event + 1 == len(state.programme):
        end(resolver)
        return
    state.event += 1
    state.bidders = state.results[-1][::-1]
    set_out(resolver, first=state.results[-1][0])
    resolver.emit(events.EventOpened(state.spectacle.id))


def set_out(resolver: Resolver, first: int) -> None:
    """Restores every deck, deals the market and gives out favour. `first` drafts first."""
    state = resolver.state
    kit, seats = state.kit, state.seats
    for deck, whole in kit.decks.items():
        cards = list(whole)
        resolver.chance.shuffle(cards)
        state.decks[deck] = tuple(cards)
    stars = list(kit.stars)
    resolver.chance.shuffle(stars)
    state.market = tuple(map(Row, stars[: len(state.players) + 1]))
    state.issued += state.spectacle.pool - state.pool
    state.pool = state.spectacle.pool
    for seat, player in enumerate(state.players):
        player.leave_the_arena()
        resolver.issue_favour(seat, (kit.numbers.favour if seat in seats else 0) - player.favour)
    state.order = state.fallen = state.shown = ()
    state.round, state.phase = 0, Phase.DRAFTING
    drafters = sorted(seats, key=lambda seat: seat < first)
    state.queue = tuple(drafters) if state.terms.sponsors else ()


def end(resolver: Resolver) -> None:
    """Most glory wins, and a tie goes to the better place in the last event."""
    state = resolver.state
    last = state.results[-1][::-1] if state.results else ()
    standings = [
        (not player.conceded, player.glory, last.index(seat) if seat in last else -1)
        for seat, player in enumerate(state.players)
    ]
    best, second, *_ = sorted(standings, reverse=True)
    if not second[0]:
        reason = "every rival conceded"
    elif best[1] == second[1]:
        reason = "equal glory, and the better last event"
    else:
        reason = MOST_GLORY
    state.to_act = None
    state.outcome = Outcome.from_standings(
        standings,
        reason,
        state.rounds_fought,
        limit_reached=state.limits_reached > 0,
        carried=tuple(
            {"glory": p.glory, "victories": p.victories, "loans": p.loan} for p in state.players
        ),
    )
    resolver.emit(events.Ended())
