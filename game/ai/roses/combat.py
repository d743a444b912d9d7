"""One seat's reckoning of a chain against one rival, by the odds of what that rival holds."""

from game.ai.roses.counting import Count
from game.ai.roses.weights import Weights, staying_power
from game.rules.roses.effects import Text
from game.rules.roses.forecast import Forecast, Tally, forecast
from game.rules.roses.state import View


class Combat:
    """Every figure is a change from how things stand. `spent` counts cards yet to be played."""

    def __init__(self, view: View, count: Count, weights: Weights, foe: int, spite: float) -> None:
        self.view, self.count, self.weights, self.foe = view, count, weights, foe
        self.me, self.rival = view.players[view.seat], view.players[foe]
        self.hand, self.cards = self.me.hand, view.kit.cards
        self.spite = spite
        """How much of the rival's loss is one's own gain."""
        self.favour = weights.favour
        self.ability = weights.ability * spite
        self.own_ability, self.his_ability = view.ability_of(view.seat), view.ability_of(foe)
        self._forecasts: dict[tuple[Text, int, Tally], Forecast] = {}
        self.held, self.his_held = self.me.cards, self.rival.cards
        self.now = 0.0
        self.now = self.level(0, 0)

    def of_playing(self, card: str) -> float:
        """The rival takes the best answer that he turns out to have."""
        unanswered, answers = self.landing(card, 1, 0), []
        for answer in self.cards[card].counters:
            if answer in self.his_ability:
                answers.append((self.level(1, 0) + self.ability * self.spite, 1.0))
            if chance := self.count.holds(self.foe, answer):
                answers.append((self._once_answered(card, answer), chance))
        return expected(unanswered, answers) - self.keeping(card)

    def of_spending(self, card: str) -> float:
        return self.level(1, 0) - self.keeping(card)

    def of_ability(self) -> float:
        return -self.ability

    def keeping(self, card: str) -> float:
        """What a card is worth beyond being one more card: his last of a counter is held back."""
        last = card not in self.view.kit.attacks and self.hand.count(card) == 1
        return self.weights.last_copy * last

    def _once_answered(self, played: str, answer: str) -> float:
        best = self.suffering(answer, 1, 1)
        for reply in self.cards[answer].counters:
            if reply in self.own_ability:
                best = max(best, self.level(1, 1) - self.ability)
            if self.hand.count(reply) > (reply == played):
                lands = 1.0
                for counter in self.cards[reply].counters:
                    lands *= 1 - self.count.holds(self.foe, counter)
                best = max(best, lands * self.landing(reply, 2, 1) + (1 - lands) * self.level(3, 2))
        return best

    def level(self, spent: int, his_spent: int) -> float:
        """If the chain ends with no text."""
        own = self.power(self.me.life, self.held - spent)
        his = self.power(self.rival.life, self.his_held - his_spent)
        return own - self.spite * his - self.now

    def landing(self, card: str, spent: int, his_spent: int) -> float:
        return max([self.gain(text, spent, his_spent) for text in self.cards[card].texts])

    def suffering(self, card: str, spent: int, his_spent: int) -> float:
        return min([self._loss(text, spent, his_spent) for text in self.cards[card].texts])

    def gain(self, text: Text, spent: int, his_spent: int) -> float:
        held, his_held = self.held - spent, self.his_held - his_spent
        own, his = self._after(text, self.view.seat, self.foe, held, his_held)
        return own - self.spite * his - self.now

    def _loss(self, text: Text, spent: int, his_spent: int) -> float:
        held, his_held = self.held - spent, self.his_held - his_spent
        his, own = self._after(text, self.foe, self.view.seat, his_held, held)
        return own - self.spite * his - self.now

    def aftermath(self, text: Text, seat: int, before: Tally) -> Forecast:
        """The rules' forecast of a text of `seat`. Many lines of a chain end in the same one."""
        key = text, seat, before
        if (found := self._forecasts.get(key)) is None:
            other = self.view.seat if seat == self.foe else self.foe
            found = self._forecasts[key] = forecast(self.view, text, seat, other, before)
        return found

    def power(self, life: int, cards: int) -> float:
        return staying_power(life, cards, self.weights.life, self.weights.downfall)

    def _after(
        self, text: Text, seat: int, other: int, cards: int, his_cards: int
    ) -> tuple[float, float]:
        """The staying power of a text's owner and of its victim, who hold that many cards."""
        players = self.view.players
        before = players[seat].life, cards, players[other].life, his_cards
        (life, cards, his_life, his_cards), favour, again = self.aftermath(text, seat, before)
        extra = self.favour * favour + self.weights.again * again
        return self.power(life, cards) + extra, self.power(his_life, his_cards)


def expected(unanswered: float, answers: list[tuple[float, float]]) -> float:
    """From what each answer would leave and the chance that it is held: the worst that is."""
    total, unmet = 0.0, 1.0
    for worth, chance in sorted(answers):
        if worth < unanswered:
            total += unmet * chance * worth
            unmet *= 1 - chance
    return total + unmet * unanswered
