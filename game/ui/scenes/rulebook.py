"""A game's page of rules, from `data/rulebook.toml` beside its table."""

import functools
import html
import re
from collections.abc import Hashable

from msgspec import Struct
from pygame import FRect

from game.rules.data import load_data
from game.rules.info import GameInfo
from game.ui import ornaments, palette
from game.ui.app import App
from game.ui.canvas import Canvas, around
from game.ui.input.intents import Command
from game.ui.scenes.menu import Menu
from game.ui.text import bold

_PAGE = FRect(560, 90, 1220, 900)
_FIRST_TOPIC = FRect(140, 100, 370, 62)


class Picture(Struct, forbid_unknown_fields=True):
    sprite: str
    caption: str = ""


class Topic(Struct, forbid_unknown_fields=True):
    title: str
    rules: tuple[str, ...]
    """Paragraphs, in which *stars* stress words."""
    house_rules: tuple[str, ...] = ()
    """Ours, where the published game is silent."""
    pictures: tuple[Picture, ...] = ()
    charts: tuple[str, ...] = ()
    """Names in the game's `charts`."""


class Rulebook(Struct, forbid_unknown_fields=True):
    topics: tuple[Topic, ...]
    terms: dict[str, str] = {}
    """What each term on a sheet or card means in this game."""


@functools.cache
def rulebook(game: str) -> Rulebook:
    return load_data(f"game.ui.tables.{game}", "rulebook.toml", Rulebook)


class RulebookScene(Menu):
    def __init__(self, app: App, info: GameInfo) -> None:
        super().__init__(app)
        self._info = info
        self.topic = rulebook(info.id).topics[0]

    def compose(self, canvas: Canvas) -> None:
        topics = rulebook(self._info.id).topics
        pitch = min(88, 800 / len(topics))
        for number, topic in enumerate(topics):
            turn = functools.partial(self._turn_to, topic)
            self.button(
                topic.title, _FIRST_TOPIC.move(0, pitch * number), turn, primary=topic is self.topic
            )
        back = around((_FIRST_TOPIC.centerx, _PAGE.bottom - 32), 260, 64)
        self.button("Back", back, self.back, shortcut=Command.RULES)

        ornaments.panel(canvas, _PAGE, "papyrus")
        ornaments.banner(
            canvas, f"{self._info.name}: {self.topic.title}", _PAGE.midtop, 720, size=34
        )
        strip = FRect(_PAGE.left + 50, _PAGE.top + 54, _PAGE.width - 100, 150)
        self._paint_pictures(canvas, strip)
        ornaments.meander(canvas, (strip.left, strip.bottom + 8, strip.width, 16), palette.OXBLOOD)
        top = strip.bottom + 40
        self.page((strip.left, top, strip.width, _PAGE.bottom - top - 28), _as_html(self.topic))

    def likeliest(self) -> Hashable:
        return self.topic.title

    def _turn_to(self, topic: Topic) -> None:
        self.topic = topic
        self.app.refresh()

    def _paint_pictures(self, canvas: Canvas, strip: FRect) -> None:
        pictures = self.topic.pictures
        if not pictures:
            canvas.sprite("scenes/frieze", strip.center, strip.width / 10)
        for number, picture in enumerate(pictures):
            x = strip.left + strip.width * (number + 0.5) / len(pictures)
            dye = palette.OXBLOOD if picture.sprite.startswith("icons/") else None
            canvas.sprite(picture.sprite, (x, strip.top + 54), 80 if dye else 104, dye)
            canvas.text(
                picture.caption,
                (x, strip.bottom - 20),
                bold(colour=palette.SEPIA),
                "centre",
                strip.width / len(pictures) - 16,
            )


def _as_html(topic: Topic) -> str:
    mark = f'<font color="{palette.OXBLOOD}"><b>House rule. </b></font>'
    paragraphs = [
        *map(_stressed, topic.rules),
        *(mark + _stressed(rule) for rule in topic.house_rules),
    ]
    return "<br><br>".join(paragraphs)


def _stressed(paragraph: str) -> str:
    return re.sub(r"\*([^*]+)\*", r"<b>\1</b>", html.escape(paragraph, quote=False))
