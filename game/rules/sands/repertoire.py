"""The deeds that a gladiator's kit allows him, and what each costs him in Arena Dice."""

import functools
from typing import Final, Self

from msgspec import Struct

from game.rules.sands.actions import Declare
from game.rules.sands.catalogue import Perks, Weapon
from game.rules.sands.deeds import ACTIONS, ATTACKS, DEFENCES, Deed
from game.rules.sands.numbers import Numbers
from game.rules.sands.symbols import Dice, Need, Price, Symbol, payments


class Menu(Struct, frozen=True, cache_hash=True):
    entries: tuple[tuple[Deed, tuple[Price, ...]], ...]
    """Each deed with its prices, any one of which pays for it."""


_menu: Final = functools.cache(Menu)
"""Equal menus are one object, which a cache knows at a glance."""


class Repertoire(Struct, frozen=True):
    actions: Menu
    presses: Menu
    defences: Menu

    @classmethod
    def of(cls, weapon: Weapon, offhand: Weapon, perks: Perks, numbers: Numbers) -> Self:
        has_the_kit = {
            Deed.OFFHAND_STRIKE: offhand.shield_bonus > 0,
            Deed.SHIELD_CHARGE: offhand.shield_bonus > 0,
            Deed.LUNGE: weapon.lunges,
            Deed.CAST_NET: offhand.entangles,
            Deed.RECOVER_NET: offhand.entangles,
        }
        prices: dict[Deed, tuple[Price, ...]] = {
            deed: (rule.price,)
            for deed, rule in numbers.deeds.items()
            if has_the_kit.get(deed, True)
        }
        if perks.counters_with_swords:
            prices[Deed.COUNTER] = ((Need.SWORDS,),)
        if perks.counters_with_laurel:
            prices[Deed.COUNTER] += ((Need.LAUREL,),)
        if perks.feints_with_swords:
            prices[Deed.FEINT] += ((Need.FOOT, Need.SWORDS),)
        # Only the engaged can press, and they cannot lunge.
        pressed = [deed for deed in ATTACKS if deed in prices and deed is not Deed.LUNGE]
        return cls(
            _menu(tuple((deed, prices[deed]) for deed in ACTIONS if deed in prices)),
            _menu(tuple((deed, _to_press(deed, prices[deed])) for deed in pressed)),
            _menu(tuple((deed, prices[deed]) for deed in DEFENCES)),
        )


def _to_press(deed: Deed, prices: tuple[Price, ...]) -> tuple[Price, ...]:
    """A Foot plus the attack's price, or one Swords & Laurel that includes a Basic Attack."""
    by_foot = tuple((Need.FOOT, *price) for price in prices)
    return (*by_foot, (Need.SWORDS_AND_LAUREL,)) if deed is Deed.BASIC_ATTACK else by_foot


Affordable = tuple[tuple[Deed, tuple[Declare, ...]], ...]


@functools.lru_cache(maxsize=1 << 15)
def affordable(menu: Menu, dice: Dice) -> Affordable:
    """The deeds of `menu` that `dice` can pay for, each with every way to pay, cheapest first."""
    most = _most_of_a_kind(menu)
    spendable = [symbol for symbol in most for _ in range(min(most[symbol], dice.count(symbol)))]
    return _affordable(menu, tuple(spendable))


@functools.lru_cache(maxsize=256)
def _most_of_a_kind(menu: Menu) -> dict[Symbol, int]:
    """How many of each symbol one payment can take. Hands that differ only in more pay alike."""
    every_price = tuple(price for _, prices in menu.entries for price in prices)
    ways = payments(every_price, tuple(Symbol) * max(map(len, every_price)))
    return {symbol: max(way.count(symbol) for way in ways) for symbol in Symbol}


@functools.lru_cache(maxsize=1 << 12)
def _affordable(menu: Menu, dice: Dice) -> Affordable:
    return tuple(
        (deed, tuple(Declare(deed, way) for way in ways))
        for deed, prices in menu.entries
        if (ways := payments(prices, dice))
    )
