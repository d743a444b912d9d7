"""Between the bouts of a career: the next rival, the ladder, training, and the end."""

from collections.abc import Hashable

from msgspec.structs import replace
from pygame import FRect

from game.match.campaign import Campaign
from game.rules.duel import rivals
from game.rules.duel.builds import points_left
from game.rules.duel.career import Bout, Career, Result
from game.rules.log_text import count
from game.ui import figures
from game.ui.drawing import ornaments, palette, text
from game.ui.drawing.canvas import STAGE, Canvas, around
from game.ui.forms.menu import wall
from game.ui.forms.pictures import keep_picture
from game.ui.kit.camp import CampScene
from game.ui.shell.app import App
from game.ui.tables.duel import looks
from game.ui.tables.duel.camp import bills, ladder, prospects
from game.ui.tables.duel.camp.builder import TrainingScene
from game.ui.tables.duel.camp.roster import export
from game.ui.widgets.captions import pill

_SCENE = FRect(476, 110, 968, 612)
_FIGURE_HEIGHT = 400
_BUTTON = around((STAGE.centerx, 1014), 340, 76)
_CHANCE = FRect(18, 976, 440, 76)
_CORNER = FRect(22, 28, 240, 60)
_NEWS = {
    Result.WON: "You beat *{rival}* in {turns}, and earn *{points}*.",
    Result.LOST: "*{rival}* beat you in {turns}. The lesson earns *{points}*.",
    Result.DRAWN: "A draw with *{rival}* earns *{points}*.",
    Result.CONCEDED: "You gave *{rival}* the bout, and earn nothing.",
}


class DuelCamp(CampScene[Career]):
    def __init__(self, app: App, campaign: Campaign) -> None:
        super().__init__(app, campaign)
        if self.series.freed:
            self.celebrate(_SCENE)

    def compose(self, canvas: Canvas) -> None:
        career = self.series
        self._paint(canvas)
        for control in ladder.controls():
            self.add(control)
        self.button("title", "Title", _CORNER, self.back)
        if career.outcome:
            place = _BUTTON.inflate(60, 0)
            self.button("picture", "Save picture", place, self._keep_picture, primary=True)
        else:
            self.button("train", "Train", _BUTTON, self._train)
            self.button("fight", "To the arena", _BUTTON.move(380, 0), self.fight, primary=True)
            prospect, own = prospects.Prospect(career.rival, career.dare), career.gladiator
            prospects.paint(canvas, _CHANCE, prospect, own, own)
            if left := points_left(career.gladiator):
                words = [text.Run(f"{count(left, 'point')} to spend", text.bold(26, palette.GOLD))]
                pill(canvas, words, (_BUTTON.centerx - 335, _BUTTON.centery), 260, palette.GOLD)
        if career.freed or not career.outcome:
            self.button("export", "Export", _CORNER.move(1636, 0), self._export)

    def default_focus(self) -> Hashable:
        if self.series.outcome:
            return "title"
        return "train" if self.series.bouts and points_left(self.series.gladiator) else "fight"

    def _paint(self, canvas: Canvas) -> None:
        career, name = self.series, self.campaign.players[0].name
        self._paint_scene(canvas)
        bills.paint_gladiator(canvas, name, self.teams[0], career)
        if career.outcome:
            bills.paint_tale(canvas, name, career)
            heading = "The wooden sword" if career.freed else "Death on the sand"
        else:
            bills.paint_rival(canvas, self.teams[1], career)
            heading = f"Rival {career.rung + 1} of {len(rivals.ladder())}"
        ornaments.banner(canvas, heading, (STAGE.centerx, 58), 640, size=38)
        ladder.paint(canvas, career, self.teams[1])
        if career.bouts and not career.outcome:
            news = text.runs(_news(career.bouts[-1]), (), text.Style(26))
            pill(canvas, news, (_SCENE.centerx, _SCENE.top + 48), _SCENE.width - 120)

    def _paint_scene(self, canvas: Canvas) -> None:
        career, own = self.series, looks.look_of(self.series.gladiator, self.teams[0])
        ornaments.panel(canvas, _SCENE, studs=False)
        with canvas.clipped(_SCENE):
            canvas.sprite("duel/arena" + "_roused" * career.freed, _SCENE.center, _SCENE.height)
            if career.freed:
                bare = frozenset(worn for worn in own.armour if worn[0] != "head")
                free = replace(own, armour=bare, weapon=looks.part("rudis"), shield=None)
                _paint_figure(canvas, free, "triumph", 0)
            elif career.outcome:
                canvas.sprite("duel/spotlight", _SCENE.center, _SCENE.height)
                _paint_figure(canvas, own, "fall", 0)
            else:
                _paint_figure(canvas, own, "idle", -230)
                _paint_figure(canvas, looks.look_of(career.rival, self.teams[1]), "idle", 230)
        ornaments.frame(canvas, _SCENE, studs=False)

    def _train(self) -> None:
        self.app.push(TrainingScene(self.app, self.teams[0], self.series, self.change))

    def _export(self) -> None:
        export(self.app, self.series.gladiator)

    def _keep_picture(self) -> None:
        keep_picture(self.app, "career", wall, self._paint)


def _paint_figure(canvas: Canvas, look: figures.Look, clip: str, across: float) -> None:
    height = canvas.px(_FIGURE_HEIGHT)
    figure = figures.standee(look, clip, 1, height, flip=across > 0, edge=False)
    figure.draw(canvas, (_SCENE.centerx + across, _SCENE.bottom - 50))


def _news(bout: Bout) -> str:
    turns, points = count(bout.turns, "turn"), count(bout.earned, "point")
    spared = f" The die shows {bout.mercy}: you are spared." if bout.mercy else ""
    return _NEWS[bout.result].format(rival=bout.rival, turns=turns, points=points) + spared
