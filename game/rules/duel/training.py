"""Spends a gladiator's points in a given style, as the rivals of a career do."""

from collections.abc import Mapping

from game.rules.duel.builds import Build, capacity, load, points_left, with_rank
from game.rules.duel.catalogue import catalogue


def trained_towards(build: Build, style: Mapping[str, int]) -> Build:
    """With the Strength that his arms need, and then ranks in the proportions of `style`."""
    if style.get("shield") and not build.has_shield:
        build = with_rank(build, "shield", 1)
    skills = catalogue().skills
    while load(build) > capacity(build) and build.rank("strength") < skills["strength"].most:
        build = with_rank(build, "strength", build.rank("strength") + 1)
    while True:
        left, ranks = points_left(build), {key: build.rank(key) for key in style}
        affordable = [
            key
            for key, rank in ranks.items()
            if rank < skills[key].most and skills[key].costs[rank] <= left
        ]
        if not affordable:
            return build
        behind = min(affordable, key=lambda key: (ranks[key] + 1) / style[key])
        build = with_rank(build, behind, ranks[behind] + 1)
