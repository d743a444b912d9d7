"""Describes a fight to the network, between combats. Each star has a description of its own."""

import math
from operator import mul
from typing import Final

from game.ai.network import Description, Features
from game.ai.roses.aids import Reserve, reserve_of
from game.ai.roses.hands import Hand, appraiser_of
from game.rules.contract import OPEN
from game.rules.roses.player import Player
from game.rules.roses.situation import Phase, Situation

_TRENDS: Final = {
    "star": "0+--++-+-++++++",
    "hand": "+--++--++++",
    "duel": "+++++++++",
    "matchup": "++--",
    "table": "0000000",
    "goal": "0+++0-+++0+-+",
}
"""A sign for each feature of each group, in the order in which `Describer.sides` gives them."""
TRENDS: Final = tuple(["-0+".index(sign) - 1 for sign in "".join(_TRENDS.values())])
"""For each feature, 1 if more of it can only help and -1 if it can only harm. Training keeps the
network to them, so that a wound or a weaker blow is never taken for an advantage."""
WIDTH: Final = len(TRENDS)
_NO_DUEL: Final = (0.0,) * len(_TRENDS["duel"])
OUT: Final = ((5.0, *[0.0] * (WIDTH - 1)),)
"""Only training needs it: every moment of an event must have as many sides."""
_LONG: Final = 12
"""More rounds than this are as good as no limit."""


class Describer:
    """For the tables that may follow from one view."""

    def __init__(self, table: Situation, viewer: int) -> None:
        self._appraiser, self._viewer = appraiser_of(table.kit.card_list), viewer
        self._kit = table.kit
        self._reserves: dict[tuple[str, ...], Reserve] = {}

    def reserve(self, player: Player) -> Reserve:
        key = (player.school, *player.aids)
        if key not in self._reserves:
            self._reserves[key] = reserve_of(self._kit, player)
        return self._reserves[key]

    def sides(self, table: Situation) -> dict[int, Description]:
        """Of those who are still in."""
        standing, players, viewer = table.standing, table.players, self._viewer
        hands = {s: self._appraiser.of_hand(players[s], viewer in (s, OPEN)) for s in standing}
        first = standing.index(table.turn) if table.turn in standing else 0
        waiting = standing[first:] + standing[:first]
        cards = {seat: players[seat].cards for seat in standing}
        sides: dict[int, Description] = {}
        for wait, seat in enumerate(waiting):
            rival = max([other for other in waiting if other != seat], key=cards.__getitem__)
            lead = cards[seat] - cards[rival] + (0.5 if waiting.index(rival) < wait else -0.5)
            melee = len(standing) > 2
            sides[seat] = (
                self._star(table, seat),
                hands[seat].features,
                _NO_DUEL if melee else self._duel(table, seat, rival, hands, lead),
                _matchup(hands[seat], hands[rival]),
                (
                    float(wait == 0),
                    float(table.phase is Phase.PRESSING and table.to_act == seat),
                    float(melee),
                    (len(standing) - 2) / 2,
                    melee * wait / len(standing),
                    melee * max(-1.0, min(1.0, lead / 2.5)),
                    float(len(standing) == 3),
                ),
                self._goal(table, seat, rival),
            )
        return sides

    def _star(self, table: Situation, seat: int) -> Features:
        player = table.players[seat]
        life, cards, reserve = player.life, player.cards, self.reserve(player)
        (attacks, others), _ = self._appraiser.of_ability(table.star_of(seat).ability)
        return (
            0.0,
            life / 4,
            2 / (1 + life),
            float(life == 1),
            float(life < player.full_life),
            math.log(cards + 2) - 2,
            2 / (1 + cards),
            cards / 10,
            player.resting / 2,
            attacks,
            others,
            reserve.cards / 2,
            reserve.cards_on_a_wound / 2,
            reserve.wounds / 2,
            reserve.life / 2,
        )

    def _duel(
        self, table: Situation, seat: int, rival: int, hands: dict[int, Hand], lead: float
    ) -> Features:
        """How he stands against the only rival."""
        own, other = table.players[seat], table.players[rival]
        _, stopped = self._appraiser.of_ability(table.ability_of(rival))
        openings = [*map(mul, hands[seat].attacks, hands[rival].open_to)]
        clear = max(
            [chance for chance, stop in zip(openings, stopped, strict=True) if not stop] or [0]
        )
        reserves = self.reserve(own).cards - self.reserve(other).cards
        frailty = 2 / (1 + max(1, other.life - self.reserve(own).wounds))
        return (
            lead / 4,
            (lead + reserves) / math.sqrt(own.cards + other.cards),
            math.copysign(4 / (own.cards + other.cards + 2), lead),
            math.log(own.life / other.life),
            frailty,
            max(openings),
            sum(openings) / 2,
            clear,
            clear * frailty,
        )

    def _goal(self, table: Situation, seat: int, rival: int) -> Features:
        bout, player = table.bout, table.players[seat]
        left = table.terms.round_limit - table.round
        left += table.turn in table.order[: table.order.index(seat) + 1]
        race, lasting, hunting, limit = [0.0] * 4, [0.0] * 5, [0.0] * 3, 0.0
        if bout and bout.favour:
            to_go = max(0, bout.favour - player.favour)
            counted = max(0, to_go - self.reserve(player).favour)
            race = [1.0, 1 - to_go / 8, 3 / (2 + to_go), 3 / (2 + counted)]
        if bout and bout.survivor is not None:
            time = [min(left, _LONG) / 5, 2 / (1 + left)]
            if bout.survivor == seat:
                spare = max(-1.0, min(1.0, (player.cards - left) / 6))
                lasting = [1.0, *time, spare, min(2.0, player.life / (left + 1))]
            else:
                hunting = [1.0, *time]
        elif left < _LONG / 2:
            other = table.players[rival]
            ahead = player.life - other.life + math.tanh(player.cards - other.cards) / 2
            limit = math.tanh(ahead) * 2 / (1 + left)
        return (*race, *lasting, *hunting, limit)


def _matchup(own: Hand, other: Hand) -> Features:
    """How well the attacks and the answers of each would stand against the other's hand."""
    return (
        sum(map(mul, own.attacks, other.open_to)) / 2,
        2 * sum(map(mul, own.answers, other.open_to_answers)),
        sum(map(mul, other.attacks, own.open_to)) / 2,
        2 * sum(map(mul, other.answers, own.open_to_answers)),
    )
