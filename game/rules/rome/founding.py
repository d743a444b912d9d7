"""The start of a campaign."""

from msgspec.structs import replace

from game.rules.rome import recruits, rivals
from game.rules.rome.choices import Found
from game.rules.rome.content import colours_of, content, hardships_of
from game.rules.rome.numbers import numbers
from game.rules.rome.resolver import Dice, Resolver
from game.rules.rome.state import RivalSchool, Topic


def lay_out(resolver: Resolver) -> None:
    """The rival schools, and the candidates for the player's."""
    road = resolver.road
    fames = Dice(road, "league").shuffled(numbers().rivals.fame)
    head_start = sum(rank.rival_fame for rank in hardships_of(road))
    for (key, lanista), fame in zip(content().lanistae.items(), fames, strict=True):
        star = rivals.signing(resolver, ())
        star = replace(
            star,
            name=star.name if lanista.star in dict(road.personas) else lanista.star,
            face=lanista.star_face,
            woman=lanista.star_face in content().women.faces,
            armatura=lanista.star_armatura,
        )
        school = RivalSchool(key, colours_of(key, road.colours), fame + head_start, (star,))
        resolver.change(rivals=(*resolver.road.rivals, school))
    rivals.fill_rosters(resolver)
    for _ in range(numbers().candidates):
        candidate = recruits.recruit(resolver, numbers().recruit_points[0])
        resolver.change(market=(*resolver.road.market, candidate))


def found(resolver: Resolver, choice: Found) -> None:
    """Those who are passed over stay in the market."""
    market = resolver.road.market
    roster = tuple(each for each in market if each.id in choice.gladiators)
    resolver.change(roster=roster, market=tuple(each for each in market if each not in roster))
    first, second, third = (each.called for each in roster)
    text = "The school opens its gate with {first}, {second} and {third}."
    resolver.record(Topic.SCHOOL, text, first=first, second=second, third=third)
