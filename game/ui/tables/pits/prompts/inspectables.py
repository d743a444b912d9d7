"""What can be pointed at to learn more, whoever's turn it is."""

import functools
from collections.abc import Callable

from game.rules.log_text import count, who
from game.rules.pits.cards import DECK
from game.rules.pits.state import View
from game.ui.input.controls import Control
from game.ui.kit.rulebook import rulebook
from game.ui.tables.pits import layout
from game.ui.tables.pits.panels import knowledge, sheet, tracker

_RUNNER = "{name} falls at *{wounds} wounds*, and padding stops strength {padding} anywhere. {pace}"
_PACES = {
    1: "*Pace:* an extra action for {turns}.",
    0: "No pace is left.",
    -1: "*Pace:* one action fewer for {turns}.",
}


def inspectables(
    view: View, floor: layout.Floor, opened: int, pin: Callable[[int], None]
) -> list[Control]:
    """`opened` is the seat whose sheet is open, and `pin` keeps a seat's open."""
    controls = []
    for place in sorted({*floor.arena.spaces, *(gladiator.place for gladiator in view.gladiators)}):
        rect, headline = floor.rects[place], knowledge.describe(view, place)
        controls.append(Control(("place", place), rect, headline=headline, group="sand"))
    for rank, slot in sheet.SLOTS.items():
        tip = sheet.slot_tip(view.gladiators[opened], rank, view.terms.numbers)
        controls.append(Control(("slot", rank), slot, tip=tip, group="sheet"))
    for card, words in zip(DECK, tracker.whereabouts(view), strict=True):
        rect = tracker.cell(card)
        controls.append(Control(("card", card), rect, headline=words, pointer_only=True))
    for name, term, rect in (
        ("points", "Actions", layout.POINTS),
        ("round", "Round", layout.TITLE),
        ("key", "Reach", layout.KEY),
    ):
        tip = f"*{term}:* {rulebook('pits').terms[term]}"
        controls.append(Control(name, rect, tip=tip, group="terms"))
    for seat in range(len(view.gladiators)):
        keep_open, tip = functools.partial(pin, seat), _plate_tip(view, seat)
        controls.append(
            Control(("plate", seat), layout.plate(seat), keep_open, tip, group="plates")
        )
    return controls


def _plate_tip(view: View, seat: int) -> str:
    gladiator = view.gladiators[seat]
    if gladiator.runner.armatura:
        return _RUNNER.format(
            name=who(seat),
            padding=gladiator.runner.padding,
            wounds=gladiator.fatal_wounds(view.terms.numbers),
            pace=_PACES[(gladiator.pace > 0) - (gladiator.pace < 0)].format(
                turns=count(abs(gladiator.pace), "turn")
            ),
        )
    held, suit = view.terms.best_progress(gladiator)
    progress = f"*{held} of the {view.terms.goal} {suit}* that win" if held else "no cards yet"
    return f"{who(seat)} has {progress}. Choose this to keep that sheet open."
