"""The Pits, as the shell sees it."""

from collections.abc import Iterator

from game.rules.contract import Action, Event
from game.rules.info import GameInfo, StandingOrder
from game.rules.luck import Luck
from game.rules.options import Option, switch
from game.rules.pits import combat, events
from game.rules.pits.actions import EndTurn, PlaceShield
from game.rules.pits.arena import arena_from
from game.rules.pits.booking import BOOKING
from game.rules.pits.charts import CHARTS
from game.rules.pits.commentary import COMMENTARY
from game.rules.pits.narration import narrate
from game.rules.pits.opening import lay_out
from game.rules.pits.situation import Phase
from game.rules.pits.state import State, View


def _end_spent_turn(view: View) -> Action | None:
    return EndTurn() if view.phase is Phase.ACTING and not view.points else None


def _keep_shield(view: View) -> Action | None:
    attacked = view.phase is Phase.PLACING and view.threatened == view.seat
    return PlaceShield(view.gladiators[view.seat].cover) if attacked else None


def _luck(event: Event, view: View) -> Iterator[Luck]:
    match event:
        case events.TurnBegan(seat, roll):
            yield Luck.of_pips(seat, "actions", roll)
        case events.Attacked(seat, target, white, blue):
            victim, numbers = view.gladiators[target], view.terms.numbers
            odds = combat.attack_odds(len(white), len(blue), victim, numbers)
            result = combat.resolve(victim, combat.area_struck(sum(white)), max(blue), numbers)
            hit = result in (combat.Result.WOUNDED, combat.Result.KILLED)
            yield Luck.of_tries(seat, "hits", int(hit), 1, odds.hit)


def _reveals(event: Event, before: View) -> bool:
    """A look shows him a card, and wearing one that lay face down shows it to his rivals."""
    worn_unseen = isinstance(event, events.Equipped) and event.card in before.unseen_cards()
    return worn_unseen or isinstance(event, events.Looked)


def _part_of_an_attack(event: Event, view: View) -> bool:
    if isinstance(event, events.Moved):
        return event.after_kill
    return isinstance(event, events.Attacked | events.Struck | events.CoverShrank | events.Fell)


PITS = GameInfo(
    id="pits",
    name="The Pits",
    hook="Search the sand for a full suit of armour, or kill for it.",
    players=range(2, 5),
    minutes="15–30",
    credit="After the print-and-play board game The Pits",
    options=(
        Option(
            "short",
            "Length",
            "A full game is won with all thirteen cards of one suit, in about 45 rounds. A short"
            " one is won with its weapon, its shield and any five armour, in about 25.",
            False,
            {False: "Full: 13 cards, 30 min", True: "Short: 7 cards, 15 min"},
        ),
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
    tiles=("space", "gate", "pillar"),
    check_plan=arena_from,
    lay_out=lay_out,
    narrate=narrate,
    luck=_luck,
    state_type=State,
    rules_version=1,
    figure_labels={
        "in one suit": "In one suit",
        "kills": "Kills",
        "deaths": "Deaths",
        "held": "Turns held",
        "wounds": "Wounds",
        "falls": "Falls",
    },
    deals_cards=True,
    has_secrets=True,
    reveals=_reveals,
    watched_by_all=_part_of_an_attack,
    weight="light",
    short_form={"short": True, "round_limit": 20},
    charts=CHARTS,
    booking=BOOKING,
    commentary=COMMENTARY,
)
