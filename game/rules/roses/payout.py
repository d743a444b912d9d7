"""Prizes, favour and bets become wedges, and the wedges go on the wheels."""

from game.rules.roses import events, wheel
from game.rules.roses.resolver import Resolver
from game.rules.roses.wheel import SPACES, Laid


def reward(resolver: Resolver) -> None:
    """Ranks the event and pays everyone. They place their wedges in that order."""
    state = resolver.state
    players, standing = state.players, state.standing
    # Only at the round limit are several still in. Last of all, the later place ranks higher.
    standing.sort(key=lambda seat: (players[seat].life, players[seat].cards))
    ranked = reversed((*state.fallen, *standing))
    result = tuple([seat for seat in ranked if not players[seat].conceded])
    state.results += (result,)
    state.rounds_fought += state.round
    state.limits_reached += len(standing) > 1
    state.turn, state.queue = None, result
    players[result[0]].victories += 1
    resolver.emit(events.FightEnded(result, at_limit=len(standing) > 1))
    for place, seat in enumerate(result, 1):
        _pay(resolver, seat, place, result[0])


def _pay(resolver: Resolver, seat: int, place: int, winner: int) -> None:
    state = resolver.state
    player, spectacle = state.players[seat], state.spectacle
    prize = {1: spectacle.first, 2: spectacle.second}.get(place, ())
    favour, bet = player.favour, player.bet
    traded = wheel.in_thin_wedges(favour // spectacle.rate)
    winnings = state.odds(winner) if bet == state.players[winner].star else None
    resolver.issue_favour(seat, -favour)
    due = [*prize, *traded]
    player.due = tuple(sorted(due, key=lambda wedge: (-wedge.width, -wedge.worth)))
    player.earned += sum([wedge.worth for wedge in due]) + (winnings.worth if winnings else 0)
    player.bet, player.winnings = None, winnings
    resolver.emit(events.Rewarded(seat, place, prize, favour, traded, bet, winnings))


def pay_bets(resolver: Resolver) -> bool:
    """Makes the winnings of bets due. Returns whether there were any."""
    state = resolver.state
    for seat in state.results[-1]:
        player = state.players[seat]
        if player.winnings and not player.conceded:
            player.due, player.winnings = (player.winnings,), None
            state.queue += (seat,)
    return bool(state.queue)


def place(resolver: Resolver, seat: int, space: int) -> None:
    state = resolver.state
    player = state.players[seat]
    laid = Laid(space, player.due[0])
    thrown = wheel.in_the_way(player.wheel, laid)
    player.wheel, player.due = wheel.with_wedge(player.wheel, laid), player.due[1:]
    player.thrown_out += wheel.worth(thrown)
    resolver.emit(events.Placed(seat, laid, thrown))
    for boon in state.open_boons(seat):
        if boon.space in laid.spaces:
            player.claimed += (boon.space,)
            player.boons += (boon,)
            resolver.emit(events.BoonTaken(seat, boon))
    if wheel.filled(player.wheel) == SPACES and (bonus := state.wheel_bonus(seat)):
        player.bonus = bonus
        resolver.emit(events.WheelFilled(seat, bonus))


def forgo(resolver: Resolver, seat: int) -> None:
    player = resolver.state.players[seat]
    wedge, player.due = player.due[0], player.due[1:]
    player.thrown_out += wedge.worth
    resolver.emit(events.Forgone(seat, wedge))
