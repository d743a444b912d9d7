"""The Roses, as the shell sees it."""

from game.rules.contract import Event
from game.rules.info import GameInfo, any_plan
from game.rules.options import Option, switch
from game.rules.roses import events
from game.rules.roses.booking import BOOKING
from game.rules.roses.charts import CHARTS
from game.rules.roses.commentary import COMMENTARY
from game.rules.roses.narration import narrate
from game.rules.roses.opening import lay_out
from game.rules.roses.orders import ORDERS
from game.rules.roses.state import State, View

_REVEALING = (
    events.EventOpened,
    events.SponsorsOffered,
    events.Drew,
    events.Shown,
    events.Rewarded,
)


def _reveals(event: Event, before: View) -> bool:
    match event:
        case events.Played(seat, card) | events.Discarded(seat, (card, *_)):
            return card not in before.players[seat].known
    return isinstance(event, _REVEALING)


ROSES = GameInfo(
    id="roses",
    name="The Roses",
    hook="Bid for a star, bet on the outcome, and answer card with card.",
    players=range(2, 6),
    minutes="10–60",
    credit="After Gladiatores: Blood for Roses, by Bad Cat Games",
    why_not_printed="The Roses follows a game that is on sale, so it is not offered for printing",
    options=(
        Option(
            "events",
            "Events",
            "A season has three to five. In the quick game of one, all start equally rich.",
            3,
            {1: "1", 3: "3", 4: "4", 5: "5"},
        ),
        switch("sponsors", "Sponsors", "Each school drafts one for every event.", default=True),
        switch("betting", "Betting", "Three or more players bet on each event.", default=True),
        switch(
            "wheel_perks", "Wheel perks", "Covering a perk on the wheel gives it.", default=True
        ),
        switch("foresight", "Events in advance", "All the season's events lie face up."),
        switch("plunder", "Wounds take favour", "A wound takes its favour from the victim."),
        switch("buy_sponsors", "Buy sponsors", "After the draft, wedges can buy another sponsor."),
        switch("lasting_tactics", "Tactics return", "A used tactic can be laid in a later event."),
        Option(
            "round_limit",
            "Round limit",
            "After this many rounds an event is ranked by life, then cards.",
            40,
            {limit: str(limit) for limit in (10, 20, 40)},
            range(1, 1001),
        ),
    ),
    orders=ORDERS,
    default_map="",
    tiles=(),
    check_plan=any_plan,
    lay_out=lay_out,
    narrate=narrate,
    luck=lambda event, view: (),
    state_type=State,
    rules_version=1,
    figure_labels={
        key: key.title() for key in ("glory", "victories", "loans", "life", "wounds", "favour")
    },
    deals_cards=True,
    has_secrets=True,
    reveals=_reveals,
    weight="medium",
    short_form={"events": 3},
    charts=CHARTS,
    booking=BOOKING,
    commentary=COMMENTARY,
)
