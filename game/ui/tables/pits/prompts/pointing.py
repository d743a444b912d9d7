"""What the control under the pointer, or with the focus, is about."""

from collections.abc import Hashable

from game.rules.pits import needs
from game.rules.pits.cards import Card
from game.rules.pits.state import View
from game.ui.tables.pits.panels import knowledge, underfoot
from game.ui.tables.pits.prompts.base import Preview


def card_of(control_id: Hashable) -> Card | None:
    match control_id:
        case ("card" | "held", Card() as card):
            return card
    return None


def place_of(control_id: Hashable) -> int | None:
    match control_id:
        case ("place", int(place)):
            return place
    return None


def held_up(view: View, hovered: Hashable, preview: Preview | None) -> underfoot.Held | None:
    """The card that is pointed at, wherever it is, or else the one underfoot."""
    me, place = view.gladiators[knowledge.subject(view)], place_of(hovered)
    own = underfoot.underfoot(view)
    if view.seat < 0 or any(each.place == place for each in view.gladiators):
        return own
    pile = (card_of(hovered),) if place is None else knowledge.marked(view, place)
    pointed = needs.best_of(view.terms, me, pile)
    if not pointed or pointed.card == pointed.worn or (own and own.change == pointed):
        return own
    return underfoot.pointed_at(pointed, len(preview.places) - 1 if preview else None)
