"""How the events of a fight are acted out."""

from pygame import Vector2

from game.rules.contract import Event
from game.rules.log_text import count
from game.rules.roses import events
from game.rules.roses.events import Source
from game.rules.roses.state import View
from game.ui.drawing import palette
from game.ui.kit.animator import together
from game.ui.tables.roses import layout
from game.ui.tables.roses.animation.animator import RosesAnimator
from game.ui.tables.roses.looks import move_of
from game.ui.tables.roses.panels import chain, faces, sand, symbols
from game.ui.widgets.script import Reveal, Script, Sound, Tween

_READING_SECONDS = 1.5
_MOST_PETALS = 8


def fight(animator: RosesAnimator, event: Event, after: View) -> Script:
    view = animator.view
    match event:
        case events.TurnBegan():
            yield from (Reveal(), Tween(0.25))
        case events.Played():
            yield from _play(animator, event, after)
        case events.AbilityUsed(seat, card):
            _call(animator, f"{view.star_of(seat).name}: {view.kit.cards[card].name}!", seat)
            move = move_of(card)
            yield from (Reveal(), Sound(move.sound), animator.clip(seat, move.clip, 0.9))
        case events.Passed(seat):
            _call(animator, "Passes", seat, palette.IVORY)
            yield from (Reveal(), Tween(0.45))
        case events.Shown(_, aid):
            animator.showcase = faces.face_of(view.kit, aid)
            yield from (Reveal(), Sound("card"), Tween(_READING_SECONDS))
        case events.Wounded():
            yield from _wound(animator, event)
        case events.FavourMoved(giver, taker, amount):
            ends = _purse(animator, giver), _purse(animator, taker)
            yield Sound("cheer" if isinstance(taker, int) else "gasp")
            yield animator.fly_pieces(symbols.PETAL, *ends, 52, min(amount, _MOST_PETALS))
        case events.Healed(seat, life):
            _call(animator, f"+{life} life", seat)
            yield from (Reveal(), Sound("equip"), animator.clip(seat, "heal", 0.6))
        case events.Discarded(seat, lost):
            _call(animator, f"Discards {count(len(lost), 'card')}", seat, palette.IVORY)
            start = animator.dropped_at or animator.place_of(seat, lost[0])
            yield from _hand_over(animator, lost, start, sand.feet(animator.arena, view, seat))
        case events.Stole(seat, victim, taken):
            ends = animator.place_of(victim, taken[0]), animator.place_of(seat)
            yield from _hand_over(animator, taken, *ends)
        case events.Recovered(seat, taken):
            start = sand.feet(animator.arena, view, seat)
            yield from _hand_over(animator, taken, start, animator.place_of(seat))
        case events.Readied(seat):
            _call(animator, "Ability ready", seat)
        case events.ChainCleared():
            yield from _clear(animator, after)
        case events.WentOut(seat, exhausted):
            _call(animator, "Exhausted!" if exhausted else "Defeated!", seat)
            yield Sound("gasp" if exhausted else "fall")
            yield animator.clip(seat, "kneel" if exhausted else "fall", 0.9)


def _call(animator: RosesAnimator, words: str, seat: int, colour: str = palette.GOLD) -> None:
    at = sand.heart(animator.arena, animator.view, seat) - (0, 40)
    animator.host.effects.call_out(words, at, colour)


def _purse(animator: RosesAnimator, end: int | Source) -> Vector2:
    if isinstance(end, Source):
        return layout.POOL if end is Source.POOL else Vector2(layout.BOARD.centerx, -40)
    return Vector2(layout.plate(end, len(animator.view.players)).bottomleft) + (224, -22)


def _hand_over(
    animator: RosesAnimator, cards: tuple[str, ...], start: Vector2, end: Vector2
) -> Script:
    shown = [faces.face_of(animator.view.kit, card) for card in cards]
    yield from (Reveal(), Sound("card"))
    flight = animator.fly_cards(shown, [start], end, (1.1, 0.6))
    yield Tween(flight.seconds * 1.7, flight.apply)


def _play(animator: RosesAnimator, event: events.Played, after: View) -> Script:
    view, seat = animator.view, event.seat
    start = animator.dropped_at or animator.place_of(seat, event.card)
    animator.lifted = event.card if seat == animator.holder else None
    end = chain.places(animator.arena, len(after.chain))[-2].center
    zooms = (1.35 if seat == animator.holder else 0.5, 1.35)
    steps = [animator.fly_cards([faces.face_of(view.kit, event.card)], [start], end, zooms)]
    steps += _walks(animator, view, after)
    yield Sound("card")
    yield together(max(step.seconds for step in steps), *(step.apply for step in steps))
    animator.lifted = None
    move = move_of(event.card)
    yield from (Reveal(), Sound(move.sound), animator.clip(seat, move.clip, 0.55))


def _wound(animator: RosesAnimator, event: events.Wounded) -> Script:
    yield animator.clip(event.by, "strike", 0.25, end=0.5)
    animator.host.effects.burst(
        sand.heart(animator.arena, animator.view, event.seat), palette.WOUND
    )
    _call(animator, f"−{event.wounds} life", event.seat, palette.IVORY)
    yield from (Reveal(), Sound("wound"))
    follow_through = animator.clip(event.by, "strike", 0.5, start=0.5)
    yield together(0.5, follow_through.apply, animator.clip(event.seat, "hit", 0.5).apply)


def _clear(animator: RosesAnimator, after: View) -> Script:
    view = animator.view
    yield from (Tween(0.3), Reveal())
    if walks := _walks(animator, view, after):
        yield together(max(walk.seconds for walk in walks), *(walk.apply for walk in walks))


def _walks(animator: RosesAnimator, before: View, after: View) -> list[Tween]:
    """To their sides of the chain, or back into line."""
    ways = {
        seat: (sand.feet(animator.arena, before, seat), sand.feet(animator.arena, after, seat))
        for seat in after.standing
    }
    return [animator.walk(seat, start, end) for seat, (start, end) in ways.items() if start != end]
