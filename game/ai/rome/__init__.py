"""The computer's managers of a school on the Road to Rome."""
