"""One die of a beast's attack: luck, then an evasion or a block, then the stagger."""

from msgspec.structs import replace

from game.rules.hunt import events
from game.rules.hunt.figures import Champion
from game.rules.hunt.resolver import Resolver
from game.rules.hunt.situation import Assault
from game.rules.hunt.track import LUCK_DIE, damage_through, is_lucky, percentage, poise_after_hit


def threaten(resolver: Resolver, assault: Assault) -> bool:
    """Returns whether he has a defence to choose. The lucky need none; the staggered have none."""
    resolver.state.assault, champion = assault, resolver.state.champions[assault.seat]
    resolver.emit(events.Assaulted(assault))
    if _passes_luck_test(resolver, champion):
        return False
    if champion.staggered:
        _wound(resolver, champion, assault.blow.damage, blocked=False)
    return not champion.staggered and champion.health > 0


def defend(resolver: Resolver, assault: Assault, stamina: int) -> bool:
    """With no stamina, he blocks. Returns whether he has evaded, and so has a free maneuver."""
    state, champion = resolver.state, resolver.state.champions[assault.seat]
    champion.stamina -= stamina
    track, face = state.defence_track(assault, stamina), resolver.chance.roll(assault.sides)
    evaded, staggers = track.evades(face), track.staggers(face)
    champion.evasions += evaded
    resolver.emit(events.Defended(assault, track, face, evaded, staggers))
    if evaded:
        state.assault = replace(assault, stagger_due=staggers)
        return True
    _wound(resolver, champion, assault.blow.damage, blocked=not stamina)
    if staggers and champion.health:
        stagger(resolver, champion)
    return False


def stagger(resolver: Resolver, champion: Champion) -> None:
    champion.staggered = True
    resolver.emit(events.ChampionStaggered(champion.seat))


def _passes_luck_test(resolver: Resolver, champion: Champion) -> bool:
    faces = resolver.chance.roll(LUCK_DIE), resolver.chance.roll(LUCK_DIE)
    roll, luck = percentage(*faces), champion.kit.luck
    passed = is_lucky(roll, luck)
    resolver.emit(events.LuckTested(champion.seat, faces, roll, luck, passed))
    return passed


def _wound(resolver: Resolver, champion: Champion, damage: int, *, blocked: bool) -> None:
    protection, helpless = champion.protection(blocking=blocked), champion.staggered
    through = damage_through(damage, protection)
    champion.health = max(0, champion.health - through)
    champion.poise = poise_after_hit(champion.poise)
    resolver.emit(events.ChampionWounded(champion.seat, through, protection, blocked, helpless))
    if not champion.health:
        champion.staggered = False
        resolver.emit(events.ChampionFell(champion.seat))
