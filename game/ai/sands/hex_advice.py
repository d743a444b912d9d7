"""Why a hex is worth standing on, as the clause that ends a hint."""

from msgspec.structs import replace

from game.ai.sands.footwork import room
from game.ai.sands.worth import attacks_left
from game.rules.hexes import Hex, distance, in_front
from game.rules.log_text import count, who
from game.rules.sands import choices
from game.rules.sands.actions import Declare
from game.rules.sands.deeds import ATTACKS, Deed
from game.rules.sands.repertoire import affordable
from game.rules.sands.state import View


def why_stand(view: View, place: Hex) -> str:
    """For the holder of the advantage, with the dice that are left to both."""
    if place == view.mark:
        return "you are on the mark, and score if you end the turn there"
    pair = [replace(each, at=place) if each is view.holder else each for each in view.gladiators]
    there = replace(view, gladiators=pair)
    return _engaged(there) if there.engaged else _apart(there)


def why_fall_back(view: View, place: Hex) -> str:
    rival, vacated = who(view.advantage), view.rival.at
    if place == view.mark:
        return "it is the mark, and you score if you end the turn there"
    if not room(view.arena, vacated, place):
        return f"if {rival} follows up, your next blow has a wall or pillar to drive against"
    if room(view.arena, place, vacated):
        return f"if {rival} follows up, you still have open sand at your back"
    return f"it is {distance(place, view.holder.at)} hexes from {rival}, who may follow up"


def _engaged(view: View) -> str:
    own, other, rival = view.holder, view.rival, who(1 - view.advantage)
    blows = count(attacks_left(own), "blow")
    # A rival who has a die left turns round as he spends it.
    flanked = not (other.dice or in_front(other.at, other.facing, own.at))
    if attacks_left(own) and other.shield_bonus and flanked:
        return f"you are on the flank, where {rival}'s shield is no help, with {blows} in hand"
    if attacks_left(own):
        return f"you are engaged, with {blows} in hand and no more ground to cover"
    paid_for = dict(affordable(other.profile.repertoire.actions, other.dice))
    if other.fatigue and Deed.CATCH_BREATH in paid_for:
        return f"you are engaged, so {rival} cannot Catch Breath"
    if other.profile.weapon.lunges and attacks_left(other):
        return f"you are engaged, so {rival} cannot Lunge"
    if not attacks_left(other):
        return f"{rival} has no blow left, so it is safe to be engaged this turn"
    return "you are engaged, so waiting costs you no favour"


def _apart(view: View) -> str:
    other, rival = view.rival, who(1 - view.advantage)
    own_deeds = _open_to(view, view.advantage)
    threats = [deed for deed in _open_to(view, 1 - view.advantage) if deed in ATTACKS]
    if attacks_left(other) and not threats:
        return f"{rival} holds {count(attacks_left(other), 'blow')}, but cannot strike you at once"
    if Deed.CATCH_BREATH in own_deeds:
        return "you are not engaged, and have the dice to Catch Breath"
    if Deed.LUNGE in own_deeds:
        return "you can Lunge from two hexes, where no Counter reaches you"
    if Deed.RECOVER_NET in own_deeds:
        return "your net is within your reach"
    if threats:
        names = " or ".join(view.numbers.deeds[deed].name for deed in threats)
        return f"{rival}'s only way to strike at once is {names}"
    if Deed.PLAY_TO_CROWD in own_deeds:
        return "you are not engaged, and have the Laurel to Play to the Crowd"
    return f"{rival} has no blow left, and is {view.gap} hexes from you"


def _open_to(view: View, seat: int) -> list[Deed]:
    """What that seat could declare, if it held the advantage."""
    actor = view.gladiators[seat]
    declared = choices.declarations(view, actor, actor.profile.repertoire.actions)
    return list(dict.fromkeys(each.deed for each in declared if isinstance(each, Declare)))
