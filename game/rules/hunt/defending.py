"""One die of a beast's attack: luck, then an evasion or a block, then the stagger."""

from msgspec.structs import replace

from game.rules.hunt import events
from game.rules.hunt.figures import Champion
from game.rules.hunt.situation import Assault
from game.rules.hunt.stage import Stage
from game.rules.hunt.track import LUCK_DIE, damage_through, percentage, poise_after_hit


def threaten(stage: Stage, assault: Assault) -> bool:
    """Returns whether he has a defence to choose. The lucky need none; the staggered have none."""
    stage.state.assault, champion = assault, stage.state.champions[assault.seat]
    stage.tell(events.Assaulted, assault)
    if _is_lucky(stage, champion):
        return False
    if champion.staggered:
        _wound(stage, champion, assault.blow.damage, blocked=False)
    return not champion.staggered and champion.health > 0


def defend(stage: Stage, assault: Assault, stamina: int) -> bool:
    """With no stamina, he blocks. Returns whether he has evaded, and so has a free maneuver."""
    state, champion = stage.state, stage.state.champions[assault.seat]
    champion.stamina -= stamina
    track, face = state.defence_track(assault, stamina), stage.chance.roll(assault.sides)
    evaded, staggers = track.evades(face), track.staggers(face)
    champion.evasions += evaded
    stage.tell(events.Defended, assault, track, face, evaded, staggers)
    if evaded:
        state.assault = replace(assault, stagger_due=staggers)
        return True
    _wound(stage, champion, assault.blow.damage, blocked=not stamina)
    if staggers and champion.health:
        stagger(stage, champion)
    return False


def stagger(stage: Stage, champion: Champion) -> None:
    champion.staggered = True
    stage.tell(events.ChampionStaggered, champion.seat)


def _is_lucky(stage: Stage, champion: Champion) -> bool:
    faces = stage.chance.roll(LUCK_DIE), stage.chance.roll(LUCK_DIE)
    roll, luck = percentage(*faces), champion.kit.luck
    passed = roll <= luck
    stage.tell(events.LuckTested, champion.seat, faces, roll, luck, passed)
    return passed


def _wound(stage: Stage, champion: Champion, damage: int, *, blocked: bool) -> None:
    protection, helpless = champion.protection(blocking=blocked), champion.staggered
    through = damage_through(damage, protection)
    champion.health = max(0, champion.health - through)
    champion.poise = poise_after_hit(champion.poise)
    stage.tell(events.ChampionWounded, champion.seat, through, protection, blocked, helpless)
    if not champion.health:
        champion.staggered = False
        stage.tell(events.ChampionFell, champion.seat)
