"""How any event is acted out, and the scripts of the round: intents, walks and the ending."""

from collections.abc import Sequence

from game.rules.contract import Event
from game.rules.hunt import events
from game.rules.hunt.figures import Figure as Fighter
from game.rules.hunt.state import View
from game.ui.tables.hunt import layout, looks
from game.ui.tables.hunt.animation import attacks, wounds
from game.ui.tables.hunt.animation.animator import HuntAnimator
from game.ui.tables.hunt.animation.framing import ends_the_blow
from game.ui.widgets.script import Reveal, Script, Sound, Tween

_PETALS = layout.VIEWPORT.inflate(-60, -300)


def act_out(animator: HuntAnimator, event: Event, after: View) -> Script:
    """Each script yields nothing for an event that is not its own."""
    animator.hold_camera()
    for script in (_round, attacks.by_champion, attacks.by_foe, wounds.harm):
        yield from script(animator, event, after)
    animator.call = None
    animator.drawn_back |= ends_the_blow(event, after, stagger_due=animator.stagger_due)
    yield from animator.reframe(after)


def _round(animator: HuntAnimator, event: Event, after: View) -> Script:
    match event:
        case events.RoundBegan() | events.TurnBegan():
            animator.clear_track()
        case events.Committed(beast, intent):
            animator.call_out(animator.foe(beast), intent.name)
            yield from (Reveal(), Sound("card"), Tween(0.45))
        case events.ChampionsBegan() | events.BeastsBegan():
            animator.clear_track()
            side = "champions" if isinstance(event, events.ChampionsBegan) else "beasts"
            animator.proclamation = f"The {side}' round"
            yield from (Reveal(), Sound("equip" if side == "champions" else "horn"), Tween(0.7))
        case events.ChampionMoved(seat, origin, path):
            yield from animator.walk(seat, origin, path)
        case events.BeastMoved(beast, origin, path):
            animator.clear_track()
            yield from animator.walk(animator.foe(beast), origin, path)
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

    animator.clear_track()
    exult(0)
    yield Reveal()
    yield from animator.reframe(after)
    if won:
        animator.host.effects.petals(_PETALS)
    yield from (Sound("cheer" if won else "gasp"), Tween(0.9, exult), animator.cheer(1.5))
