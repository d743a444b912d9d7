"""The scripts of what a hit does: wounds, staggers, a boss's rage, and falls."""

from game.rules.contract import Event
from game.rules.hunt import events
from game.rules.hunt.state import View
from game.ui.drawing import palette
from game.ui.tables.hunt import looks
from game.ui.tables.hunt.animation.animator import HuntAnimator
from game.ui.tables.hunt.animation.attacks import lunge
from game.ui.tables.hunt.panels.reports import Report
from game.ui.tables.hunt.panels.terms import CAUSES, DANGER
from game.ui.widgets.script import Reveal, Script, Sound, Tween


def harm(animator: HuntAnimator, event: Event, after: View) -> Script:
    match event:
        case events.BeastWounded(beast, damage, _, cause):
            words = f"{CAUSES[cause]}: {damage}" if cause in CAUSES else f"{damage} damage"
            if cause is events.Cause.FIRE:
                animator.host.effects.burst(animator.up(animator.foe(beast), 0.4), palette.CLAY)
            if animator.foe(beast) in animator.sunk:
                words = "Lost in the pit"
            yield from _wound(animator, animator.foe(beast), damage, words)
        case events.ChampionWounded():
            yield from _champion_wounded(animator, event, after)
        case events.BeastStaggered(beast, lost):
            words = f"Staggered: no {lost.name}" if lost else "Staggered!"
            yield from _stagger(animator, animator.foe(beast), words, "cheer")
        case events.ChampionStaggered(seat):
            yield from _stagger(animator, seat, "Staggered!", "gasp")
        case events.Enraged(beast):
            yield from _enrage(animator, beast, after)
        case events.BeastFell(beast):
            if animator.foe(beast) not in animator.sunk:
                yield from (animator.clip(animator.foe(beast), "fall", 0.7), Sound("fall"))
            yield from (Reveal(), Sound("cheer"), Tween(0.3))
        case events.ChampionFell(seat):
            animator.call_out(seat, "Fallen", DANGER)
            yield from (Sound("gasp"), animator.clip(seat, "fall", 0.8), Sound("fall"), Tween(0.4))


def _wound(animator: HuntAnimator, figure: int, damage: int, words: str) -> Script:
    if (verdict := animator.verdict) and verdict.figure == figure:
        animator.verdict = verdict._replace(damage=verdict.damage + damage)
    animator.bleed(figure, damage)
    animator.pose(figure, "idle", 0)
    yield from animator.announce(figure, words, DANGER)


def _champion_wounded(animator: HuntAnimator, wound: events.ChampionWounded, after: View) -> Script:
    if wound.helpless and after.assault:
        lines = ("The staggered can neither evade nor block.", "They are hit without a roll.")
        animator.conclude(Report(wound.seat, "Helpless", lines, DANGER), wound.seat)
        yield from lunge(animator, after.assault, "hit")
    yield from _wound(animator, wound.seat, wound.damage, f"{wound.damage} damage")


def _stagger(animator: HuntAnimator, figure: int, words: str, sound: str) -> Script:
    animator.call_out(figure, words, palette.GOLD)
    yield from (Reveal(), Sound(sound), animator.clip(figure, "stagger", 0.6), Tween(0.35))


def _enrage(animator: HuntAnimator, beast: int, after: View) -> Script:
    boss, figure = after.beasts[beast], animator.foe(beast)
    stance = boss.stance
    lines = (
        f"Poise {stance.poise}, protection {stance.protection}.",
        "New intents from next round.",
    )
    animator.report = Report(figure, stance.name, lines, colour=DANGER)
    animator.proclamation = f"{boss.name}: {stance.name}"
    animator.host.effects.burst(animator.up(figure, 0.7), palette.CLAY)
    yield from (Reveal(), Sound(looks.voice(boss.foe.id)), animator.clip(figure, "roar", 1.2))
    yield from (Sound("gasp"), Tween(0.6))
