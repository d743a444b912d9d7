"""What stays in view all season: the event card, the seats' plates and one's own school."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from game.rules.log_text import count, listed, who
from game.rules.roses import narration
from game.rules.roses.effects import CATEGORIES
from game.rules.roses.pieces import School, Spectacle
from game.rules.roses.state import View
from game.rules.roses.wheel import Wedge
from game.ui import figures
from game.ui.drawing import ornaments, palette, sprites
from game.ui.drawing.backdrop import Backdrop
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.palette import Contestant, Team
from game.ui.drawing.text import Run, Style, bold, title
from game.ui.input.controls import Control
from game.ui.tables.roses import layout
from game.ui.tables.roses.looks import crest, look_of
from game.ui.tables.roses.panels import cards, faces, pieces
from game.ui.tables.roses.panels.faces import term

_INK = bold(26, palette.INK)


class _Plate(NamedTuple):
    team: Team
    rect: FRect
    name: str
    school: School
    glory: int
    lit: bool
    star: str | None
    caption: str
    place: int | None
    """In the turn order."""
    favour: int
    cards: int
    face_down: tuple[str, ...]
    """Sprites."""

    @classmethod
    def of(cls, view: View, seat: int, contestant: Contestant, lit: bool) -> "_Plate":
        player, school = view.players[seat], view.school_of(seat)
        hidden = [faces.back(view.kit.backs.get(aid, "tactic")) for aid in player.face_down]
        caption = view.star_of(seat).name if player.star else school.name
        return cls(
            contestant.team,
            layout.plate(seat, len(view.players)),
            contestant.name,
            school,
            player.glory,
            lit,
            player.star,
            "Conceded" if player.conceded else caption,
            view.order.index(seat) + 1 if seat in view.order else None,
            player.favour,
            player.cards,
            (*hidden, *["roses/chip"] * bool(player.bet)),
        )


def paint(canvas: Canvas) -> None:
    # The wall runs behind the plates, unless the window is too tall for that.
    height = max((canvas.bounds.width + 350) * 0.69, canvas.bounds.height * 1.3)
    centre = (layout.BOARD.centerx, max(420, canvas.bounds.bottom - height / 2 + 1))
    canvas.place(sprites.scenery("arena/amphitheatre", canvas.px(height)), centre)
    ornaments.panel(canvas, layout.EVENT, "papyrus")
    ornaments.panel(canvas, layout.CHRONICLE)


def show(backdrop: Backdrop, view: View, contestants: Sequence[Contestant], lit: int) -> None:
    backdrop.show(layout.EVENT, _draw_event, view.spectacle, progress(view), view.pool)
    for seat, contestant in enumerate(contestants):
        plate = _Plate.of(view, seat, contestant, seat == lit)
        backdrop.show(plate.rect.inflate(14, 14), _draw_plate, plate)


def _draw_event(canvas: Canvas, spectacle: Spectacle, progress: str, pool: int) -> None:
    card = layout.EVENT.inflate(-14, -14)
    head = FRect(card.topleft, (card.width, 42))
    canvas.box(head, palette.OXBLOOD, radius=4)
    canvas.text(spectacle.name, head.center, bold(28), "centre", head.width - 16)
    picture = FRect(head.bottomleft, (card.width, 136))
    cards.draw_picture(canvas, f"roses/events/{spectacle.id}", picture)
    at = (card.centerx, picture.bottom + 22)
    canvas.text(progress, at, Style(24, palette.INK), "centre", card.width - 12)
    row = picture.bottom + 68
    for place, prize, left in ((1, spectacle.first, 28), (2, spectacle.second, 190)):
        pieces.draw_numeral(canvas, place, (card.left + left, row), 40)
        pieces.draw_wedges(canvas, prize, (card.left + left + 24, row), 46)
    for petal in range(min(pool, 9)):
        spot = layout.POOL + Vector2(5 * petal**0.5, 0).rotate(137 * petal) - (0, 4)
        canvas.sprite(pieces.PETAL, spot, 28, angle=70 * petal)
    canvas.text(f"{pool} left", layout.POOL + (32, -2), _INK, widest=84)
    at = (card.left + 168, layout.POOL.y - 2)
    edge = pieces.tally(canvas, pieces.PETAL, f"{spectacle.rate} =", at, _INK)
    pieces.draw_wedges(canvas, [Wedge.BRONZE], (edge + 4, at[1]), 46)


def progress(view: View) -> str:
    event = f"Event {view.event + 1} of {len(view.programme)}"
    return f"{event}, round {view.round}" if view.round else event


def _draw_plate(canvas: Canvas, plate: _Plate) -> None:
    rect, team = plate.rect, plate.team
    ornaments.material(
        canvas, rect, "plaster", palette.shade(team.colour, 0.3 if plate.lit else 0.62)
    )
    ornaments.frame(canvas, rect, studs=plate.lit)
    medal, left = Vector2(rect.left + 46, rect.centery - 4), rect.left + 94
    if plate.star:
        canvas.place(figures.portrait(look_of(plate.star, team), canvas.px(pieces.PORTRAIT)), medal)
    else:
        canvas.sprite(crest(plate.school.id), medal, 80)
    canvas.sprite(pieces.team_token(team), medal + (24, 34), 34)
    canvas.text(plate.name, (left, rect.top + 26), bold(28), widest=rect.right - left - 56)
    if plate.place:
        pieces.draw_numeral(canvas, plate.place, (rect.right - 30, rect.top + 26), 36)
    canvas.text(plate.caption, (left, rect.centery), Style(), widest=rect.right - left - 76)
    glory = (rect.right - 12, rect.centery)
    canvas.text(str(plate.glory), glory, bold(26, palette.tint(palette.GOLD)), "right", 34)
    canvas.icon("laurel", (rect.right - 58, rect.centery), 28, palette.GOLD)
    row = rect.bottom - 24
    pieces.tally(canvas, pieces.PETAL, plate.favour, (left - 4, row), bold())
    if plate.star:
        pieces.tally(canvas, pieces.CARD, plate.cards, (left + 64, row), bold())
    for number, sprite in reversed(list(enumerate(reversed(plate.face_down)))):
        canvas.sprite(sprite, (rect.right - 22 - 13 * number, row), 28, angle=8 * number - 8)


def draw_school(canvas: Canvas, school: School) -> None:
    rect = layout.SCHOOL
    ornaments.material(canvas, rect, "papyrus")
    ornaments.frame(canvas, rect)
    canvas.sprite(crest(school.id), (rect.left + 66, rect.top + 68), 100)
    canvas.text("Ludus", (rect.left + 126, rect.top + 50), Style(24, palette.SEPIA))
    name = (rect.left + 126, rect.top + 84)
    canvas.text(school.name, name, title(32, palette.OXBLOOD), widest=168)
    perk = canvas.paragraph([Run(school.line, Style(26, palette.INK))], rect.width - 40, True)
    canvas.place(perk, (rect.centerx, rect.top + 194))


def inspectables(view: View) -> Iterator[Control]:
    event = view.spectacle
    tip = (
        f"*{event.name}*. First prize: {narration.wedges(event.first)}. "
        f"Second prize: {narration.wedges(event.second)}.\n{term('Pool', 'Rate')}"
    )
    yield Control("event", layout.EVENT, tip=tip, group="plates")
    for seat in range(len(view.players)):
        rect = layout.plate(seat, len(view.players))
        yield Control(("plate", seat), rect, tip=_plate_tip(view, seat), group="plates")


def _plate_tip(view: View, seat: int) -> str:
    player, school, kit = view.players[seat], view.school_of(seat), view.kit
    lines = [
        f"{who(seat)} of *{school.name}*. {school.line}",
        f"*{player.glory} glory* and *{player.favour} favour*.",
    ]
    if player.star:
        star, backs = view.star_of(seat), [kit.backs[card] for card in player.hand]
        held = listed([f"{backs.count(deck)} {deck}" for deck in CATEGORIES])
        state = " (turned over)" * bool(player.resting)
        lines.append(
            f"*{star.name}* answers with {' or '.join(faces.names(kit, star.ability))}{state}."
        )
        lines.append(f"*{count(player.cards, 'card')}*: {held}. {len(player.face_down)} face down.")
    if player.discards:
        lines.append(f"*Discards*: {', '.join(sorted(faces.names(kit, player.discards)))}.")
    return "\n".join(lines)
