"""The two bills of a career's camp: the gladiator's, and his rival's or the tale of his end."""

from pygame import FRect

from game.rules.duel.career import Career
from game.rules.duel.catalogue import FISTS, catalogue
from game.rules.duel.gladiator import Profile
from game.rules.log_text import count
from game.rules.user_text import one_line
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.palette import Contestant, Team
from game.ui.drawing.text import Run, Style, shortened
from game.ui.tables.duel import looks
from game.ui.tables.duel.panels import sheet

_OWN, _RIVAL = FRect(18, 110, 440, 612), FRect(1462, 110, 440, 612)
_MARGIN, _SKILL_PITCH = 24, 38
_MOST_SKILLS = 10


def paint_gladiator(canvas: Canvas, name: str, team: Team, career: Career) -> None:
    build = career.gladiator
    owner, record = Contestant(shortened(one_line(name)), team), looks.record(build).capitalize()
    sheet.paint_header(canvas, _OWN, owner, build, record, flip=False)
    move = shortened(one_line(build.signature), 24)
    known_for = f" Known for “{move}”." * bool(build.rank("signature"))
    words = f"A gladiator of {count(build.points, 'point')}.{known_for}"
    _paint_build(canvas, _OWN, team, Profile.of(build, career.dare), words)


def paint_rival(canvas: Canvas, team: Team, career: Career) -> None:
    rival, contender = career.rival, career.contender
    owner = Contestant(rival.name, team)
    sheet.paint_header(canvas, _RIVAL, owner, rival, contender.epithet, flip=True)
    _paint_build(canvas, _RIVAL, team, Profile.of(rival, career.dare), contender.text)


def paint_tale(canvas: Canvas, name: str, career: Career) -> None:
    bill, last = _RIVAL, career.bouts[-1]
    ornaments.panel(canvas, bill, "marble")
    name, bouts = shortened(one_line(name)), count(len(career.bouts), "bout")
    if career.freed:
        picture = looks.illustration("rudis", (canvas.px(250), canvas.px(130)), -20)
        canvas.icon("laurel", (bill.centerx, bill.top + 130), 200, palette.BRONZE)
        canvas.place(picture, (bill.centerx, bill.top + 130))
        tale = (
            f"After {bouts}, and with {last.rival} down, the editor of the games puts the wooden "
            f"sword in the victor's hand. {name} walks out by the Gate of Life, free."
        )
    else:
        canvas.icon("laurel", (bill.centerx, bill.top + 130), 200, palette.SEPIA)
        canvas.sprite(f"dice/red/{last.mercy}", (bill.centerx, bill.top + 124), 110)
        tale = (
            f"Here lies {name}, who fought {bouts} and beat {count(career.rung, 'rival')}. "
            f"{last.rival} struck the last blow, and the die showed {last.mercy}. "
            "May the earth lie lightly."
        )
    block = canvas.paragraph([Run(tale, Style(30, palette.INK))], bill.width - 70, centred=True)
    canvas.place(block, (bill.centerx, bill.top + 410))


def _paint_build(canvas: Canvas, bill: FRect, team: Team, own: Profile, words: str) -> None:
    inner, known, build = bill.inflate(-2 * _MARGIN, 0), catalogue(), own.build
    block = canvas.paragraph([Run(words, Style(colour=palette.INK))], inner.width)
    canvas.place(block, (inner.left, inner.top + 166), "midleft")
    ornaments.heading(canvas, "Arms", (inner.left, inner.top + 240), inner.width, palette.OXBLOOD)
    carried = build.weapons or (FISTS,)
    width = inner.width / len(carried)
    for number, key in enumerate(carried):
        cell = around(
            (inner.left + (number + 0.5) * width, inner.top + 290), min(220, width - 8), 62
        )
        canvas.place(looks.illustration(key, canvas.area(cell).size), cell.center)
        name = known.weapons.get(key, known.fists).name
        name = name.split()[-1].title() if len(carried) > 2 else name
        at, style = (cell.centerx, cell.bottom + 18), Style(colour=palette.SEPIA)
        canvas.text(name, at, style, "centre", width - 6)
    heading = f"Health {own.health}"
    ornaments.heading(canvas, heading, (inner.left, inner.top + 382), inner.width, palette.OXBLOOD)
    trained = [key for key in known.skills if key in build.ranks and key != "health"]
    best = sorted(trained, key=build.rank, reverse=True)[:_MOST_SKILLS]
    for number, key in enumerate(key for key in trained if key in best):
        row, column = divmod(number, 2)
        left, top = inner.left + column * inner.width / 2, inner.top + 404 + row * _SKILL_PITCH
        sheet.paint_skill(canvas, FRect(left, top, inner.width / 2, _SKILL_PITCH), team, build, key)
