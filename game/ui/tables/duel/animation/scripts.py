"""How each event is acted out."""

from dataclasses import replace

from pygame import Vector2

from game.rules.contract import Event
from game.rules.duel import events
from game.rules.duel.events import Purpose
from game.rules.duel.narration import luck_dice, scored
from game.rules.duel.situation import FLOOR
from game.rules.duel.state import View
from game.ui.drawing import palette, text
from game.ui.kit.animator import together
from game.ui.tables.duel.animation import arts, blows, flourishes
from game.ui.tables.duel.animation.animator import DuelAnimator
from game.ui.tables.duel.layout import advance_to, point
from game.ui.tables.duel.panels import arena, dice, history
from game.ui.widgets.script import Reveal, Script, Sound, Tween

_ANSWERS = (Purpose.BLOCK, Purpose.CATCH, Purpose.SNATCH)
"""Rolls that follow from an earlier throw, and so never wait for a hand."""
_STOOPING_REACH = 110


def script_for(animator: DuelAnimator, event: Event, after: View) -> Script:
    """Each of these yields nothing for an event that is not its own."""
    for script in (_turn, _attack, _art, _stun, _recovery, _ending):
        yield from script(animator, event, after)


def _turn(animator: DuelAnimator, event: Event, after: View) -> Script:
    match event:
        case events.Rolled():
            yield from _roll(animator, event, after)
        case events.Sealed(seat):
            yield Sound("card")
            yield from animator.announce(seat, "Luck chosen")
        case events.Revealed(luck):
            for seat, number in enumerate(luck):
                yield from animator.announce(seat, luck_dice(number).capitalize())
        case events.InitiativeRolled(_, int(winner)):
            yield Sound("cheer")
            yield from animator.announce(winner, "Strikes first", palette.GOLD)
        case events.InitiativeRolled():
            yield from animator.announce(0, "A tie")


def _roll(animator: DuelAnimator, roll: events.Rolled, after: View) -> Script:
    tray, at_stake = animator.host.tray, roll.purpose in (Purpose.DARE, Purpose.BLOCK)
    kept = (
        dice.kept(after.blow, history.attack_rolls(animator.story))
        if at_stake and after.blow
        else []
    )
    if roll.purpose is Purpose.DARE:
        animator.call_out(roll.seat, "Dares!", palette.GOLD)
    if roll.weapon:
        animator.wielded[roll.seat] = roll.weapon
    if roll.purpose is Purpose.SIGNATURE:
        animator.spotlit = roll.seat
        yield Sound("horn")
    purpose, by_hand = f"for {roll.purpose.title()}", roll.purpose not in _ANSWERS
    purpose += ". Any 6 ends the stun" * (roll.purpose is Purpose.FOCUS)
    throw = animator.throw(roll.seat, dice.dice_of(roll), purpose, by_hand=by_hand)
    yield replace(throw, kept=kept)
    tray.marked = [] if roll.purpose is Purpose.INITIATIVE else dice.counting(roll)
    tray.caption = text.runs(dice.caption(roll), (), text.Style())
    yield from (Reveal(), Tween(0.4))


def _attack(animator: DuelAnimator, event: Event, after: View) -> Script:
    match event:
        case events.Scored(_, blow):
            tray = animator.host.tray
            tray.caption = text.runs(f"Kept: *{scored(blow)}*", (), text.Style())
            yield from (Reveal(), Sound("token"), Tween(0.35, tray.set_aside(tray.marked)))
        case events.Whiffed(seat, blow):
            yield from blows.whiff(animator, seat, blow)
        case events.Struck():
            yield from blows.strike(animator, event, after)
        case events.SignatureTried():
            yield from flourishes.signature_move(animator, event, after)
        case events.Caught(seat, piece) | events.Dropped(seat, piece):
            hand = point(seat, -70, 0.98)
            start = animator.circling.at if animator.circling else hand
            animator.circling = None
            if isinstance(event, events.Caught):
                yield together(0.7, animator.fly(piece, start, hand, 20))
                animator.flight = None
                yield Sound("equip")
                yield from animator.announce(seat, "Caught!", palette.GOLD)
            else:
                yield from (Reveal(), together(0.5, animator.drop(piece, start)))


def _art(animator: DuelAnimator, event: Event, after: View) -> Script:
    match event:
        case events.ArtImposed():
            yield from arts.impose(animator, event)
        case events.SnatchTried(seat, weapon, snatched):
            words = "Snatched up!" if snatched else "Out of reach"
            yield from arts.reach_for(animator, seat, weapon, words, got=snatched)
        case events.ArtEnded(seat, _, str(weapon)):
            yield from arts.reach_for(animator, seat, weapon, "Armed again", got=True)


def _stun(animator: DuelAnimator, event: Event, after: View) -> Script:
    match event:
        case events.Stunned(seat):
            yield from (Sound("gasp"), animator.clip(seat, "daze", 0.3))
            yield from animator.announce(seat, "Stunned!", palette.GOLD)
        case events.TurnLost(seat):
            yield from animator.announce(seat, "Turn lost")
        case events.Focused(seat) | events.Recovered(seat):
            focused = isinstance(event, events.Focused)
            animator.call_out(seat, "Focus!" if focused else "Recovers", palette.GOLD)
            yield from (Reveal(), animator.clip(seat, "daze", 0.4, start=1, end=0), Tween(0.25))


def _recovery(animator: DuelAnimator, event: Event, after: View) -> Script:
    match event:
        case events.Healed(seat, _, healed, lost):
            yield animator.clip(seat, "heal", 0.6, end=0.5)
            mending = [animator.change_health(seat, after, 170)] * bool(healed)
            if not healed:
                animator.call_out(seat, "No relief")
            elif lost:
                animator.host.effects.burst(point(seat, 0, 0.5), palette.IVORY)
            yield from (Reveal(), Sound("equip"))
            yield together(0.8, animator.act(seat, "heal", (0.5, 1)), *mending)
        case events.Retrieved(seat, pieces):
            yield from _retrieve(animator, seat, pieces)


def _retrieve(animator: DuelAnimator, seat: int, pieces: tuple[int, ...]) -> Script:
    """He stoops as near as his rival lets him, and what he gets comes to his hand."""
    wanted = Vector2(arena.lying(animator.view, (*pieces, *animator.view.pieces(FLOOR))[0]).at)
    near = max(-200, min(200, advance_to(seat, wanted) - _STOOPING_REACH))
    yield from (Sound("step"), together(0.3, animator.act(seat, "step", (0, 1), (0, near))))
    yield together(0.25, animator.act(seat, "pick_up", (0, 0.5), (near, near)))
    if pieces:
        hand = point(seat, near + _STOOPING_REACH, 0.04)
        yield from (together(0.3, animator.fly(pieces[0], wanted, hand, 20)), Sound("equip"))
        animator.flight = None
        animator.wielded[seat] = animator.view.missiles[pieces[0]].weapon
    animator.call_out(seat, f"Picks up {len(pieces)}" if pieces else "Empty-handed")
    yield from (Reveal(), together(0.3, animator.act(seat, "pick_up", (0.5, 1), (near, near))))
    yield together(0.35, animator.act(seat, "step", (1, 0), (near, 0)))


def _ending(animator: DuelAnimator, event: Event, after: View) -> Script:
    match event:
        case events.Tallied(seat, tally, needed):
            yield Sound("token")
            yield from animator.announce(seat, f"{tally} of {needed}", palette.GOLD)
        case events.Fell(seat) | events.Conceded(seat):
            clip = "fall" if isinstance(event, events.Fell) else "kneel"
            animator.beaten[seat] = clip
            yield from (Reveal(), animator.clip(seat, clip, 0.9), Sound("fall"), Tween(0.3))
        case events.Ended() if after.outcome:
            victors = [seat for seat, score in enumerate(after.outcome.scores) if score == 1]
            salutes = [animator.act(seat, "triumph") for seat in victors]
            animator.shower(40)
            yield from (Reveal(), Sound("cheer"))
            yield together(0.8, *salutes, animator.cheer(0.8).apply)
            yield animator.cheer(0.9)
