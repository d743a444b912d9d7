"""How each art is acted out, and how a fallen weapon is taken up again."""

from collections.abc import Generator

from game.rules.duel.events import ArtImposed
from game.ui.drawing import palette
from game.ui.kit.animator import Move, together
from game.ui.tables.duel import looks
from game.ui.tables.duel.animation.animator import DuelAnimator
from game.ui.tables.duel.layout import CHEST, GAP, point
from game.ui.tables.duel.panels.arena import knocked_away
from game.ui.widgets.script import Reveal, Script, Sound, Step, Tween

_UNDER_HIS_GUARD = GAP - 210
_DRIVEN_BACK = -150
_TO_HIS_WEAPON = -130


def impose(animator: DuelAnimator, event: ArtImposed) -> Script:
    animator.call_out(1 - event.seat, event.art.name, palette.GOLD)
    yield from _ARTS[looks.effect_of(event.art)](animator, 1 - event.seat, event)


def _takes_hold(animator: DuelAnimator, event: ArtImposed, height: float, sound: str) -> Script:
    animator.host.effects.burst(point(event.seat, 70, height), palette.GOLD)
    animator.call_out(event.seat, f"{looks.art_look(event.art).state}!", palette.GOLD)
    yield from (Reveal(), Sound(sound))


def _thrust(animator: DuelAnimator, seat: int, clip: str) -> Generator[Step, None, Move]:
    """Up to where it lands. Returns the move that takes him home again."""
    near = animator.in_reach(seat)
    yield from (Sound("swish"), together(0.4, animator.act(seat, clip, (0, 0.5), (0, near))))
    return animator.act(seat, clip, (0.5, 1), (near, 0))


def _trip(animator: DuelAnimator, seat: int, event: ArtImposed) -> Script:
    dive = animator.act(seat, "pick_up", (0, 0.5), (0, _UNDER_HIS_GUARD))
    yield from (Sound("swish"), together(0.4, dive))
    yield from _takes_hold(animator, event, 0.08, "fall")
    home = animator.act(seat, "pick_up", (0.5, 1), (_UNDER_HIS_GUARD, 0))
    yield together(0.55, home, animator.act(event.seat, "prone", hop=40))
    yield from (Tween(0.3), animator.clip(event.seat, "prone", 0.4, start=1, end=0))


def _disarm(animator: DuelAnimator, seat: int, event: ArtImposed) -> Script:
    assert event.weapon is not None
    animator.wielded[event.seat] = event.weapon
    home = yield from _thrust(animator, seat, "lunge")
    yield from _takes_hold(animator, event, 0.75, "steel")
    flung = animator.tumble(knocked_away(event.seat, event.weapon), point(event.seat, 0, 0.8), 200)
    yield together(1, home, flung, animator.recoil(event.seat, "stagger", 30))


def _open_guard(animator: DuelAnimator, seat: int, event: ArtImposed) -> Script:
    home = yield from _thrust(animator, seat, "strike")
    yield from _takes_hold(animator, event, CHEST, "block")
    yield together(0.3, animator.act(event.seat, "whirl", (0, 0.25), (0, -40)))
    yield together(0.5, home)
    yield together(0.3, animator.act(event.seat, "whirl", (0.75, 1), (-40, 0)))


def _keep_at_bay(animator: DuelAnimator, seat: int, event: ArtImposed) -> Script:
    home = yield from _thrust(animator, seat, "lunge")
    yield from _takes_hold(animator, event, CHEST, "step")
    yield together(0.4, animator.act(event.seat, "step", (1, 0), (0, _DRIVEN_BACK), hop=30))
    yield Tween(0.35)
    yield together(0.45, home, animator.act(event.seat, "step", (0, 1), (_DRIVEN_BACK, 0)))


def _pin(animator: DuelAnimator, seat: int, event: ArtImposed) -> Script:
    """The missile has flown already, and caught him by the foot."""
    yield from _takes_hold(animator, event, 0.05, "arrow")
    yield from (animator.clip(event.seat, "kneel", 0.35), Tween(0.45))
    yield animator.clip(event.seat, "kneel", 0.3, start=1, end=0)


_ARTS = {
    "extra_dice": _trip,
    "disarms": _disarm,
    "opens_guard": _open_guard,
    "fewer_dice": _keep_at_bay,
    "pins": _pin,
}


def reach_for(animator: DuelAnimator, seat: int, weapon: str, words: str, *, got: bool) -> Script:
    """He turns his back, and stoops for the weapon that he was disarmed of."""

    def stoop(part: tuple[float, float], advance: tuple[float, float]) -> Move:
        act = animator.act(seat, "pick_up", part, advance)

        def move(share: float) -> None:
            act(share)
            animator.acts[seat] = animator.acts[seat]._replace(turned_away=True)

        return move

    yield together(0.35, stoop((0, 0.5), (0, _TO_HIS_WEAPON)))
    if got:
        animator.wielded[seat] = weapon
        yield Sound("equip")
    animator.call_out(seat, words, palette.GOLD if got else palette.IVORY)
    yield from (Reveal(), together(0.5, stoop((0.5, 1), (_TO_HIS_WEAPON, 0))))
