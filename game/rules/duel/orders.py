"""The standing orders: each answers a question about luck dice with none."""

from collections.abc import Callable
from typing import Final

from game.rules.contract import Action
from game.rules.duel import odds
from game.rules.duel.actions import Block
from game.rules.duel.situation import Phase
from game.rules.duel.state import View
from game.rules.info import StandingOrder


def _block_light_blows(view: View) -> Action | None:
    if view.phase is not Phase.BLOCKING or view.blow is None:
        return None
    own, blow = view.gladiators[view.seat], view.blow
    worst = max(
        odds.block(view.weapons[blow.weapon], blow.fives, blow.sixes, 0, own.profile.armour)
    )
    counting = view.gladiators[1 - view.seat].counting_blow or own.health
    return Block() if worst < min(view.numbers.stun_at, own.health, counting) else None


def _no_luck_in(*phases: Phase) -> Callable[[View], Action | None]:
    return lambda view: view.legal_actions()[0] if view.phase in phases else None


ORDERS: Final = (
    StandingOrder("light_blows", "Block light blows without luck", _block_light_blows, True),
    StandingOrder("plain_block", "Block every blow without luck", _no_luck_in(Phase.BLOCKING)),
    StandingOrder(
        "plain_catch",
        "Catch and snatch without luck",
        _no_luck_in(Phase.CATCHING, Phase.SNATCHING),
        True,
    ),
    StandingOrder("plain_focus", "Focus without luck", _no_luck_in(Phase.FOCUSING)),
    StandingOrder(
        "plain_initiative",
        "Roll Initiative without luck",
        _no_luck_in(Phase.WAGERING),
        betrays=True,
    ),
)
