"""What a verb is worth: the damage that it does, and the harm that it spares him or an ally."""

import functools
from collections.abc import Iterator
from typing import Final, NamedTuple

from game.ai.hunt.defence import altered, frailty, guard_of, harm, volley_of, weight_of
from game.ai.hunt.lookout import Threat, by_distance, lane_of, reach_of, safest
from game.ai.hunt.offence import chances
from game.ai.hunt.outlook import Curve, Outlook, bounty_on, stake_in
from game.rules.hexes import Hex
from game.rules.hunt import damage
from game.rules.hunt.figures import Beast, Champion
from game.rules.hunt.ground import Region
from game.rules.hunt.kits import Effect, Technique
from game.rules.hunt.situation import Strike
from game.rules.hunt.sliding import line_beyond, slide_of
from game.rules.hunt.verbs import landing

_UNSURE: Final = 0.6
"""How much it counts to spare an ally who might have got away, or not been chosen."""
_KEPT: Final = 2
"""The stamina that an ally who has yet to act is taken to keep for each beast."""
_NETTED: Final = 1.5
"""The damage that a lowered poise is worth."""


class Trick(NamedTuple):
    """One verb on one beast, from one hex."""

    card: Technique
    beast: Beast
    worth: float
    """Of a hit: its damage, and the harm that allies are spared."""
    threat: Threat | None
    """What the beast then is to him."""
    dealt: int
    kills: bool = False

    @property
    def comes_first(self) -> bool:
        """A push or a vault would take the beast out of reach of his attacks."""
        return self.kills or self.card.effect not in (Effect.PUSH, Effect.VAULT)


def verbs_of(outlook: Outlook) -> list[Technique]:
    me = outlook.me
    usable = outlook.tactics.verbs and me.has_verb_left
    return [c for c in me.kit.techniques if c.effect and c.cost <= me.stamina] if usable else []


def best_trick(outlook: Outlook, origin: Hex, refuge: Region) -> Trick | None:
    """He will meet the beasts in `refuge`."""
    best, most = None, 0.0
    for trick in _tricks(outlook, origin):
        relief = _weight(outlook, trick.beast, refuge) - _bearing(trick.threat, refuge)
        if (promise := trick.worth + outlook.caution * relief / 2) > most:
            best, most = trick, promise
    return best


def _weight(outlook: Outlook, beast: Beast, refuge: Region) -> float:
    return _bearing(next((t for t in outlook.threats if t.beast == beast.number), None), refuge)


def _bearing(threat: Threat | None, refuge: Region) -> float:
    if not threat or refuge & ~threat.region:
        return 0
    return sum([damage for _, damage in threat.volley])


def _tricks(outlook: Outlook, origin: Hex) -> Iterator[Trick]:
    view, ground = outlook.view, outlook.view.arena.ground
    for card in verbs_of(outlook):
        near = ground.within(origin, card.reach) & outlook.beasts
        if not near or (card.shot and ground.beside[origin] & outlook.beasts):
            continue
        for beast in view.beasts:
            if not (beast.health and ground.bit[beast.at] & near):
                continue
            if card.effect is not Effect.VAULT or landing(view, origin, beast, card.moves[0].power):
                yield trick_of(outlook, card, beast, origin)


def trick_of(outlook: Outlook, card: Technique, beast: Beast, origin: Hex) -> Trick:
    view, me, power, blows = outlook.view, outlook.me, card.moves[0].power, beast.blows
    dealt, place = damage.to_beast(view, Strike(me.seat, beast.number, card)), beast.at
    if card.effect is Effect.PUSH:
        slid = slide_of(view, beast, line_beyond(origin, place, power))
        place = slid.path[-1] if slid.path else place
        dealt += sum([each.damage for each in slid.harms])
    killed = dealt >= beast.health
    worth = (min(dealt, beast.health) + outlook.tactics.kill * killed) * bounty_on(view, beast)
    worth += outlook.tactics.flair
    threat = next((each for each in outlook.threats if each.beast == beast.number), None)
    spared = outlook.caution * harm_to_allies(outlook, beast)
    if killed or not blows:
        return Trick(card, beast, worth + spared, None, dealt, killed)
    match card.effect:
        case Effect.PUSH | Effect.NET:
            region = 0 if beast.line else view.arena.ground.within(place, reach_of(beast))
            stuck = region & view.held_by([ally for ally in outlook.allies if ally.done])
            worth += spared * (not stuck) + _NETTED * (
                card.effect is Effect.NET and not beast.netted
            )
            threat = Threat(weight_of(blows), beast.number, region, volley_of(blows))
        case Effect.BAIT:
            region, worth = outlook.tactics.sight(view, beast, me), worth + spared
            volley = altered(volley_of(blows), 0 if beast.line else -power)
            threat = Threat(weight_of(blows), beast.number, region, volley)
        case Effect.VAULT if beast.quarry == me.seat:
            threat = None
        case Effect.COVER:
            worth += spared * weight_of(blows[:1]) / weight_of(blows)
            threat = threat._replace(volley=volley_of(blows[1:])) if threat and blows[1:] else None
    return Trick(card, beast, worth, threat, dealt)


def harm_to_allies(outlook: Outlook, beast: Beast) -> float:
    """What the beast stands to do to whichever ally it will attack."""
    view, bit = outlook.view, outlook.view.arena.ground.bit
    if not (outlook.allies and beast.blows) or beast.quarry == outlook.me.seat:
        return 0
    region = lane_of(view, beast) if beast.line else by_distance(view, beast, outlook.me)
    harms = [
        _harm_to(outlook, ally, beast) * (1 if ally.done and not beast.chooses else _UNSURE)
        for ally in outlook.allies
        if region & bit[ally.at]
        and beast.quarry in (None, ally.seat)
        and (ally.done or not beast.line)
    ]
    return max(harms, default=0)


def _harm_to(outlook: Outlook, ally: Champion, beast: Beast) -> float:
    hunters = sum([each.quarry == ally.seat for each in outlook.view.beasts])
    stamina = ally.stamina // max(1, hunters) if ally.done else _KEPT
    loss = harm(guard_of(ally), (volley_of(beast.blows),), frailty(ally), ally.poise, stamina)
    return loss * stake_in(outlook.view, ally)


def harms_after(outlook: Outlook, trick: Trick, refuge: Region, stamina: int) -> Curve:
    """`Outlook.harms` once the verb has hit."""
    threats = [each for each in outlook.threats if each.beast != trick.beast.number]
    if trick.threat:
        threats = sorted([*threats, trick.threat], reverse=True)
    return outlook.harms(safest(refuge, threats)[1], stamina)


def odds_of(outlook: Outlook, trick: Trick) -> Curve:
    """The chance to hit, by boost."""
    view, me = outlook.view, outlook.me
    if trick.beast.staggered:
        return (1.0,)
    track = view.attack_track(Strike(me.seat, trick.beast.number, trick.card), 0)
    return _odds(track.to_hit, track.poise, view.most_boost(me) * outlook.tactics.boosts)


@functools.cache
def _odds(to_hit: int, poise: int, most_boost: int) -> Curve:
    return tuple(chances(to_hit, poise, boost)[0] for boost in range(most_boost + 1))


def harms_with(outlook: Outlook, trick: Trick, refuge: Region, harms: Curve) -> Curve:
    """`harms`, if he also pays for the verb and its best boost. What it wins is taken off."""
    after = harms_after(outlook, trick, refuge, len(harms) - 1)
    bonus = round(trick.worth / outlook.caution)
    return _mixed(harms, after, odds_of(outlook, trick), trick.card.cost, bonus)


@functools.lru_cache(maxsize=1 << 13)
def _mixed(missed: Curve, hit: Curve, odds: Curve, cost: int, bonus: int) -> Curve:
    saved = [before - after + bonus for before, after in zip(missed, hit, strict=True)]
    return tuple(
        min(
            [
                loss - p * gain
                for p, loss, gain in zip(odds, missed[spent:], saved[spent:], strict=False)
            ],
            default=float("inf"),
        )
        for spent in range(cost, cost + len(missed))
    )
