"""A bout as a race: how fast a gladiator can wear his rival down."""

from typing import Final

from game.ai.duel import spreads
from game.ai.duel.spreads import FAR, STUN, Spread
from game.rules.duel.daring import Stakes
from game.rules.duel.missiles import FOR_ROPE, armed_with
from game.rules.duel.situation import Pool, Situation

_FALL: Final = 15
"""Its rough worth, by which he expects to dare in an attack that he has yet to roll."""
_IN_REACH: Final = 20
"""With more health than this, a rival's last point is too far off to change how he dares."""


class Pace:
    """Every figure is in points of the rival's health, with stuns counted at what they bring."""

    def __init__(self, bout: Situation, seat: int) -> None:
        self._bout, self._seat = bout, seat
        self._stakes = Stakes(FAR, 0, bout.numbers.stun_at, STUN)
        self._own, self._rival = bout.gladiators[seat].profile, bout.gladiators[1 - seat].profile
        thrown = [bout.missiles[piece].weapon for piece in bout.pieces(seat)]
        brought = [missile.weapon for missile in bout.missiles if missile.owner == seat]
        arms = dict.fromkeys((*thrown, *brought, *self._own.in_hand))
        blows = {weapon: self.blow(weapon) for weapon in arms}
        self.favourite = max(blows, key=lambda weapon: blows[weapon].mean)

        self.stun = self._stun_worth(blows[self.favourite].mean)
        """What a stun brings him."""
        self._worths = {weapon: self._worth_of(blow) for weapon, blow in blows.items()}
        cycles = (self._cycle(weapon, brought.count(weapon)) for weapon in set(brought))
        self.steady = max([*(self._worths[weapon] for weapon in self._own.in_hand), *cycles])
        """What a turn brings him once he has thrown all that he holds."""
        self.edges = sorted(filter(None, map(self.edge, thrown)), reverse=True)
        """Of the thrown weapons that he holds, best first."""
        self.turns = self._turns_to_deal(bout.gladiators[1 - seat].health)
        self.rate = bout.gladiators[1 - seat].health / self.turns
        """What a turn brings him from now to the end."""

    def blow(self, weapon: str, luck: int = 0, *, blocked: bool = True) -> Spread:
        """A usual attack, whatever stuns and arts there are just now."""
        return spreads.attack(self._pool(weapon, luck, blocked), self._stakes)

    def _pool(self, weapon: str, luck: int, blocked: bool) -> Pool:
        bout, rival, dice = self._bout, self._rival, self._own.attack_dice[weapon] + luck
        block_dice = rival.block_dice if blocked else 0
        return Pool(bout.weapons[weapon], dice, block_dice, rival.armour, bout.dare)

    def blow_now(self, weapon: str, luck: int) -> Spread:
        pool, stakes = self._bout.pool(self._seat, weapon), self._stakes
        victim = self._bout.gladiators[1 - self._seat]
        if pool.may_dare:
            health = victim.health if victim.health <= _IN_REACH else FAR
            stakes = Stakes(health, _FALL, stakes.stun_at, 0 if victim.stunned else STUN)
        return spreads.attack(pool._replace(dice=pool.dice + luck), stakes)

    def best_attack(self, later: Situation, luck: int) -> float:
        """Its worth, in a position to come."""
        pools = (later.pool(self._seat, weapon) for weapon in armed_with(later, self._seat))
        lucky = (pool._replace(dice=pool.dice + luck) for pool in pools)
        return max(self._worth_of(spreads.attack(pool, self._stakes)) for pool in lucky)

    def worth(self, weapon: str) -> float:
        """Of one attack."""
        return self._worths.get(weapon) or self._worth_of(self.blow(weapon))

    def edge(self, weapon: str) -> float:
        """How much better a turn is for having a piece of that weapon to throw."""
        return max(0.0, self.worth(weapon) - self.steady)

    def luck_gain(self) -> float:
        """What a luck die adds to an attack."""
        return (self._worth_of(self.blow(self.favourite, 2)) - self.worth(self.favourite)) / 2

    def _worth_of(self, blow: Spread) -> float:
        return blow.mean + blow.at_least(self._bout.numbers.stun_at) * self.stun

    def _stun_worth(self, plain: float) -> float:
        """Unless the rival can focus: a free turn, against a man who cannot block."""
        open_blow = self.blow(self.favourite, blocked=False).mean
        finish = spreads.signature(self._own.signature).mean_up_to(self._rival.health // 2)
        return (1 - spreads.any_six(self._rival.focus)) * max(open_blow, finish, plain)

    def _cycle(self, weapon: str, pieces: int) -> float:
        """The worth of a turn for one who throws and retrieves by turns."""
        dice = self._own.retrieve + FOR_ROPE * self._bout.weapons[weapon].roped
        fetched = spreads.sixes(dice).mean_up_to(pieces)
        return self._worths[weapon] * fetched / (fetched + 1)

    def _turns_to_deal(self, damage: float) -> float:
        for turn, edge in enumerate(self.edges):
            if damage <= self.steady + edge:
                return turn + max(damage, 1) / (self.steady + edge)
            damage -= self.steady + edge
        return len(self.edges) + damage / self.steady
