"""How an attack is acted out, in the hand or thrown."""

from pygame import Vector2

from game.rules.duel.events import Struck
from game.rules.duel.situation import Blow
from game.rules.duel.state import View
from game.ui.drawing import palette
from game.ui.kit.animator import Move, together
from game.ui.tables.duel.animation.animator import DuelAnimator
from game.ui.tables.duel.layout import CHEST, GAP, point
from game.ui.tables.duel.panels.arena import Flight
from game.ui.widgets.script import Reveal, Script, Sound

_HAND = (70, 0.92)
_BEYOND = GAP + 230
_OUT_OF_SIGHT = -400
"""How high a boomerang climbs, so as not to be seen waiting for its catch dice."""


def whiff(animator: DuelAnimator, seat: int, blow: Blow) -> Script:
    rival, stunned = 1 - seat, animator.view.gladiators[1 - seat].stunned
    animator.wielded[seat] = blow.weapon
    if blow.piece is None:
        near = animator.in_reach(seat) - 90 * stunned
        dodge = [] if stunned else [animator.act(rival, "step", (0, 1), (0, -110), hop=26)]
        yield from _close_in(animator, seat, near)
        yield together(0.3, animator.act(seat, "strike", (0.3, 0.67), (near, near)), *dodge)
        animator.call_out(seat, "Dared, and lost!" if blow.dares else "Whiff!")
        back = [] if stunned else [animator.act(rival, "step", (0, 1), (-110, 0))]
        yield from (
            Reveal(),
            together(0.6, animator.act(seat, "strike", (0.67, 1), (near, 0)), *back),
        )
        return
    past = point(seat, _BEYOND, 1)
    duck = [] if stunned else [animator.act(rival, "block")]
    yield from _let_fly(animator, seat, blow.piece, past, 70, *duck)
    animator.call_out(seat, "Dared, and lost!" if blow.dares else "Whiff!")
    yield Reveal()
    if animator.view.weapons[blow.weapon].returns:
        turning = Vector2(point(seat, GAP / 2, 1).x, _OUT_OF_SIGHT)
        yield together(0.7, animator.fly(blow.piece, past, turning, 50))
        animator.circling = Flight(blow.weapon, turning, 0, blow.piece)
    else:
        yield together(0.5, animator.drop(blow.piece, past))


def strike(animator: DuelAnimator, event: Struck, after: View) -> Script:
    seat, rival, blow = event.seat, 1 - event.seat, event.blow
    animator.wielded[seat] = blow.weapon
    if blow.piece is None and not (blow.fives or blow.sixes):
        return  # its only die has bought an art, which has a script of its own
    guard = [animator.act(rival, "block", (0, 0.4))] if event.blocked else []
    contact = point(rival, 60, CHEST)
    if blow.piece is None:
        near = animator.in_reach(seat)
        yield from _close_in(animator, seat, near)
        yield together(0.16, animator.act(seat, "strike", (0.3, 0.5), (near, near)), *guard)
        follow = animator.act(seat, "strike", (0.5, 1), (near, 0))
    else:
        yield from _let_fly(animator, seat, blow.piece, contact, 30, *guard)
        follow = animator.drop(blow.piece, contact, 90)
    if not (blow.fives or blow.sixes):
        yield from (Reveal(), together(0.3, follow))
        return
    if not event.damage:
        animator.host.effects.burst(contact, palette.GOLD)
        animator.call_out(rival, "Blocked!", palette.GOLD)
        yield from (Reveal(), Sound("block" if after.gladiators[rival].profile.shield else "steel"))
        yield together(0.75, follow, animator.act(rival, "block", (0.4, 1)))
        return
    heavy = event.damage >= after.numbers.stun_at
    hurt = [animator.change_health(rival, after, 210 if heavy else 160)]
    hurt.append(animator.recoil(rival, "stagger" if heavy else "hit", 70 if heavy else 26))
    animator.bleed(rival)
    yield from (Reveal(), Sound("wound"))
    yield together(1 if heavy else 0.8, follow, *hurt, *[animator.cheer(1).apply] * heavy)


def _close_in(animator: DuelAnimator, seat: int, near: float) -> Script:
    yield Sound("step")
    yield together(0.22, animator.act(seat, "step", (0, 1), (0, near * 0.6)))
    yield together(0.2, animator.act(seat, "strike", (0, 0.3), (near * 0.6, near)))
    yield Sound("swish")


def _let_fly(
    animator: DuelAnimator, seat: int, piece: int, target: Vector2, arc: float, *answer: Move
) -> Script:
    yield from (together(0.45, animator.act(seat, "throw", (0, 0.5))), Sound("swish"))
    flight = animator.fly(piece, point(seat, *_HAND), target, arc)
    yield together(0.36, animator.act(seat, "throw", (0.5, 1)), flight, *answer)
