"""What a hit comes to, once protection, the pack and every perk are counted."""

from msgspec.structs import replace

from game.rules.hunt.figures import Beast, Champion
from game.rules.hunt.foes import Blow
from game.rules.hunt.situation import Assault, Situation, Strike
from game.rules.hunt.track import damage_through


def to_beast(state: Situation, strike: Strike) -> int:
    """A verb with no damage of its own does none."""
    if not strike.move.damage:
        return 0
    champion, beast = state.champions[strike.seat], state.beasts[strike.beast]
    bonus = flanking(state, champion, beast) + champion.kit.perks.execution * beast.staggered
    return damage_through(strike.move.damage + bonus, beast.stance.protection)


def flanking(state: Situation, champion: Champion, beast: Beast) -> int:
    if not (bonus := champion.kit.perks.flanking):
        return 0
    allies = state.held_by(each for each in state.champions if each is not champion)
    return bonus if state.arena.ground.beside[beast.at] & allies else 0


def assault_on(state: Situation, beast: Beast, champion: Champion, blow: Blow) -> Assault:
    """The attack that the beast would begin from where everyone now stands."""
    if not beast.foe.pack:
        return Assault(beast.number, champion.seat, blow)
    mates = state.held_by([each for each in state.beasts if each.foe.pack and each is not beast])
    pack = beast.foe.pack * (mates & state.arena.ground.beside[champion.at]).bit_count()
    return Assault(beast.number, champion.seat, replace(blow, damage=blow.damage + pack), pack=pack)


def protection(state: Situation, assault: Assault, *, blocking: bool) -> int:
    champion, beast, ground = (
        state.champions[assault.seat],
        state.beasts[assault.beast],
        state.arena.ground,
    )
    total = champion.protection(blocking=blocking) + beast.baited
    for ally in state.champions:
        if (
            ally.kit.perks.bodyguard
            and ally.health
            and ground.bit[ally.at] & ground.beside[champion.at]
        ):
            total += ally.kit.perks.bodyguard
    return total


def to_champion(state: Situation, assault: Assault, *, blocking: bool = False) -> int:
    """Of one die."""
    return damage_through(assault.blow.damage, protection(state, assault, blocking=blocking))
