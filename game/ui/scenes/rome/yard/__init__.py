"""The yard: the school as a place, with its market and the league."""
