"""Lays out a new bout, fresh or from a given position."""

from collections.abc import Sequence
from typing import Annotated, Final

import msgspec
from msgspec import Meta, Struct

from game.rules.chance import Chance
from game.rules.duel import arts
from game.rules.duel.builds import Build, build_from
from game.rules.duel.catalogue import FISTS, catalogue
from game.rules.duel.gladiator import Gladiator, Profile, Stun
from game.rules.duel.goals import Aim, Goal
from game.rules.duel.missiles import piece_to_throw
from game.rules.duel.situation import FLOOR, Missile
from game.rules.duel.state import State
from game.rules.errors import SetupError
from game.rules.info import Opening

SEAT_OPTIONS: Final = ("first", "second")

_Count = Annotated[int, Meta(ge=0)]


class GivenGladiator(Struct, forbid_unknown_fields=True):
    health: Annotated[int, Meta(ge=1)] | None = None
    luck: _Count | None = None
    heal_dice: _Count | None = None
    stun: Stun = Stun.NONE
    whiffed: bool = False
    thrown: dict[str, _Count] = {}
    """How many pieces of each of his weapons lie on the sand."""
    under: str | None = None
    """The id of an art that he suffers."""
    goal: Goal | None = None
    tally: _Count = 0


class GivenPosition(Struct, forbid_unknown_fields=True):
    """Whatever it leaves out is as in a fresh bout."""

    gladiators: Annotated[tuple[GivenGladiator, ...], Meta(max_length=2)] = ()
    active: Annotated[int, Meta(ge=0, le=1)] | None = None
    """With it, Initiative is over and this seat begins `turn`."""
    turn: Annotated[int, Meta(ge=1)] = 1


def lay_out(opening: Opening, chance: Chance) -> State:
    dare = bool(opening.options["dare"])
    builds = [build_from(opening.options[key], dare) for key in SEAT_OPTIONS]
    state = fresh_bout(builds, int(opening.options["turn_limit"]), dare)
    if opening.position:
        try:
            _take_up(state, msgspec.convert(opening.position, GivenPosition))
        except (msgspec.ValidationError, SetupError) as error:
            raise SetupError(f"position: {error}") from error
    return state


def fresh_bout(builds: Sequence[Build], turn_limit: int, dare: bool) -> State:
    known = catalogue()
    missiles = tuple(
        Missile(key, seat)
        for seat, build in enumerate(builds)
        for key in build.weapons
        for _ in range(known.weapons[key].ammunition)
    )
    weapons = {key: known.weapons[key] for build in builds for key in build.weapons}
    return State(
        known.numbers_for(dare),
        weapons | {FISTS: known.fists},
        turn_limit,
        [
            Gladiator(fresh, fresh.health, fresh.luck, fresh.heal)
            for fresh in (Profile.of(build, dare) for build in builds)
        ],
        missiles,
        holders=tuple(missile.owner for missile in missiles),
        dare=dare,
        arts=known.arts if dare else {},
    )


def _take_up(state: State, position: GivenPosition) -> None:
    for seat, given in enumerate(position.gladiators):
        _adjust(state, seat, given)
    if position.turn > state.turn_limit:
        raise SetupError(f"turn {position.turn} is past the limit of {state.turn_limit}")
    if position.active is not None:
        state.first = state.active = position.active
        state.turn = position.turn
    elif position.turn > 1 or any(each.stunned or each.under for each in state.gladiators):
        raise SetupError("with a turn, a stun or an art given, say which seat is active")


def _adjust(state: State, seat: int, given: GivenGladiator) -> None:
    own = state.gladiators[seat]
    own.stun, own.whiffed = given.stun, given.whiffed
    own.goal, own.tally = given.goal, given.tally
    if own.tally >= (own.goal.count if own.goal else 1):
        raise SetupError(f"seat {seat} has no goal that a tally of {own.tally} falls short of")
    if own.goal and own.goal.aim is Aim.ARTS and not state.dare:
        raise SetupError("a goal of arts needs the option dare")
    if given.under is not None:
        _put_under(state, seat, given.under)
    for track in ("health", "luck", "heal_dice"):
        number, full = getattr(given, track), getattr(own, track)
        if number is not None and number > full:
            raise SetupError(f"seat {seat} starts with {track} {full}, so cannot have {number}")
        setattr(own, track, full if number is None else number)
    for weapon, pieces in given.thrown.items():
        if not state.ammunition(seat, weapon):
            raise SetupError(f"seat {seat} brings no {weapon!r} to throw")
        if pieces > (held := state.ammunition(seat, weapon)):
            raise SetupError(f"seat {seat} has {held} of {weapon!r} to throw, not {pieces}")
        for _ in range(pieces):
            piece = piece_to_throw(state, seat, weapon)
            assert piece is not None
            state.hand(piece, FLOOR)


def _put_under(state: State, seat: int, key: str) -> None:
    known = {art.id: art for art in state.arts.values()}
    if key not in known:
        choices = f"the arts are {', '.join(known)}" if known else "arts need the option dare"
        raise SetupError(f"there is no art {key!r}; {choices}")
    if arts.why_useless(state.gladiators[seat], known[key]):
        raise SetupError(f"seat {seat} has nothing to lose to {key!r}")
    arts.impose(state, seat, known[key])
