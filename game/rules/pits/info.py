"""The Pits, as the shell sees it."""

from game.rules.contract import Action
from game.rules.info import GameInfo, StandingOrder
from game.rules.options import Option, switch
from game.rules.pits.actions import EndTurn, PlaceShield
from game.rules.pits.arena import arena_from
from game.rules.pits.narration import narrate
from game.rules.pits.opening import start
from game.rules.pits.situation import Phase
from game.rules.pits.state import View


def _end_spent_turn(view: View) -> Action | None:
    return EndTurn() if view.phase is Phase.ACTING and not view.points else None


def _keep_shield(view: View) -> Action | None:
    attacked = view.phase is Phase.PLACING and view.threatened == view.seat
    return PlaceShield(view.gladiators[view.seat].cover) if attacked else None


PITS = GameInfo(
    id="pits",
    name="The Pits",
    hook="Search the sand for a full suit of armour, or kill for it.",
    players=range(2, 5),
    minutes="15–30",
    credit="After the print-and-play board game The Pits",
    options=(
        switch("short", "Short game", "Win with weapon, shield and any five armour of one suit."),
        Option(
            "kills",
            "Win by kills",
            "This many kills also win the match.",
            0,
            {0: "Off", 1: "1", 2: "2", 3: "3", 5: "5"},
            range(100),
        ),
        Option(
            "round_limit",
            "Round limit",
            "After this many rounds, most cards of one suit wins.",
            100,
            {limit: str(limit) for limit in (20, 40, 60, 100, 200)},
            range(1, 10_001),
        ),
        switch("memory_aid", "Memory aid", "Cards that you have seen stay marked.", default=True),
        switch(
            "ask_shield",
            "Shield on attack",
            "Place your shield before each attack on you, instead of in your own turn.",
        ),
    ),
    orders=(
        StandingOrder("end_spent_turn", "End my turn at no actions", _end_spent_turn, True),
        StandingOrder("keep_shield", "Leave my shield when attacked", _keep_shield),
    ),
    default_map="amphitheatre",
    check_plan=arena_from,
    start=start,
    narrate=narrate,
    has_secrets=True,
)
