"""Begins a campaign for the player's school."""

from game.match.campaign import Campaign
from game.match.seats import Seat
from game.rules.rome.info import ROME, founding_option
from game.storage.record import Livery
from game.storage.school import School


def begin_road(school: School, rank: int, seed: int) -> Campaign:
    """The gladiator whom the school sends in is the first to be offered."""
    personas = sorted(school.gladiators, key=lambda each: each != school.champion)
    founding = founding_option(school.name, school.colours, [(p.name, p.face) for p in personas])
    seat = Seat(school.name or ROME.name, livery=Livery(school.colours, school=True))
    return Campaign.begin(ROME.id, [seat], {"rank": rank, "school": founding}, seed)
