"""Lets a gladiator fight without the player."""

from dataclasses import replace
from pathlib import Path

import msgspec

from game.ai.registry import make_bot
from game.match.campaign import Campaign
from game.match.launch import seeds_of
from game.match.match import Match
from game.match.records import record_of
from game.match.seats import Seat
from game.rules.rome.staging import LEVEL
from game.storage.autosave import Autosave


class LoneFight:
    """A Veteran plays the signed contract. Broken off and begun again, it goes the same way.

    Its dice are not those that the player would have, so neither fight tells of the other.
    """

    def __init__(self, campaign: Campaign) -> None:
        plan = campaign.plan()
        seats = tuple(_left_alone(seat) if seat.is_human else seat for seat in plan.seats)
        seed = seeds_of(campaign.seed, campaign.played).after
        self._campaign = campaign
        self._match = Match(replace(plan, seats=seats, seed=seed))
        self._match.title = f"{campaign.info.name}: {campaign.series.fixture().title}"
        self._bots = [
            make_bot(plan.game, seat.level, self._match.plan.seed_for(number))
            for number, seat in enumerate(seats)
        ]

    def step(self) -> bool:
        """Play one decision. Returns whether there are more."""
        match = self._match
        if (seat := match.to_act) is not None and not match.play_automatic():
            match.play(self._bots[seat].choose(match.view(seat)))
        return match.to_act is not None

    def finish(self) -> Path | None:
        """Play it out, and have the campaign take it in. Returns its replay, if it was saved."""
        while self.step():
            pass
        autosave = Autosave()
        autosave.keep(record_of(self._match))
        autosave.wait()
        replay = None if autosave.failure else autosave.file.path
        self._campaign.follow(replay)
        self._campaign.take_in(self._match)
        return replay


def _left_alone(seat: Seat) -> Seat:
    """The player's own record is of the matches that he played."""
    livery = seat.livery and msgspec.structs.replace(seat.livery, school=False)
    return replace(seat, level=LEVEL, livery=livery)
