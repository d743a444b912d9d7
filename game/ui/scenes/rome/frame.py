"""What every screen of the campaign has: the top bar, the key bar, undo and hints."""

from abc import abstractmethod
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from typing import ClassVar, Final

import pygame
from pygame import FRect

from game.ai.rome.managers import Hint
from game.match.campaign import Campaign
from game.match.rome import managing
from game.rules.log_text import literal
from game.rules.rome.choices import Choice, is_revocable
from game.rules.rome.content import content
from game.rules.rome.road import Road
from game.rules.rome.state import WEEKS_A_SEASON
from game.ui.drawing import ornaments
from game.ui.drawing.backdrop import Backdrop
from game.ui.drawing.canvas import STAGE, Canvas
from game.ui.forms import dialog
from game.ui.forms.menu import Painter, dimmed
from game.ui.input.controls import Control
from game.ui.input.intents import VERBS, Command
from game.ui.kit.camp import CampScene
from game.ui.scenes.match.chronicle import ChronicleScene
from game.ui.scenes.menus.settings import SettingsScene
from game.ui.scenes.rome import top_bar
from game.ui.scenes.rome.tips import show_any_tip
from game.ui.shell.app import App
from game.ui.widgets import prompt_bar
from game.ui.widgets.captions import draw_arrow, draw_ring, draw_teaching
from game.ui.widgets.prompt_bar import PromptBar, Verb

PAGE: Final = FRect(
    0, top_bar.HEIGHT, STAGE.width, STAGE.height - top_bar.HEIGHT - prompt_bar.HEIGHT
)
"""What lies between the two bars."""


class RoadScene(CampScene[Road]):
    """A subclass composes the page, and lists its own verbs."""

    TOPIC: ClassVar[str] = "week"
    """Where the rulebook opens."""
    SLIP = FRect(460, 110, 1000, 60)
    """Where a hint is written."""
    NOTICE_HEIGHT = 150

    def __init__(self, app: App, campaign: Campaign, earlier: list[Road] | None = None) -> None:
        """`earlier` is what Undo goes back through, if that is shared with another scene."""
        super().__init__(app, campaign)
        self.backdrop = _wall
        self.earlier = [] if earlier is None else earlier
        self.hint: Hint | None = None

    @property
    def road(self) -> Road:
        return self.series

    @abstractmethod
    def compose_page(self, canvas: Canvas) -> None: ...

    def draw_page(self, canvas: Canvas) -> None:
        """Whatever changes from frame to frame."""

    def verbs(self) -> list[Verb]:
        """The left of the key bar. They are numbered, unless they name a command."""
        return []

    def advice(self) -> Hint:
        return managing.hint(self.road)

    def why_no_hint(self) -> str | None:
        return None if self.road.legal_choices() else "There is nothing to choose here."

    def control_for(self, choice: Choice) -> Hashable:
        """The id of the control that a hint lights."""
        return None

    def choose(self, choice: Choice) -> None:
        before = self.road
        if reason := before.why_not(choice):
            self.app.refuse(reason)
            return
        if is_revocable(choice):
            self.earlier.append(before)
        else:
            self.earlier.clear()
        after, self.hint = before.choose(choice), None
        if after.phase is before.phase:
            self.change(after)
        else:
            self.campaign.change(after)
            self.app.go.make_camp(self.campaign)

    def undo(self) -> None:
        self.hint = None
        self.app.audio.play("card")
        self.change(self.earlier.pop())

    def back(self) -> None:
        self._pause()

    def compose(self, canvas: Canvas) -> None:
        self.compose_page(canvas)
        top_bar.draw_top_bar(canvas, self.road)
        self._bar, self._live = PromptBar(canvas, self.app.devices.label), Backdrop(canvas)
        self._bar.paint(canvas)
        self._no_hint = self.why_no_hint()

    def controls(self) -> list[Control]:
        return [*super().controls(), *self._bar.controls(*self._bar_verbs())]

    def default_focus(self) -> Hashable:
        return next(control.id for control in self.controls() if control.enabled)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.draw_page(canvas)
        self.draw_bar_and_hint(canvas)

    def end_frame(self) -> None:
        show_any_tip(self.app, self, self.road.week)

    def draw_bar_and_hint(self, canvas: Canvas) -> None:
        self._live.canvas = canvas
        self._bar.show(self._live, *self._bar_verbs(), self.app.focus.hovered)
        if not self.hint:
            return
        lit, focus = self.control_for(self.hint.choice), self.app.focus
        for rect in (control.rect for control in self.controls() if control.id == lit):
            draw_ring(canvas, rect)
            if not (focus.by_pointer and focus.hovered == lit):
                draw_arrow(canvas, rect, from_below=False)
        draw_teaching(canvas, literal(self.hint.text), (), self._slip())

    def mark_focus(self, canvas: Canvas, controls: Sequence[Control]) -> None:
        """A menu would name its keys here, over the bar that names them."""

    def focus_on(self, control_id: Hashable) -> None:
        self.app.focus.restart(self.controls(), control_id)

    def snapshot(self) -> Painter:
        """This screen as it looks now, to lie behind another."""
        shot = self.app.canvas.blank()
        self.draw(shot)
        self._bar.paint(shot)  # its keys do nothing there
        return lambda canvas: canvas.blit(
            pygame.transform.smoothscale(shot.surface, canvas.size), (0, 0)
        )

    def _slip(self) -> FRect:
        return self.SLIP

    def _bar_verbs(self) -> tuple[list[Verb], list[Verb]]:
        numbered = zip(self.verbs(), VERBS, strict=False)
        no_undo = None if self.earlier else "Only orders and spending in the yard can be undone."
        no_log = None if self.road.chronicle else "Nothing has happened yet."
        return [replace(verb, command=verb.command or key) for verb, key in numbered], [
            Verb("undo", "Undo", self.undo, no_undo, command=Command.UNDO),
            Verb("hint", "Hint", self._ask_for_hint, self._no_hint, command=Command.HINT),
            Verb("chronicle", "Chronicle", self._read_chronicle, no_log, command=Command.LOG),
            Verb("rules", "Rules", self._read_rules, command=Command.RULES),
            Verb("menu", "Menu", self._pause, command=Command.MENU),
        ]

    def _ask_for_hint(self) -> None:
        """Asking again puts it away."""
        self.hint = None if self.hint else self.advice()
        if self.hint and (lit := self.control_for(self.hint.choice)) is not None:
            self.focus_on(lit)

    def _read_chronicle(self) -> None:
        self.app.push(ChronicleScene(self.app, self.snapshot(), list(_chronicle(self.road)), ()))

    def _read_rules(self) -> None:
        self.app.go.read_rules(self.campaign.info, self.TOPIC)

    def _pause(self) -> None:
        app, behind = self.app, dimmed(self.snapshot())
        failure = self.campaign.save_failure
        words = f"This road cannot be saved: {failure}." if failure else "Every choice is saved."
        choices = [
            dialog.Choice("resume", "Resume", app.pop),
            dialog.Choice("settings", "Settings", lambda: app.push(SettingsScene(app, behind))),
            dialog.Choice("title", "Leave to title", app.return_to_title),
        ]
        app.push(dialog.DialogScene(app, behind, "Paused", words, choices))


def _wall(canvas: Canvas) -> None:
    ornaments.material(canvas, canvas.bounds, "tesserae", "#4a2219")


def _chronicle(road: Road) -> Iterator[str]:
    """Its entries as lines of a log, under a heading for each week."""
    headed = None
    for entry in road.chronicle:
        if entry.week != headed:
            headed, (season, week) = entry.week, divmod(entry.week, WEEKS_A_SEASON)
            yield f"*{content().cities[season].name}, week {week + 1}*"
        yield literal(entry.text)
