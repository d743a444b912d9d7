"""The ways to the most crowded moments of The Pits."""

import functools

from tests.ui.driver import plan


def _aiming_or_shielding(verb, driver, names):
    gladiators = [
        {
            "at": "d5",
            "worn": ["AD", "QD", "7D", "10S", "KH", "2D"],
            "wounds": ["left leg"],
            "seen": ["c5", "d4"],
        },
        {
            "at": "e5",
            "worn": ["AH", "KC", "QH", "7C", "3H"],
            "wounds": ["right foot", "right leg", "left foot"],
        },
    ]
    position = {"gladiators": gladiators}
    driver.start(plan(seed=0, names=names, position=position, kills=2), automatic_throws=True)
    driver.click(verb)


STOPS = {
    "pits aiming": functools.partial(_aiming_or_shielding, "attack"),
    "pits shielding": functools.partial(_aiming_or_shielding, "shield"),
}
