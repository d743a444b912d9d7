"""Spends a gladiator's points in a given style, as the rivals of a career do."""

from collections.abc import Mapping

from game.rules.duel.builds import Build, capacity, load, points_left, with_rank
from game.rules.duel.catalogue import catalogue


def trained_towards(build: Build, style: Mapping[str, int], *, saving: bool = False) -> Build:
    """With the Strength that his arms need, and then ranks in the proportions of `style`.

    When `saving`, he keeps his points for the rank that he needs most, and buys no cheaper one.
    """
    if style.get("shield") and not build.has_shield:
        build = with_rank(build, "shield", 1)
    skills = catalogue().skills
    while load(build) > capacity(build) and build.rank("strength") < skills["strength"].most:
        build = with_rank(build, "strength", build.rank("strength") + 1)
    while True:
        left, ranks = points_left(build), {key: build.rank(key) for key in style}
        wishes = [key for key, rank in ranks.items() if rank < skills[key].most]
        wishes.sort(key=lambda key: (ranks[key] + 1) / style[key])
        considered = wishes[:1] if saving else wishes
        bought = next((key for key in considered if skills[key].costs[ranks[key]] <= left), None)
        if bought is None:
            return build
        build = with_rank(build, bought, ranks[bought] + 1)
