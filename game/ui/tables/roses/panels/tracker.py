"""What anyone at the table could have counted of one rival's cards."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.rules.log_text import count, listed
from game.rules.roses import narration
from game.rules.roses.effects import CATEGORIES
from game.rules.roses.kit import Kit
from game.rules.roses.pieces import Aid, Moment
from game.rules.roses.state import View
from game.ui.drawing import ornaments, palette
from game.ui.drawing.backdrop import Backdrop
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.palette import Team
from game.ui.drawing.text import Run, bold, title
from game.ui.tables.roses.panels import cards, faces, pieces, symbols
from game.ui.tables.roses.panels.symbols import Row, Symbol, plain

_HEAD, _PITCH, _TILE_COLUMNS = 44, 33, 3
_MOST_STOOD = 3
_LOWEST_TILE, _TALLEST_TILE = 62, 108

_MOMENTS = {Moment.TURN: "on turn", Moment.ANSWERING: "as answer", Moment.WOUNDING: "on a wound"}

Stacks = tuple[tuple[str, int], ...]


class Tracked(NamedTuple):
    star: str
    known: Stacks
    unknown: tuple[int, ...]
    """How many of each deck."""
    spent: Stacks
    let_stand: tuple[str, ...]
    """The last few cards that he did not answer: a sign, but no proof, that he could not."""
    resting: bool
    face_down: str
    knacks: tuple[str, ...]

    @classmethod
    def of(cls, view: View, seat: int) -> "Tracked":
        player, kit = view.players[seat], view.kit
        backs = [kit.backs[card] for card in player.hidden]
        played = [link.card for link in view.chain if link.seat == seat]
        aids = ["a tactic"] if player.tactic else []
        if sponsors := len(player.sponsors):
            aids.append("a sponsor" if sponsors == 1 else count(sponsors, "sponsor"))
        return cls(
            view.star_of(seat).id,
            stacks(kit, player.known),
            tuple(backs.count(deck) for deck in CATEGORIES),
            stacks(kit, [*player.discards, *played]),
            tuple(dict.fromkeys(card for card, _ in reversed(player.unanswered)))[:_MOST_STOOD],
            player.resting > 0,
            listed(aids) or ("" if view.bout else "nothing"),
            player.knacks,
        )


def stacks(kit: Kit, held: Iterable[str]) -> Stacks:
    copies = Counter(held)
    return tuple((card, copies[card]) for card in kit.cards if card in copies)


def show(backdrop: Backdrop, rect: FRect, view: View, seat: int, team: Team) -> None:
    backdrop.show(rect.inflate(14, 14), _draw, rect, view.kit, Tracked.of(view, seat), team)


def _total(some: Stacks) -> int:
    return sum(copies for _, copies in some)


def _label(words: str) -> Row:
    return Run(words, bold(24, palette.GOLD)), 10


def _draw(canvas: Canvas, room: FRect, kit: Kit, rival: Tracked, team: Team) -> None:
    """The known cards have their pictures if there is room."""
    body = FRect(room.left + 14, room.top + _HEAD + 4, room.width - 28, room.height - _HEAD - 8)
    known, rows = _label(f"Known {_total(rival.known)}"), _rest(canvas, kit, rival, body.width)
    tile_rows = math.ceil(len(rival.known) / _TILE_COLUMNS)
    tile = min(_TALLEST_TILE, (body.height - _PITCH * (len(rows) + 1)) / max(1, tile_rows))
    if rival.known and tile >= _LOWEST_TILE:
        above = _PITCH + tile * tile_rows
    else:
        chips = [cards.chip(kit, *stack) for stack in rival.known]
        above, rows = 0, _flowed(canvas, known, chips, body.width) + rows
    pitch = min(_PITCH + 3, (body.height - above) / len(rows))
    height = min(room.height, _HEAD + 16 + above + pitch * len(rows))
    _draw_panel(canvas, FRect(room.topleft, (room.width, height)), kit, rival, team)
    _draw_rows(canvas, rows, body.move(0, above), pitch)
    if above:
        _draw_rows(canvas, [(*known, plain("still in hand", palette.MUTED))], body, _PITCH)
        width = (body.width + 6) / _TILE_COLUMNS
        for number, (card, copies) in enumerate(rival.known):
            row, column = divmod(number, _TILE_COLUMNS)
            corner = (body.left + width * column, body.top + _PITCH + tile * row)
            with canvas.as_piece("card", ("known", card)):
                cards.draw_tile(canvas, kit, card, copies, FRect(corner, (width - 6, tile - 4)))


def _draw_panel(canvas: Canvas, rect: FRect, kit: Kit, rival: Tracked, team: Team) -> None:
    ornaments.material(canvas, rect, "glaze")
    head = FRect(rect.topleft, (rect.width, _HEAD))
    ornaments.material(canvas, head, "plaster", palette.shade(team.colour, 0.35))
    ornaments.frame(canvas, rect, studs=False)
    canvas.sprite(pieces.team_token(team), (head.left + 26, head.centery + 1), 36)
    name = kit.stars[rival.star].name
    canvas.text(name, (head.left + 52, head.centery + 1), title(28), widest=230)
    held = _total(rival.known) + sum(rival.unknown)
    canvas.text(f"{held} in hand", (head.right - 14, head.centery + 1), bold(), "right")


def _rest(canvas: Canvas, kit: Kit, rival: Tracked, width: float) -> list[Row]:
    """The rows that follow the known cards."""
    unknown = list(_label(f"Unknown {sum(rival.unknown)}"))
    for deck, backs in zip(CATEGORIES, rival.unknown, strict=True):
        unknown += [8, symbols.deck_mark(deck), 5, Run(str(backs), bold()), 8]
    chips = (cards.chip(kit, *stack) for stack in rival.spent)
    spent = [symbols.Chip(name, palette.shade(band, 0.6), palette.MUTED) for name, band, _ in chips]
    ability = narration.either(faces.names(kit, kit.stars[rival.star].ability))
    ready = plain("turned over", palette.MUTED) if rival.resting else plain(ability, palette.IVORY)
    stood = ", ".join(faces.names(kit, rival.let_stand))
    return [
        tuple(unknown),
        *_flowed(canvas, _label(f"Spent {_total(rival.spent)}"), spent, width),
        *[(*_label("Let stand"), plain(stood, palette.IVORY))] * bool(stood),
        (*_label("Ability"), ready),
        *[(*_label("Face down"), plain(rival.face_down, palette.IVORY))] * bool(rival.face_down),
        *(_knack(kit.aids[knack]) for knack in rival.knacks),
    ]


def _knack(knack: Aid) -> Row:
    spelt = [plain(str(step), palette.IVORY) for step in symbols.in_words(knack.text)]
    marks = [
        Run(mark.text, bold()) if isinstance(mark, Run) else mark
        for mark in symbols.of_text(knack.text)
    ]
    return *_label(knack.name), *marks, *spelt, 8, plain(_MOMENTS[knack.moment], palette.MUTED)


def _flowed(canvas: Canvas, label: Row, chips: Sequence[Symbol], width: float) -> list[Row]:
    rows, room = [label], width * (1.2 if canvas.large_text else 1.05)
    for chip in chips:
        if symbols.width_of(canvas, (*rows[-1], chip)) > room:
            rows.append(())
        rows[-1] += (chip, 5)
    return rows


def _draw_rows(canvas: Canvas, rows: Sequence[Row], body: FRect, pitch: float) -> None:
    for number, row in enumerate(rows):
        at = (body.left, body.top + pitch * (number + 0.5) + 2)
        symbols.draw(canvas, row, at, body.width, "midleft")
