"""The end of the road, and what became of everyone."""

from typing import NamedTuple

from game.rules.contract import Outcome
from game.rules.rome.content import content
from game.rules.rome.gladiator import Gladiator
from game.rules.rome.numbers import numbers
from game.rules.rome.resolver import Resolver
from game.rules.rome.state import PLACES, WEEKS, End, Phase, RoadState, Topic
from game.rules.rome.wording import worded


class Epilogue(NamedTuple):
    gladiator: Gladiator
    fate: End | None
    """None for one who was still fighting at the end."""
    line: str


class Ending(NamedTuple):
    won: bool
    title: str
    text: str
    epilogues: list[Epilogue]


def is_ruined(road: RoadState) -> bool:
    return len(road.bouts) < WEEKS


def close(resolver: Resolver) -> None:
    afterlives = {}
    for each in resolver.road.roster:
        is_famous = each.fame >= numbers().growth.sword_fame
        afterlives[each.id] = resolver.line("famous_after" if is_famous else "after", each)
    resolver.change(phase=Phase.OVER, afterlives=afterlives)
    resolver.record(Topic.SCHOOL, "{title}.", title=ending(resolver.road).title)


def outcome(road: RoadState) -> Outcome:
    place = len(PLACES) if is_ruined(road) else road.place
    reason = "ruined" if is_ruined(road) else f"{PLACES[place - 1]} in the league"
    carried = ({"fame": road.fame, "place": place},)
    return Outcome((float(place == 1),), (1,), reason, len(road.bouts), carried=carried)


def ending(road: RoadState) -> Ending:
    title, text = content().ruin if is_ruined(road) else content().endings[road.place - 1]
    epilogues = [Epilogue(each, None, road.afterlives[each.id]) for each in road.roster]
    epilogues += [Epilogue(each.gladiator, each.fate, each.line) for each in road.departed]
    return Ending(
        won=outcome(road).scores[0] == 1,
        title=title,
        text=worded(text, leader=content().lanistae[road.leader.lanista].name),
        epilogues=sorted(epilogues, key=lambda each: -each.gladiator.fame),
    )
