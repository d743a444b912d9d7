"""What each decision does."""

from game.rules.contract import Action
from game.rules.duel import endings, events, missiles, scoring, turns
from game.rules.duel.actions import Attack, Block, Catch, Focus, Heal, Retrieve, Signature, Wager
from game.rules.duel.events import Purpose
from game.rules.duel.gladiator import Stun
from game.rules.duel.resolver import Resolver
from game.rules.duel.situation import FLOOR, Blow, Missile, Phase, Situation


def perform(resolver: Resolver, action: Action) -> None:
    bout = resolver.state
    seat, blow = bout.to_act, bout.blow
    assert seat is not None
    bout.decision += 1
    match action:
        case Attack():
            _attack(resolver, seat, action.weapon, action.luck)
        case Block() if blow:
            _block(resolver, seat, blow, action.luck)
        case Retrieve():
            _retrieve(resolver, seat, action.pile, action.luck)
        case Heal():
            _heal(resolver, seat, action.luck)
        case Signature():
            _signature(resolver, seat)
        case Focus():
            turns.focus(resolver, seat, action.luck)
        case Catch() if blow and blow.piece is not None:
            _catch(resolver, seat, blow.piece, action.luck)
        case Wager():
            turns.wager(resolver, seat, action.luck)


def _attack(resolver: Resolver, seat: int, weapon: str, luck: int) -> None:
    bout = resolver.state
    own, rival = bout.gladiators[seat], bout.gladiators[1 - seat]
    faces = resolver.roll(seat, Purpose.ATTACK, own.profile.attack_dice[weapon], luck, weapon)
    piece = missiles.piece_to_throw(bout, seat, weapon)
    blow = Blow(weapon, piece, faces.count(5), faces.count(6))
    own.whiffed = not (blow.fives or blow.sixes)
    if own.whiffed:
        _whiff(resolver, seat, blow)
    elif bout.luck_allowed(1 - seat) and rival.block_dice:
        bout.blow = blow
        resolver.ask(1 - seat, Phase.BLOCKING)
    else:
        _block(resolver, 1 - seat, blow, 0)


def _whiff(resolver: Resolver, seat: int, blow: Blow) -> None:
    bout = resolver.state
    if blow.piece is not None:
        bout.hand(blow.piece, FLOOR)
    resolver.emit(events.Whiffed(seat, blow))
    if blow.piece is None or not bout.weapons[blow.weapon].returns:
        turns.end_turn(resolver)
    elif bout.luck_allowed(seat) and missiles.catch_dice(bout, seat):
        bout.blow = blow
        resolver.ask(seat, Phase.CATCHING)
    else:
        _catch(resolver, seat, blow.piece, 0)


def _catch(resolver: Resolver, seat: int, piece: int, luck: int) -> None:
    bout = resolver.state
    dice, bout.blow = missiles.catch_dice(bout, seat), None
    if dice and 6 in resolver.roll(seat, Purpose.CATCH, dice, luck):
        bout.hand(piece, seat)
        resolver.emit(events.Caught(seat, piece))
    else:
        resolver.emit(events.Dropped(seat, piece, tried=dice > 0))
    turns.end_turn(resolver)


def _block(resolver: Resolver, seat: int, blow: Blow, luck: int) -> None:
    """The rest of an attack that has scored against `seat`."""
    bout = resolver.state
    victim, weapon = bout.gladiators[seat], bout.weapons[blow.weapon]
    dice = victim.block_dice
    blocks = resolver.roll(seat, Purpose.BLOCK, dice, luck).count(6) if dice else 0
    fives, sixes = scoring.unblocked(blow.fives, blow.sixes, blocks)
    through = fives * weapon.small + sixes * weapon.large
    absorbed = scoring.absorbed(through, victim.profile.armour)
    damage = through - absorbed

    bout.blow = None
    if blow.piece is not None:
        bout.hand(blow.piece, FLOOR)
    _hurt(bout, seat, damage)
    blocked = min(blocks, blow.fives + blow.sixes)
    resolver.emit(events.Struck(1 - seat, blow, blocked, absorbed, damage))
    if not victim.health:
        endings.by_falling(resolver, seat, endings.FELLED)
        return
    if bout.stuns(victim, damage):
        victim.stun = Stun.FRESH
        resolver.emit(events.Stunned(seat))
    turns.end_turn(resolver)


def _signature(resolver: Resolver, seat: int) -> None:
    bout = resolver.state
    own = bout.gladiators[seat]
    sixes = resolver.roll(seat, Purpose.SIGNATURE, own.profile.signature).count(6)
    damage = scoring.signature_damage(sixes)
    own.whiffed = not damage
    _hurt(bout, 1 - seat, damage)
    resolver.emit(events.SignatureTried(seat, sixes, damage))
    if bout.gladiators[1 - seat].health:
        turns.end_turn(resolver)
    else:
        endings.by_falling(resolver, 1 - seat, endings.FINISHED)


def _hurt(bout: Situation, seat: int, damage: int) -> None:
    victim = bout.gladiators[seat]
    victim.health = max(0, victim.health - damage)
    bout.gladiators[1 - seat].dealt += damage


def _heal(resolver: Resolver, seat: int, luck: int) -> None:
    own = resolver.state.gladiators[seat]
    faces = resolver.roll(seat, Purpose.HEAL, own.heal_dice, luck)
    rolled = scoring.healing(faces.count(5), faces.count(6))
    healed, lost = min(rolled, own.wounds), scoring.heal_dice_lost(faces[: own.heal_dice])
    own.health += healed
    own.heal_dice -= lost
    resolver.emit(events.Healed(seat, rolled, healed, lost))
    turns.end_turn(resolver)


def _retrieve(resolver: Resolver, seat: int, pile: Missile | None, luck: int) -> None:
    bout = resolver.state
    faces = resolver.roll(seat, Purpose.RETRIEVE, missiles.retrieve_dice(bout, seat, pile), luck)
    pieces = missiles.haul(bout, seat, pile)[: faces.count(6)] if 6 in faces else []
    for piece in pieces:
        bout.hand(piece, seat)
    resolver.emit(events.Retrieved(seat, tuple(pieces)))
    turns.end_turn(resolver)
