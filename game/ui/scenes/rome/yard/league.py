"""The league: the five schools by fame, each with its lanista and its gladiators."""

from collections.abc import Hashable

from pygame import FRect

from game.rules.log_text import ordinal
from game.rules.registry import GAMES
from game.rules.rome import billing, previews
from game.rules.rome.content import content
from game.rules.rome.gladiator import Gladiator
from game.rules.rome.previews import Standing
from game.rules.rome.road import Road
from game.ui.drawing import ornaments, palette
from game.ui.drawing.backdrop import CachedDrawing
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.text import Run, Style, bold, title
from game.ui.input.controls import Control
from game.ui.input.intents import Command
from game.ui.kit.lanistae import lanista_portrait
from game.ui.scenes.rome import looks, sheet
from game.ui.scenes.rome.frame import RoadScene
from game.ui.scenes.rome.yard_layout import ONWARD, PANEL
from game.ui.widgets.prompt_bar import Verb

_ROW, _PITCH = FRect(20, 104, 1436, 166), 185
_NICHE_PITCH = 140


class LeagueScene(RoadScene):
    """The panel has the sheet of whoever last had the focus."""

    TOPIC = "rivals"
    RING = 4

    def compose_page(self, canvas: Canvas) -> None:
        self._entrants: dict[Hashable, tuple[Gladiator, str]] = {}
        self._sheet = CachedDrawing()
        for number, standing in enumerate(previews.league(self.road)):
            self._compose_school(canvas, _ROW.move(0, _PITCH * number), standing)
        self._shown = next(iter(self._entrants.values()))
        self.button("back", "Back to the yard", ONWARD, self.back, primary=True)

    def verbs(self) -> list[Verb]:
        return [Verb("leave", "Back to the yard", self.back, command=Command.BACK)]

    def default_focus(self) -> Hashable:
        return "back"

    def why_no_hint(self) -> str | None:
        return "There is nothing to choose here."

    def back(self) -> None:
        self.app.pop()

    def draw_page(self, canvas: Canvas) -> None:
        self._shown = self._entrants.get(self.app.focus.id, self._shown)
        self._sheet.show(canvas, _draw_entrant, *self._shown)

    def _compose_school(self, canvas: Canvas, row: FRect, standing: Standing) -> None:
        road, team, left = self.road, looks.house(standing.colours), row.left + 240
        ornaments.panel(canvas, row, studs=standing.lanista is None)
        canvas.box((row.left + 4, row.top + 4, 88, row.height - 8), palette.shade(team.colour, 0.4))
        canvas.text(ordinal(standing.place), (row.left + 48, row.top + 40), bold(36), "centre")
        canvas.sprite(looks.FAME, (row.left + 48, row.top + 94), 40, palette.GOLD)
        canvas.text(
            str(standing.fame), (row.left + 48, row.top + 134), bold(32, palette.GOLD), "centre"
        )
        face = (row.left + 164, row.centery)
        if standing.lanista:
            roster = road.rival(standing.lanista).roster
            lanista = content().lanistae[standing.lanista]
            words = f"{lanista.about}\nFavourite game: {GAMES[lanista.game].name}"
            canvas.place(lanista_portrait(standing.lanista, team.name, canvas.px(132)), face)
        else:
            roster, words = road.roster, _outlook(road)
            canvas.sprite(f"tokens/team_{team.name}", face, 124)
        width = row.right - left - _NICHE_PITCH * max(3, len(roster)) - 30
        canvas.text(standing.name, (left, row.top + 32), title(30, team.text), widest=width)
        canvas.place(
            canvas.paragraph([Run(words, Style())], width), (left, row.top + 52), "topleft"
        )
        for number, gladiator in enumerate(reversed(roster)):
            niche = FRect(row.right - 10 - _NICHE_PITCH * (number + 1), row.top + 8, 136, 150)
            _draw_niche(canvas, niche, gladiator, team.name)
            self._entrants["entrant", gladiator.id] = gladiator, team.name
            self.add(Control(("entrant", gladiator.id), niche, group=team.name))


def _outlook(road: Road) -> str:
    gap = road.fame - road.leader.fame
    if gap > 0:
        return f"You lead by {gap} fame. First after Rome wins."
    return f"You need {1 - gap} more fame to lead. First after Rome wins."


def _draw_niche(canvas: Canvas, niche: FRect, gladiator: Gladiator, colours: str) -> None:
    canvas.place(
        looks.portrait(gladiator, colours, canvas.px(108)), (niche.centerx, niche.top + 58)
    )
    canvas.text(
        gladiator.name, (niche.centerx, niche.bottom - 20), Style(), "centre", niche.width - 8
    )
    if token := looks.condition_token(gladiator):
        canvas.sprite(token, (niche.left + 26, niche.top + 96), 40)
    if billing.nemesis_note(gladiator):
        at = (niche.right - 26, niche.top + 96)
        canvas.box(around(at, 38), palette.OXBLOOD, palette.GOLD, radius=19)
        canvas.sprite(looks.SKULL, at, 26, palette.IVORY)


def _draw_entrant(canvas: Canvas, gladiator: Gladiator, colours: str) -> None:
    nemesis = billing.nemesis_note(gladiator)
    lines = filter(None, (nemesis and f"Nemesis: {nemesis}", previews.condition(gladiator)))
    runs = [Run("\n".join(lines) or "Fit to fight", bold(colour=palette.OXBLOOD))]
    block = canvas.paragraph(runs, PANEL.width - 2 * sheet.MARGIN, centred=True)
    spare = sheet.draw_sheet(canvas, PANEL, gladiator, colours, canvas.size_of(block).y + 10)
    sheet.draw_figure(canvas, spare, gladiator, colours)
    canvas.place(block, (PANEL.centerx, PANEL.bottom - 16), "midbottom")
