"""What the Veteran's goals are worth, as numbers. The Champion starts from the same."""

from typing import Final

from msgspec import Struct

from game.ai.styles import Style

WOUND: Final = 0.8
"""How much of its share of a kill a wound is worth. The rest is lost to tagging out."""
DISTANT_THREAT: Final = 0.02
"""What a rival who cannot strike this round counts for in placing the shield."""
SPACES_IN_MIND: Final = 6
"""How many of the nearest unseen spaces he weighs."""
CLOSING_ROUNDS: Final = 4
"""This near the round limit, only the number of cards in one suit matters."""


class Weights(Struct, frozen=True, cache_hash=True):
    # Costs, in action points. They decide which suit he collects.
    look_at_new_space: float = 1.6
    fetch_known_card: float = 2.5
    wait_for_spare_card: float = 6.0
    """A rival wears the card, but will swap it for one of his own suit."""
    fight_for_card: float = 4.0
    worse_suit: float = 16.0
    """For each step below diamonds, since the worse suits lose fights."""
    open_mind: float = 3.5
    """A suit that costs this much more than the best is a third as likely to be his in the end."""
    walk_back_from_gate: float = 3.0
    turn_on_laurel: float = 3.0
    chase: float = 2.0
    """For each step to a rival that this turn cannot pay for, since he will not stand still."""

    # Worths, on a scale where a card of his suit is 10. They decide what he does next.
    own_suit: float = 10.0
    home_straight: float = 100.0
    """Shared among the missing cards, once all of them lie where he knows."""
    nearing: float = 18.0
    """Shared among them wherever they are."""
    denial: float = 25.0
    """For holding a card that a rival cannot win without, divided by how many he lacks."""
    armed: float = 25.0
    blue_die: float = 4.0
    covered_area: float = 4.0
    vital_thickness: float = 1.2
    limb_thickness: float = 0.07
    worth_a_point: float = 1.0
    """He leaves a card lying that gains him less than this."""
    curiosity: float = 0.1
    """For any look, so that he never stands idle while there are cards to learn."""
    dead_end: float = 0.1
    """The share by which each explored neighbour raises a space: one left behind costs a trip."""
    setback: float = 2.5
    """For each card of his suit that a dying rival drops, less those by which he trails."""
    stripping: float = 2.0
    """For each card of any kind that he drops."""
    first_blow: float = 1.0
    """The share of what his own death would cost that he gains by killing one who could do it."""
    stop_the_leader: float = 25.0
    """For killing a rival who is about to win, divided by how many cards he lacks."""
    win_by_kills: float = 90.0
    """Divided by the kills still needed."""
    prize: float = 100.0
    """For taking the prize, and for killing its holder."""
    lame_leg: float = 18.0
    other_wound: float = 3.0
    disarmed: float = 35.0

    blows_on_the_way: float = 2.0
    """How many he expects to take from a rival whom he cannot reach this turn."""
    daring: float = 1.0
    """The weight of every hunt."""
    flourish: float = 0.0
    """The share of a blow's harm that he will give up to throw three dice at the head."""


WEIGHTS: Final = {
    None: Weights(),
    Style.BOLD: Weights(daring=1.6, lame_leg=13, other_wound=1),
    Style.WARY: Weights(daring=0.7, other_wound=7, vital_thickness=1.6, covered_area=5),
    Style.SHOWMAN: Weights(flourish=0.25),
}
