"""Ways to The Hunt's camp, and to its table at the most crowded."""

import functools
import itertools

from game.rules.chance import SeededChance
from game.rules.contract import Outcome
from game.rules.hexes import distance
from game.rules.hunt.forecast import forecast
from game.rules.hunt.situation import Phase
from tests.ui.driver import plan
from tests.ui.stops.steps import at_camp, clicks

PARTY = [(4, 4), (4, 3), (4, 5), (3, 4)]
FOES = [
    ("cretan_bull", (5, 4), "gore"),
    ("nemean_lion", (6, 4), "roar"),
    ("leopard", (5, 3), "flurry"),
    ("leopard", (5, 5), "pounce"),
    ("boar", (8, 4), "charge"),
    ("wolf", (3, 3), "go_for_the_throat"),
]
BOONS = ["drill", "amulet", "all_in", "iron_boss", "javelin", "death_blow", "riposte"]
SHOVE = {
    "part": "champions",
    "round": 3,
    "champions": [{"at": (2, 2), "wounds": 7}, {"at": (2, 1), "wounds": 5}, {"at": (1, 3)}],
    "beasts": [
        {"foe": "boar", "at": (3, 2), "intent": "rip", "quarry": 1, "wounds": 4},
        {"foe": "boar", "at": (4, 3), "intent": "charge", "quarry": 2},
        {"foe": "lion", "at": (1, 1), "intent": "savage", "quarry": 1, "wounds": 4},
        {"foe": "wolf", "at": (1, 2), "intent": "go_for_the_throat", "quarry": 0},
    ],
}


def melee(part, party, foes, keys, driver, names, arena=None):
    champions = [{"at": at, "wounds": 9, "boons": BOONS} for at in PARTY[:party]]
    beasts = [{"foe": foe, "at": at} for foe, at, _ in foes]
    if part != "intents":
        beasts = [beast | {"intent": foe[2]} for beast, foe in zip(beasts, foes, strict=True)]
    position = {"champions": champions, "beasts": beasts, "part": part, "round": 30}
    _play(position, keys, driver, names, arena)


def _play(position, keys, driver, names, arena=None):
    seats, kits = (
        ("human",) * (len(position["champions"]) + 1),
        {"first": "bestiarius", "second": "venator"},
    )
    driver.start(plan("hunt", seats, seed=3, names=names, position=position, map=arena, **kits))
    clicks(*keys)(driver, names)
    driver.wait(0.3)  # for the camera, without which nothing is marked on the sand


def after_steps(results, gauntlet):
    """Each result is whether the party won a richer fight. It has every reward but the last's."""
    party = len(gauntlet.party)
    figures = ({"wounds": 12, "damage": 47, "kills": 2},) * party + ({},)
    for won in results:
        gauntlet = rewarded(gauntlet)
        if gauntlet.fork:
            gauntlet = gauntlet.take(1)
        scores = (float(won),) * party + (float(not won),)
        outcome = Outcome(scores, (1,) * len(scores), "", 4, False, figures)
        gauntlet = gauntlet.after(outcome, SeededChance(gauntlet.step))
    return gauntlet


def rewarded(gauntlet):
    while (seat := gauntlet.choosing) is not None:
        gauntlet = gauntlet.choose(seat, gauntlet.party[seat].offer[0])
    return gauntlet


def camp(results, players, driver, names, then=lambda gauntlet: gauntlet):
    at_camp(driver, "gauntlet", lambda run: then(after_steps(results, run)), names, players)


def _touching(view):
    standing = [each.at for each in (*view.champions, *view.beasts) if each.health]
    return sum(distance(*pair) == 1 for pair in itertools.combinations(standing, 2))


FULLNESS = {
    "figures that touch": _touching,
    "figures that touch in a turn": lambda view: _touching(view) * (view.phase is Phase.ACTING),
    "hexes crossed by intents": lambda view: sum(
        len(c.path) for c in forecast(view).courses.values()
    ),
}
FULLEST_OPTIONS = {"encounter": "stampede"}

_CAT, _STAY = [("leopard", (5, 3), "flurry")], ("card", "stay")
STOPS = {
    "hunt committing": functools.partial(melee, "intents", 3, FOES[:4], [("card", "charge")]),
    "hunt acting": functools.partial(melee, "champions", 4, FOES, []),
    "hunt shoving": functools.partial(_play, SHOVE, [("card", "shove"), ("target", 3)]),
    "hunt prowling": functools.partial(melee, "beasts", 1, _CAT, [], arena="pyres"),
    "hunt targeting": functools.partial(melee, "beasts", 4, _CAT, [_STAY], arena="ruins"),
    "hunt defending": functools.partial(melee, "beasts", 2, FOES[:2], [], arena="den"),
    "hunt dodging": functools.partial(
        melee, "beasts", 1, FOES[:2], ["token"] * 7 + ["roll"], arena="den"
    ),
    "hunt camp": functools.partial(camp, [], 2),
    "hunt reward": functools.partial(camp, [True] * 5, 2),
    "hunt fork": functools.partial(camp, [True] * 3, 5, then=rewarded),
    "hunt last camp": functools.partial(camp, [True] * 6, 5, then=rewarded),
    "hunt gauntlet won": functools.partial(camp, [True] * 7, 4),
    "hunt gauntlet lost": functools.partial(camp, [True] * 3 + [False], 3),
}
