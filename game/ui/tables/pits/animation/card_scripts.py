"""Looking at a card, and putting one on."""

from pygame import Vector2

from game.rules.pits import events
from game.rules.pits.cards import Card
from game.rules.pits.state import View
from game.ui.tables.pits import layout
from game.ui.tables.pits.animation.animator import PitsAnimator
from game.ui.tables.pits.panels import sheet, underfoot
from game.ui.tables.pits.panels.cards import HEIGHT, HELD_UP, ON_SAND
from game.ui.widgets.script import Reveal, Script, Sound, Tween

_RISE = (0, 40)


def look(animator: PitsAnimator, event: events.Looked, after: View) -> Script:
    centre, card = animator.floor.centre(event.space), event.cards[-1]
    raised = centre - _RISE
    animator.lifted = (event.space, None)
    yield Sound("card")
    if card is None:
        # A rival lifts the card towards himself: all that anyone else sees is its back.
        yield animator.fly(None, (centre, raised), (ON_SAND, HEIGHT), 0.2, turn=(0, 0.55))
        yield from (Reveal(), Tween(0.15))
        yield animator.fly(None, (raised, centre), (HEIGHT, ON_SAND), 0.18, turn=(0.55, 0))
        return
    yield from _turn_over(animator, card, centre, 0.14)
    yield Tween(0.3 if after.points else 1.3)  # a hand-over may cover a turn's last find
    if event.seat == after.seat and after.points:
        yield animator.fly(card, (raised, Vector2(underfoot.CARD.center)), (HELD_UP, HEIGHT), 0.22)
    else:
        yield animator.fly(card, (raised, centre), (HELD_UP, ON_SAND), 0.18)


def equip(animator: PitsAnimator, event: events.Equipped) -> Script:
    card, space = event.card, animator.floor.centre(event.space)
    animator.lifted = (event.space, card)
    if event.seat == animator.view.seat:
        start, height = animator.dropped_at or Vector2(underfoot.CARD.center), HEIGHT
    else:
        start, height = space - _RISE, HELD_UP
        yield Sound("card")
        yield from _turn_over(animator, card, space, 0.12)
        yield Tween(0.4)
    on_sheet = animator.open_sheet() == event.seat
    end = Vector2((sheet.SLOTS[card.rank] if on_sheet else layout.plate(event.seat)).center)
    yield animator.fly(card, (start, end), (height, HEIGHT if on_sheet else 40), 0.3)
    yield from (Reveal(), Sound("equip"))
    animator.lifted = (event.space, event.replaced) if event.replaced else None
    if event.replaced:
        yield animator.fly(event.replaced, (end, space), (HEIGHT, ON_SAND), 0.35)


def _turn_over(animator: PitsAnimator, card: Card, space: Vector2, seconds: float) -> Script:
    """It rises from the sand until it is edge on, and then shows its face. Each takes `seconds`."""
    raised = space - _RISE
    yield animator.fly(None, (space, raised), (ON_SAND, HELD_UP), seconds, turn=(0, 1))
    yield animator.fly(card, (raised, raised), (HELD_UP, HELD_UP), seconds, turn=(1, 0))
