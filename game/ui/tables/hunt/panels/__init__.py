"""The parts of The Hunt's table, each drawn from the values that it is handed."""
