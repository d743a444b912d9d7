"""The campaign's tunable numbers, which `data/numbers.toml` explains."""

from msgspec import Struct

from game.rules.booking import Risk
from game.rules.data import cached_data, load_data

BySeason = tuple[int, int, int]


class Table(Struct, frozen=True, forbid_unknown_fields=True):
    """A table of a data file."""


class Money(Table, frozen=True):
    start: int
    upkeep: int
    upkeep_each: int
    kitchen_saving: int
    iron: int
    fame_a_coin: int
    wage: BySeason
    price: int
    price_a_point: int
    price_a_fame: int
    sale_percent: int
    hunger_fame: int
    notices: tuple[int, ...]


class Host(Table, frozen=True):
    name: str
    purse_percent: int
    fame_percent: int
    wish_coins: BySeason = (0, 0, 0)
    wish_fame: BySeason = (0, 0, 0)


class Rewards(Table, frozen=True):
    purse: tuple[int, int, int]
    purse_percent_by_season: BySeason
    purse_percent_by_risk: dict[Risk, int]
    purse_percent_a_fame: int
    loser_percent: int
    fame: dict[Risk, float]
    fame_by_season: BySeason
    fame_percent_a_point: int
    games_fame: BySeason
    nemesis_fame: int
    upset_lead: int
    most_upset_fame: int
    taken_percent: int
    conceded_percent: int
    own_percent: int
    hosts: dict[str, Host]


class Growth(Table, frozen=True):
    levels: tuple[int, ...]
    experience_won: int
    experience_lost: int
    level_fame: int
    practice: tuple[int, int, int, int]
    pace: int
    posts_pace: int
    trainer_pace: int
    trainer_best_pace: int
    show_fame: int
    victory_show_fame: int
    name_in_town: int
    sword_fame: int
    sword_wins: int


class Harm(Table, frozen=True):
    fatigue: int
    most_fatigue: int
    most_injury: int
    weeks_of_full_harm: float
    beaten_weeks: int
    scar_percent: int
    death_percent: int
    most_mercy_of_fame: int


class Rivals(Table, frozen=True):
    roster: tuple[int, ...]
    points: BySeason
    pace: int
    fame: tuple[int, int, int, int]
    bout_fame: BySeason
    win_percent: int
    win_percent_a_point: int
    risks: tuple[Risk, ...]
    nemesis_percent: int


class Numbers(Table, frozen=True):
    candidates: int
    market: int
    recruit_points: BySeason
    gentle_weeks: int
    withheld: int
    weeks_off_the_bill: int
    event_percent: int
    money: Money
    rewards: Rewards
    growth: Growth
    harm: Harm
    rivals: Rivals


@cached_data
def numbers() -> Numbers:
    return load_data(__package__, "numbers.toml", Numbers)
