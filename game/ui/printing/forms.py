"""The parts of a sheet that is filled in with a pencil."""

from collections.abc import Container, Iterable

from game.ui.printing.lettering import FAINT, Type, bold
from game.ui.printing.page import SHADE, Page
from game.ui.printing.paper import Box

_WIDEST_BOX = 7


def field(page: Page, box: Box, label: str, value: object = "") -> None:
    """A line to write on, with its label beneath."""
    y = box.bottom - 3.6
    page.line([(box.left, y), (box.right - 3, y)], grey=FAINT)
    page.text(label, (box.left, y + 1.9), Type(2.6, grey=FAINT), room=box.width - 3)
    page.text(str(value), (box.left + 1, y - 2.8), bold(4.6), room=box.width - 5)


def fields(page: Page, row: Box, values: dict[str, object]) -> None:
    width = row.width / len(values)
    for number, (label, value) in enumerate(values.items()):
        field(page, row.part(number * width, 0, width, row.height), label, value)


def boxes(
    page: Page,
    row: Box,
    labels: Iterable[object],
    heavy: Container[int] = (),
    crossed: Container[int] = (),
    widest: float = _WIDEST_BOX,
) -> None:
    """A row of boxes to tick. They are counted from 1."""
    texts = [str(label) for label in labels]
    width = min(widest, row.width / max(1, len(texts)))
    for number, text in enumerate(texts, 1):
        box = row.part((number - 1) * width, 0, width, row.height)
        page.box(box, grey=FAINT, fill=SHADE if number in crossed else None)
        if number in crossed:
            page.line([(box.left, box.bottom), (box.right, box.top)], 0.3)
        if number in heavy:
            page.box(box.inset(0.4), 0.55)
        page.text(text, box.centre, Type(2.9, grey=60), "centre", width - 0.6)
