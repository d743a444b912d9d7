"""The hexes from which a champion might fight this turn, and what each would cost him."""

from collections.abc import Iterator
from operator import itemgetter
from typing import NamedTuple

from game.ai.hunt.lookout import furthest, safest
from game.ai.hunt.outlook import Curve, Outlook, ranges
from game.ai.hunt.tricks import (
    harm_to_allies,
    trick_of,
    verbs_of,
)
from game.rules.hexes import Hex
from game.rules.hunt.figures import Beast
from game.rules.hunt.ground import Region
from game.rules.hunt.kits import Effect, Technique


class Stand(NamedTuple):
    """A hex to fight from, which he is on or can get to."""

    place: Hex
    refuge: Region
    """Where he can be when his turn ends."""
    harms: Curve
    beast: Beast | None = None
    cards: tuple[Technique, ...] = ()


def where_he_is(outlook: Outlook, open_to_him: Region) -> Stand:
    me, spot = outlook.me, outlook.view.arena.ground.bit[outlook.me.at]
    if me.maneuvered:
        peril = safest(spot, outlook.threats)[1]
        return Stand(me.at, spot, outlook.harms_after_moving(spot, peril, me.stamina))
    peril = safest(spot | open_to_him, outlook.threats)[1]
    return Stand(me.at, spot | open_to_him, outlook.harms(peril, me.stamina))


def _there(outlook: Outlook, spots: Region) -> Stand:
    """The safest of `spots`, once he has paid to get there."""
    view, me, ground = outlook.view, outlook.me, outlook.view.arena.ground
    spots, peril = safest(spots, outlook.threats)
    place = ground.first(furthest(ground, spots, outlook.beasts))
    left = me.stamina - view.maneuver_cost(me)
    return Stand(
        place, ground.bit[place], outlook.harms_after_moving(ground.bit[place], peril, left)
    )


def stands_against(
    outlook: Outlook, here: Stand, beast: Beast, open_to_him: Region
) -> Iterator[Stand]:
    """At each of his ranges: where he stands, or else the safest hex that he can get to."""
    view, me, ground, nearer = outlook.view, outlook.me, outlook.view.arena.ground, 0
    left = me.stamina - view.maneuver_cost(me)
    for cards, reach, shot in ranges(me.kit):
        spots = ground.within(beast.at, reach) & ~nearer
        spots = spots & ~ground.around(outlook.beasts) if shot else spots
        nearer |= spots
        if spots & ground.bit[me.at] and me.stamina >= cards[0].cost:
            yield Stand(me.at, here.refuge, here.harms, beast, cards)
        elif spots & open_to_him and left >= cards[0].cost:
            yield _there(outlook, spots & open_to_him)._replace(beast=beast, cards=cards)


def stands_for_a_verb(outlook: Outlook, open_to_him: Region) -> Iterator[Stand]:
    """The hex from which a verb does the most: a push into something, or an ally's rescue."""
    view, me, ground = outlook.view, outlook.me, outlook.view.arena.ground
    if me.maneuvered:
        return
    found = []
    for card in verbs_of(outlook):
        for beast in view.beasts:
            spots = beast.health and ground.within(beast.at, card.reach) & open_to_him
            if spots and card.effect is Effect.PUSH:
                found += [
                    (trick_of(outlook, card, beast, place).worth, ground.bit[place], beast)
                    for place in ground.hexes(spots)
                ]
            elif spots and card.effect is not Effect.VAULT:
                found.append((outlook.caution * harm_to_allies(outlook, beast), spots, beast))
    if found and (best := max(found, key=itemgetter(0)))[0]:
        stand, beast = _there(outlook, best[1]), best[2]
        yield stand._replace(beast=beast, cards=cards_from(outlook, stand.place, beast))


def cards_from(outlook: Outlook, place: Hex, beast: Beast) -> tuple[Technique, ...]:
    ground = outlook.view.arena.ground
    engaged = ground.beside[place] & outlook.beasts
    for cards, reach, shot in ranges(outlook.me.kit):
        if ground.within(beast.at, reach) & ground.bit[place] and not (shot and engaged):
            return cards
    return ()
