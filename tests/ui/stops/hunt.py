"""Ways to The Hunt's camp, and to its table at the most crowded."""

import functools

from msgspec.structs import replace

from game.rules.chance import SeededChance
from game.rules.contract import Outcome
from game.rules.hunt.kits import boons
from tests.ui.driver import plan
from tests.ui.stops.steps import at_camp, clicks

PARTY = [(4, 4), (4, 3), (4, 5), (3, 4)]
FOES = [
    ("cretan_bull", (5, 4), "gore"),
    ("nemean_lion", (6, 4), "roar"),
    ("leopard", (5, 3), "flurry"),
    ("leopard", (5, 5), "pounce"),
    ("archer", (7, 4), "take_aim"),
    ("wolf", (6, 3), "go_for_the_throat"),
]
EVERY_BOON = [key for key, boon in boons().items() if not boon.heals]


def melee(part, party, foes, keys, driver, names):
    champions = [{"at": at, "wounds": 9, "boons": EVERY_BOON} for at in PARTY[:party]]
    beasts = [{"foe": foe, "at": at} for foe, at, _ in FOES[:foes]]
    if part != "intents":
        beasts = [beast | {"intent": foe[2]} for beast, foe in zip(beasts, FOES, strict=False)]
    position = {"champions": champions, "beasts": beasts, "part": part, "round": 30}
    seats = ("human",) * (party + 1)
    driver.start(plan("hunt", seats, seed=3, names=names, position=position, first="bestiarius"))
    clicks(*keys)(driver, names)


def after_encounters(results, gauntlet):
    """Each result is whether the party won. It has taken every reward but those of the last."""
    party = len(gauntlet.party)
    figures = ({"wounds": 12, "damage": 47, "kills": 2},) * party + ({},)
    for won in results:
        while (seat := gauntlet.choosing) is not None:
            gauntlet = gauntlet.choose(seat, gauntlet.party[seat].offer[0])
        scores = (float(won),) * party + (float(not won),)
        outcome = Outcome(scores, (1,) * len(scores), "", 4, False, figures)
        gauntlet = gauntlet.after(outcome, SeededChance(gauntlet.won))
    return gauntlet


def camp(results, players, keys, driver, names):
    change = functools.partial(after_encounters, results)
    at_camp(driver, "gauntlet", change, names, players)
    clicks(*keys)(driver, names)


def _before_the_boss(driver, names):
    def rewarded(gauntlet):
        gauntlet = after_encounters([True] * 6, gauntlet)
        return replace(gauntlet, party=tuple(replace(m, offer=()) for m in gauntlet.party))

    at_camp(driver, "gauntlet", rewarded, names, 5)


_ONSLAUGHT, _STAY = ("card", "onslaught"), ("card", "stay")
STOPS = {
    "hunt committing": functools.partial(melee, "intents", 3, 4, []),
    "hunt acting": functools.partial(melee, "champions", 4, 6, []),
    "hunt boosting": functools.partial(melee, "champions", 2, 1, [_ONSLAUGHT, "more"]),
    "hunt prowling": functools.partial(melee, "beasts", 1, 2, []),
    "hunt targeting": functools.partial(melee, "beasts", 4, 5, [_STAY]),
    "hunt defending": functools.partial(melee, "beasts", 1, 3, [_STAY, "more"]),
    "hunt dodging": functools.partial(melee, "beasts", 1, 2, [_STAY, ("space", 1)]),
    "hunt camp": functools.partial(camp, [], 2, []),
    "hunt reward": functools.partial(camp, [True] * 3, 3, []),
    "hunt last camp": _before_the_boss,
    "hunt gauntlet won": functools.partial(camp, [True] * 7, 4, []),
    "hunt gauntlet lost": functools.partial(camp, [True] * 3 + [False], 2, []),
}
