"""The log's line for each event."""

from collections.abc import Iterable, Sequence

from game.rules.contract import Event
from game.rules.log_text import count, listed, who
from game.rules.roses import events
from game.rules.roses.bout import Ending, ending_of
from game.rules.roses.effects import CATEGORIES
from game.rules.roses.events import Source
from game.rules.roses.kit import FACE_DOWN
from game.rules.roses.season import MOST_GLORY
from game.rules.roses.state import View
from game.rules.roses.wheel import Wedge

PLACES = ("first", "second", "third", "fourth", "fifth")
_VERDICTS = {
    Ending.LAST_IN: "{name} is the last one in, and *wins*.",
    Ending.FAVOUR: "{name} has won the crowd with {favour} favour, and *wins*.",
    Ending.SURVIVED: "{name} has lasted {rounds}, and *wins*.",
    Ending.FELL: "{survivor} has not lasted, and {name} *wins* on life and then cards.",
    Ending.AT_LIMIT: "{name} *wins* at the round limit, on life and then cards.",
    Ending.CONCEDED: "{name} is left with the sand, and *wins*.",
}


def narrate(event: Event, view: View) -> str | None:
    return _fight(event, view) or _effect(event, view) or _muster(event, view) or _pay(event, view)


def wedges(some: Iterable[Wedge]) -> str:
    """
    >>> wedges([Wedge.WIDE_SILVER, Wedge.GOLD, Wedge.GOLD])
    'a wide silver and 2 gold'
    """
    all_of = list(some)
    kinds = {wedge: all_of.count(wedge) for wedge in all_of}
    return listed([f"{'a' if n == 1 else n} {wedge}" for wedge, n in kinds.items()])


def either(names: Sequence[str]) -> str:
    """
    >>> either(["Leap", "Shove", "Feint"])
    'Leap, Shove or Feint'
    """
    return " or ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def goal(view: View) -> str:
    """How a bout is won."""
    assert view.bout is not None
    ways = ["The last one in wins."]
    if view.bout.favour:
        ways.append(f"So does whoever ends a turn with *{view.bout.favour} favour*.")
    if view.bout.survivor is not None:
        rounds = count(view.terms.round_limit, "round")
        ways.append(f"So does {who(view.bout.survivor)}, by lasting *{rounds}*.")
    return " ".join(ways)


def verdict(view: View) -> str:
    """How a bout was won."""
    assert view.bout is not None
    winner = view.results[-1][0]
    return _VERDICTS[ending_of(view)].format(
        name=who(winner),
        survivor=who(view.bout.survivor or 0),
        favour=view.players[winner].favour,
        rounds=count(view.round, "round"),
    )


def _names(view: View, cards: Iterable[str]) -> str:
    return listed([view.kit.cards[card].name for card in cards])


def _muster(event: Event, view: View) -> str | None:
    kit = view.kit
    match event:
        case events.EventOpened() if view.bout:
            return f"*{view.bout.title}.* {goal(view)}"
        case events.EventOpened():
            number, card = f"Event {view.event + 1} of {len(view.programme)}", view.spectacle
            return f"{number}: *{card.name}*, for {wedges(card.first)}."
        case events.SponsorKept(seat, deck, sponsor):
            kept = f"one of the {deck}" if sponsor == FACE_DOWN else f"the {kit.aids[sponsor].name}"
            return f"{who(seat)} keeps {kept} as a sponsor."
        case events.SponsorBought(seat, deck, price):
            return f"{who(seat)} pays {price} to draw {price} of the {deck}."
        case events.BidPlaced(seat, star, _, price, outbid):
            verb = "bids" if outbid is None else f"outbids {who(outbid)}"
            return f"{who(seat)} {verb} for {kit.stars[star].name}, at {price or 'no cost'}."
        case events.Hired(seat, star, price, loan):
            borrowing = f", borrowing {loan}" * (loan > 0)
            return (
                f"{who(seat)} hires *{kit.stars[star].name}* for {price or 'nothing'}{borrowing}."
            )
        case events.Toughened(seat, life):
            return f"{who(seat)} gives {view.star_of(seat).name} {life} more life."
        case events.TacticLaid(seat, tactic):
            laid = "a tactic" if tactic == FACE_DOWN else kit.aids[tactic].name
            return f"{who(seat)} lays {laid} face down."
        case events.OrderDrawn(order):
            return f"The turn order is {listed([who(seat) for seat in order])}."
        case events.BetPlaced(seat):
            return f"{who(seat)} places a bet."
    return None


def _fight(event: Event, view: View) -> str | None:
    cards = view.kit.cards
    match event:
        case events.Played(seat, card, None):
            return f"{who(seat)} plays *{cards[card].name}*."
        case events.Played(seat, card, answer=True):
            return f"{who(seat)} counters with *{cards[card].name}*."
        case events.Played(seat, card, int(target)):
            at_once = " at once" * (len(view.chain) > 1)
            return f"{who(seat)} attacks {who(target)}{at_once} with *{cards[card].name}*."
        case events.AbilityUsed(seat, card) if view.bout:
            return f"{who(seat)} uses the ability as a *{cards[card].name}*: the combat ends."
        case events.AbilityUsed(seat, card):
            star = view.star_of(seat).name
            return f"{who(seat)} turns {star} over for a *{cards[card].name}*: the combat ends."
        case events.Passed(seat):
            return f"{who(seat)} does not answer the {view.top.name}."
        case events.Shown(seat, key):
            aid = view.kit.aids[key]
            return f"{who(seat)} shows a {view.kit.kind_of(aid)}: *{aid.name}*."
        case events.WentOut(seat, exhausted):
            fate = "has no cards left, and is *exhausted*" if exhausted else "is *defeated*"
            return f"{who(seat)} {fate}."
        case events.FightEnded() if view.bout:
            return verdict(view)
        case events.FightEnded(result, at_limit):
            how = " at the round limit, on life and then cards" * at_limit
            return f"{who(result[0])} *wins the event* with {view.star_of(result[0]).name}{how}."
        case events.Conceded(seat):
            return f"{who(seat)} concedes."
    return None


def _effect(event: Event, view: View) -> str | None:
    match event:
        case events.Wounded(seat, _, wounds):
            left = view.players[seat].life or "no"
            return f"{who(seat)} takes *{count(wounds, 'wound')}*, and has {left} life left."
        case events.FavourMoved(int(giver), int(taker), amount, for_wounds=True):
            return f"{who(taker)} plunders {amount} favour from {who(giver)} for drawing blood."
        case events.FavourMoved(int(giver), int(taker), amount):
            return f"{who(taker)} takes {amount} favour from {who(giver)}."
        case events.FavourMoved(int(giver), _, amount):
            return f"{who(giver)} loses {amount} favour: the crowd wants a fight."
        case events.FavourMoved(giver, int(taker), amount, for_wounds):
            why = " by the school's perk" if giver is Source.SUPPLY else ""
            why += " for drawing blood" * for_wounds
            last = ", the last in the pool" * (giver is Source.POOL and not view.pool)
            return f"{who(taker)} gains {amount} favour{why}{last}."
        case events.Healed(seat, life):
            return f"{who(seat)} heals {life} life."
        case events.Drew(seat, backs, cards):
            mix = listed([count(backs.count(deck), deck) for deck in CATEGORIES if deck in backs])
            return f"{who(seat)} draws {mix if cards == backs else _names(view, cards)}."
        case events.DeckRemade(deck):
            return f"The {deck} deck is made again from the discards."
        case events.Discarded(seat, cards, forced):
            return f"{who(seat)} {'must discard' if forced else 'discards'} {_names(view, cards)}."
        case events.Stole(seat, victim, cards):
            return f"{who(seat)} steals {_names(view, cards)} from {who(victim)}."
        case events.Recovered(seat, cards):
            return f"{who(seat)} recovers {_names(view, cards)}."
        case events.Readied(seat) if view.bout:
            return f"{who(seat)} has the ability again."
        case events.Readied(seat):
            return f"{who(seat)} turns {view.star_of(seat).name} face up again."
    return None


def _pay(event: Event, view: View) -> str | None:
    match event:
        case events.Rewarded():
            return _reward(event, view)
        case events.Placed(seat, laid, thrown) if thrown:
            old = wedges(each.wedge for each in thrown)
            return f"{who(seat)} throws out {old} to make room for {wedges([laid.wedge])}."
        case events.Forgone(seat, wedge):
            return f"{who(seat)} gives up {wedges([wedge])}."
        case events.BoonTaken(seat, boon):
            return f"{who(seat)} covers a perk: {boon.gift} in the next event."
        case events.WheelFilled(seat, bonus):
            return f"{who(seat)} *fills the wheel*, for {bonus} glory."
        case events.Ended() if view.outcome and not view.bout:
            winner = view.outcome.ranks.index(1)
            glory = f"{view.players[winner].glory} glory"
            how = "" if view.outcome.reason == MOST_GLORY else f": {view.outcome.reason}"
            return f"{who(winner)} *wins* with {glory}{how}."
    return None


def _reward(event: events.Rewarded, view: View) -> str:
    deeds = [f"is {PLACES[event.place - 1]}" + f", for {wedges(event.prize)}" * bool(event.prize)]
    if event.favour:
        deeds.append(f"trades {event.favour} favour for {wedges(event.traded) or 'nothing'}")
    if event.bet:
        result = f"wins {wedges([event.winnings])} by" if event.winnings else "loses"
        deeds.append(f"{result} a bet on {view.kit.stars[event.bet].name}")
    return f"{who(event.seat)} {'; '.join(deeds)}."
