"""The scripts of an attack, and of the harm that it does."""

from game.rules.contract import Event
from game.rules.log_text import count
from game.rules.sands import events
from game.rules.sands.deeds import Deed
from game.rules.sands.events import Mishap
from game.rules.sands.state import View
from game.ui.drawing import palette
from game.ui.tables.sands import layout
from game.ui.tables.sands.animation.animator import SandsAnimator
from game.ui.tables.sands.looks import swing_of
from game.ui.tables.sands.panels.arena import Cast
from game.ui.widgets.script import Reveal, Script, Sound, Tween, ease

_CHEST = 0.62
_BLOOD = palette.HOUSES[0].text
"""A red that reads on a dark plate."""


def attack(animator: SandsAnimator, event: Event, after: View) -> Script:
    match event:
        case events.AttackBegan(seat, flanking=flanking):
            animator.rolls, animator.kept_answer = (), None
            if flanking:
                yield from animator.announce(1 - seat, "Flanked: no shield")
        case events.LaurelSpent(seat):
            yield from animator.note(seat, "Laurel: one die more", layout.RACKS[seat])
        case events.SkullSpent(seat):
            yield from animator.note(1 - seat, "Skull: one die fewer", layout.RACKS[1 - seat])
        case events.RerollCalled(seat, whose):
            animator.let_go(whose)
            yield from animator.announce(whose, "Lucky!" if seat == whose else "Unlucky!")
        case events.AttackResolved(deed=Deed.CAST_NET):
            yield from _cast(animator, event)
        case events.AttackResolved():
            yield from _blow(animator, event)
        case events.Entangled(seat):
            animator.net = None
            yield from (Sound("gasp"), *animator.announce(seat, "Entangled!", palette.GOLD))
        case events.NetFell():
            animator.net = None


def _blow(animator: SandsAnimator, blow: events.AttackResolved) -> Script:
    seat, target = blow.seat, 1 - blow.seat
    home, there = (animator.spot(animator.view.gladiators[each].at) for each in (seat, target))
    reach = (there - home) * (0.12 if animator.view.engaged else 0.25)
    evaded = blow.defence is Deed.EVADE
    answer = "hit" if blow.hit else "stagger" if evaded else "block"

    def swing(progress: float) -> None:
        spot = home + reach * ease(1 - abs(1 - 2 * progress))
        animator.pose(seat, swing_of(blow.deed), progress, spot)
        reaction = max(0, progress - 0.45) / 0.55 if blow.hit else progress
        animator.pose(target, answer, reaction, there)

    yield from (Sound("swish"), Tween(0.3, lambda progress: swing(progress / 2)), Reveal())
    if blow.hit:
        tied = blow.attack_successes == blow.defence_successes
        animator.call_out(target, "The sica hits on a tie!" if tied else "A hit!", palette.GOLD)
    else:
        animator.call_out(target, "Evaded" if evaded else "Parried")
    animator.host.effects.burst(animator.above(target, _CHEST), palette.GOLD)
    yield Sound("steel" if blow.hit else "block")
    yield Tween(0.4, lambda progress: swing(0.5 + progress / 2))
    if not blow.hit:
        yield Tween(0.25)


def _cast(animator: SandsAnimator, cast: events.AttackResolved) -> Script:
    def fly(progress: float) -> None:
        animator.net = Cast(cast.seat, progress)
        animator.pose(cast.seat, "cast", 0.5 + progress / 2)
        animator.pose(1 - cast.seat, "block" if cast.hit else "stagger", progress)

    yield from (animator.clip(cast.seat, "cast", 0.4, end=0.5), Sound("swish"), Tween(0.55, fly))
    if not cast.hit:
        yield from animator.announce(1 - cast.seat, "Dodged")


def harm(animator: SandsAnimator, event: Event, after: View) -> Script:
    match event:
        case events.Located(seat, area):
            animator.struck = (seat, area)
        case events.StayedUp(seat):
            yield from (Sound("gasp"), *animator.announce(seat, "Stubborn!", palette.GOLD))
        case events.Wounded(seat, _, 0):
            yield from (Sound("steel"), *animator.announce(seat, "No wound"))
        case events.Wounded(seat, area, wounds):
            animator.bleed(animator.spot(after.gladiators[seat].at), wounds)
            animator.host.effects.burst(animator.above(seat, _CHEST), palette.WOUND)
            animator.call_out(seat, f"{count(wounds, 'wound')}: {area}", _BLOOD)
            yield from (Reveal(), Sound("wound"), animator.clip(seat, "hit", 0.5))
        case events.Stumbled(seat, Mishap.PRONE) | events.KnockedDown(seat):
            animator.call_out(seat, "Down!")
            yield from (animator.clip(seat, "prone", 0.5), Sound("fall"))
        case events.Stumbled(seat, mishap, lost):
            dropped = mishap is Mishap.DISARMED
            words = "Disarmed!" if dropped else "Stumbles: a die is lost" if lost else "Stumbles"
            animator.call_out(seat, words)
            yield from (Reveal(), Sound("steel" if dropped else "step"))
            yield animator.clip(seat, "stagger", 0.4)
