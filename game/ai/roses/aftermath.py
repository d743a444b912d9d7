"""What a text does to the two stars, counted without naming any card."""

from game.rules.roses.effects import Text, Verb
from game.rules.roses.state import View

Tally = tuple[int, int, int, int]
"""One star's life and cards, and then the other's."""


def aftermath(view: View, text: Text, seat: int, before: Tally) -> tuple[Tally, int, bool]:
    """With the text's owner first: the tally, his favour, and whether he may attack at once."""
    life, cards, his_life, his_cards = before
    favour, robbed, again = 0, 0, False
    for step in text:
        verb, amount = step.verb, step.amount
        if verb is Verb.WOUND:
            his_life -= amount
            favour += amount + (his_life <= 0)
        elif verb is Verb.DRAW:
            cards += amount
        elif verb is Verb.AGAIN:
            again = his_life > 0
        elif verb is Verb.FAVOUR:
            favour += amount
        elif verb is Verb.DISCARD:
            his_cards -= amount
        elif verb is Verb.STEAL:
            taken = min(amount, his_cards) * (his_life > 0)
            cards, his_cards = cards + taken, his_cards - taken
        elif verb is Verb.ROB:
            robbed += amount
        elif verb is Verb.HEAL:
            life = min(view.players[seat].full_life, life + amount)
        elif verb is Verb.RECOVER:
            cards += len(view.recoverable(seat, step.of, amount))
    return (life, cards, his_life, his_cards), min(view.pool, favour) + robbed, again
