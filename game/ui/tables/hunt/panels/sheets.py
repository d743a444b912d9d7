"""A champion's sheet: his health, his numbers, and the damage that is coming to him."""

from msgspec.structs import astuple
from pygame import FRect

from game.rules.hunt.figures import Champion
from game.rules.hunt.forecast import Risk
from game.rules.hunt.kits import Kit, boons, kits
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.palette import Contestant
from game.ui.drawing.text import Style, bold, title
from game.ui.input.controls import Control
from game.ui.tables.hunt import looks
from game.ui.tables.hunt.panels import gauges, terms
from game.ui.tables.hunt.panels.terms import Term

_HEADER, _ROW, _FOOT, _EMBLEM = 64, 35, 36, 46
_WIDTHS = (60, 58, 48, 60, 58)


def name(sheet: FRect) -> FRect:
    return FRect(sheet.topleft, (sheet.width - _EMBLEM, _HEADER))


def draw(
    canvas: Canvas,
    sheet: FRect,
    owner: Contestant,
    champion: Champion,
    risks: tuple[Risk, Risk],
    loss: int,
    *,
    fatal: bool,
) -> None:
    """`risks` are his now and after the choice that is previewed."""
    with canvas.as_piece("card", ("sheet", champion.seat)):
        canvas.glow(sheet.move(3, 5), "#140602c0", 12)
        ornaments.material(canvas, sheet, "papyrus")
        _draw_header(canvas, sheet, owner, champion)
        health, kit = _health(sheet), champion.kit
        bar = FRect(health.left + 4, health.centery - 7, health.width - 92, 16)
        gauges.health_bar(canvas, bar, champion.health, kit.health, loss)
        words = f"{champion.health}/{kit.health}"
        canvas.text(words, (health.right, bar.centery), bold(26, palette.INK), "right", 78)
        for term, value, rect in _statistics(sheet, champion):
            shaken = term == terms.POISE and champion.poise < kit.poise
            ink = palette.OXBLOOD if shaken else palette.INK
            if term == terms.STAMINA:
                canvas.sprite("hunt/token", (rect.left + 11, rect.centery), 30)
                canvas.text(value, (rect.left + 26, rect.centery), bold(26, ink))
            else:
                gauges.statistic(canvas, term.symbol, value, rect.midleft, ink, palette.SEPIA)
        _draw_risk(canvas, _foot(sheet), champion, *risks, fatal=fatal)
        ornaments.frame(canvas, sheet, studs=False)


def controls(sheet: FRect, champion: Champion) -> list[Control]:
    places = {terms.HEALTH: _health(sheet), terms.RISK: _foot(sheet)}
    places |= {term: rect for term, _, rect in _statistics(sheet, champion)}
    emblem = FRect(name(sheet).topright, (_EMBLEM, _HEADER))
    tips = [(term.id, rect, term.tip) for term, rect in places.items()]
    return [
        Control((key, champion.seat), rect, tip=tip, group="party")
        for key, rect, tip in (("kit", emblem, _about(champion.kit)), *tips)
    ]


def _about(kit: Kit) -> str:
    """With the rules that his rewards have changed, which no number on the sheet shows."""
    rewards = boons().values() if kit.id in kits() else ()  # a gladiator's perks are his traits
    won = (b for b in rewards if any(map(min, astuple(b.perks), astuple(kit.perks))))
    return "\n".join([f"*{kit.name}.* {kit.about}", *(f"*{b.name}.* {b.about}" for b in won)])


def _draw_header(canvas: Canvas, sheet: FRect, owner: Contestant, champion: Champion) -> None:
    top, team = FRect(sheet.topleft, (sheet.width, _HEADER)), owner.team
    ornaments.material(canvas, top, "tesserae", palette.shade(team.colour, 0.3))
    canvas.box((*top.bottomleft, top.width, 2), palette.GOLD, radius=0)
    roundel = around((top.left + 36, top.centery + 1), 58)
    canvas.place(looks.portrait(looks.of_kit(champion.kit.id, team), canvas.px(60)), roundel.center)
    canvas.sprite(f"tokens/team_{team.name}", (top.right - 22, top.centery + 12), 38)
    canvas.text(owner.name, (top.left + 74, top.top + 19), title(26), widest=top.width - 84)
    style = bold(colour=palette.GOLD) if champion.staggered else Style(colour=palette.PAPYRUS)
    words = "Staggered" if champion.staggered else champion.kit.name
    canvas.text(words, (top.left + 74, top.top + 46), style, widest=top.width - 120)
    if not champion.health:
        canvas.box(roundel, "#1b1311c0", radius=29)
        canvas.icon("hand" if champion.conceded else "skull", roundel.center, 36, palette.IVORY)


def _draw_risk(
    canvas: Canvas, foot: FRect, champion: Champion, now: Risk, then: Risk, *, fatal: bool
) -> None:
    is_calm = not (champion.health and (now.most or then.most))
    canvas.box(foot, "#2a1c16" if is_calm else "#5e130d", radius=0)
    y = foot.centery - 1
    if is_calm:
        gone = "Withdrawn" if champion.conceded else "Fallen"
        words = "Not at risk" if champion.health else gone
        canvas.text(words, (foot.centerx, y), Style(colour=palette.MUTED), "centre")
        return
    words = "At worst" if now.chosen or then.chosen else "At risk"
    edge = canvas.text(words, (foot.left + 12, y), Style(), widest=96)
    edge = gauges.statistic(
        canvas, terms.RISK.symbol, now.most, (edge + 6, y), palette.IVORY, terms.DANGER
    )
    if then.most != now.most:
        gauges.statistic(
            canvas, "icons/arrow", then.most, (edge + 6, y), palette.GOLD, palette.GOLD
        )
    if fatal:
        canvas.icon("skull", (foot.right - 20, y), 24, palette.IVORY)


def _health(sheet: FRect) -> FRect:
    return FRect(sheet.left + 10, sheet.top + _HEADER + 2, sheet.width - 22, _ROW)


def _foot(sheet: FRect) -> FRect:
    return FRect(sheet.left, sheet.bottom - _FOOT, sheet.width, _FOOT)


def _statistics(sheet: FRect, champion: Champion) -> list[tuple[Term, str, FRect]]:
    values = {terms.STAMINA: str(champion.stamina if champion.health else 0)}
    values |= terms.statistics(champion.kit, champion.poise)
    left, top = sheet.left + 9, _health(sheet).bottom - 1
    return [
        (term, value, FRect(left + sum(_WIDTHS[:number]), top, _WIDTHS[number], _ROW))
        for number, (term, value) in enumerate(values.items())
    ]
