"""What the winner of a contract may get besides the purse, read from `data/prizes.toml`."""

from collections.abc import Mapping

from game.rules.data import cached_data, load_data
from game.rules.rome.effects import Effects
from game.rules.rome.events import events


class Prize(Effects, frozen=True):
    occasion: str
    seasons: tuple[int, ...] = (0, 1, 2)
    purse_percent: int = 100
    """A host who gives a great deal pays less."""


@cached_data
def prizes() -> Mapping[str, Prize]:
    loaded = load_data(__package__, "prizes.toml", dict[str, Prize])
    for key, prize in loaded.items():
        prize.check_names(f"prizes.toml: {key}", events())
    return loaded
