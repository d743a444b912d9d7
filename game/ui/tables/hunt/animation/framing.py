"""When the camera leaves a blow.

A blow's last event still shows it under way, and the prompt that follows needs the whole arena. So
the camera draws back during that event, rather than jumping afterwards.
"""

from game.rules.contract import Event
from game.rules.hunt import events, previews
from game.rules.hunt.situation import Situation
from game.rules.hunt.track import Result


def ends_the_blow(event: Event, after: Situation, *, stagger_due: bool) -> bool:
    match event:
        case events.BeastFell() | events.ChampionFell() | events.Defended(evaded=True):
            return True
        case events.BeastWounded(beast) if not after.beasts[beast].health:
            return False
        case events.ChampionWounded(seat) if not after.champions[seat].health:
            return False
        case events.BeastWounded() | events.ChampionWounded() | events.Enraged():
            return not stagger_due and not previews.exchange_goes_on(after)
        case (
            events.Struck(result=Result.MISS)
            | events.LuckTested(passed=True)
            | events.BeastStaggered()
            | events.ChampionStaggered()
        ):
            return not previews.exchange_goes_on(after)
    return False
