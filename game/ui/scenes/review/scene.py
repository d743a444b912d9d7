"""The review of a finished match: its chart, what decided it, and its turning points."""

import functools
from collections.abc import Hashable, Sequence
from dataclasses import replace

import pygame

from game.match.match import Match
from game.match.review.moments import Moment
from game.match.review.report import LESS_SURE
from game.match.review.review import TURNING_POINTS, Review
from game.match.review.story import story_of
from game.ui.drawing import ornaments, text
from game.ui.drawing.backdrop import Backdrop, CachedDrawing
from game.ui.drawing.canvas import STAGE, Canvas
from game.ui.drawing.palette import Contestant
from game.ui.forms.menu import wall
from game.ui.forms.pictures import keep_picture
from game.ui.input.controls import Control
from game.ui.input.focus import Handled
from game.ui.input.intents import VERBS, Command, Intent, Navigate
from game.ui.kit.teams import contestants
from game.ui.playback.reviewer import Reviewer
from game.ui.scenes.match.chronicle import ChronicleScene
from game.ui.scenes.match.replay import ReplayScene
from game.ui.scenes.match.tableau import paint_tableau, verdict_of
from game.ui.scenes.review import cards, chart, layout, panels
from game.ui.scenes.review.practice import PracticeScene
from game.ui.scenes.review.snapshots import snapshot
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.widgets.prompt_bar import PromptBar, Verb

_CHART = "chance_chart"
_NO_FAULT = "No choice by {name} cost 3 points or more."
_NO_MORE = "No other choice cost 3 points or more."


class ReviewScene(Scene):
    app: App

    def __init__(self, app: App, match: Match) -> None:
        super().__init__(app)
        self.review, self._contestants = Review(match), contestants(match.seats)
        self.mods = match.plan.opening.mods
        self.reviewer = Reviewer(app, self.review, self._contestants)
        self._story = text.plain(story_of(match), self._contestants)
        self._ending = self._replay_at(match.beats)
        self._posed = self._replay_at(0)
        """Neither is shown: one lends its figures, and the other is drawn for the cards."""
        self._first_card, self._cursor = 0, 0
        self._pictures: dict[Hashable, pygame.Surface] = {}
        if self.mods:
            app.notice.show(LESS_SURE, 6, lasting=True)

    @property
    def contestants(self) -> Sequence[Contestant]:
        return self._contestants

    @property
    def at_rest(self) -> bool:
        return self.review.is_complete and all(
            key in self._pictures for key in self._picture_keys()
        )

    def show(self, canvas: Canvas) -> None:
        self._lay_cards()  # the review goes on while the match is watched
        scenery, self._bar = canvas.blank(), PromptBar(canvas, self.app.devices.label)
        self._paint(scenery)
        self._bar.paint(scenery)
        self._backdrop, self._cursor_drawing = Backdrop(scenery), CachedDrawing()

    def hide(self) -> None:
        del self._backdrop

    def close(self) -> None:
        self.reviewer.worker.close()

    def update(self, seconds: float) -> bool:
        if self.reviewer.update():
            self._lay_cards()
            return True
        for key, moment in zip(self._picture_keys(), self._shown, strict=True):
            if key not in self._pictures:
                self._pictures[key] = snapshot(self._posed, moment, key[1])
                return True
        return False

    def draw(self, canvas: Canvas) -> None:
        self._draw_review(canvas)
        self._bar.show(self._backdrop, *self._verbs(), self.app.focus.hovered)
        if self.app.focus.hovered == _CHART and self.review.judged:
            shown = self.reviewer.chart, self._pointed_at(), self._contestants
            self._cursor_drawing.show(canvas, chart.draw_cursor, *shown)

    def controls(self) -> list[Control]:
        seats = range(len(self.review.match.seats))
        controls = [
            Control(_CHART, layout.PLOT.inflate(40, 30), self._watch_pointed, group="chart")
        ]
        for seat in seats:
            turn = functools.partial(self._turn_to, seat)
            controls.append(
                Control(("seat", seat), layout.seat_row(seat, len(seats)), turn, group="seats")
            )
        for number, (moment, place) in enumerate(zip(self._shown, layout.CARDS, strict=False)):
            watch = functools.partial(self._watch, moment.position.beats)
            again = functools.partial(self._try_again, moment)
            controls += [
                Control(
                    ("see", number),
                    layout.picture_of(place),
                    watch,
                    "See it at the table.",
                    group="cards",
                ),
                Control(
                    ("try_again", number),
                    layout.button_of(place),
                    again,
                    shortcut=VERBS[number],
                    group="cards",
                ),
            ]
        return controls + self._bar.controls(*self._verbs())

    def default_focus(self) -> Hashable:
        return "watch"

    def handle(self, intent: Intent) -> Handled:
        focus = self.app.focus
        if isinstance(intent, Navigate) and focus.id == _CHART and not intent.direction.y:
            mark = self.reviewer.chart.mark_after(self._cursor, 1 if intent.direction.x > 0 else -1)
            if mark:
                focus.by_pointer, self._cursor = False, mark.beats
                return Handled.QUIETLY
        return super().handle(intent)

    def _paint(self, canvas: Canvas) -> None:
        match = self.review.match
        wall(canvas)
        verdict = verdict_of(match, self._contestants)
        paint_tableau(canvas, layout.TABLEAU, self._ending.table, verdict)
        top = (layout.TABLEAU.centerx, layout.TABLEAU.top + 46)
        ornaments.banner(canvas, verdict.words, top, layout.TABLEAU.width - 110, verdict.colour, 32)
        panels.paint_story(canvas, self._story)
        chart.paint_ground(canvas, chart.rounds_of(self.review))
        ornaments.panel(canvas, layout.SPLIT, studs=False)

    def _draw_review(self, canvas: Canvas) -> None:
        review, backdrop, seat = self.review, self._backdrop, self.reviewer.seat
        drawn, name = self.reviewer.chart, self._contestants[seat].name
        backdrop.begin(canvas)
        numbered = [
            (n, each.position.beats) for n, each in enumerate(self._shown, self._first_card + 1)
        ]
        backdrop.show(layout.CHART, chart.draw_chart, drawn, name, numbered)
        seats = range(len(review.match.seats))
        losses = [review.loss_per_choice(each) if review.is_complete else None for each in seats]
        backdrop.show(
            layout.STORY, panels.draw_seats, self._ending.table, self._contestants, losses, seat
        )
        if not review.is_complete:
            chart.draw_progress(canvas, review.progress)
            return
        backdrop.show(layout.SPLIT, panels.draw_split, self._split, drawn, self._split_captions())
        pictures = map(self._pictures.get, self._picture_keys())
        for place, card, picture, verb in zip(
            layout.CARDS, self._cards, pictures, VERBS, strict=False
        ):
            key = self.app.devices.label(verb)
            backdrop.show(place.inflate(16, 16), cards.draw_card, place, card, picture, key)
        if len(self._shown) < TURNING_POINTS:
            faultless = all(moment.worth > 0 for moment in self._moments)
            words = _NO_FAULT.format(name=name) if faultless else _NO_MORE
            backdrop.show(STAGE, cards.draw_no_fault, cards.room_after(len(self._shown)), words)

    def _split_captions(self) -> tuple[str, str, str]:
        seat, seats = self.reviewer.seat, len(self.review.match.seats)
        others = (
            f"{self._contestants[1 - seat].name}'s choices" if seats == 2 else "The others' choices"
        )
        return f"{self._contestants[seat].name}'s choices", others, "Luck"

    def _lay_cards(self) -> None:
        review, seat, first = self.review, self.reviewer.seat, self._first_card
        self._moments = review.moments_of(seat) if review.is_complete else []
        self._shown = self._moments[first : first + TURNING_POINTS]
        numbered = enumerate(self._shown, first + 1)
        self._cards = [cards.Card.of(each, n, self._contestants) for n, each in numbered]
        if review.is_complete:
            self._split = review.split(seat)

    def _picture_keys(self) -> list[tuple[int, tuple[int, int]]]:
        sizes = (cards.picture_size(self.app.canvas, card) for card in self._cards)
        return [(each.position.steps, size) for each, size in zip(self._shown, sizes, strict=True)]

    def _verbs(self) -> tuple[list[Verb], list[Verb]]:
        own = [
            Verb("watch", "Watch it", lambda: self._watch(0)),
            Verb("next_seat", "Next seat", lambda: self._turn_to(self.reviewer.seat + 1)),
        ]
        if len(self._moments) > TURNING_POINTS:
            own.append(
                Verb("more", f"All {len(self._moments)} moments", self._more, repeatable=True)
            )
        keys = VERBS[TURNING_POINTS:]
        return [replace(verb, command=key) for verb, key in zip(own, keys, strict=False)], [
            Verb("chronicle", "Chronicle", self._open_log, command=Command.LOG),
            Verb("picture", "Save picture", self._keep_picture),
            Verb("back", "Back", self.back, command=Command.BACK),
        ]

    def _turn_to(self, seat: int) -> None:
        self.reviewer.turn_to(seat % len(self.review.match.seats))
        self._first_card = 0
        self._lay_cards()

    def _more(self) -> None:
        following = self._first_card + TURNING_POINTS
        self._first_card = following if following < len(self._moments) else 0
        self._lay_cards()

    def _pointed_at(self) -> int:
        """The pointer takes a mark that it is near."""
        focus, drawn = self.app.focus, self.reviewer.chart
        if not focus.by_pointer:
            return self._cursor
        for mark in drawn.legible(layout.PLOT, chart.MARK):
            if abs(drawn.spot(layout.PLOT, mark.beats, 0).x - focus.pointer.x) < chart.MARK / 2:
                return mark.beats
        return drawn.beats_at(layout.PLOT, focus.pointer)

    def _watch_pointed(self) -> None:
        self._watch(self._pointed_at())

    def _watch(self, beats: int) -> None:
        self.app.push(self._replay_at(beats))

    def _replay_at(self, beats: int) -> ReplayScene:
        replay = ReplayScene(self.app, self.review.match, self.reviewer)
        if beats:
            replay.player.scrub_to(beats)
        return replay

    def _try_again(self, moment: Moment) -> None:
        self.app.push(PracticeScene(self.app, self.review.match.plan, moment))

    def _open_log(self) -> None:
        lines = self._ending.player.screen.lines()
        self.app.push(ChronicleScene(self.app, wall, lines, self._contestants))

    def _keep_picture(self) -> None:
        keep_picture(self.app, self.review.info.id, self._draw_review)
