"""Between the bouts of a career: the next rival, the ladder, training, and the end."""

from collections.abc import Hashable

from msgspec.structs import replace
from pygame import FRect, Vector2

from game.match.campaign import Campaign
from game.rules.duel import rivals
from game.rules.duel.builds import Build, points_left, ready_gladiators
from game.rules.duel.career import Bout, Career, Result
from game.rules.log_text import count
from game.ui import figures
from game.ui.drawing import ornaments, palette, text
from game.ui.drawing.canvas import STAGE, Canvas, around
from game.ui.forms.menu import wall
from game.ui.forms.pictures import keep_picture
from game.ui.kit.camp import CampScene
from game.ui.shell.app import App
from game.ui.tables.duel import billing, ladder, looks
from game.ui.tables.duel.builder import TrainingScene
from game.ui.tables.duel.roster import ROSTER, export
from game.ui.widgets.captions import pill

_SCENE = FRect(476, 110, 968, 612)
_FIGURE_HEIGHT = 400
_BUTTON = around((STAGE.centerx, 1014), 280, 64)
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
        self._enrol()
        if self.series.freed:
            self.celebrate()

    def compose(self, canvas: Canvas) -> None:
        career = self.series
        self._paint(canvas)
        for control in ladder.controls():
            self.add(control)
        self.button("Title", _CORNER, self.back)
        if career.outcome:
            self.button(
                "Save a picture", _BUTTON.inflate(120, 12), self._keep_picture, primary=True
            )
        else:
            left = points_left(career.gladiator)
            self.button("Train", _BUTTON.move(-200, 0).inflate(60, 12), self._train)
            self.button(
                "To the arena", _BUTTON.move(200, 0).inflate(60, 12), self.fight, primary=True
            )
            if left:
                words = [text.Run(f"{count(left, 'point')} to spend", text.bold(26, palette.GOLD))]
                pill(canvas, words, (_BUTTON.centerx - 540, _BUTTON.centery), 260, palette.GOLD)
        if career.freed or not career.outcome:
            self.button("Export", _CORNER.move(1636, 0), lambda: export(self.app, career.gladiator))

    def default_focus(self) -> Hashable:
        if self.series.outcome:
            return "Title"
        return (
            "Train" if self.series.bouts and points_left(self.series.gladiator) else "To the arena"
        )

    def _paint(self, canvas: Canvas) -> None:
        career, name = self.series, self.campaign.players[0].name
        self._paint_scene(canvas)
        billing.paint_gladiator(canvas, name, career.gladiator)
        if career.outcome:
            billing.paint_tale(canvas, name, career)
            heading = "The wooden sword" if career.freed else "Death on the sand"
        else:
            billing.paint_rival(canvas, career)
            heading = f"Rival {career.rung + 1} of {len(rivals.ladder())}"
        ornaments.banner(canvas, heading, (STAGE.centerx, 58), 640, size=38)
        ladder.paint(canvas, career)
        if career.bouts and not career.outcome:
            news = text.runs(_news(career.bouts[-1]), (), text.Style(26))
            pill(canvas, news, (_SCENE.centerx, _SCENE.top + 48), _SCENE.width - 120)

    def _paint_scene(self, canvas: Canvas) -> None:
        career, own = self.series, looks.look_of(self.series.gladiator, 0)
        ornaments.panel(canvas, _SCENE, studs=False)
        with canvas.clipped(_SCENE):
            canvas.sprite("duel/arena" + "_roused" * career.freed, _SCENE.center, _SCENE.height)
            if career.freed:
                bare = frozenset(worn for worn in own.armour if worn[0] != "head")
                free = replace(own, armour=bare, weapon=("rudis", "steel"), shield=None)
                _paint_figure(canvas, free, "triumph", 0)
            elif career.outcome:
                canvas.sprite("duel/spotlight", _SCENE.center, _SCENE.height)
                _paint_figure(canvas, own, "fall", 0)
            else:
                _paint_figure(canvas, own, "idle", -230)
                _paint_figure(canvas, looks.look_of(career.rival, 1), "idle", 230)
        ornaments.frame(canvas, _SCENE, studs=False)

    def _train(self) -> None:
        def keep(career: Career) -> None:
            before = self.series.gladiator
            self.change(career)
            ROSTER.put(self.app, career.gladiator, before)

        self.app.push(TrainingScene(self.app, self.series, keep))

    def _enrol(self) -> None:
        """The roster's entry follows him through the last bout, and the dead leave it."""
        career = self.series
        if not career.bouts:
            return
        before = _before(career.gladiator, career.bouts[-1])
        if career.bouts[-1].result is Result.DIED:
            ROSTER.delete(self.app, before)
        elif career.gladiator not in (*ROSTER.kept(self.app), *ready_gladiators().values()):
            ROSTER.put(self.app, career.gladiator, before)

    def _keep_picture(self) -> None:
        keep_picture(self.app, "career", wall, self._paint)


def _paint_figure(canvas: Canvas, look: figures.Look, clip: str, across: float) -> None:
    height = canvas.px(_FIGURE_HEIGHT)
    figure = figures.standee(look, clip, 1, height, flip=across > 0, edge=False)
    feet = canvas.to_pixels((_SCENE.centerx + across, _SCENE.bottom - 50))
    canvas.blit(figure.surface, Vector2(feet) - figure.feet)


def _before(gladiator: Build, bout: Bout) -> Build:
    won = bout.result is Result.WON
    lost = not won and bout.result is not Result.DRAWN
    points, wins, losses = gladiator.points, gladiator.wins, gladiator.losses
    return replace(gladiator, points=points - bout.earned, wins=wins - won, losses=losses - lost)


def _news(bout: Bout) -> str:
    turns, points = count(bout.turns, "turn"), count(bout.earned, "point")
    spared = f" The die shows {bout.mercy}: you are spared." if bout.mercy else ""
    return _NEWS[bout.result].format(rival=bout.rival, turns=turns, points=points) + spared
