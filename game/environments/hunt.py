"""The Hunt as numbers."""

from game.environments.numbers import Numbers, one_hot, plain_fields
from game.rules.contract import Action
from game.rules.hunt import actions
from game.rules.hunt.figures import Beast
from game.rules.hunt.situation import Assault, Strike
from game.rules.hunt.state import View
from game.rules.hunt.track import SPACES


def every_action(view: View) -> list[Action]:
    seats = range(len(view.champions))
    intents = dict.fromkeys(intent for beast in view.beasts for intent in _intents_of(beast))
    return [
        *(actions.Commit(intent, seat) for intent in intents for seat in (None, *seats)),
        *(
            actions.Attack(card, beast.number)
            for card in _techniques(view)
            for beast in view.beasts
        ),
        *map(actions.Maneuver, sorted(view.arena.sand)),
        *map(actions.Boost, range(SPACES + 1)),
        *map(actions.Evade, range(1, SPACES + 1)),
        *map(actions.GiveWay, seats),
        *map(actions.Target, seats),
        *(actions.Hold(), actions.Block(), actions.EndTurn()),
    ]


def observe(view: View) -> Numbers:
    strike, assault = view.strike, view.assault
    numbers = plain_fields(view) + plain_fields(strike, Strike) + plain_fields(assault, Assault)
    numbers += one_hot(strike and strike.technique.id, _techniques(view))
    numbers += [assault.sides, assault.blow.damage, len(assault.blow.dice)] if assault else [0] * 3
    for champion in view.champions:
        numbers += plain_fields(champion) + plain_fields(champion.kit)
    for beast in view.beasts:
        numbers += plain_fields(beast) + plain_fields(beast.stance) + [len(beast.blows)]
        numbers += one_hot(beast.intent and beast.intent.id, _intents_of(beast))
        numbers += one_hot(beast.tired_of, _intents_of(beast))
        numbers += [len(beast.line), *beast.line[-1]] if beast.line else [0] * 3
    return numbers


def _intents_of(beast: Beast) -> list[str]:
    return [intent.id for stance in beast.foe.stances for intent in stance.intents]


def _techniques(view: View) -> list[str]:
    return list(dict.fromkeys(card.id for each in view.champions for card in each.kit.techniques))
