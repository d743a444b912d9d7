"""What a hit does: location, damage, bleeding and the stumble roll."""

from msgspec.structs import replace

from game.rules.sands import endings, events
from game.rules.sands.attack import Attack
from game.rules.sands.events import Cause, Mishap, Purpose
from game.rules.sands.pools import damage_pool
from game.rules.sands.resolver import Resolver


def strike(resolver: Resolver, attack: Attack) -> None:
    state, seat = resolver.state, attack.target
    victim = state.gladiators[seat]
    area = attack.area or state.numbers.location(
        sum(resolver.roll(attack.seat, Purpose.LOCATION, 2))
    )
    threshold = victim.profile.wounded_on(area)
    state.attack = replace(attack, area=area)
    resolver.emit(events.Located(seat, area, threshold))

    pool = damage_pool(state, attack, attack.net_successes)
    rolled = resolver.test(attack.seat, Purpose.DAMAGE, pool.size, threshold=threshold, pool=pool)
    if (wounds := victim.wounds_borne(area, rolled)) < rolled:
        victim.stubborn -= 1
        resolver.emit(events.StayedUp(seat))
    told = victim.tells(area)
    victim.wounds = victim.wounds | {area: victim.wounds[area] + wounds}
    resolver.emit(events.Wounded(seat, area, wounds, victim.tells(area) and not told))
    if not wounds:
        return
    resolver.add_favour(attack.seat, 1, Cause.WOUNDING)
    if not state.slain_by(seat, area):
        _bleed(resolver, seat, wounds)
    if victim.wounds[area] >= victim.profile.beaten_by(area):
        endings.by_wounds(resolver, seat, area)
    else:
        _stumble(resolver, seat, wounds)


def _bleed(resolver: Resolver, seat: int, wounds: int) -> None:
    """A Stamina test against the wounds just taken: a bleeding counter for each success short."""
    victim = resolver.state.gladiators[seat]
    short = max(
        0,
        wounds - resolver.test(seat, Purpose.STAUNCH, victim.profile.bleeding_dice, needed=wounds),
    )
    victim.bleeding += short
    resolver.emit(events.Bled(seat, short, wounds))
    if short:
        resolver.add_favour(seat, 1, Cause.BLEEDING)


def _stumble(resolver: Resolver, seat: int, wounds: int) -> None:
    """A die per wound. One 1 loses his best Arena Die, two his weapon, three his footing."""
    victim = resolver.state.gladiators[seat]
    ones = (
        resolver.roll(seat, Purpose.STUMBLE, wounds).count(1)
        - victim.profile.perks.stumbles_ignored
    )
    if ones == 1:
        victim.dice, lost = victim.dice[:-1], victim.dice[-1:]
        resolver.emit(events.Stumbled(seat, Mishap.LOST_DIE, lost))
    elif ones == 2:
        victim.disarmed = True
        resolver.emit(events.Stumbled(seat, Mishap.DISARMED))
    elif ones >= 3:
        victim.prone = True
        resolver.emit(events.Stumbled(seat, Mishap.PRONE))
