"""What the result says of a bout: how it ended, and how each gladiator fought."""

from collections.abc import Sequence

from game.rules.contract import Event
from game.rules.duel import endings, events
from game.rules.duel.catalogue import FISTS
from game.rules.duel.events import Purpose
from game.rules.duel.goals import Aim
from game.rules.duel.narration import move_name
from game.rules.duel.situation import Situation
from game.rules.log_text import count, who

_GOALS = {
    Aim.BLOWS: "{victor} landed {count} blows of {least} or more, and had {left} health left.",
    Aim.ARTS: "{victor} used {count} arts, and had {left} health left.",
    Aim.SURVIVAL: "{victor} lasted all {turns} turns, and had {left} health left.",
}


def epilogue(view: Situation, story: Sequence[Event]) -> str:
    if not (outcome := view.outcome):
        return ""
    winner = outcome.ranks.index(1)
    own, rival = view.gladiators[winner], view.gladiators[1 - winner]
    victor, beaten, left = who(winner), who(1 - winner), f"{own.health} of {own.profile.health}"
    if outcome.ranks[0] == outcome.ranks[1]:
        return "The turns ran out with both on their feet, and equally wounded."
    if outcome.limit_reached:
        return (
            f"The turns ran out. {victor} stood with {left} health, "
            f"and {beaten} with {rival.health} of {rival.profile.health}."
        )
    if outcome.reason == endings.CONCEDED:
        return f"{beaten} raised a finger for mercy, and left the sand to {victor}."
    if own.goal and outcome.reason == endings.GOALS[own.goal.aim]:
        blanks = {"count": own.goal.count, "least": own.goal.least, "turns": view.turn_limit}
        return _GOALS[own.goal.aim].format(victor=victor, left=left, **blanks)
    return f"{victor} felled {beaten}{_last_blow(view, story)}, and had {left} health left."


def _last_blow(view: Situation, story: Sequence[Event]) -> str:
    for event in reversed(story):
        match event:
            case events.SignatureTried(seat, _, damage):
                return f" with {move_name(view, seat)} for {damage}"
            case events.Struck(_, blow, _, _, damage):
                kind = "punch" if blow.weapon == FISTS else "blow"
                dared = f" after {count(blow.dares, 'dare')}" * bool(blow.dares)
                return f" with a {kind} of {damage}{dared}"
    return ""


def last_weapon(story: Sequence[Event], seat: int) -> str | None:
    rolls = (each for each in reversed(story) if isinstance(each, events.Rolled))
    return next((roll.weapon for roll in rolls if roll.seat == seat and roll.weapon), None)


def account(view: Situation, story: Sequence[Event], seat: int) -> str:
    his = [event for event in story if getattr(event, "seat", None) == seat]
    blows = [each for each in his if isinstance(each, events.Struck | events.SignatureTried)]
    whiffs = [each for each in his if isinstance(each, events.Whiffed)]
    if not (blows or whiffs):
        return "No attack was made."
    hits = [blow.damage for blow in blows if blow.damage]
    words = f"Landed {len(hits)} of {count(len(blows) + len(whiffs), 'attack')}"
    words += f", the best for {max(hits)}." if hits else "."
    if healed := sum(each.healed for each in his if isinstance(each, events.Healed)):
        words += f" Healed {healed}."
    if not view.dare:
        return words
    dares = sum(isinstance(each, events.Rolled) and each.purpose is Purpose.DARE for each in his)
    won = dares - sum(bool(whiff.blow.dares) for whiff in whiffs)
    arts = sum(isinstance(each, events.Struck) and bool(each.blow.art) for each in blows)
    dared = f"Won {won} of {count(dares, 'dare')}" if dares else "Never dared"
    return f"{words}\n{dared}, and used {count(arts, 'art') if arts else 'no art'}."
