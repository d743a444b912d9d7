"""Carries out the text of a card, a tactic or a sponsor."""

from game.rules.roses import events
from game.rules.roses.effects import Step, Text, Verb
from game.rules.roses.events import Source
from game.rules.roses.pieces import Perk
from game.rules.roses.player import without
from game.rules.roses.resolver import Resolver


def carry_out(
    resolver: Resolver, text: Text, seat: int, rival: int | None, *, mid_chain: bool = False
) -> None:
    """Once the rival is out, nothing more is done to him. `Verb.STOP` is for the caller.

    An empty hand then puts a star out, unless a chain has still to be resolved.
    """
    state = resolver.state
    for step in text:
        _for_himself(resolver, step, seat)
        if rival is not None and rival not in state.fallen:
            _against(resolver, step, seat, rival)
    if state.kit.numbers.exhaustion_after_each_text and not mid_chain:
        retire_exhausted(resolver, seat)


def retire_exhausted(resolver: Resolver, last_word: int) -> None:
    """Of two who go out together, the one with the last word goes later, and so ranks higher."""
    state = resolver.state
    spent = [seat for seat in state.standing if not state.players[seat].cards]
    for seat in sorted(spent, key=lambda seat: seat == last_word):
        _go_out(resolver, seat, exhausted=True)


def _go_out(resolver: Resolver, seat: int, *, exhausted: bool) -> None:
    resolver.state.fallen += (seat,)
    resolver.emit(events.WentOut(seat, exhausted))


def _for_himself(resolver: Resolver, step: Step, seat: int) -> None:
    state = resolver.state
    player = state.players[seat]
    match step.verb:
        case Verb.FAVOUR:
            resolver.move_favour(Source.POOL, seat, step.amount)
        case Verb.DRAW:
            resolver.draw(seat, (str(step.of),) * step.amount)
        case Verb.AGAIN:
            state.may_press = True
        case Verb.HEAL if healed := min(step.amount, player.full_life - player.life):
            player.life += healed
            resolver.emit(events.Healed(seat, healed))
        case Verb.RECOVER if cards := state.recoverable(seat, step.of, step.amount):
            latest_first = player.discards[::-1]
            for card in cards:
                latest_first = without(latest_first, card)
            player.discards = latest_first[::-1]
            player.take_openly(cards)
            resolver.emit(events.Recovered(seat, cards))
        case Verb.READY if player.resting:
            player.resting = 0
            resolver.emit(events.Readied(seat))


def _against(resolver: Resolver, step: Step, seat: int, rival: int) -> None:
    players = resolver.state.players
    match step.verb:
        case Verb.WOUND:
            _wound(resolver, seat, rival, step.amount)
        case Verb.ROB:
            resolver.move_favour(rival, seat, step.amount)
        case Verb.DISCARD if cards := _at_random(resolver, rival, step.amount):
            players[rival].discards += cards
            resolver.emit(events.Discarded(rival, cards, forced=True))
        case Verb.STEAL if cards := _at_random(resolver, rival, step.amount):
            players[seat].take_openly(cards)
            resolver.emit(events.Stole(seat, rival, cards))


def _wound(resolver: Resolver, seat: int, rival: int, most: int) -> None:
    """Each life earns one favour, and the last earns two."""
    state = resolver.state
    victim = state.players[rival]
    wounds = min(most, victim.life)
    victim.life -= wounds
    resolver.emit(events.Wounded(rival, seat, wounds))
    owed = wounds + (victim.life == 0)
    if state.terms.plunder:
        owed -= resolver.move_favour(rival, seat, owed, for_wounds=True)
    resolver.move_favour(Source.POOL, seat, owed, for_wounds=True)
    if victim.life == 0:
        resolver.move_favour(Source.SUPPLY, seat, state.school_of(seat).gives(Perk.BOUNTY))
        _go_out(resolver, rival, exhausted=False)


def _at_random(resolver: Resolver, seat: int, most: int) -> tuple[str, ...]:
    """Takes cards out of a hand, and shows them."""
    player, taken = resolver.state.players[seat], []
    for _ in range(min(most, player.cards)):
        taken.append(player.hand[resolver.chance.roll(player.cards) - 1])
        player.give_up(taken[-1])
    return tuple(taken)
