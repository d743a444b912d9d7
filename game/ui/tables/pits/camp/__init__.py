"""Away from the match: the line-up."""
