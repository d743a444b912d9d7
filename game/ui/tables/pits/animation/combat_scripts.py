"""An attack: the throw, the blow, and the fall."""

import math

from game.rules.contract import PUBLIC
from game.rules.log_text import who
from game.rules.pits import events
from game.rules.pits.combat import Result
from game.ui.drawing import palette
from game.ui.kit.animator import Act
from game.ui.tables.pits import layout
from game.ui.tables.pits.animation.animator import PitsAnimator
from game.ui.widgets.script import Die, Reveal, Script, Sound, Tween

_BLOWS = {
    Result.MISSED: ("Wide!", "swish", "idle", None),
    Result.SHIELDED: ("Shielded!", "block", "block", palette.GOLD),
    Result.DEFLECTED: ("Armour holds!", "steel", "block", palette.GOLD),
    Result.ALREADY_WOUNDED: ("Already wounded", "wound", "hit", None),
    Result.WOUNDED: ("A wound!", "wound", "hit", palette.WOUND),
    Result.KILLED: ("Struck down!", "wound", "hit", palette.WOUND),
}
"""For each result: the call, the sound, the target's clip, and the colour that flies."""


def throw_dice(animator: PitsAnimator, attack: events.Attacked) -> Script:
    animator.sheet = attack.target
    towards = animator.feet(attack.target) - animator.feet(attack.seat)
    animator.face(attack.seat, towards)
    animator.face(attack.target, -towards)
    dice = [Die("white", face) for face in attack.white]
    dice += [Die("blue", face) for face in attack.blue]
    yield Reveal()
    purpose = "white for aim and blue for strength"
    if animator.view.seat == PUBLIC:
        purpose = f"the attack on {who(attack.target)}. *Everyone may look now*"
    yield animator.throw(attack.seat, dice, purpose)


def strike(animator: PitsAnimator, blow: events.Struck) -> Script:
    call, sound, clip, spray = _BLOWS[blow.result]
    tray, home, target = animator.host.tray, animator.feet(blow.seat), animator.feet(blow.target)
    # The tray is empty if a replay or a loaded match starts between the throw and the blow.
    tray.marked = [die for die, face in enumerate(tray.faces) if face == blow.strength][-1:]
    versus = f" v {blow.thickness}" if blow.thickness and blow.result is not Result.SHIELDED else ""
    aim = f"Aim *{blow.aim}*: {blow.area or 'wide'}"
    animator.caption(f"{aim} · Strength *{blow.strength}*{versus}")
    animator.struck = blow.area
    reach = (target - home) * 0.3

    def swing(progress: float) -> None:
        feet = home + reach * math.sin(progress * math.pi) ** 2
        animator.pose(blow.seat, "strike", progress, feet)
        if progress > 0.45:
            animator.pose(blow.target, clip, (progress - 0.45) / 0.55)

    yield from (Tween(0.25), Tween(0.36, lambda progress: swing(progress / 2)))
    yield from (Reveal(), Sound(sound))
    animator.call_out(blow.target, call)
    if spray:
        animator.host.effects.burst(target - (0, 50 * animator.floor.zoom), spray)
    if spray == palette.WOUND:
        animator.stain(target + reach)
        yield Sound("cheer" if blow.result is Result.KILLED else "gasp")
    yield Tween(0.4, lambda progress: swing(0.5 + progress / 2))
    if blow.result is not Result.KILLED:
        yield Tween(0.6)


def fall(animator: PitsAnimator, seat: int) -> Script:
    def fade(progress: float) -> None:
        animator.acts[seat] = Act("fall", 1, opacity=1 - progress)

    animator.host.effects.petals(layout.SAND)
    yield from (animator.clip(seat, "fall", 0.8), Sound("fall"), Tween(0.5), Tween(0.35, fade))
    animator.turned_left.pop(seat, None)
