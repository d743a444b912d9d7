"""The Road to Rome as it is played: its odds, its managers, and what it leaves behind."""
