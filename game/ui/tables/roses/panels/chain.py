"""The chain of cards, and the tablet under it that says what is at stake."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from game.rules.roses.kit import Kit
from game.rules.roses.situation import Link
from game.rules.roses.state import View
from game.ui.drawing import ornaments, palette
from game.ui.drawing.backdrop import Backdrop
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.palette import Team
from game.ui.drawing.text import Run, Style, bold
from game.ui.input.controls import Control
from game.ui.tables.roses.layout import Arena
from game.ui.tables.roses.panels import cards, faces, hand, pieces, symbols

_GAP, _INVITATION = 34, (112, 172)
_MOST_SHOWN = 3
"""Earlier cards lie under the first of these."""
_BUTTON = 150


class Stake(NamedTuple):
    lines: tuple[tuple[str, str], ...] = ()
    """One or two, each a heading and a sentence."""
    buttons: int = 0
    """For how many it leaves room at its right end."""
    alarming: bool = False


def printed_stake(view: View) -> Stake | None:
    """What the top card says, while nobody at the screen is asked."""
    if not view.chain:
        return None
    return Stake(tuple(zip((view.top.name, "or"), view.top.lines, strict=False)))


def button(arena: Arena, from_right: int = 0) -> FRect:
    stake = arena.stake
    return FRect(stake.right - (_BUTTON + 10) * (from_right + 1), stake.top + 12, _BUTTON, 52)


def option(arena: Arena, half: int) -> FRect:
    """For a half of an either/or. It keeps clear of where Pass has just been."""
    stake = arena.stake
    return FRect(stake.left, stake.top + 40 * half - 1, stake.width - _BUTTON - 16, 38)


def places(arena: Arena, links: int) -> list[FRect]:
    """For the last few cards, the top one largest, and then for the card that may follow."""
    sizes = [*[cards.SMALL] * (min(links, _MOST_SHOWN) - 1), cards.HELD, _INVITATION]
    left = arena.chain.centerx - (sum(width + _GAP for width, _ in sizes) - _GAP) / 2
    rects = []
    for width, height in sizes:
        rects.append(around((left + width / 2, arena.chain.centery), width, height))
        left += width + _GAP
    return rects


def inspectables(arena: Arena, view: View) -> Iterator[Control]:
    shown = view.chain[-_MOST_SHOWN:]
    whole = "The chain: " + ", ".join(faces.names(view.kit, [link.card for link in view.chain]))
    for number, (link, rect) in enumerate(zip(shown, places(arena, len(shown)), strict=False)):
        tip = f"{whole}." if number == 0 and len(view.chain) > len(shown) else ""
        key, words = hand.card_id(link.card, ("chain", number)), faces.read_out(view.kit, link.card)
        yield Control(key, rect, tip=tip, headline=words, group="chain")


def show(
    backdrop: Backdrop,
    arena: Arena,
    view: View,
    teams: Sequence[Team],
    stake: Stake | None,
    inviting: bool,
) -> None:
    """`inviting` lights the place of the next card."""
    if stake:
        backdrop.show(arena.stake.inflate(8, 8), _draw_stake, arena.stake, stake)
    if view.chain:
        reach = arena.chain.inflate(40, 40)
        backdrop.show(reach, _draw, arena, view.kit, teams, view.chain, inviting)


def _draw(
    canvas: Canvas,
    arena: Arena,
    kit: Kit,
    teams: Sequence[Team],
    links: tuple[Link, ...],
    inviting: bool,
) -> None:
    *laid, free = places(arena, len(links))
    first = len(links) - len(laid)
    for number, rect in enumerate(laid, first):
        link, face = links[number], faces.face_of(kit, links[number].card)
        later = links[number + 1 :]
        with canvas.as_piece("card", ("chain", number)):
            if later or isinstance(face, str):
                _draw_past(canvas, face, rect, later[0].answer, first if number == first else 0)
            else:
                cards.draw_held(canvas, face, rect)
            canvas.sprite(pieces.team_token(teams[link.seat]), Vector2(rect.topleft) + (26, 58), 42)
        if later or inviting:
            joint = (rect.right + _GAP / 2, rect.centery)
            at_once = bool(later) and not later[0].answer
            canvas.icon("fast" if at_once else "arrow", joint, 26, palette.INK)
    if inviting:
        with canvas.as_piece("space", "answer"):
            canvas.box(free, hand.TAB, hand.LIT, line=3, radius=12)
            canvas.icon("shield", (free.centerx, free.top + 54), 60, hand.LIT)
            for row, word in enumerate(("Your", "card")):
                canvas.text(word, (free.centerx, free.top + 112 + 30 * row), bold(), "centre")


def _draw_past(
    canvas: Canvas, face: faces.Face | str, rect: FRect, countered: bool, beneath: int
) -> None:
    for depth in range(min(beneath, 2), 0, -1):
        canvas.box(rect.move(-4 * depth, -6 * depth), palette.SEPIA, palette.INK, radius=11)
    cards.draw_card(canvas, face, rect.center, cards.SMALL, dim=True)
    lines = ["countered" if countered else "stood"] + [f"+{beneath} earlier"] * (beneath > 0)
    band = FRect(rect.left + 5, 0, rect.width - 10, 30 * len(lines) + 2)
    band.bottom = rect.bottom - 5
    canvas.box(band, palette.PAPYRUS, radius=3)
    for row, words in enumerate(lines):
        at = (band.centerx, band.top + 18 + 30 * row)
        symbols.draw(canvas, (symbols.plain(words),), at, band.width - 6)


def stake_rows(stake: Stake) -> list[symbols.Row]:
    return [
        (Run(heading, bold(26, palette.GOLD)), 12, Run(sentence, Style(26)))
        for heading, sentence in stake.lines
    ]


def stake_width(rect: FRect, stake: Stake) -> float:
    return rect.width - 32 - (_BUTTON + 10) * stake.buttons


def _draw_stake(canvas: Canvas, rect: FRect, stake: Stake) -> None:
    red = palette.shade(palette.OXBLOOD) if stake.alarming else None
    ornaments.material(canvas, rect, "plaster" if red else "glaze", red)
    canvas.box(rect.inflate(4, 4), outline=palette.BRONZE, line=3, radius=4)
    for number, row in enumerate(stake_rows(stake)):
        at = (rect.left + 18, rect.centery + 2 + 34 * (number - (len(stake.lines) - 1) / 2))
        symbols.draw(canvas, row, at, stake_width(rect, stake), "midleft")
