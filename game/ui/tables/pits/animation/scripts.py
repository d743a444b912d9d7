"""Which script acts out each event, and the short ones themselves."""

import math

from game.rules.contract import Event
from game.rules.log_text import count
from game.rules.pits import events
from game.rules.pits.gladiator import Gladiator
from game.rules.pits.state import View
from game.ui.tables.pits import layout
from game.ui.tables.pits.animation import card_scripts, combat_scripts
from game.ui.tables.pits.animation.animator import PitsAnimator
from game.ui.widgets.script import Die, Reveal, Script, Sound, Tween, ease


def script_for(animator: PitsAnimator, event: Event, after: View) -> Script:
    match event:
        case events.TurnBegan():
            yield from _open_turn(animator, event, after.gladiators[event.seat])
        case events.PrizeHeld(seat, turns) if after.terms.prize:
            animator.call_out(seat, f"Held: {turns} of {after.terms.prize.turns}")
            yield from (Reveal(), Sound("horn"), Tween(0.6))
        case events.Moved():
            yield from _walk(animator, event)
        case events.Looked():
            yield from card_scripts.look(animator, event, after)
        case events.Equipped():
            yield from card_scripts.equip(animator, event)
        case events.ShieldPlaced(seat):
            yield from (Reveal(), Sound("block"), animator.clip(seat, "block", 0.4))
        case events.Attacked():
            yield from combat_scripts.throw_dice(animator, event)
        case events.Struck():
            yield from combat_scripts.strike(animator, event)
        case events.Fell(seat):
            yield from combat_scripts.fall(animator, seat)
        case events.TaggedOut(seat):
            is_runner = after.gladiators[seat].runner.armatura
            animator.call_out(seat, "Bandaged" if is_runner else "A fresh gladiator")
            yield from (Reveal(), Sound("horn"), animator.clip(seat, "triumph", 0.9))
        case events.Conceded(seat):
            yield from (Sound("gasp"), animator.clip(seat, "kneel", 1))
        case events.Ended() if after.outcome:
            animator.sheet = winner = after.outcome.ranks.index(1)
            animator.host.effects.petals(layout.SAND)
            yield from (Reveal(), Sound("cheer"), animator.clip(winner, "triumph", 1), Tween(1))


def _open_turn(animator: PitsAnimator, turn: events.TurnBegan, mover: Gladiator) -> Script:
    animator.rolling = turn.seat
    yield animator.throw(turn.seat, [Die("white", turn.roll)], "the white die for your actions")
    pace = " + 1 pace" if mover.pace > 0 else " − 1 pace" if mover.pace else ""
    lamed = f" − {lost} for wounds" if (lost := mover.points_lost()) else ""
    verb = "Rerolled" if turn.first_roll else "Rolled"
    animator.caption(f"{verb} {turn.roll}{pace}{lamed}: *{count(turn.points, 'action')}*")
    animator.rolling = None
    yield from (Reveal(), Tween(0.15 if turn.points else 0.9))


def _walk(animator: PitsAnimator, move: events.Moved) -> Script:
    start, end = animator.floor.feet(move.origin), animator.floor.feet(move.place)
    animator.face(move.seat, end - start)

    def stride(progress: float) -> None:
        hop = (0, math.sin(progress * math.pi) * 7)
        animator.pose(move.seat, "step", progress, start.lerp(end, ease(progress)) - hop)

    yield from (Sound("step"), Tween(0.26, stride), Reveal())
