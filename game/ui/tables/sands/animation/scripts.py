"""How each event is acted out."""

import functools

from game.rules.contract import Event
from game.rules.sands import events
from game.rules.sands.deeds import ATTACKS, Deed
from game.rules.sands.events import Cause, Gait, Purpose
from game.rules.sands.state import View
from game.ui.drawing import palette, text
from game.ui.kit.animator import Act, along
from game.ui.tables.sands import layout
from game.ui.tables.sands.animation import combat
from game.ui.tables.sands.animation.animator import SandsAnimator
from game.ui.tables.sands.panels import rolls
from game.ui.widgets.script import Reveal, Script, Sound, Tween, ease

_BY_HAND = {
    Purpose.ARENA_DICE: "your Arena Dice",
    Purpose.ATTACK: "for your attack",
    Purpose.BREAK_FREE: "Strength against the net",
    Purpose.MISSIO: "for your life",
}
_IN_THE_TRAY = (*_BY_HAND, Purpose.DEFENCE, Purpose.DAMAGE, Purpose.BLEEDING)
"""The other rolls go straight into the ledger, which keeps a hit's sequence short."""
_CHANTS = {
    Cause.SHOW: "Euge!",
    Cause.IDLING: "Boo!",
    Cause.GIVING_GROUND: "Boo!",
}
_PETALS = layout.VIEWPORT.inflate(-60, -360)
_UNANNOUNCED = (Deed.STEP, Deed.STANDARD_DEFENCE)


def script_for(animator: SandsAnimator, event: Event, after: View) -> Script:
    """Each of these yields nothing for an event that is not its own."""
    for script in (_turn, _footwork, combat.attack, combat.harm, _ending):
        yield from script(animator, event, after)


def _turn(animator: SandsAnimator, event: Event, after: View) -> Script:
    match event:
        case events.Rolled():
            yield from _roll(animator, event)
        case events.TurnBegan(turn):
            animator.rolls, animator.struck = (), None
            if turn > 1:
                yield from (Reveal(), Sound("horn"), Tween(0.5))
        case events.TurnEnding():
            animator.rolls, animator.struck = (), None
        case events.MarkHeld(seat):
            yield from (Sound("cheer"), *animator.announce(seat, "Holds the mark", palette.GOLD))
        case events.AdvantageWon(seat):
            yield from animator.announce(seat, "Advantage", palette.GOLD)
        case events.Declared(seat, deed, _, pressing) if deed not in _UNANNOUNCED:
            name = after.numbers.deeds[deed].name
            yield from animator.announce(seat, f"Press: {name}" if pressing else name)
            if deed is Deed.PLAY_TO_CROWD:
                yield animator.clip(seat, "triumph", 0.6)
                yield animator.cheer(0.7)
                yield animator.clip(seat, "triumph", 0.4, start=1, end=0)
            elif deed is Deed.YIELD:
                yield from animator.bring_down(seat, "kneel")
            elif deed in ATTACKS:
                animator.struck = None
        case events.FatigueChanged(seat, change, cause, grew_weary):
            animator.chant = "Fight!" if cause is Cause.GOAD else ""
            words = "Weary!" if grew_weary else f"Fatigue {_signed(change)}"
            yield from animator.note(seat, words, layout.FATIGUE[seat])
        case events.FavourChanged(cause=Cause.WOUNDING):
            animator.host.effects.petals(_PETALS, 18)
            yield Sound("cheer")
        case events.FavourChanged(seat, change, cause) if cause is not Cause.BLEEDING:
            animator.chant, animator.changed = _CHANTS.get(cause, ""), layout.COUNTERS[seat]
            animator.call_out(seat, f"Favour {_signed(change)}")
            if change > 0:
                animator.host.effects.petals(_PETALS, 18)
                yield from (Reveal(), Sound("cheer"), animator.cheer(0.85))
            else:
                yield from (Reveal(), Sound("gasp"), Tween(0.85))


def _roll(animator: SandsAnimator, roll: events.Rolled) -> Script:
    if roll.purpose not in _IN_THE_TRAY:
        animator.rolls, animator.landing = (*animator.rolls, roll), 0
        yield from (Sound("dice"), Tween(0.35, functools.partial(setattr, animator, "landing")))
        return
    tray, purpose = animator.host.tray, _BY_HAND.get(roll.purpose, "")
    yield animator.throw(roll.seat, rolls.dice_of(roll), purpose, by_hand=roll.purpose in _BY_HAND)
    tray.marked = rolls.counting(roll)
    tray.caption = text.runs(rolls.caption(roll, animator.view), (), text.Style())
    animator.rolls = (*animator.rolls, roll)
    yield from (Reveal(), Tween(0.45 if roll.needed else 0.15))


def _footwork(animator: SandsAnimator, event: Event, after: View) -> Script:
    match event:
        case events.Moved():
            yield from _move(animator, event, after)
        case events.Cornered(seat):
            animator.call_out(seat, "Cornered!")
            yield from (Reveal(), Sound("fall"), animator.clip(seat, "hit", 0.7))
        case events.Recovered(seat, Deed.STAND_UP):
            yield from (Reveal(), animator.clip(seat, "prone", 0.5, start=1, end=0))
        case events.Recovered(seat):
            yield from (animator.clip(seat, "kneel", 0.3), Reveal(), Sound("equip"))
            yield animator.clip(seat, "kneel", 0.3, start=1, end=0)
        case events.Struggled(seat, freed):
            yield animator.clip(seat, "stagger", 0.5)
            yield from animator.announce(seat, "Free!" if freed else "Still caught")


def _move(animator: SandsAnimator, move: events.Moved, after: View) -> Script:
    """The camera goes with him."""
    spots = [animator.spot(place) for place in (move.origin, *move.path)]
    start, end = animator.camera, animator.shot(after)
    clip = "stagger" if move.gait is Gait.PUSHED else "step"
    steps, prone = len(move.path), after.gladiators[move.seat].prone

    def stride(progress: float) -> None:
        spot, share = along(spots, progress)
        animator.acts[move.seat] = Act("prone", 1, spot) if prone else Act(clip, share, spot)
        animator.held_camera = start.towards(end, ease(progress))

    stride(0)
    yield from (Reveal(), Sound("step"), Tween(0.2 + 0.28 * steps, stride))


def _ending(animator: SandsAnimator, event: Event, after: View) -> Script:
    match event:
        case events.Beaten(seat, area, slain):
            animator.call_out(seat, "Slain!" if slain else "Beaten!" if area else "Collapsed!")
            yield Sound("gasp")
            yield from animator.bring_down(seat, "fall" if slain else "kneel")
        case events.Conceded(seat):
            yield from animator.bring_down(seat, "kneel")
        case events.Judged(seat, spared):
            animator.chant = "Mitte!" if spared else "Iugula!"
            yield from (Reveal(), Sound("cheer" if spared else "gasp"), animator.cheer(1.4))
            if not spared:
                yield from _finish_off(animator, seat)
        case events.Ended() if after.outcome:
            animator.struck = None
            yield from animator.reframe(after)
            animator.host.effects.petals(_PETALS)
            yield Sound("cheer")
            if after.outcome.ranks[0] != after.outcome.ranks[1]:
                yield animator.clip(after.outcome.ranks.index(1), "triumph", 0.8)
            yield from (Reveal(), animator.cheer(1.6))


def _finish_off(animator: SandsAnimator, seat: int) -> Script:
    def sink(progress: float) -> None:
        animator.pose(seat, "fall", 0.45 + 0.55 * progress)
        if animator.view.engaged:
            animator.pose(1 - seat, "strike", 0.5 + progress / 2)

    if animator.view.engaged:
        yield from (animator.clip(1 - seat, "strike", 0.35, end=0.5), Sound("wound"))
    yield from (Tween(0.5, sink), Sound("fall"))
    animator.beaten[seat] = "fall"


def _signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")
