"""The Roses: two to five schools bid for stars, bet on them, and fight with chains of cards.

The order of chance. For the season: shuffles of the schools, the events and the later bidders.
For each event: shuffles of the three common decks, the two sponsor decks and the stars, and later
of the turn order. In a fight: one roll for each card taken at random from a hand, and a shuffle
whenever an empty deck is made again.
"""
