"""A champion's sheet. The smaller the party, the more of it is shown."""

from pygame import FRect

from game.rules.hunt.figures import Champion
from game.rules.hunt.kits import Kit
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.palette import Contestant, Team
from game.ui.drawing.text import Run, Style, bold, title
from game.ui.input.controls import Control
from game.ui.tables.hunt import looks
from game.ui.tables.hunt.panels import gauges, terms
from game.ui.tables.hunt.panels.terms import Term

_HEADER = 60
_ROOM_FOR_MEDALS, _ROOM_FOR_WORDS, _ROOM_FOR_FIGURE = 240, 380, 700


def header(sheet: FRect) -> FRect:
    return FRect(sheet.topleft, (sheet.width, _HEADER))


def face(sheet: FRect) -> FRect:
    """The part that changes."""
    return FRect(sheet.topleft, (sheet.width, min(sheet.height, _ROOM_FOR_MEDALS + 6)))


def paint(canvas: Canvas, sheet: FRect, owner: Contestant, kit: Kit) -> None:
    name, team = owner
    figure, top = looks.of_kit(kit.id, team), header(sheet)
    ornaments.panel(canvas, sheet, "papyrus", studs=False)
    ornaments.material(canvas, top, "tesserae", palette.shade(team.colour, 0.25))
    canvas.box((*top.bottomleft, top.width, 3), palette.GOLD, radius=0)
    ornaments.frame(canvas, sheet, studs=False)
    canvas.place(looks.portrait(figure, canvas.px(84)), (sheet.left + 48, sheet.top + 48))
    canvas.sprite(f"tokens/team_{team.name}", (sheet.left + 24, sheet.top + 82), 34)
    canvas.text(name, (sheet.left + 98, top.centery), title(30), widest=164)
    if sheet.height >= _ROOM_FOR_WORDS:
        block = canvas.paragraph(
            [Run(kit.about, Style(colour=palette.INK))], sheet.width - 36, True
        )
        rule = (sheet.left + 20, sheet.bottom - 134, sheet.width - 40, 14)
        ornaments.meander(canvas, rule, palette.BRONZE)
        canvas.place(block, (sheet.centerx, sheet.bottom - 62))
    if sheet.height >= _ROOM_FOR_FIGURE:
        canvas.sprite("icons/laurel", (sheet.centerx, sheet.top + 450), 340, "#dcc48e")
        with canvas.clipped(sheet.inflate(-8, -8)):
            gauges.likeness(canvas, figure, (sheet.centerx - 16, sheet.bottom - 158), 370)


def draw(canvas: Canvas, sheet: FRect, champion: Champion, team: Team, at_risk: int) -> None:
    kit, right = champion.kit, sheet.right - 14
    state = _state(champion)
    style = bold(colour=palette.GOLD) if state else Style(colour=palette.PAPYRUS)
    canvas.text(state or kit.name, (right, header(sheet).centery), style, "right", 116)
    health, stamina = _rows(sheet)
    bar = FRect(health.left, health.centery - 9, health.width - 82, 18)
    gauges.health_bar(canvas, bar, champion.health, kit.health, at_risk)
    words = f"{champion.health}/{kit.health}"
    canvas.text(words, (right, health.centery), bold(26, palette.INK), "right", 72)
    breath = champion.stamina if champion.health else 0
    gauges.stamina_row(canvas, stamina.inflate(-44, 0).move(-22, 0), breath, kit.stamina)
    canvas.text(str(breath), (right, stamina.centery), bold(26, palette.INK), "right")
    for term, value, rect in _statistics(sheet, champion):
        shaken = term == terms.POISE and champion.poise < kit.poise
        if sheet.height < _ROOM_FOR_MEDALS:
            ink = palette.OXBLOOD if shaken else palette.INK
            at = (rect.left + 16, rect.centery)
            gauges.statistic(canvas, term.symbol, value, at, ink, palette.SEPIA)
        else:
            colour = palette.WOUND if shaken else team.colour
            _draw_medal(canvas, rect, term, value, colour)
    if not champion.health:
        roundel = around((sheet.left + 48, sheet.top + 48), 76)
        canvas.box(roundel, "#1b1311c0", radius=38)
        canvas.icon("hand" if champion.conceded else "skull", roundel.center, 44, palette.IVORY)


def controls(sheet: FRect, champion: Champion) -> list[Control]:
    places = dict(zip((terms.HEALTH, terms.STAMINA), _rows(sheet), strict=True))
    places |= {term: rect for term, _, rect in _statistics(sheet, champion)}
    return [
        Control((term.id, champion.seat), rect, tip=term.tip, group="party")
        for term, rect in places.items()
    ]


def _state(champion: Champion) -> str:
    if not champion.health:
        return "Withdrawn" if champion.conceded else "Fallen"
    return "Staggered" if champion.staggered else ""


def _rows(sheet: FRect) -> tuple[FRect, FRect]:
    health = FRect(sheet.left + 100, sheet.top + 68, sheet.width - 114, 32)
    return health, FRect(sheet.left + 14, health.bottom + 3, sheet.width - 28, 34)


def _statistics(sheet: FRect, champion: Champion) -> list[tuple[Term, str, FRect]]:
    values = terms.statistics(champion.kit, champion.poise)
    width, top = (sheet.width - 24) / len(values), _rows(sheet)[1].bottom + 3
    first = FRect(sheet.left + 12, top, width, face(sheet).bottom - top - 6)
    return [
        (term, value, first.move(n * width, 0)) for n, (term, value) in enumerate(values.items())
    ]


def _draw_medal(canvas: Canvas, rect: FRect, term: Term, value: str, colour: str) -> None:
    medal = around((rect.centerx, rect.top + 34), 84, 48)
    canvas.glow(medal.inflate(-10, -10).move(2, 4), "#140602a0", 10)
    canvas.box(medal, palette.shade(colour, 0.4), palette.BRONZE, line=3, radius=24)
    canvas.sprite(term.symbol, (medal.left + 24, medal.centery), 24, palette.GOLD)
    canvas.text(value, (medal.right - 27, medal.centery), bold(30), "centre", 36)
    canvas.text(term.name, (rect.centerx, rect.top + 78), Style(colour=palette.INK), "centre", 100)
