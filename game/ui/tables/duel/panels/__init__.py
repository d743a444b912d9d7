"""The parts of the table, each drawn from the values that it is handed."""
