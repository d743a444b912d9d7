"""Seats that cannot concede, or are not there."""

import pytest

from game import api


@pytest.mark.parametrize("seat", [9, 2, -3])
def test_a_seat_that_is_not_there_has_no_view_and_cannot_concede(seat):
    state = api.start("roses", 2, api.SeededChance(1))
    with pytest.raises(api.MuneraError, match=f"no seat {seat}"):
        state.view(seat)
    with pytest.raises(api.MuneraError, match=f"no seat {seat}"):
        state.concede(seat, api.SeededChance(1))


def test_conceding_after_the_end_changes_nothing():
    state = api.start("roses", 2, api.SeededChance(1))
    state.concede(0, api.SeededChance(1))
    ended = state.copy()
    with pytest.raises(api.MuneraError, match="over"):
        state.concede(1, api.SeededChance(1))
    assert state == ended


def test_a_seat_concedes_only_once():
    state = api.start("roses", 3, api.SeededChance(1))
    state.concede(1, api.SeededChance(1))
    with pytest.raises(api.MuneraError, match="already conceded"):
        state.concede(1, api.SeededChance(1))
