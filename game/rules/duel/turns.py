"""Whose turn it is: Initiative, the alternation of turns, and the turn that a stun costs."""

from game.rules.duel import arts, endings, events, missiles
from game.rules.duel.catalogue import Art
from game.rules.duel.events import Purpose
from game.rules.duel.gladiator import Stun
from game.rules.duel.resolver import Resolver
from game.rules.duel.situation import Phase


def begin_bout(resolver: Resolver) -> None:
    if resolver.state.first is not None:
        _begin_turn(resolver, resolver.state.active)
    elif choosers := [seat for seat in (0, 1) if resolver.state.luck_allowed(seat)]:
        resolver.ask(choosers[0], Phase.WAGERING)
    else:
        _roll_initiative(resolver, (0, 0))


def wager(resolver: Resolver, seat: int, luck: int) -> None:
    bout = resolver.state
    if seat == 0 and bout.luck_allowed(1):
        bout.sealed = luck
        resolver.ask(1, Phase.WAGERING)
        resolver.emit(events.Sealed(0, luck))
        return
    sealed, bout.sealed = bout.sealed, None
    wagers = (luck, 0) if seat == 0 else (sealed or 0, luck)
    if sealed is not None:
        resolver.emit(events.Revealed(wagers))
    _roll_initiative(resolver, wagers)


def _roll_initiative(resolver: Resolver, wagers: tuple[int, int]) -> None:
    """The luck dice that survive a tie are rolled again with the rest."""
    bout = resolver.state
    held_back = [each.luck - luck for each, luck in zip(bout.gladiators, wagers, strict=True)]

    def total(seat: int) -> int:
        own = bout.gladiators[seat]
        luck = own.luck - held_back[seat]
        return sum(resolver.roll(seat, Purpose.INITIATIVE, own.profile.initiative, luck))

    while (totals := (total(0), total(1)))[0] == totals[1]:
        resolver.emit(events.InitiativeRolled(totals, None))
    bout.first = int(totals[1] > totals[0])
    bout.turn = 1
    resolver.emit(events.InitiativeRolled(totals, bout.first))
    _begin_turn(resolver, bout.first)


def end_action(resolver: Resolver, art: Art | None = None) -> None:
    """The arts that lasted for this action wear off, and one that it has bought takes hold."""
    bout = resolver.state
    if bout.dare:
        arts.wear_off(resolver, bout.active)
    if art:
        victim = 1 - bout.active
        arts.impose(bout, victim, art)
        resolver.emit(events.ArtImposed(victim, art, bout.gladiators[victim].dropped))
    _end_turn(resolver)


def _end_turn(resolver: Resolver) -> None:
    bout = resolver.state
    seat = 1 - bout.active
    if seat == bout.first:
        if bout.turn >= bout.turn_limit:
            endings.at_turn_limit(resolver)
            return
        bout.turn += 1
    _begin_turn(resolver, seat)


def _begin_turn(resolver: Resolver, seat: int) -> None:
    bout = resolver.state
    own = bout.gladiators[seat]
    bout.active = seat
    resolver.ask(seat, Phase.ACTING)
    resolver.emit(events.TurnBegan(seat, bout.turn))
    if own.stun is Stun.FADING:
        own.stun = Stun.NONE
        resolver.emit(events.Recovered(seat))
    if own.stun is Stun.NONE:
        _reach_for_weapon(resolver, seat)
    elif own.profile.focus and resolver.offers_luck(seat):
        resolver.ask(seat, Phase.FOCUSING)
    else:
        focus(resolver, seat, 0)


def focus(resolver: Resolver, seat: int, luck: int) -> None:
    own = resolver.state.gladiators[seat]
    if own.profile.focus and 6 in resolver.roll(seat, Purpose.FOCUS, own.profile.focus, luck):
        own.stun = Stun.NONE
        resolver.ask(seat, Phase.ACTING)
        resolver.emit(events.Focused(seat))
        _reach_for_weapon(resolver, seat)
    else:
        own.stun = Stun.FADING
        resolver.emit(events.TurnLost(seat))
        _end_turn(resolver)


def _reach_for_weapon(resolver: Resolver, seat: int) -> None:
    if not resolver.state.gladiators[seat].dropped:
        return
    if resolver.offers_luck(seat):
        resolver.ask(seat, Phase.SNATCHING)
    else:
        snatch(resolver, seat, 0)


def snatch(resolver: Resolver, seat: int, luck: int) -> None:
    """He acts afterwards, with the weapon or without it."""
    own, dice = resolver.state.gladiators[seat], missiles.retrieve_dice(resolver.state, seat)
    weapon = own.dropped
    assert weapon is not None
    if snatched := 6 in resolver.roll(seat, Purpose.SNATCH, dice, luck):
        own.under = own.dropped = None
    resolver.ask(seat, Phase.ACTING)
    resolver.emit(events.SnatchTried(seat, weapon, snatched))
