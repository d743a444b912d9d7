"""The figures on the sand. One with no health left has fallen, and is in nobody's way."""

from msgspec import Struct

from game.rules.hexes import Hex, Path
from game.rules.hunt.foes import Aim, Blow, Foe, Intent, Stance
from game.rules.hunt.kits import Kit


class Champion(Struct):
    seat: int
    kit: Kit
    at: Hex
    health: int
    stamina: int
    poise: int
    staggered: bool = False
    maneuvered: bool = False
    """Whether he has used this round's free maneuver."""
    done: bool = False
    """Whether he has had his turn this round."""
    conceded: bool = False
    dealt: int = 0
    kills: int = 0
    evasions: int = 0
    verbs_used: int = 0
    """This round."""
    reprieves_used: int = 0

    @property
    def has_verb_left(self) -> bool:
        return self.verbs_used <= self.kit.perks.verbs

    @property
    def has_reprieve(self) -> bool:
        return self.reprieves_used < self.kit.perks.reprieves

    def falls_to(self, damage: int) -> bool:
        return damage >= self.health and not self.has_reprieve

    def protection(self, *, blocking: bool) -> int:
        return self.kit.protection + self.kit.block * blocking


class Beast(Struct):
    """Any foe, though it be a man."""

    number: int
    """Its place among the beasts, from 0."""
    foe: Foe
    name: str
    """Such as "Lion", or "Wolf 2" where there are several."""
    at: Hex
    health: int
    full_health: int
    stance: Stance
    intent: Intent | None = None
    blows: tuple[Blow, ...] = ()
    """The attacks of its intent that it has yet to make."""
    tired_of: str | None = None
    """The intent that it cannot choose this round."""
    staggered: bool = False
    quarry: int | None = None
    """The seat that its attacks are for."""
    line: Path = ()
    """The hexes of the charge that it has yet to make, with whatever would stop it."""
    held: bool = False
    """It has been pushed or netted, and cannot move this round."""
    netted: int = 0
    """How much poise a net is costing it."""
    baited: int = 0
    """The protection that its quarry has against it, for having baited it."""

    @property
    def poise(self) -> int:
        return max(1, self.stance.poise - self.netted)

    @property
    def chooses(self) -> bool:
        """Whether the beastmaster will choose its way and its targets in its turn."""
        return self.intent is not None and self.intent.aim is Aim.FREE and self.quarry is None

    def drop_intent(self) -> None:
        """With all that was done to break it."""
        self.intent, self.blows, self.quarry, self.line = None, (), None, ()
        self.held, self.netted, self.baited = False, 0, 0

    @property
    def enraged(self) -> bool:
        """Whether it is a boss in its second phase."""
        return self.stance != self.foe.stances[0]

    @property
    def title(self) -> str:
        """Its name within a sentence."""
        return f"the {self.name}" if self.name == self.foe.name else self.name

    @property
    def open_intents(self) -> list[Intent]:
        """Those that it may choose: a tiring one cannot come two rounds running."""
        return [intent for intent in self.stance.intents if intent.id != self.tired_of]

    @property
    def blow_at_stake(self) -> Blow | None:
        """What a stagger would cost it: its first attack, unless that is its only one."""
        return self.blows[0] if len(self.blows) > 1 and not self.staggered else None

    def stance_due(self) -> Stance:
        return self.foe.stances[-1 if 2 * self.health <= self.full_health else 0]


Figure = Champion | Beast
