"""A beast loses health: to a champion, or to the ground."""

from game.rules.hunt import events
from game.rules.hunt.events import Cause
from game.rules.hunt.figures import Beast, Champion
from game.rules.hunt.resolver import Resolver


def wound(resolver: Resolver, beast: Beast, damage: int, cause: Cause, by: Champion | None) -> None:
    """Protection has been taken off already. It counts only against a champion's move."""
    if by:
        by.dealt += min(damage, beast.health)
    beast.health = max(0, beast.health - damage)
    protection = beast.stance.protection if cause is Cause.MOVE else 0
    resolver.emit(events.BeastWounded(beast.number, damage, protection, cause))
    if not beast.health:
        beast.drop_intent()
        beast.staggered = False
        if by:
            by.kills += 1
        resolver.emit(events.BeastFell(beast.number))
        if by:
            _refresh(resolver, by)
    elif beast.foe.is_boss and beast.stance != beast.stance_due():
        beast.stance = beast.stance_due()
        resolver.emit(events.Enraged(beast.number))


def _refresh(resolver: Resolver, champion: Champion) -> None:
    kit = champion.kit
    stamina = min(kit.perks.second_wind, max(0, kit.stamina - champion.stamina))
    health = min(kit.perks.trophy, kit.health - champion.health)
    if stamina or health:
        champion.stamina += stamina
        champion.health += health
        resolver.emit(events.Refreshed(champion.seat, stamina, health))
