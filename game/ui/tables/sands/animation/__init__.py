"""What moves on the table, and the script of each event."""
