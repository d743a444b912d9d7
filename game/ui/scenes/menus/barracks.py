"""Who is shown in the school, with each one's record, and what the school has won."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.match.honours import standing
from game.rules.log_text import count
from game.storage.school import Alumnus, Persona, School
from game.ui import figures
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.palette import Team
from game.ui.drawing.text import Style, bold, shortened
from game.ui.scenes.menus import hall_road

_GONE = ("dead", "sold", "fled")
_PORTRAIT = 112


class Resident(NamedTuple):
    persona: Persona
    note: str
    """A record or a fate, in a few words."""
    scars: tuple[str, ...] = ()
    gone: bool = False
    """Only remembered, and so not to be sent in."""


def residents(school: School, own: Sequence[Persona], built: Sequence[Persona]) -> list[Resident]:
    """The school's `own` come first, then those of its builders, then those of its campaigns."""
    names = {each.name for each in own}
    shown = [
        Resident(each, _note_on(school, each.name))
        for each in (*own, *(each for each in built if each.name not in names))
    ]
    for alumnus in hall_road.by_honour(school.alumni):
        if all(each.persona.name != alumnus.name for each in shown):
            persona, gone = Persona(alumnus.name, alumnus.face), alumnus.fate in _GONE
            shown.append(Resident(persona, _fate_of(alumnus), alumnus.scars, gone))
    return shown


def record_of(school: School, name: str) -> str:
    """What has been fought under that name, and how its latest Road to Rome went."""
    won, drawn, lost = standing(each for each in school.results if each.gladiator == name)
    lines = [f"In your hands: won {won}, lost {lost}."] if won + drawn + lost else []
    if last := _latest(school, name):
        lines.append(f"On the Road to Rome: won {last.won}, lost {last.lost}.")
        lines.append(f"{hall_road.FATES.get(last.fate, '')}. {last.line}")
    return "\n".join(lines) or "Has yet to fight."


def honours_of(school: School) -> str:
    tallies = (
        (standing(school.results).won, "victory", "victories"),
        (len(school.trials), "trial solved", "trials solved"),
        (
            sum(each.fate == "freed" for each in school.alumni),
            "gladiator freed",
            "gladiators freed",
        ),
        (sum(road.won for road in school.roads), "campaign won", "campaigns won"),
    )
    return " · ".join(count(*each) for each in tallies if each[0])


def face_of(persona: Persona) -> str:
    return persona.face if persona.face in palette.FACES else palette.FACES[0]


def paint_niche(
    canvas: Canvas, niche: FRect, who: Resident | None, team: Team, *, chosen: bool
) -> None:
    face = around((niche.centerx, niche.top + 62), _PORTRAIT)
    if who is None:
        canvas.box(face, palette.SEPIA + "20", palette.SEPIA + "50", radius=_PORTRAIT / 2)
        return
    if who.gone:
        ornaments.material(canvas, niche, "marble")
        canvas.box(niche, outline=palette.BRONZE)
    if chosen:
        canvas.box(niche, palette.GOLD + "80", palette.OXBLOOD, line=3)
        canvas.icon("laurel", (niche.left + 26, niche.top + 26), 36, palette.OXBLOOD)
    look = figures.Look(team._replace(face=face_of(who.persona), scars=who.scars))
    canvas.place(figures.portrait(look, canvas.px(_PORTRAIT)), face.center)
    lines = (
        (shortened(who.persona.name, 14), bold(26, palette.INK)),
        (who.note, Style(24, palette.INK)),
    )
    for number, (words, style) in enumerate(lines):
        place = (niche.centerx, face.bottom + 16 + 31 * number)
        canvas.text(words, place, style, "centre", niche.width - 10)


def _note_on(school: School, name: str) -> str:
    won, _, lost = standing(each for each in school.results if each.gladiator == name)
    if last := _latest(school, name):
        if last.fate == "freed":
            return _fate_of(last)
        won, lost = won + last.won, lost + last.lost
    return f"Won {won}, lost {lost}" if won + lost else ""


def _fate_of(who: Alumnus) -> str:
    if who.fate in ("freed", *_GONE):
        return f"{hall_road.FATES[who.fate]} · won {who.won}"
    return f"Won {who.won}, lost {who.lost}"


def _latest(school: School, name: str) -> Alumnus | None:
    return next((each for each in reversed(school.alumni) if each.name == name), None)
