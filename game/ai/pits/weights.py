"""The judgement of the Veteran and the Champion, as numbers."""

from typing import Final

# Costs, in action points. They decide which suit he collects.
LOOK_AT_NEW_SPACE: Final = 2.2
FETCH_KNOWN_CARD: Final = 5.0
WAIT_FOR_SPARE_CARD: Final = 5.5
"""A rival wears the card, but will swap it for one of his own suit."""
FIGHT_FOR_CARD: Final = 9.0
WORSE_SUIT: Final = 3.5
"""For each step below diamonds, since the worse suits lose fights."""
OPEN_MIND: Final = 5.0
"""A suit that costs this much more than the best is a third as likely to be his in the end."""
WALK_BACK_FROM_GATE: Final = 3.0
CHASE: Final = 1.5
"""For each step to a rival, who will not stand still."""

# Worths, on a scale where a card of his suit is 10. They decide what he does next.
OWN_SUIT: Final = 10.0
HOME_STRAIGHT: Final = 100.0
"""Shared among the missing cards, once all of them lie where he knows."""
DENIAL: Final = 15.0
"""For holding a card that a rival cannot win without, divided by how many he lacks."""
ARMED: Final = 4.0
BLUE_DIE: Final = 1.5
COVERED_AREA: Final = 1.2
VITAL_THICKNESS: Final = 0.5
LIMB_THICKNESS: Final = 0.1
WORTH_A_POINT: Final = 1.3
"""He leaves a card lying that gains him less than this."""
CURIOSITY: Final = 0.1
"""For any look, so that he never stands idle while there are cards to learn."""
DEAD_END: Final = 0.06
"""The share by which each explored neighbour raises a space: a space left behind costs a trip."""
SETBACK: Final = 3.0
"""For each card of his suit that a dying rival drops, less those by which he trails."""
STOP_THE_LEADER: Final = 30.0
"""For killing a rival who is about to win, divided by how many cards he lacks."""
WIN_BY_KILLS: Final = 60.0
"""Divided by the kills still needed."""
LAME_LEG: Final = 9.0
OTHER_WOUND: Final = 2.5
DISARMED: Final = 12.0

WOUND: Final = 0.8
"""How much of its share of a kill a wound is worth. The rest is lost to tagging out."""
DISTANT_THREAT: Final = 0.02
"""What a rival who cannot strike this round counts for in placing the shield."""
SPACES_IN_MIND: Final = 6
"""How many of the nearest unseen spaces he weighs."""
CLOSING_ROUNDS: Final = 4
"""This near the round limit, only the number of cards in one suit matters."""

# The Champion's own. He shares all of the above.
TELLING_CARD: Final = 0.6
"""How much of the doubt about a rival's suit each card of it that he wears removes."""
LOOT_CARD: Final = 3.0
"""In points: taking one more card from a rival, once the fight for his suit is won."""
ANY_FIGHT: Final = 8.0
LOST_FIGHT: Final = 30.0
"""In points: going for a rival's suit, and more by the share of the harm that he would do."""
ANY_DEATH: Final = 3.0
DEATH_PER_CARD: Final = 1.5
DEATH_PER_GIFT: Final = 4.0
"""What dying costs: for each card of his own suit, and for each of his killer's."""
DEATH_DECIDES: Final = 60.0
"""The same, divided by one more than the cards that his killer would still lack."""
NOTHING_TO_GAIN: Final = 0.4
"""How much he fears a rival who wants none of his cards."""
PATIENCE: Final = 8
"""In decisions a seat: how long he stays fully wary. After twice as long he fears nothing."""
SIDESTEP: Final = 1.0
"""For each step that he must go out of his way to be safe."""
EAGERNESS: Final = 0.7
"""The weight of a kill that he might make this very turn."""
