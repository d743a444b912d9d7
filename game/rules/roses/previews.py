"""What a table shows before a choice: prices, odds, suggestions and reasons why not."""

from typing import Final, NamedTuple

from game.rules.contract import Action
from game.rules.roses import choices, wheel
from game.rules.roses.actions import Bid, Draw, Pass, Place
from game.rules.roses.counting import CardCount
from game.rules.roses.effects import CATEGORIES, Text
from game.rules.roses.forecast import forecast, tally_of
from game.rules.roses.narration import either
from game.rules.roses.player import without
from game.rules.roses.situation import FIGHT, Phase
from game.rules.roses.state import View
from game.rules.roses.wheel import SPACES, Laid, Wedge, Wheel

_SOUND_MIX: Final = (0.33, 0.35, 0.32)
"""The shares of attack, defence and effect that a suggested draw aims at."""
_BOON: Final = 0.9
_SPACE: Final = 0.5
_ROOM_FOR_WIDE: Final = 0.05
"""What a perk, a filled space and two free spaces side by side are worth to a placing, in glory."""


class Harm(NamedTuple):
    """What a text would do to the rival of whoever carries it out."""

    wounds: int
    cards_lost: int
    fatal: bool
    exhausts: bool
    again: bool
    """An attack at once may follow."""
    favour: int
    """All that its owner gains, for the wounds too."""


def harm_of(view: View, text: Text, seat: int, rival: int) -> Harm:
    victim = view.players[rival]
    (*_, life, cards), favour, again = forecast(
        view, text, seat, rival, tally_of(view, seat, rival)
    )
    exhausts = life > 0 and not cards
    return Harm(victim.life - life, victim.cards - cards, not life, exhausts, again, favour)


class CounterOdds(NamedTuple):
    """Whether a rival can answer a card. A tactic or a sponsor is no counter."""

    card: float
    """The chance that he holds a counter."""
    ability: bool
    """His ability answers it for certain, but with no text."""

    @property
    def chance(self) -> float:
        return 1.0 if self.ability else self.card


def counter_odds(view: View, card: str, rival: int) -> CounterOdds:
    counters = view.kit.cards[card].counters
    able = not set(view.ability_of(rival)).isdisjoint(counters)
    return CounterOdds(CardCount(view).holds_any(rival, counters), able)


def replies(view: View, seat: int, card: str, rival: int) -> dict[str, list[str]]:
    """Each counter to `card` that the rival is known to hold, with the answers of `seat` to it."""
    cards, player = view.kit.cards, view.players[seat]
    own = {*without(player.hand, card), *view.ability_of(seat)}
    known = [counter for counter in cards[card].counters if counter in view.players[rival].known]
    return {counter: [c for c in cards[counter].counters if c in own] for counter in known}


def open_actions(view: View) -> list[Action]:
    """What anyone can tell that `to_act` may do in a fight, with none of his secrets."""
    if view.phase not in FIGHT or view.to_act is None:
        return []
    table = view.as_state()
    player = table.players[view.to_act]
    player.hidden, player.sponsors, player.tactic = (), (), None
    return choices.legal(table)


def is_last_card(view: View) -> bool:
    """Whether any card that `to_act` plays leaves him exhausted, unless he gets another."""
    return view.to_act is not None and view.players[view.to_act].cards == 1


def why_not_card(view: View, card: str) -> str | None:
    """Why `to_act` cannot play a card of his hand. On his turn he can still discard it."""
    kit, printed = view.kit, view.kit.cards[card]
    match view.phase:
        case Phase.TURN if card not in kit.attacks and not printed.own_turn:
            answered = either([kit.cards[other].name for other in kit.answered_by(card)])
            return f"{printed.name} can only answer {answered}."
        case Phase.ANSWERING if card not in view.top.counters:
            counters = either([kit.cards[other].name for other in view.top.counters])
            return f"Only {counters} answers {view.top.name}."
        case Phase.PRESSING if card not in kit.attacks:
            return "Only an attack can be played at once."
        case Phase.TURN | Phase.ANSWERING | Phase.PRESSING:
            return None
    return "No card can be played now."


def why_not_ability(view: View, seat: int) -> str | None:
    star = view.star_of(seat)
    if view.players[seat].resting:
        return f"{star.name} is turned over until the end of your next turn."
    if view.phase is not Phase.ANSWERING or seat != view.to_act:
        return "An ability can only answer a card."
    if set(star.ability).isdisjoint(view.top.counters):
        first, second = (view.kit.cards[card].name for card in star.ability)
        return f"Neither {first} nor {second} answers {view.top.name}."
    return None


def next_price(view: View, seat: int, star: str) -> int | None:
    """What a bid for `star` would cost him, or None if its row has no column left."""
    number = view.row_of(star)
    column = view.market[number].column + 1
    return view.price(seat, number, column) if column < view.columns else None


def why_not_bid(view: View, star: str) -> str | None:
    seat = view.to_act
    if view.phase is not Phase.BIDDING or seat is None:
        return "Nobody is bidding now."
    price = next_price(view, seat, star)
    if price is None:
        return "The token there is in the last column, so it cannot be outbid."
    if star == view.outbid_on:
        return "You have just been outbid here, so you must pick another star."
    if Bid(star) not in choices.legal(view):
        return f"It costs {price}, and your wedges and credit come to {view.means(seat)}."
    return None


def suggested_draw(view: View, seat: int, shares: tuple[float, ...] = _SOUND_MIX) -> Draw:
    """The mix that brings the hand, with the star's own nine cards, nearest to those shares."""
    held = [view.kit.backs[card] for card in view.players[seat].hand]
    cards = view.draws(seat)
    whole = len(held) + cards
    lacking = [s * whole - held.count(c) for s, c in zip(shares, CATEGORIES, strict=True)]
    mix = [0, 0, 0]
    for _ in range(cards):
        mix[max(range(3), key=lambda deck: lacking[deck] - mix[deck])] += 1
    return Draw(*mix)


def thrown_out_by(view: View, seat: int, space: int) -> Wheel:
    """What placing his next wedge there would throw out."""
    player = view.players[seat]
    return wheel.in_the_way(player.wheel, Laid(space, player.due[0]))


def good_placing(view: View, seat: int) -> list[Action]:
    """An action for each wedge that he is due, in their order."""
    laid, actions = view.players[seat].wheel, list[Action]()
    for wedge in view.players[seat].due:
        action = _well_placed(view, seat, laid, wedge)
        actions.append(action)
        if isinstance(action, Place):
            laid = wheel.with_wedge(laid, Laid(action.space, wedge))
    return actions


def good_place(view: View, seat: int) -> Action:
    """The first action of `good_placing`."""
    return _well_placed(view, seat, view.players[seat].wheel, view.players[seat].due[0])


def _well_placed(view: View, seat: int, laid: Wheel, wedge: Wedge) -> Action:
    to_come = view.event + 1 < len(view.programme)
    boons = {boon.space for boon in view.open_boons(seat)} if to_come else set()
    bonus, occupant = view.wheel_bonus(seat), {s: each for each in laid for s in each.spaces}

    def gain(space: int) -> float:
        spaces = Laid(space, wedge).spaces
        thrown = tuple({occupant[s] for s in spaces if s in occupant})
        more = wedge.width - wheel.filled(thrown)
        beside = ((space - 1) % SPACES, (space + wedge.width) % SPACES)
        return (
            wedge.worth
            - wheel.worth(thrown)
            + (bonus if len(occupant) + more == SPACES else _SPACE * more * bool(bonus))
            + _BOON * sum(s in boons and s not in occupant for s in spaces)
            + _ROOM_FOR_WIDE * sum(s in occupant for s in beside) * (more > 0)
        )

    best = max(wheel.may_lay(laid, wedge), key=gain, default=None)
    return Place(best) if best is not None and gain(best) > 0 else Pass()


def leaders(view: View) -> list[int]:
    """The seats by glory as it stands, with ties as they would be broken."""
    last = view.results[-1] if view.results else ()
    return sorted(
        range(len(view.players)),
        key=lambda seat: (
            view.players[seat].conceded,
            -view.players[seat].glory,
            last.index(seat) if seat in last else len(last),
        ),
    )
