"""The signature move: the arena goes dark, and the gladiator shows what he is known for."""

from game.rules.duel.events import SignatureTried
from game.rules.duel.missiles import armed_with
from game.rules.duel.state import View
from game.ui.drawing import palette
from game.ui.kit.animator import Act, Move, between, together
from game.ui.tables.duel.animation.animator import DuelAnimator, parabola
from game.ui.tables.duel.layout import CHEST, GAP, advance_to, point
from game.ui.widgets.script import Reveal, Script, Sound, Tween, ease

_RUN_UP = -130
_TURNS = 7


def signature_move(animator: DuelAnimator, event: SignatureTried, after: View) -> Script:
    seat, rival = event.seat, 1 - event.seat
    animator.spotlit = seat
    animator.wielded[seat] = armed_with(after, seat)[0]
    salute = animator.act(seat, "triumph", advance=(0, _RUN_UP))
    yield together(0.55, salute, animator.cheer(0.55).apply)
    yield together(0.2, animator.act(seat, "triumph", (1, 0), (_RUN_UP, _RUN_UP)))
    flourish = _FLOURISHES[after.gladiators[seat].profile.build.look.flourish]
    yield from flourish(animator, seat, bool(event.damage))
    clip, progress, spot, *_ = animator.acts[seat]
    near = advance_to(seat, spot or point(seat))
    if event.damage:
        wound = animator.change_health(rival, after, 290)
        stagger = animator.recoil(rival, "stagger", 110)
        for height in (0.4, CHEST, 0.85):
            animator.host.effects.burst(point(rival, 0, height), palette.GOLD)
        animator.bleed(rival)
        animator.shower(50)
        yield from (Reveal(), Sound("wound"), Sound("cheer"))
        yield together(1.3, wound, stagger, animator.cheer(1.3).apply)
        animator.spotlit = animator.impact = None
    else:
        animator.spotlit = None
        animator.call_out(seat, "Whiff!")
        yield from (Reveal(), Sound("fall"), Sound("gasp"), Tween(0.5))
    yield together(0.25, animator.act(seat, clip, (progress, 1), (near, near)))
    yield together(0.45, animator.act(seat, "step", (1, 0), (near, 0), hop=30))


def _stopping(animator: DuelAnimator, seat: int, lands: bool) -> float:
    """A move that fails falls short."""
    return animator.in_reach(seat) - (0 if lands else 130)


def _leap(animator: DuelAnimator, seat: int, lands: bool) -> Script:
    """It hangs for a moment at the top."""
    near = _stopping(animator, seat, lands)

    def soar(part: tuple[float, float], clip: tuple[float, float]) -> Move:
        def move(share: float) -> None:
            flown = between(part, share)
            spot, lift = point(seat, between((_RUN_UP, near), flown)), 150 * parabola(flown)
            animator.acts[seat] = Act("leap", between(clip, share), spot, lift=lift)

        return move

    yield together(0.3, animator.act(seat, "leap", (0, 0.18), (_RUN_UP, _RUN_UP)))
    yield from (Sound("swish"), Tween(0.24, soar((0, 0.42), (0.18, 0.4))))
    yield from (Tween(0.5, soar((0.42, 0.6), (0.4, 0.6))), Sound("swish"))
    yield Tween(0.15, soar((0.6, 1), (0.6, 0.75)))


def _whirl(animator: DuelAnimator, seat: int, lands: bool) -> Script:
    """Ever faster."""
    near = _stopping(animator, seat, lands)
    yield together(0.2, animator.act(seat, "whirl", (0, 0.25), (_RUN_UP, _RUN_UP)))
    for turn in range(_TURNS):

        def spin(share: float, turn: int = turn) -> None:
            whole = (turn + share) / _TURNS
            spot = point(seat, between((_RUN_UP, near), ease(whole)))
            animator.acts[seat] = Act("whirl", 0.25 + whole / 2, spot, turned_away=turn % 2 == 0)

        yield from (Sound("swish"), Tween(0.24 - 0.022 * turn, spin))
    yield together(0.14, animator.act(seat, "strike", (0.36, 0.5), (near, near)))


def _lunge(animator: DuelAnimator, seat: int, lands: bool) -> Script:
    """A long coil, and then right through his guard."""
    near = min(GAP - 150, _stopping(animator, seat, lands) + 90 * lands)
    yield together(0.8, animator.act(seat, "lunge", (0, 0.3), (_RUN_UP, _RUN_UP - 40)))
    yield from (Tween(0.25), Sound("swish"))
    yield together(0.14, animator.act(seat, "lunge", (0.3, 0.5), (_RUN_UP - 40, near), hop=20))


_FLOURISHES = {"leap": _leap, "whirl": _whirl, "lunge": _lunge}
