"""A foe's card: its health, its poise, and what it will do to whom."""

from collections.abc import Sequence

from pygame import FRect, Surface, Vector2

from game.rules.hunt import previews
from game.rules.hunt.figures import Beast
from game.rules.hunt.forecast import Course
from game.rules.log_text import count, who
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.palette import Contestant
from game.ui.drawing.text import Style, bold, title
from game.ui.tables.hunt import looks
from game.ui.tables.hunt.panels import gauges, terms, threats
from game.ui.tables.hunt.panels.threats import Threat

_PORTRAIT = 54


def portrait(canvas: Canvas, figure: looks.Figure) -> Surface:
    return looks.portrait(figure, canvas.px(_PORTRAIT), flip=True)


def draw(
    canvas: Canvas,
    card: FRect,
    beast: Beast,
    owners: Sequence[Contestant],
    threat: Threat | None,
    loss: int,
) -> None:
    with canvas.as_piece("card", ("foe", beast.number)):
        canvas.glow(card.move(3, 5), "#140602c0", 12)
        ornaments.material(canvas, card, "tesserae", "#451410" if beast.foe.is_boss else "#2a1c16")
        face = portrait(canvas, looks.of_fighter(beast, [owner.team for owner in owners]))
        canvas.place(face, (card.left + 33, card.top + 31), opacity=1 if beast.health else 0.35)
        ink = palette.IVORY if beast.health else palette.MUTED
        left, right = card.left + 66, card.right - 10
        canvas.text(beast.name, (left, card.top + 18), title(24, ink), widest=right - left - 30)
        if beast.health:
            _draw_state(canvas, card, beast, loss)
            _draw_intent(canvas, card, threat, owners)
        else:
            canvas.text("Fallen", (left, card.top + 46), Style(colour=palette.MUTED))
        ornaments.frame(canvas, card, studs=False)


def tip(beast: Beast, spaces: int, course: Course | None) -> str:
    """`spaces` is how far it can move."""
    if not beast.health:
        return beast.foe.about
    stance, foe = beast.stance, beast.foe
    lines = [f"*{beast.name}{f', {stance.name}' * bool(stance.name)}.* {foe.about}"]
    lines.append(f"Poise {beast.poise}, protection {stance.protection}, bulk {foe.bulk}.")
    if foe.is_boss and not beast.enraged:
        lines.append(f"At half health it becomes *{foe.stances[-1].name}*.")
    if beast.intent and beast.blows:
        blows = ", then ".join(map(previews.blow_in_words, beast.blows))
        lines.append(f"*{beast.intent.name}*: up to {count(spaces, 'hex', 'hexes')}, then {blows}.")
    if beast.quarry is not None and course and course.seats != [beast.quarry]:
        other = f", and will turn on {who(course.seats[0])}" if course.seats else ""
        lines.append(f"It cannot reach its quarry, {who(beast.quarry)}{other}.")
    elif beast.quarry is not None:
        lines.append(f"Its quarry is {who(beast.quarry)}.")
    elif beast.chooses:
        lines.append("It will choose its target in its turn.")
    if beast.held:
        lines.append("It cannot move this round.")
    if beast.staggered:
        lines.append("It is *staggered*: every move hits it without a roll.")
    return "\n".join(lines)


def _draw_state(canvas: Canvas, card: FRect, beast: Beast, loss: int) -> None:
    left, right, y = card.left + 66, card.right - 10, card.top + 45
    ink = palette.GOLD if loss else palette.IVORY
    canvas.text(f"{beast.health}/{beast.full_health}", (left, y), bold(26, ink), widest=96)
    shaken = palette.GOLD if beast.netted else palette.IVORY
    gauges.statistic(
        canvas, terms.POISE.symbol, beast.poise, (right - 112, y), shaken, palette.BRONZE
    )
    armour = (terms.PROTECTION.symbol, beast.stance.protection, (right - 44, y))
    gauges.statistic(canvas, *armour, palette.IVORY, palette.BRONZE)
    bar = FRect(card.left + 12, card.top + 61, card.width - 24, 6)
    gauges.health_bar(canvas, bar, beast.health, beast.full_health, loss)
    if beast.foe.is_boss and not beast.enraged:
        canvas.icon("diamonds", bar.center, 16, palette.GOLD)
    if beast.staggered or beast.held:
        symbol = terms.STAGGERED.symbol if beast.staggered else "icons/net"
        symbol = symbol if beast.staggered or beast.netted else "icons/pause"
        canvas.sprite(symbol, (right - 13, card.top + 18), 26, palette.GOLD)


def _draw_intent(
    canvas: Canvas, card: FRect, threat: Threat | None, owners: Sequence[Contestant]
) -> None:
    left, right, pitch = card.left + 11, card.right - 10, (card.height - 71) / 2
    y = card.top + 69 + pitch / 2
    if not (threat and threat.blows):
        words = "No attacks left" if threat else "No intent yet"
        canvas.text(words, (card.centerx, y + pitch / 2), Style(colour=palette.MUTED), "centre")
        return
    quarry = right - threats.quarry_width(canvas, threat, owners)
    canvas.text(threat.name, (left, y), Style(colour=palette.PAPYRUS), widest=quarry - left - 2)
    threats.draw_quarry(canvas, Vector2(quarry, y), threat, owners)
    threats.draw_blows(canvas, Vector2(left, y + pitch), threat)
