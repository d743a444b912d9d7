"""What a fight has led to: first each death and scar, and then the week's accounts."""

from collections.abc import Hashable
from pathlib import Path

from pygame import FRect

from game.match.campaign import Campaign
from game.rules.registry import GAMES
from game.rules.rome.choices import Proceed
from game.rules.rome.content import bookings, content
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import bold
from game.ui.input.controls import Control
from game.ui.scenes.rome import looks, scenery
from game.ui.scenes.rome.week import accounts, actors, losses, story
from game.ui.scenes.rome.week.actors import Actor
from game.ui.scenes.rome.week.pictured import PicturedScene
from game.ui.shell.app import App
from game.ui.widgets import prose
from game.ui.widgets.prompt_bar import Verb

_PICTURE = FRect(28, 140, 740, 380)
_STORY = FRect(28, 546, 740, 294)
_VERDICTS = {1.0: ("Victory", palette.OXBLOOD), 0.0: ("Defeat", "#3a2620")}
_NO_REPLAY = "There is no replay of this fight."


class AftermathScene(PicturedScene):
    TOPIC = "wounds"
    PAUSE_SECONDS = 0.5

    def __init__(self, app: App, campaign: Campaign, told: int = 0) -> None:
        """`told` is how many of the deaths and scars have been shown."""
        super().__init__(app, campaign)
        assert self.road.report is not None
        self._report, self._told = self.road.report, told
        self.loss = next(iter(losses.losses_in(self._report)[told:]), None)
        if not told:
            scenery.read_ahead(self.road)
        if self.loss:
            app.audio.play("fall" if self.loss.died else "gasp")
        elif self._report.score == 1 and not told:
            self.celebrate(_PICTURE)
        else:
            app.audio.play("coins")

    def compose_page(self, canvas: Canvas) -> None:
        if self.loss:
            self.cast = losses.paint_loss(canvas, self.road, self._report, self.loss)
        else:
            self._paint_fight(canvas)
            accounts.paint_takings(canvas, self._report)
            accounts.paint_people(canvas, self.road, self._report)
            accounts.paint_league(canvas, self.road, self._report)
            self.add(Control("standings", accounts.LEAGUE, pointer_only=True))
        self.button("onward", "Onward", story.ONWARD, self._go_on, primary=True)

    def default_focus(self) -> Hashable:
        return "onward"

    def verbs(self) -> list[Verb]:
        path = self._replay()
        watch = Verb("watch", "Watch the fight", self._watch, None if path else _NO_REPLAY)
        return [Verb("bar_onward", "Onward", self._go_on), watch]

    def why_no_hint(self) -> str:
        return "There is nothing to choose here."

    def _paint_fight(self, canvas: Canvas) -> None:
        report = self._report
        ground = looks.poster(report.game, canvas.area(_PICTURE).size)
        canvas.place(ground, _PICTURE.topleft, "topleft")
        ornaments.frame(canvas, _PICTURE)
        verdict, colour = _VERDICTS.get(report.score, ("A draw", palette.SEPIA))
        ornaments.banner(canvas, verdict, _PICTURE.midtop, 360, colour, 38)
        self.cast = actors.on_poster(self._actors(), _PICTURE, share=0.64)
        ornaments.panel(canvas, _STORY, "papyrus")
        room = _STORY.inflate(-52, -24)
        heading = f"{report.title}, in {GAMES[report.game].name}"
        ornaments.heading(canvas, heading, (room.left, room.top + 22), room.width, palette.OXBLOOD)
        headline = FRect(room.left, room.top + 44, room.width, 96 if report.remark else 220)
        prose.write(canvas, report.headline, bold(32, palette.INK), headline, centred=True)
        if report.remark:
            speech = FRect(room.left, headline.bottom, room.width, room.bottom - headline.bottom)
            words = f"{content().lanistae[report.lanista].name}: “{report.remark}”"
            story.paint_speaker(canvas, speech, self.road, report.lanista, words)

    def _actors(self) -> list[Actor]:
        road, report = self.road, self._report
        contract = bookings()[report.game].contracts()[road.bouts[-1].contract]
        foe = actors.foe_of(road, report.lanista, road.gladiator(report.foe), contract.beast)
        dead = {toll.gladiator for toll in report.tolls if toll.died}
        ours, theirs = {1.0: ("triumph", "kneel"), 0.0: ("kneel", "triumph")}.get(
            report.score, ("idle", "idle")
        )
        living = [each for each in report.party if each not in dead]
        ours, theirs = ours if living else "fall", "fall" if report.foe in dead else theirs
        return actors.facing(road, living or report.party[:1], foe, ours, theirs)

    def _replay(self) -> Path | None:
        path = self.campaign.last_match
        return path if path and path.exists() else None

    def _watch(self) -> None:
        if path := self._replay():
            self.app.go.open_file(path)

    def _go_on(self) -> None:
        if self.loss:
            self.app.replace(AftermathScene(self.app, self.campaign, self._told + 1))
        else:
            self.choose(Proceed())
