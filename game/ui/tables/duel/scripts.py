"""How each event is acted out."""

from pygame import Vector2

from game.rules.contract import Event
from game.rules.duel import events
from game.rules.duel.events import Purpose
from game.rules.duel.narration import luck_dice
from game.rules.duel.situation import FLOOR, Situation
from game.ui.drawing import palette, text
from game.ui.tables.duel import arena, blows, dice, flourishes
from game.ui.tables.duel.layout import HOMES
from game.ui.tables.duel.staging import Staging, together
from game.ui.widgets.script import Reveal, Script, Sound, Throw, Tween

_ANSWERS = (Purpose.BLOCK, Purpose.CATCH)
"""Rolls that follow from another's throw, and so never wait for a hand."""
_STOOPING_REACH = 110


def perform(stage: Staging, event: Event, after: Situation) -> Script:
    """Each act yields nothing for an event that is not its own."""
    for act in (_turn, _attack, _stun, _recovery, _ending):
        yield from act(stage, event, after)
    stage.motion.settle()


def _turn(stage: Staging, event: Event, after: Situation) -> Script:
    match event:
        case events.Rolled():
            yield from _roll(stage, event)
        case events.Sealed(seat):
            yield Sound("card")
            yield from stage.announce(seat, "Luck chosen")
        case events.Revealed(luck):
            for seat, number in enumerate(luck):
                yield from stage.announce(seat, luck_dice(number).capitalize())
        case events.InitiativeRolled(_, int(winner)):
            yield Sound("cheer")
            yield from stage.announce(winner, "Strikes first", palette.GOLD)
        case events.InitiativeRolled():
            yield from stage.announce(0, "A tie")


def _roll(stage: Staging, roll: events.Rolled) -> Script:
    motion, tray = stage.motion, stage.host.tray
    answers = roll.purpose in _ANSWERS or (roll.purpose is Purpose.INITIATIVE and roll.seat == 1)
    if not answers:
        motion.rolls, motion.struck = (), None
    if roll.weapon:
        motion.wielded[roll.seat] = roll.weapon
    if roll.purpose is Purpose.SIGNATURE:
        motion.spotlit = roll.seat
        yield Sound("horn")
    by_hand = roll.purpose not in _ANSWERS and roll.seat not in motion.let_go
    released = motion.let_go.pop(roll.seat, None)
    yield Throw(roll.seat, dice.dice_of(roll), f"for {roll.purpose.title()}", by_hand, released)
    tray.marked = [] if roll.purpose is Purpose.INITIATIVE else dice.counting(roll)
    tray.caption = text.runs(dice.caption(roll), (), text.Style())
    motion.rolls = (*motion.rolls, roll)
    yield from (Reveal(), Tween(0.4))


def _attack(stage: Staging, event: Event, after: Situation) -> Script:
    motion = stage.motion
    match event:
        case events.Whiffed(seat, blow):
            yield from blows.whiff(stage, seat, blow)
        case events.Struck():
            yield from blows.strike(stage, event, after)
        case events.SignatureTried():
            yield from flourishes.perform(stage, event, after)
        case events.Caught(seat, piece) | events.Dropped(seat, piece):
            hand = arena.point(seat, -70, 0.98)
            start, motion.circling = motion.circling.at if motion.circling else hand, None
            if isinstance(event, events.Caught):
                yield together(0.7, stage.fly(piece, start, hand, 20, rest=False))
                motion.flight = None
                yield Sound("equip")
                yield from stage.announce(seat, "Caught!", palette.GOLD)
            else:
                yield from (Reveal(), together(0.5, blows.fall_to_the_sand(stage, piece, start, 0)))


def _stun(stage: Staging, event: Event, after: Situation) -> Script:
    match event:
        case events.Stunned(seat):
            yield from (Sound("gasp"), together(0.3, stage.act(seat, "daze")))
            yield from stage.announce(seat, "Stunned!", palette.GOLD)
        case events.TurnLost(seat):
            yield from stage.announce(seat, "Turn lost")
        case events.Focused(seat) | events.Recovered(seat):
            focused = isinstance(event, events.Focused)
            stage.call_out(seat, "Focus!" if focused else "Recovers", palette.GOLD)
            yield from (Reveal(), together(0.4, stage.act(seat, "daze", (1, 0))), Tween(0.25))


def _recovery(stage: Staging, event: Event, after: Situation) -> Script:
    match event:
        case events.Healed(seat, _, healed, lost):
            yield together(0.6, stage.act(seat, "heal", (0, 0.5)))
            mending = [stage.change_health(seat, after, 170)] * bool(healed)
            if not healed:
                stage.call_out(seat, "No relief")
            elif lost:
                stage.host.effects.burst(arena.point(seat, 0, 0.5), palette.IVORY)
            yield from (Reveal(), Sound("equip"))
            yield together(0.8, stage.act(seat, "heal", (0.5, 1)), *mending)
        case events.Retrieved(seat, pieces):
            yield from _retrieve(stage, seat, pieces)


def _retrieve(stage: Staging, seat: int, pieces: tuple[int, ...]) -> Script:
    """He stoops as near as his rival lets him, and what he gets comes to his hand."""
    wanted = Vector2(arena.lying(stage.view, (*pieces, *stage.view.pieces(FLOOR))[0]).at)
    away = (wanted.x - HOMES[seat].x) * arena.forward(seat) - _STOOPING_REACH
    near = max(-200, min(200, away))
    yield from (Sound("step"), together(0.3, stage.act(seat, "step", (0, 1), (0, near))))
    yield together(0.25, stage.act(seat, "pick_up", (0, 0.5), (near, near)))
    if pieces:
        hand = arena.point(seat, near + _STOOPING_REACH, 0.04)
        yield from (
            together(0.3, stage.fly(pieces[0], wanted, hand, 20, rest=False)),
            Sound("equip"),
        )
        stage.motion.flight = None
        stage.motion.wielded[seat] = stage.view.missiles[pieces[0]].weapon
    stage.call_out(seat, f"Picks up {len(pieces)}" if pieces else "Empty-handed")
    yield from (Reveal(), together(0.3, stage.act(seat, "pick_up", (0.5, 1), (near, near))))
    yield together(0.35, stage.act(seat, "step", (1, 0), (near, 0)))


def _ending(stage: Staging, event: Event, after: Situation) -> Script:
    match event:
        case events.Fell(seat) | events.Conceded(seat):
            clip = "fall" if isinstance(event, events.Fell) else "kneel"
            stage.motion.beaten[seat] = clip
            yield from (Reveal(), together(0.9, stage.act(seat, clip)), Sound("fall"), Tween(0.3))
        case events.Ended() if after.outcome:
            victors = [seat for seat, score in enumerate(after.outcome.scores) if score == 1]
            salutes = [stage.act(seat, "triumph") for seat in victors]
            stage.shower(40)
            yield from (Reveal(), Sound("cheer"), together(0.8, *salutes, stage.cheer(0.8)))
            yield together(0.9, stage.cheer(0.9))
