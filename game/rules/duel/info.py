"""The Duel and its career, as the shell sees them."""

from collections.abc import Iterator
from fractions import Fraction

from game.rules.contract import Event
from game.rules.duel import charts
from game.rules.duel.booking import BOOKING, SHORT_LIMIT
from game.rules.duel.builds import build_from, option_value, ready_gladiators
from game.rules.duel.career import Career
from game.rules.duel.commentary import COMMENTARY
from game.rules.duel.events import Purpose, Revealed, Rolled
from game.rules.duel.narration import narrate
from game.rules.duel.opening import SEAT_OPTIONS, lay_out
from game.rules.duel.orders import ORDERS
from game.rules.duel.state import State, View
from game.rules.info import GameInfo, any_plan
from game.rules.luck import Luck
from game.rules.options import LiveChoices, Option, Value, switch
from game.rules.series import SeriesInfo


def _name_of(value: Value) -> str:
    return build_from(value).name


def _who_fights(key: str, label: str, seat: int, default: str) -> Option:
    return Option(
        key,
        label,
        "A ready gladiator, or one that you have built.",
        default,
        LiveChoices(
            lambda: {key: f"{build.name} the {key}" for key, build in ready_gladiators().items()}
        ),
        seat=seat,
        read=option_value,
        name_of=_name_of,
    )


_DARE = switch(
    "dare",
    "Strike or dare",
    "Throw again for a greater blow, or spend a die on your weapon's art. Health is higher.",
    default=True,
)


def _luck(event: Event, view: View) -> Iterator[Luck]:
    if isinstance(event, Rolled) and event.purpose is not Purpose.INITIATIVE:
        faces = event.faces + event.luck
        yield Luck.of_tries(event.seat, "sixes", faces.count(6), len(faces), Fraction(1, 6))


def _before_initiative(view: View) -> bool:
    return view.first is None


def _reveals(event: Event, before: View) -> bool:
    return isinstance(event, Revealed)


DUEL = GameInfo(
    id="duel",
    name="The Duel",
    hook="Build a gladiator, throw handfuls of dice, and fight your way to the wooden sword.",
    players=range(2, 3),
    minutes="5–10",
    credit="After Gladiators, by Tenzing Kernan",
    options=(
        _who_fights(SEAT_OPTIONS[0], "First gladiator", 0, "brute"),
        _who_fights(SEAT_OPTIONS[1], "Second gladiator", 1, "wall"),
        Option(
            "turn_limit",
            "Turn limit",
            "After this many turns each, the larger share of health wins.",
            60,
            {15: "15 turns", 30: "30 turns", 60: "60 turns"},
            limits=range(1, 1000),
        ),
        _DARE,
    ),
    orders=ORDERS,
    default_map="",
    tiles=(),
    check_plan=any_plan,
    lay_out=lay_out,
    narrate=narrate,
    luck=_luck,
    state_type=State,
    rules_version=1,
    figure_labels={"health": "Health", "damage dealt": "Damage dealt"},
    has_secrets=True,
    secrets_remain=_before_initiative,
    reveals=_reveals,
    round_name="turn",
    weight="light",
    short_form={"turn_limit": SHORT_LIMIT},
    charts={"skills": charts.skills, "weapons": charts.weapons, "arts": charts.arts},
    booking=BOOKING,
    commentary=COMMENTARY,
)

SERIES = SeriesInfo(
    id="career",
    name="The Career",
    hook="Train between bouts, beat twelve rivals, and win the wooden sword of freedom.",
    game=DUEL.id,
    players=range(1, 2),
    options=(
        _who_fights("gladiator", "Gladiator", 0, "wall"),
        switch("death", "Permanent death", "Each time you fall, a die decides: on a 1 you die."),
        _DARE,
    ),
    start=Career.begun,
    state_type=Career,
    version=1,
    roster_entry=Career.survivor,
)
