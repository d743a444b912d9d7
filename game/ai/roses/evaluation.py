"""What an action in the fight is worth to the seat that weighs it."""

from typing import Final

from game.ai.roses.combat import Combat
from game.ai.roses.counting import Count
from game.ai.roses.weights import VETERAN, for_the_goal, threat
from game.rules.contract import Action
from game.rules.roses import actions as act
from game.rules.roses.effects import Step, Verb, has, needs_rival
from game.rules.roses.pieces import Aid, Moment
from game.rules.roses.situation import Phase
from game.rules.roses.state import View

_AT_ONCE: Final = 100.0
_IN_DANGER: Final = 2


class Scales:
    def __init__(self, view: View) -> None:
        self.view, self.seat, self.me = view, view.seat, view.players[view.seat]
        weights = for_the_goal(view, VETERAN)
        self.foe = view.foe_of(view.seat)
        form = {
            rival: threat(view, rival, weights) for rival in view.standing if rival != view.seat
        }
        count, whole = Count(view), sum(form.values()) or 1.0
        self._combats = {
            rival: Combat(view, count, weights, rival, form.get(rival, 0.0) / whole)
            for rival in (form if self.foe is None else [self.foe])
        }

    def worth(self, action: Action) -> float:
        """How much better or worse off it leaves him than he is now."""
        view = self.view
        combat = next(iter(self._combats.values()))
        match action:
            case act.Attack(card, target):
                return self._combats[target].of_playing(card)
            case act.Counter(card):
                return combat.of_playing(card)
            case act.Discard(card):
                lost = combat.weights.idling + combat.favour * (self.me.favour > 0)
                return combat.of_spending(card) - lost
            case act.Use(card):
                return combat.landing(card, 1, 0) - combat.keeping(card)
            case act.Ability():
                return combat.of_ability()
            case act.Choose(text):
                return combat.gain(view.top.texts[text], 0, 0)
            case act.Show(aid, target):
                against = combat if target is None else self._combats[target]
                return self._of_showing(view.kit.aids[aid], against)
        return combat.suffering(view.top.id, 0, 0) if view.phase is Phase.ANSWERING else 0.0

    def is_untimely(self, aid: Aid) -> bool:
        """Whether some of it would be wasted now, and a better moment may yet come."""
        failing = min(self.me.life, self.me.cards - 1) <= 1 and aid.moment is not Moment.WOUNDING
        last_chance = failing or len(self.view.standing) == 1
        at_nobody = self.foe in self.view.fallen and needs_rival(aid.text)
        return (at_nobody or any(map(self._wasted, aid.text))) and not last_chance

    def _of_showing(self, aid: Aid, combat: Combat) -> float:
        """Showing costs no turn, so it comes first once none of it would be wasted."""
        if has(aid.text, Verb.STOP):
            return -2 * combat.ability * (self.me.life > _IN_DANGER)
        return -_AT_ONCE if self.is_untimely(aid) else _AT_ONCE + combat.gain(aid.text, 0, 0)

    def _wasted(self, step: Step) -> bool:
        match step.verb:
            case Verb.HEAL:
                return self.me.life == self.me.full_life
            case Verb.READY:
                return not self.me.resting
            case Verb.RECOVER:
                return len(self.view.recoverable(self.seat, step.of, step.amount)) < step.amount
        return False
