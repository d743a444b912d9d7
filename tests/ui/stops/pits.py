"""The ways to the most crowded moments of The Pits."""

import functools

from game import api
from game.rules.booking import Fighter
from game.rules.pits.arena import SPACES
from game.rules.pits.situation import NEVER
from tests.ui.driver import plan
from tests.ui.stops.steps import at_table


def _beside_a_rival(keys, driver, names, seats=("human", "veteran"), wounds=()):
    gladiators = [
        {
            "at": "d5",
            "worn": ["AD", "QD", "7D", "10S", "KH", "2D"],
            "wounds": ["left leg"],
            "seen": ["c5", "d4"],
        },
        {
            "at": "e5",
            "worn": ["AH", "KC", "QH", "7C", "3H", "2H", "5D", "6D"],
            "wounds": wounds,
        },
    ]
    position = {"gladiators": gladiators}
    driver.start(
        plan(seats=seats, seed=0, names=names, position=position, kills=2), automatic_throws=True
    )
    while driver.at("HandOverScene"):
        driver.click("take")
    for key in keys:
        driver.click(key)


def _recap(driver, names):
    at_table("pits", 0, people=4)(driver, names)
    match, bot = driver.match, api.make_bot("pits", "veteran")
    while match.view(api.PUBLIC).round < 4:
        match.play(bot.choose(match.view(match.to_act)))
    driver.app.change_settings(automatic_throws=True)
    while driver.director.hot_seat.shown < match.beats - 1:
        driver.click("take")


def _contract(key, driver, names):
    own = Fighter("Nubia", "hoplomachus", 5, 3, 4, 3, traits=("showman", "brutal"))
    rival = Fighter("Pugnax", "thraex", 3, 3, 2, 3, hurt=2)
    booking = api.GAMES["pits"].booking
    options, _, position, _ = booking.stage(booking.contracts()[key], [own], rival)
    driver.start(plan(seed=3, names=names, position=position, **options), automatic_throws=True)


_ATTACK = ("attack", ("aim", 1))
STOPS = {
    "pits aiming": functools.partial(
        _beside_a_rival, ["attack"], wounds=["right foot", "right leg", "left foot"]
    ),
    "pits shielding": functools.partial(_beside_a_rival, ["shield"]),
    "pits again": functools.partial(_beside_a_rival, _ATTACK),
    "pits watched": functools.partial(_beside_a_rival, _ATTACK, seats=("human", "human")),
    "pits recap": _recap,
    "pits laurel": functools.partial(_contract, "the_laurel"),
    "pits hare": functools.partial(_contract, "the_hare"),
}


def _near(view, reach):
    """The rivals within so many steps of seat 0."""
    steps = view.terms.arena.steps_from(view.gladiators[0].place)
    return sum(steps.get(rival.place, 99) <= reach for rival in view.gladiators[1:])


def _cards_worn(view):
    return sum(len(gladiator.equipment) for gladiator in view.gladiators)


def _marks(view):
    looks = (when[space] for when in view.looked_at[1:] for space in SPACES if view.piles[space])
    return sum(when != NEVER for when in looks) * view.points


def _stack_underfoot(view):
    me = view.gladiators[0]
    return len(view.piles[me.place]) if me.has_looked and view.points else 0


FULLNESS = {
    "a crowd": lambda view: (_near(view, 1), _near(view, 2), _cards_worn(view)),
    "most cards worn": _cards_worn,
    "most marks on lit spaces": _marks,
    "the tallest stack": _stack_underfoot,
}
