"""Turns, and the chain of counters."""

from game.rules.roses import events
from game.rules.roses.effects import Category, Verb, has
from game.rules.roses.events import Source
from game.rules.roses.pieces import Moment
from game.rules.roses.player import without
from game.rules.roses.resolver import Resolver
from game.rules.roses.situation import Link, Phase
from game.rules.roses.texts import carry_out, retire_exhausted


def begin_turn(resolver: Resolver) -> bool:
    """The next star that is in takes a turn. Returns False if the fight is over instead."""
    state = resolver.state
    if len(state.order) - len(state.fallen) < 2 or (state.bout and state.goal_is_settled):
        return False
    after = () if state.turn is None else state.order[state.order.index(state.turn) + 1 :]
    later = [seat for seat in after if seat not in state.fallen]
    if not later:
        if state.round >= state.terms.round_limit:
            return False
        state.round += 1
    state.turn = seat = (later or state.standing)[0]
    state.phase = Phase.TURN
    resolver.emit(events.TurnBegan(seat))
    resolver.ask(seat, Phase.TURN)
    return True


def attack(resolver: Resolver, seat: int, card: str, target: int) -> None:
    if seat == resolver.state.turn:
        resolver.state.target = target
    _play(resolver, Link(seat, card), target)
    resolver.ask(target, Phase.ANSWERING)


def counter(resolver: Resolver, seat: int, card: str) -> None:
    foe = resolver.state.chain[-1].seat
    _play(resolver, Link(seat, card, answer=True), foe)
    resolver.ask(foe, Phase.ANSWERING)


def use(resolver: Resolver, seat: int, card: str) -> None:
    _play(resolver, Link(seat, card), None)
    _top_card_stands(resolver)


def discard(resolver: Resolver, seat: int, card: str) -> None:
    player = resolver.state.players[seat]
    player.give_up(card)
    player.discards += (card,)
    resolver.emit(events.Discarded(seat, (card,), forced=False))
    resolver.move_favour(seat, Source.SUPPLY, 1)
    end_turn(resolver, seat)


def use_ability(resolver: Resolver, seat: int, card: str) -> None:
    """The star comes back at the end of his next turn, which is not the one now being played."""
    resolver.state.players[seat].resting = 2 if seat == resolver.state.turn else 1
    resolver.emit(events.AbilityUsed(seat, card))
    end_turn(resolver, seat)


def give_way(resolver: Resolver, seat: int) -> None:
    player = resolver.state.players[seat]
    player.unanswered += ((resolver.state.chain[-1].card, len(player.drawn)),)
    resolver.emit(events.Passed(seat))
    _top_card_stands(resolver)


def resolve(resolver: Resolver, seat: int, choice: int) -> None:
    state = resolver.state
    text = state.top.texts[choice]
    resolver.emit(events.Resolved(seat, state.top.id, choice))
    carry_out(resolver, text, seat, state.foe_of(seat))
    if has(text, Verb.WOUND):
        _offer_wounding_moment(resolver, seat)
    else:
        press_or_end(resolver, seat)


def show(resolver: Resolver, seat: int, key: str, target: int | None) -> None:
    state = resolver.state
    player, aid = state.players[seat], state.kit.aids[key]
    if key == player.tactic:
        player.tactic = None
        if not state.terms.lasting_tactics:
            player.tactics = without(player.tactics, key)
    elif key in player.knacks:
        player.knacks = without(player.knacks, key)
    else:
        player.sponsors = without(player.sponsors, key)
    state.shown += (key,)
    rival = target if aid.moment is Moment.TURN else state.foe_of(seat)
    resolver.emit(events.Shown(seat, key, rival))
    carry_out(resolver, aid.text, seat, rival, mid_chain=aid.moment is Moment.ANSWERING)
    if aid.moment is Moment.WOUNDING:
        _offer_wounding_moment(resolver, seat)
    elif aid.moment is Moment.TURN:
        retire_exhausted(resolver, seat)
        if len(state.standing) > 1:
            resolver.ask(seat, Phase.TURN)
    elif has(aid.text, Verb.STOP) or rival in state.fallen:
        end_turn(resolver, seat)
    else:
        resolver.ask(seat, Phase.ANSWERING)


def press_or_end(resolver: Resolver, seat: int) -> None:
    """How many attacks a hand holds is public, since the decks have different backs."""
    state = resolver.state
    can_press, state.may_press = state.can_press(state.foe_of(seat)), False
    if can_press and Category.ATTACK in map(state.kit.backs.get, state.players[seat].hand):
        resolver.ask(seat, Phase.PRESSING)
    else:
        end_turn(resolver, seat)


def end_turn(resolver: Resolver, last_word: int) -> None:
    """`last_word` is the seat whose card resolved, or who ended the combat."""
    state = resolver.state
    chain, state.chain, state.target, state.may_press = state.chain, (), None, False
    for link in chain:
        state.players[link.seat].discards += (link.card,)
    if chain:
        resolver.emit(events.ChainCleared())
    retire_exhausted(resolver, last_word)
    seat = state.turn
    if seat is not None and state.players[seat].resting and seat not in state.fallen:
        state.players[seat].resting -= 1
        if not state.players[seat].resting:
            resolver.emit(events.Readied(seat))


def _play(resolver: Resolver, link: Link, target: int | None) -> None:
    resolver.state.players[link.seat].give_up(link.card)
    resolver.state.chain += (link,)
    resolver.emit(events.Played(link.seat, link.card, target, link.answer))


def _top_card_stands(resolver: Resolver) -> None:
    owner = resolver.state.chain[-1].seat
    if len(resolver.state.top.texts) > 1:
        resolver.ask(owner, Phase.CHOOSING)
    else:
        resolve(resolver, owner, 0)


def _offer_wounding_moment(resolver: Resolver, seat: int) -> None:
    """To anyone who is still in and has a card face down, whatever it is, or a knack for it."""
    state = resolver.state
    player = state.players[seat]
    may_show = player.face_down or (
        player.knacks and Moment.WOUNDING in [state.kit.aids[k].moment for k in player.knacks]
    )
    if may_show and seat not in state.fallen:
        resolver.ask(seat, Phase.SHOWING)
    else:
        press_or_end(resolver, seat)
