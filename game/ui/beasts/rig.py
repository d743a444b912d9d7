"""A beast's attitude, and where that puts each baked part."""

import cmath
import math
from typing import NamedTuple

from game.ui.beasts.builds import Beast, Build, Limb
from game.ui.figures.pose import turned
from game.ui.figures.rig import Piece

LEG_PARTS = ("upper", "lower", "foot")
FAR = "far"
"""The second layer of a piece on the shaded side."""


class Foot(NamedTuple):
    """How far a foot is from under its limb. A positive `tip` points the toes down."""

    x: float = 0
    lift: float = 0
    tip: float = 0


class Pose(NamedTuple):
    """Departures from the beast as it is drawn. Angles are degrees clockwise."""

    x: float = 0
    sink: float = 0
    pitch: float = 0
    """Of the body, about the hip."""
    neck: float = 0
    head: float = 0
    jaw: float = 0
    tail: float = 0
    blink: float = 0
    """Above one half, the eye is shut."""
    near_fore: Foot = Foot()
    far_fore: Foot = Foot()
    near_hind: Foot = Foot()
    far_hind: Foot = Foot()

    def on_body(self, build: Build, point: complex) -> complex:
        hip = build.hind.root
        return hip + complex(self.x, self.sink) + turned(point - hip, self.pitch)


def blend(start: Pose, end: Pose, share: float) -> Pose:
    def number(first: float, second: float) -> float:
        return first + (second - first) * share

    def foot(first: Foot, second: Foot) -> Foot:
        return Foot(*map(number, first, second))

    x, sink, pitch, neck, head, jaw, tail, blink = map(number, start[:8], end[:8])
    return Pose(x, sink, pitch, neck, head, jaw, tail, blink, *map(foot, start[8:], end[8:]))


def _heading(span: complex) -> float:
    return math.degrees(cmath.phase(span))


def _leg(beast: Beast, pose: Pose, name: str, foot: Foot, *layers: str) -> list[Piece]:
    """Elbows bend backward and knees forward, to bring the foot as near as they reach."""
    limb: Limb = beast.build.fore if name == "fore" else beast.build.hind
    upper, lower = limb.middle - limb.root, limb.end - limb.middle
    root = pose.on_body(beast.build, limb.root)
    sole = (complex(x, -limb.end.imag) for x in (0, beast.build.toes))
    clearance = max(turned(point, foot.tip).imag for point in sole)
    place = complex(limb.end.real + foot.x, min(limb.end.imag - foot.lift, -clearance))
    span, heading = cmath.polar(place - root)
    span = min(max(span, 0.4 * abs(limb.end - limb.root)), abs(upper) + abs(lower) - 0.01)
    bend = math.acos((abs(upper) ** 2 + span**2 - abs(lower) ** 2) / (2 * abs(upper) * span))
    middle = root + cmath.rect(abs(upper), heading + (bend if name == "fore" else -bend))
    end = root + cmath.rect(span, heading)
    turns = (
        _heading(middle - root) - _heading(upper),
        _heading(end - middle) - _heading(lower),
        foot.tip,
    )
    pieces = zip(LEG_PARTS, (root, middle, end), turns, strict=True)
    return [Piece(beast.hide, (f"{name}_{part}", *layers), at, turn) for part, at, turn in pieces]


def in_profile(beast: Beast, pose: Pose) -> list[Piece]:
    """Back to front. A piece's bone is the beast's hide, and its first layer the part."""
    build = beast.build

    def part(name: str, at: complex, turn: float) -> Piece:
        return Piece(beast.hide, (name,), at, turn)

    neck, neck_turn = pose.on_body(build, build.neck), pose.pitch + pose.neck
    poll = neck + turned(build.poll - build.neck, neck_turn)
    head_turn = neck_turn + build.carriage + pose.head
    foreleg, nape = _leg(beast, pose, "fore", pose.near_fore), part("neck", neck, neck_turn)
    return [
        *_leg(beast, pose, "hind", pose.far_hind, FAR),
        *_leg(beast, pose, "fore", pose.far_fore, FAR),
        part("tail", pose.on_body(build, build.tail), pose.pitch + pose.tail),
        part("body", pose.on_body(build, build.hind.root), pose.pitch),
        *_leg(beast, pose, "hind", pose.near_hind),
        *([*foreleg, nape] if build.maned else [nape, *foreleg]),
        part("jaw", poll + turned(build.hinge, head_turn), head_turn + pose.jaw * build.gape),
        part("head_blinking" if pose.blink > 0.5 else "head", poll, head_turn),
    ]
