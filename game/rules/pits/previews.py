"""What a table tells a player before he chooses: routes, threats, and why he cannot act."""

from collections import deque

from msgspec.structs import replace

from game.rules.pits.arena import GATES
from game.rules.pits.cards import SHIELD, WEAPON
from game.rules.pits.gladiator import ACTION_DIE, WEAPON_ARM, Gladiator
from game.rules.pits.situation import Phase, Situation


def routes(situation: Situation, mover: Gladiator) -> dict[int, tuple[int, ...]]:
    """A shortest walk to each place that he can get to, however many turns it would take."""
    neighbours = situation.terms.arena.neighbours
    found: dict[int, tuple[int, ...]] = {
        step: (step,) for step in situation.steps(mover, mover.place)
    }
    closed = {mover.place, *found, *(gladiator.place for gladiator in situation.gladiators)}
    frontier, by_gate = deque(found), neighbours[mover.gate]
    while frontier:
        if (origin := frontier.popleft()) == mover.gate:
            continue
        # Only beside his gate can he go anywhere but to a free neighbour.
        for place in situation.steps(mover, origin) if origin in by_gate else neighbours[origin]:
            if place not in closed:
                closed.add(place)
                found[place] = (*found[origin], place)
                frontier.append(place)
    return found


def threats(situation: Situation, seat: int, place: int) -> dict[int, int]:
    """Who could attack that seat next turn if it stood on `place`, each with the least roll that
    lets him. Everyone else is taken to stay where he is, with what he wears."""
    if place in GATES:
        return {}
    gladiators, terms = situation.gladiators.copy(), situation.terms
    gladiators[seat] = replace(gladiators[seat], place=place)
    then = replace(situation, gladiators=gladiators)
    away = terms.arena.steps_from(place, {each.place for each in gladiators})
    rolls = {}
    for number, rival in enumerate(gladiators):
        if number != seat and rival.blue_dice(terms.numbers):
            # A first step to a space so far away is the first of that many that end beside it.
            walks = [away[step] for step in then.steps(rival, rival.place) if step in away]
            walk = 0 if seat in then.targets(rival) else min(walks, default=2 * ACTION_DIE)
            rolls[number] = max(1, walk + 1 - rival.points_added())
    return {number: roll for number, roll in rolls.items() if roll <= ACTION_DIE}


def why_busy(situation: Situation) -> str | None:
    """Why the gladiator whose turn it is can do nothing but one thing, if that is so."""
    if situation.phase is Phase.PLACING:
        return "The shield must be placed first."
    if situation.phase is Phase.AIMING:
        return "The attack is declared: choose its dice."
    if situation.gladiators[situation.turn].in_gate:
        return "Nobody stays in a gate: step onto the sand first."
    return None


def why_no_action(situation: Situation) -> str | None:
    """Why he cannot spend a point at will, if he cannot."""
    return why_busy(situation) or (None if situation.points else "No actions are left this turn.")


def why_no_look(situation: Situation) -> str:
    actor = situation.gladiators[situation.turn]
    if actor.has_looked:
        return why_no_action(situation) or "You have already looked here."
    return why_no_action(situation) or "No card lies on this space."


def why_no_equip(situation: Situation) -> str:
    if reason := why_no_action(situation):
        return reason
    if not situation.piles[situation.gladiators[situation.turn].place]:
        return "No card lies on this space."
    return "Look at the card underfoot before you equip it."


def why_no_attack(situation: Situation) -> str:
    actor = situation.gladiators[situation.turn]
    if reason := why_no_action(situation):
        return reason
    if not actor.worn(WEAPON):
        return "You need a weapon to attack: equip an Ace."
    if actor.wounds >= WEAPON_ARM:
        return "With right shoulder and arm both wounded you cannot attack."
    if not actor.blue_dice(situation.terms.numbers):
        return "Your wound takes this weapon's only blue die."
    return "No rival is in reach. A target must be beside you: not diagonally, and not in a gate."


def why_no_shield_move(situation: Situation) -> str:
    actor = situation.gladiators[situation.turn]
    if not actor.cover:
        return (
            "Your wounds leave the shield useless." if actor.worn(SHIELD) else "Equip a King first."
        )
    if situation.terms.ask_shield:
        return "In this match you place your shield when you are attacked."
    return why_busy(situation) or "The shield moves only once a turn."
