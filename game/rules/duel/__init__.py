"""The Duel: two built gladiators trade throws of dice pools.

Every die is a d6. The order of chance:

- In every pool the skill dice come first and the luck dice last. A block rolls Defence, then
  Shield, then luck.
- Initiative rolls the pool of seat 0 and then of seat 1, and again for as long as they tie.
- An attack rolls its pool, and then the block if it scored, or the catch if a boomerang whiffed.
- A stunned gladiator's turn opens with his Focus.
"""
