"""How an attack is acted out, in the hand or thrown."""

from pygame import Vector2

from game.rules.duel.events import Struck
from game.rules.duel.situation import Blow, Situation
from game.ui.drawing import palette
from game.ui.tables.duel import arena
from game.ui.tables.duel.motion import Flight
from game.ui.tables.duel.staging import CHEST, GAP, Move, Staging, together
from game.ui.widgets.script import Reveal, Script, Sound

_HAND = (70, 0.92)
_BEYOND = GAP + 230
_OUT_OF_SIGHT = -400
"""How high a boomerang climbs, so as not to be seen waiting for its catch dice."""


def whiff(stage: Staging, seat: int, blow: Blow) -> Script:
    rival, stunned = 1 - seat, stage.view.gladiators[1 - seat].stunned
    stage.motion.wielded[seat] = blow.weapon
    if blow.piece is None:
        near = stage.in_reach(seat) - 90 * stunned
        dodge = [] if stunned else [stage.act(rival, "step", (0, 1), (0, -110), hop=26)]
        yield from _close_in(stage, seat, near)
        yield together(0.3, stage.act(seat, "strike", (0.3, 0.67), (near, near)), *dodge)
        stage.call_out(seat, "Whiff!")
        back = [] if stunned else [stage.act(rival, "step", (0, 1), (-110, 0))]
        yield from (Reveal(), together(0.6, stage.act(seat, "strike", (0.67, 1), (near, 0)), *back))
        return
    past = arena.point(seat, _BEYOND, 1)
    duck = [] if stunned else [stage.act(rival, "block")]
    yield from _let_fly(stage, seat, blow.piece, past, 70, *duck)
    stage.call_out(seat, "Whiff!")
    yield Reveal()
    if stage.view.weapons[blow.weapon].returns:
        turning = Vector2(arena.point(seat, GAP / 2, 1).x, _OUT_OF_SIGHT)
        yield together(0.7, stage.fly(blow.piece, past, turning, 50, rest=False))
        stage.motion.circling = Flight(blow.piece, turning, 0)
    else:
        yield together(0.5, fall_to_the_sand(stage, blow.piece, past, 0))


def strike(stage: Staging, event: Struck, after: Situation) -> Script:
    seat, rival, blow = event.seat, 1 - event.seat, event.blow
    stage.motion.wielded[seat] = blow.weapon
    guard = [stage.act(rival, "block", (0, 0.4))] if event.blocked else []
    contact = arena.point(rival, 60, CHEST)
    if blow.piece is None:
        near = stage.in_reach(seat)
        yield from _close_in(stage, seat, near)
        yield together(0.16, stage.act(seat, "strike", (0.3, 0.5), (near, near)), *guard)
        follow = stage.act(seat, "strike", (0.5, 1), (near, 0))
    else:
        yield from _let_fly(stage, seat, blow.piece, contact, 30, *guard)
        follow = fall_to_the_sand(stage, blow.piece, contact, 90)
    stage.motion.struck = event
    if not event.damage:
        stage.host.effects.burst(contact, palette.GOLD)
        stage.call_out(rival, "Blocked!", palette.GOLD)
        yield from (Reveal(), Sound("block" if after.gladiators[rival].profile.shield else "steel"))
        yield together(0.75, follow, stage.act(rival, "block", (0.4, 1)))
        return
    heavy = event.damage >= after.numbers.stun_at
    hurt = [stage.change_health(rival, after, 210 if heavy else 160)]
    hurt.append(stage.recoil(rival, "stagger" if heavy else "hit", 70 if heavy else 26))
    stage.bleed(rival)
    yield from (Reveal(), Sound("wound"))
    yield together(1 if heavy else 0.8, follow, *hurt, *[stage.cheer(1)] * heavy)


def fall_to_the_sand(stage: Staging, piece: int, start: Vector2, arc: float) -> Move:
    return stage.fly(piece, start, Vector2(arena.lying(stage.view, piece).at), arc, rest=True)


def _close_in(stage: Staging, seat: int, near: float) -> Script:
    yield Sound("step")
    yield together(0.22, stage.act(seat, "step", (0, 1), (0, near * 0.6)))
    yield together(0.2, stage.act(seat, "strike", (0, 0.3), (near * 0.6, near)))
    yield Sound("swish")


def _let_fly(
    stage: Staging, seat: int, piece: int, target: Vector2, arc: float, *answer: Move
) -> Script:
    yield from (together(0.45, stage.act(seat, "throw", (0, 0.5))), Sound("swish"))
    flight = stage.fly(piece, arena.point(seat, *_HAND), target, arc, rest=False)
    yield together(0.36, stage.act(seat, "throw", (0.5, 1)), flight, *answer)
