"""What each decision does."""

from msgspec.structs import replace

from game.rules.contract import Action
from game.rules.duel import arts, endings, events, missiles, scoring, turns
from game.rules.duel.actions import (
    Attack,
    Block,
    Catch,
    Dare,
    Focus,
    Heal,
    Retrieve,
    Signature,
    Snatch,
    Strike,
    Wager,
)
from game.rules.duel.catalogue import Art
from game.rules.duel.events import Purpose
from game.rules.duel.gladiator import Gladiator, Stun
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
        case Strike() if blow:
            _strike(resolver, seat, arts.with_art(bout, blow) if action.art else blow)
        case Dare() if blow:
            _dare(resolver, seat, blow)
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
        case Snatch():
            turns.snatch(resolver, seat, action.luck)
        case Wager():
            turns.wager(resolver, seat, action.luck)


def _attack(resolver: Resolver, seat: int, weapon: str, luck: int) -> None:
    bout = resolver.state
    dice = bout.attack_dice(seat, weapon)
    faces = resolver.roll(seat, Purpose.ATTACK, dice, luck, weapon)
    piece = missiles.piece_to_throw(bout, seat, weapon)
    fives, sixes = faces.count(5), faces.count(6)
    bout.gladiators[seat].whiffed = False
    if not (fives or sixes):
        whiff(resolver, seat, Blow(weapon, piece, 0, 0))
    elif bout.dare:
        rest = scoring.blanks(faces), scoring.blanks(faces[dice:])
        _scored(resolver, seat, Blow(weapon, piece, fives, sixes, *rest))
    else:
        _strike(resolver, seat, Blow(weapon, piece, fives, sixes))


def _dare(resolver: Resolver, seat: int, blow: Blow) -> None:
    dice = blow.rest - blow.rest_luck
    faces = resolver.roll(seat, Purpose.DARE, dice, blow.rest_luck, blow.weapon)
    dared = replace(
        blow,
        fives=blow.fives + faces.count(5),
        sixes=blow.sixes + faces.count(6),
        rest=scoring.blanks(faces),
        rest_luck=scoring.blanks(faces[dice:]),
        dares=blow.dares + 1,
    )
    if dared.rest < blow.rest:
        _scored(resolver, seat, dared)
    else:
        whiff(resolver, seat, dared)


def _scored(resolver: Resolver, seat: int, blow: Blow) -> None:
    """He is asked only if he could do something other than strike."""
    bout = resolver.state
    bout.blow = blow
    resolver.emit(events.Scored(seat, blow))
    if (blow.rest and bout.may_dare(seat)) or arts.on_offer(bout, seat, blow):
        resolver.ask(seat, Phase.DARING)
    else:
        _strike(resolver, seat, blow)


def _strike(resolver: Resolver, seat: int, blow: Blow) -> None:
    bout = resolver.state
    bout.blow = blow
    if resolver.offers_luck(1 - seat) and _block_dice(bout.gladiators[1 - seat], blow):
        resolver.ask(1 - seat, Phase.BLOCKING)
    else:
        _block(resolver, 1 - seat, blow, 0)


def whiff(resolver: Resolver, seat: int, blow: Blow) -> None:
    bout = resolver.state
    bout.gladiators[seat].whiffed, bout.blow = True, None
    if blow.piece is not None:
        bout.hand(blow.piece, FLOOR)
    resolver.emit(events.Whiffed(seat, blow))
    if blow.piece is None or not bout.weapons[blow.weapon].returns:
        turns.end_action(resolver)
    elif resolver.offers_luck(seat) and missiles.catch_dice(bout, seat):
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
    turns.end_action(resolver)


def _block_dice(victim: Gladiator, blow: Blow) -> int:
    """An art may have taken the blow's only die, and left nothing to block."""
    return victim.block_dice if blow.fives or blow.sixes else 0


def _block(resolver: Resolver, seat: int, blow: Blow, luck: int) -> None:
    """The rest of an attack that has scored against `seat`."""
    bout = resolver.state
    victim, weapon = bout.gladiators[seat], bout.weapons[blow.weapon]
    dice = _block_dice(victim, blow)
    blocks = resolver.roll(seat, Purpose.BLOCK, dice, luck).count(6) if dice else 0
    fives, sixes = scoring.unblocked(blow.fives, blow.sixes, blocks)
    through = fives * weapon.small + sixes * weapon.large
    absorbed = scoring.absorbed(through, victim.profile.armour)
    blocked = min(blocks, blow.fives + blow.sixes)
    land(resolver, events.Struck(1 - seat, blow, blocked, absorbed, through - absorbed))


def land(resolver: Resolver, struck: events.Struck) -> None:
    """All that follows from a blow, once its damage is known."""
    bout, seat, blow = resolver.state, 1 - struck.seat, struck.blow
    victim, bout.blow = bout.gladiators[seat], None
    if blow.piece is not None:
        bout.hand(blow.piece, FLOOR)
    _hurt(bout, seat, struck.damage)
    resolver.emit(struck)
    if not victim.health:
        endings.by_falling(resolver, seat, endings.FELLED)
        return
    if bout.stuns(victim, struck.damage):
        victim.stun = Stun.FRESH
        resolver.emit(events.Stunned(seat))
    _end_attack(resolver, struck.seat, struck.damage, blow.art)


def _signature(resolver: Resolver, seat: int) -> None:
    bout = resolver.state
    own = bout.gladiators[seat]
    sixes = resolver.roll(seat, Purpose.SIGNATURE, own.profile.signature).count(6)
    damage = scoring.signature_damage(sixes)
    own.whiffed = not damage
    _hurt(bout, 1 - seat, damage)
    resolver.emit(events.SignatureTried(seat, sixes, damage))
    if bout.gladiators[1 - seat].health:
        _end_attack(resolver, seat, damage, None)
    else:
        endings.by_falling(resolver, 1 - seat, endings.FINISHED)


def _end_attack(resolver: Resolver, seat: int, damage: int, art: Art | None) -> None:
    own = resolver.state.gladiators[seat]
    if (goal := own.goal) and goal.counts(damage, art=art is not None):
        own.tally += 1
        resolver.emit(events.Tallied(seat, own.tally, goal.count))
        if own.tally >= goal.count:
            endings.by_goal(resolver, seat, goal.aim)
            return
    turns.end_action(resolver, art)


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
    turns.end_action(resolver)


def _retrieve(resolver: Resolver, seat: int, pile: Missile | None, luck: int) -> None:
    bout = resolver.state
    faces = resolver.roll(seat, Purpose.RETRIEVE, missiles.retrieve_dice(bout, seat, pile), luck)
    pieces = missiles.haul(bout, seat, pile)[: faces.count(6)] if 6 in faces else []
    for piece in pieces:
        bout.hand(piece, seat)
    resolver.emit(events.Retrieved(seat, tuple(pieces)))
    turns.end_action(resolver)
