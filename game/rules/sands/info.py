"""The Sands, as the shell sees it."""

from game.rules.info import GameInfo
from game.rules.options import Option
from game.rules.sands.arena import arena_from
from game.rules.sands.builds import build_from, option_value, ready_gladiators
from game.rules.sands.narration import narrate
from game.rules.sands.opening import SEAT_OPTIONS, start
from game.rules.sands.orders import ORDERS


def _who_fights(seat: int, default: str) -> Option:
    return Option(
        SEAT_OPTIONS[seat],
        f"{SEAT_OPTIONS[seat].title()} gladiator",
        "A ready gladiator, or one that you have built.",
        default,
        {key: f"{build.name}, {build.armatura}" for key, build in ready_gladiators().items()},
        seat=seat,
        read=option_value,
        name_of=lambda value: build_from(value).name,
    )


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
    check_plan=arena_from,
    start=start,
    narrate=narrate,
)
