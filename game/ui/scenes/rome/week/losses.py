"""A death or a scar, each told on a screen of its own before the week's accounts."""

from msgspec.structs import replace
from pygame import FRect

from game.rules.rome import previews
from game.rules.rome.gladiator import Gladiator
from game.rules.rome.road import Road
from game.rules.rome.state import Report, Toll, Topic
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import STAGE, Canvas, around
from game.ui.drawing.text import Run, Style, bold, shortened, title
from game.ui.figures import Look
from game.ui.scenes.rome import looks
from game.ui.scenes.rome.week import story
from game.ui.scenes.rome.week.actors import Actor, Cast
from game.ui.widgets import prose

_STONE = around((STAGE.centerx, 590), 600, 700)
_NIGHT = "#0c0818c8"
_TOLD_ELSEWHERE = (Topic.FIGHT, Topic.SCAR)
_CARVED = "#3a2c24"
_MOURNERS = (-1.16, 1.16, -1.66, 1.66, -2.1)
"""Where each of the school kneels, in heights of a figure from the stone."""


def losses_in(report: Report) -> list[Toll]:
    """The school's own scars and deaths, and the death of its foe."""
    return [t for t in report.tolls if t.died or (t.scar and t.gladiator in report.party)]


def paint_loss(canvas: Canvas, road: Road, report: Report, toll: Toll) -> Cast:
    who = road.gladiator(toll.gladiator)
    told = (e.text for e in report.lines if e.gladiator == who.id and e.kind not in _TOLD_ELSEWHERE)
    words = " ".join(told)
    if not toll.died:
        return _paint_scar(canvas, road, who, f"{report.headline} {words}")
    if who.id == report.foe:
        return _paint_fallen_foe(canvas, road, report, who, f"{report.headline} {words}")
    epitaph = next(each.line for each in road.departed if each.gladiator.id == who.id)
    return _paint_grave(canvas, road, who, f"{words}\n{epitaph}")


def _paint_scar(canvas: Canvas, road: Road, who: Gladiator, words: str) -> Cast:
    story.paint_arena(canvas, roused=False)
    story.paint_scroll(canvas, f"{shortened(who.name)} is scarred")
    room = story.above_cards(1)
    face = around((room.centerx, room.top + 190), 370)
    canvas.place(looks.portrait(who, road.colours, canvas.px(face.width)), face.center)
    below = FRect(room.left, face.bottom + 8, room.width, room.bottom - face.bottom - 8)
    prose.write(canvas, words, Style(32, palette.INK), below, centred=True)
    note = previews.scar_notes(who)[-1]
    detail = [Run(note.text, Style(26, palette.PAPYRUS))]
    story.paint_card(
        canvas, story.cards(1)[0], note.title, detail, looks.symbol(note.id), palette.BRONZE
    )
    return story.standing([Actor(looks.look_of(who, road.colours), "kneel")], 560, 640)


def _paint_fallen_foe(
    canvas: Canvas, road: Road, report: Report, who: Gladiator, words: str
) -> Cast:
    colours = road.rival(report.lanista).colours
    story.paint_arena(canvas, roused=False)
    story.paint_scroll(canvas, f"{shortened(who.name)} is dead", looks.house(colours).colour)
    _paint_epitaph(canvas, story.WORDS, who, colours, words, palette.INK)
    victor = looks.look_of(road.gladiator(report.party[0]), road.colours)
    fallen = Actor(looks.look_of(who, colours), "fall", 0.15, flip=True)
    return story.standing([fallen, Actor(victor, "idle", -0.55)], 520, 520)


def _paint_grave(canvas: Canvas, road: Road, who: Gladiator, words: str) -> Cast:
    """His stone in the yard by night, and the rest of the school around it."""
    story.paint_yard(canvas, road, _NIGHT)
    canvas.glow(_STONE.inflate(40, 20), "#ffc87048", 70)
    roof = _STONE.inflate(56, 0)
    gable = [roof.topleft, (roof.centerx, roof.top - 130), roof.topright]
    canvas.polygon(gable, "#d9d0c0", _CARVED, 4)
    plinth = FRect(roof.left, _STONE.bottom, roof.width, 44)
    for block in (_STONE, plinth, FRect(roof.topleft, (roof.width, 18))):
        ornaments.material(canvas, block, "marble")
        canvas.box(block, outline=_CARVED, line=4, radius=1)
    canvas.box(_STONE.inflate(-36, -56).move(0, 10), outline=_CARVED + "70", radius=1)
    canvas.text("D · M", (roof.centerx, roof.top - 40), title(40, _CARVED), "centre")
    _paint_epitaph(canvas, _STONE.inflate(-76, -84).move(0, 10), who, road.colours, words, _CARVED)
    mourners = [
        Actor(_unarmed(looks.look_of(each, road.colours)), "kneel", across, flip=across > 0)
        for each, across in zip(road.roster, _MOURNERS, strict=False)
    ]
    return story.at_centre(mourners[::-1], 410)


def _unarmed(look: Look) -> Look:
    return replace(look, weapon=None, shield=None)


def _paint_epitaph(
    canvas: Canvas, room: FRect, who: Gladiator, colours: str, words: str, ink: str
) -> None:
    face = around((room.centerx, room.top + 100), 200)
    canvas.place(looks.portrait(who, colours, canvas.px(face.width)), face.center)
    name, record = (room.centerx, face.bottom + 40), (room.centerx, face.bottom + 88)
    canvas.text(shortened(who.name, 20), name, title(50, palette.OXBLOOD), "centre", room.width)
    canvas.text(previews.record_line(who), record, bold(26, ink), "centre", room.width)
    origin = FRect(room.left, face.bottom + 110, room.width, 76 * bool(who.origin))
    prose.write(canvas, who.origin, Style(26, ink), origin, centred=True)
    ornaments.meander(canvas, (room.left, origin.bottom + 4, room.width, 16), palette.OXBLOOD)
    end = FRect(room.left, origin.bottom + 26, room.width, room.bottom - origin.bottom - 26)
    prose.write(canvas, words, bold(30, ink), end, centred=True)
