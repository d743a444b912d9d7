"""Judges the business around a fight, by doing the rest of it as a Veteran would."""

from game.ai.roses import business
from game.ai.roses.outlook import Chances, Outlook, between_events, mixed
from game.rules.contract import OPEN, Action
from game.rules.roses.forecast import NoLuck
from game.rules.roses.kit import FACE_DOWN
from game.rules.roses.situation import FIGHT, Phase
from game.rules.roses.state import State, View


def rehearsed(view: View, action: Action | None = None) -> Chances:
    """With `action`, after it. Whatever is dealt on the way stays face down."""
    table = view.as_state()
    table.programme = tuple(view.spectacle.id if e == FACE_DOWN else e for e in view.programme)
    table.decks = {deck: (deck,) * len(cards) for deck, cards in view.decks.items()}
    if action:
        table.apply(action, NoLuck())
    if view.phase is Phase.PLACING:
        while table.phase is Phase.PLACING and not table.outcome:
            _do_business(table)
        return table.outcome.scores if table.outcome else between_events(table)
    while table.phase not in (Phase.BETTING, *FIGHT):
        _do_business(table)
    for seat, player in enumerate(table.players):
        if view.seat not in (seat, OPEN):
            player.tactic = player.tactic and FACE_DOWN
        if table.has_betting:
            player.bet = player.bet or FACE_DOWN
    return _over_the_orders(table, view)


def _do_business(table: State) -> None:
    assert table.to_act is not None
    view = table.view(table.to_act)
    table.apply(business.choose(view, view.legal_actions()), NoLuck())


def _over_the_orders(table: State, view: View) -> Chances:
    """Until the turn order is drawn, each star is as likely to be in any place."""
    order, outlook, each = table.order, Outlook(table, view.seat), []
    for first in range(1 if view.order else len(order)):
        table.order = order[first:] + order[:first]
        table.phase, table.round, table.turn = Phase.TURN, 1, table.standing[0]
        each.append(outlook.chances(table))
    return mixed([1 / len(each)] * len(each), each)
