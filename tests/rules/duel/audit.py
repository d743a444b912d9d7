"""The Duel's pieces and its one secret, for the contract test."""

from collections import Counter

from game.rules.duel.catalogue import catalogue
from game.rules.duel.situation import FLOOR


def account(state):
    weapons = catalogue().weapons
    assert len(state.holders) == len(state.missiles)
    assert set(state.holders) <= {0, 1, FLOOR}
    for seat, own in enumerate(state.gladiators):
        build = own.profile.build
        brought = Counter(missile.weapon for missile in state.missiles if missile.owner == seat)
        assert brought == Counter({key: weapons[key].ammunition for key in build.weapons})
        pairs = zip(state.missiles, state.holders, strict=True)
        held = [weapons[missile.weapon] for missile, holder in pairs if holder == seat]
        held += [weapons[key] for key in build.weapons if not weapons[key].thrown]
        carried = sum(weapon.weight for weapon in held) + 5 * build.has_shield
        assert carried <= 15 + 3 * build.rank("strength")
        assert not (build.has_shield and any(weapon.hands == 2 for weapon in held))
        base, step = (75, 6) if state.dare else (50, 5)
        assert 0 <= own.health <= base + step * build.rank("health")
        assert bool(own.dropped) == bool(own.under and own.under.disarms)
        assert own.dropped in (None, *build.weapons)
        assert 0 <= own.luck <= build.rank("luck")
        assert 0 <= own.heal_dice <= build.rank("heal")
    assert (state.sealed or 0) <= min(3, state.gladiators[0].luck)


def scramble(state, seat, events, rng):
    other = state.copy()
    if state.sealed is not None and seat != 0:
        wagers = range(min(3, state.gladiators[0].luck) + 1)
        other.sealed = rng.choice([luck for luck in wagers if luck != state.sealed])
    return other
