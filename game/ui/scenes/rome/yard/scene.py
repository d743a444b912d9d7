"""The yard: the week's orders and spending, and the way to everything else."""

import functools
from collections.abc import Hashable, Iterator, Sequence

from pygame import FRect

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
from game.ui.scenes.rome.yard import orders, panels, people, signs
from game.ui.scenes.rome.yard.activities import Places, places_of
from game.ui.scenes.rome.yard.league import LeagueScene
from game.ui.scenes.rome.yard.market import MarketScene
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.widgets.prompt_bar import Verb

_PANEL_WITH_SHADOW = layout.PANEL.inflate(70, 60)
_SLIP_UNDER_TRAY = FRect(240, 730, 1000, 60)
_STEP_SECONDS = 0.1
"""Everyone moves at the same moments, so that an idle yard is drawn only ten times a second."""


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
        self._places: Places = {}
        self._seconds = 0.0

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
        self._places = places_of(road.roster, self._places)
        self._spots = {number: layout.SPOTS[spot] for (number, _), spot in self._places.items()}
        self._subjects = layout.subjects(self._spots, trainers=bool(road.trainers))
        if self.shown not in self._subjects:
            self.shown, self.opened = self._first_gladiator(), False
        paint_scenery(canvas, road)
        edge = FRect(layout.PICTURE.right - 16, -40, canvas.bounds.width, canvas.bounds.height + 80)
        canvas.glow(edge, "#140602", 22)
        ornaments.material(canvas, edge, "glaze")

    def controls(self) -> list[Control]:
        return [*self._in_yard(), *self._in_tray_and_panel(), *super().controls()]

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

    def control_for(self, choice: Choice) -> Hashable:
        ordering = self._ordering
        match choice:
            case Assign(number, order):
                return (
                    ("order", order)
                    if ordering and ordering.id == number
                    else ("gladiator", number)
                )
            case Build() if ordering:
                return "orders"
            case Build(building):
                return (
                    "build"
                    if self._building == building and self.opened
                    else ("building", building)
                )
            case Buy() | Sell():
                return "market" if ordering else "gate"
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
        before = self._frames()
        if self.app.window.focused:
            self._seconds += seconds
        return self._frames() != before

    def draw(self, canvas: Canvas) -> None:
        """As a table is drawn, so that only what moves is painted again."""
        live, road, ordering = self._live, self.road, self._ordering
        live.begin(canvas)
        people.draw_trainers(canvas, road.trainers, road.colours)
        frames, posts = self._frames(), road.buildings["posts"] > 0
        for gladiator in sorted(road.roster, key=lambda each: self._spots[each.id].y):
            spot, frame = self._spots[gladiator.id], frames[gladiator.id]
            if self.shown == ("gladiator", gladiator.id):
                people.draw_base(canvas, spot, road.colours)
            people.draw_gladiator(canvas, gladiator, road.colours, spot, frame, posts=posts)
        covered = orders.TRAY if ordering else None
        live.show(PAGE, signs.draw_signs, road, self._spots, self.shown, covered)
        if ordering:
            live.show(orders.TRAY.inflate(30, 24), orders.draw_orders, road, ordering)
        live.show(_PANEL_WITH_SHADOW, panels.draw_panel, road, self.shown)
        live.show(
            layout.ONWARD.inflate(16, 16), panels.draw_onward, lit=self.app.focus.id == "onward"
        )
        self.draw_bar_and_hint(canvas)

    def mark_focus(self, canvas: Canvas, controls: Sequence[Control]) -> None:
        """The pointer gets a ring too on what does not light itself."""
        focus = self.app.focus
        focused = focus.current(controls)
        if (
            focus.by_pointer
            and focus.hovered
            and focused
            and focused.group in ("orders", "panel", "gate")
        ):
            canvas.box(focused.rect.inflate(6, 6), outline=palette.GOLD, line=4, radius=9)
        Scene.mark_focus(self, canvas, controls)

    def _slip(self) -> FRect:
        return _SLIP_UNDER_TRAY if self._ordering else self.SLIP

    def _frames(self) -> dict[int, int]:
        if self.app.settings.reduced_motion:
            return {each.id: people.CONTACT for each in self.road.roster}
        now = self._seconds // _STEP_SECONDS * _STEP_SECONDS
        return {each.id: people.frame_at(each, now) for each in self.road.roster}

    def _in_yard(self) -> Iterator[Control]:
        covered = orders.TRAY if self._ordering else FRect()
        for subject, rect in self._subjects.items():
            if not covered.colliderect(rect):
                activate = None if subject == "trainers" else functools.partial(self._open, subject)
                yield Control(subject, rect, activate, group=TARGETS)
        if not covered:
            yield Control("gate", layout.MARKET, self._to_market, group="gate")

    def _in_tray_and_panel(self) -> Iterator[Control]:
        if gladiator := self._ordering:
            for order, card in orders.CARDS.items():
                assign = Assign(gladiator.id, order)
                refusal = None if order is gladiator.order else self.road.why_not(assign)
                give = functools.partial(self._give, assign)
                yield Control(("order", order), card, give, refusal=refusal, group="orders")
        if (building := self._building) and self._can_grow():
            refusal, build = (
                self.road.why_not(Build(building)),
                functools.partial(self._build, building),
            )
            yield Control("build", panels.BUILD, build, refusal=refusal, group="panel")
        yield Control("onward", layout.ONWARD, self._to_contracts, refusal=self._why_stay())

    def _can_grow(self) -> bool:
        return self.road.buildings[self._building or ""] < signs.LEVELS

    def _why_stay(self) -> str | None:
        return None if self.road.roster else "First buy a gladiator at the market."

    def _first_gladiator(self) -> Hashable:
        return ("gladiator", self.road.roster[0].id) if self.road.roster else None

    def _open(self, subject: Hashable) -> None:
        self.shown, self.opened = subject, True
        self.app.audio.play("click")
        self.focus_on(self.default_focus())

    def _close(self) -> None:
        self.opened = False
        self.focus_on(self.shown)

    def _give(self, assign: Assign) -> None:
        if assign.order is not self.road.gladiator(assign.gladiator).order:
            self.choose(assign)
        self.app.audio.play("token")
        self._close()
        self.app.focus.be_wary()

    def _build(self, building: str) -> None:
        self.choose(Build(building))
        self.app.audio.play("coins")
        self._close()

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
