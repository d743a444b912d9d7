"""The Pits as numbers."""

from game.environments.numbers import Numbers, counted, one_hot, plain_fields
from game.rules.contract import Action
from game.rules.pits import actions
from game.rules.pits.arena import GATES, SPACES
from game.rules.pits.cards import DECK, Area
from game.rules.pits.combat import WHITE_DICE
from game.rules.pits.shield import covers
from game.rules.pits.situation import NEVER
from game.rules.pits.state import View


def every_action(view: View) -> list[Action]:
    seats, numbers = range(view.seat_count), view.terms.numbers
    shields = {cover for size in numbers.cover for cover in covers(size, numbers)}
    return [
        *map(actions.Move, (*SPACES, *GATES)),
        actions.Look(),
        *map(actions.Equip, DECK),
        *(actions.Attack(seat, dice) for seat in seats for dice in WHITE_DICE),
        *map(actions.Threaten, seats),
        actions.LiftShield(),
        *map(actions.PlaceShield, sorted(shields, key=sorted)),
        actions.EndTurn(),
    ]


def observe(view: View) -> Numbers:
    numbers, cells = plain_fields(view), view.terms.arena.cells
    for gladiator, looks in zip(view.gladiators, view.looked_at, strict=True):
        numbers += plain_fields(gladiator) + one_hot(gladiator.place, (*SPACES, *GATES))
        numbers += counted(gladiator.slots, DECK)
        numbers += counted(gladiator.wounds, Area) + counted(gladiator.cover, Area)
        numbers += [looks[space] != NEVER for space in SPACES]
    numbers += [view.piles[space].count(None) for space in SPACES]
    lying = {card: space for space in SPACES for card in view.piles[space]}
    for card in DECK:
        numbers += [lying[card], *cells[lying[card]][0]] if card in lying else [-1, -1, -1]
    return numbers
