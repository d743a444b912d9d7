"""The scripts of what breaks an intent: pushes, charges, nets, baits and vaults."""

from game.rules.contract import Event
from game.rules.hunt import events
from game.rules.hunt.state import View
from game.rules.log_text import listed
from game.ui.drawing import palette
from game.ui.kit.animator import Act
from game.ui.tables.hunt import looks
from game.ui.tables.hunt.animation.animator import HuntAnimator
from game.ui.tables.hunt.panels.terms import DANGER, SAFETY
from game.ui.widgets.script import Reveal, Script, Sound, Tween, ease, ease_out

_INTO_OBSTACLE = 0.3
"""How far a beast goes towards what stops it, before it bounces back."""


def effect(animator: HuntAnimator, event: Event, after: View) -> Script:
    match event:
        case events.Pushed() | events.Charged():
            yield from _slide(animator, event, after)
        case events.Vaulted(seat, _, origin, landing):
            yield from animator.leap(seat, "leap", origin, landing)
        case events.Netted(beast):
            animator.call_out(animator.foe(beast), "Netted", palette.GOLD)
            yield from (Reveal(), Sound("cheer"), animator.clip(animator.foe(beast), "hit", 0.7))
        case events.Baited(beast, seat) | events.Turned(beast, seat):
            figure, voice = animator.foe(beast), looks.voice(after.beasts[beast].foe.id)
            animator.call_out(figure, f"Turns on {animator.host.names[seat]}", DANGER)
            yield from (Reveal(), Sound(voice), animator.clip(figure, "roar", 0.8))
        case events.Foiled(beast, lost):
            words = f"Loses its {listed([blow.name for blow in lost])}"
            yield from animator.announce(animator.foe(beast), words, palette.GOLD)
        case events.Refreshed(seat, stamina, health):
            gains = [f"+{stamina} stamina"] * bool(stamina) + [f"+{health} health"] * bool(health)
            yield from animator.announce(seat, ", ".join(gains), SAFETY)
        case events.Reprieved(seat):
            yield Sound("cheer")
            yield from animator.announce(seat, "Spared by the crowd", palette.GOLD)


def _slide(animator: HuntAnimator, event: events.Pushed | events.Charged, after: View) -> Script:
    figure, beast = animator.foe(event.beast), after.beasts[event.beast]
    start, end = animator.spot_of(event.origin), animator.spot_of(beast.at)
    is_charge = isinstance(event, events.Charged)

    def go(progress: float) -> None:
        if is_charge:
            animator.pose(figure, "step", progress * len(event.path) % 1, start.lerp(end, progress))
            animator.facing[figure] = 2 * end - start
        else:
            animator.pose(figure, "hit", progress / 2, start.lerp(end, ease_out(progress)))

    if is_charge:
        animator.put_dice_away()
    go(0)
    yield from (Reveal(), Sound(looks.voice(beast.foe.id) if is_charge else "whoosh"))
    yield Tween(0.1 + 0.1 * len(event.path), go)
    if event.obstacle is None or any(c.at == event.obstacle for c in after.champions if c.health):
        return
    obstacle = animator.spot_of(event.obstacle)

    def crash(progress: float) -> None:
        out = _INTO_OBSTACLE * (1 - ease(progress))
        animator.pose(figure, "stagger", progress, end.lerp(obstacle, out))

    def sink(progress: float) -> None:
        spot = end.lerp(obstacle, min(1, 2 * progress))
        animator.acts[figure] = Act("stagger", progress, spot, min(1, 2 - 2 * progress))

    if event.obstacle not in after.arena.pits:
        animator.host.effects.burst(
            animator.framing.shot.point(end.lerp(obstacle, 0.5)), palette.SAND
        )
        yield from (Sound("fall"), Tween(0.45, crash))
        return
    yield from (Tween(0.7, sink), Sound("fall"))
    if beast.foe.bulk:
        yield Tween(0.4, lambda progress: sink(1 - progress))
    else:
        animator.sunk.add(figure)
