"""What one gladiator can do to the other in a usual round, whatever their wounds."""

from typing import Final, NamedTuple

from game.ai.duel import spreads
from game.rules.duel import missiles
from game.rules.duel.catalogue import Art
from game.rules.duel.goals import Aim
from game.rules.duel.situation import Missile, Pool, Situation

_ART_AT_HAND: Final = 0.6
"""Roughly the share of attacks that can pay for an art, and would."""
_SET_UP_AT_HAND: Final = 0.25
"""Fewer, since the attack that is set up can buy no art."""


class Round(NamedTuple):
    """An attack, and the free one that follows if it stuns a rival who then fails to focus."""

    mean: float
    variance: float
    free_turn: float
    """The chance of that second attack."""


class Offence:
    def __init__(self, bout: Situation, seat: int) -> None:
        self._bout, self._seat = bout, seat
        self._own, self._rival = bout.gladiators[seat].profile, bout.gladiators[1 - seat].profile
        goal = bout.gladiators[seat].goal
        self._spends_freely = goal is not None and goal.aim is not Aim.BLOWS
        """Damage is not what he is after."""
        self.unfocused = 1 - spreads.any_six(self._rival.focus)
        self.signature = spreads.signature(self._own.signature)
        thrown = missiles.portable(bout, seat)
        self.rounds = {key: self.round(self.pool(key)) for key in (*self._own.in_hand, *thrown)}
        self.in_hand = max(self._own.in_hand, key=self.rounds.__getitem__)
        paces = {self.in_hand: self.rounds[self.in_hand].mean}
        paces |= {key: self._fetching_pace(key) for key in thrown}
        self.mainstay = max(paces, key=paces.__getitem__)
        """The weapon that does most in the long run."""
        self.pace = paces[self.mainstay]
        """The damage of a round with it, which for a thrown one may be spent in fetching it."""
        self.usual, pool = self.rounds[self.mainstay], self.pool(self.mainstay)
        self.fetching = 1 - self.pace / self.usual.mean
        """The share of such rounds."""
        self.variance = (1 - self.fetching) * self.usual.variance
        self.variance += (self.fetching * self.usual.mean) ** 2
        lucky = self.round(pool._replace(dice=pool.dice + 2))
        self.luck_gain = (lucky.mean - self.usual.mean) / 2
        """What a luck die adds to a round."""

    def pool(self, weapon: str) -> Pool:
        bout, rival, dice = self._bout, self._rival, self._own.attack_dice[weapon]
        return Pool(bout.weapons[weapon], dice, rival.block_dice, rival.armour, bout.dare)

    def round(self, pool: Pool, *, stunned: bool = False) -> Round:
        stun_at = self._bout.numbers.stun_at
        blow = spreads.usual_attack(pool, stun_at)
        if stunned:
            best = max(blow, self.signature, key=lambda spread: spread.mean)
            return Round(best.mean, best.variance, 0.0)
        unblocked = pool._replace(block_dice=0, may_dare=self._bout.dare)
        free, stuns = self.round(unblocked, stunned=True), blow.at_least(stun_at)
        chance = stuns * self.unfocused
        # The free attack follows the heavy blows, which spreads the round further.
        heavy = blow.mean - blow.mean_up_to(stun_at) + stun_at * stuns
        together = self.unfocused * free.mean * (heavy - stuns * blow.mean)
        second = chance * free.variance + chance * (1 - chance) * free.mean**2
        return Round(blow.mean + chance * free.mean, blow.variance + second + 2 * together, chance)

    def art_gains(self, rival: "Offence") -> tuple[float, float]:
        """The shares that his art adds to his pace and takes from his rival's, less its cost."""
        pool = self.pool(self.mainstay)
        if not (art := self._bout.arts.get(pool.weapon.letter)):
            return 0.0, 0.0
        cost = (pool.weapon.small if art.face == 5 else pool.weapon.large) / self.usual.mean
        if art.sets_up:
            block_dice = 0 if art.opens_guard else pool.block_dice
            helped = pool._replace(dice=pool.dice + art.extra_dice, block_dice=block_dice)
            gain = self.round(helped).mean / self.usual.mean - 1
            return _SET_UP_AT_HAND * max(0.0, gain - cost), 0.0
        if self._spends_freely:
            cost = 0.0
        return 0.0, _ART_AT_HAND * (1 - self.fetching) * max(0.0, rival.loss_to(art) - cost)

    def loss_to(self, art: Art) -> float:
        """The share of a round that an art of his rival's would cost him."""
        pool = self.pool(self.mainstay)
        if art.pins:
            return 1 - self.round(pool._replace(may_dare=False)).mean / self.usual.mean
        if pool.weapon.thrown:
            return 0.0
        if art.fewer_dice:
            held_off = pool._replace(dice=max(1, pool.dice - art.fewer_dice))
            return 1 - self.round(held_off).mean / self.usual.mean
        spares = [self.rounds[key].mean for key in self._own.in_hand if key != self.mainstay]
        loss = 1 - max(spares, default=self.usual.mean) / self.usual.mean
        return loss * (1 - spreads.any_six(self._own.retrieve))

    def _fetching_pace(self, key: str) -> float:
        bout, weapon = self._bout, self._bout.weapons[key]
        pieces = sum(each.weapon == key for each in bout.missiles)
        roped = weapon.roped and Missile(key, self._seat) in bout.missiles
        sixes = spreads.sixes(self._own.retrieve + missiles.FOR_ROPE * roped)
        fetched = sixes.mean_up_to(min(pieces, self._own.spare_weight // max(1, weapon.weight)))
        return self.rounds[key].mean * fetched / (fetched + 1)
