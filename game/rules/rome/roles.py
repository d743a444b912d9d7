"""Who plays the part that an event or a host asks for."""

from game.rules.rome import growth
from game.rules.rome.gladiator import Gladiator, Role
from game.rules.rome.numbers import numbers
from game.rules.rome.state import RoadState

_IDLE_WEEKS = 4


def fits(road: RoadState, gladiator: Gladiator, role: Role) -> bool:
    rules = numbers().growth
    last_scores = [bout.score for bout in road.bouts[-1:] if gladiator.id in bout.party]
    recent = {number for bout in road.bouts[-_IDLE_WEEKS:] for number in bout.party}
    has_earned_it = gladiator.fame >= rules.sword_fame and gladiator.won >= rules.sword_wins
    return {
        "anyone": True,
        "winner": 1 in last_scores,
        "loser": 0 in last_scores,
        "injured": gladiator.injury > 1,
        "famous": gladiator.fame >= rules.name_in_town,
        "unproven": gladiator.won == 0,
        "scarred": bool(gladiator.scars),
        "flawed": bool(growth.flaw_of(gladiator)),
        "idle": len(road.bouts) >= _IDLE_WEEKS and gladiator.id not in recent,
        "star": has_earned_it and not gladiator.asked_for_sword,
        "woman": gladiator.woman,
    }.get(role, gladiator.armatura == role)
