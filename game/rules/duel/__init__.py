"""The Duel: two built gladiators trade throws of dice pools.

Every die is a d6. The order of chance:

- In every pool the skill dice come first and the luck dice last. A block rolls Defence, then
  Shield, then luck.
- Initiative rolls the pool of seat 0 and then of seat 1, and again for as long as they tie.
- An attack rolls its pool, and then the block if it scored, or the catch if a boomerang whiffed.
- With `dare`, each dare comes between the attack and its block, and rolls the dice that have not
  scored. A strike that spends its only die on an art is not blocked.
- A stunned gladiator's turn opens with his Focus, and then a disarmed one's with his snatch.
"""
