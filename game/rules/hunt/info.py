"""The Hunt and its gauntlet, as the shell sees them."""

from collections.abc import Iterator
from fractions import Fraction

from game.rules.contract import Event
from game.rules.hunt import events
from game.rules.hunt.arena import TILES, arena_from
from game.rules.hunt.booking import BOOKING
from game.rules.hunt.charts import charts
from game.rules.hunt.commentary import COMMENTARY
from game.rules.hunt.foes import MOST_CHAMPIONS, encounters
from game.rules.hunt.gauntlet import Gauntlet, begin_gauntlet, road_from_route
from game.rules.hunt.kits import kits
from game.rules.hunt.narration import narrate
from game.rules.hunt.odds import attack_odds, defence_odds
from game.rules.hunt.opening import SEAT_OPTIONS, lay_out
from game.rules.hunt.state import State, View
from game.rules.hunt.track import Result
from game.rules.info import GameInfo
from game.rules.luck import Luck
from game.rules.options import LiveChoices, Option
from game.rules.series import SeriesInfo

_PLAYERS = range(2, MOST_CHAMPIONS + 2)
_LAST_SEAT = "Beastmaster"

_KITS = tuple(
    Option(
        key,
        f"{key.title()} champion",
        "The kit: the weapon, and the moves and combos that go with it.",
        list(kits())[seat % len(kits())],
        LiveChoices(lambda: {kit.id: kit.name for kit in kits().values()}),
        seat=seat,
    )
    for seat, key in enumerate(SEAT_OPTIONS)
)
_ENCOUNTER = Option(
    "encounter",
    "Encounter",
    "What comes through the gates, in any arena. A larger party meets more of them.",
    next(iter(encounters())),
    LiveChoices(lambda: {key: encounter.name for key, encounter in encounters().items()}),
)
_ROUND_LIMIT = Option(
    "round_limit",
    "Round limit",
    "The champions lose if a foe still stands after this many rounds.",
    30,
    {10: "10", 20: "20", 30: "30"},
    limits=range(1, 1000),
)


def _luck(event: Event, view: View) -> Iterator[Luck]:
    """The beastmaster rolls nothing, so whatever the champions' dice fail to do is his luck."""
    match event:
        case events.Struck(strike, track, int(), result):
            hit, odds = result is not Result.MISS, attack_odds(track).hit
            yield Luck.of_tries(strike.seat, "hits", int(hit), 1, odds)
            yield Luck.of_tries(view.beastmaster, "escapes", int(not hit), 1, 1 - odds)
        case events.LuckTested(seat, _, _, luck, passed):
            yield from _escape(view, seat, passed, Fraction(luck, 100))
        case events.Defended(assault, track, _, evaded) if track.stamina:
            yield from _escape(view, assault.seat, evaded, defence_odds(track).evade)


def _escape(view: View, seat: int, escaped: bool, odds: Fraction) -> Iterator[Luck]:
    yield Luck.of_tries(seat, "escapes", int(escaped), 1, odds)
    yield Luck.of_tries(view.beastmaster, "breaks", int(not escaped), 1, 1 - odds)


HUNT = GameInfo(
    id="hunt",
    name="The Hunt",
    hook="Face the beasts together. Stamina spent on the attack is not there to save you.",
    players=_PLAYERS,
    minutes="5–20",
    credit="After the Combat Track of Shards",
    options=(_ENCOUNTER, _ROUND_LIMIT, *_KITS),
    orders=(),
    default_map="venatio",
    tiles=TILES,
    check_plan=arena_from,
    lay_out=lay_out,
    narrate=narrate,
    luck=_luck,
    state_type=State,
    rules_version=1,
    figure_labels={
        "wounds": "Wounds",
        "damage": "Damage",
        "kills": "Kills",
        "evasions": "Evasions",
        "health": "Health left",
    },
    weight="medium",
    short_form={"encounter": _ENCOUNTER.default},
    last_seat=_LAST_SEAT,
    charts=charts(),
    booking=BOOKING,
    commentary=COMMENTARY,
)

SERIES = SeriesInfo(
    id="gauntlet",
    name="The Gauntlet",
    hook="Seven steps along a branching road, with wounds that last and rewards to win.",
    game=HUNT.id,
    players=_PLAYERS,
    options=_KITS,
    start=begin_gauntlet,
    state_type=Gauntlet,
    version=2,
    upgrades={1: road_from_route},
    last_seat=_LAST_SEAT,
)
