"""A seat that is not there, or is no longer playing, is refused and changes nothing."""

import pytest

from game import api

PLAYERS = {game: min(3, info.players[-1]) for game, info in api.GAMES.items()}

every_game = pytest.mark.parametrize("game", PLAYERS)


def started(game):
    return api.start(game, PLAYERS[game], api.SeededChance(1))


def refuse_concession(state, seat, cause):
    before = state.copy()
    with pytest.raises(api.MuneraError, match=cause):
        state.concede(seat, api.SeededChance(2))
    assert state == before


@every_game
def test_a_seat_that_is_not_there_has_no_view(game):
    for seat in (PLAYERS[game], 9, -3):
        with pytest.raises(api.MuneraError, match=f"no seat {seat}"):
            started(game).view(seat)


@every_game
def test_a_seat_that_is_not_there_cannot_concede(game):
    for seat in (PLAYERS[game], 9, api.PUBLIC):
        refuse_concession(started(game), seat, f"no seat {seat}")


@every_game
def test_nobody_concedes_after_the_end(game):
    state, last = started(game), PLAYERS[game] - 1
    for seat in range(last):
        state.concede(seat, api.SeededChance(2))
    refuse_concession(state, last, "over")


@pytest.mark.parametrize("game", [game for game, players in PLAYERS.items() if players > 2])
def test_nobody_concedes_twice(game):
    state = started(game)
    state.concede(0, api.SeededChance(2))
    refuse_concession(state, 0, "already conceded")
