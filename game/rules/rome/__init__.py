"""The Road to Rome: one school's rise through every game that takes bookings."""
