"""What is in motion in the arena, and the moves that scripts are made of."""

import itertools
import math
from collections.abc import Iterable

from pygame import Vector2

from game.rules.contract import Event
from game.rules.duel.catalogue import FISTS
from game.rules.duel.missiles import armed_with
from game.rules.duel.state import View
from game.ui.drawing import palette
from game.ui.kit.animator import Act, Animator, Move, between
from game.ui.tables.duel import looks
from game.ui.tables.duel.layout import CHEST, FIGURE_HEIGHT, GAP, VIEWPORT, point
from game.ui.tables.duel.panels import history
from game.ui.tables.duel.panels.arena import Figure, Flight, Lying, lying
from game.ui.tables.duel.panels.plates import Impact
from game.ui.tables.duel.panels.recap import Recap, recap_of
from game.ui.widgets.script import Reveal, Script, ease

_BREATH_SECONDS = 4


class DuelAnimator(Animator[View]):
    """An act's spot is on the stage."""

    READING_SECONDS = 0.7
    MOST_STAINS = 10

    def settle(self) -> None:
        super().settle()
        self.flight: Flight | None = None
        self.impact: Impact | None = None
        self.health: dict[int, float] = {}
        """What a bar still shows, while it drains or fills."""

    def reset(self) -> None:
        super().reset()
        self.wielded: dict[int, str] = {}
        self.beaten: dict[int, str] = {}
        """The clip that each loser has ended on, until the view itself says who lost."""
        self.circling: Flight | None = None
        """A boomerang that has whiffed, until it is caught or dropped."""
        self.spotlit: int | None = None
        """Whose signature move is being made."""
        self.remember(())

    def remember(self, story: Iterable[Event]) -> None:
        self.story = list(story)
        """Every event that has been shown, oldest first."""
        self.rolls = history.latest_rolls(self.story)
        recaps = (recap_of(self.view, self.story, seat) for seat in (0, 1))
        self.recaps: list[Recap] = [recap for recap in recaps if recap]

    def script(self, event: Event, after: View) -> Script:
        """An event joins the story as it is revealed, and no sooner."""
        steps = super().script(event, after)
        yield from itertools.takewhile(lambda step: not isinstance(step, Reveal), steps)
        self.remember((*self.story, event))
        yield Reveal()
        yield from steps

    def figure(self, seat: int, now: float) -> Figure:
        """That gladiator as he is to be drawn."""
        own, armed = self.view.gladiators[seat], armed_with(self.view, seat)
        weapon = self.wielded.get(seat)
        if weapon is None or (weapon not in armed and seat not in self.acts):
            weapon = armed[0]
        elif weapon == own.dropped:
            weapon = FISTS
        wounds = looks.gashes(own.health / own.profile.health if self.host.shows_blood else 1)
        look = looks.look_of(own.profile.build, self.host.teams[seat], weapon, wounds)
        stunned = own.stunned and not (self.view.outcome or seat in self.beaten)
        return Figure(seat, look, self.acts.get(seat) or self._at_rest(seat, now), stunned)

    def in_reach(self, seat: int) -> float:
        """How far he must advance for his weapon to land."""
        return GAP - looks.reach(self.wielded.get(seat, FISTS)) * FIGURE_HEIGHT

    def act(
        self,
        seat: int,
        clip: str,
        part: tuple[float, float] = (0, 1),
        advance: tuple[float, float] = (0, 0),
        hop: float = 0,
    ) -> Move:
        """That part of a clip, while he covers that ground and rises as high as `hop` midway."""

        def move(share: float) -> None:
            spot = point(seat, between(advance, ease(share)))
            self.acts[seat] = Act(clip, between(part, share), spot, lift=hop * parabola(share))

        return move

    def recoil(self, seat: int, clip: str, distance: float) -> Move:
        """A whole clip, which throws him back and returns him to his place."""

        def move(share: float) -> None:
            self.pose(seat, clip, share, point(seat, -distance * math.sin(share**0.6 * math.pi)))

        return move

    def fly(self, piece: int, start: Vector2, end: Vector2, arc: float) -> Move:
        """A pole flies point first, and a boomerang spins."""
        weapon, spins = self.view.missiles[piece].weapon, self.view.weapon_of(piece).returns

        def move(share: float) -> None:
            at = start.lerp(end, share) - (0, arc * parabola(share))
            heading = Vector2(1, 0).angle_to(end - start - (0, arc * 4 * (1 - 2 * share)))
            self.flight = Flight(weapon, at, share * 1080 if spins else heading, piece)

        return move

    def drop(self, piece: int, start: Vector2, arc: float = 0) -> Move:
        return self.tumble(lying(self.view, piece), start, arc, piece)

    def tumble(self, rest: Lying, start: Vector2, arc: float, piece: int | None = None) -> Move:
        """A weapon falls to its place on the sand."""
        spin = 720 if self.view.weapons[rest.weapon].returns else 400

        def move(share: float) -> None:
            at = start.lerp(rest.at, share) - (0, arc * parabola(share))
            self.flight = Flight(rest.weapon, at, rest.turn + (1 - share) * spin, piece)

        return move

    def change_health(self, seat: int, after: View, size: float) -> Move:
        """Call it before the reveal. His bar follows the number that rises from him."""
        start, end = self.view.gladiators[seat].health, after.gladiators[seat].health
        harm = after.gladiators[1 - seat].dealt - self.view.gladiators[1 - seat].dealt
        words, sprite = (str(harm), "burst") if harm else (f"+{end - start}", "balm")

        def move(share: float) -> None:
            self.health[seat] = between((start, end), ease(share))
            self.impact = Impact(seat, words, sprite, size, share)

        return move

    def bleed(self, seat: int) -> None:
        self.host.effects.burst(point(seat, 20, CHEST), palette.WOUND)
        health = self.view.gladiators[seat].health
        self.stain(point(seat, health * 37 % 240 - 130) + (0, health * 11 % 50 - 20))

    def shower(self, petals: int) -> None:
        self.host.effects.petals(VIEWPORT.inflate(-60, -300), petals)

    def _at_rest(self, seat: int, now: float) -> Act:
        own, outcome = self.view.gladiators[seat], self.view.outcome
        if outcome and outcome.scores[seat] == 1:
            return Act("triumph", 1)
        if outcome and not outcome.scores[seat]:
            return Act("kneel" if own.health else "fall", 1)
        if seat in self.beaten:
            return Act(self.beaten[seat], 1)
        return Act("stunned" if own.stunned else "idle", (now / _BREATH_SECONDS + seat * 0.375) % 1)


def parabola(share: float) -> float:
    """From 0 up to 1 midway, and down again."""
    return 4 * share * (1 - share)
