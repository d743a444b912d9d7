"""The rulebook: a chapter for each game and one for the campaign, turned a page at a time."""

import functools
from collections.abc import Hashable, Sequence

from pygame import FRect, transform

from game.rules.registry import GAMES
from game.ui.drawing import ornaments, palette, sprites
from game.ui.drawing.canvas import STAGE, Canvas, around
from game.ui.drawing.text import bold
from game.ui.forms.menu import Menu
from game.ui.input.intents import Command
from game.ui.kit.rulebook import Chapter, Topic
from game.ui.scenes.menus.pages import blocks_of, paginate
from game.ui.scenes.menus.printing import PrintScene
from game.ui.shell.app import App

_PAGE = FRect(500, 140, 1340, 880)
_CONTENTS = FRect(80, 140, 380, 790)
_STRIP = FRect(_PAGE.left + 50, _PAGE.top + 44, _PAGE.width - 100, 140)
_TEXT = FRect(_STRIP.left, _STRIP.bottom + 36, _STRIP.width, 586)
_FOOT = FRect(_STRIP.left, _PAGE.bottom - 66, _STRIP.width, 50)
_TAB_PITCH = 310
_WHITE = 245


class RulebookScene(Menu):
    def __init__(self, app: App, chapters: Sequence[Chapter], chapter: str, topic: str) -> None:
        """It opens at the chapter with that id, and at that topic if there is one."""
        super().__init__(app)
        self._chapters = chapters
        self.chapter = next(each for each in chapters if each.id == chapter)
        contents = self.chapter.text.contents
        self.topic = next((each for each in contents if each.id == topic), contents[0])
        self.page_number = 0
        self.pages = 1

    def compose(self, canvas: Canvas) -> None:
        for number, chapter in enumerate(self._chapters):
            x = STAGE.centerx + (number - (len(self._chapters) - 1) / 2) * _TAB_PITCH
            turn = functools.partial(self._open_chapter, chapter)
            tab = around((x, 52), _TAB_PITCH - 20, 56)
            self.button(chapter.id, chapter.name, tab, turn, primary=chapter is self.chapter)
        contents = self.chapter.text.contents
        pitch = min(72, _CONTENTS.height / len(contents))
        for number, topic in enumerate(contents):
            entry = FRect(
                _CONTENTS.left, _CONTENTS.top + pitch * number, _CONTENTS.width, pitch - 6
            )
            turn_to = functools.partial(self._turn_to, topic, 0)
            self.small_button(
                ("topic", topic.id), topic.title, entry, turn_to, lit=topic == self.topic
            )
        back = around((_CONTENTS.centerx, _PAGE.bottom - 32), 260, 64)
        if (game := GAMES.get(self.chapter.id)) and not game.why_not_printed:
            back = FRect(_CONTENTS.left, back.top, _CONTENTS.width / 2 - 8, back.height)
            beside = back.move(_CONTENTS.width - back.width, 0)
            self.button("print", "Print", beside, lambda: self.app.push(PrintScene(self.app, game)))
        self.button("back", "Back", back, self.back, shortcut=Command.RULES)

        ornaments.panel(canvas, _PAGE, "papyrus")
        ornaments.banner(canvas, self.topic.title, _PAGE.midtop, 620, size=32)
        self._paint_pictures(canvas)
        rule = (_STRIP.left, _STRIP.bottom + 6, _STRIP.width, 16)
        ornaments.meander(canvas, rule, palette.OXBLOOD)
        self._paint_text(canvas)
        for caption, by, command in (("Previous", -1, Command.PREVIOUS), ("Next", 1, Command.NEXT)):
            corner = around((_FOOT.centerx + by * (_FOOT.width / 2 - 100), _FOOT.centery), 200, 50)
            self.small_button(
                ("leaf", by), caption, corner, functools.partial(self._leaf, by), command
            )

    def default_focus(self) -> Hashable:
        return ("topic", self.topic.id)

    def scroll(self, notches: float) -> None:
        if 0 <= (number := self.page_number + (1 if notches > 0 else -1)) < self.pages:
            self._turn_to(self.topic, number)

    def _open_chapter(self, chapter: Chapter) -> None:
        self.chapter = chapter
        self._turn_to(chapter.text.topics[0], 0)

    def _leaf(self, by: int) -> None:
        """Past either end of a topic lies its neighbour."""
        contents = self.chapter.text.contents
        if 0 <= self.page_number + by < self.pages:
            self._turn_to(self.topic, self.page_number + by)
        else:
            self._turn_to(contents[(contents.index(self.topic) + by) % len(contents)], min(0, by))

    def _turn_to(self, topic: Topic, page_number: int) -> None:
        if self.app.focus.id == ("topic", self.topic.id):
            self.app.focus.id = ("topic", topic.id)
        self.topic, self.page_number = topic, page_number
        self.app.refresh()

    def _paint_text(self, canvas: Canvas) -> None:
        blocks = list(blocks_of(canvas, self.topic, self.chapter.charts, _TEXT.width))
        pages = paginate(blocks, _TEXT.height)
        self.pages, self.page_number = len(pages), self.page_number % len(pages)
        top = _TEXT.top
        for block in pages[self.page_number]:
            block.paint(canvas, _TEXT.left, top)
            top += block.height
        folio = f"{self.chapter.name} · {self.topic.title}"
        folio += f" · page {self.page_number + 1} of {self.pages}" * (self.pages > 1)
        canvas.text(folio, _FOOT.center, bold(colour=palette.SEPIA), "centre")

    def _paint_pictures(self, canvas: Canvas) -> None:
        pictures = self.topic.pictures
        if not pictures:
            canvas.sprite("scenes/frieze", _STRIP.center, _STRIP.width / 10)
        for number, picture in enumerate(pictures):
            room = _STRIP.width / len(pictures)
            x = _STRIP.left + room * (number + 0.5)
            shape = sprites.original(picture.sprite)
            is_stencil = min(transform.average_color(shape, consider_alpha=True)[:3]) > _WHITE
            dye = palette.OXBLOOD if is_stencil else None
            height = min(76 if dye else 100, (room - 16) * shape.height / shape.width)
            canvas.sprite(picture.sprite, (x, _STRIP.top + 52), height, dye)
            caption = bold(colour=palette.SEPIA)
            canvas.text(picture.caption, (x, _STRIP.bottom - 18), caption, "centre", room - 16)
