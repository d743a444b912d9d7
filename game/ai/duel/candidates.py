"""The actions that are worth a thought."""

from collections.abc import Sequence

from game.rules.contract import Action
from game.rules.duel.actions import Attack
from game.rules.duel.catalogue import FISTS
from game.rules.duel.missiles import armed_with
from game.rules.duel.situation import Phase
from game.rules.duel.state import View


def sensible_actions(view: View) -> Sequence[Action]:
    """All but a punch by one who holds a weapon with as many dice."""
    actions, seat = view.legal_actions(), view.seat
    if view.phase is not Phase.ACTING:
        return actions
    fists = view.attack_dice(seat, FISTS)
    if all(view.attack_dice(seat, key) < fists for key in armed_with(view, seat) if key != FISTS):
        return actions
    return [each for each in actions if not (isinstance(each, Attack) and each.weapon == FISTS)]
