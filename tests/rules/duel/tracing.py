"""Sums up a random bout, so that two versions of the rules can be compared die for die."""

import random
import zlib

from game import api
from game.rules.chance import RecordedChance


def trace(seed, **options):
    """A checksum of every list of choices, every die and every track, and then the last health."""
    chance, rng, story = RecordedChance(seed), random.Random(~seed), []
    state = api.start("duel", chance=chance, **options)
    while state.outcome is None:
        actions = state.legal_actions()
        state.apply(actions[int(rng.random() * len(actions))], chance)
        tracks = [(own.health, own.luck, own.heal_dice, own.stunned) for own in state.gladiators]
        story.append(([str(action) for action in actions], chance.take(), tracks, state.holders))
    return [zlib.crc32(repr(story).encode()), *(own.health for own in state.gladiators)]
