"""The computer's players. They see views only."""
