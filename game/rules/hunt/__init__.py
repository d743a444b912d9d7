"""The Hunt: one to four champions against the beasts, on the Combat Track.

The order of chance:

- Each move of a champion's attack rolls one d8, unless its target is staggered.
- Each die of a beast's attack rolls two d10 for luck, tens first, where 10 reads as 0. Unless that
  passes or the champion is staggered, the evasion die follows his choice to evade or block.
- A gauntlet shuffles each pool of encounters, and then the steps that may have a rest, as it
  begins. After a won encounter it shuffles the boons once for each champion.
"""
