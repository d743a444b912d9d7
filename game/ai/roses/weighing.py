"""What an action in the fight is worth to the seat that weighs it."""

from typing import Final

from game.ai.roses.counting import Count
from game.rules.contract import Action
from game.rules.roses import actions as act
from game.rules.roses.effects import Text, Verb, has
from game.rules.roses.pieces import Aid, Moment
from game.rules.roses.player import Player
from game.rules.roses.state import View

CARDS_A_LIFE = 3.0
"""A star with this many cards for each life is as likely to be exhausted as defeated."""
FAVOUR = 0.25
"""Of the favour that buys one bronze."""
DOWNFALL = 1.0
ABILITY = 0.2
LAST_COUNTER = 0.15
AGAIN = 0.15
PATIENCE = 0.8
"""The share of its printed worth below which a tactic or a sponsor waits for a better moment."""
_SURE_END: Final = 2


def staying_power(life: int, cards: int) -> float:
    """It is held down by whichever will run out first."""
    if life <= 0 or cards <= 0:
        return -DOWNFALL
    return life * CARDS_A_LIFE * cards / (life * CARDS_A_LIFE + cards)


class Scales:
    def __init__(self, view: View) -> None:
        self.view, self.seat, self.me = view, view.seat, view.players[view.seat]
        self.count = Count(view)
        self.hand = self.me.hand
        self.spite = 1 / max(1, len(view.standing) - 1)
        """How much a rival's loss is one's own gain."""
        self.favour = FAVOUR / view.spectacle.rate

    def worth(self, action: Action) -> float:
        view, seat = self.view, self.seat
        foe = view.foe_of(seat)
        match action:
            case act.Attack(card, target):
                return self.of_playing(card, target) - self._standing(target, 0, 0)
            case act.Counter(card):
                assert foe is not None
                return self.of_playing(card, foe) - self._standing(foe, 0, 0)
            case act.Use(card):
                best = max(self._gain(text, None, 1, 0) for text in view.kit.cards[card].texts)
                return best - self._standing(None, 0, 0) - self._scarcity(card)
            case act.Discard(card):
                loss = self._standing(None, 0, 0) - self._standing(None, 1, 0)
                return -loss - self.favour * (self.me.favour > 0) - self._scarcity(card)
            case act.Ability():
                return -ABILITY * self.spite
            case act.Choose(text):
                return self._gain(view.top.texts[text], foe, 0, 0)
            case act.Show(aid, target):
                return self._of_showing(view.kit.aids[aid], foe if target is None else target)
        return self._of_passing(foe)

    def of_playing(self, card: str, foe: int) -> float:
        """The foe takes the best answer that he turns out to have."""
        printed, rival = self.view.kit.cards[card], self.view.players[foe]
        unanswered = max([self._gain(text, foe, 1, 0) for text in printed.texts])
        ability = () if rival.resting else self.view.star_of(foe).ability
        answers = []
        for answer in printed.counters:
            if answer in ability:
                answers.append((self._standing(foe, 1, 0) + ABILITY * self.spite**2, 1.0))
            if chance := self.count.holds(foe, answer):
                answers.append((self._once_answered(card, answer, foe), chance))
        expected, unmet = 0.0, 1.0
        for worth, chance in sorted(answers):
            if worth < unanswered:
                expected += unmet * chance * worth
                unmet *= 1 - chance
        return expected + unmet * unanswered - self._scarcity(card)

    def _once_answered(self, played: str, answer: str, foe: int) -> float:
        cards = self.view.kit.cards
        best = min([self._loss(text, foe, 1, 1) for text in cards[answer].texts])
        ability = () if self.me.resting else self.view.star_of(self.seat).ability
        for reply in cards[answer].counters:
            if reply in ability:
                best = max(best, self._standing(foe, 1, 1) - ABILITY * self.spite)
            if self.hand.count(reply) > (reply == played):
                lands = 1.0
                for counter in cards[reply].counters:
                    lands *= 1 - self.count.holds(foe, counter)
                landed = max([self._gain(text, foe, 2, 1) for text in cards[reply].texts])
                best = max(best, lands * landed + (1 - lands) * self._standing(foe, 3, 2))
        return best

    def _of_passing(self, foe: int | None) -> float:
        view = self.view
        if foe is None or view.chain[-1].seat == self.seat:
            return 0.0
        return min([self._loss(t, foe, 0, 0) for t in view.top.texts]) - self._standing(foe, 0, 0)

    def _of_showing(self, aid: Aid, foe: int | None) -> float:
        """Showing costs no turn, so it comes first whenever it does what it is good for."""
        view, me = self.view, self.me
        if has(aid.text, Verb.STOP):
            return -ABILITY * (me.life > _SURE_END)
        wasted = any(
            (step.verb is Verb.HEAL and me.life == me.full_life)
            or (step.verb is Verb.READY and not me.resting)
            or (
                step.verb is Verb.RECOVER
                and len(view.recoverable(self.seat, step.of, step.amount)) < step.amount
            )
            or (foe in view.fallen and step.verb in _AT_HIM)
            for step in aid.text
        )
        last_chance = min(me.life, me.cards - 1) <= 1 and aid.moment is not Moment.WOUNDING
        if wasted and not last_chance:
            return -_NEVER
        return _NEVER + self._gain(aid.text, foe, 0, 0) - self._standing(foe, 0, 0)

    def _scarcity(self, card: str) -> float:
        """The last copy of a card that answers attacks is worth keeping."""
        kit = self.view.kit
        return LAST_COUNTER * (card not in kit.attacks and self.hand.count(card) == 1)

    def _standing(self, foe: int | None, spent: int, foe_spent: int) -> float:
        own = staying_power(self.me.life, self.me.cards - spent)
        if foe is None:
            return own
        rival = self.view.players[foe]
        return own - self.spite * staying_power(rival.life, rival.cards - foe_spent)

    def _gain(self, text: Text, foe: int | None, spent: int, foe_spent: int) -> float:
        rival = self.me if foe is None else self.view.players[foe]
        own, other, favour = self._after(text, self.seat, rival, spent, foe_spent)
        return own - (0 if foe is None else self.spite * other) + favour * self.favour

    def _loss(self, text: Text, foe: int, spent: int, foe_spent: int) -> float:
        other, own, favour = self._after(text, foe, self.me, foe_spent, spent)
        return own - self.spite * (other + favour * self.favour)

    def _after(
        self, text: Text, seat: int, victim: Player, spent: int, victim_spent: int
    ) -> tuple[float, float, int]:
        """The staying power of a text's owner and of its victim, and the favour that it wins."""
        owner = self.view.players[seat]
        life, cards, favour, extra = owner.life, owner.cards - spent, 0, 0.0
        his_life, his_cards = victim.life, victim.cards - victim_spent
        for step in text:
            verb, amount = step.verb, step.amount
            if verb is Verb.WOUND:
                his_life -= amount
                favour += min(self.view.pool, amount + (his_life <= 0))
            elif verb is Verb.DRAW:
                cards += amount
            elif verb is Verb.FAVOUR:
                favour += min(self.view.pool, amount)
            elif verb is Verb.AGAIN:
                extra += AGAIN
            elif verb is Verb.DISCARD:
                his_cards -= amount
            elif verb is Verb.STEAL:
                taken = min(amount, his_cards) * (his_life > 0)
                cards, his_cards = cards + taken, his_cards - taken
            elif verb is Verb.ROB:
                favour += min(amount, victim.favour)
            elif verb is Verb.HEAL:
                life = min(owner.full_life, life + amount)
            elif verb is Verb.RECOVER:
                cards += len(self.view.recoverable(seat, step.of, amount))
        return staying_power(life, cards) + extra, staying_power(his_life, his_cards), favour


_AT_HIM: Final = (Verb.WOUND, Verb.STEAL, Verb.DISCARD, Verb.ROB, Verb.AGAIN)
_NEVER: Final = 100.0
