"""The Pits: two to four gladiators search a grid of 52 cards for a full suit of armour.

The order of chance: one shuffle of the deck; one die at the start of each turn; and for each
attack the white dice, then the blue dice, which are rolled even when the aim misses.
"""
