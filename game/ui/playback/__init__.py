"""Acts a match out at its table: live, replayed or taught."""
