"""The colours of the game, shared by the screens and the art generators."""

from typing import NamedTuple

INK = "#24140e"
GLAZE = "#1b1311"
SEPIA = "#64452b"
SAND = "#dfbb80"
PAPYRUS = "#ecdab0"
IVORY = "#f6ead0"
MUTED = "#c4ad88"
CLAY = "#d47b3f"
OXBLOOD = "#8c2119"
GOLD = "#eebf58"
BRONZE = "#b4823a"

LEGAL = "#1c9088"
"""Teal means "you can act here", and nothing else."""
TARGET = "#e8301e"
WOUND = "#c0261d"


class Team(NamedTuple):
    name: str
    colour: str
    text: str
    """A tint that reads on a dark panel."""
    emblem: str
    """The icon that tells this team from the others without colour."""
    face: str
    """The look of its gladiator, where a game does not choose one."""
    helmet: str
    scars: tuple[str, ...] = ()
    """They go with the face."""


class Contestant(NamedTuple):
    """Who sits in a seat, as the screen shows him."""

    name: str
    team: Team


HOUSES = (
    Team("red", "#b02e22", "#f4907a", "eagle", "marcus", "murmillo"),
    Team("blue", "#25628f", "#8cc2ea", "trident", "brutus", "thraex"),
    Team("green", "#47773f", "#a5d08e", "laurel", "afer", "secutor"),
    Team("purple", "#6f3c7c", "#cfa4e0", "bolt", "gallus", "provocator"),
    Team("ochre", "#a8701c", "#f0c878", "sun", "senex", "hoplomachus"),
)
FACES = (
    *(team.face for team in HOUSES),
    *("scarred", "punic", "achillia", "amazon", "nubia"),
    *("germanus", "syrus", "maurus", "graecus", "dacus", "hispanus", "britta", "syra", "libya"),
)


def mix(first: str, second: str, share: float) -> str:
    """The colour that is `share` of the way from `first` to `second`."""
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def shade(colour: str, share: float = 0.3) -> str:
    """Darker, towards a warm black and never grey."""
    return mix(colour, "#200a08", share)


def tint(colour: str, share: float = 0.3) -> str:
    """Lighter, towards sunlight."""
    return mix(colour, "#fff4d6", share)
