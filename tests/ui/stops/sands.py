"""The ways to the scenes of The Sands, and to its most crowded moments."""

import functools

from msgspec.structs import replace

from game.rules.sands.builds import Build, ready_gladiators
from game.storage.roster import save_roster
from tests.ui.driver import plan
from tests.ui.stops.steps import clicks


def _sands_fight(keys, driver, names):
    """As many cards, conditions and dice as a bout can have."""
    dice = ["foot"] * 3 + ["swords & laurel"] * 3 + ["skull", "laurel", "swords", "swords"]
    hurt = {"dice": dice, "wounds": {"right arm": 6, "left leg": 4}, "fatigue": 11, "favour": -2}
    hurt |= {"disarmed": True, "bleeding": 10}
    gladiators = [{"at": (4, 4), "prone": True, "entangled": True} | hurt, {"at": (5, 4)} | hurt]
    position = {"gladiators": gladiators, "advantage": 0, "turn": 12}
    pair = {"first": "astyanax", "second": "kalendio"}
    driver.start(plan("sands", ("human", "human"), names=names, position=position, **pair))
    clicks(*(key if key == "yield" else ("offer", key) for key in keys))(driver, names)


def _sands_roster(driver, names):
    model = ready_gladiators()["titus"]
    save_roster("sands", Build, [replace(model, name=name) for name in ("Celadus", *names)])
    clicks("play", "sands", ("build", 0), "roster")(driver, names)


STOPS = {
    "sands builder": clicks("play", "sands", ("build", 0)),
    "sands roster": _sands_roster,
    "sands acting": functools.partial(_sands_fight, []),
    "sands yielding": functools.partial(_sands_fight, ["yield"]),
    "sands aiming": functools.partial(_sands_fight, ["aimed_strike"]),
    "sands defending": functools.partial(_sands_fight, ["feint"]),
    "sands boosting": functools.partial(_sands_fight, ["feint", "evade"]),
    "sands rerolling": functools.partial(_sands_fight, ["feint", "evade", "roll", "roll"]),
}
