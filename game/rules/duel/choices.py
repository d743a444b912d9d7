"""The legal actions."""

import functools

from game.rules.contract import Action
from game.rules.duel import arts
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
from game.rules.duel.missiles import armed_with, within_reach
from game.rules.duel.situation import Missile, Phase, Situation

_ROLLS: dict[Phase, type[Wager | Block | Focus | Catch | Snatch]] = {
    Phase.WAGERING: Wager,
    Phase.BLOCKING: Block,
    Phase.FOCUSING: Focus,
    Phase.CATCHING: Catch,
    Phase.SNATCHING: Snatch,
}


def legal_actions(bout: Situation) -> tuple[Action, ...]:
    if (seat := bout.to_act) is None:
        return ()
    if bout.phase is Phase.DARING and (blow := bout.blow):
        art = arts.on_offer(bout, seat, blow)
        return _strike_or_dare(blow.rest > 0 and bout.may_dare(seat), art.id if art else None)
    luck = bout.luck_allowed(seat)
    if bout.phase is not Phase.ACTING:
        return _roll_with_luck(bout.phase, luck)
    own = bout.gladiators[seat]
    return _turn(
        armed_with(bout, seat),
        within_reach(bout, seat),
        own.heal_dice > 0,
        own.profile.signature > 0 and bout.gladiators[1 - seat].stunned,
        luck,
    )


@functools.cache
def _strike_or_dare(can_dare: bool, art: str | None) -> tuple[Action, ...]:
    return (Strike(), *[Dare()] * can_dare, *[Strike(art)] * bool(art))


@functools.cache
def _roll_with_luck(phase: Phase, most_luck: int) -> tuple[Action, ...]:
    return tuple(_ROLLS[phase](luck) for luck in range(most_luck + 1))


@functools.lru_cache(maxsize=4096)
def _turn(
    weapons: tuple[str, ...],
    piles: tuple[Missile, ...],
    can_heal: bool,
    can_finish: bool,
    most_luck: int,
) -> tuple[Action, ...]:
    lucks = range(most_luck + 1)
    targets = (*piles, None) if len(piles) > 1 else piles
    return (
        *(Attack(weapon, luck) for weapon in weapons for luck in lucks),
        *[Signature()] * can_finish,
        *(Heal(luck) for luck in lucks if can_heal),
        *(Retrieve(pile, luck) for pile in targets for luck in lucks),
    )
