"""The Sands as numbers."""

from game.environments.numbers import Numbers, counted, plain_fields
from game.rules.contract import Action
from game.rules.sands import actions
from game.rules.sands.attack import Attack
from game.rules.sands.body import Area
from game.rules.sands.repertoire import affordable
from game.rules.sands.state import View
from game.rules.sands.symbols import Symbol, in_order

_EVERY_DIE = in_order([*Symbol] * 6)
_FACES = range(1, 7)


def every_action(view: View) -> list[Action]:
    repertoires = [gladiator.profile.repertoire for gladiator in view.gladiators]
    menus = [menu for each in repertoires for menu in (each.actions, each.presses, each.defences)]
    declared = (way for menu in menus for _, ways in affordable(menu, _EVERY_DIE) for way in ways)
    return [
        *dict.fromkeys(declared),
        *map(actions.MoveTo, sorted(view.arena.sand)),
        *map(actions.Aim, Area),
        *(actions.Boost(laurel, skull) for laurel in (False, True) for skull in (False, True)),
        *map(actions.Reroll, (0, 1)),
        *(actions.KeepRoll(), actions.Follow(), actions.Stay(), actions.Relent()),
    ]


def observe(view: View) -> Numbers:
    attack = view.attack
    numbers = plain_fields(view) + plain_fields(attack, Attack)
    for seat, gladiator in enumerate(view.gladiators):
        profile = gladiator.profile
        for part in (gladiator, profile.build, profile.weapon, profile.offhand, profile.perks):
            numbers += plain_fields(part)
        numbers += [gladiator.wounds[area] for area in Area]
        numbers += counted(profile.armatura.armour, Area) + counted(gladiator.dice, Symbol)
        numbers += counted(attack.faces_of(seat) if attack else (), _FACES)
        numbers += [seat in attack.laurels, seat in attack.skulls] if attack else [0, 0]
    return numbers
