"""What can happen in The Hunt. A roll's event comes before the events that show its effect."""

from enum import StrEnum

from game.rules.contract import Event, Outcome
from game.rules.hexes import Hex, Path
from game.rules.hunt.foes import Blow, Intent
from game.rules.hunt.situation import Assault, Strike
from game.rules.hunt.track import AttackTrack, DefenceTrack, Result


class Ending(StrEnum):
    """An outcome's reason."""

    BEASTS_SLAIN = "every foe has fallen"
    CHAMPIONS_FALLEN = "no champion is left standing"
    LIMIT = "the round limit is reached"
    CONCEDED = "the beasts have been called off"


class RoundBegan(Event, frozen=True):
    """The intents come next. Every champion is steady again, with all his poise."""

    round: int


class Committed(Event, frozen=True):
    beast: int
    intent: Intent


class ChampionsBegan(Event, frozen=True):
    """Their stamina has refilled."""


class TurnBegan(Event, frozen=True):
    seat: int


class GaveWay(Event, frozen=True):
    seat: int
    to: int


class TurnEnded(Event, frozen=True):
    seat: int
    stamina: int
    """What he keeps for defence."""


class ChampionMoved(Event, frozen=True):
    seat: int
    origin: Hex
    path: Path
    cost: int
    dodging: bool
    """Whether it is the free maneuver of an evasion."""


class Declared(Event, frozen=True):
    strike: Strike


class Continued(Event, frozen=True):
    """A combo has come to its next move, and the poise marker has slid down."""

    strike: Strike


class Struck(Event, frozen=True):
    """One move of a champion's attack."""

    strike: Strike
    track: AttackTrack
    face: int | None
    """None against a staggered beast, which is hit without a roll."""
    result: Result


class BeastWounded(Event, frozen=True):
    beast: int
    damage: int
    """After protection."""
    protection: int


class BeastStaggered(Event, frozen=True):
    beast: int
    lost: Blow | None


class Enraged(Event, frozen=True):
    """A boss has entered its second phase."""

    beast: int


class BeastFell(Event, frozen=True):
    beast: int


class BeastsBegan(Event, frozen=True):
    """No beast is staggered any longer."""


class BeastMoved(Event, frozen=True):
    beast: int
    origin: Hex
    path: Path


class Assaulted(Event, frozen=True):
    """One die of a beast's attack is coming. The luck test follows."""

    assault: Assault


class FellShort(Event, frozen=True):
    """An attack, or the rest of its dice, has nobody in reach."""

    beast: int
    blow: Blow


class LuckTested(Event, frozen=True):
    seat: int
    faces: tuple[int, int]
    """Tens and units, where 10 reads as 0."""
    roll: int
    luck: int
    passed: bool


class Defended(Event, frozen=True):
    """The evasion die has been rolled. With no stamina on the track, he blocked."""

    assault: Assault
    track: DefenceTrack
    face: int
    evaded: bool
    staggers: bool


class ChampionWounded(Event, frozen=True):
    """His poise has dropped too."""

    seat: int
    damage: int
    """After protection."""
    protection: int
    blocked: bool
    helpless: bool
    """He was staggered, and so hit without a roll."""


class ChampionStaggered(Event, frozen=True):
    seat: int


class ChampionFell(Event, frozen=True):
    seat: int


class Conceded(Event, frozen=True):
    seat: int


class Ended(Event, frozen=True):
    outcome: Outcome
