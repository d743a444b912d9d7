"""What the hall of fame shows of the Road to Rome: each gladiator's fate, and the ranks won."""

from collections.abc import Sequence
from typing import Final

from pygame import FRect

from game.rules.log_text import count, ordinal
from game.rules.rome import previews
from game.rules.rome.info import RANKS
from game.storage.school import Alumnus, School
from game.ui import figures
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.palette import Team
from game.ui.drawing.text import Style, bold, shortened, title
from game.ui.widgets import prose

FATES: Final = {
    "freed": "Freed",
    "survived": "Reached the end",
    "fighting": "Last seen fighting",
    "dead": "Dead",
    "sold": "Sold",
    "fled": "Fled",
}
PLAQUES_A_PAGE: Final = 6
NUMERALS: Final = dict(zip(RANKS, ("I", "II", "III", "IV", "V"), strict=True))

_COLUMNS = 2
_RUDIS = ("rudis", "steel")
_NOBODY = "Everyone who fights for you on the Road to Rome is remembered here."


def by_honour(alumni: Sequence[Alumnus]) -> list[Alumnus]:
    """The freed first, and then the famous."""
    return sorted(alumni, key=lambda each: (each.fate != "freed", -each.fame))


def paint_plaques(canvas: Canvas, room: FRect, alumni: Sequence[Alumnus], team: Team) -> None:
    if not alumni:
        prose.write(canvas, _NOBODY, Style(32, palette.INK), room, centred=True)
    width, height = room.width / _COLUMNS, room.height * _COLUMNS / PLAQUES_A_PAGE
    for number, alumnus in enumerate(alumni):
        line, column = divmod(number, _COLUMNS)
        cell = FRect(room.left + column * width, room.top + line * height, width, height)
        _paint_plaque(canvas, cell.inflate(-20, -18), alumnus, team)


def _paint_plaque(canvas: Canvas, plaque: FRect, who: Alumnus, team: Team) -> None:
    is_freed = who.fate == "freed"
    if who.fate == "dead":
        ornaments.material(canvas, plaque, "marble")
    canvas.box(plaque, palette.GOLD + "80" if is_freed else palette.SEPIA + "10", palette.BRONZE)
    face = around((plaque.left + 96, plaque.centery), 160)
    known = who.face if who.face in palette.FACES else team.face
    look = figures.Look(team._replace(face=known, scars=who.scars))
    canvas.place(figures.portrait(look, canvas.px(face.width)), face.center)
    if is_freed:
        canvas.place(figures.dropped(_RUDIS, canvas.px(520)), (face.centerx, face.bottom - 8))
    room = FRect(
        face.right + 18, plaque.top + 10, plaque.right - face.right - 36, plaque.height - 18
    )
    fate, top = FATES.get(who.fate, ""), room.top + 24
    canvas.text(fate, (room.right, top), bold(26, palette.OXBLOOD), "right", 190)
    name = shortened(who.name, 20)
    canvas.text(name, (room.left, top), title(34, palette.INK), widest=room.width - 200)
    record = f"{who.armatura.capitalize()} · won {who.won}, lost {who.lost} · fame {who.fame}"
    canvas.text(record, (room.left, top + 42), bold(26, palette.INK), widest=room.width)
    story = FRect(room.left, top + 62, room.width, room.bottom - top - 62)
    prose.write(canvas, who.line, Style(26, palette.INK), story)


def paint_ranks(canvas: Canvas, room: FRect, school: School) -> None:
    pitch = room.width / len(RANKS)
    for number, rank in enumerate(RANKS):
        niche = FRect(room.left + number * pitch, room.top, pitch, room.height).inflate(-20, -18)
        _paint_rank(canvas, niche, school, rank)


def _paint_rank(canvas: Canvas, niche: FRect, school: School, rank: int) -> None:
    roads = [road for road in school.roads if road.rank == rank]
    wins, inner = sum(road.won for road in roads), niche.inflate(-28, 0)
    canvas.box(niche, palette.GOLD + "80" if wins else palette.SEPIA + "10", palette.BRONZE)
    paint_wreath(canvas, around((niche.centerx, niche.top + 130), 210), rank, won=bool(wins))
    name = (niche.centerx, niche.top + 274)
    canvas.text(f"{RANKS[rank]} rank", name, title(32, palette.INK), "centre", inner.width)
    if roads:
        best = max(roads, key=lambda road: (road.won, -road.place, road.fame))
        verdict = f"Won {wins} of {len(roads)}" if wins else count(len(roads), "attempt")
        detail = f"At best {ordinal(best.place)}, with {best.fame} fame"
    else:
        verdict, detail = "Open" if rank <= school.open_rank else "Not yet open", ""
    canvas.text(verdict, (niche.centerx, name[1] + 50), bold(30, palette.OXBLOOD), "centre")
    best_room = FRect(inner.left, name[1] + 72, inner.width, 76)
    prose.write(canvas, detail, Style(26, palette.INK), best_room, centred=True)
    ornaments.meander(canvas, (inner.left, best_room.bottom + 6, inner.width, 14), palette.OXBLOOD)
    below = FRect(
        inner.left, best_room.bottom + 28, inner.width, niche.bottom - best_room.bottom - 36
    )
    prose.write(canvas, hardship_of(rank), Style(26, palette.INK), below, centred=True)


def paint_wreath(canvas: Canvas, place: FRect, rank: int, *, won: bool) -> None:
    """A rank's numeral, in a laurel once it has been won."""
    disc = around(place.center, place.width * 0.5)
    if won:
        canvas.icon("laurel", place.center, place.height, "#47773f")
    fill = palette.OXBLOOD if won else palette.SEPIA
    canvas.box(disc, fill, palette.GOLD, line=3, radius=disc.width / 2)
    canvas.text(NUMERALS[rank], disc.center, title(disc.width * 0.5), "centre", disc.width - 8)


def hardship_of(rank: int) -> str:
    """The one that it adds."""
    return ("The road as it is, with no hardship.", *previews.hardships(rank))[-1]
