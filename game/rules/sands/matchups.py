"""The two pools of an attack, with what is likely to come of them."""

from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from game.rules.sands.attack import Attack, Pool
from game.rules.sands.deeds import Deed
from game.rules.sands.forecast import Forecast, forecast
from game.rules.sands.pools import attack_pool, defence_pool
from game.rules.sands.repertoire import affordable
from game.rules.sands.situation import Situation


class Matchup(NamedTuple):
    attack: Pool
    defence: Pool
    wins_ties: bool
    forecast: Forecast
    evaded: Forecast | None = None
    """If he Evades. Only of an attack not yet made, on a rival who has the die to."""

    @property
    def hit(self) -> Fraction:
        return self.forecast.hit


def matchup(view: Situation, attack: Attack | None = None) -> Matchup | None:
    """Of `attack`, or of the attack under way. Its pools and chance to hit hold at any event."""
    attack = attack or view.attack
    return None if attack is None else before_the_roll(view, attack)


def before_the_roll(view: Situation, attack: Attack) -> Matchup:
    attack = replace(attack, attack_faces=(), defence_faces=())
    ours, theirs = attack.pools or (attack_pool(view, attack), defence_pool(view, attack))
    target = view.gladiators[attack.target]
    defences = dict(affordable(target.profile.repertoire.defences, target.dice))
    may_evade = view.attack is None and Deed.EVADE in defences
    evaded = forecast(view, replace(attack, defence=Deed.EVADE)) if may_evade else None
    return Matchup(ours, theirs, attack.wins_ties, forecast(view, attack), evaded)
