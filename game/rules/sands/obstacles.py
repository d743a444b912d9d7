"""What keeps a gladiator from a deed even when he can pay for it."""

import functools
from collections.abc import Callable, Mapping
from typing import Final

from msgspec import Struct

from game.rules.hexes import distance
from game.rules.sands.arena import Spacing, spacing
from game.rules.sands.deeds import Deed
from game.rules.sands.gladiator import Gladiator
from game.rules.sands.situation import Situation


class Plight(Struct, frozen=True):
    """All that the conditions of the deeds ask about. There are few, so each is judged once."""

    spacing: Spacing
    prone: bool
    entangled: bool
    disarmed: bool
    holds_net: bool
    net_fallen: bool
    net_at_hand: bool
    fresh: bool
    hurt: bool


def obstacles(situation: Situation, actor: Gladiator) -> Mapping[Deed, str]:
    """For each deed that `actor` cannot do, the reason, as a sentence."""
    first, second = situation.gladiators
    other = second if actor is first else first
    return _obstacles(
        Plight(
            spacing(situation.arena, actor.at, other.at, actor.speed),
            actor.prone,
            actor.entangled,
            actor.disarmed,
            actor.holds_net,
            net_fallen=actor.net_at is not None,
            net_at_hand=actor.net_at is not None and distance(actor.at, actor.net_at) <= 1,
            fresh=not actor.fatigue,
            hurt=actor.weary or actor.any_wound_tells,
        )
    )


@functools.cache
def _obstacles(plight: Plight) -> Mapping[Deed, str]:
    return {
        deed: reasons[0]
        for deed, conditions in _CONDITIONS.items()
        if (reasons := [reason for condition in conditions if (reason := condition(plight))])
    }


def _engaged(plight: Plight) -> str | None:
    return None if plight.spacing.engaged else "You must be engaged: in a hex beside your rival."


def _disengaged(plight: Plight) -> str | None:
    return "You cannot while engaged." if plight.spacing.engaged else None


def _free_to_move(plight: Plight) -> str | None:
    if plight.prone:
        return "You must stand up first."
    return "You must break free of the net first." if plight.entangled else None


def _room_to_step(plight: Plight) -> str | None:
    return "No hex beside you is free." if plight.spacing.boxed_in else None


def _room_to_close(plight: Plight) -> str | None:
    return None if plight.spacing.can_close else "No Step ends beside your rival."


def _spear_in_reach(plight: Plight) -> str | None:
    if plight.disarmed:
        return "You must pick up your spear first."
    return (
        None
        if plight.spacing.within_reach
        else "Your rival must be two hexes away, over open sand."
    )


def _net_in_range(plight: Plight) -> str | None:
    if not plight.holds_net:
        return "You have cast your net, and must recover it."
    in_range = plight.spacing.engaged or plight.spacing.within_reach
    return None if in_range else "Your rival must be within two hexes, over open sand."


def _net_at_hand(plight: Plight) -> str | None:
    if not plight.net_fallen:
        return "No net of yours lies on the sand."
    return None if plight.net_at_hand else "Your net lies too far away."


def _hurt(plight: Plight) -> str | None:
    return None if plight.hurt else "The crowd hears no plea until you are weary or a wound tells."


_CONDITIONS: Final[Mapping[Deed, tuple[Callable[[Plight], str | None], ...]]] = {
    Deed.BASIC_ATTACK: (_engaged,),
    Deed.STEP_ATTACK: (_free_to_move, _room_to_close),
    Deed.OFFHAND_STRIKE: (_engaged,),
    Deed.AIMED_STRIKE: (_engaged,),
    Deed.FEINT: (_engaged,),
    Deed.SHIELD_CHARGE: (_free_to_move, _engaged),
    Deed.LUNGE: (_spear_in_reach,),
    Deed.CAST_NET: (_net_in_range,),
    Deed.STEP: (_free_to_move, _room_to_step),
    Deed.STAND_UP: (lambda plight: None if plight.prone else "You are on your feet.",),
    Deed.PICK_UP: (lambda plight: None if plight.disarmed else "You hold your weapon.",),
    Deed.BREAK_FREE: (lambda plight: None if plight.entangled else "No net holds you.",),
    Deed.RECOVER_NET: (_net_at_hand,),
    Deed.CATCH_BREATH: (lambda plight: "You are fresh." if plight.fresh else None, _disengaged),
    Deed.PLAY_TO_CROWD: (_disengaged,),
    Deed.YIELD: (_hurt,),
    Deed.COUNTER: (_engaged,),
}
