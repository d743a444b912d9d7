"""The scene in which any game is played."""

import functools
import itertools
from collections.abc import Callable, Hashable
from dataclasses import replace

from game.match.audience import Audience, HandOver
from game.match.campaign import Campaign, stored_campaigns
from game.match.honours import result_of, with_result
from game.match.launch import rematch_of
from game.match.match import Match
from game.match.seats import MatchPlan
from game.rules.contract import Outcome
from game.rules.errors import MuneraError, SetupError
from game.rules.log_text import who
from game.storage.autosave import Autosave
from game.ui import memory
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.director import Director
from game.ui.input.controls import Control
from game.ui.input.focus import Handled
from game.ui.input.intents import VERBS, Command, Intent, Press
from game.ui.scenes.arena import ArenaScene
from game.ui.scenes.hand_over import HandOverScene
from game.ui.scenes.pause import PauseScene
from game.ui.scenes.replay import ReplayScene
from game.ui.scenes.result import ResultScene
from game.ui.still import Patch
from game.ui.tables.registry import CAMPS
from game.ui.widgets import dice_tray
from game.ui.widgets.captions import draw_arrow, draw_instruction, draw_ring, draw_teaching
from game.ui.widgets.prompt_bar import Verb

_UNCOVER = "Show my hand"
_TAP_SECONDS = 0.4
_HINT_TIP = "What the Champion would do with what you can see, and why."


def start_match(app: App, plan: MatchPlan) -> None:
    sit_down(app, Audience(Match(plan), Autosave()))


def start_leg(app: App, campaign: Campaign) -> None:
    """Begin the match that is due in a series."""
    try:
        match = Match(campaign.plan())
    except MuneraError as error:
        app.refuse(str(error))
        return
    match.title = f"{campaign.info.name}: {campaign.series.fixture().title}"
    app.campaign = campaign
    sit_down(app, Audience(match, Autosave()))


def sit_down(app: App, audience: Audience) -> None:
    app.unfinished = audience
    if campaign := _campaign_awaiting(app, audience.match):
        campaign.follow(audience.saved_path())
    app.return_to_title(TableScene(app, audience))
    memory.release()


def make_camp(app: App, campaign: Campaign) -> None:
    if app.unfinished:
        app.unfinished.save_now()
    app.campaign, app.unfinished = campaign, None
    app.return_to_title(CAMPS[campaign.info.id](app, campaign))


def _campaign_awaiting(app: App, match: Match) -> Campaign | None:
    if not match.plan.leg:
        return None
    known = itertools.chain(filter(None, [app.campaign]), stored_campaigns())
    found = next((each for each in known if each.id == match.plan.leg.series), None)
    if found and found.awaits(match):
        app.campaign = found
        return found
    return None


class TableScene(ArenaScene):
    def __init__(self, app: App, audience: Audience) -> None:
        self.director = self._direct(app, audience)
        super().__init__(app, self.director)
        self._headline = Patch()
        self._failure_told: str | None = None
        self._last_lit: Hashable = None
        self._held_since: float | None = None
        app.audio.play("horn")

    def _direct(self, app: App, audience: Audience) -> Director:
        return Director(app, audience, self._interrupt)

    @property
    def seat_asked(self) -> int | None:
        asking = self.director.tray.waiting or self.director.prompt
        return asking.seat if asking else self.director.covered

    @property
    def at_rest(self) -> bool:
        return self.director.awaits_person and not self._moving

    def show(self, canvas: Canvas) -> None:
        super().show(canvas)
        self.director.reconsider()

    def close(self) -> None:
        super().close()
        self.director.thinker.close()
        self.director.audience.save_now()
        self.director.audience.look_away()
        self._tell_of_failed_save()

    def update(self, seconds: float) -> bool:
        covered = self._cover_when_let_go()
        return super().update(seconds) | self._tell_of_failed_save() | self._follow_lit() | covered

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if (lit := self.lit()) is None:
            return
        found = self.app.focus.by_pointer and self.app.focus.attended == lit
        for rect in (control.rect for control in self.controls() if control.key == lit):
            draw_ring(canvas, rect)
            if not found:  # once the pointer is there, the arrow would only hide things
                draw_arrow(canvas, rect, self.table.CAPTIONED.collidepoint(rect.center))

    def lit(self) -> Hashable:
        """The key of the control that a hint or a lesson points to, if any."""
        advice = self.director.advice
        return self.table.way_to(advice.action) if advice else None

    def end_frame(self) -> None:
        # Saving only now lets the writer's thread run while this one sleeps, and not mid-frame.
        self.director.audience.keep(resting=self.director.awaits_person)

    def likeliest(self) -> Hashable:
        if self.director.tray.waiting:
            return dice_tray.KEY
        if self.director.covered is not None:
            return _UNCOVER
        if (lit := self.lit()) is not None:
            return lit
        return self.table.likeliest() if self.director.prompt else "Skip"

    def handle(self, intent: Intent) -> Handled:
        was_held = self.director.tray.held
        handled = super().handle(intent)
        if self.director.tray.held and not was_held:
            self.app.audio.play("shake")
        pressed = isinstance(intent, Press) or intent is Command.CONFIRM
        if handled is Handled.NO and pressed and not self.director.awaits_person:
            self.director.skip()
            return Handled.DECISIVELY
        return handled

    def back(self) -> None:
        if not (self.director.prompt and self.table.back()):
            self._pause()

    def _draw_headline(self, canvas: Canvas) -> None:
        place, advice = self.table.INSTRUCTION, self.director.advice
        if advice:
            self._headline.show(canvas, draw_teaching, advice.words, self.names, place)
        else:
            self._headline.show(canvas, draw_instruction, self._instruction(), self.names, place)

    def _instruction(self) -> str:
        focused = self.app.focus.current(self.table.controls())
        if focused and focused.headline and self.app.focus.attended is not None:
            return focused.headline
        if throw := self.director.tray.waiting:
            return f"{who(throw.seat)}: throw {throw.purpose}."
        if prompt := self.director.prompt:
            return f"{who(prompt.seat)}: {self.table.instruction()}"
        if (seat := self.director.covered) is not None:
            return f"{who(seat)}: hold the button to see your hand, or tap it to keep it shown."
        return ""

    def _own_controls(self) -> list[Control]:
        return [self.director.tray.control()] if self.director.tray.waiting else []

    def _verbs(self) -> list[Verb]:
        if self.director.tray.waiting:
            return [Verb("Throw", self.director.tray.throw, command=VERBS[0])]
        if self.director.covered is not None:
            return [Verb(_UNCOVER, self._uncover, command=VERBS[0])]
        if not self.director.prompt:
            return [Verb("Skip", self.director.skip, command=Command.CONFIRM)]
        numbered = zip(self.table.verbs(), VERBS, strict=False)
        return [replace(verb, command=verb.command or command) for verb, command in numbered]

    def _shell_verbs(self) -> list[Verb]:
        director, tip = self.director, "Take back your last move."
        about_hints = "" if director.advice else _HINT_TIP  # or it would cover what is lit
        return [
            Verb("Undo", director.undo, director.why_no_undo(), tip, Command.UNDO),
            Verb("Hint", director.ask_for_hint, director.why_no_hint(), about_hints, Command.HINT),
            *super()._shell_verbs(),
            Verb("Menu", self._pause, command=Command.MENU),
        ]

    def _follow_lit(self) -> bool:
        """The focus goes with the arrow, so that Confirm alone follows it."""
        lit, before = self.lit(), self._last_lit
        self._last_lit = lit
        if lit is not None and lit != before and self.app.focus.dragged is None:
            self.app.refocus()
        return lit != before

    def _uncover(self) -> None:
        self._held_since = self.app.now if self.app.devices.is_down(VERBS[0]) else None
        self.director.uncover()

    def _cover_when_let_go(self) -> bool:
        if self._held_since is None or self.app.devices.is_down(VERBS[0]):
            return False
        held, self._held_since = self.app.now - self._held_since > _TAP_SECONDS, None
        if held:
            self.director.cover()
        return held

    def _tell_of_failed_save(self) -> bool:
        """Once for each cause, not at every move."""
        failure, told = self.director.audience.save_failure, self._failure_told
        self._failure_told = failure
        if failure and failure != told:
            self.app.notice.show(f"This match cannot be saved: {failure}. You can play on.", 8)
        return failure != told

    def _pause(self) -> None:
        audience, topic = self.director.audience, self.table.topic()
        self.app.push(PauseScene(self.app, self.draw_table, audience, self.seat_asked, topic))

    def _interrupt(self, cue: HandOver | Outcome) -> None:
        if isinstance(cue, HandOver):
            self.app.push(HandOverScene(self.app, self.director, cue))
            return
        self.app.unfinished = None
        self.director.thinker.close()
        if result := result_of(self.match, self.director.audience.saved_path()):
            self.app.change_school(lambda school: with_result(school, result))
        choices: dict[str, Callable[[], None]] = {"Rematch": self._rematch}
        if campaign := _campaign_awaiting(self.app, self.match):
            campaign.take_in(self.match)
            choices = {"Onward": functools.partial(make_camp, self.app, campaign)}
        choices["Watch again"] = self._watch_again
        self.app.push(ResultScene(self.app, self.draw_table, self.director, choices))

    def _watch_again(self) -> None:
        self.app.push(ReplayScene(self.app, self.match))

    def _rematch(self) -> None:
        try:
            start_match(self.app, rematch_of(self.match.plan))
        except SetupError as error:
            self.app.refuse(f"This match cannot be set up under today's rules: {error}")
