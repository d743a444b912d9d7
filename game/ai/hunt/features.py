"""An encounter as the numbers that the judge's network reads. Most lie between -1 and 1."""

import functools
import math
from collections.abc import Sequence
from typing import Final

from game.ai.hunt.defence import DEATH, SAFE, guard_of, weight_of
from game.ai.hunt.offence import HEALTHY
from game.ai.hunt.outlook import is_archer, ranges
from game.ai.hunt.projection import project
from game.ai.hunt.race import Race, bite, race
from game.ai.hunt.tactics import MASTERLY
from game.ai.network import Description, Features
from game.rules.hexes import distance
from game.rules.hunt.arena import Arena
from game.rules.hunt.foes import Aim, Foe
from game.rules.hunt.kits import Effect, Kit
from game.rules.hunt.situation import Part, Phase, Situation

_HEALTH: Final = 30
"""A champion's usual."""
_REPRIEVE: Final = 6
"""What one is worth in health."""


def describe(view: Situation, undecided: float) -> Description:
    """Every beast has its intent, but that share of them were only guessed."""
    gains, losses = project(view)
    pack = [
        _share_left(each.health, gain, HEALTHY, MASTERLY.kill)
        for each, gain in zip(view.beasts, gains, strict=True)
    ]
    kept = _not_spared(view, losses, pack)
    party = [
        _share_left(each.health + _REPRIEVE * each.has_reprieve, max(0, loss) * kept, SAFE, DEATH)
        for each, loss in zip(view.champions, losses, strict=True)
    ]
    now = race(view, [1] * len(party), [1] * len(pack))
    kits = tuple([each.kit for each in view.champions if each.health])
    foes = tuple([each.foe for each in view.beasts if each.health])
    return (
        _of_race(view, now) + _of_race(view, race(view, party, pack)),
        _of_round(view, party, pack, sum(gains), sum(losses)),
        _of_moment(view, undecided) + _of_places(view),
        _of_clock(view),
        _of_sides(kits, foes, view.arena),
    )


def _not_spared(view: Situation, losses: Sequence[float], pack: Sequence[float]) -> float:
    """The share of their losses that is left, after what verbs and kills will spare them."""
    spared = sum([loss for loss in losses if loss < 0])
    threats = [weight_of(each.blows) + 0.01 for each in view.beasts]
    lasting = sum(
        [threat * min(1, 0.3 + 2 * left) for threat, left in zip(threats, pack, strict=True)]
    )
    return max(0.0, 1 + spared / (sum(losses) - spared + 0.01)) * lasting / sum(threats)


def _share_left(health: int, loss: float, sturdy: int, bonus: float) -> float:
    """Below `sturdy`, a loss includes the `bonus` for felling the figure."""
    return max(0.0, 1 - loss / (health + bonus * (health < sturdy))) if health else 0.0


def _of_race(view: Situation, ahead: Race) -> Features:
    spare = view.round_limit - view.round + 0.5 - ahead.rounds
    return (
        math.log(ahead.rounds + 0.3) / 2,
        math.log(ahead.toll + 0.05) / 1.5,
        math.log(ahead.outnumbered_toll + 0.1) / 1.5,
        min(ahead.first_kill, 4) / 2,
        0 if view.must_outlast else 1 - math.tanh(spare / 1.5),
    )


def _of_round(
    view: Situation, party: Sequence[float], pack: Sequence[float], gain: float, loss: float
) -> Features:
    """`party` and `pack` are the shares of their health that the figures should keep."""
    standing = [each for each in view.champions if each.health]
    healths = [each.health * party[each.seat] / _HEALTH for each in standing]
    champions = [party[each.seat] for each in standing]
    beasts = [pack[each.number] for each in view.beasts if each.health]
    wards = [view.champions[seat].health * party[seat] / _HEALTH for seat in view.wards]
    to_fell = pack[view.prize.number] if view.prize else max(beasts)
    return (
        gain / len(standing) / 12,
        loss / len(standing) / 12,
        min(champions),
        max(champions),
        min(beasts),
        to_fell,
        to_fell * (view.round == view.round_limit and not view.must_outlast),
        min(healths),
        math.sqrt(max(healths)),
        min([each.health for each in standing]) / _HEALTH,
        1 - math.sqrt(min(wards)) if wards else 0,
        math.log((sum([min(1, 2 * each) for each in beasts]) + 0.3) / len(standing)),
        sum([each.has_reprieve for each in standing]) / len(standing),
    )


def _of_moment(view: Situation, undecided: float) -> Features:
    standing = [each for each in view.champions if each.health]
    pack = [each for each in view.beasts if each.health]
    waiting = [each for each in standing if not each.done and view.part is Part.CHAMPIONS]
    guard, poise = guard_of(standing[0]), standing[0].kit.poise
    rested = sum([bite(guard, poise, each.stance) for each in pack])
    tired = sum(
        [
            bite(guard, poise, each.stance, each.intent.id if each.intent.tiring else None)
            for each in pack
            if each.intent
        ]
    )
    return (
        undecided,
        view.phase is Phase.BOOSTING,
        view.part is Part.BEASTS,
        len(waiting) / len(standing),
        sum([not each.maneuvered for each in waiting]) / len(standing),
        sum([each.stamina for each in waiting]) / len(standing) / 10,
        sum([each.stamina for each in standing]) / len(standing) / 10,
        sum([each.staggered for each in pack]) / len(pack),
        sum([bool(each.line) for each in pack]) / len(pack),
        sum([each.chooses and bool(each.blows) for each in pack]) / len(pack),
        sum([view.spaces_left(each) > view.numbers.maneuver for each in pack]) / len(pack),
        sum([bool(each.blows) for each in pack]) / len(pack),
        4 * (1 - tired / rested),
        rested / len(standing) / 15,
    )


def _of_places(view: Situation) -> Features:
    gaps = [
        [min(8, distance(champion.at, beast.at)) for beast in view.beasts if beast.health]
        for champion in view.champions
        if champion.health
    ]
    return (
        sum(map(min, gaps)) / len(gaps) / 4,
        sum(map(max, gaps)) / len(gaps) / 4,
        sum([each.count(1) for each in gaps]) / len(gaps) / 2,
    )


def _of_clock(view: Situation) -> Features:
    left = min(view.round_limit - view.round, 10)
    return (
        view.goal is not None,
        view.must_outlast,
        view.must_outlast * left / 4,
        (not view.must_outlast) / (1 + left),
        view.prize is not None,
        bool(view.wards),
        min(view.round, 20) / 10,
    )


@functools.lru_cache(maxsize=256)
def _of_sides(kits: tuple[Kit, ...], foes: tuple[Foe, ...], arena: Arena) -> Features:
    pushes = any(card.effect is Effect.PUSH for kit in kits for card in kit.techniques)
    light = sum([not foe.bulk for foe in foes]) / len(foes)
    pits, pillars, fire = (
        10 * len(each) / len(arena.sand) for each in (arena.pits, arena.pillars, arena.fire)
    )
    return (
        *_means([_of_kit(kit) for kit in kits]),
        *_means([_of_foe(foe) for foe in foes]),
        len(kits) == 1,
        len(kits) / 4,
        len(foes) == 1,
        len(foes) / len(kits) / 2,
        pushes * light * min(1, 2 * pits),
        min(pillars, 2),
        min(fire, 2),
    )


def _of_kit(kit: Kit) -> Features:
    verbs, perks = {card.effect for card in kit.techniques}, kit.perks
    return (
        (kit.stamina - 10) / 2,
        (kit.poise - 7) / 2,
        kit.protection,
        kit.block / 3,
        ranges(kit)[-1].reach > 1,
        is_archer(kit),
        *(effect in verbs for effect in Effect),
        (perks.riposte + perks.spikes) / 3,
        (perks.trophy + perks.second_wind) / 5,
        (perks.execution + perks.flanking + perks.bodyguard) / 3,
        perks.stride,
    )


def _of_foe(foe: Foe) -> Features:
    intents = foe.stances[0].intents
    dice = [sides for intent in intents for blow in intent.blows for sides in blow.dice]
    return (
        any(intent.aim is Aim.LINE for intent in intents),
        any(intent.leaps for intent in intents),
        any(intent.blows[0].shot for intent in intents),
        foe.pack / 2,
        foe.bulk / 2,
        foe.is_boss,
        (sum([min(sides, 12) for sides in dice]) / len(dice) - 7) / 2,
    )


def _means(rows: Sequence[Features]) -> Features:
    return tuple([sum(column) / len(rows) for column in zip(*rows, strict=True)])
