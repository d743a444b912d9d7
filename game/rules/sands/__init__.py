"""The Sands: two gladiators on hexes, who pay for their actions with Arena Dice.

Every die is a d6. The order of chance:

- A turn opens with the Arena Dice of seat 0 and of seat 1, then their Speed tests, then, while the
  advantage is still tied, one die each.
- An attack rolls the attack dice, the defence dice and any rerolls; after a hit two dice for the
  location (unless aimed) and the damage dice; after a wound the Stamina test and the stumble roll.
- A turn closes with the bleeding tests, first of the gladiator who did not act last.
- Break Free rolls Strength, and missio is rolled last of all.
"""
