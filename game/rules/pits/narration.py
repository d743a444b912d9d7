"""The log's line for each event, with the reason for what happened."""

from game.rules.contract import Event
from game.rules.log_text import count, listed, who
from game.rules.pits import events
from game.rules.pits.cards import WEAPON, slot_name
from game.rules.pits.combat import Result
from game.rules.pits.endings import prize_name
from game.rules.pits.gladiator import LEGS_AND_FEET, SHIELD_ARM, VITAL, WEAPON_ARM, Gladiator
from game.rules.pits.numbers import Numbers
from game.rules.pits.shield import Cover
from game.rules.pits.state import View


def narrate(event: Event, view: View) -> str | None:
    match event:
        case events.TurnBegan(seat, roll, points, first_roll):
            rolled = f"{first_roll}, throws again and rolls {roll}" if first_roll else roll
            changes = _changes_to_die(view.gladiators[seat])
            return f"{who(seat)} rolls {rolled}{changes}: {count(points, 'action')}."
        case events.PrizeHeld(seat, turns) if prize := view.terms.prize:
            return f"{who(seat)} holds {prize_name(prize)}: *{turns} of {prize.turns}* turns."
        case events.Moved(seat, after_kill=True):
            return f"{who(seat)} steps onto the spoils, at no cost."
        case events.Looked(seat, _, cards):
            # A log that named the card would be a memory aid.
            if len(cards) == 1 and cards[0] and view.terms.memory_aid:
                return f"{who(seat)} finds the {cards[0].title}."
            return f"{who(seat)} looks at {'a card' if len(cards) == 1 else 'a stack'}."
        case events.Equipped(seat, _, card, None):
            return f"{who(seat)} equips the *{card.title}* ({slot_name(card.rank)})."
        case events.Equipped(seat, _, card, replaced) if replaced:
            return f"{who(seat)} swaps the {replaced.title} for the *{card.title}*."
        case events.ShieldPlaced(seat, cover):
            return f"{who(seat)} shields the {areas(cover)}."
        case events.CoverShrank(seat, lapsed):
            return f"{who(seat)} can no longer shield the {areas(lapsed)}."
        case events.Threatened(seat, target):
            return f"{who(seat)} turns on {who(target)}, who may place the shield."
        case events.Struck(seat, target):
            return f"{who(seat)} attacks {who(target)}. {_blow(event, view)}"
        case events.Fell(seat, _, dropped):
            return (
                f"{who(seat)} falls"
                + f", leaving {count(len(dropped), 'card')}" * bool(dropped)
                + "."
            )
        case events.TaggedOut(seat) if view.gladiators[seat].runner.armatura:
            return f"{who(seat)} is bandaged in the gate."
        case events.TaggedOut(seat):
            return f"{who(seat)} tags out for a fresh gladiator."
        case events.Conceded(seat):
            return f"{who(seat)} concedes."
        case events.Ended() if view.outcome:
            winners = [who(seat) for seat, score in enumerate(view.outcome.scores) if score]
            verb = "*wins*" if len(winners) == 1 else "*share the win*"
            return f"{listed(winners)} {verb}: {view.outcome.reason}."
    return None


def areas(cover: Cover) -> str:
    return listed([str(area) for area in sorted(cover, reverse=True)])


def _changes_to_die(mover: Gladiator) -> str:
    turns = count(abs(mover.pace), "turn")
    pace = f", {'plus' if mover.pace > 0 else 'less'} 1 for pace ({turns} of it left)"
    return pace * bool(mover.pace) + (
        f", less {lost} for wounds" if (lost := mover.points_lost()) else ""
    )


def _blow(blow: events.Struck, view: View) -> str:
    if blow.area is None:
        return f"Aim {blow.aim} is {'under 2' if blow.aim < 2 else 'over 12'}: a miss."
    aimed = f"Aim {blow.aim}, the {blow.area}."
    if blow.result is Result.SHIELDED:
        return f"{aimed} The shield stops any strength."
    victim = view.gladiators[blow.target]
    guard = "padding" if blow.thickness == victim.runner.padding else "armour"
    if blow.result is Result.DEFLECTED:
        return f"{aimed} Strength {blow.strength} does not beat {guard} {blow.thickness}."
    if blow.result is Result.ALREADY_WOUNDED:
        return f"{aimed} It is already wounded, so nothing more comes of it."
    through = f"beats {guard} {blow.thickness}" if blow.thickness else "on bare skin"
    return f"{aimed} Strength {blow.strength} {through}. {_harm(blow, victim, view.terms.numbers)}"


def _harm(blow: events.Struck, victim: Gladiator, numbers: Numbers) -> str:
    if blow.result is Result.KILLED and victim.runner.armatura:
        return "*Struck down!*"
    if blow.area in VITAL:
        return "*A killing blow!*"
    if blow.result is Result.KILLED:
        return f"*{len(victim.wounds)} wounds kill!*"
    if blow.area in LEGS_AND_FEET:
        return "*A wound:* one action fewer each turn."
    if blow.area in WEAPON_ARM:
        last_die_lost = victim.worn(WEAPON) and not victim.blue_dice(numbers)
        lamed = last_die_lost or victim.wounds >= WEAPON_ARM
        return f"*A wound:* {'no more attacks' if lamed else 'one blue die fewer'}."
    if victim.wounds >= SHIELD_ARM:
        return "*A wound:* the shield is useless."
    return "*A wound:* a shield covers one area fewer."
