"""The skeleton of each beast as it stands, facing +x on y 0. Points are complex numbers."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple


class Limb(NamedTuple):
    """Shoulder, elbow and wrist; or hip, knee and hock."""

    root: complex
    middle: complex
    end: complex


@dataclass(frozen=True)
class Build:
    size: float
    """How much larger than its drawing the beast is, beside a gladiator."""
    attack: Literal["bite", "claw", "gore"]
    fore: Limb
    hind: Limb
    tail: complex
    neck: complex
    poll: complex
    """Where the head sits on the neck."""
    hinge: complex
    """The jaw's, from the poll."""
    carriage: float
    """Degrees by which the nose points down."""
    top: float
    belly: float
    """How far the body sinks before it lies on the ground."""
    slump: tuple[float, float]
    """The turns of neck and tail that lay them on the ground."""
    framing: tuple[complex, float]
    """The centre of a portrait from the poll, and the units across it."""
    toes: float
    """How far a foot reaches ahead of its wrist or hock."""
    gape: float = 1
    """How wide the jaw opens, beside a cat's."""
    maned: bool = False
    """Its neck covers the shoulder."""
    boss: bool = False


_LION = Build(
    size=1.0,
    attack="claw",
    fore=Limb(68 - 158j, 60 - 96j, 67 - 38j),
    hind=Limb(-84 - 154j, -77 - 98j, -108 - 54j),
    tail=-118 - 168j,
    neck=72 - 168j,
    poll=122 - 208j,
    hinge=22 + 20j,
    carriage=6,
    top=285,
    belly=84,
    slump=(50, -76),
    framing=(14 + 6j, 204),
    toes=40,
    maned=True,
)
_BULL = Build(
    size=1.02,
    attack="gore",
    fore=Limb(66 - 168j, 58 - 104j, 64 - 52j),
    hind=Limb(-92 - 172j, -88 - 112j, -116 - 64j),
    tail=-128 - 204j,
    neck=84 - 216j,
    poll=146 - 196j,
    hinge=46 + 28j,
    carriage=42,
    top=290,
    belly=84,
    slump=(42, 4),
    framing=(26 + 4j, 244),
    toes=25,
    gape=0.6,
)

BUILDS = {
    "wolf": Build(
        size=0.86,
        attack="bite",
        fore=Limb(62 - 156j, 54 - 102j, 60 - 38j),
        hind=Limb(-78 - 156j, -70 - 106j, -106 - 58j),
        tail=-102 - 168j,
        neck=62 - 162j,
        poll=124 - 192j,
        hinge=22 + 14j,
        carriage=8,
        top=255,
        belly=92,
        slump=(48, 22),
        framing=(28 - 4j, 184),
        toes=32,
        maned=True,
    ),
    "boar": Build(
        size=0.9,
        attack="gore",
        fore=Limb(46 - 124j, 42 - 70j, 47 - 36j),
        hind=Limb(-80 - 126j, -78 - 78j, -96 - 44j),
        tail=-118 - 146j,
        neck=52 - 160j,
        poll=92 - 140j,
        hinge=26 + 30j,
        carriage=20,
        top=232,
        belly=56,
        slump=(22, -4),
        framing=(44 + 10j, 212),
        toes=22,
        gape=0.7,
    ),
    "leopard": replace(
        _LION,
        size=0.84,
        neck=76 - 178j,
        poll=132 - 186j,
        hinge=18 + 16j,
        top=235,
        belly=92,
        slump=(58, -76),
        framing=(20 + 4j, 138),
        maned=False,
    ),
    "bear": Build(
        size=1.08,
        attack="claw",
        fore=Limb(54 - 164j, 50 - 98j, 58 - 38j),
        hind=Limb(-80 - 152j, -74 - 92j, -89 - 40j),
        tail=-126 - 160j,
        neck=70 - 196j,
        poll=126 - 174j,
        hinge=24 + 22j,
        carriage=10,
        top=242,
        belly=68,
        slump=(44, -10),
        framing=(26 + 2j, 176),
        toes=50,
    ),
    "lion": _LION,
    "bull": _BULL,
    "nemean_lion": replace(
        _LION, size=1.22, top=294, belly=68, slump=(52, -80), framing=(14 + 0j, 216), boss=True
    ),
    "cretan_bull": replace(_BULL, size=1.22, top=294, framing=(26 - 6j, 276), boss=True),
}
KINDS = tuple(BUILDS)


@dataclass(frozen=True)
class Beast:
    kind: str
    enraged: bool = False
    """A boss in its second phase. The others look the same either way."""

    def __post_init__(self) -> None:
        if self.kind not in BUILDS:
            raise ValueError(f"no beast is called {self.kind!r} (choose from {', '.join(KINDS)})")

    @property
    def build(self) -> Build:
        return BUILDS[self.kind]

    @property
    def raging(self) -> bool:
        return self.enraged and self.build.boss

    @property
    def hide(self) -> str:
        """Its folder in `sprites/beasts`."""
        return f"{self.kind}_enraged" if self.raging else self.kind
