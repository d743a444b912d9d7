"""The parts of `balance_duel`."""
