"""The scripts of an attack, from laying out the Track to the blow itself."""

from msgspec.structs import replace

from game.rules.contract import Event
from game.rules.hunt import events, previews
from game.rules.hunt.situation import Assault, Strike
from game.rules.hunt.state import View
from game.rules.hunt.track import ATTACK_DIE, Result
from game.ui.drawing import palette, text
from game.ui.tables.hunt import looks
from game.ui.tables.hunt.animation.animator import HuntAnimator
from game.ui.tables.hunt.panels import reports, track
from game.ui.tables.hunt.panels.arena import Missile
from game.ui.tables.hunt.panels.reports import BAD, GOOD, Report
from game.ui.tables.hunt.panels.track import Track
from game.ui.widgets.dice_tray import percentile
from game.ui.widgets.script import Die, Reveal, Script, Sound, Throw, Tween, ease


def by_champion(animator: HuntAnimator, event: Event, after: View) -> Script:
    match event:
        case events.Declared(strike) | events.Continued(strike):
            animator.host.tray.clear()
            animator.report = reports.of_strike(after, strike, 0)
            yield Reveal()
            yield from _open(
                animator, track.of_strike(previews.strike_preview(after, 0, strike)), after
            )
        case events.Struck(strike, rules, face, result):
            animator.stagger_due = result is Result.STAGGER
            if face is not None:
                steps = [track.of_attack(replace(rules, boost=n)) for n in range(rules.boost + 1)]
                animator.report = reports.of_strike(animator.view, strike, rules.boost)
                die, purpose = Die(f"d{ATTACK_DIE}", face), f"for your {strike.move.name}"
                yield from animator.roll(strike.seat, die, rules.space(face), steps, purpose)
            animator.report = reports.of_struck(after, event)
            yield from (Reveal(), Tween(0.25))
            yield from _swing(animator, strike, hit=result is not Result.MISS)


def _open(animator: HuntAnimator, laid: Track, after: View) -> Script:
    animator.drawn_back = animator.stagger_due = False
    return animator.lay(laid, animator.shot(after))


def _swing(animator: HuntAnimator, strike: Strike, *, hit: bool) -> Script:
    foe = animator.foe(strike.beast)
    clip = "shoot" if strike.move.shot else "lunge" if strike.move.reach > 1 else "strike"
    yield from _exchange(animator, strike.seat, foe, clip, "hit" if hit else "dodge")
    if not hit:
        animator.call_out(foe, "Miss")
        yield Tween(animator.READING_SECONDS)


def by_foe(animator: HuntAnimator, event: Event, after: View) -> Script:
    match event:
        case events.Assaulted(assault):
            animator.host.tray.clear()
            animator.report = reports.of_threat(after, assault)
            animator.call_out(animator.foe(assault.beast), assault.blow.name, BAD)
            yield Reveal()
            if not assault.step:
                yield Sound(looks.voice(after.beasts[assault.beast].foe.id))
            yield from _open(animator, track.of_defence(after.defence_track(assault, 0)), after)
        case events.LuckTested(seat, _, roll, luck, passed):
            yield Throw(seat, percentile(roll), "for luck", by_hand=False)
            caption = f"Luck {luck}, rolled {roll}: *{'lucky' if passed else 'no luck'}*"
            animator.host.tray.caption = text.runs(caption, (), text.Style())
            yield Tween(0.25)
            if passed and after.assault:
                lines = (f"A roll of {roll} is within Luck {luck}.", "The attack comes to nothing.")
                animator.report = Report(seat, "Lucky", lines, colour=palette.GOLD)
                animator.call_out(seat, "Lucky!", palette.GOLD)
                yield from (Reveal(), Sound("cheer"))
                yield from lunge(animator, after.assault, "idle")
        case events.Defended(assault, rules, face, evaded, staggers):
            steps = [track.of_defence(replace(rules, stamina=n)) for n in range(rules.stamina + 1)]
            animator.report = reports.of_assault(animator.view, assault, rules.stamina)
            die, animator.stagger_due = Die(f"d{rules.sides}", face), staggers
            yield from animator.roll(assault.seat, die, face, steps, "against your poise")
            animator.report = reports.of_defended(after, event)
            yield from (Reveal(), Tween(0.25))
            answer = "dodge" if evaded else "hit" if rules.stamina else "block"
            yield from lunge(animator, assault, answer)
            if evaded:
                words = "Evaded, yet staggered" if staggers else "Evaded"
                animator.call_out(assault.seat, words, palette.GOLD if staggers else GOOD)
                yield Tween(1.8 if staggers else animator.READING_SECONDS)
        case events.FellShort(beast, blow):
            yield from animator.announce(animator.foe(beast), f"{blow.name}: out of reach")


def lunge(animator: HuntAnimator, assault: Assault, answer: str) -> Script:
    clip = "shoot" if assault.blow.shot else "roar" if assault.blow.reach > 2 else "strike"
    return _exchange(animator, animator.foe(assault.beast), assault.seat, clip, answer)


def _exchange(animator: HuntAnimator, attacker: int, target: int, clip: str, answer: str) -> Script:
    """Contact is half-way through the attacker's clip."""
    home, there = animator.spot(attacker), animator.spot(target)
    from_afar = clip in ("shoot", "roar")
    reach = (there - home) * (0 if from_afar else 0.24)
    aside = (there - home).normalize() * (0.3 if answer == "dodge" else 0)

    def swing(progress: float) -> None:
        out = ease(1 - abs(1 - 2 * progress))
        animator.pose(attacker, clip, progress, home + reach * out)
        reaction = max(0, progress - 0.45) / 0.55 if answer == "hit" else progress
        animator.pose(target, answer, reaction, there + aside * out)

    def fly(progress: float) -> None:
        animator.missile = Missile(home, there, progress) if progress < 1 else None

    yield from (Sound("arrow" if clip == "shoot" else "swish"), Tween(0.3, lambda p: swing(p / 2)))
    if clip == "shoot":
        yield Tween(0.22, fly)
    if answer in ("hit", "block"):
        animator.host.effects.burst(
            animator.up(target, 0.6), palette.WOUND if answer == "hit" else palette.GOLD
        )
        yield Sound("wound" if answer == "hit" else "block")
    yield Tween(0.3, lambda progress: swing(0.5 + progress / 2))
