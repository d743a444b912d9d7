"""What a card, or a headline over the arena, says of an offer."""

from collections.abc import Sequence
from fractions import Fraction

from pygame import FRect

from game.rules.dice import percent
from game.rules.log_text import count
from game.rules.sands import previews, tracks
from game.rules.sands.actions import Declare
from game.rules.sands.body import Area, or_more
from game.rules.sands.deeds import ATTACKS, Deed
from game.rules.sands.forecast import Forecast
from game.rules.sands.previews import Matchup, Offer, Route
from game.rules.sands.situation import Situation
from game.rules.sands.symbols import Need, Symbol
from game.ui.tables.sands.looks import gist_of
from game.ui.tables.sands.panels import cards
from game.ui.tables.sands.panels.cards import Card, Line

_LONGEST_LINE = 82


def deed_card(view: Situation, offer: Offer, rect: FRect) -> Card:
    assert offer.deed is not None
    colour = cards.ATTACK if offer.deed in ATTACKS else cards.OTHER
    card = Card(offer.deed, rect, offer.name, colour, price_of(offer), offer.fatigue)
    card = card._replace(
        effect=_effect(view, offer),
        loses_favour=offer.deed is Deed.CATCH_BREATH and offer.deed in view.numbers.lulls,
    )
    if matchup := offer.matchup:
        evaded = Line("", "cannot Evade")
        if matchup.evaded:
            evaded = Line(percent(matchup.evaded.hit), "if Evaded")
        odds = Line(percent(matchup.hit), "to hit")
        lines = (evaded, *harm(matchup.forecast)) if offer.actions else ()
        return card._replace(odds=odds, lines=lines)
    if offer.chance is not None and offer.deed is not Deed.YIELD:
        return card._replace(odds=Line(percent(offer.chance), "chance"))
    return card


def area_card(view: Situation, area: Area, offer: Offer, rect: FRect) -> Card:
    assert offer.matchup is not None
    track = tracks.track(view.rival, area)
    left = Line(str(track.left), "more to win")
    wounds, *finish = harm(offer.matchup.forecast, "to end the bout")
    lines = (left, wounds._replace(label=f"wounds, on {or_more(track.wounded_on)}"), *finish)
    return Card(f"aim_{area.name.lower()}", rect, offer.name, cards.ATTACK, lines=lines)


def odds_card(
    card: Card, forecast: Forecast, *, attacking: bool, more: Sequence[Line] = ()
) -> Card:
    """`card` with what will come of the attack under way."""
    return card._replace(
        colour=cards.ATTACK if attacking else cards.DEFENCE,
        odds=Line(percent(forecast.hit), "to hit" if attacking else "to be hit"),
        lines=(*harm(forecast, "to end the bout" if attacking else "to be beaten"), *more),
    )


def harm(forecast: Forecast, ending: str = "to end it") -> tuple[Line, ...]:
    if not forecast.wounds:
        return (Line("", "no wounds"),)
    return Line(_mean(forecast.wounds), "wounds"), Line(percent(forecast.finish), ending)


def sequel(view: Situation, defence: Deed) -> str:
    """What a defence leads to, whether the blow lands or not."""
    if defence is Deed.COUNTER or not view.engaged:
        return gist_of(defence)
    places = view.retreats(view.holder.at, evading=defence is Deed.EVADE)
    if len(places) > 1:
        return "You choose where to fall back."
    return "You are pushed back." if places else "You will be cornered."


def price_of(offer: Offer) -> tuple[Symbol | Need, ...]:
    match offer.actions:
        case (Declare(payment=payment), *_):
            return payment
    return offer.prices[0] if offer.prices else ()


def headline(offer: Offer) -> str:
    """A closed card says why here, where that hides none of the open ones."""
    said = f"*{offer.name}.* {offer.why_not or offer.text}"
    return f"{said}\n{pools(offer.matchup)}" if offer.matchup and offer.actions else said


def route_headline(view: Situation, route: Route) -> str:
    if not route.matchup:
        return f"*Step* {count(len(route.path), 'hex', 'hexes')}. {route.cost}".rstrip()
    name = (
        "Step Attack" if previews.pushback(view, route.path[-1]) else "Step Attack, into a corner"
    )
    return f"*{name}:* {pools(route.matchup)}"


def pools(matchup: Matchup) -> str:
    """Both, item by item, in one line if they are short."""
    attack, defence = matchup.attack, matchup.defence
    ours = f"*{count(attack.size, 'die', 'dice')}* ({attack})"
    theirs = f"against *{defence.size}* ({defence})." + " A tie hits." * matchup.wins_ties
    return (" " if len(ours + theirs) <= _LONGEST_LINE else "\n").join((ours, theirs))


def pools_at_length(matchup: Matchup) -> str:
    sides = (("Attack", matchup.attack), ("Defence", matchup.defence))
    rows = [f"*{side}, {count(pool.size, 'die', 'dice')}:* {pool}" for side, pool in sides]
    rule = "The sica hits on a tie." if matchup.wins_ties else "A tie is a miss."
    return "\n".join([*rows, f"Each 4, 5 or 6 is a success. {rule}"])


def _mean(wounds: Fraction) -> str:
    """It never reads as none when there may be some."""
    return "<0.1" if 0 < wounds < Fraction(1, 20) else f"{float(wounds):.1f}"


def _effect(view: Situation, offer: Offer) -> str:
    assert offer.deed is not None
    if offer.deed is Deed.STEP and (routes := previews.routes(view, Deed.STEP)):
        return count(max(len(route.path) for route in routes.values()), "hex", "hexes")
    if offer.deed is Deed.NO_ACTION and view.fails_to_close(offer.deed):
        return "favour −1"
    if offer.deed is Deed.PLAY_TO_CROWD:
        return f"favour +{view.holder.profile.crowd_favour}"
    if offer.deed in (Deed.STAND_UP, Deed.PICK_UP):
        lost = view.numbers.attack_penalties
        regained = lost.prone if offer.deed is Deed.STAND_UP else lost.disarmed
        return f"+{count(regained, 'die', 'dice')}"
    if offer.deed is Deed.YIELD and offer.chance is not None:
        return f"{percent(offer.chance)} spared"
    return gist_of(offer.deed)
