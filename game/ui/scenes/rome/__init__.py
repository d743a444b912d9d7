"""The screens of The Road to Rome."""
