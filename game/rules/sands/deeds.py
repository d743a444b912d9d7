"""What a gladiator can declare. Names, prices and modifiers are in `data/numbers.toml`."""

from enum import StrEnum
from typing import Final


class Deed(StrEnum):
    BASIC_ATTACK = "basic_attack"
    STEP_ATTACK = "step_attack"
    OFFHAND_STRIKE = "offhand_strike"
    AIMED_STRIKE = "aimed_strike"
    FEINT = "feint"
    SHIELD_CHARGE = "shield_charge"
    LUNGE = "lunge"
    CAST_NET = "cast_net"

    STEP = "step"
    STAND_UP = "stand_up"
    PICK_UP = "pick_up"
    BREAK_FREE = "break_free"
    RECOVER_NET = "recover_net"
    CATCH_BREATH = "catch_breath"
    PLAY_TO_CROWD = "play_to_crowd"
    NO_ACTION = "no_action"
    YIELD = "yield"

    STANDARD_DEFENCE = "standard_defence"
    EVADE = "evade"
    COUNTER = "counter"


DEFENCES: Final = (Deed.STANDARD_DEFENCE, Deed.EVADE, Deed.COUNTER)
ACTIONS: Final = tuple(deed for deed in Deed if deed not in DEFENCES)
"""What the holder of the advantage chooses from."""
ATTACKS: Final = ACTIONS[: ACTIONS.index(Deed.STEP)]
OFF_HAND: Final = (Deed.OFFHAND_STRIKE, Deed.SHIELD_CHARGE, Deed.CAST_NET)
"""The attacks that are not made with the main weapon."""
