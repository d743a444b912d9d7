"""An attack, from its declaration to the press. Each step asks its question or goes on."""

from msgspec.structs import replace

from game.rules.chance import roll_dice
from game.rules.hexes import Hex
from game.rules.sands import choices, events, harm
from game.rules.sands.actions import Boost
from game.rules.sands.attack import Attack
from game.rules.sands.body import SUCCESS, Area, successes
from game.rules.sands.deeds import Deed
from game.rules.sands.events import Gait, Purpose
from game.rules.sands.pools import attack_pool, can_wound, defence_pool
from game.rules.sands.resolver import Resolver
from game.rules.sands.situation import Phase
from game.rules.sands.symbols import Dice, Symbol, without
from game.rules.sands.turns import pass_advantage


def begin_attack(resolver: Resolver, deed: Deed, area: Area | None = None) -> None:
    state = resolver.state
    attack = state.attack = replace(state.attack_with(deed), area=area)
    state.declared, state.holder.idle_turns = None, 0
    resolver.emit(events.AttackBegan(attack.seat, deed, attack.flanking, area))
    if len(choices.declarations(state, state.rival, state.rival.profile.repertoire.defences)) > 1:
        resolver.ask(attack.target, Phase.DEFENDING)
    else:
        defend(resolver, Deed.STANDARD_DEFENCE, ())


def defend(resolver: Resolver, defence: Deed, payment: Dice) -> None:
    state = resolver.state
    attack = state.attack = replace(_attack(resolver), defence=defence)
    state.rival.dice = without(state.rival.dice, payment)
    resolver.emit(events.Declared(attack.target, defence, payment))
    _offer_boost(resolver, (attack.seat, attack.target))


def boost(resolver: Resolver, seat: int, spent: Boost) -> None:
    state = resolver.state
    own, other = state.gladiators[seat], state.gladiators[1 - seat]
    state.attack = boosted(_attack(resolver), seat, spent)
    if spent.laurel:
        own.dice = without(own.dice, (Symbol.LAUREL,))
        resolver.emit(events.LaurelSpent(seat))
    if spent.skull:
        other.dice = without(other.dice, (Symbol.SKULL,))
        resolver.emit(events.SkullSpent(seat))
    _offer_boost(resolver, (1 - seat,) if seat == state.advantage else ())


def boosted(attack: Attack, seat: int, spent: Boost) -> Attack:
    """A Laurel adds a die to his own pool, and his rival's Skull takes one from his rival's."""
    return replace(
        attack,
        laurels=attack.laurels + (seat,) * spent.laurel,
        skulls=attack.skulls + (1 - seat,) * spent.skull,
    )


def reroll(resolver: Resolver, seat: int, whose: int) -> None:
    roller = resolver.state.gladiators[whose]
    if whose == seat:
        roller.lucky -= 1
    else:
        roller.unlucky -= 1
    resolver.emit(events.RerollCalled(seat, whose))
    _throw(resolver, whose)
    _offer_reroll(resolver)


def keep_roll(resolver: Resolver, seat: int) -> None:
    attack = _attack(resolver)
    resolver.state.attack = replace(attack, content=(*attack.content, seat))
    _offer_reroll(resolver)


def fall_back(resolver: Resolver, place: Hex) -> None:
    state, attack = resolver.state, _attack(resolver)
    state.vacated = state.rival.at
    resolver.move(
        attack.target, (place,), Gait.EVADING if attack.defence is Deed.EVADE else Gait.PUSHED
    )
    if state.holder.can_move:
        resolver.ask(attack.seat, Phase.FOLLOWING)
    else:
        pass_advantage(resolver)


def follow(resolver: Resolver) -> None:
    state = resolver.state
    assert state.vacated is not None
    resolver.move(state.advantage, (state.vacated,), Gait.FOLLOWING)
    _offer_press(resolver)


def _attack(resolver: Resolver) -> Attack:
    assert resolver.state.attack is not None
    return resolver.state.attack


def _offer_boost(resolver: Resolver, seats: tuple[int, ...]) -> None:
    for seat in seats:
        if len(choices.boosts(resolver.state, _attack(resolver), seat)) > 1:
            resolver.ask(seat, Phase.BOOSTING)
            return
    _roll(resolver)


def _roll(resolver: Resolver) -> None:
    state, attack = resolver.state, _attack(resolver)
    state.attack = replace(attack, pools=(attack_pool(state, attack), defence_pool(state, attack)))
    state.holder.offhand_bonus = 0
    state.rival.cornered = state.rival.exposed = False
    resolver.new_chain()
    _throw(resolver, attack.seat)
    _throw(resolver, attack.target)
    _offer_reroll(resolver)


def _throw(resolver: Resolver, seat: int) -> None:
    attack = _attack(resolver)
    assert attack.pools is not None
    pool = attack.pools[seat == attack.target]
    faces = roll_dice(resolver.chance, pool.size)
    if seat == attack.seat:
        resolver.state.attack = replace(attack, attack_faces=faces, content=())
        resolver.show(seat, Purpose.ATTACK, faces, SUCCESS, pool=pool)
    else:
        resolver.state.attack = replace(attack, defence_faces=faces, content=())
        resolver.show(seat, Purpose.DEFENCE, faces, SUCCESS, pool=pool)


def _offer_reroll(resolver: Resolver) -> None:
    """Whoever is losing the roll is asked first."""
    attack = _attack(resolver)
    loser = attack.target if attack.hit else attack.seat
    for seat in (loser, 1 - loser):
        if seat not in attack.content and choices.rerolls(resolver.state, attack, seat):
            resolver.ask(seat, Phase.REROLLING)
            return
    _resolve(resolver, attack)


def _resolve(resolver: Resolver, attack: Attack) -> None:
    state, hit = resolver.state, attack.hit
    if attack.deed is Deed.OFFHAND_STRIKE:
        state.holder.offhand_bonus = 1
    scores = successes(attack.attack_faces), successes(attack.defence_faces)
    resolver.emit(events.AttackResolved(attack.seat, attack.deed, attack.defence, *scores, hit))
    resolver.face_rival(attack.target)
    if attack.deed is Deed.CAST_NET:
        _land_net(resolver, attack)
    if hit and attack.deed is Deed.SHIELD_CHARGE:
        state.rival.prone = True
        resolver.emit(events.KnockedDown(attack.target))
    if hit and can_wound(state.holder, attack.deed):
        harm.strike(resolver, attack)
    if state.outcome:
        return
    if attack.defence is Deed.COUNTER and not hit:
        _counter(resolver, attack)
    elif state.engaged:
        _push_back(resolver, attack)
    else:
        pass_advantage(resolver)


def _land_net(resolver: Resolver, attack: Attack) -> None:
    caster, target = resolver.state.holder, resolver.state.rival
    caster.holds_net = False
    if attack.hit:
        target.entangled = True
        resolver.emit(events.Entangled(attack.target))
    else:
        caster.net_at = target.at
        resolver.emit(events.NetFell(attack.seat, target.at))


def _counter(resolver: Resolver, attack: Attack) -> None:
    """No pushback: the defender takes the advantage and makes a Basic Attack at once."""
    state = resolver.state
    state.holder.impetus = 0
    state.advantage, state.attack = attack.target, None
    resolver.emit(events.Countered(attack.target))
    resolver.emit(events.Declared(attack.target, Deed.BASIC_ATTACK, ()))
    begin_attack(resolver, Deed.BASIC_ATTACK)


def _push_back(resolver: Resolver, attack: Attack) -> None:
    state = resolver.state
    places = state.retreats(state.holder.at, evading=attack.defence is Deed.EVADE)
    if len(places) > 1:
        resolver.ask(attack.target, Phase.RETREATING)
    elif places:
        fall_back(resolver, places[0])
    else:
        state.rival.cornered = True
        resolver.emit(events.Cornered(attack.target))
        _offer_press(resolver)


def _offer_press(resolver: Resolver) -> None:
    state = resolver.state
    state.attack = state.vacated = None
    if choices.could_press(state):
        resolver.ask(state.advantage, Phase.PRESSING)
    else:
        pass_advantage(resolver)
