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
    PRIZE_SLAIN = "the prize has fallen"
    WARD_FALLEN = "a champion who had to live has fallen"
    OUTLASTED = "the champions have lasted to the horn"


class Cause(StrEnum):
    """What has wounded a beast."""

    MOVE = "move"
    WALL = "wall"
    PILLAR = "pillar"
    BEAST = "beast"
    FIRE = "fire"
    PIT = "pit"
    RIPOSTE = "riposte"
    SPIKES = "spikes"


class RoundBegan(Event, frozen=True):
    """The intents come next. Every champion is steady again, with all his poise."""

    round: int


class Committed(Event, frozen=True):
    beast: int
    intent: Intent
    seat: int | None
    """Its quarry, or the champion through whom its line runs."""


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
    foregone: bool
    """No face could have changed anything, so there is no throw to ask for."""


class BeastWounded(Event, frozen=True):
    beast: int
    damage: int
    """After protection."""
    protection: int
    cause: Cause


class Pushed(Event, frozen=True):
    """The wounds of whatever it has run into follow."""

    beast: int
    origin: Hex
    path: Path
    """Empty if it had no room."""
    obstacle: Hex | None
    """The hex that stopped it."""


class Netted(Event, frozen=True):
    beast: int


class Baited(Event, frozen=True):
    """Its quarry or its line has changed."""

    beast: int
    seat: int


class Vaulted(Event, frozen=True):
    seat: int
    beast: int
    origin: Hex
    landing: Hex


class Foiled(Event, frozen=True):
    """A verb has cost a beast these attacks."""

    beast: int
    lost: tuple[Blow, ...]


class Refreshed(Event, frozen=True):
    """A kill has given a champion this much back."""

    seat: int
    stamina: int
    health: int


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
    leaps: bool


class Charged(Event, frozen=True):
    """As `Pushed`. If a champion is the obstacle, its attacks on him follow."""

    beast: int
    origin: Hex
    path: Path
    obstacle: Hex | None


class Turned(Event, frozen=True):
    """It cannot reach its quarry, and attacks this champion beside it instead."""

    beast: int
    seat: int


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
    foregone: bool
    """No face could have changed anything, so there is no throw to ask for."""


class ChampionWounded(Event, frozen=True):
    """His poise has dropped too."""

    seat: int
    damage: int
    """After protection."""
    protection: int
    blocked: bool
    helpless: bool
    """He was staggered, and so hit without a roll."""


class Reprieved(Event, frozen=True):
    """The hit would have felled him, but has left him 1 health."""

    seat: int


class ChampionStaggered(Event, frozen=True):
    seat: int


class ChampionFell(Event, frozen=True):
    seat: int


class Conceded(Event, frozen=True):
    seat: int


class Ended(Event, frozen=True):
    outcome: Outcome
