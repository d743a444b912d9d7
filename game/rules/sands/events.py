"""What can happen in The Sands. A roll's event comes before the events that show its effect."""

from enum import StrEnum

from game.rules.contract import Event
from game.rules.hexes import Hex, Path
from game.rules.sands.attack import Pool
from game.rules.sands.body import Area
from game.rules.sands.deeds import Deed
from game.rules.sands.symbols import Dice


class Purpose(StrEnum):
    ARENA_DICE = "Arena Dice"
    SPEED = "Speed test"
    TIE_BREAK = "Tie-break"
    ATTACK = "Attack"
    DEFENCE = "Defence"
    LOCATION = "Hit location"
    DAMAGE = "Damage"
    STAUNCH = "Stamina test"
    STUMBLE = "Stumble roll"
    BLEEDING = "Bleeding test"
    BREAK_FREE = "Strength test"
    MISSIO = "Missio"


class Cause(StrEnum):
    """Why fatigue or favour has changed."""

    EFFORT = "the effort"
    TURN = "the turn's toil"
    SHIELD = "the shield's weight"
    BLEEDING = "bleeding"
    GIVING_GROUND = "giving ground"
    GOAD = "the referee's goad"
    REST = "catching breath"
    WOUNDING = "drawing blood"
    IDLING = "failing to close"
    SHOW = "playing to the crowd"


class Gait(StrEnum):
    STEP = "step"
    PUSHED = "pushed"
    EVADING = "evading"
    FOLLOWING = "following"


class Mishap(StrEnum):
    """What one, two, and three or more 1s on a stumble roll do."""

    LOST_DIE = "lost die"
    DISARMED = "disarmed"
    PRONE = "prone"


class Rolled(Event, frozen=True):
    seat: int
    purpose: Purpose
    faces: tuple[int, ...]
    threshold: int | None
    """The least face that succeeds; None where successes are not counted."""
    opens_chain: bool
    """A throw starts here. The rolls after it, up to the next such one, belong to that throw."""
    needed: int | None = None
    """The successes that pass, for a test against a fixed number."""
    pool: Pool | None = None


class TurnBegan(Event, frozen=True):
    turn: int


class DiceAllotted(Event, frozen=True):
    seat: int
    dice: Dice


class AdvantageWon(Event, frozen=True):
    seat: int
    successes: tuple[int, ...]
    feet: tuple[int, ...]
    """Both by seat."""


class AdvantagePassed(Event, frozen=True):
    seat: int
    """Who now holds it."""
    kept: bool = False
    """It came straight back, because the rival has no dice."""


class Declared(Event, frozen=True):
    """Also of a standard defence that was the only choice, and of a Counter's free attack."""

    seat: int
    deed: Deed
    payment: Dice
    pressing: bool = False


class Moved(Event, frozen=True):
    seat: int
    origin: Hex
    path: Path
    gait: Gait


class Turned(Event, frozen=True):
    seat: int
    facing: int


class AttackBegan(Event, frozen=True):
    seat: int
    deed: Deed
    flanking: bool
    area: Area | None


class LaurelSpent(Event, frozen=True):
    seat: int


class SkullSpent(Event, frozen=True):
    seat: int
    """Who spent it. The Skull was his rival's."""


class RerollCalled(Event, frozen=True):
    seat: int
    whose: int


class AttackResolved(Event, frozen=True):
    seat: int
    deed: Deed
    defence: Deed
    attack_successes: int
    defence_successes: int
    hit: bool


class Located(Event, frozen=True):
    seat: int
    area: Area
    threshold: int


class Wounded(Event, frozen=True):
    """With no wounds, the blow has glanced off."""

    seat: int
    area: Area
    wounds: int
    began_to_tell: bool


class StayedUp(Event, frozen=True):
    """He is Stubborn, and the blow that would have beaten him stops one wound short."""

    seat: int


class Bled(Event, frozen=True):
    """With no counters, the wound is clean."""

    seat: int
    counters: int
    wounds: int


class Stumbled(Event, frozen=True):
    seat: int
    mishap: Mishap
    lost: Dice = ()


class KnockedDown(Event, frozen=True):
    seat: int


class Entangled(Event, frozen=True):
    seat: int


class NetFell(Event, frozen=True):
    seat: int
    """Whose net it is."""
    place: Hex


class Struggled(Event, frozen=True):
    seat: int
    freed: bool


class Recovered(Event, frozen=True):
    """He has stood up, picked up his weapon or gathered his net."""

    seat: int
    deed: Deed


class Cornered(Event, frozen=True):
    seat: int


class Countered(Event, frozen=True):
    seat: int


class FatigueChanged(Event, frozen=True):
    seat: int
    change: int
    cause: Cause
    grew_weary: bool


class FavourChanged(Event, frozen=True):
    seat: int
    change: int
    cause: Cause


class TurnEnding(Event, frozen=True):
    """The Arena Dice are gone, and the bleeding and fatigue phase begins."""

    turn: int


class MarkHeld(Event, frozen=True):
    seat: int


class HourglassTurned(Event, frozen=True):
    seat: int
    left: int
    """At 0 he has taken them all back."""


class Beaten(Event, frozen=True):
    seat: int
    area: Area | None = None
    """Where the wounds are that beat him; None if he collapsed."""
    slain: bool = False


class Judged(Event, frozen=True):
    seat: int
    spared: bool


class Conceded(Event, frozen=True):
    seat: int


class Ended(Event, frozen=True):
    pass
