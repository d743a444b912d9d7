"""When the camera leaves a blow.

A blow's last event still shows it under way, and the prompt that follows needs the whole arena. So
the camera draws back during that event, rather than jumping afterwards.
"""

from game.rules.contract import Event
from game.rules.hunt import events
from game.rules.hunt.situation import Situation
from game.rules.hunt.track import Result


def ends_the_blow(event: Event, after: Situation, *, stagger_due: bool) -> bool:
    match event:
        case events.BeastFell() | events.ChampionFell() | events.Defended(evaded=True):
            return True
        case events.BeastWounded(beast):
            return after.beasts[beast].health > 0 and not stagger_due and _is_last(after)
        case events.ChampionWounded(seat):
            return after.champions[seat].health > 0 and not stagger_due and _is_last(after)
        case events.Enraged():
            return not stagger_due and _is_last(after)
        case (
            events.Struck(result=Result.MISS)
            | events.LuckTested(passed=True)
            | events.BeastStaggered()
            | events.ChampionStaggered()
        ):
            return _is_last(after)
    return False


def _is_last(view: Situation) -> bool:
    """Whether no other move, die or attack is sure to follow between the same two."""
    if strike := view.strike:
        return strike.step + 1 == len(strike.technique.moves)
    if not (assault := view.assault):
        return True
    beast = view.beasts[assault.beast]
    goes_on = bool(beast.blows) and len(view.prey(beast)) == 1
    return assault.step + 1 == len(assault.blow.dice) and not goes_on
