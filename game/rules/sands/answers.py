"""Whole answers to an attack, so that a table can ask for a defence once.

The rules ask the defender up to three times: for his defence, for Laurels and Skulls, and for the
hex of an Evade. The attacker's own Laurels and Skulls, and the roll, come in between.
"""

from typing import NamedTuple

from msgspec.structs import replace

from game.rules.contract import Action
from game.rules.sands import choices
from game.rules.sands.actions import Boost, Declare, MoveTo
from game.rules.sands.attack import Attack
from game.rules.sands.deeds import Deed
from game.rules.sands.fight import boosted
from game.rules.sands.forecast import Forecast, forecast
from game.rules.sands.matchups import Matchup, before_the_roll
from game.rules.sands.situation import Phase, Situation


class Answer(NamedTuple):
    """Each part is None where the rules, as things stand, will not ask for it."""

    defence: Declare | None
    boost: Boost | None
    retreat: MoveTo | None
    matchup: Matchup
    """If the attacker spends nothing more."""
    at_worst: Forecast
    """If he spends every Laurel and Skull that he still may."""

    @property
    def actions(self) -> tuple[Action, ...]:
        return tuple(part for part in (self.defence, self.boost, self.retreat) if part is not None)

    def action_at(self, view: Situation) -> Action | None:
        """Its part for a later decision of this same attack, or None if someone must be asked.

        The defender is asked about rerolls, and about a Skull that he could not use until the
        attacker spent a Laurel.
        """
        if not is_defender_asked(view):
            return None
        return {
            Phase.DEFENDING: self.defence,
            Phase.BOOSTING: self.boost,
            Phase.RETREATING: self.retreat,
        }.get(view.phase)


def is_defender_asked(view: Situation) -> bool:
    return view.attack is not None and view.to_act == view.attack.target


def answers(view: Situation) -> list[Answer]:
    """All that the defender can do before the roll, the cheapest first. At other times, none."""
    attack = view.attack
    if attack is None or not is_defender_asked(view):
        return []
    if view.phase is Phase.BOOSTING:
        return _completions(view, attack, None)
    if view.phase is not Phase.DEFENDING:
        return []
    return [
        answer
        for defence in choices.legal_actions(view)
        if isinstance(defence, Declare)
        for answer in _completions(view, replace(attack, defence=defence.deed), defence)
    ]


def at_worst(view: Situation, spent: Boost) -> Forecast:
    """For an attacker who spends so: if the defender then spends all that he may."""
    assert view.attack is not None
    attack = boosted(view.attack, view.attack.seat, spent)
    all_in = choices.boosts(view, attack, attack.target)[-1]
    return forecast(view, boosted(attack, attack.target, all_in))


def _completions(view: Situation, attack: Attack, defence: Declare | None) -> list[Answer]:
    # The attacker spends after the defence is declared, and before the defender does.
    all_in = choices.boosts(view, attack, attack.seat)[-1] if defence else Boost()
    boosts, found = choices.boosts(view, attack, attack.target), []
    for boost in boosts:
        met = boosted(attack, attack.target, boost)
        odds = before_the_roll(view, met), forecast(view, boosted(met, attack.seat, all_in))
        asked = boost if len(boosts) > 1 else None
        found += [Answer(defence, asked, retreat, *odds) for retreat in _retreats(view, attack)]
    return found


def _retreats(view: Situation, attack: Attack) -> list[MoveTo | None]:
    places = view.retreats(view.holder.at, evading=attack.defence is Deed.EVADE)
    return [MoveTo(place) for place in places] if view.engaged and len(places) > 1 else [None]
