"""The Duel as numbers."""

from game.environments.numbers import Numbers, one_hot, plain_fields
from game.rules.contract import Action
from game.rules.duel import actions
from game.rules.duel.situation import Blow
from game.rules.duel.state import View

_ROLLS = (actions.Wager, actions.Heal, actions.Block, actions.Focus, actions.Catch, actions.Snatch)


def every_action(view: View) -> list[Action]:
    lucks, piles = range(view.numbers.most_luck + 1), (*dict.fromkeys(view.missiles), None)
    return [
        *(roll(luck) for roll in _ROLLS for luck in lucks),
        *(actions.Attack(weapon, luck) for weapon in view.weapons for luck in lucks),
        *(actions.Retrieve(pile, luck) for pile in piles for luck in lucks),
        *map(actions.Strike, dict.fromkeys((None, *(art.id for art in view.arts.values())))),
        actions.Dare(),
        actions.Signature(),
    ]


def observe(view: View) -> Numbers:
    blow, arts = view.blow, view.arts.values()
    numbers = plain_fields(view) + plain_fields(blow, Blow) + list(view.holders)
    numbers += one_hot(blow and blow.weapon, view.weapons) + one_hot(blow and blow.art, arts)
    for gladiator in view.gladiators:
        profile = gladiator.profile
        numbers += plain_fields(gladiator) + plain_fields(profile)
        numbers += [profile.attack_dice.get(weapon, 0) for weapon in view.weapons]
        numbers += one_hot(gladiator.under, arts) + one_hot(gladiator.dropped, view.weapons)
    return numbers
