"""The place and the key that each deed's card keeps from prompt to prompt."""

from collections.abc import Sequence
from typing import Final

from game.rules.sands.deeds import Deed
from game.rules.sands.previews import Offer
from game.ui.tables.sands import layout

RECTS: Final = (*layout.ATTACK_SLOTS, *layout.OTHER_SLOTS)
"""The first six have the number keys."""

# Deeds that share a slot are never open together to any shipped class. The first listed shows.
_SHARERS: Final = (
    (Deed.LUNGE, Deed.BASIC_ATTACK),
    (Deed.BREAK_FREE, Deed.STEP_ATTACK),
    (Deed.CAST_NET, Deed.OFFHAND_STRIKE),
    (Deed.RECOVER_NET, Deed.SHIELD_CHARGE),
    (Deed.FEINT,),
    (Deed.AIMED_STRIKE,),
    (Deed.STAND_UP, Deed.STEP),
    (Deed.NO_ACTION,),
    (Deed.PLAY_TO_CROWD,),
    (Deed.CATCH_BREATH,),
    (Deed.PICK_UP,),
    (Deed.YIELD,),
)
SLOT_OF: Final = {deed: slot for slot, deeds in enumerate(_SHARERS) for deed in deeds}


def dealt(offers: Sequence[Offer], *, engaged: bool) -> dict[int, Offer]:
    """By slot. An open deed whose slot is taken displaces a closed one, and so is never lost."""
    by_deed = {offer.deed: offer for offer in offers}
    listed = [
        (slot, by_deed[deed])
        for deed, slot in SLOT_OF.items()
        if deed in by_deed and not (engaged and deed is Deed.LUNGE)
    ]
    slots: dict[int, Offer] = {}
    crowded_out = [o for slot, o in listed if o.actions and slots.setdefault(slot, o) is not o]
    free = (slot for slot in range(len(RECTS)) if slot not in slots)
    slots |= {slot: offer for offer, slot in zip(crowded_out, free, strict=False)}
    for slot, offer in listed:
        slots.setdefault(slot, offer)
    return dict(sorted(slots.items()))
