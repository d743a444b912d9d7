"""One die of a beast's attack: luck, then an evasion or a block, then the stagger."""

from msgspec.structs import replace

from game.rules.hexes import distance
from game.rules.hunt import damage, events
from game.rules.hunt.events import Cause
from game.rules.hunt.figures import Champion
from game.rules.hunt.resolver import Resolver
from game.rules.hunt.situation import Assault, Situation
from game.rules.hunt.throws import defence_is_foregone
from game.rules.hunt.track import LUCK_DIE, damage_through, is_lucky, percentage, poise_after_hit
from game.rules.hunt.wounding import wound


def threaten(resolver: Resolver, assault: Assault) -> bool:
    """Returns whether he has a defence to choose. The lucky need none; the staggered have none."""
    resolver.state.assault, champion = assault, resolver.state.champions[assault.seat]
    resolver.emit(events.Assaulted(assault))
    if _passes_luck_test(resolver, champion):
        return False
    if champion.staggered:
        _wound(resolver, assault, blocked=False)
    return not champion.staggered and champion.health > 0


def defend(resolver: Resolver, assault: Assault, stamina: int) -> bool:
    """With no stamina, he blocks. Returns whether he has evaded, and so has a free maneuver."""
    state, champion = resolver.state, resolver.state.champions[assault.seat]
    champion.stamina -= stamina
    track, face = state.defence_track(assault, stamina), resolver.chance.roll(assault.sides)
    evaded, staggers = track.evades(face), track.staggers(face)
    foregone = defence_is_foregone(state, assault, stamina)
    champion.evasions += evaded
    resolver.emit(events.Defended(assault, track, face, evaded, staggers, foregone))
    if evaded:
        state.assault = replace(assault, stagger_due=staggers)
        _strike_back(resolver, assault, Cause.RIPOSTE)
        return True
    _wound(resolver, assault, blocked=not stamina)
    if staggers and champion.health:
        stagger(resolver, champion)
    if not stamina and champion.health:
        _strike_back(resolver, assault, Cause.SPIKES)
    return False


def harm_in_return(state: Situation, assault: Assault, cause: Cause) -> int:
    """What his riposte or his spikes would do to the attacker."""
    champion, beast = state.champions[assault.seat], state.beasts[assault.beast]
    harm = champion.kit.perks.riposte if cause is Cause.RIPOSTE else champion.kit.perks.spikes
    return harm if distance(champion.at, beast.at) == 1 else 0


def _strike_back(resolver: Resolver, assault: Assault, cause: Cause) -> None:
    state = resolver.state
    if harm := harm_in_return(state, assault, cause):
        wound(resolver, state.beasts[assault.beast], harm, cause, state.champions[assault.seat])


def stagger(resolver: Resolver, champion: Champion) -> None:
    champion.staggered = True
    resolver.emit(events.ChampionStaggered(champion.seat))


def _passes_luck_test(resolver: Resolver, champion: Champion) -> bool:
    faces = resolver.chance.roll(LUCK_DIE), resolver.chance.roll(LUCK_DIE)
    roll, luck = percentage(*faces), champion.kit.luck
    passed = is_lucky(roll, luck)
    resolver.emit(events.LuckTested(champion.seat, faces, roll, luck, passed))
    return passed


def _wound(resolver: Resolver, assault: Assault, *, blocked: bool) -> None:
    champion = resolver.state.champions[assault.seat]
    protection, helpless = (
        damage.protection(resolver.state, assault, blocking=blocked),
        champion.staggered,
    )
    through = damage_through(assault.blow.damage, protection)
    reprieved = through >= champion.health and champion.has_reprieve
    champion.health = max(int(reprieved), champion.health - through)
    champion.reprieves_used += reprieved
    champion.poise = poise_after_hit(champion.poise)
    resolver.emit(events.ChampionWounded(champion.seat, through, protection, blocked, helpless))
    if reprieved:
        resolver.emit(events.Reprieved(champion.seat))
    if not champion.health:
        champion.staggered = False
        resolver.emit(events.ChampionFell(champion.seat))
