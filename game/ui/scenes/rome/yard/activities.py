"""How each order looks: what he holds, how he moves, what he works with, and where."""

from collections.abc import Callable, Mapping, Sequence
from typing import Final, NamedTuple

from msgspec.structs import replace

from game.rules.rome.gladiator import Gladiator, Order
from game.ui.figures import Look, moves
from game.ui.figures.clip import Clip
from game.ui.figures.pose import Arm, Leg, Pose, blend
from game.ui.figures.stance import Keys, guard, sway

FRAMES: Final = 16
AT_EASE: Final = Pose(-213j, 0, Leg(-30), Leg(26), Arm(-24, 10), Arm(8, 20), blade=56, hold=0)

_RING, _GATE = ("ring_west", "ring_east"), ("gate_west", "gate_east")
_DRILLING = (*_RING, *_GATE, "forge", "infirmary")


class Activity(NamedTuple):
    dress: Callable[[Look], Look]
    keys: Callable[[Look, Pose], Keys]
    """They end as they begin, and look their best at one half."""
    seconds: float
    prop: str
    reach: float
    """How far ahead of him the prop stands, as a share of his height."""
    spots: tuple[str, ...]
    """Where he would rather be, the best first."""

    def pose(self, look: Look, frame: int) -> Pose:
        clip: Clip[Look, Pose] = Clip(FRAMES, lambda him: self.keys(him, guard(him)), blend)
        return clip.pose(look, frame)


def _for_practice(look: Look) -> Look:
    return replace(look, weapon=("rudis", "steel"))


def _stripped(weapon: tuple[str, str] | None = None) -> Callable[[Look], Look]:
    return lambda look: Look(look.team, weapon=weapon)


def _lift(look: Look, ready: Pose) -> Keys:
    low = Pose(-34 - 128j, 44, Leg(-62), Leg(40), Arm(32, 34), Arm(4, 10), nod=-10)
    high = Pose(-6 - 204j, -10, Leg(-62), Leg(40), Arm(52, 104), Arm(8, 84), nod=-14)
    return {0: low, 0.15: low, 0.5: high, 0.7: sway(high, 3j, -2), 1: low}


def _sprint(look: Look, ready: Pose) -> Keys:
    left = Pose(-206j, 9, Leg(-26), Leg(44, 92, 20), Arm(44, 134), Arm(-48, 36))
    right = Pose(-206j, 9, Leg(22, 92, 20), Leg(-4), Arm(-48, 36), Arm(44, 134))
    return {0: left, 0.25: right, 0.5: left, 0.75: right, 1: left}


def _hammer(look: Look, ready: Pose) -> Keys:
    raised = sway(ready, -10 - 8j, -8)._replace(right_arm=Arm(96, 160), blade=-92)
    struck = sway(ready, 8 + 8j, 14)._replace(right_arm=Arm(40, 78), blade=-2)
    return {0: ready, 0.36: raised, 0.5: struck, 0.62: struck, 1: ready}


def _sit(look: Look, ready: Pose) -> Keys:
    slumped = Pose(-14 - 128j, 20, Leg(62), Leg(104), Arm(20, 62), Arm(6, 50), nod=18)
    return {0: slumped, 0.5: sway(slumped, 0, -7, -3)._replace(nod=2), 1: slumped}


def _show_off(look: Look, ready: Pose) -> Keys:
    salute = moves.triumph(look, ready)[1]
    lowered = sway(salute, 8j, 5)._replace(right_arm=Arm(-100, -168), blade=-66, nod=0)
    return {0: lowered, 0.5: salute, 1: lowered}


def _keep_watch(look: Look, ready: Pose) -> Keys:
    alert = AT_EASE._replace(right_arm=Arm(48, 92), blade=-88)
    return {0: alert, 0.5: sway(alert, 3 + 2j, -2)._replace(nod=-9), 1: alert}


ACTIVITIES: Final = {
    Order.MIGHT: Activity(_stripped(), _lift, 2.4, "", 0, _DRILLING),
    Order.SKILL: Activity(_for_practice, moves.lunge, 1.5, "post", 0.68, _DRILLING),
    Order.SPEED: Activity(_stripped(), _sprint, 1.4, "hurdles", 0.42, _DRILLING),
    Order.GRIT: Activity(_for_practice, moves.block, 1.7, "gallows", 0.58, _DRILLING),
    Order.SHOW: Activity(
        replace, _show_off, 1.9, "bouquets", 0.36, (*_GATE, "forge", "infirmary", *_RING)
    ),
    Order.WORK: Activity(
        _stripped(("spear", "steel")),
        _keep_watch,
        4,
        "strongbox",
        0.42,
        (*_GATE[::-1], "forge", "infirmary", *_RING),
    ),
    Order.FORGE: Activity(
        _stripped(("maul", "steel")), _hammer, 1.5, "anvil", 0.48, ("forge", *_DRILLING)
    ),
    Order.REST: Activity(_stripped(), _sit, 4, "bench", -0.04, ("infirmary", *_GATE, *_DRILLING)),
}
_FIRST_PICK = (Order.FORGE, Order.REST, Order.SHOW, Order.WORK)

Places = Mapping[tuple[int, Order], str]
"""The spot of each gladiator, by his id and his order."""


def places_of(roster: Sequence[Gladiator], before: Places) -> Places:
    """Whoever has the order that he had stays where he was, so that nobody need be looked for."""
    keys = sorted(((g.id, g.order) for g in roster), key=lambda key: key[1] not in _FIRST_PICK)
    places = {key: before[key] for key in keys if key in before}
    for key in keys:
        free = (spot for spot in ACTIVITIES[key[1]].spots if spot not in places.values())
        places[key] = places.get(key) or next(free)
    return places
