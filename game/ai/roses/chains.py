"""Searches a combat by the rules, on a table whose unseen cards stay face down.

Each side takes the best answer that it turns out to hold, by the odds that it holds each.
"""

import math
from typing import Final

from game.ai.roses.counting import TELL, Count
from game.ai.roses.outlook import Chances, Outlook, mixed
from game.rules.contract import Action
from game.rules.roses import actions as act
from game.rules.roses import fight, season
from game.rules.roses.choices import PASS
from game.rules.roses.forecast import NoLuck
from game.rules.roses.pieces import Bout, Moment
from game.rules.roses.player import without
from game.rules.roses.resolver import Resolver
from game.rules.roses.situation import Phase
from game.rules.roses.state import State, View

_ANSWERS: Final = 2
"""How many more cards a line may hold. Among three or more stars it is one fewer."""
_UNLIKELY: Final = 0.15
"""A line that is less likely than this is cut short."""
_SECOND_COPY: Final = 0.3
"""The chance of holding a card again, as a share of the chance of holding it at all."""
_HALVES: Final = (act.Choose(0), act.Choose(1))
_LUCK: Final = NoLuck()


class Search:
    def __init__(self, view: View) -> None:
        self._view, self._count = view, Count(view, TELL)
        self._outlook, self._depth = Outlook(view, view.seat), _ANSWERS - (len(view.standing) > 2)
        self._table = view.as_state()
        # As a bout it stops where the fight does, and the outlook takes the season from there.
        self._table.bout = view.bout or Bout()

    def now(self) -> Chances:
        """It looks as far as the viewer's ratings do: those of this choice, or of his last."""
        is_asked = self._view.to_act == self._view.seat
        return self._value(self._table, self._depth + is_asked, 1.0)

    def after(self, action: Action) -> Chances:
        return self._value(_played(self._table, action), self._depth, 1.0)

    def ends_turn(self, action: Action) -> bool:
        table = _played(self._table, action)
        return table.to_act != self._view.to_act or table.phase is not Phase.TURN

    def _value(self, table: State, depth: int, reach: float) -> Chances:
        seat = table.to_act
        if seat is None or table.phase in (Phase.TURN, Phase.PRESSING):
            return self._outlook.chances(table)
        if table.phase is Phase.ANSWERING:
            return self._answering(table, seat, depth, reach)
        choosing = table.phase is Phase.CHOOSING
        actions = _HALVES if choosing else (PASS, *_shows(table, seat, Moment.WOUNDING)[:1])
        values = [self._value(_played(table, action), depth, reach) for action in actions]
        return max(values, key=lambda chances: chances[seat])

    def _answering(self, table: State, seat: int, depth: int, reach: float) -> Chances:
        counters = table.top.counters
        held = {card: chance for card in counters if (chance := self._holds(table, seat, card))}
        able = [act.Ability(card) for card in table.ability_of(seat) if card in counters]
        answers = [(1.0, self._value(_played(table, PASS), 0, reach))]
        if depth and reach > _UNLIKELY:
            for action in (*able[:1], *_shows(table, seat, Moment.ANSWERING)):
                answers.append((1.0, self._value(_played(table, action), depth - 1, reach)))
            for card, chance in held.items():
                countered = _played(table, act.Counter(card), turned_up=card)
                answers.append((chance, self._value(countered, depth - 1, reach * chance)))
        elif held or able:
            lacks = math.prod([1 - chance for chance in held.values()]) * (not able)
            answers.append((1 - lacks, self._outlook.chances(_called_off(table, seat))))
        answers.sort(key=lambda answer: -answer[1][seat])
        weights, unmet = [], 1.0
        for chance, _ in answers:
            weights.append(unmet * chance)
            unmet *= 1 - chance
        return mixed(weights, [chances for _, chances in answers])

    def _holds(self, table: State, seat: int, card: str) -> float:
        player, at_first, kit = table.players[seat], self._view.players[seat], table.kit
        deck = kit.backs[card]
        if card in player.hand:
            return 1.0
        if not (backs := player.hidden.count(deck)):
            return 0.0
        played = [link for link in table.chain[len(self._view.chain) :] if link.seat == seat]
        again = [link.card for link in played].count(card) > at_first.hand.count(card)
        lacks = 1 - self._count.hides(seat, card) * (_SECOND_COPY if again else 1)
        drawn = max(0, backs - at_first.hidden.count(deck))
        return 1 - lacks * (1 - kit.cards[card].copies / len(kit.decks[deck])) ** drawn


def _shows(table: State, seat: int, moment: Moment) -> list[Action]:
    """Of the aids that can be seen."""
    seen = filter(None, map(table.kit.aids.get, table.players[seat].aids))
    return [act.Show(aid.id) for aid in seen if aid.moment is moment]


def _played(table: State, action: Action, turned_up: str | None = None) -> State:
    """If he is not seen to hold `turned_up`, one of his backs proves to be it."""
    table = table.copy()
    if turned_up and turned_up not in (player := table.players[table.to_act or 0]).hand:
        player.hidden = (*without(player.hidden, table.kit.backs[turned_up]), turned_up)
    table.apply(action, _LUCK)
    return table


def _called_off(table: State, seat: int) -> State:
    """Beyond the horizon, a chain that can be kept alive is taken to come out even."""
    resolver = Resolver(table := table.copy(), _LUCK, None)
    table.to_act = None
    fight.end_turn(resolver, seat)
    season.run_on(resolver)
    return table
