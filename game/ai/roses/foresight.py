"""The Champion's search of a chain: every line of answers, by the odds that each card is held."""

from typing import Final, NamedTuple

from game.ai.roses.combat import Combat, expected
from game.rules.roses.effects import Text, Verb
from game.rules.roses.forecast import Tally
from game.rules.roses.player import without

_DEPTH: Final = 3
"""How many of its own cards a line may hold. Attacking at once uses up two more."""
_SECOND_COPY: Final = 0.3
"""The chance of holding a card again, as a share of the chance of holding it at all."""
_ON_TURN: Final = 2.0
_OFF_TURN: Final = 0.5
"""What using the ability costs, against the Veteran's one figure."""
_ONLY_COPY: Final = {"attack": 0.005, "defence": 0.017, "effect": -0.003}
_SPARE_COPY: Final = {"attack": -0.027, "defence": 0.0, "effect": -0.01}
_DRAWN: Final = {"attack": -0.01, "defence": 0.008, "effect": -0.005}
"""What a card is worth beyond being one more card, fitted to the Veteran's games against itself."""


class Line(NamedTuple):
    """How things would stand, some way along a chain."""

    tally: Tally
    hand: tuple[str, ...]
    his_played: tuple[str, ...]
    gained: float
    """Whatever the tally does not show: favour, and the quality of the hand."""
    depth: int


class Foresight(Combat):
    def of_playing(self, card: str) -> float:
        return self._play(self._start(0, 0), card)

    def of_ability(self) -> float:
        return -self._ability_cost(self.view.seat)

    def keeping(self, card: str) -> float:
        return self._keeping(card, self.hand)

    def gain(self, text: Text, spent: int, his_spent: int) -> float:
        return self._land(self._start(spent, his_spent), text)

    def _start(self, spent: int, his_spent: int) -> Line:
        tally = self.me.life, self.held - spent, self.rival.life, self.his_held - his_spent
        return Line(tally, self.hand, (), 0.0, _DEPTH)

    def _keeping(self, card: str, hand: tuple[str, ...]) -> float:
        return (_ONLY_COPY if hand.count(card) == 1 else _SPARE_COPY)[self.cards[card].category]

    def _ability_cost(self, seat: int) -> float:
        """Used on one's own turn, it is missed for a whole round more."""
        return self.ability * (_ON_TURN if seat == self.view.turn else _OFF_TURN)

    def _worth(self, line: Line) -> float:
        life, cards, his_life, his_cards = line.tally
        own, his = self.power(life, cards), self.power(his_life, his_cards)
        return own - self.spite * his - self.now + line.gained

    def _play(self, line: Line, card: str) -> float:
        life, cards, his_life, his_cards = line.tally
        gained = line.gained - self._keeping(card, line.hand)
        tally, hand = (life, cards - 1, his_life, his_cards), without(line.hand, card)
        line = Line(tally, hand, line.his_played, gained, line.depth - 1)
        printed, answers = self.cards[card], []
        for answer in printed.counters:
            if answer in self.his_ability:
                answers.append((self._worth(line) + self.spite * self._ability_cost(self.foe), 1.0))
            if his_cards > 0 and (chance := self._holds(line, answer)):
                answers.append((self._answered(line, answer), chance))
        return expected(max([self._land(line, text) for text in printed.texts]), answers)

    def _holds(self, line: Line, card: str) -> float:
        played = line.his_played.count(card)
        if self.rival.known.count(card) > played:
            return 1.0
        return self.count.holds(self.foe, card) * _SECOND_COPY**played

    def _answered(self, line: Line, card: str) -> float:
        life, cards, his_life, his_cards = line.tally
        tally = life, cards, his_life, his_cards - 1
        line = Line(tally, line.hand, (*line.his_played, card), line.gained, line.depth)
        printed = self.cards[card]
        best = min([self._suffer(line, text) for text in printed.texts])
        for reply in printed.counters:
            if reply in self.own_ability:
                best = max(best, self._worth(line) - self._ability_cost(self.view.seat))
            if reply in line.hand:
                # Beyond the horizon a chain that he can keep alive is taken to come out even.
                best = max(best, self._play(line, reply) if line.depth > 0 else self._worth(line))
        return best

    def _land(self, line: Line, text: Text) -> float:
        tally, favour, again = self.aftermath(text, self.view.seat, line.tally)
        quality = sum([_DRAWN[s.of] * s.amount for s in text if s.of and s.verb is Verb.DRAW])
        gained = line.gained + self.favour * favour + quality
        line = Line(tally, line.hand, line.his_played, gained, line.depth - 2)
        best = self._worth(line)
        if again and line.depth > 0:
            attacks = self.view.kit.attacks.intersection(line.hand)
            best = max([best, *[self._play(line, card) for card in attacks]])
        return best + self.weights.again * again

    def _suffer(self, line: Line, text: Text) -> float:
        life, cards, his_life, his_cards = line.tally
        his, favour, again = self.aftermath(text, self.foe, (his_life, his_cards, life, cards))
        lost = self.spite * (self.favour * favour + self.weights.again * again)
        return self._worth(line._replace(tally=(*his[2:], *his[:2]))) - lost
