"""Gives each seat its colours and face."""

from collections.abc import Sequence

from game.match.seats import Seat
from game.ui.drawing import palette
from game.ui.widgets.log import fitted_name


def teams_of(seats: Sequence[Seat]) -> list[palette.Team]:
    """Whoever asks first has the colours; the others keep their seat's, or take what is left."""
    free = {team.name: team for team in palette.HOUSES}
    wishes = [(number, seat.livery.colours) for number, seat in enumerate(seats) if seat.livery]
    wishes += [(number, team.name) for number, team in enumerate(palette.HOUSES)]
    given: dict[int, palette.Team] = {}
    for number, colours in wishes:
        if number not in given and colours in free:
            given[number] = free.pop(colours)
    left = iter(free.values())
    teams = [given.get(number) or next(left) for number in range(len(palette.HOUSES))]
    for number, seat in enumerate(seats):
        if seat.livery and seat.livery.face in palette.FACES:
            teams[number] = teams[number]._replace(face=seat.livery.face, scars=seat.livery.scars)
    chosen = {seat.livery.face for seat in seats if seat.livery}
    spare = (face for face in palette.FACES[len(teams) :] if face not in chosen)
    for number, team in enumerate(teams):
        own = seats[number].livery if number < len(seats) else None
        if team.face in chosen and not (own and own.face):
            teams[number] = team._replace(face=next(spare))  # nobody fights his twin
    return [
        team._replace(helmet=house.helmet)
        for team, house in zip(teams, palette.HOUSES, strict=True)
    ]


def contestants(seats: Sequence[Seat]) -> tuple[palette.Contestant, ...]:
    """With names short enough for any table."""
    names = (fitted_name(seat.name) for seat in seats)
    return tuple(map(palette.Contestant, names, teams_of(seats)))
