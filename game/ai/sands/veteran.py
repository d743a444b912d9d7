"""The Veteran weighs each choice by its exact odds, less what its dice could do later."""

import functools
import random
from typing import Final, NamedTuple

from msgspec.structs import replace

from game.ai.sands.footwork import MARK, best_step, falling_back, standing
from game.ai.sands.leanings import likes
from game.ai.sands.worth import (
    FATIGUE,
    FAVOUR,
    attacks_left,
    blow,
    fatigue_weight,
    favour_worth,
    miss_chance,
)
from game.ai.styles import Style
from game.rules.contract import Action
from game.rules.hexes import Hex
from game.rules.sands import actions
from game.rules.sands.attack import Attack
from game.rules.sands.choices import fatigue_for, rerolls
from game.rules.sands.deeds import ATTACKS, Deed
from game.rules.sands.fight import boosted
from game.rules.sands.odds import hit_chance_after_reroll
from game.rules.sands.previews import missio_chance
from game.rules.sands.situation import Phase
from game.rules.sands.state import View
from game.rules.sands.symbols import Dice, Symbol, without


class _Temper(NamedTuple):
    later: float
    """The share of its worth that a blow keeps when put off, since it may never be struck."""
    counter: float
    """The weight of striking back at once."""
    fatigue: float
    skull: float
    """A Skull is worth losing before the rival can spend it."""
    laurel: float


_PATIENT: Final = _Temper(later=0.6, counter=1, fatigue=FATIGUE, skull=-0.015, laurel=0.015)
_URGENT: Final = _Temper(later=0.35, counter=3, fatigue=0.01, skull=-0.05, laurel=0.035)
"""With no shield on either side, the bout is too short to tire in or to save dice for."""
_SPARE_DIE: Final = 0.002
_EVASION: Final = 0.3
"""About this share of a blow's worth is saved by one more defence die."""
_REMEDIES: Final = {
    Deed.STAND_UP: 0.12,
    Deed.PICK_UP: 0.12,
    Deed.BREAK_FREE: 0.1,
    Deed.RECOVER_NET: 0.05,
}
_LEANING: Final = 0.02
"""What he will give up for a choice in his style."""
_REROLL_SWING: Final = 0.45
_ADVANCED: Final = (Deed.FEINT, Deed.AIMED_STRIKE)
"""The better uses of Swords & Laurel that are open to every class."""


def veteran(view: View, rng: random.Random, style: Style | None = None) -> Action:
    legal = view.legal_actions()
    if len(legal) == 1:
        return legal[0]
    if view.phase is Phase.MOVING and view.declared is Deed.STEP:
        return actions.MoveTo(best_step(view)[1])
    if view.phase is Phase.REROLLING and view.attack:
        return _reroll(view, view.attack)
    worth = Judgement(view).worth
    if style is None:
        return max(legal, key=worth)
    return max(legal, key=lambda action: worth(action) + _LEANING * likes(style, view, action))


def _reroll(view: View, attack: Attack) -> Action:
    """A reroll is kept for a lost roll that it is likely to turn."""
    for whose in rerolls(view, attack, view.seat):
        change = hit_chance_after_reroll(attack, whose) - attack.hit
        if (change if view.seat == attack.seat else -change) >= _REROLL_SWING:
            return actions.Reroll(whose)
    return actions.KeepRoll()


class Judgement:
    """The worth of each action of one decision."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.own, self.rival = view.gladiators[view.seat], view.gladiators[1 - view.seat]
        shielded = any(each.profile.offhand.shield_bonus for each in view.gladiators)
        self._temper = _PATIENT if shielded else _URGENT
        self._deeds: dict[Deed, float] = {}

    def worth(self, action: Action) -> float:
        view = self.view
        match action:
            case actions.Declare(deed, payment):
                if deed not in self._deeds:
                    self._deeds[deed] = self._deed(deed)
                return self._deeds[deed] - self._cost(payment)
            case actions.Boost() if view.attack:
                return self._boost(view.attack, action)
            case actions.MoveTo(place) if view.phase is Phase.RETREATING:
                return falling_back(view, place)
            case actions.MoveTo(place):
                return self._step_attack(place)
            case actions.Aim(area):
                return blow(view, replace(view.attack_with(Deed.AIMED_STRIKE), area=area))
            case actions.Follow() if view.vacated:
                return standing(view, view.seat, view.vacated)
            case actions.Stay():
                return standing(view, view.seat, self.own.at)
        # Relenting keeps the dice, and he will have the advantage again to use them.
        return (1 - self._temper.later) * self._own_blow

    def _deed(self, deed: Deed) -> float:
        view = self.view
        if view.attack:
            return self._defence(replace(view.attack, defence=deed))
        if deed in ATTACKS:
            return self._attack(deed) - self._fatigue * fatigue_for(view, self.own, deed)
        match deed:
            case Deed.STEP:
                return best_step(view)[0] - _SPARE_DIE
            case Deed.NO_ACTION:
                return -self._favour * view.fails_to_close(deed)
            case Deed.CATCH_BREATH:
                return self._fatigue - self._favour * view.fails_to_close(deed)
            case Deed.PLAY_TO_CROWD:
                return (2 * FAVOUR + self._favour) * self.own.profile.crowd_favour
            case Deed.YIELD:
                return 1 if self._lost() and missio_chance(view, view.seat) else -1
        return _REMEDIES[deed] + self._relief(deed)

    def _relief(self, remedy: Deed) -> float:
        """What `remedy` adds to his blows and takes from his rival's: this turn's, and one more."""
        view, own = self.view, self.own
        cured = replace(
            own,
            prone=own.prone and remedy is not Deed.STAND_UP,
            disarmed=own.disarmed and remedy is not Deed.PICK_UP,
            entangled=own.entangled and remedy is not Deed.BREAK_FREE,
        )
        pair = [cured if each is own else each for each in view.gladiators]
        after = Judgement(replace(view, gladiators=pair))
        dealt = (after._own_blow - self._own_blow) * (attacks_left(own) + 1)
        spared = (self._rivals_blow - after._rivals_blow) * (attacks_left(self.rival) + 1)
        return dealt + spared

    def _attack(self, deed: Deed) -> float:
        view = self.view
        if deed is Deed.STEP_ATTACK:
            return max(map(self._step_attack, view.destinations(deed)))
        worth = blow(view, view.attack_with(deed))
        if view.engaged and self.rival.at == view.mark and view.retreats(self.own.at):
            worth += MARK / (1 + attacks_left(self.rival))
        return worth + self._offhand_die() if deed is Deed.OFFHAND_STRIKE else worth

    def _offhand_die(self) -> float:
        """What one more die adds to his next attack, which may have to wait for the next turn."""
        this_turn = attacks_left(self.own) > 1
        advanced = not this_turn or self.own.dice.count(Symbol.SWORDS_AND_LAUREL) > 1
        deeds = _ADVANCED if advanced else (Deed.BASIC_ATTACK,)
        seat, spent = self.view.seat, self.own.offhand_bonus
        gain = max(self._plain(seat, d, 1 - spent) - self._plain(seat, d, -spent) for d in deeds)
        return gain if this_turn else self._temper.later * gain

    def _step_attack(self, place: Hex) -> float:
        view = self.view
        attack = view.attack_with(Deed.STEP_ATTACK, place)
        cornering = not view.retreats(place)
        worth = blow(view, attack) if attack.flanking else self._frontal
        if mark := view.mark:
            takes_it = place == mark or (self.rival.at == mark and not cornering)
            worth += MARK * (takes_it - (self.own.at == mark))
        return worth + _SPARE_DIE * cornering

    def _defence(self, attack: Attack) -> float:
        worth = -blow(self.view, attack)
        if attack.defence is Deed.COUNTER:
            broken_press = _EVASION * self._rivals_blow * attacks_left(self.rival)
            riposte = self._temper.counter * (self._own_blow + broken_press)
            riposte += MARK * (self.own.at == self.view.mark)
            worth += miss_chance(self.view, attack) * riposte
        return worth

    def _boost(self, attack: Attack, spent: actions.Boost) -> float:
        view = self.view
        worth = blow(view, boosted(attack, view.seat, spent))
        cost = self._cost((Symbol.LAUREL,) * spent.laurel)
        return (worth if view.seat == attack.seat else -worth) - cost

    def _cost(self, payment: Dice) -> float:
        """What the dice could still do if he kept them."""
        cost, dice = 0.0, self.own.dice
        for symbol in payment:
            dice = without(dice, (symbol,))
            cost += self._kept(symbol, dice.count(symbol))
        return cost

    def _kept(self, symbol: Symbol, others: int) -> float:
        threats = attacks_left(self.rival)
        match symbol:
            case Symbol.SKULL:
                return self._temper.skull
            case Symbol.FOOT:
                return _EVASION * self._rivals_blow if others < threats else _SPARE_DIE
            case Symbol.LAUREL:
                rolls_left = threats + attacks_left(self.own)
                return self._temper.laurel if others < rolls_left else _SPARE_DIE
            case Symbol.SWORDS:
                return self._temper.later * self._own_blow
        return self._temper.later * self._own_best_blow

    def _lost(self) -> bool:
        """He will collapse when this turn ends, his rival will not, and he has no blow left."""
        own, rival = self.own, self.rival
        spent = own.fatigue + 1 >= own.profile.collapse_at and Symbol.LAUREL not in own.dice
        return spent and not attacks_left(own) and rival.fatigue + 3 < rival.profile.collapse_at

    def _plain(self, seat: int, deed: Deed, more_dice: int = 0) -> float:
        ties = self.view.gladiators[seat].profile.weapon.wins_ties
        attack = Attack(seat, deed, impetus=0, flanking=False, wins_ties=ties)
        return blow(self.view, attack, more_dice)

    @functools.cached_property
    def _favour(self) -> float:
        return favour_worth(self.view)

    @functools.cached_property
    def _fatigue(self) -> float:
        return self._temper.fatigue * fatigue_weight(self.view, self.own)

    @functools.cached_property
    def _frontal(self) -> float:
        return blow(self.view, replace(self.view.attack_with(Deed.STEP_ATTACK), flanking=False))

    @functools.cached_property
    def _own_blow(self) -> float:
        return self._plain(self.view.seat, Deed.BASIC_ATTACK)

    @functools.cached_property
    def _own_best_blow(self) -> float:
        return max(self._plain(self.view.seat, deed) for deed in _ADVANCED)

    @functools.cached_property
    def _rivals_blow(self) -> float:
        return self._plain(1 - self.view.seat, Deed.BASIC_ATTACK)
