"""The yard: the week's orders and spending, and the way to everything else."""

import functools
from collections.abc import Hashable, Iterator, Sequence

from pygame import FRect

from game.ai.rome.managers import Hint
from game.match.campaign import Campaign
from game.rules.rome.choices import Assign, Build, Buy, Choice, Sell
from game.rules.rome.gladiator import Gladiator
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas
from game.ui.input.controls import Control
from game.ui.input.focus import Handled
from game.ui.input.intents import Intent, Press
from game.ui.input.navigation import TARGETS
from game.ui.scenes.rome import yard_layout as layout
from game.ui.scenes.rome.frame import PAGE, RoadScene
from game.ui.scenes.rome.scenery import paint_scenery
from game.ui.scenes.rome.week.contracts import ContractsScene
from game.ui.scenes.rome.yard import orders, panels, signs
from game.ui.scenes.rome.yard.crew import Crew
from game.ui.scenes.rome.yard.league import LeagueScene
from game.ui.scenes.rome.yard.market import MarketScene
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.widgets.prompt_bar import Verb

_PANEL_WITH_SHADOW = layout.PANEL.inflate(70, 60)
_SLIP_UNDER_TRAY = FRect(240, 730, 1000, 60)
_RINGED = ("orders", "build", "gate")
"""The groups of controls that do not light themselves under the pointer."""


class YardScene(RoadScene):
    """The panel tells of whatever has the focus, until a gladiator or a building is opened."""

    TOPIC = "yard"
    SLIP = FRect(240, 110, 1000, 60)

    def __init__(self, app: App, campaign: Campaign) -> None:
        super().__init__(app, campaign)
        self.shown: Hashable = None
        """The id of the control that the panel tells of."""
        self.opened = False
        """Whether that gladiator is being given an order, or that building may now be built."""
        self._crew = Crew(self.road, lambda: app.settings)

    @property
    def at_rest(self) -> bool:
        return True

    @property
    def _building(self) -> str | None:
        return next((name for name in layout.SITES if self.shown == ("building", name)), None)

    @property
    def _ordering(self) -> Gladiator | None:
        shown = (each for each in self.road.roster if self.shown == ("gladiator", each.id))
        return next(shown, None) if self.opened else None

    def compose_page(self, canvas: Canvas) -> None:
        road = self.road
        self._crew.follow(road)
        self._subjects = layout.subjects(self._crew.spots, trainers=bool(road.trainers))
        if self.shown not in self._subjects:
            self.shown, self.opened = self._first_gladiator(), False
        paint_scenery(canvas, road)
        edge = FRect(layout.PICTURE.right - 16, -40, canvas.bounds.width, canvas.bounds.height + 80)
        canvas.glow(edge, "#140602", 22)
        ornaments.material(canvas, edge, "glaze")

    def controls(self) -> list[Control]:
        onward = Control("onward", layout.ONWARD, self._to_contracts, refusal=self._why_stay())
        return [onward, *self._in_yard(), *self._choices(), *super().controls()]

    def verbs(self) -> list[Verb]:
        nobody = None if self.road.roster else "There is nobody to give an order to."
        return [
            Verb("contracts", "Contracts", self._to_contracts, self._why_stay()),
            Verb("orders", "Close" if self._ordering else "Orders", self._to_orders, nobody),
            Verb("buildings", "Build", self._to_next_building, repeatable=True),
            Verb("market", "Market", self._to_market),
            Verb("league", "League", self._to_league),
        ]

    def default_focus(self) -> Hashable:
        if self.hint:
            return self.control_for(self.hint.choice)
        if gladiator := self._ordering:
            return ("order", gladiator.order)
        if self.opened:
            return "build" if self._can_grow() else self.shown
        return "gate" if self._why_stay() else "onward"

    def advice(self) -> Hint:
        self.opened = False
        return super().advice()

    def control_for(self, choice: Choice) -> Hashable:
        match choice:
            case Assign(number, order):
                return ("order", order) if self.opened else ("gladiator", number)
            case Build(building):
                return "build" if self.opened else ("building", building)
            case Buy() | Sell():
                return "gate"
        return "onward"

    def handle(self, intent: Intent) -> Handled:
        handled, focus = super().handle(intent), self.app.focus
        if self.app.scene is not self:
            return handled
        if handled is Handled.NO and isinstance(intent, Press) and focus.hovered is None:
            self.opened = False
        # On its way to the panel the pointer crosses other things, which must not take its place.
        pinned = self._ordering or (self.opened and focus.by_pointer)
        if not pinned and focus.hovered in self._subjects and focus.hovered != self.shown:
            self.shown, self.opened = focus.hovered, False
        return handled

    def focus_on(self, control_id: Hashable) -> None:
        super().focus_on(control_id)
        if control_id in self._subjects and not self.opened:
            self.shown = control_id

    def back(self) -> None:
        if self.opened:
            self._close()
        else:
            super().back()

    def update(self, seconds: float) -> bool:
        return self.app.window.focused and self._crew.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        """As a table is drawn, so that only what moves is painted again."""
        live, road, ordering = self._live, self.road, self._ordering
        live.begin(canvas)
        self._crew.draw(canvas, self.shown)
        covered = orders.TRAY if ordering else None
        live.show(PAGE, signs.draw_signs, road, self._crew.spots, self.shown, covered)
        if ordering:
            live.show(orders.TRAY.inflate(30, 24), orders.draw_orders, road, ordering)
        live.show(_PANEL_WITH_SHADOW, panels.draw_panel, road, self.shown)
        lit = self.app.focus.id == "onward"
        live.show(layout.ONWARD.inflate(16, 16), panels.draw_onward, lit=lit)
        self.draw_bar_and_hint(canvas)

    def mark_focus(self, canvas: Canvas, controls: Sequence[Control]) -> None:
        focus, focused = self.app.focus, self.app.focus.current(controls)
        if focused and focused.group in _RINGED and focus.by_pointer and focus.hovered:
            canvas.box(focused.rect.inflate(6, 6), outline=palette.GOLD, line=4, radius=9)
        Scene.mark_focus(self, canvas, controls)

    def _slip(self) -> FRect:
        return _SLIP_UNDER_TRAY if self._ordering else self.SLIP

    def _in_yard(self) -> Iterator[Control]:
        """The shoulder buttons visit each gladiator, and then the buildings as one."""
        covered = orders.TRAY if self._ordering else FRect()
        for subject, rect in self._subjects.items():
            activate = None if subject == "trainers" else functools.partial(self._open, subject)
            is_gladiator = isinstance(subject, tuple) and subject[0] == "gladiator"
            if not covered.colliderect(rect):
                yield Control(subject, rect, activate, group=TARGETS if is_gladiator else "place")
        if not covered:
            yield Control("gate", layout.MARKET, self._to_market, group="gate")

    def _choices(self) -> Iterator[Control]:
        if gladiator := self._ordering:
            for order, card in orders.CARDS.items():
                yield self._offer(("order", order), card, Assign(gladiator.id, order), "orders")
        if (building := self._building) and self._can_grow():
            yield self._offer("build", panels.BUILD, Build(building), "build")

    def _offer(self, key: Hashable, rect: FRect, choice: Assign | Build, group: str) -> Control:
        """A refusal is written on the control, so no tip need repeat it."""
        refusal = None if self._stands(choice) else self.road.why_not(choice)
        take = functools.partial(self._take, choice)
        return Control(key, rect, take, refusal=refusal, headline=refusal or "", group=group)

    def _stands(self, choice: Choice) -> bool:
        """Whether it is an order that he has already."""
        return any(choice == Assign(each.id, each.order) for each in self.road.roster)

    def _can_grow(self) -> bool:
        return self.road.buildings[self._building or ""] < signs.LEVELS

    def _why_stay(self) -> str | None:
        return None if self.road.roster else "First buy a gladiator at the market."

    def _first_gladiator(self) -> Hashable:
        return ("gladiator", self.road.roster[0].id) if self.road.roster else None

    def _open(self, subject: Hashable) -> None:
        self.opened = False
        if self.hint and self.control_for(self.hint.choice) != subject:
            self.hint = None
        self.shown, self.opened = subject, True
        self.app.audio.play("click")
        self.focus_on(self.default_focus())

    def _close(self) -> None:
        self.opened = False
        self.focus_on(self.shown)

    def _take(self, choice: Assign | Build) -> None:
        if not self._stands(choice):
            self.choose(choice)
        self.app.audio.play("coins" if isinstance(choice, Build) else "token")
        self._close()
        self.app.focus.be_wary()

    def _to_orders(self) -> None:
        if self._ordering:
            self._close()
        elif self._building or self.shown == "trainers":
            self._open(self._first_gladiator())
        else:
            self._open(self.shown)

    def _to_next_building(self) -> None:
        names = list(layout.SITES)
        number = names.index(self._building) + self.opened if self._building else 0
        self._open(("building", names[number % len(names)]))

    def _to_contracts(self) -> None:
        self._visit(ContractsScene(self.app, self.campaign))

    def _to_market(self) -> None:
        market = MarketScene(self.app, self.campaign, self.earlier)
        market.hint = self.hint if self.hint and isinstance(self.hint.choice, Buy | Sell) else None
        self._visit(market)

    def _to_league(self) -> None:
        self._visit(LeagueScene(self.app, self.campaign, self.earlier))

    def _visit(self, page: Scene) -> None:
        self.opened, self.hint = False, None
        self.app.audio.play("click")
        self.app.push(page)
