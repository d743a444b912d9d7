"""Follows every result of the dice to the start of the next turn, and judges the bout there.

Two things keep that cheap. Far from a fall, only every few points of damage are judged. And luck
dice that a roll may lose are charged at a price, so their loss is no further branch.
"""

import math
from collections.abc import Callable, Hashable
from typing import Final

from msgspec.structs import replace

from game.ai.duel import rehearsal, spreads
from game.ai.duel.prospects import Curve, Prospect
from game.rules.contract import Action
from game.rules.duel import arts, missiles, odds, scoring
from game.rules.duel.actions import (
    Attack,
    Block,
    Catch,
    Dare,
    Focus,
    Heal,
    Retrieve,
    Signature,
    Snatch,
    Strike,
    luck_in,
)
from game.rules.duel.catalogue import Art
from game.rules.duel.daring import Daring, strike_odds
from game.rules.duel.situation import Blow, Phase, Situation

Judge = Callable[[Situation], float]
"""The chance of the one who is about to choose his action."""

_NEAR_A_FALL: Final = 12
"""With so little health left, every point is judged."""
_LOST: Final = float(odds.LUCK_DIE_LOST)


class Lookahead:
    """Every chance in it is that of `seat`."""

    def __init__(self, bout: Situation, judge: Judge, seat: int) -> None:
        self._bout, self._judge, self._seat = bout, judge, seat
        self._curves: dict[Hashable, Curve] = {}
        self._strikes: dict[tuple[str, Art | None, int, int], Prospect] = {}
        self._whiffs: dict[str, float] = {}
        self._prices: dict[int, list[float]] = {}

    def rating(self, action: Action) -> float:
        """Of any action of `seat` but a wager."""
        bout, seat, blow, luck = self._bout, self._seat, self._bout.blow, luck_in(action)
        match action:
            case Attack(weapon):
                unrolled = Blow(weapon, missiles.piece_to_throw(bout, seat, weapon), 0, 0)
                return self._throw(unrolled, bout.attack_dice(seat, weapon) + luck, luck)
            case Dare() if blow:
                return self._throw(blow, blow.fives + blow.sixes + blow.rest, 0)
            case Strike(art) if blow:
                struck = arts.with_art(bout, blow) if art else blow
                return self._strike(blow, struck.art, struck.fives, struck.sixes).chance
            case Block() if blow:
                prospect = self._blocks(blow, blow.art, blow.fives, blow.sixes, luck)[luck]
            case Signature():
                dice = bout.gladiators[seat].profile.signature
                prospect = self._by_sixes(action, dice, dice)
            case Retrieve(pile):
                dice, most = (
                    missiles.retrieve_dice(bout, seat, pile),
                    missiles.haul(bout, seat, pile),
                )
                prospect = self._by_sixes(Retrieve(pile), dice + luck, len(most))
            case Heal():
                prospect = self._heal(luck)
            case _:
                return self._any_six(bout)[luck]
        return prospect.less(self.price(seat, luck))

    def chance(self, bout: Situation) -> float:
        """Between two actions."""
        if bout.outcome:
            return bout.outcome.scores[self._seat]
        if bout.phase is Phase.ACTING:
            return self._judge(bout) if bout.active == self._seat else 1 - self._judge(bout)
        return (max if bout.to_act == self._seat else min)(self._any_six(bout))

    def price(self, seat: int, luck: int) -> float:
        """The log-odds that it costs `self.seat` if `seat` throws so many luck dice."""
        if not luck:
            return 0.0
        if seat not in self._prices:
            self._prices[seat] = self._luck_prices(seat)
        return self._prices[seat][luck]

    def _luck_prices(self, seat: int) -> list[float]:
        """As they are once the turn has passed, if nothing else has changed."""
        later, log_odds = arts.next_exchange(self._bout, 0, None), []
        later.active = 1 - (seat if later.phase is Phase.WAGERING else later.active)
        later.phase, later.blow = Phase.ACTING, None
        for _ in range(self._bout.luck_allowed(seat) + 1):
            chance = min(0.999, max(0.001, self.chance(later)))
            log_odds.append(math.log(chance / (1 - chance)))
            later.gladiators[seat].luck -= 1
        sign = 1 if seat == self._seat else -1
        costs = [sign * min(2, max(0, sign * (log_odds[0] - each))) for each in log_odds]
        return [
            sum(
                math.comb(n, k) * _LOST**k * (1 - _LOST) ** (n - k) * costs[k] for k in range(n + 1)
            )
            for n in range(len(costs))
        ]

    def _any_six(self, bout: Situation) -> list[float]:
        """Focus, a snatch or a catch, with each amount of luck."""
        seat = bout.active
        roll: Action
        if bout.phase is Phase.FOCUSING:
            roll, dice = Focus(), bout.gladiators[seat].profile.focus
        elif bout.phase is Phase.SNATCHING:
            roll, dice = Snatch(), missiles.retrieve_dice(bout, seat)
        else:
            roll, dice = Catch(), missiles.catch_dice(bout, seat)
        made, missed = (self.chance(rehearsal.rolled(bout, roll, faces)) for faces in ((6,), ()))
        shares = [spreads.any_six(dice + luck) for luck in range(bout.luck_allowed(seat) + 1)]
        return [
            Prospect.either(share, made, missed).less(self.price(seat, luck))
            for luck, share in enumerate(shares)
        ]

    def _by_sixes(self, action: Action, dice: int, most: int) -> Prospect:
        def after(sixes: int) -> float:
            return self.chance(rehearsal.rolled(self._bout, action, (6,) * sixes))

        curve = self._curves.setdefault(action, Curve(after, most, range(most + 1)))
        return Prospect.of(spreads.sixes(dice).chances, curve)

    def _heal(self, luck: int) -> Prospect:
        """It is taken to lose as many Heal dice as it does on average."""
        own = self._bout.gladiators[self._seat]
        ones = (scoring.HEAL_DIE_LOST_ON,) * round(own.heal_dice * odds.HEAL_DIE_LOST)

        def after(healed: int) -> float:
            return self.chance(rehearsal.rolled(self._bout, Heal(), ones + (5,) * healed))

        curve = self._curves.setdefault(Heal(), Curve(after, own.wounds, ()))
        return Prospect.of(spreads.heal(own.heal_dice + luck).chances, curve)

    def _throw(self, blow: Blow, dice: int, luck: int) -> float:
        """Of all the dice that have not scored, with the best choices after it."""
        bout, price = self._bout, self.price(self._seat, luck)
        art = arts.art_of(bout, blow.weapon)
        if art and arts.why_useless(bout.gladiators[1 - self._seat], art):
            art = None

        def best_strike(fives: int, sixes: int) -> float:
            plain = self._strike(blow, None, fives, sixes).less(price)
            left = arts.paid(art, fives, sixes) if art else None
            return max(plain, self._strike(blow, art, *left).less(price)) if left else plain

        if blow.weapon not in self._whiffs:
            self._whiffs[blow.weapon] = self.chance(rehearsal.whiffed(bout, blow))
        whiff = Prospect.either(1, self._whiffs[blow.weapon], 0).less(price)
        if bout.may_dare(self._seat):
            return Daring(dice, best_strike, whiff).throw(blow.fives, blow.sixes)
        scores = odds.scores(dice)
        total = sum(ways * (best_strike(*s) if any(s) else whiff) for s, ways in scores.items())
        return total / sum(scores.values())

    def _strike(self, blow: Blow, art: Art | None, fives: int, sixes: int) -> Prospect:
        """Against the block that suits his rival best."""
        key, rival = (blow.weapon, art, fives, sixes), 1 - self._seat
        if not (best := self._strikes.get(key)):
            can_block = self._bout.gladiators[rival].block_dice and (fives or sixes)
            most = self._bout.luck_allowed(rival) if can_block else 0
            best = self._strikes[key] = min(
                Prospect(blocked.less(self.price(rival, luck)), blocked.doubt)
                for luck, blocked in enumerate(self._blocks(blow, art, fives, sixes, most))
            )
        return best

    def _blocks(
        self, blow: Blow, art: Art | None, fives: int, sixes: int, most_luck: int
    ) -> list[Prospect]:
        """With each amount of luck."""
        weapon, _, dice, armour, _ = self._bout.pool(self._bout.active, blow.weapon)
        if (curve := self._curves.get((blow.weapon, art))) is None:
            curve = self._curves[blow.weapon, art] = self._damage_curve(replace(blow, art=art))
        return [
            Prospect.of(strike_odds(weapon, fives, sixes, dice + luck, armour), curve)
            for luck in range(most_luck + 1)
        ]

    def _damage_curve(self, blow: Blow) -> Curve:
        bout = self._bout
        health = bout.gladiators[1 - bout.active].health
        breaks = [bout.numbers.stun_at, bout.gladiators[bout.active].counting_blow or 0]
        breaks += range(health - _NEAR_A_FALL, health + 1)
        return Curve(
            lambda damage: self.chance(rehearsal.landed(bout, blow, damage)), health, breaks
        )
