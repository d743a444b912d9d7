"""A gladiator's sheet, and the parts that the campaign's other papyrus panels share with it."""

from collections.abc import Iterator, Sequence
from typing import Final

from pygame import FRect, Surface, Vector2
from pygame.typing import Point

from game.rules.booking import ATTRIBUTES
from game.rules.rome import previews
from game.rules.rome.content import content
from game.rules.rome.gladiator import Gladiator
from game.rules.rome.previews import Note, Progress
from game.ui import figures
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.palette import BRONZE, GOLD, INK, OXBLOOD
from game.ui.drawing.text import Run, Style, bold, title
from game.ui.scenes.rome import looks

MARGIN: Final = 20
SLATE: Final = "#33231b"
"""The ground of a card or a button on a dark panel."""
BODY: Final = Style(colour="#4e3420")
ATTRIBUTE_NAMES: Final = {"might": "Might", "skill": "Skill", "speed": "Speed", "grit": "Grit"}

_HEADER, _SCORES, _GAP, _INDENT = 106, 96, 7, 50
_SHORTEST_FIGURE, _TALLEST_FIGURE = 150, 330


def draw_sheet(
    canvas: Canvas, rect: FRect, gladiator: Gladiator, colours: str, footer: float = 0
) -> FRect:
    """Returns the room that is left above a `footer` so high. If that is short, his origin goes."""
    room = draw_header(canvas, rect, gladiator, colours)
    room.height -= footer
    draw_scores(canvas, room, gladiator)
    room = below(room, _SCORES)
    notes = [*previews.trait_notes(gladiator), *previews.scar_notes(gladiator)]
    origin = canvas.paragraph([Run(gladiator.origin, BODY)], room.width, centred=True)
    needed = canvas.size_of(origin).y + _GAP
    if (
        gladiator.origin
        and needed + _height(canvas, next(_settings(canvas, notes, room.width), [])) <= room.height
    ):
        canvas.place(origin, room.midtop, "midtop")
        room = below(room, needed)
    return draw_notes(canvas, room, notes)


def draw_figure(canvas: Canvas, room: FRect, gladiator: Gladiator, colours: str) -> None:
    """Armed for the arena, if there is room to see him."""
    if (height := min(room.height - 24, _TALLEST_FIGURE)) >= _SHORTEST_FIGURE:
        look = looks.look_of(gladiator, colours, helmet=True)
        surface, feet = figures.standee(look, "idle", 0, canvas.px(height), edge=False)
        canvas.sprite(looks.FAME, room.center, height * 0.9, BRONZE, opacity=0.22)
        with canvas.clipped(room):
            canvas.blit(surface, Vector2(canvas.to_pixels(room.move(0, height / 2).center)) - feet)


def below(room: FRect, used: float) -> FRect:
    return FRect(room.left, room.top + used, room.width, room.height - used)


def draw_band(canvas: Canvas, rect: FRect, colour: str) -> FRect:
    """A papyrus panel with a band of mosaic at its head. Returns the room under that."""
    ornaments.panel(canvas, rect, "papyrus")
    band = (*rect.topleft, rect.width, _HEADER)
    ornaments.material(canvas, band, "tesserae", palette.shade(colour, 0.2))
    canvas.box((rect.left, rect.top + _HEADER, rect.width, 2), BRONZE, radius=0)
    ornaments.frame(canvas, rect)
    return below(rect.inflate(-2 * MARGIN, -24), _HEADER)


def draw_header(canvas: Canvas, rect: FRect, gladiator: Gladiator, colours: str) -> FRect:
    room = draw_band(canvas, rect, looks.house(colours).colour)
    canvas.place(looks.portrait(gladiator, colours, canvas.px(94)), (rect.left + 60, rect.top + 55))
    left, y, right = rect.left + 114, rect.top + 36, rect.right - 12
    if gladiator.fame:
        laurel = room.right - canvas.text_width(str(gladiator.fame), bold(26)) - 20
        canvas.text(str(gladiator.fame), (room.right, y), bold(26), "right")
        canvas.sprite(looks.FAME, (laurel, y), 32, GOLD)
        right = laurel - 24
    name = title(34 if canvas.text_width(gladiator.name, title(34)) < right - left else 28)
    canvas.text(gladiator.name, (left, y), name, widest=right - left)
    record = previews.record_line(gladiator)
    canvas.text(record, (left, y + 42), Style(), widest=rect.right - left - 12)
    return room


def draw_scores(canvas: Canvas, room: FRect, gladiator: Gladiator) -> None:
    pitch = room.width / len(ATTRIBUTES)
    for number, attribute in enumerate(ATTRIBUTES):
        at = (room.left + pitch * (number + 0.5), room.top + 25)
        canvas.box(around(at, 52), palette.shade(OXBLOOD, 0.1), "#d9a646", line=3, radius=26)
        canvas.text(str(gladiator.score(attribute)), at, bold(30), "centre")
        caption = (at[0], at[1] + 45)
        canvas.text(ATTRIBUTE_NAMES[attribute], caption, Style(colour=INK), "centre", pitch - 6)


def draw_notes(canvas: Canvas, room: FRect, notes: Sequence[Note]) -> FRect:
    """Each with its symbol, in the fullest wording that fits. Returns the room that is left."""
    blocks: list[Surface] = []
    for blocks in _settings(canvas, notes, room.width):
        if _height(canvas, blocks) <= room.height:
            break
    top = room.top
    for note, block in zip(notes, blocks, strict=True):
        height = max(canvas.size_of(block).y, 40)
        draw_medal(canvas, note.id, (room.left + 20, top + min(height / 2, 30)))
        canvas.place(block, (room.left + _INDENT, top), "topleft")
        top += height + _GAP
    return below(room, top - room.top)


def draw_medal(canvas: Canvas, name: str, at: Point) -> None:
    canvas.box(around(at, 42), "#dcc48e", BRONZE, line=1.5, radius=21)
    canvas.sprite(looks.symbol(name), at, 28, OXBLOOD)


def draw_progress(canvas: Canvas, rect: FRect, progress: Progress, done: str = OXBLOOD) -> None:
    """What this week would add is gold."""
    canvas.box(rect, "#b39b7260", radius=4)
    for reached, colour in ((progress.done + progress.gain, GOLD), (progress.done, done)):
        if reached:
            width = rect.width * min(1, reached / progress.needed)
            canvas.box((*rect.topleft, width, rect.height), colour, radius=4)
    canvas.box(rect, outline=palette.SEPIA, line=1.5, radius=4)


def _wordings(note: Note) -> list[list[Run]]:
    """From the fullest to the shortest."""
    trait = content().traits.get(note.id)
    heading = bold(colour=OXBLOOD if trait and trait.flaw else INK)
    return [
        [Run(f"{note.title}\n", heading), Run(note.text, BODY)],
        [Run(f"{note.title}. ", heading), Run(note.text, BODY)],
        [Run(note.text, Style(colour=heading.colour))],
        [Run(note.title, heading)],
    ]


def _settings(canvas: Canvas, notes: Sequence[Note], width: float) -> Iterator[list[Surface]]:
    """The notes set in each wording in turn."""
    for wording in zip(*map(_wordings, notes), strict=True):
        yield [canvas.paragraph(runs, width - _INDENT) for runs in wording]


def _height(canvas: Canvas, blocks: Sequence[Surface]) -> float:
    return sum(max(canvas.size_of(block).y, 40) + _GAP for block in blocks) - _GAP
