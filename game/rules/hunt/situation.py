"""The facts of an encounter. The Hunt has no secrets, so a state and a view hold the same ones."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from operator import attrgetter
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple, replace

from game.rules.contract import Outcome
from game.rules.hexes import Hex, Path
from game.rules.hunt.arena import Arena
from game.rules.hunt.figures import Beast, Champion, Figure
from game.rules.hunt.foes import Blow, Intent
from game.rules.hunt.goals import Goal
from game.rules.hunt.ground import Region
from game.rules.hunt.kits import Effect, Move, Technique
from game.rules.hunt.numbers import Numbers
from game.rules.hunt.track import AttackTrack, DefenceTrack, poise_in_combo
from game.rules.shells import SituationShell


class Part(StrEnum):
    """The parts of a round, in order."""

    INTENTS = "intents"
    CHAMPIONS = "champions"
    BEASTS = "beasts"


class Phase(StrEnum):
    """What `to_act` must decide."""

    COMMITTING = "committing"
    ACTING = "acting"
    BOOSTING = "boosting"
    PROWLING = "prowling"
    """Where a beast that has named no quarry or line goes before its attacks."""
    TARGETING = "targeting"
    DEFENDING = "defending"
    DODGING = "dodging"
    """Where the free maneuver of an evasion ends."""
    RESOLVING = "resolving"
    """Nothing: this is a moment between decisions, or the end."""


class Strike(Struct, frozen=True):
    """A champion's attack that has been paid for."""

    seat: int
    beast: int
    technique: Technique
    step: int = 0
    """Which of its moves is due, from 0."""

    @property
    def move(self) -> Move:
        return self.technique.moves[self.step]


class Assault(Struct, frozen=True):
    """A beast's attack that is under way."""

    beast: int
    seat: int
    blow: Blow
    step: int = 0
    """Which of its dice is due, from 0."""
    stagger_due: bool = False
    """The evasion die has staggered him, but his free maneuver comes first."""
    pack: int = 0
    """How much of the blow's damage is owed to the pack."""

    @property
    def sides(self) -> int:
        return self.blow.dice[self.step]

    @property
    def has_more_dice(self) -> bool:
        return self.step + 1 < len(self.blow.dice)


class Situation(SituationShell, Struct):
    champions: list[Champion]
    beasts: list[Beast]
    arena: Arena
    numbers: Numbers
    encounter: str
    """Its name."""
    round_limit: int
    round: int = 1
    part: Part = Part.INTENTS
    phase: Phase = Phase.RESOLVING
    to_act: int | None = 0
    decision: int = 0
    beast_up: int = 0
    """The beast whose intent is being chosen, or whose turn it is."""
    may_give_way: bool = False
    """Whether the champion to act can still let another go first."""
    strike: Strike | None = None
    assault: Assault | None = None
    outcome: Outcome | None = None
    goal: Goal | None = None
    """Only a given position has one."""

    @property
    def seat_count(self) -> int:
        return len(self.champions) + 1

    def copied_fields(self) -> tuple[Any, ...]:
        """Only the figures are ever changed in place."""
        champions, beasts, *rest = astuple(self)
        return ([*map(replace, champions)], [*map(replace, beasts)], *rest)

    @property
    def beastmaster(self) -> int:
        return len(self.champions)

    @property
    def prize(self) -> Beast | None:
        """The beast whose fall wins the encounter."""
        return self.beasts[self.goal.prize] if self.goal and self.goal.prize is not None else None

    @property
    def wards(self) -> tuple[int, ...]:
        """The seats whose fall loses it."""
        return self.goal.wards if self.goal else ()

    @property
    def must_outlast(self) -> bool:
        return self.goal is not None and self.goal.outlast

    @property
    def actor(self) -> Figure:
        """The figure that the decision is about."""
        assert self.to_act is not None
        is_champion = self.to_act < len(self.champions)
        return self.champions[self.to_act] if is_champion else self.beasts[self.beast_up]

    def held_by(self, figures: Iterable[Figure]) -> Region:
        bit, held = self.arena.ground.bit, 0
        for figure in figures:
            if figure.health:
                held |= bit[figure.at]
        return held

    def sides_of(self, figure: Figure) -> tuple[Sequence[Figure], Sequence[Figure]]:
        """Its own side, and the other."""
        if isinstance(figure, Champion):
            return self.champions, self.beasts
        return self.beasts, self.champions

    def engaged(self, figure: Figure) -> bool:
        return bool(self.arena.ground.beside[figure.at] & self.held_by(self.sides_of(figure)[1]))

    def spaces(self, figure: Figure) -> int:
        """How far it goes at once: a maneuver, or as many as a beast's intent has."""
        if isinstance(figure, Champion):
            return self.numbers.maneuver
        return self.spaces_of(figure.intent) if figure.intent and not figure.held else 0

    def spaces_of(self, intent: Intent) -> int:
        return self.numbers.maneuver * intent.maneuvers

    def spaces_left(self, beast: Beast) -> int:
        """How far it can still go this round."""
        return self.spaces(beast) if beast.blows and not self.has_moved(beast) else 0

    def has_moved(self, beast: Beast) -> bool:
        """Whether it is in the midst of its attacks."""
        is_up = self.part is Part.BEASTS and beast.number == self.beast_up
        return is_up and self.phase is not Phase.PROWLING

    def waiting_beasts(self) -> list[Beast]:
        """Those with attacks to make, in turn order. The ones that choose go last."""
        return sorted([beast for beast in self.beasts if beast.blows], key=attrgetter("chooses"))

    def maneuver_cost(self, champion: Champion) -> int:
        paid = champion.maneuvered and self.part is Part.CHAMPIONS
        return self.further_maneuver_cost(champion) if paid else 0

    def further_maneuver_cost(self, champion: Champion) -> int:
        return max(1, self.numbers.maneuver_cost - champion.kit.perks.stride)

    def most_boost(self, champion: Champion) -> int:
        return self.numbers.most_boost + champion.kit.perks.boost

    def obstacles(self, figure: Figure) -> tuple[Region, Region]:
        """The foes that stop it, and the ground that it will not cross. Only beasts fear fire."""
        ground = self.arena.ground
        if isinstance(figure, Champion):
            return self.held_by(self.beasts), ground.pits
        if figure.intent and figure.intent.leaps:
            return 0, 0
        return self.held_by(self.champions), ground.hazards

    def destinations(self, figure: Figure) -> Region:
        """A figure passes through its friends, and stops on becoming engaged."""
        ground, (foes, barred) = self.arena.ground, self.obstacles(figure)
        walked = ground.walk(ground.bit[figure.at], self.spaces(figure), foes, barred)
        others = self.champions if isinstance(figure, Champion) else self.champions + self.beasts
        return walked & ~(self.held_by(others) | ground.hazards)

    def route(self, figure: Figure, destination: Hex) -> Path:
        """A shortest way to one of its destinations."""
        return self.arena.ground.way(figure.at, destination, *self.obstacles(figure))

    def routes(self, figure: Figure) -> dict[Hex, Path]:
        places = self.arena.ground.hexes(self.destinations(figure))
        return {place: self.route(figure, place) for place in places}

    def reaches(self, attacker: Figure, attack: Technique | Blow, target: Figure) -> bool:
        """The target must be near enough and in sight, and nobody shoots while engaged."""
        ground = self.arena.ground
        near = target.health and ground.within(attacker.at, attack.reach) & ground.bit[target.at]
        return bool(near) and not (attack.shot and self.engaged(attacker))

    def prey(self, beast: Beast) -> list[Champion]:
        """Whom its next attack can reach."""
        if beast.chooses:
            return [each for each in self.champions if self.reaches(beast, beast.blows[0], each)]
        quarry = None if beast.quarry is None else self.champions[beast.quarry]
        return [quarry] if quarry and self.reaches(beast, beast.blows[0], quarry) else []

    def move_follows(self, strike: Strike) -> bool:
        """A combo goes on for as long as its target stands."""
        return (
            strike.step + 1 < len(strike.technique.moves) and self.beasts[strike.beast].health > 0
        )

    def die_follows(self, assault: Assault) -> bool:
        """An attack's dice are all for one champion, for as long as he stands within its reach."""
        beast, champion = self.beasts[assault.beast], self.champions[assault.seat]
        goes_on = assault.has_more_dice and beast.health > 0
        return goes_on and self.reaches(beast, assault.blow, champion)

    def attack_track(self, strike: Strike, boost: int) -> AttackTrack:
        beast, move = self.beasts[strike.beast], strike.move
        to_hit = move.to_hit + beast.foe.bulk * (move.effect in (Effect.PUSH, Effect.NET))
        return AttackTrack(to_hit, poise_in_combo(beast.poise, strike.step), boost)

    def defence_track(self, assault: Assault, stamina: int) -> DefenceTrack:
        return DefenceTrack(assault.sides, self.champions[assault.seat].poise, stamina)
