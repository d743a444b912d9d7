"""Lets a gladiator fight without the player."""

from dataclasses import replace
from pathlib import Path

from game.ai.registry import make_bot
from game.match.campaign import Campaign
from game.match.launch import seeds_of
from game.match.match import Match
from game.match.records import record_of
from game.rules.rome.billing import LEVEL
from game.storage.autosave import Autosave


def fight_alone(campaign: Campaign) -> Path | None:
    """A Veteran plays the signed contract. Returns its replay, if that could be saved.

    Its dice are not those that the player would have, so neither fight tells of the other.
    """
    plan = campaign.plan()
    seats = tuple(replace(seat, level=LEVEL) if seat.is_human else seat for seat in plan.seats)
    seed = seeds_of(campaign.seed, campaign.played).after
    match = Match(replace(plan, seats=seats, seed=seed))
    match.title = f"{campaign.info.name}: {campaign.series.fixture().title}"
    bots = [make_bot(plan.game, seat.level, seed * len(seats) + n) for n, seat in enumerate(seats)]
    while (seat := match.to_act) is not None:
        if not match.play_automatic():
            match.play(bots[seat].choose(match.view(seat)))
    autosave = Autosave()
    autosave.keep(record_of(match))
    autosave.wait()
    replay = None if autosave.failure else autosave.file.path
    campaign.follow(replay)
    campaign.take_in(match)
    return replay
