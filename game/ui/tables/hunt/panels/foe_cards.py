"""A foe's card: its health, its poise, and what it intends."""

from collections.abc import Sequence

from pygame import FRect, Surface, Vector2

from game.rules.hunt import previews
from game.rules.hunt.figures import Beast
from game.rules.hunt.foes import Blow
from game.ui.drawing import ornaments, palette
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.text import Run, Style, bold, title
from game.ui.tables.hunt import looks
from game.ui.tables.hunt.panels import gauges, terms

_HEAD, _ROW, _ROOM_FOR_FIGURE = 66, 40, 450
_PORTRAIT = 80
_DANGER = palette.HOUSES[0].text


def paint(canvas: Canvas, card: FRect, beast: Beast) -> None:
    colour = "#4a1512" if beast.foe.is_boss else "#33221a"
    ornaments.panel(canvas, card, "tesserae", colour, studs=beast.foe.is_boss)


def portrait(canvas: Canvas, figure: looks.Figure) -> Surface:
    return looks.portrait(figure, canvas.px(_PORTRAIT), flip=True)


def draw(
    canvas: Canvas, card: FRect, beast: Beast, figure: looks.Figure, spaces: int, at_risk: int
) -> None:
    """`spaces` is how far its intent takes it."""
    left, right, y = card.left + 96, card.right - 12, card.top + 20
    roundel = (card.left + 48, card.top + 47)
    canvas.place(portrait(canvas, figure), roundel, opacity=1 if beast.health else 0.35)
    if not beast.health:
        canvas.text(beast.name, (left, y + 10), title(26, palette.MUTED), widest=right - left)
        canvas.text("Fallen", (left, y + 44), Style(colour=palette.MUTED))
        return
    canvas.text(beast.name, (left, y), title(26), widest=right - left - 122)
    for term, value, x in (
        (terms.POISE, beast.stance.poise, 118),
        (terms.PROTECTION, beast.stance.protection, 48),
    ):
        gauges.statistic(canvas, term.symbol, value, (right - x, y), palette.IVORY, palette.BRONZE)
    bar = FRect(left + 2, y + 20, right - left - 82, 14)
    gauges.health_bar(canvas, bar, beast.health, beast.full_health, at_risk)
    if beast.foe.is_boss and not beast.enraged:
        canvas.icon("diamonds", bar.center, 22, palette.GOLD)
    words = f"{beast.health}/{beast.full_health}"
    canvas.text(words, (right, bar.centery + 1), bold(), "right", 72)
    _draw_intent(canvas, card, beast, spaces)
    if card.height >= _ROOM_FOR_FIGURE:
        _draw_likeness(canvas, card, beast, figure)


def tip(beast: Beast) -> str:
    if not beast.health:
        return beast.foe.about
    stance = beast.stance
    lines = [f"*{beast.name}{f', {stance.name}' * bool(stance.name)}.* {beast.foe.about}"]
    lines.append(f"Poise {stance.poise}, protection {stance.protection}.")
    if beast.foe.is_boss and not beast.enraged:
        lines.append(f"At half health it becomes *{beast.foe.stances[-1].name}*.")
    if beast.intent and beast.blows:
        blows = ", then ".join(map(previews.blow_in_words, beast.blows))
        lines.append(f"It intends *{beast.intent.name}*: {blows}.")
    if beast.staggered:
        lines.append("It is *staggered*: every move hits it without a roll.")
    return "\n".join(lines)


def draw_blow(canvas: Canvas, row: FRect, blow: Blow, ink: str = palette.IVORY) -> None:
    """In full: its dice, its name, the damage of each die, and its reach."""
    edge = _draw_dice(canvas, blow, Vector2(row.midleft), 40)
    canvas.text(
        blow.name, (edge + 6, row.centery), Style(colour=ink), widest=row.right - edge - 134
    )
    for term, value, x in ((terms.DAMAGE, blow.damage, 122), (terms.REACH, blow.reach, 50)):
        accent = _DANGER if term == terms.DAMAGE else palette.BRONZE
        gauges.statistic(canvas, term.symbol, value, (row.right - x, row.centery), ink, accent)


def _draw_likeness(canvas: Canvas, card: FRect, beast: Beast, figure: looks.Figure) -> None:
    ground = Vector2(card.centerx, card.bottom - 88)
    canvas.glow(around(ground - (0, 60), 220, 70), palette.CLAY + "70", 44)
    gauges.likeness(canvas, figure, ground, min(330, 170 / looks.stature(figure)), flip=True)
    block = canvas.paragraph(
        [Run(beast.foe.about, Style(colour=palette.PAPYRUS))], card.width - 30, True
    )
    canvas.place(block, (card.centerx, card.bottom - 44))


def _draw_intent(canvas: Canvas, card: FRect, beast: Beast, spaces: int) -> None:
    """As many rows as there is room for, down to a single one of dice and numbers."""
    left, right, rows = card.left + 96, card.right - 12, (card.height - _HEAD) // _ROW
    y = card.top + _HEAD + min(_ROW, card.height - _HEAD) / 2 - 4
    if not (beast.intent and beast.blows):
        words = "Its attacks are spent" if beast.intent else "Choosing its attack"
        canvas.text(words, (left, y), Style(colour=palette.MUTED), widest=right - left)
        return
    if rows < 2:
        _draw_briefly(canvas, Vector2(left, y), beast.blows)
        return
    name = "Staggered" if beast.staggered else beast.intent.name
    canvas.text(name, (left, y), bold(26, palette.GOLD), widest=right - left - 66)
    gauges.statistic(canvas, "icons/foot", spaces, (right - 50, y), palette.IVORY, palette.BRONZE)
    if rows <= len(beast.blows):
        _draw_briefly(canvas, Vector2(left, y + _ROW), beast.blows)
        return
    for number, blow in enumerate(beast.blows):
        row = FRect(card.left + 16, y + 26 + number * _ROW, card.width - 28, _ROW)
        canvas.box((*row.topleft, row.width, 1), palette.BRONZE + "50", radius=0)
        draw_blow(canvas, row.move(0, 1), blow)


def _draw_briefly(canvas: Canvas, at: Vector2, blows: Sequence[Blow]) -> None:
    for blow in blows:
        at.x = _draw_dice(canvas, blow, at, 34)
        at.x = gauges.statistic(
            canvas, terms.DAMAGE.symbol, blow.damage, at - (4, 0), palette.IVORY, _DANGER
        )
        if blow.reach > 1:
            at.x = gauges.statistic(
                canvas, terms.REACH.symbol, blow.reach, at + (4, 0), palette.IVORY, palette.BRONZE
            )
        at.x += 14


def _draw_dice(canvas: Canvas, blow: Blow, at: Vector2, size: float) -> float:
    pitch = size * 0.86
    for number, sides in enumerate(blow.dice):
        gauges.die(canvas, sides, at + ((number + 0.5) * pitch, 0), size * 1.1)
    return at.x + len(blow.dice) * pitch
