"""Between the gauntlet's encounters: the road, the party, and a reward or the next foes."""

import functools
import random
from collections.abc import Hashable

from pygame import FRect, Vector2

from game.ai.hunt import prepare
from game.match.campaign import Campaign
from game.rules.hunt.foes import foes
from game.rules.hunt.gauntlet import Gauntlet, Member
from game.rules.hunt.info import HUNT
from game.rules.hunt.kits import Boon, boons
from game.rules.telling import count
from game.ui import ornaments, palette, sprites
from game.ui.app import App
from game.ui.canvas import STAGE, Canvas, around
from game.ui.figures import Look
from game.ui.input.controls import Control
from game.ui.input.intents import Command
from game.ui.scenes.camp import CampScene
from game.ui.scenes.pictures import keep_picture
from game.ui.scenes.rulebook import RulebookScene
from game.ui.tables.hunt import cards, gauges, looks, road
from game.ui.tables.hunt.terms import SYMBOLS
from game.ui.text import Run, Style, bold, shortened, title
from game.ui.widgets.effects import Effects

_PARTY = FRect(60, 476, 800, 440)
_AHEAD = FRect(886, 476, 974, 440)
_BEGIN = "To the arena"
_TALLEST_ROW = 208


class HuntCamp(CampScene[Gauntlet]):
    def __init__(self, app: App, campaign: Campaign) -> None:
        super().__init__(app, campaign)
        self._names = [shortened(player.name) for player in campaign.players]
        self._petals = Effects(lambda: app.settings)
        allies = [seat for seat, player in enumerate(campaign.players) if not player.is_human]
        rewarded = prepare(self.series, random.Random(self.series.won), allies)
        if rewarded != self.series:
            self.change(rewarded)
        if self.series.won == len(self.series.route):
            self._petals.petals(STAGE, 90)
            app.audio.play("cheer")

    def compose(self, canvas: Canvas) -> None:
        self._paint(canvas)
        chooser, button = self.series.choosing, around((STAGE.centerx, 985), 300, 64)
        if chooser is not None:
            for key, rect in self._rewards(chooser):
                self.add(
                    Control(("reward", key), rect, functools.partial(self._take, chooser, key))
                )
        if self.series.outcome:
            keep = functools.partial(keep_picture, self.app, "gauntlet", self.backdrop, self._paint)
            self.button("Save a picture", button.inflate(100, 16), keep, primary=True)
        else:
            owed = None if chooser is None else "Choose a reward first."
            self.button(_BEGIN, button.inflate(100, 16), self.fight, primary=True, refusal=owed)
        self.button("Title", button.move(-420, 0), self.back)
        self.button("Rules", button.move(420, 0), self._open_rules, shortcut=Command.RULES)
        for control in road.controls(self.series):
            self.add(control)
        for seat, member in enumerate(self.series.party):
            for key, rect in self._boons(seat, member):
                self.add(
                    Control(
                        ("boon", seat, key),
                        rect,
                        tip=f"*{boons()[key].name}.* {boons()[key].about}",
                    )
                )

    def likeliest(self) -> Hashable:
        if (chooser := self.series.choosing) is not None:
            return ("reward", self.series.party[chooser].offer[0])
        return "Title" if self.series.outcome else _BEGIN

    def update(self, seconds: float) -> bool:
        return super().update(seconds) | self._petals.update(seconds)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._petals.draw(canvas)

    def _take(self, seat: int, boon: str) -> None:
        self.app.audio.play("equip")
        self.change(self.series.choose(seat, boon))
        self.app.refocus()

    def _open_rules(self) -> None:
        self.app.push(RulebookScene(self.app, HUNT))

    def _paint(self, canvas: Canvas) -> None:
        gauntlet = self.series
        heading = gauntlet.outcome.reason if gauntlet.outcome else "The Gauntlet"
        ornaments.banner(canvas, heading, (STAGE.centerx, 72), 1000, size=44)
        road.paint(canvas, gauntlet)
        ornaments.panel(canvas, _PARTY, "papyrus")
        for seat, member in enumerate(gauntlet.party):
            self._paint_member(canvas, seat, member)
        ornaments.panel(canvas, _AHEAD)
        if gauntlet.choosing is not None:
            self._paint_rewards(canvas, gauntlet.choosing)
        else:
            self._paint_scene(canvas)

    def _row(self, seat: int) -> FRect:
        party = len(self.series.party)
        pitch = min(_TALLEST_ROW, (_PARTY.height - 24) / party)
        top = _PARTY.centery + (seat - party / 2) * pitch
        return FRect(_PARTY.left + 24, top, _PARTY.width - 48, pitch)

    def _boons(self, seat: int, member: Member) -> list[tuple[str, FRect]]:
        row = self._row(seat)
        first = around((row.right - 24, row.centery + 22), 42)
        return [(key, first.move(-44 * n, 0)) for n, key in enumerate(reversed(member.boons))]

    def _paint_member(self, canvas: Canvas, seat: int, member: Member) -> None:
        row, kit = self._row(seat), member.kit
        if seat == self.series.choosing and len(self.series.party) > 1:
            canvas.box(row.inflate(16, 0), palette.GOLD + "70", radius=0)
        if seat:
            canvas.box((*row.topleft, row.width, 1.5), palette.SEPIA + "60", radius=0)
        size = min(150, row.height - 10)
        portrait = looks.portrait(looks.figure_of(kit.id, seat), canvas.px(size))
        canvas.place(portrait, (row.left + size / 2, row.centery))
        left, upper, lower = row.left + size + 16, row.centery - 24, row.centery + 22
        ink = palette.shade(palette.TEAMS[seat].colour, 0.4)
        edge = canvas.text(self._names[seat], (left, upper), title(30, ink), widest=200)
        canvas.text(kit.name, (edge + 14, upper), Style(colour=palette.INK), widest=130)
        tally = f"{count(member.kills, 'kill')}, {member.damage} damage"
        canvas.text(tally, (row.right, upper), Style(colour=palette.INK), "right", 220)
        health = max(0, kit.health - member.wounds) if self.series.outcome else member.health
        gauges.health_bar(canvas, FRect(left + 2, lower - 10, 220, 20), health, kit.health)
        canvas.text(f"{health}/{kit.health}", (left + 234, lower), bold(26, palette.INK))
        for key, rect in self._boons(seat, member):
            _paint_boon(canvas, boons()[key], rect)

    def _rewards(self, seat: int) -> list[tuple[str, FRect]]:
        offer = self.series.party[seat].offer
        room = around(
            (_AHEAD.centerx, _AHEAD.top + 250), min(_AHEAD.width - 30, 315 * len(offer)), 322
        )
        rects = (rect.inflate(-26, 0) for rect in cards.places(room, len(offer)))
        return list(zip(offer, rects, strict=True))

    def _paint_rewards(self, canvas: Canvas, seat: int) -> None:
        words = f"A reward for {self._names[seat]}"
        at = (_AHEAD.centerx, _AHEAD.top + 42)
        canvas.text(words, at, title(34, palette.GOLD), "centre", _AHEAD.width - 60)
        for key, rect in self._rewards(seat):
            boon, wounds = boons()[key], self.series.party[seat].wounds
            ornaments.panel(canvas, rect, "papyrus", studs=False)
            canvas.icon("laurel", (rect.centerx, rect.top + 96), 172, palette.BRONZE)
            _paint_boon(canvas, boon, around((rect.centerx, rect.top + 90), 104))
            at = (rect.centerx, rect.top + 208)
            canvas.text(boon.name, at, bold(30, palette.OXBLOOD), "centre", rect.width - 20)
            words = f"Heal your {count(wounds, 'wound')}." if boon.heals else boon.about
            block = canvas.paragraph([Run(words, Style(26, palette.INK))], rect.width - 20, True)
            canvas.place(block, (rect.centerx, rect.top + 232), "midtop")

    def _paint_scene(self, canvas: Canvas) -> None:
        """The foes who are next, or who ended it; or the party, with all of them behind it."""
        gauntlet, party = self.series, len(self.series.party)
        if gauntlet.won == len(gauntlet.route):
            cast = [looks.figure_of(each.kit_id, seat) for seat, each in enumerate(gauntlet.party)]
            heading, clip = "The crowd is on its feet", "triumph"
            words = f"All {len(gauntlet.route)} encounters are won, and the day is yours."
        else:
            encounter, pack = gauntlet.encounter(gauntlet.won), gauntlet.pack(gauntlet.won)
            cast = [looks.figure_of(foe, party) for foe in pack.foes]
            boss = any(foes()[foe].is_boss for foe in pack.foes)
            heading, words, clip = (
                f"{'Boss' if boss else 'Next'}: {encounter.name}",
                encounter.about,
                "idle",
            )
            if gauntlet.outcome:
                heading, clip = "The beasts have the day", "roar"
                words = f"The party won {gauntlet.won} of {len(gauntlet.route)} encounters."
        sand = FRect(_AHEAD.topleft, (_AHEAD.width, 330))
        canvas.surface.set_clip(canvas.area(sand))
        crowd = "arena/amphitheatre_roused" if gauntlet.outcome else "arena/amphitheatre"
        canvas.place(sprites.scenery(crowd, canvas.px(1000)), (sand.centerx, sand.top + 240))
        pitch = min(280, (sand.width - 90) / len(cast))
        for number, figure in enumerate(cast):
            feet = Vector2(
                sand.centerx + (number - (len(cast) - 1) / 2) * pitch,
                sand.bottom - 22 - 26 * (number % 2),
            )
            height = canvas.px(250 if len(cast) < 4 else 210)
            progress = 1 if isinstance(figure, Look) and clip != "idle" else 0.5
            picture = looks.standee(figure, clip, progress, height, flip=clip != "triumph")
            canvas.blit(picture.surface, Vector2(canvas.to_pixels(feet)) - picture.feet)
        canvas.surface.set_clip(None)
        canvas.box((*sand.bottomleft, sand.width, 3), palette.BRONZE, radius=0)
        ornaments.frame(canvas, _AHEAD)
        room = _AHEAD.width - 60
        canvas.text(
            heading, (sand.centerx, sand.bottom + 36), title(32, palette.GOLD), "centre", room
        )
        canvas.text(words, (sand.centerx, sand.bottom + 78), Style(26), "centre", room)


def _paint_boon(canvas: Canvas, boon: Boon, rect: FRect) -> None:
    """A medal with the symbol of what it betters."""
    gains = (symbol for term, symbol in SYMBOLS.items() if getattr(boon, term.lower(), 0))
    canvas.box(rect, palette.OXBLOOD, palette.GOLD, line=rect.width / 22, radius=rect.width)
    canvas.sprite(next(gains, "icons/hand"), rect.center, rect.width * 0.58, palette.IVORY)
