"""Learning from play: the review of a match, practice from its turning points, and Trials."""
