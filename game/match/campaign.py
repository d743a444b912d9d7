"""A series that is being played: who plays it, which match is due, and its file."""

import contextlib
import secrets
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

from msgspec import Struct

from game.match.launch import fixture_plan, fresh_seed, seeds_of, start_series
from game.match.match import Match
from game.match.modding import as_stored, from_stored
from game.match.seats import HUMAN, MatchPlan, Seat, default_seat, seat_of
from game.rules.chance import SeededChance
from game.rules.errors import FileError, SetupError
from game.rules.mods.mod import in_force, modded
from game.rules.registry import GAMES, SERIES
from game.storage import roster, series_files, unfinished
from game.storage.kept_file import KeptFile, newest_first
from game.storage.reading import read_limited
from game.storage.record import Leg, Sharing, now
from game.storage.saves import saves_folder
from game.storage.series_files import SeriesRecord, series_folder


class Campaign:
    def __init__(self, record: SeriesRecord, file: KeptFile) -> None:
        self.info = SERIES[record.series]
        self.id, self.seed, self.sharing = record.id, record.seed, record.sharing
        self.players = tuple(seat_of(self.info.game, player) for player in record.players)
        self.mods = from_stored(record.mods)
        self.series: Any = record.state
        self.played = record.played
        self.saved = record.saved
        self.file = file
        self.save_failure: str | None = None
        self._match = record.match
        self._replays = record.replays
        self._owed_to_roster: list[tuple[Struct, Struct | None]] = []

    @classmethod
    def begin(
        cls,
        series: str,
        players: Sequence[Seat],
        options: Mapping[str, object],
        seed: int,
        sharing: Sharing = Sharing.HAND_OVER,
    ) -> Self:
        state = start_series(series, len(players), options, SeededChance(seed))
        stored = tuple(seat.stored() for seat in players)
        version, key = SERIES[series].version, secrets.token_hex(8)
        record = SeriesRecord(series, version, key, now(), stored, seed, 0, state, None, sharing)
        campaign = cls(record, KeptFile(series_folder(), None, None))
        campaign.mods = in_force()
        campaign.save()
        return campaign

    @classmethod
    def load(cls, path: Path) -> Self:
        """Raises a `FileError` that gives the cause. The file is only ever read."""
        content = read_limited(path)
        try:
            return cls(series_files.decode(content), KeptFile(series_folder(), path, content))
        except SetupError as error:
            raise FileError(str(error)) from error

    @property
    def match_under_way(self) -> Path | None:
        return _existing(self._match)

    @property
    def has_begun(self) -> bool:
        """Whether the match that is due has, even if its save has since been lost."""
        return self._match is not None

    @property
    def last_match(self) -> Path | None:
        return self.replay_of(self.played - 1)

    def replay_of(self, number: int) -> Path | None:
        """The file of a match that has been taken in, if it is still there."""
        back = self.played - number
        return _existing(self._replays[-back]) if 0 < back <= len(self._replays) else None

    def plan(self) -> MatchPlan:
        """The match that is due. Begun again, it has the same dice, unless cards are dealt.

        A second deal differs, or deleting the first would be a way to see what lies face down.
        """
        if not (fixture := self.series.fixture()):
            raise SetupError("No match is due.")
        if self.has_begun and self.info.forfeit:
            raise SetupError("This fight has been begun, and cannot be begun again.")
        players = self.players
        if not self.info.game:  # standing orders are a game's own
            usual = default_seat(fixture.game, 0, HUMAN).orders
            players = tuple(replace(player, orders=usual) for player in players)
        deals_again = self._match and GAMES[fixture.game].deals_cards
        seed = fresh_seed() if deals_again else seeds_of(self.seed, self.played).match
        plan = fixture_plan(fixture, players, seed)
        return plan.shared(self.sharing, Leg(self.id, self.played))

    def awaits(self, match: Match) -> bool:
        with modded(self.mods):
            is_due = match.plan.leg == Leg(self.id, self.played)
            return is_due and self.series.fixture() is not None

    def follow(self, match_file: Path | None) -> None:
        """The match that is due is being played, and saved there."""
        if match_file and match_file.name != self._match:
            self._match = match_file.name
            self.save()

    def take_in(self, match: Match) -> None:
        """The match that was due has ended."""
        chance = SeededChance(seeds_of(self.seed, self.played).after)
        if self.info.game:
            seated = zip(self.series.fixture().seats, match.seats, strict=True)
            orders = {player: seat.orders for player, seat in seated}
            self.players = tuple(
                replace(player, orders=orders.get(number, player.orders))
                for number, player in enumerate(self.players)
            )
        if self.info.forfeit and _was_given_up(match):
            self.forfeit()
        else:
            self._move_on(self.series.after(match.outcome, chance))

    def forfeit(self) -> None:
        """Give up the match that is due, in a series that allows it."""
        assert self.info.forfeit is not None
        self._move_on(self.info.forfeit(self.series))

    def _move_on(self, series: object) -> None:
        self._replays += (self._match,)
        self.played, self._match = self.played + 1, None
        self.change(series)

    def change(self, series: object) -> None:
        """A match has ended, or a choice has been made between matches."""
        if entry := self.info.roster_entry:
            before, after = entry(self.series), entry(series)
            if before is not None and before != after:
                self._owed_to_roster.append((before, after))
        self.series = series
        self.save()

    def note_ending_shown(self) -> None:
        """Until now, Continue has led to it."""
        if self.file.path:
            unfinished.note(self.file.path, unfinished=False)

    def save(self) -> None:
        self.saved = now()
        record = SeriesRecord(
            series=self.info.id,
            version=self.info.version,
            id=self.id,
            saved=self.saved,
            players=tuple(seat.stored() for seat in self.players),
            seed=self.seed,
            played=self.played,
            state=self.series,
            match=self._match,
            sharing=self.sharing,
            mods=as_stored(self.mods),
            replays=self._replays,
        )
        try:
            for_good = self.info.forfeit is not None
            self.file.store(series_files.encode(record), self.info.id, for_good=for_good)
            assert self.file.path is not None
            unfinished.note(self.file.path, unfinished=True)
            while self._owed_to_roster and self.info.game:
                roster.change_gladiator(self.info.game, *self._owed_to_roster[0])
                del self._owed_to_roster[0]
        except OSError as error:
            self.save_failure = error.strerror or str(error)
        except FileError as error:
            self.save_failure = str(error).rstrip(".")
        else:
            self.save_failure = None


def stored_campaigns() -> Iterator[Campaign]:
    """Those that can be read, the last played first."""
    for path in newest_first(series_folder()):
        with contextlib.suppress(FileError):
            yield Campaign.load(path)


def is_needed(save: Path) -> bool:
    """Whether a series would have to give its match up without that file."""
    return any(each.info.forfeit and each.match_under_way == save for each in stored_campaigns())


def _was_given_up(match: Match) -> bool:
    """A person conceded, and no other seat of his went on to win."""
    assert match.outcome is not None
    his = {number for number, seat in enumerate(match.plan.seats) if seat.is_human}
    return bool(his & match.conceded) and not any(match.outcome.scores[seat] for seat in his)


def _existing(save: str | None) -> Path | None:
    path = saves_folder() / save if save else None
    return path if path and path.exists() else None
