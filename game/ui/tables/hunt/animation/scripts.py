"""How any event is acted out, and the scripts of the round: intents, walks and the ending."""

from collections.abc import Sequence

from game.rules.contract import Event
from game.rules.hunt import events
from game.rules.hunt.figures import Figure as Fighter
from game.rules.hunt.state import View
from game.ui.tables.hunt import layout, looks
from game.ui.tables.hunt.animation import attacks, verbs, wounds
from game.ui.tables.hunt.animation.animator import HuntAnimator
from game.ui.widgets.script import Reveal, Script, Sound, Tween

_PETALS = layout.BOARD.inflate(-60, -300)


def act_out(animator: HuntAnimator, event: Event, after: View) -> Script:
    """Each script yields nothing for an event that is not its own."""
    animator.die_is_due = isinstance(event, events.Assaulted) or (
        isinstance(event, events.LuckTested) and not event.passed
    )
    for script in (_round, attacks.by_champion, attacks.by_foe, verbs.effect, wounds.harm):
        yield from script(animator, event, after)


def _round(animator: HuntAnimator, event: Event, after: View) -> Script:
    match event:
        case events.RoundBegan() | events.TurnBegan():
            animator.put_dice_away()
        case events.Committed(beast, intent):
            animator.call_out(animator.foe(beast), intent.name)
            yield from (Reveal(), Sound("card"), Tween(0.45))
        case events.ChampionsBegan():
            animator.proclamation = "The champions' round"
            yield from (Reveal(), Sound("equip"), Tween(0.6))
        case events.BeastsBegan():
            animator.put_dice_away()
            animator.proclamation = "The beasts' round"
            yield from (Reveal(), Sound("horn"), Tween(0.6))
        case events.ChampionMoved(seat, origin, path, _, dodging):
            if not dodging:
                animator.put_dice_away()
            yield from animator.walk(seat, (origin, *path))
        case events.BeastMoved(beast, origin, path, leaps):
            animator.put_dice_away()
            if leaps:
                yield from animator.leap(animator.foe(beast), "strike", origin, path[-1])
            else:
                yield from animator.walk(animator.foe(beast), (origin, *path))
        case events.Conceded(seat) if seat < after.beastmaster:
            yield animator.clip(seat, "kneel", 0.8)
        case events.Ended(outcome):
            yield from _ending(animator, after, won=not outcome.scores[-1])


def _ending(animator: HuntAnimator, after: View, *, won: bool) -> Script:
    side: Sequence[Fighter] = after.champions if won else after.beasts

    def exult(progress: float) -> None:
        for winner in side:
            if winner.health:
                animator.pose(looks.number_of(after, winner), "triumph", progress)

    animator.put_dice_away()
    exult(0)
    yield Reveal()
    if won:
        animator.host.effects.petals(_PETALS)
    yield from (Sound("cheer" if won else "gasp"), Tween(0.9, exult), Tween(1))
