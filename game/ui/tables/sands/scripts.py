"""How each event is acted out."""

from game.rules.contract import Event
from game.rules.log_text import count
from game.rules.sands import events
from game.rules.sands.deeds import ATTACKS, Deed
from game.rules.sands.events import Cause, Gait, Mishap, Purpose
from game.rules.sands.situation import Situation
from game.ui.drawing import palette, text
from game.ui.kit.hex_staging import Act, along
from game.ui.tables.sands import layout, rolls, sheet
from game.ui.tables.sands.motion import Cast
from game.ui.tables.sands.staging import Staging
from game.ui.widgets.script import Reveal, Script, Sound, Throw, Tween, ease

_BY_HAND = {
    Purpose.ARENA_DICE: "your Arena Dice",
    Purpose.ATTACK: "for your attack",
    Purpose.BREAK_FREE: "Strength against the net",
    Purpose.MISSIO: "for your life",
}
_SWINGS = {
    Deed.LUNGE: "lunge",
    Deed.STEP_ATTACK: "lunge",
    Deed.AIMED_STRIKE: "lunge",
    Deed.OFFHAND_STRIKE: "block",
    Deed.SHIELD_CHARGE: "block",
}
_CHANTS = {
    Cause.WOUNDING: "Habet!",
    Cause.SHOW: "Euge!",
    Cause.IDLING: "Boo!",
    Cause.GIVING_GROUND: "Boo!",
}
_PETALS = layout.VIEWPORT.inflate(-60, -300)
_UNANNOUNCED = (Deed.STEP, Deed.STANDARD_DEFENCE)


def perform(stage: Staging, event: Event, after: Situation) -> Script:
    """Each act yields nothing for an event that is not its own."""
    stage.hold_camera()
    for act in (_turn, _footwork, _attack, _harm, _ending):
        yield from act(stage, event, after)
    yield from stage.reframe(after)
    stage.motion.settle()


def _turn(stage: Staging, event: Event, after: Situation) -> Script:
    motion = stage.motion
    match event:
        case events.Rolled():
            yield from _roll(stage, event)
        case events.TurnBegan(turn):
            motion.rolls, motion.struck = (), None
            if turn > 1:
                yield from (Reveal(), Sound("horn"), Tween(0.5))
        case events.TurnEnding():
            motion.rolls, motion.struck = (), None
        case events.AdvantageWon(seat):
            yield from stage.announce(seat, "Advantage", palette.GOLD)
        case events.Declared(seat, deed, _, pressing) if deed not in _UNANNOUNCED:
            name = after.numbers.deeds[deed].name
            yield from stage.announce(seat, f"Press: {name}" if pressing else name)
            if deed is Deed.PLAY_TO_CROWD:
                yield stage.clip(seat, "triumph", 0.6)
                yield stage.cheer(0.7)
                yield stage.clip(seat, "triumph", 0.4, start=1, end=0)
            elif deed is Deed.YIELD:
                yield from stage.bring_down(seat, "kneel")
            elif deed in ATTACKS:
                motion.struck = None
        case events.FatigueChanged(seat, change, _, grew_weary):
            words = "Weary!" if grew_weary else f"Fatigue {_signed(change)}"
            yield from stage.note(seat, words, sheet.fatigue_band(seat))
        case events.FavourChanged(seat, change, cause):
            motion.chant, motion.changed = _CHANTS.get(cause, ""), sheet.counters_band(seat)
            stage.call_out(seat, f"Favour {_signed(change)}")
            if change > 0:
                stage.host.effects.petals(_PETALS, 18)
                yield from (Reveal(), Sound("cheer"), stage.cheer(0.85))
            else:
                yield from (Reveal(), Sound("gasp"), Tween(0.85))


def _roll(stage: Staging, roll: events.Rolled) -> Script:
    motion, tray = stage.motion, stage.host.tray
    by_hand = roll.purpose in _BY_HAND and not motion.already_thrown
    motion.already_thrown = False
    yield Throw(roll.seat, rolls.dice_of(roll), _BY_HAND.get(roll.purpose, ""), by_hand)
    tray.marked = rolls.counting(roll)
    tray.caption = text.runs(rolls.caption(roll, stage.view), (), text.Style())
    motion.rolls = (*motion.rolls, roll)
    yield from (Reveal(), Tween(0.45))


def _footwork(stage: Staging, event: Event, after: Situation) -> Script:
    match event:
        case events.Moved():
            yield from _move(stage, event, after)
        case events.Cornered(seat):
            stage.call_out(seat, "Cornered!")
            yield from (Reveal(), Sound("fall"), stage.clip(seat, "hit", 0.7))
        case events.Recovered(seat, Deed.STAND_UP):
            yield from (Reveal(), stage.clip(seat, "prone", 0.5, start=1, end=0))
        case events.Recovered(seat):
            yield from (stage.clip(seat, "kneel", 0.3), Reveal(), Sound("equip"))
            yield stage.clip(seat, "kneel", 0.3, start=1, end=0)
        case events.Struggled(seat, freed):
            yield stage.clip(seat, "stagger", 0.5)
            yield from stage.announce(seat, "Free!" if freed else "Backdrop caught")


def _move(stage: Staging, move: events.Moved, after: Situation) -> Script:
    """The camera goes with him."""
    spots = [stage.spot(place) for place in (move.origin, *move.path)]
    start, end = stage.camera, stage.arena.shot(after)
    clip = "stagger" if move.gait is Gait.PUSHED else "step"
    steps, prone = len(move.path), after.gladiators[move.seat].prone

    def stride(progress: float) -> None:
        spot, share = along(spots, progress)
        stage.motion.acts[move.seat] = Act("prone", 1, spot) if prone else Act(clip, share, spot)
        stage.motion.camera = start.towards(end, ease(progress))

    stride(0)
    yield from (Reveal(), Sound("step"), Tween(0.2 + 0.28 * steps, stride))


def _attack(stage: Staging, event: Event, after: Situation) -> Script:
    match event:
        case events.AttackBegan(seat, flanking=flanking):
            stage.motion.rolls = ()
            if flanking:
                yield from stage.announce(1 - seat, "Flanked: no shield")
        case events.LaurelSpent(seat):
            yield from stage.note(seat, "Laurel: one die more", sheet.rack(seat))
        case events.SkullSpent(seat):
            yield from stage.note(1 - seat, "Skull: one die fewer", sheet.rack(1 - seat))
        case events.RerollCalled(seat, whose):
            stage.motion.already_thrown = True
            yield from stage.announce(whose, "Lucky!" if seat == whose else "Unlucky!")
        case events.AttackResolved(deed=Deed.CAST_NET):
            yield from _cast(stage, event)
        case events.AttackResolved():
            yield from _blow(stage, event)
        case events.Entangled(seat):
            stage.motion.net = None
            yield from (Sound("gasp"), *stage.announce(seat, "Entangled!", palette.GOLD))
        case events.NetFell():
            stage.motion.net = None


def _blow(stage: Staging, blow: events.AttackResolved) -> Script:
    seat, target = blow.seat, 1 - blow.seat
    home, there = (stage.spot(stage.view.gladiators[each].at) for each in (seat, target))
    reach = (there - home) * (0.12 if stage.view.engaged else 0.25)
    evaded = blow.defence is Deed.EVADE
    answer = "hit" if blow.hit else "stagger" if evaded else "block"

    def swing(progress: float) -> None:
        spot = home + reach * ease(1 - abs(1 - 2 * progress))
        stage.pose(seat, _SWINGS.get(blow.deed, "strike"), progress, spot)
        stage.pose(target, answer, max(0, progress - 0.45) / 0.55 if blow.hit else progress, there)

    yield from (Sound("swish"), Tween(0.36, lambda progress: swing(progress / 2)), Reveal())
    if blow.hit:
        tied = blow.attack_successes == blow.defence_successes
        stage.call_out(target, "The sica hits on a tie!" if tied else "A hit!", palette.GOLD)
    else:
        stage.call_out(target, "Evaded" if evaded else "Parried")
    stage.host.effects.burst(stage.chest(target), palette.GOLD)
    yield Sound("steel" if blow.hit else "block")
    yield from (Tween(0.4, lambda progress: swing(0.5 + progress / 2)), Tween(0.35))


def _cast(stage: Staging, cast: events.AttackResolved) -> Script:
    def fly(progress: float) -> None:
        stage.motion.net = Cast(cast.seat, progress)
        stage.pose(cast.seat, "cast", 0.5 + progress / 2)
        stage.pose(1 - cast.seat, "block" if cast.hit else "stagger", progress)

    yield from (stage.clip(cast.seat, "cast", 0.4, end=0.5), Sound("swish"), Tween(0.55, fly))
    if not cast.hit:
        yield from stage.announce(1 - cast.seat, "Dodged")


def _harm(stage: Staging, event: Event, after: Situation) -> Script:
    motion = stage.motion
    match event:
        case events.Located(seat, area):
            motion.struck = (seat, area)
        case events.Wounded(seat, _, 0):
            yield from (Sound("steel"), *stage.announce(seat, "No wound"))
        case events.Wounded(seat, area, wounds):
            motion.stain(stage.spot(after.gladiators[seat].at), wounds)
            stage.host.effects.burst(stage.chest(seat), palette.WOUND)
            stage.call_out(seat, f"{count(wounds, 'wound')}: {area}", palette.TEAMS[0].text)
            yield from (Reveal(), Sound("wound"), stage.clip(seat, "hit", 0.5), Tween(0.5))
        case events.Bled(seat, counters) if counters:
            yield from stage.announce(seat, f"Bleeding +{counters}", palette.TEAMS[0].text)
        case events.Stumbled(seat, Mishap.PRONE) | events.KnockedDown(seat):
            yield from (stage.clip(seat, "prone", 0.5), Sound("fall"))
            yield from stage.announce(seat, "Down!")
        case events.Stumbled(seat, mishap, lost):
            dropped = mishap is Mishap.DISARMED
            words = "Disarmed!" if dropped else "Stumbles: a die is lost" if lost else "Stumbles"
            stage.call_out(seat, words)
            yield from (Reveal(), Sound("steel" if dropped else "step"))
            yield stage.clip(seat, "stagger", 0.6)


def _ending(stage: Staging, event: Event, after: Situation) -> Script:
    match event:
        case events.Beaten(seat, area, slain):
            stage.call_out(seat, "Slain!" if slain else "Beaten!" if area else "He collapses")
            yield Sound("gasp")
            yield from stage.bring_down(seat, "fall" if slain else "kneel")
        case events.Conceded(seat):
            yield from stage.bring_down(seat, "kneel")
        case events.Judged(seat, spared):
            stage.motion.chant = "Mitte!" if spared else "Iugula!"
            yield from (Reveal(), Sound("cheer" if spared else "gasp"), stage.cheer(1.4))
            if not spared:
                yield from _finish_off(stage, seat)
        case events.Ended() if after.outcome:
            stage.motion.struck = None
            yield from stage.reframe(after)
            stage.host.effects.petals(_PETALS)
            yield Sound("cheer")
            if after.outcome.ranks[0] != after.outcome.ranks[1]:
                yield stage.clip(after.outcome.ranks.index(1), "triumph", 0.8)
            yield from (Reveal(), stage.cheer(1.6))


def _finish_off(stage: Staging, seat: int) -> Script:
    def sink(progress: float) -> None:
        stage.pose(seat, "fall", 0.45 + 0.55 * progress)
        if stage.view.engaged:
            stage.pose(1 - seat, "strike", 0.5 + progress / 2)

    if stage.view.engaged:
        yield from (stage.clip(1 - seat, "strike", 0.35, end=0.5), Sound("wound"))
    yield from (Tween(0.5, sink), Sound("fall"))
    stage.motion.beaten[seat] = "fall"


def _signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")
