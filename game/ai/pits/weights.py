"""The judgement of the Veteran and the Champion, as numbers."""

from typing import Final

from msgspec import Struct

WOUND: Final = 0.8
"""How much of its share of a kill a wound is worth. The rest is lost to tagging out."""
DISTANT_THREAT: Final = 0.02
"""What a rival who cannot strike this round counts for in placing the shield."""
SPACES_IN_MIND: Final = 6
"""How many of the nearest unseen spaces he weighs."""
CLOSING_ROUNDS: Final = 4
"""This near the round limit, only the number of cards in one suit matters."""


class Weights(Struct, frozen=True, cache_hash=True):
    """By default, the Veteran's."""

    # Costs, in action points. They decide which suit he collects.
    look_at_new_space: float = 2.2
    fetch_known_card: float = 5.0
    wait_for_spare_card: float = 5.5
    """A rival wears the card, but will swap it for one of his own suit."""
    fight_for_card: float = 9.0
    worse_suit: float = 3.5
    """For each step below diamonds, since the worse suits lose fights."""
    open_mind: float = 5.0
    """A suit that costs this much more than the best is a third as likely to be his in the end."""
    walk_back_from_gate: float = 3.0
    turn_on_laurel: float = 2.0
    chase: float = 1.5
    """For each step to a rival, who will not stand still."""

    # Worths, on a scale where a card of his suit is 10. They decide what he does next.
    own_suit: float = 10.0
    home_straight: float = 100.0
    """Shared among the missing cards, once all of them lie where he knows."""
    nearing: float = 0.0
    """Shared among them wherever they are."""
    denial: float = 15.0
    """For holding a card that a rival cannot win without, divided by how many he lacks."""
    armed: float = 4.0
    blue_die: float = 1.5
    covered_area: float = 1.2
    vital_thickness: float = 0.5
    limb_thickness: float = 0.1
    worth_a_point: float = 1.3
    """He leaves a card lying that gains him less than this."""
    curiosity: float = 0.1
    """For any look, so that he never stands idle while there are cards to learn."""
    dead_end: float = 0.06
    """The share by which each explored neighbour raises a space: one left behind costs a trip."""
    setback: float = 3.0
    """For each card of his suit that a dying rival drops, less those by which he trails."""
    stop_the_leader: float = 30.0
    """For killing a rival who is about to win, divided by how many cards he lacks."""
    win_by_kills: float = 60.0
    """Divided by the kills still needed."""
    armed_for_kills: float = 25.0
    shielded_for_kills: float = 12.0
    """What any weapon and any shield are worth besides, where kills or a prize win."""
    prize: float = 60.0
    """For taking the prize, and for killing its holder."""
    lame_leg: float = 9.0
    other_wound: float = 2.5
    disarmed: float = 12.0


class Cunning(Weights, frozen=True, cache_hash=True):
    """With those that only the Champion has. `build_scripts.tune_pits` tunes them all."""

    doubt_left: float = 0.4
    """How much of the doubt about a rival's suit is left by each card of it that he wears."""
    telling_spare: float = 0.32
    """What a card of any other suit that he wears tells, beside one of his own."""
    telling_gear: float = 0.21
    """How unlikely he is to have left a card, for each unit that it would add to his gear."""
    loot_card: float = 1.8
    """In points: taking one more card from a rival, once the fight for his suit is won."""
    any_fight: float = 11
    lost_fight: float = 9.2
    """In points: going for a rival's suit, and more by the share of the harm that he would do."""
    any_death: float = 2.9
    death_per_card: float = 2
    death_per_gift: float = 1.7
    """What dying costs: for each card of his own suit, and for each of his killer's."""
    death_decides: float = 40
    """The same, divided by one more than the cards that his killer would still lack."""
    nothing_to_gain: float = 0.26
    """How much he fears a rival who wants none of his cards."""
    patience: float = 8
    """In decisions a seat: how long he stays fully wary. After twice as long he fears nothing."""
    sidestep: float = 0.87
    """For each step that he must go out of his way to be safe."""
    eagerness: float = 1.6
    """The weight of a kill that he might make this very turn."""
    wariness: float = 0.26
    """The weight of all danger."""
    forestalled: float = 0.31
    """The weight of cards that lie in everyone's sight, and nearer to a rival."""


SEASONED: Final = Weights()
TUNED: Final = Cunning(
    look_at_new_space=1.6,
    fetch_known_card=2.4,
    wait_for_spare_card=6.8,
    worse_suit=19,
    open_mind=3.4,
    walk_back_from_gate=2.1,
    chase=3.4,
    home_straight=65,
    nearing=19,
    denial=17,
    armed=3.7,
    blue_die=1.7,
    covered_area=1.4,
    vital_thickness=0.38,
    limb_thickness=0.064,
    worth_a_point=0.7,
    dead_end=0.1,
    setback=2.5,
    stop_the_leader=22,
    lame_leg=11,
    other_wound=1.2,
    disarmed=7.4,
)
