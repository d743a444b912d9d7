"""The start of the road: the school picks its first gladiators."""

import functools
from collections.abc import Hashable

from pygame import FRect

from game.match.campaign import Campaign
from game.rules.rome.choices import Choice, Found
from game.rules.rome.state import FOUNDERS
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Style
from game.ui.input.controls import Control
from game.ui.input.navigation import TARGETS
from game.ui.scenes.rome.frame import RoadScene
from game.ui.scenes.rome.yard import lots
from game.ui.shell.app import App
from game.ui.widgets.prompt_bar import Verb

_FIRST, _PITCH = FRect(24, lots.TOP, 352, lots.BOTTOM - lots.TOP), 380
_FOUND = FRect(1484, 942, 412, 68)
_WORDS = FRect(24, 942, 1430, 68)
_ASKING = (
    "Choose three to open your school with. The other two stay in the market.",
    "Choose two more.",
    "Choose one more.",
    "These are your three. Choose one of them again to change your mind.",
)


class FoundingScene(RoadScene):
    TOPIC = "gladiators"
    RING = 14

    def __init__(self, app: App, campaign: Campaign) -> None:
        super().__init__(app, campaign)
        self.picked: list[int] = []

    def compose_page(self, canvas: Canvas) -> None:
        lots.paint_ground(canvas, self.road)
        for number, candidate in enumerate(self.road.market):
            rect, picked = _FIRST.move(_PITCH * number, 0), candidate.id in self.picked
            if picked:
                canvas.glow(rect.inflate(24, 24), palette.IVORY, 12)
            lots.draw_lot(canvas, rect, candidate, self.road.colours, taken=picked, footer=30)
            if picked:
                ornaments.banner(canvas, "Chosen", (rect.centerx, rect.bottom - 16), 190, size=24)
            full = len(self.picked) == FOUNDERS and not picked
            refusal = "You have three. Put one of them back first." if full else None
            toggle, whole = (
                functools.partial(self._toggle, candidate.id),
                rect.union(rect.move(0, -268)),
            )
            self.add(
                Control(("candidate", candidate.id), whole, toggle, refusal=refusal, group=TARGETS)
            )
        waiting = self._why_not()
        ornaments.panel(canvas, _WORDS, studs=False)
        canvas.text(
            _ASKING[len(self.picked)], _WORDS.center, Style(30), "centre", _WORDS.width - 40
        )
        self.button(
            "found", "Open the school", _FOUND, self._found, primary=not waiting, refusal=waiting
        )

    def verbs(self) -> list[Verb]:
        return [Verb("open", "Open the school", self._found, self._why_not())]

    def control_for(self, choice: Choice) -> Hashable:
        """The next step from those who are picked to those who are advised."""
        advised = choice.gladiators if isinstance(choice, Found) else ()
        steps = [n for n in self.picked if n not in advised] + [
            n for n in advised if n not in self.picked
        ]
        return ("candidate", steps[0]) if steps else "found"

    def _why_not(self) -> str | None:
        return None if len(self.picked) == FOUNDERS else "First choose three gladiators."

    def _toggle(self, number: int) -> None:
        if number in self.picked:
            self.picked.remove(number)
        else:
            self.picked.append(number)
        self.app.audio.play("equip")
        self.app.refresh()
        if self.hint:
            self.focus_on(self.control_for(self.hint.choice))
        elif len(self.picked) == FOUNDERS:
            self.focus_on("found")

    def _found(self) -> None:
        self.choose(Found(tuple(self.picked)))
