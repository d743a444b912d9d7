"""Lays all that is above the console together, as it stands at one moment of play."""

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from typing import NamedTuple

from pygame import FRect

from game.rules.hexes import Hex
from game.rules.hunt.figures import Figure as Fighter
from game.ui.drawing import ornaments, palette
from game.ui.drawing.backdrop import CachedDrawing
from game.ui.drawing.canvas import Canvas
from game.ui.kit.animator import Act
from game.ui.kit.host import Host
from game.ui.tables.hunt import layout, looks
from game.ui.tables.hunt.animation.animator import HuntAnimator
from game.ui.tables.hunt.panels import banners, endings, foe_cards, sheets, threats
from game.ui.tables.hunt.panels.board import ground, overlay, pieces, plates
from game.ui.tables.hunt.panels.board.overlay import Sketch
from game.ui.tables.hunt.panels.preview import Prospect, Space, ViewSummary


class Moment(NamedTuple):
    summary: ViewSummary
    prospect: Prospect
    pointed_at: int | None
    is_asking: bool = False
    spaces: Mapping[Hex, Space] = {}
    targets: Sequence[Fighter] = ()


class Field:
    def __init__(
        self, host: Host, animator: HuntAnimator, panels: Sequence[FRect], chronicle: FRect
    ) -> None:
        """`panels` are each figure's sheet or card."""
        self._host, self._animator = host, animator
        self._panels, self._chronicle = panels, chronicle
        self._kept = defaultdict[Hashable, CachedDrawing](CachedDrawing)

    def draw_ground(self, canvas: Canvas, moment: Moment) -> None:
        """What lies flat, and the panels at the sides. Marks wait for the camera to rest."""
        view, framing, kept = moment.summary.view, self._animator.framing, self._kept
        with canvas.clipped(ground.viewport(canvas)):
            if framing.shot != framing.target:
                ground.draw_gliding(canvas, view.arena, self._host.art, framing.wide, framing.shot)
            else:
                stains = self._animator.stains if self._host.shows_blood else ()
                kept["ground"].show(
                    canvas, ground.draw, view.arena, self._host.art, framing.shot, stains
                )
                fighters, targets = looks.fighters(view), [each.at for each in moment.targets]
                ringed = [fighters[n].at for n in self._marked(moment) if not self._animator.acts]
                marks = (self._sketch(moment), moment.spaces, targets, ringed)
                kept["hexes"].show(canvas, overlay.draw_hexes, *marks)
        kept["headings"].show(canvas, banners.draw_headings, view.round, view.round_limit)
        if view.goal:
            goal = (layout.goal(len(view.champions)), endings.goal(view), self._host.contestants)
            kept["goal"].show(canvas, banners.draw_goal, *goal)
        if self._chronicle:
            kept["log"].show(canvas, ornaments.panel, self._chronicle, studs=False)
        self._draw_sides(canvas, moment)

    def draw_pieces(self, canvas: Canvas, moment: Moment, now: float) -> None:
        animator, kept, prospect = self._animator, self._kept, moment.prospect
        view, shot, teams = moment.summary.view, animator.framing.shot, self._host.teams
        context, sketch = pieces.DrawContext(canvas, shot, view, teams), self._sketch(moment)
        acts = animator.acts | dict.fromkeys(animator.sunk, Act("idle", 0, opacity=0))
        at_rest = shot == animator.framing.target
        with canvas.clipped(ground.viewport(canvas)):
            pieces.draw_fallen(context, acts)
            if at_rest:
                kept["long arrows"].show(canvas, overlay.draw_arrows, sketch, on_top=False)
                kept["spaces"].show(canvas, overlay.draw_spaces, shot, moment.spaces, prospect)
                for number, place in prospect.places.items():
                    pieces.draw_ghost(context, number, place)
            if at_rest and moment.is_asking:
                owners = self._host.contestants
                kept["plates"].show(canvas, plates.draw, sketch, owners, moment.spaces)
            pieces.draw(context, acts, animator.facing, dict.fromkeys(self._marked(moment), now))
            if at_rest:
                kept["short arrows"].show(canvas, overlay.draw_arrows, sketch, on_top=True)
            moving = frozenset(sketch.busy | animator.sunk)
            badges = (shot, view, teams, prospect.losses, moving)
            kept["badges"].show(canvas, pieces.draw_badges, *badges)
            if animator.missile:
                pieces.draw_missile(canvas, shot, animator.missile)

    def _draw_sides(self, canvas: Canvas, moment: Moment) -> None:
        view, now, prospect = moment.summary.view, moment.summary.forecast, moment.prospect
        after, then, owners = (
            prospect.after or view,
            prospect.forecast or now,
            self._host.contestants,
        )
        for seat, champion in enumerate(view.champions):
            risks, loss = (now.risks[seat], then.risks[seat]), prospect.losses.get(seat, 0)
            sheet = (self._panels[seat], owners[seat], champion, risks, loss)
            self._kept[seat].show(canvas, sheets.draw, *sheet, fatal=then.could_fell(champion))
        for number, beast in enumerate(view.beasts, view.beastmaster):
            threat = threats.of_beast(after.beasts[beast.number], then.courses.get(beast.number))
            threat = threat or threats.of_beast(beast, None)
            card = (self._panels[number], beast, owners, threat, prospect.losses.get(number, 0))
            self._kept[number].show(canvas, foe_cards.draw, *card)
        rims = dict.fromkeys(
            (looks.number_of(view, each) for each in moment.targets), palette.LEGAL
        )
        for number, colour in (rims | dict.fromkeys(self._marked(moment), palette.GOLD)).items():
            canvas.box(self._panels[number].inflate(10, 10), outline=colour, line=5)

    def _marked(self, moment: Moment) -> list[int]:
        """Whoever is to act, and whoever is pointed at."""
        fighters, numbers = (
            looks.fighters(moment.summary.view),
            {moment.summary.actor, moment.pointed_at},
        )
        return [number for number, each in enumerate(fighters) if number in numbers and each.health]

    def _sketch(self, moment: Moment) -> Sketch:
        view, figure, animator = moment.summary.view, moment.pointed_at, self._animator
        watched = None if figure is None or figure < view.beastmaster else figure - view.beastmaster
        busy = frozenset(number for number, act in animator.acts.items() if act.spot is not None)
        shot, forecast = animator.framing.target, moment.summary.forecast
        return Sketch(shot, view, forecast, moment.prospect, watched, busy)
