"""The Sands, as the shell sees it."""

from collections.abc import Iterator
from fractions import Fraction

from game.rules.contract import Event
from game.rules.info import GameInfo
from game.rules.luck import Luck
from game.rules.options import LiveChoices, Option, Value
from game.rules.sands.arena import arena_from
from game.rules.sands.body import successes
from game.rules.sands.booking import BOOKING
from game.rules.sands.builds import build_from, option_value, ready_gladiators
from game.rules.sands.charts import CHARTS
from game.rules.sands.commentary import COMMENTARY
from game.rules.sands.events import Rolled
from game.rules.sands.narration import narrate
from game.rules.sands.opening import SEAT_OPTIONS, lay_out
from game.rules.sands.orders import ORDERS
from game.rules.sands.published import PUBLISHED_TURN
from game.rules.sands.state import State, View


def _name_of(value: Value) -> str:
    return build_from(value).name


def _who_fights(seat: int, default: str) -> Option:
    return Option(
        SEAT_OPTIONS[seat],
        f"{SEAT_OPTIONS[seat].title()} gladiator",
        "A ready gladiator, or one that you have built.",
        default,
        LiveChoices(
            lambda: {
                key: f"{build.name}, {build.armatura}" for key, build in ready_gladiators().items()
            }
        ),
        seat=seat,
        read=option_value,
        name_of=_name_of,
    )


def _luck(event: Event, view: View) -> Iterator[Luck]:
    """Every die on which he needed a success. No Arena Die or location is plainly the best."""
    if isinstance(event, Rolled) and event.threshold is not None:
        won, each = successes(event.faces, event.threshold), Fraction(7 - event.threshold, 6)
        yield Luck.of_tries(event.seat, "successes", won, len(event.faces), each)


SANDS = GameInfo(
    id="sands",
    name="The Sands",
    hook="Seize the advantage, press it while your dice last, and keep the crowd on your side.",
    players=range(2, 3),
    minutes="15–25",
    credit="After Blood on the Sands, by Frank Sultana",
    options=(_who_fights(0, "marcus"), _who_fights(1, "titus")),
    orders=ORDERS,
    default_map="arena",
    tiles=("sand", "start", "pillar"),
    check_plan=arena_from,
    lay_out=lay_out,
    narrate=narrate,
    luck=_luck,
    state_type=State,
    rules_version=1,
    figure_labels={"wounds": "Wounds", "fatigue": "Fatigue", "favour": "Favour"},
    round_name="turn",
    examples=(PUBLISHED_TURN,),
    weight="medium",
    short_form={"first": "kalendio", "second": "kalendio"},
    charts=CHARTS,
    booking=BOOKING,
    commentary=COMMENTARY,
)
