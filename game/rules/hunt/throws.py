"""Whether a throw can change anything. One that cannot is rolled without being asked for."""

from game.rules.hunt import damage
from game.rules.hunt.kits import Effect
from game.rules.hunt.situation import Assault, Situation, Strike
from game.rules.hunt.sliding import line_beyond, slide_of
from game.rules.hunt.track import ATTACK_DIE, Result


def attack_is_foregone(state: Situation, strike: Strike, boost: int) -> bool:
    """Every face does the same. A beast that a hit kills is not staggered as well."""
    track, beast = state.attack_track(strike, boost), state.beasts[strike.beast]
    worst, best = track.result(1), track.result(ATTACK_DIE)
    if beast.staggered or worst is best:
        return True
    return worst is Result.HIT and _harm_of_a_hit(state, strike) >= beast.health


def _harm_of_a_hit(state: Situation, strike: Strike) -> int:
    """With that of whatever a push would drive the beast into."""
    beast, move, harm = state.beasts[strike.beast], strike.move, damage.to_beast(state, strike)
    if move.effect is not Effect.PUSH:
        return harm
    slid = slide_of(
        state, beast, line_beyond(state.champions[strike.seat].at, beast.at, move.power)
    )
    return harm + sum(each.damage for each in slid.harms if each.beast == beast.number)


def defence_is_foregone(state: Situation, assault: Assault, stamina: int) -> bool:
    """It cannot decide the hit, nor a stagger that another die could follow up."""
    if 0 < stamina < assault.sides:
        return False
    track, champion = state.defence_track(assault, stamina), state.champions[assault.seat]
    if track.staggers(1) == track.staggers(assault.sides):
        return True
    if not (assault.has_more_dice or any(beast.blows for beast in state.beasts)):
        return True
    return not stamina and champion.falls_to(damage.to_champion(state, assault, blocking=True))
