"""The ways to the scenes of The Sands, and to its most crowded moments."""

import functools

from msgspec.structs import replace

from game.rules.booking import Fighter
from game.rules.hexes import distance
from game.rules.sands.answers import answers
from game.rules.sands.booking import contracts, stage
from game.rules.sands.builds import Build, ready_gladiators
from game.rules.sands.deeds import Deed
from game.rules.sands.previews import offers, routes
from game.rules.sands.situation import Phase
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
    clicks(*(("offer", key) for key in keys))(driver, names)


def _sands_contract(key, driver, names):
    """With as many traits and dice as a gladiator of the campaign can have."""
    traits = ("slow_starter", "short_winded", "vengeful")
    star = Fighter("Achillia", "retiarius", 5, 5, 5, 4, 60, traits, hurt=3)
    _, arena, position, _ = stage(contracts()[key], [star], star)
    dice = ["foot", "swords & laurel", "skull", "laurel", "swords"] * 2 + ["foot"]
    for each in position["gladiators"]:
        each |= {"dice": dice, "prone": True, "disarmed": True, "fatigue": 9}
    position |= {"advantage": 0}
    driver.start(plan("sands", ("human", "human"), names=names, position=position, map=arena))


def _sands_roster(driver, names):
    model = ready_gladiators()["titus"]
    save_roster("sands", Build, [replace(model, name=name) for name in ("Celadus", *names)])
    clicks("play", "sands", ("build", 0), "roster")(driver, names)


def _sands_overspent(driver, names):
    save_roster("sands", Build, [replace(ready_gladiators()["titus"], skill=5, stamina=5)])
    clicks("play", "sands", ("build", 0), "roster", ("edit", 0))(driver, names)


STOPS = {
    "sands builder": clicks("play", "sands", ("build", 0)),
    "sands overspent": _sands_overspent,
    "sands roster": _sands_roster,
    "sands acting": functools.partial(_sands_fight, []),
    "sands mark": functools.partial(_sands_contract, "in_the_shade"),
    "sands survival": functools.partial(_sands_contract, "until_the_trumpet"),
    "sands yielding": functools.partial(_sands_fight, ["yield"]),
    "sands aiming": functools.partial(_sands_fight, ["aimed_strike"]),
    "sands defending": functools.partial(_sands_fight, ["feint"]),
    "sands boosting": functools.partial(_sands_fight, ["feint", "evade"]),
    "sands rerolling": functools.partial(_sands_fight, ["feint", "evade", "roll"]),
}


def _hexes_behind(view):
    """Hexes on offer that lie just behind a figure, which is where he could hide them."""
    offered = [place for deed in (Deed.STEP, Deed.STEP_ATTACK) for place in routes(view, deed)]
    offered = offered if view.phase is Phase.ACTING and not view.engaged else []
    return sum(_is_behind(p, each.at) for p in offered for each in view.gladiators)


def _evades_behind(view):
    offered = {answer.retreat.place for answer in answers(view) if answer.retreat}
    return sum(_is_behind(p, each.at) for p in offered for each in view.gladiators)


def _is_behind(place, figure):
    return place.r < figure.r and distance(place, figure) <= 2


def _conditions(view):
    states = ("weary", "prone", "disarmed", "entangled", "cornered")
    return sum(getattr(each, state) for each in view.gladiators for state in states)


FULLNESS = {
    "hexes behind a figure": _hexes_behind,
    "an Evade's hexes behind a figure": _evades_behind,
    "open cards": lambda view: sum(bool(offer.actions) for offer in offers(view)),
    "conditions, one above the other": lambda view: (
        _conditions(view) + 2 * (view.engaged and view.holder.at.r != view.rival.at.r)
    ),
}
FULLEST_OPTIONS = {"first": "verus", "second": "kalendio", "map": "pillars"}
