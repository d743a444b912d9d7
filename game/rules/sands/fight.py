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
from game.rules.sands.situation import Phase
from game.rules.sands.stage import Stage
from game.rules.sands.symbols import Dice, Symbol, without
from game.rules.sands.turns import pass_advantage


def begin_attack(stage: Stage, deed: Deed, area: Area | None = None) -> None:
    state = stage.state
    attack = state.attack = replace(state.attack_with(deed), area=area)
    state.declared = None
    stage.emit(events.AttackBegan(attack.seat, deed, attack.flanking, area))
    if len(choices.declarations(state, state.rival, state.rival.profile.repertoire.defences)) > 1:
        stage.ask(attack.target, Phase.DEFENDING)
    else:
        defend(stage, Deed.STANDARD_DEFENCE, ())


def defend(stage: Stage, defence: Deed, payment: Dice) -> None:
    state = stage.state
    attack = state.attack = replace(_attack(stage), defence=defence)
    state.rival.dice = without(state.rival.dice, payment)
    stage.emit(events.Declared(attack.target, defence, payment))
    _offer_boost(stage, (attack.seat, attack.target))


def boost(stage: Stage, seat: int, spent: Boost) -> None:
    state = stage.state
    own, other = state.gladiators[seat], state.gladiators[1 - seat]
    state.attack = boosted(_attack(stage), seat, spent)
    if spent.laurel:
        own.dice = without(own.dice, (Symbol.LAUREL,))
        stage.emit(events.LaurelSpent(seat))
    if spent.skull:
        other.dice = without(other.dice, (Symbol.SKULL,))
        stage.emit(events.SkullSpent(seat))
    _offer_boost(stage, (1 - seat,) if seat == state.advantage else ())


def boosted(attack: Attack, seat: int, spent: Boost) -> Attack:
    """A Laurel adds a die to his own pool, and his rival's Skull takes one from his rival's."""
    return replace(
        attack,
        laurels=attack.laurels + (seat,) * spent.laurel,
        skulls=attack.skulls + (1 - seat,) * spent.skull,
    )


def reroll(stage: Stage, seat: int, whose: int) -> None:
    roller = stage.state.gladiators[whose]
    if whose == seat:
        roller.lucky -= 1
    else:
        roller.unlucky -= 1
    stage.emit(events.RerollCalled(seat, whose))
    _throw(stage, whose)
    _offer_reroll(stage)


def keep_roll(stage: Stage, seat: int) -> None:
    attack = _attack(stage)
    stage.state.attack = replace(attack, content=(*attack.content, seat))
    _offer_reroll(stage)


def fall_back(stage: Stage, place: Hex) -> None:
    state, attack = stage.state, _attack(stage)
    state.vacated = state.rival.at
    stage.move(
        attack.target, (place,), Gait.EVADING if attack.defence is Deed.EVADE else Gait.PUSHED
    )
    if state.holder.can_move:
        stage.ask(attack.seat, Phase.FOLLOWING)
    else:
        pass_advantage(stage)


def follow(stage: Stage) -> None:
    state = stage.state
    assert state.vacated is not None
    stage.move(state.advantage, (state.vacated,), Gait.FOLLOWING)
    _offer_press(stage)


def _attack(stage: Stage) -> Attack:
    assert stage.state.attack is not None
    return stage.state.attack


def _offer_boost(stage: Stage, seats: tuple[int, ...]) -> None:
    for seat in seats:
        if len(choices.boosts(stage.state, _attack(stage), seat)) > 1:
            stage.ask(seat, Phase.BOOSTING)
            return
    _roll(stage)


def _roll(stage: Stage) -> None:
    state, attack = stage.state, _attack(stage)
    state.attack = replace(attack, pools=(attack_pool(state, attack), defence_pool(state, attack)))
    state.holder.offhand_bonus, state.rival.cornered = 0, False
    stage.new_chain()
    _throw(stage, attack.seat)
    _throw(stage, attack.target)
    _offer_reroll(stage)


def _throw(stage: Stage, seat: int) -> None:
    attack = _attack(stage)
    assert attack.pools is not None
    pool = attack.pools[seat == attack.target]
    faces = roll_dice(stage.chance, pool.size)
    if seat == attack.seat:
        stage.state.attack = replace(attack, attack_faces=faces, content=())
        stage.show(seat, Purpose.ATTACK, faces, SUCCESS, pool=pool)
    else:
        stage.state.attack = replace(attack, defence_faces=faces, content=())
        stage.show(seat, Purpose.DEFENCE, faces, SUCCESS, pool=pool)


def _offer_reroll(stage: Stage) -> None:
    """Whoever is losing the roll is asked first."""
    attack = _attack(stage)
    loser = attack.target if attack.hit else attack.seat
    for seat in (loser, 1 - loser):
        if seat not in attack.content and choices.rerolls(stage.state, attack, seat):
            stage.ask(seat, Phase.REROLLING)
            return
    _resolve(stage, attack)


def _resolve(stage: Stage, attack: Attack) -> None:
    state, hit = stage.state, attack.hit
    if attack.deed is Deed.OFFHAND_STRIKE:
        state.holder.offhand_bonus = 1
    scores = successes(attack.attack_faces), successes(attack.defence_faces)
    stage.emit(events.AttackResolved(attack.seat, attack.deed, attack.defence, *scores, hit))
    stage.face_rival(attack.target)
    if attack.deed is Deed.CAST_NET:
        _land_net(stage, attack)
    if hit and attack.deed is Deed.SHIELD_CHARGE:
        state.rival.prone = True
        stage.emit(events.KnockedDown(attack.target))
    if hit and can_wound(state.holder, attack.deed):
        harm.strike(stage, attack)
    if state.outcome:
        return
    if attack.defence is Deed.COUNTER and not hit:
        _counter(stage, attack)
    elif state.engaged:
        _push_back(stage, attack)
    else:
        pass_advantage(stage)


def _land_net(stage: Stage, attack: Attack) -> None:
    caster, target = stage.state.holder, stage.state.rival
    caster.holds_net = False
    if attack.hit:
        target.entangled = True
        stage.emit(events.Entangled(attack.target))
    else:
        caster.net_at = target.at
        stage.emit(events.NetFell(attack.seat, target.at))


def _counter(stage: Stage, attack: Attack) -> None:
    """No pushback: the defender takes the advantage and makes a Basic Attack at once."""
    state = stage.state
    state.holder.impetus = 0
    state.advantage, state.attack = attack.target, None
    stage.emit(events.Countered(attack.target))
    stage.emit(events.Declared(attack.target, Deed.BASIC_ATTACK, ()))
    begin_attack(stage, Deed.BASIC_ATTACK)


def _push_back(stage: Stage, attack: Attack) -> None:
    state = stage.state
    places = state.retreats(state.holder.at, evading=attack.defence is Deed.EVADE)
    if len(places) > 1:
        stage.ask(attack.target, Phase.RETREATING)
    elif places:
        fall_back(stage, places[0])
    else:
        state.rival.cornered = True
        stage.emit(events.Cornered(attack.target))
        _offer_press(stage)


def _offer_press(stage: Stage) -> None:
    state = stage.state
    state.attack = state.vacated = None
    if choices.could_press(state):
        stage.ask(state.advantage, Phase.PRESSING)
    else:
        pass_advantage(stage)
