"""The rulebook's tables, from the rule data."""

import functools
from collections.abc import Callable
from typing import get_args

from game.rules.charts import Chart
from game.rules.dice import percent
from game.rules.hunt.foes import Aim, Foe, Intent, encounters, foes
from game.rules.hunt.kits import Kit, boons, kits
from game.rules.hunt.numbers import gauntlet_numbers, shipped_numbers
from game.rules.hunt.odds import attack_odds, defence_odds
from game.rules.hunt.previews import blow_in_words, effect_in_words
from game.rules.hunt.track import SPACES, AttackTrack, DefenceTrack, Die


def _chart(
    columns: tuple[str, ...], rows: list[tuple[object, ...]], *, all_ours: bool = True
) -> Chart:
    """Only the odds of the Combat Track follow from the published rules."""
    return Chart(columns, tuple(tuple(map(str, row)) for row in rows), all_ours)


def _boosts() -> Chart:
    boosts = range(shipped_numbers().most_boost + 1)
    return _chart(
        ("To reach", *(f"Boost {boost}" for boost in boosts)),
        [
            (space, *(percent(attack_odds(AttackTrack(space, SPACES, b)).hit) for b in boosts))
            for space in range(5, 12)
        ],
        all_ours=False,
    )


def _evasions() -> Chart:
    spent = (1, 2, 4, 6, 8)

    def chance(sides: int, stamina: int) -> str:
        return percent(defence_odds(DefenceTrack(sides, SPACES, min(sides, stamina))).evade)

    return _chart(
        ("Die", *(f"{stamina} stamina" for stamina in spent)),
        [(f"d{sides}", *(chance(sides, n) for n in spent)) for sides in get_args(Die)],
        all_ours=False,
    )


def _kits() -> Chart:
    return _chart(
        ("Kit", "Health", "Stamina", "Poise", "Luck", "Protection", "Block"),
        [
            (k.name, k.health, k.stamina, k.poise, k.luck, k.protection, k.block)
            for k in kits().values()
        ],
    )


def _cards(kit: Kit) -> Chart:
    return _chart(
        ("Card", "Cost", "To hit", "Damage", "Reach"),
        [
            (
                card.name,
                card.cost,
                ", ".join(str(move.to_hit) for move in card.moves),
                ", ".join(str(move.damage) for move in card.moves),
                f"{card.reach}{', shot' * card.shot}",
            )
            for card in kit.techniques
        ],
    )


def _verbs() -> Chart:
    return _chart(
        ("Kit", "Verb", "On a hit"),
        [
            (kit.name, card.name, effect_in_words(card.moves[0]))
            for kit in kits().values()
            for card in kit.techniques
            if card.effect
        ],
    )


def _aim(intent: Intent) -> str:
    aim = {Aim.QUARRY: "Quarry", Aim.LINE: "Line", Aim.FREE: "Chooses"}[intent.aim]
    return aim + ", leaps" * intent.leaps


def _stances(foe: Foe) -> list[str]:
    return [f"{foe.name}, {each.name.lower()}" if each.name else foe.name for each in foe.stances]


def _foes() -> Chart:
    return _chart(
        ("Foe", "Health", "Poise", "Protection", "Bulk"),
        [
            (name, foe.health, stance.poise, stance.protection, foe.bulk)
            for foe in foes().values()
            for name, stance in zip(_stances(foe), foe.stances, strict=True)
        ],
    )


def _intents(*, bosses: bool) -> Chart:
    return _chart(
        ("Foe", "Intent", "Aim", "Spaces", "Attacks"),
        [
            (
                name if intent is stance.intents[0] else "",
                intent.name + " (tiring)" * intent.tiring,
                _aim(intent),
                intent.maneuvers * shipped_numbers().maneuver,
                "; ".join(map(blow_in_words, intent.blows)),
            )
            for foe in foes().values()
            if foe.is_boss == bosses
            for name, stance in zip(_stances(foe), foe.stances, strict=True)
            for intent in stance.intents
        ],
    )


def _gauntlet() -> Chart:
    steps = list(enumerate(gauntlet_numbers().steps, 1))
    rows: list[tuple[object, ...]] = []
    for each in encounters().values():
        if met := [number for number, step in steps if each.pool in (step.fight, step.richer)]:
            when = f"{met[0]}–{met[-1]}" if len(met) > 1 else str(met[0])
            richer = any(step.richer == each.pool for _, step in steps)
            pack = ", ".join(foes()[key].name for key in each.packs[0].foes)
            rows.append((when + ", richer" * richer, each.name, pack))
    return _chart(
        ("Step", "Encounter", "Foes for one champion"), sorted(rows, key=lambda r: str(r[0]))
    )


def _boons() -> Chart:
    return _chart(("Reward", "Effect"), [(boon.name, boon.about) for boon in boons().values()])


def charts() -> dict[str, Callable[[], Chart]]:
    return {
        "boosts": _boosts,
        "evasions": _evasions,
        "kits": _kits,
        **{key: functools.partial(_cards, kit) for key, kit in kits().items()},
        "verbs": _verbs,
        "foes": _foes,
        "intents": functools.partial(_intents, bosses=False),
        "bosses": functools.partial(_intents, bosses=True),
        "gauntlet": _gauntlet,
        "boons": _boons,
    }
