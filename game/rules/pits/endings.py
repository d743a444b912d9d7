"""The ways that a match ends. Each gives the outcome, or None if play goes on."""

from game.rules.contract import Outcome
from game.rules.log_text import count
from game.rules.pits.cards import Suit
from game.rules.pits.gladiator import Gladiator
from game.rules.pits.situation import Situation
from game.rules.pits.terms import Prize, Progress

Ending = Outcome | None


def by_full_suit(state: Situation, suit: Suit) -> Ending:
    terms = state.terms
    if not terms.wins_with(state.gladiators[state.turn], suit):
        return None
    armour = f"{count(terms.goal - 2, 'piece')} of armour"
    won_with = f"weapon, shield and {armour} in {suit}" if terms.short else f"a full suit of {suit}"
    return _outcome(state, won_with, winner=state.turn)


def by_kills(state: Situation) -> Ending:
    if not 0 < state.terms.kills_to_win <= state.gladiators[state.turn].kills:
        return None
    deed = "knockdown" if state.gladiators[state.turn].runner.armatura else "kill"
    return _outcome(state, count(state.terms.kills_to_win, deed), winner=state.turn)


def by_prize(state: Situation) -> Ending:
    prize = state.terms.prize
    if not prize or state.gladiators[state.turn].held < prize.turns:
        return None
    reason = f"{prize_name(prize)} held for {count(prize.turns, 'turn')}"
    return _outcome(state, reason, winner=state.turn)


def prize_name(prize: Prize) -> str:
    return f"the {prize.card.title}" if prize.card else "the laurel"


def at_round_limit(state: Situation) -> Ending:
    if state.round < state.terms.round_limit:
        return None
    longest = max(each.held for each in state.gladiators)
    held_longest = sum(each.held == longest for each in state.gladiators) == 1
    lead = "the prize held longest" if held_longest else "most cards of one suit"
    return _outcome(state, f"{lead} at the round limit", limit_reached=True)


def last_one_in(state: Situation) -> Ending:
    if sum(not gladiator.conceded for gladiator in state.gladiators) > 1:
        return None
    return _outcome(state, "every rival conceded")


def _longest_suit(gladiator: Gladiator) -> Progress:
    """Most cards of one suit; the better suit breaks a tie, but no cards at all have no suit."""
    held = (Progress(gladiator.cards_of(card.suit), card.suit) for card in gladiator.equipment)
    return max(held, default=Progress(0, Suit.CLUBS))


def _figures(state: Situation, gladiator: Gladiator) -> dict[str, int]:
    figures = {"in one suit": _longest_suit(gladiator).cards}
    if state.terms.prize:
        figures = {"held": gladiator.held}
    if gladiator.runner.armatura:
        if gladiator.wounds or not gladiator.deaths:  # a fall wipes the wounds that caused it
            figures["wounds"] = len(gladiator.wounds)
        return figures | {"falls": gladiator.deaths}
    return figures | {"kills": gladiator.kills, "deaths": gladiator.deaths}


def _outcome(
    state: Situation, reason: str, *, winner: int | None = None, limit_reached: bool = False
) -> Outcome:
    standings = [
        (seat == winner, not gladiator.conceded, gladiator.held, *_longest_suit(gladiator))
        for seat, gladiator in enumerate(state.gladiators)
    ]
    carried = tuple(_figures(state, each) for each in state.gladiators)
    return Outcome.from_standings(
        standings, reason, state.round, limit_reached=limit_reached, carried=carried
    )
