"""An event, or the asking for the wooden sword: its answers, their prices, and what followed."""

import functools
from collections.abc import Hashable, Iterator, Sequence

from msgspec.structs import replace
from pygame import FRect

from game.match.campaign import Campaign
from game.rules.rome.choices import Answer, Choice, Proceed
from game.rules.rome.content import content
from game.rules.rome.dilemmas import dilemma
from game.rules.rome.state import Phase, Term
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.text import Run, Style, bold
from game.ui.figures import Look
from game.ui.input.controls import Control
from game.ui.kit.lanistae import lanista_portrait
from game.ui.scenes.rome import looks
from game.ui.scenes.rome.sheet import below
from game.ui.scenes.rome.week import story
from game.ui.scenes.rome.week.actors import Actor
from game.ui.scenes.rome.week.pictured import PicturedScene
from game.ui.shell.app import App
from game.ui.widgets import prose
from game.ui.widgets.prompt_bar import Verb

_VISITOR = around((300, 380), 400)
_ARENA_FLOOR = FRect(460, 100, 660, 900)
_GOOD, _BAD = Style(26, "#a5d08e"), Style(26, "#f4a08a")
_RUDIS = ("rudis", "steel")
_ONLOOKERS = 3


class EventScene(PicturedScene):
    TOPIC = "week"
    PAUSE_SECONDS = 0.5
    RING = 12

    def __init__(self, app: App, campaign: Campaign) -> None:
        super().__init__(app, campaign)
        self.dilemma = dilemma(self.road)
        self._is_answered = self.road.phase is Phase.CONSEQUENCE
        self._is_freed = self.dilemma.gladiator in self.road.trainers
        if self._is_freed and self.dilemma.sword:
            self.celebrate(_ARENA_FLOOR)
        elif not self._is_answered:
            app.audio.play("horn" if self.dilemma.sword else "card")

    def compose_page(self, canvas: Canvas) -> None:
        event = self.dilemma
        self._paint_people(canvas)
        story.paint_scroll(canvas, event.title)
        if self._is_answered:
            self._paint_outcome(canvas)
            self.button("onward", "Onward", story.ONWARD, self._go_on, primary=True)
            return
        self._paint_words(canvas, story.above_cards(len(event.answers)), event.text)
        for index, card in enumerate(story.cards(len(event.answers))):
            reply, refusal = event.answers[index], self.road.why_not(Answer(index))
            rim = palette.SEPIA if refusal else palette.LEGAL
            story.paint_card(canvas, card, reply.caption, list(_terms(reply.terms)), rim=rim)
            answer = functools.partial(self.choose, Answer(index))
            self.add(Control(("answer", index), card, answer, refusal=refusal))

    def default_focus(self) -> Hashable:
        return "onward" if self._is_answered else self.control_for(self.road.legal_choices()[0])

    def verbs(self) -> list[Verb]:
        return [Verb("bar_onward", "Onward", self._go_on)] if self._is_answered else []

    def control_for(self, choice: Choice) -> Hashable:
        return ("answer", choice.index) if isinstance(choice, Answer) else "onward"

    def _go_on(self) -> None:
        self.choose(Proceed())

    def _paint_people(self, canvas: Canvas) -> None:
        """Whom it is about, or else the school itself, and the lanista who has a hand in it."""
        road, (who, lanista) = self.road, (self.dilemma.gladiator, self.dilemma.lanista)
        if self.dilemma.sword:
            story.paint_arena(canvas, roused=True)
        else:
            story.paint_yard(canvas, road)
        if who:
            owner = next((each for each in road.rivals if who in each.roster), road)
            story.paint_sheet(canvas, who, owner.colours)
            self.cast = story.standing([self._actor(looks.look_of(who, owner.colours))], 790)
            return
        onlookers = [
            Actor(looks.look_of(each, road.colours), "idle", 0.5 - 0.5 * n, flip=bool(lanista))
            for n, each in enumerate(road.roster[:_ONLOOKERS])
        ]
        self.cast = story.standing(onlookers, 740 if lanista else 560, 420 if lanista else 500)
        if lanista:
            team = looks.house(road.rival(lanista).colours)
            canvas.glow(_VISITOR.inflate(-150, -150).move(6, 12), "#140602c0", 90)
            face = lanista_portrait(lanista, team.name, canvas.px(_VISITOR.width))
            canvas.place(face, _VISITOR.center)
            name = content().lanistae[lanista].name
            ornaments.banner(canvas, name, _VISITOR.midbottom, 300, team.colour)

    def _actor(self, look: Look) -> Actor:
        if self._is_freed:
            return Actor(replace(look, weapon=_RUDIS, shield=None), "triumph")
        return Actor(look, "kneel" if self.dilemma.sword and not self._is_answered else "idle")

    def _paint_words(self, canvas: Canvas, room: FRect, words: str) -> None:
        event = self.dilemma
        if event.lanista and event.gladiator:
            story.paint_speaker(canvas, room, self.road, event.lanista, words)
        else:
            prose.write(canvas, words, Style(32, palette.INK), room)

    def _paint_outcome(self, canvas: Canvas) -> None:
        event = self.dilemma
        room = story.above_cards(1) if event.befell else story.WORDS
        before = room.move_to(height=270)
        self._paint_words(canvas, before, event.text)
        ornaments.meander(canvas, (room.left, before.bottom + 10, room.width, 18), palette.OXBLOOD)
        after = below(room, before.height + 40)
        prose.write(canvas, event.result, bold(34, palette.INK), after, centred=True)
        if event.befell:
            (card,), terms = story.cards(1), list(_terms(event.befell))
            story.paint_card(canvas, card, "What came of it", terms, rim=palette.BRONZE)


def _terms(terms: Sequence[Term]) -> Iterator[Run]:
    for number, term in enumerate(terms):
        if number:
            yield Run(" · ", Style(26, palette.MUTED))
        yield Run(term.text, _GOOD if term.good else _BAD)
