"""The scripts of an attack, from laying out the Track to the blow itself."""

from msgspec.structs import replace

from game.rules.contract import Event
from game.rules.hunt import events, previews
from game.rules.hunt.kits import Effect
from game.rules.hunt.situation import Assault, Strike
from game.rules.hunt.state import View
from game.rules.hunt.track import ATTACK_DIE, Result
from game.ui.drawing import palette, text
from game.ui.tables.hunt import looks
from game.ui.tables.hunt.animation.animator import HuntAnimator
from game.ui.tables.hunt.panels import reports, track
from game.ui.tables.hunt.panels.board.pieces import Missile
from game.ui.tables.hunt.panels.reports import Report
from game.ui.tables.hunt.panels.terms import DANGER, SAFETY
from game.ui.widgets.dice_tray import percentile
from game.ui.widgets.script import Die, Reveal, Script, Sound, Throw, Tween, ease

_VERBS: dict[Effect | None, str] = {
    Effect.NET: "cast",
    Effect.BAIT: "triumph",
    Effect.PUSH: "block",
}
_MISSILES = {"shoot": ("hunt/arrow", 0.09), "cast": ("arena/net", 0.6)}


def by_champion(animator: HuntAnimator, event: Event, after: View) -> Script:
    match event:
        case events.Declared(strike) | events.Continued(strike):
            animator.put_dice_away()
            animator.report, animator.verdict = reports.of_strike(after, strike, 0), None
            yield Reveal()
            yield from animator.lay(track.of_strike(previews.strike_preview(after, 0, strike)))
        case events.Struck(strike, rules, face, result, foregone):
            if face is not None and foregone:
                animator.track = track.of_attack(rules)
            elif face is not None:
                steps = [track.of_attack(replace(rules, boost=n)) for n in range(rules.boost + 1)]
                die, purpose = Die(f"d{ATTACK_DIE}", face), f"for your {strike.move.name}"
                yield from animator.roll(strike.seat, die, rules.space(face), steps, purpose)
            animator.conclude(reports.of_struck(after, event), animator.foe(strike.beast))
            yield from (Reveal(), Tween(0.25))
            yield from _swing(animator, strike, hit=result is not Result.MISS)


def _swing(animator: HuntAnimator, strike: Strike, *, hit: bool) -> Script:
    foe, move = animator.foe(strike.beast), strike.move
    clip = "shoot" if move.shot else "lunge" if move.reach > 1 else "strike"
    answer = ("hit" if move.damage else "idle") if hit else "dodge"
    if not (hit and move.effect is Effect.VAULT):
        yield from _exchange(animator, strike.seat, foe, _VERBS.get(move.effect, clip), answer)
    if not hit:
        animator.call_out(foe, "Miss")
        yield Tween(animator.READING_SECONDS)


def by_foe(animator: HuntAnimator, event: Event, after: View) -> Script:
    match event:
        case events.Assaulted(assault):
            animator.put_dice_away()
            animator.report = reports.of_threat(after, assault)
            animator.call_out(animator.foe(assault.beast), assault.blow.name, DANGER)
            yield Reveal()
            if not assault.step:
                yield Sound(looks.voice(after.beasts[assault.beast].foe.id))
            yield from animator.lay(track.of_defence(after.defence_track(assault, 0)))
        case events.LuckTested(seat, _, roll, luck, passed):
            yield Throw(seat, percentile(roll), "for luck", by_hand=False)
            caption = f"*Lucky*: {roll}" if passed else f"No luck: {roll} is over {luck}"
            animator.host.tray.caption = text.runs(caption, (), text.Style())
            yield Tween(0.25)
            if passed and after.assault:
                lines = (f"A roll of {roll} is within Luck {luck}.", "The attack comes to nothing.")
                animator.conclude(Report(seat, "Lucky", lines, palette.GOLD), seat)
                animator.call_out(seat, "Lucky!", palette.GOLD)
                yield from (Reveal(), Sound("cheer"))
                yield from lunge(animator, after.assault, "idle")
        case events.Defended():
            yield from _defend(animator, event, after)
        case events.FellShort(beast, blow):
            yield from animator.announce(animator.foe(beast), f"{blow.name}: out of reach")


def _defend(animator: HuntAnimator, roll: events.Defended, after: View) -> Script:
    assault, rules = roll.assault, roll.track
    steps = [track.of_defence(replace(rules, stamina=n)) for n in range(rules.stamina + 1)]
    if roll.foregone:
        animator.host.tray.clear()
        animator.track = steps[-1]
    else:
        die = Die(f"d{rules.sides}", roll.face)
        yield from animator.roll(assault.seat, die, roll.face, steps, "against your poise")
    animator.conclude(reports.of_defended(after, roll), assault.seat)
    yield from (Reveal(), Tween(0.25))
    answer = "dodge" if roll.evaded else "hit" if rules.stamina else "block"
    yield from lunge(animator, assault, answer)
    if roll.evaded:
        both = roll.staggers and not roll.foregone
        words, colour = ("Evaded, yet staggered", palette.GOLD) if both else ("Evaded", SAFETY)
        animator.call_out(assault.seat, words, colour)
        yield Tween(1.4 if both else animator.READING_SECONDS)


def lunge(animator: HuntAnimator, assault: Assault, answer: str) -> Script:
    clip = "shoot" if assault.blow.shot else "roar" if assault.blow.reach > 2 else "strike"
    return _exchange(animator, animator.foe(assault.beast), assault.seat, clip, answer)


def _exchange(animator: HuntAnimator, attacker: int, target: int, clip: str, answer: str) -> Script:
    """Contact is half-way through the attacker's clip."""
    home, there = animator.spot(attacker), animator.spot(target)
    from_afar = clip in ("roar", "triumph", *_MISSILES)
    reach = (there - home) * (0 if from_afar else 0.3 / home.distance_to(there))
    aside = (there - home).normalize() * (0.3 if answer == "dodge" else 0)

    def swing(progress: float) -> None:
        out = ease(1 - abs(1 - 2 * progress))
        animator.pose(attacker, clip, progress, home + reach * out)
        reaction = max(0, progress - 0.45) / 0.55 if answer == "hit" else progress
        animator.pose(target, answer, reaction, there + aside * out)

    def fly(progress: float) -> None:
        animator.missile = (
            Missile(*_MISSILES[clip], home, there, progress) if progress < 1 else None
        )

    yield from (Sound("arrow" if clip == "shoot" else "swish"), Tween(0.3, lambda p: swing(p / 2)))
    if clip in _MISSILES:
        yield Tween(0.25, fly)
    if answer in ("hit", "block"):
        animator.host.effects.burst(
            animator.up(target, 0.6), palette.WOUND if answer == "hit" else palette.GOLD
        )
        yield Sound("wound" if answer == "hit" else "block")
    yield Tween(0.3, lambda progress: swing(0.5 + progress / 2))
