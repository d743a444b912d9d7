"""What a hit does: location, damage, bleeding and the stumble roll."""

from msgspec.structs import replace

from game.rules.sands import endings, events
from game.rules.sands.attack import Attack
from game.rules.sands.events import Cause, Mishap, Purpose
from game.rules.sands.pools import damage_pool
from game.rules.sands.stage import Stage


def strike(stage: Stage, attack: Attack) -> None:
    state, seat = stage.state, attack.target
    victim = state.gladiators[seat]
    area = attack.area or state.numbers.location(sum(stage.roll(attack.seat, Purpose.LOCATION, 2)))
    threshold = victim.profile.wounded_on(area)
    state.attack = replace(attack, area=area)
    stage.emit(events.Located(seat, area, threshold))

    pool = damage_pool(state, attack, attack.net_successes)
    wounds = stage.test(attack.seat, Purpose.DAMAGE, pool.size, threshold=threshold, pool=pool)
    told = victim.tells(area)
    victim.wounds = victim.wounds | {area: victim.wounds[area] + wounds}
    stage.emit(events.Wounded(seat, area, wounds, victim.tells(area) and not told))
    if not wounds:
        return
    stage.add_favour(attack.seat, 1, Cause.WOUNDING)
    if not victim.profile.killed_by(area, victim.wounds[area]):
        _bleed(stage, seat, wounds)
    if victim.wounds[area] >= victim.profile.beaten_by(area):
        endings.by_wounds(stage, seat, area)
    else:
        _stumble(stage, seat, wounds)


def _bleed(stage: Stage, seat: int, wounds: int) -> None:
    """A Stamina test against the wounds just taken: a bleeding counter for each success short."""
    victim = stage.state.gladiators[seat]
    short = max(0, wounds - stage.test(seat, Purpose.STAUNCH, victim.bleeding_dice, needed=wounds))
    victim.bleeding += short
    stage.emit(events.Bled(seat, short, wounds))
    if short:
        stage.add_favour(seat, 1, Cause.BLEEDING)


def _stumble(stage: Stage, seat: int, wounds: int) -> None:
    """A die per wound. One 1 loses his best Arena Die, two his weapon, three his footing."""
    victim = stage.state.gladiators[seat]
    ones = (
        stage.roll(seat, Purpose.STUMBLE, wounds).count(1) - victim.profile.perks.stumbles_ignored
    )
    if ones == 1:
        victim.dice, lost = victim.dice[:-1], victim.dice[-1:]
        stage.emit(events.Stumbled(seat, Mishap.LOST_DIE, lost))
    elif ones == 2:
        victim.disarmed = True
        stage.emit(events.Stumbled(seat, Mishap.DISARMED))
    elif ones >= 3:
        victim.prone = True
        stage.emit(events.Stumbled(seat, Mishap.PRONE))
