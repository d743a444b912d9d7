"""A skeleton's attitude. The figure faces +x, stands on y 0, and is about 440 units tall."""

import cmath
import math
from typing import NamedTuple

THIGH, SHIN, UPPER_ARM, FOREARM = 100, 98, 70, 68
ANKLE_HEIGHT = 19


class Arm(NamedTuple):
    """Degrees swung forward from hanging down: 90 points ahead and 180 up."""

    upper: float
    fore: float


class Leg(NamedTuple):
    """Where the ankle is; the knee follows. A positive `tip` points the toes down."""

    x: float
    lift: float = 0
    tip: float = 0


class Pose(NamedTuple):
    """Points are complex numbers, and angles other than the arms' are degrees clockwise."""

    hip: complex
    lean: float
    right_leg: Leg
    left_leg: Leg
    right_arm: Arm
    left_arm: Arm
    blade: float = 0
    shield: float = 0
    nod: float = 0
    net_spread: float = 0
    """Above one half, a net is in flight."""
    drawn: float = 0
    """Above one half, a bow is bent."""
    let_go: float = 0
    """Above one half, the weapon has left the hand."""
    hold: float = 1
    """How firmly the left hand keeps to a weapon that takes both."""

    def on_torso(self, offset: complex) -> complex:
        return self.hip + turned(offset, self.lean)


def turned(point: complex, degrees: float) -> complex:
    return point * cmath.rect(1, math.radians(degrees))


def bend_leg(hip: complex, leg: Leg, knee_side: int) -> tuple[float, float]:
    """How thigh and shin turn to bring the ankle as near to its place as they reach."""
    span, heading = cmath.polar(complex(leg.x, -ANKLE_HEIGHT - leg.lift) - hip)
    span = min(span, THIGH + SHIN - 0.01)
    at_hip = math.acos((THIGH**2 + span**2 - SHIN**2) / (2 * THIGH * span))
    at_ankle = math.acos((SHIN**2 + span**2 - THIGH**2) / (2 * SHIN * span))
    return (
        math.degrees(heading - knee_side * at_hip) - 90,
        math.degrees(heading + knee_side * at_ankle) - 90,
    )


def reach(shoulder: complex, hand: complex) -> Arm:
    """The arm, elbow down, that brings the hand as near to its place as it reaches."""
    span, heading = cmath.polar(hand - shoulder)
    span = min(max(span, 10), UPPER_ARM + FOREARM - 0.01)
    at_shoulder = math.acos((UPPER_ARM**2 + span**2 - FOREARM**2) / (2 * UPPER_ARM * span))
    at_hand = math.acos((FOREARM**2 + span**2 - UPPER_ARM**2) / (2 * FOREARM * span))
    return Arm(90 - math.degrees(heading + at_shoulder), 90 - math.degrees(heading - at_hand))


def blend(start: Pose, end: Pose, share: float) -> Pose:
    def number(first: float, second: float) -> float:
        return first + (second - first) * share

    def angle(first: float, second: float) -> float:
        return first + ((second - first + 180) % 360 - 180) * share

    return Pose(
        hip=start.hip + (end.hip - start.hip) * share,
        lean=angle(start.lean, end.lean),
        right_leg=Leg(*map(number, start.right_leg, end.right_leg)),
        left_leg=Leg(*map(number, start.left_leg, end.left_leg)),
        right_arm=Arm(*map(angle, start.right_arm, end.right_arm)),
        left_arm=Arm(*map(angle, start.left_arm, end.left_arm)),
        blade=angle(start.blade, end.blade),
        shield=angle(start.shield, end.shield),
        nod=angle(start.nod, end.nod),
        net_spread=number(start.net_spread, end.net_spread),
        drawn=number(start.drawn, end.drawn),
        let_go=number(start.let_go, end.let_go),
        hold=number(start.hold, end.hold),
    )
