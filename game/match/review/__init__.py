"""What a finished match came to: its choices against the judge's, and its luck."""
