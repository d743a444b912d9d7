"""Turns, and the chain of counters."""

from game.rules.roses import events
from game.rules.roses.effects import Verb, has
from game.rules.roses.events import Source
from game.rules.roses.pieces import Moment
from game.rules.roses.player import without
from game.rules.roses.situation import Link, Phase
from game.rules.roses.stage import Stage
from game.rules.roses.texts import carry_out, go_out


def begin_turn(stage: Stage) -> bool:
    """The next star that is in takes a turn. Returns False if the fight is over instead."""
    state = stage.state
    if len(state.order) - len(state.fallen) < 2:
        return False
    after = () if state.turn is None else state.order[state.order.index(state.turn) + 1 :]
    later = [seat for seat in after if seat not in state.fallen]
    if not later:
        if state.round >= state.terms.round_limit:
            return False
        state.round += 1
    state.turn = seat = (later or state.standing)[0]
    state.phase = Phase.TURN
    if stage.emit:
        stage.emit(events.TurnBegan(seat))
    stage.ask(seat, Phase.TURN)
    return True


def attack(stage: Stage, seat: int, card: str, target: int) -> None:
    if seat == stage.state.turn:
        stage.state.target = target
    _play(stage, Link(seat, card), target)
    stage.ask(target, Phase.ANSWERING)


def counter(stage: Stage, seat: int, card: str) -> None:
    foe = stage.state.chain[-1].seat
    _play(stage, Link(seat, card, answer=True), foe)
    stage.ask(foe, Phase.ANSWERING)


def use(stage: Stage, seat: int, card: str) -> None:
    _play(stage, Link(seat, card), None)
    _top_card_stands(stage)


def discard(stage: Stage, seat: int, card: str) -> None:
    player = stage.state.players[seat]
    player.give_up(card)
    player.discards += (card,)
    if stage.emit:
        stage.emit(events.Discarded(seat, (card,), forced=False))
    stage.move_favour(seat, Source.SUPPLY, 1)
    end_turn(stage, seat)


def use_ability(stage: Stage, seat: int, card: str) -> None:
    """The star comes back at the end of his next turn, which is not the one now being played."""
    stage.state.players[seat].resting = 2 if seat == stage.state.turn else 1
    if stage.emit:
        stage.emit(events.AbilityUsed(seat, card))
    end_turn(stage, seat)


def give_way(stage: Stage, seat: int) -> None:
    player = stage.state.players[seat]
    player.unanswered += ((stage.state.chain[-1].card, len(player.drawn)),)
    if stage.emit:
        stage.emit(events.Passed(seat))
    _top_card_stands(stage)


def resolve(stage: Stage, seat: int, choice: int) -> None:
    state = stage.state
    text = state.top.texts[choice]
    if stage.emit:
        stage.emit(events.Resolved(seat, state.top.id, choice))
    carry_out(stage, text, seat, state.foe_of(seat))
    if has(text, Verb.WOUND):
        _offer_wounding_moment(stage, seat)
    else:
        press_or_end(stage, seat)


def show(stage: Stage, seat: int, key: str, target: int | None) -> None:
    state = stage.state
    player, aid = state.players[seat], state.kit.aids[key]
    if key == player.tactic:
        player.tactic = None
        if not state.terms.lasting_tactics:
            player.tactics = without(player.tactics, key)
    else:
        player.sponsors = without(player.sponsors, key)
    state.shown += (key,)
    rival = target if aid.moment is Moment.TURN else state.foe_of(seat)
    if stage.emit:
        stage.emit(events.Shown(seat, key, rival))
    carry_out(stage, aid.text, seat, rival)
    if aid.moment is Moment.WOUNDING:
        _offer_wounding_moment(stage, seat)
    elif aid.moment is Moment.TURN:
        _retire_exhausted(stage, seat)
        if len(state.standing) > 1:
            stage.ask(seat, Phase.TURN)
    elif has(aid.text, Verb.STOP) or rival in state.fallen:
        end_turn(stage, seat)
    else:
        stage.ask(seat, Phase.ANSWERING)


def press_or_end(stage: Stage, seat: int) -> None:
    """How many attacks a hand holds is public, since the decks have different backs."""
    state = stage.state
    may_press, state.may_press = state.may_press, False
    foe_is_in = state.foe_of(seat) not in state.fallen
    if may_press and foe_is_in and not state.kit.attacks.isdisjoint(state.players[seat].hand):
        stage.ask(seat, Phase.PRESSING)
    else:
        end_turn(stage, seat)


def end_turn(stage: Stage, last_word: int) -> None:
    """`last_word` is the seat whose card resolved, or who ended the combat."""
    state = stage.state
    chain, state.chain, state.target, state.may_press = state.chain, (), None, False
    for link in chain:
        state.players[link.seat].discards += (link.card,)
    if chain and stage.emit:
        stage.emit(events.ChainCleared())
    _retire_exhausted(stage, last_word)
    seat = state.turn
    if seat is not None and state.players[seat].resting and seat not in state.fallen:
        state.players[seat].resting -= 1
        if not state.players[seat].resting and stage.emit:
            stage.emit(events.Readied(seat))


def _play(stage: Stage, link: Link, target: int | None) -> None:
    stage.state.players[link.seat].give_up(link.card)
    stage.state.chain += (link,)
    if stage.emit:
        stage.emit(events.Played(link.seat, link.card, target, link.answer))


def _top_card_stands(stage: Stage) -> None:
    owner = stage.state.chain[-1].seat
    if len(stage.state.top.texts) > 1:
        stage.ask(owner, Phase.CHOOSING)
    else:
        resolve(stage, owner, 0)


def _offer_wounding_moment(stage: Stage, seat: int) -> None:
    """To anyone with a card face down, whatever it is."""
    if stage.state.players[seat].face_down:
        stage.ask(seat, Phase.SHOWING)
    else:
        press_or_end(stage, seat)


def _retire_exhausted(stage: Stage, last_word: int) -> None:
    """Of two who go out together, the one with the last word goes later, and so ranks higher."""
    state = stage.state
    spent = [seat for seat in state.standing if not state.players[seat].cards]
    for seat in sorted(spent, key=lambda seat: seat == last_word):
        go_out(stage, seat, exhausted=True)
