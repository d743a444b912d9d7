"""The signature move: the arena goes dark, and the gladiator shows what he is known for."""

from collections.abc import Callable

from game.rules.duel.events import SignatureTried
from game.rules.duel.missiles import armed_with
from game.rules.duel.situation import Situation
from game.ui.drawing import palette
from game.ui.tables.duel import arena
from game.ui.tables.duel.motion import Act
from game.ui.tables.duel.staging import CHEST, GAP, Staging, between, together
from game.ui.widgets.script import Reveal, Script, Sound, Tween, ease

_RUN_UP = -130
_TURNS = 7


def perform(stage: Staging, event: SignatureTried, after: Situation) -> Script:
    seat, rival, motion = event.seat, 1 - event.seat, stage.motion
    motion.spotlit = seat
    motion.wielded[seat] = armed_with(after, seat)[0]
    yield together(0.55, stage.act(seat, "triumph", advance=(0, _RUN_UP)), stage.cheer(0.55))
    yield together(0.2, stage.act(seat, "triumph", (1, 0), (_RUN_UP, _RUN_UP)))
    flourish = _FLOURISHES[after.gladiators[seat].profile.build.look.flourish]
    yield from flourish(stage, seat, bool(event.damage))
    clip, progress, near, *_ = motion.acts[seat]
    if event.damage:
        wound = stage.change_health(rival, after, 290)
        for height in (0.4, CHEST, 0.85):
            stage.host.effects.burst(arena.point(rival, 0, height), palette.GOLD)
        stage.bleed(rival)
        stage.shower(50)
        yield from (Reveal(), Sound("wound"), Sound("cheer"))
        yield together(1.3, wound, stage.recoil(rival, "stagger", 110), stage.cheer(1.3))
        motion.spotlit = motion.impact = None
    else:
        motion.spotlit = None
        stage.call_out(seat, "Whiff!")
        yield from (Reveal(), Sound("fall"), Sound("gasp"), Tween(0.5))
    yield together(0.25, stage.act(seat, clip, (progress, 1), (near, near)))
    yield together(0.45, stage.act(seat, "step", (1, 0), (near, 0), hop=30))


def _stopping(stage: Staging, seat: int, lands: bool) -> float:
    """A move that fails falls short."""
    return stage.in_reach(seat) - (0 if lands else 130)


def _leap(stage: Staging, seat: int, lands: bool) -> Script:
    """It hangs for a moment at the top."""
    near = _stopping(stage, seat, lands)

    def soar(part: tuple[float, float], clip: tuple[float, float]) -> Callable[[float], None]:
        def move(share: float) -> None:
            flown = between(part, share)
            ground, lift = between((_RUN_UP, near), flown), 150 * 4 * flown * (1 - flown)
            stage.motion.acts[seat] = Act("leap", between(clip, share), ground, lift)

        return move

    yield from (
        together(0.3, stage.act(seat, "leap", (0, 0.18), (_RUN_UP, _RUN_UP))),
        Sound("swish"),
    )
    yield Tween(0.24, soar((0, 0.42), (0.18, 0.4)))
    yield from (Tween(0.5, soar((0.42, 0.6), (0.4, 0.6))), Sound("swish"))
    yield Tween(0.15, soar((0.6, 1), (0.6, 0.75)))


def _whirl(stage: Staging, seat: int, lands: bool) -> Script:
    """Ever faster."""
    near = _stopping(stage, seat, lands)
    yield together(0.2, stage.act(seat, "whirl", (0, 0.25), (_RUN_UP, _RUN_UP)))
    for turn in range(_TURNS):

        def spin(share: float, turn: int = turn) -> None:
            whole = (turn + share) / _TURNS
            ground = between((_RUN_UP, near), ease(whole))
            stage.motion.acts[seat] = Act("whirl", 0.25 + whole / 2, ground, 0, turn % 2 == 0)

        yield from (Sound("swish"), Tween(0.24 - 0.022 * turn, spin))
    yield together(0.14, stage.act(seat, "strike", (0.36, 0.5), (near, near)))


def _lunge(stage: Staging, seat: int, lands: bool) -> Script:
    """A long coil, and then right through his guard."""
    near = min(GAP - 150, _stopping(stage, seat, lands) + 90 * lands)
    yield together(0.8, stage.act(seat, "lunge", (0, 0.3), (_RUN_UP, _RUN_UP - 40)))
    yield from (Tween(0.25), Sound("swish"))
    yield together(0.14, stage.act(seat, "lunge", (0.3, 0.5), (_RUN_UP - 40, near), hop=20))


_FLOURISHES = {"leap": _leap, "whirl": _whirl, "lunge": _lunge}
