"""How a season ended, and where each school's glory came from."""

from collections.abc import Iterator

from game.rules.contract import Event
from game.rules.log_text import who
from game.rules.roses import events, narration, previews
from game.rules.roses.state import View

_EDGES = {
    "prizes": "by prizes",
    "crowd": "by the crowd's favour",
    "bets": "by betting well",
    "full wheel": "by filling the wheel",
    "hiring": "by hiring cheaply",
    "start": "by starting richer",
    "unplaced": "by wasting fewer wedges",
}


class Takings:
    """Every pay-out of the season, which a view does not keep."""

    def __init__(self) -> None:
        self._paid: dict[tuple[int, int], events.Rewarded] = {}
        """By event and seat."""
        self._unread: tuple[int, Iterator[Event]] = (0, iter(()))

    def note(self, event: int, reward: events.Rewarded) -> None:
        self._paid[event, reward.seat] = reward

    def recall(self, view: View, latest: Iterator[Event]) -> None:
        """A whole season is slow to read, so that waits until the result needs it."""
        self._unread = len(view.results) - 1, latest

    def of(self, seat: int) -> list[events.Rewarded]:
        number, latest = self._unread
        for event in latest:
            if isinstance(event, events.Rewarded):
                self.note(number, event)
            number -= isinstance(event, events.FightEnded)
        return [reward for reward in self._paid.values() if reward.seat == seat]


def sources(view: View, takings: Takings, seat: int) -> dict[str, int]:
    """They add up to his glory."""
    player, rewards = view.players[seat], takings.of(seat)
    won = {
        "prizes": sum(wedge.worth for reward in rewards for wedge in reward.prize),
        "crowd": sum(wedge.worth for reward in rewards for wedge in reward.traded),
        "bets": sum(reward.winnings.worth for reward in rewards if reward.winnings),
    }
    return {
        "start": player.earned - sum(won.values()),
        **won,
        "full wheel": player.bonus,
        "hiring": -player.spent - player.loan,
        "unplaced": player.money + player.spent - player.earned,
    }


def account(view: View, takings: Takings, seat: int) -> str:
    if view.bout:
        return view.star_of(seat).style.capitalize()
    (_, start), *rest = sources(view, takings, seat).items()
    terms = [f"{name} {glory:+}".replace("-", "−") for name, glory in rest if glory]
    return " · ".join([f"Start {start}", *terms])


def epilogue(view: View, takings: Takings) -> str:
    if view.bout:
        return narration.verdict(view)
    winner, second, *_ = previews.leaders(view)
    if view.players[second].conceded:
        return f"Every rival school has withdrawn, and {who(winner)} is left with the sand."
    own, his = (sources(view, takings, seat) for seat in (winner, second))
    lead = view.players[winner].glory - view.players[second].glory
    if lead:
        edge = _EDGES[max(_EDGES, key=lambda source: own[source] - his[source])]
        story = f"{who(winner)} ends {lead} glory ahead of {who(second)}, chiefly {edge}."
    else:
        story = f"{who(winner)} ties with {who(second)}, but did better in the last event."
    favour = {seat: sum(r.favour for r in takings.of(seat)) for seat in range(len(view.players))}
    darling, most = max(favour.items(), key=lambda each: each[1])
    if list(favour.values()).count(most) > 1:
        return f"{story} The crowd had no one favourite."
    return f"{story} The crowd threw most roses to {who(darling)}: {most} favour."
