"""What has been chosen on the set-up screen, for a match or a series."""

import functools
import operator
from collections.abc import Callable
from dataclasses import replace

from game.match.campaign import Campaign
from game.match.launch import fresh_seed, prepare, with_map_art
from game.match.seats import HUMAN, MatchPlan, Seat, default_seat
from game.rules.errors import SetupError
from game.rules.festival import Festival
from game.rules.floorplan import MapArt
from game.rules.info import GameInfo
from game.rules.mods.mod import Mods, modded
from game.rules.options import Option, Value
from game.rules.registry import GAMES, games_of
from game.rules.rome import staging
from game.rules.rome.content import Lanista, colours_of, content
from game.rules.series import Appearance, SeriesInfo
from game.storage.maps import load_art
from game.storage.record import Livery
from game.storage.school import Persona, School
from game.ui.kit.lineup import Lineup
from game.ui.kit.teams import teams_of

_SCHOOLS = ("Ostia", "Verona")
"""Short, because every table has to fit them in."""


class Form:
    def __init__(self, info: GameInfo | SeriesInfo, school: School, lineup: Lineup) -> None:
        self.info, self.school, self._lineup = info, school, lineup
        self.game = info.id if isinstance(info, GameInfo) else info.game
        self.games = [GAMES[each] for each in games_of(info.id)]
        self.players = info.players[0]
        self.values = {option.key: option.default for option in info.options}
        if isinstance(info, GameInfo):
            self.values |= lineup.first_values(school)
        for option in self.options_of(0):
            self.values[option.key] = self._as_our_own(option, self.values[option.key])
        self.arena = info.default_map if isinstance(info, GameInfo) else ""
        self.sharing = lineup.SHARING
        self.seed = ""
        self.mods: Mods = ()
        self._art: dict[str, MapArt | None] = {}
        self._players: dict[int, str] = {}
        self._typed: dict[int, str] = {}

    def suits(self, school: School) -> bool:
        """Whether it was begun for that school as it stands, whatever its record."""
        who = operator.attrgetter("name", "colours", "gladiators", "chosen")
        return bool(who(self.school) == who(school))

    def seat_friends_from(self, other: "Form") -> None:
        """Several people who have played one game are likely to stay for the next."""
        seats = (seat for seat in range(other.players) if other.player(seat) == HUMAN)
        names = [other._typed.get(other._slot(seat), "") for seat in seats]
        room = [number for number in self.info.players if number >= len(names)]
        if len(names) > 1 and room:
            self.players = room[0]
            for seat, name in enumerate(names):
                self.set_player(seat, HUMAN)
                self._typed[self._slot(seat)] = name

    def use_mods(self, mods: Mods) -> None:
        """Whatever was chosen that they do not have goes back to its default."""
        self.mods = mods
        with modded(mods):
            for option in self.info.options:
                try:
                    option.check(self.values[option.key])
                except SetupError:
                    self.values[option.key] = option.default

    def setter(self, attribute: str) -> Callable[[object], None]:
        return functools.partial(setattr, self, attribute)

    def is_last_seat(self, seat: int) -> bool:
        """Whether it is the one that plays against all the others."""
        return bool(self.info.last_seat) and seat == self.players - 1

    def options_of(self, seat: int | None) -> list[Option]:
        if seat is not None and self.is_last_seat(seat):
            return []
        return [option for option in self.info.options if option.seat == seat]

    def player(self, seat: int) -> str:
        """`HUMAN`, one of the computer's levels, or a lanista's id."""
        return self._players.get(self._slot(seat), "novice" if seat else HUMAN)

    def set_player(self, seat: int, player: str) -> None:
        self._players[self._slot(seat)] = player

    def lanista(self, seat: int) -> Lanista | None:
        return content().lanistae.get(self.player(seat))

    def level(self, seat: int) -> str:
        lanista = self.lanista(seat)
        return f"{staging.LEVEL}:{lanista.style}" if lanista else self.player(seat)

    def name(self, seat: int) -> str:
        """It follows the seat's gladiator, unless the player has typed another."""
        return self._typed.get(self._slot(seat)) or self._stock_name(seat)

    def set_name(self, seat: int, name: str) -> None:
        self._typed[self._slot(seat)] = "" if name == self._stock_name(seat) else name.strip()

    def seats(self) -> tuple[Seat, ...]:
        seats = [
            default_seat(self.game, seat, self.level(seat), self.name(seat))
            for seat in range(self.players)
        ]
        if (ours := self._our_seat()) is not None:
            face = self.school.champion.face if self.school.champion else ""
            seats[ours] = replace(seats[ours], livery=Livery(self.school.colours, face, True))
        for seat in range(self.players):
            if lanista := self.lanista(seat):
                livery = Livery(
                    colours_of(self.player(seat), self.school.colours), lanista.star_face
                )
                seats[seat] = replace(seats[seat], livery=livery)
        if self.game is None:  # its players change seats, and take their colours with them
            dressed = zip(seats, teams_of(seats), strict=False)
            seats = [replace(s, livery=s.livery or Livery(team.name)) for s, team in dressed]
        return tuple(seats)

    def art(self) -> MapArt | None:
        """Of the chosen arena, for its preview. A match reads it afresh."""
        if self.arena not in self._art:
            self._art[self.arena] = load_art(GAMES[self.info.id], self.arena).art
        return self._art[self.arena]

    def plan(self) -> MatchPlan:
        opening = prepare(self.info.id, self.players, self._cast_values(), self.arena)
        opening = with_map_art(opening, self.info.id, self.arena)
        return MatchPlan(self.info.id, opening, self.seats(), self._seed()).shared(self.sharing)

    def campaign(self) -> Campaign:
        begun = Campaign.begin(
            self.info.id, self.seats(), self._cast_values(), self._seed(), self.sharing
        )
        ours, champion = self._our_seat(), self.school.champion
        if isinstance(begun.series, Festival) and ours is not None and champion:
            own = dict.fromkeys((champion, *self.school.gladiators))
            entered = [Appearance(persona.name, persona.face) for persona in own]
            begun.change(begun.series.entering(ours, entered))
        return begun

    def _seed(self) -> int:
        seed = self.seed.strip()
        if seed and not seed.isdecimal():
            raise SetupError(f"The seed must be a whole number, and “{seed}” is not.")
        return int(seed) if seed else fresh_seed()

    def _slot(self, seat: int) -> int:
        """The last seat keeps its name and level, however many sit before it."""
        return -1 if self.is_last_seat(seat) else seat

    def _our_seat(self) -> int | None:
        return next((seat for seat in range(self.players) if self.level(seat) == HUMAN), None)

    def _as_our_own(self, option: Option, value: Value) -> Value:
        champion = self.school.champion
        return self._lineup.cast(option, value, champion) if champion else value

    def _cast_values(self) -> dict[str, Value]:
        """A lanista's seat is fought by his star, with the numbers that were chosen for it."""
        values = dict(self.values)
        for seat in range(self.players):
            if lanista := self.lanista(seat):
                star = Persona(lanista.star, lanista.star_face)
                for option in self.options_of(seat):
                    values[option.key] = self._lineup.cast(option, values[option.key], star)
        return values

    def _stock_name(self, seat: int) -> str:
        if lanista := self.lanista(seat):
            return lanista.name
        ours, champion = seat == self._our_seat(), self.school.champion
        if self.game is None:
            return (ours and self.school.name) or _SCHOOLS[seat]
        if self.info.last_seat and self.is_last_seat(seat):
            return self.info.last_seat
        named = [o for o in self.options_of(seat) if o.name_of]
        if ours and champion and not any(o.read for o in named):
            return champion.name
        names = (o.name_of(self.values[o.key]) for o in named if o.name_of)
        return default_seat(self.game, seat, HUMAN, next(names, "")).name
