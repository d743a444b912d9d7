"""The bets: the stars parade in their turn order, each over his form and what he pays."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.rules.log_text import count
from game.rules.roses import narration, strengths
from game.rules.roses.effects import CATEGORIES
from game.rules.roses.kit import Kit
from game.rules.roses.state import View
from game.rules.roses.wheel import Wedge
from game.ui.drawing import ornaments, palette
from game.ui.drawing.backdrop import Backdrop
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.palette import Team
from game.ui.drawing.text import Run, Style, bold, title
from game.ui.tables.roses import layout
from game.ui.tables.roses.panels import faces, pieces, sand, symbols
from game.ui.tables.roses.panels.symbols import Sprite, ink


class _Form(NamedTuple):
    rect: FRect
    team: Team
    star: str
    life: int
    backs: tuple[str, ...]
    odds: Wedge | None


def button(view: View, seat: int) -> FRect:
    """Between where a tactic has just been chosen and where the hand will be."""
    return around((sand.feet(layout.LOW_ARENA, view, seat).x, 474), 288, 48)


def show(backdrop: Backdrop, view: View, teams: Sequence[Team]) -> None:
    forms = [
        _Form(
            FRect(button(view, seat).left, 514, 288, 460),
            teams[seat],
            view.star_of(seat).id,
            view.players[seat].life,
            tuple(sorted(view.kit.backs[card] for card in view.players[seat].hand)),
            view.odds(seat) if view.has_betting else None,
        )
        for seat in view.order
    ]
    backdrop.show(layout.BOARD_REACH, _draw_forms, view.kit, forms)


def _draw_forms(canvas: Canvas, kit: Kit, forms: Sequence[_Form]) -> None:
    for place, (rect, team, key, life, backs, odds) in enumerate(forms):
        star, room = kit.stars[key], rect.width - 28
        ornaments.material(canvas, rect, "papyrus")
        ornaments.frame(canvas, rect, studs=False)
        pieces.draw_chip(canvas, key, team, (rect.left + 48, rect.top + 48), 76)
        left = rect.left + 94
        canvas.text(star.name, (left, rect.top + 32), title(26, palette.OXBLOOD), widest=182)
        order = f"Fights {narration.PLACES[place]}"
        canvas.text(order, (left, rect.top + 66), Style(26, palette.INK), widest=182)
        mix = [s for d in CATEGORIES for s in (symbols.deck_mark(d), ink(f" {backs.count(d)}"), 14)]
        held = (Sprite(symbols.CARD), ink(f" {count(len(backs), 'card')}"))
        rows = ((Sprite(symbols.LIFE), ink(f" {life} life"), 16, *held), tuple(mix[:-1]))
        for number, row in enumerate(rows):
            symbols.draw(canvas, row, (rect.centerx, rect.top + 118 + 38 * number), room)
        about = [
            Run(strengths.strength(kit, star), bold(24, palette.OXBLOOD)),
            Run(
                f"\nAbility: {narration.either(faces.names(kit, star.ability))}",
                Style(24, palette.INK),
            ),
        ]
        canvas.place(canvas.paragraph(about, room, centred=True), (rect.centerx, rect.top + 276))
        if odds:
            row_y = rect.bottom - 46
            canvas.box((rect.left + 14, row_y - 40, room, 2), palette.SEPIA, radius=0)
            edge = pieces.draw_wedges(canvas, [odds], (rect.left + 16, row_y), 58)
            pays = f"Pays {odds.worth} glory"
            canvas.text(
                pays, (edge + 8, row_y), bold(28, palette.INK), widest=rect.right - edge - 20
            )
