"""Checks what `play` and `simulate` were asked to set up."""

import argparse

from game.ai.registry import make_bot
from game.match.launch import prepare, start_series, with_map_art
from game.match.script_bot import ScriptBot
from game.match.seats import HUMAN, seat_entered
from game.rules.chance import SeededChance
from game.rules.errors import SetupError
from game.rules.floorplan import NO_PLAN
from game.rules.info import Opening
from game.rules.mods.mod import Mods, modded
from game.rules.options import resolve
from game.rules.registry import GAMES, SERIES, games_of
from game.storage.gladiator_files import with_files_read


def entries_of(asked: argparse.Namespace, *, people: bool) -> tuple[str, ...]:
    series = SERIES.get(asked.game)
    entries: tuple[str, ...] = asked.seats or asked.usual_seats[: series and series.players[-1]]
    for entry in entries:
        seat = seat_entered(None, 0, entry)
        if seat.script:
            ScriptBot(seat.script, 0).check()
        elif not (people and entry == HUMAN):
            for game in games_of(asked.game):
                make_bot(game, entry)
    return entries


def opening_of(asked: argparse.Namespace, players: int, mods: Mods) -> Opening:
    series = SERIES.get(asked.game)
    with modded(mods):
        given = with_files_read((series or GAMES[asked.game]).options, dict(asked.option))
        if not series:
            return with_map_art(
                prepare(asked.game, players, given, asked.map), asked.game, asked.map
            )
        if asked.map:
            raise SetupError(f"{series.name} chooses its own arenas, so it takes no map")
        start_series(series.id, players, given, SeededChance(0))
        return Opening(players, resolve(series.options, given), NO_PLAN)
