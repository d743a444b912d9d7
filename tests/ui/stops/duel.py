"""The Duel's own scenes, and its table at its most crowded."""

import functools

from msgspec.structs import replace

from game.rules.chance import SeededChance
from game.rules.contract import Outcome
from game.rules.duel import previews
from game.rules.duel.builds import Build, Look, option_value, ready_gladiators
from game.rules.duel.rivals import ladder
from game.rules.duel.situation import FLOOR, Phase
from game.storage.gladiator_files import export_gladiator, gladiators_folder
from game.storage.roster import save_roster
from tests.ui.driver import plan
from tests.ui.stops.steps import at_camp, clicks

BUILDER = ("play", "duel", ("build", 0))
RANKS = {"attack": 9, "class_e": 12, "defence": 11, "armour": 4, "luck": 15, "heal": 15}
RANKS |= {"strength": 12, "retrieve": 12, "signature": 12, "focus": 10, "health": 15}
_GOAL = {"goal": {"aim": "blows", "count": 12, "least": 18}, "tally": 10}


def veteran(*weapons, name="Aquila", **more):
    move = "The Longest Name That a Move Ever Had"
    return Build(name, RANKS, weapons, Look("amazon"), move, 999, 120, 34, **more)


def _fight(keys, stun, under, driver, names):
    thrown = ({"harpoon": 1, "javelin": 2}, {"boomerang": 3, "combat_boomerang": 2})
    gladiators = [
        {"health": 9, "thrown": thrown[0], "whiffed": True, "heal_dice": 11} | _GOAL,
        {"health": 1, "thrown": thrown[1], "whiffed": True, "stun": stun, "under": under},
    ]
    gladiators[1]["goal"] = {"aim": "survival"}
    pair = {
        "first": option_value(veteran("harpoon", "javelin", "long_sword")),
        "second": option_value(veteran("combat_boomerang", "boomerang", "war_hammer")),
    }
    position = {"gladiators": gladiators, "active": 0, "turn": 58}
    driver.start(plan("duel", ("human", "human"), names=names, position=position, **pair))
    clicks(*keys)(driver, names)


def _with_cards(ranks, driver, names):
    """Six are the most to a row, and seven take two."""
    build = Build(
        "Aquila", ranks | {"strength": 9}, ("combat_boomerang", "short_sword", "javelin"), points=99
    )
    position = {"gladiators": [{"health": 9, "thrown": {"javelin": 1}}], "active": 0}
    driver.start(plan("duel", names=names, position=position, first=option_value(build)))


def _roster(keys, driver, names):
    kept = [veteran("combat_boomerang", "war_hammer", "javelin", name=n) for n in ("Vera", *names)]
    save_roster("duel", Build, [*kept, Build("Crixus", {"atack": 3})])
    if not gladiators_folder().exists():
        export_gladiator(ready_gladiators()["thrower"])
        (gladiators_folder() / "heavy.toml").write_text(
            'name = "Heavy"\nweapons = ["war_hammer", "mace"]\n[ranks]\n', encoding="utf-8"
        )
    clicks(*BUILDER, "roster", *keys)(driver, names)


def after(career, *wins):
    """The career once it has won or lost so."""
    for number, won in enumerate(wins):
        outcome = Outcome.from_standings([(won,), (not won,)], "the last blow", 7)
        career = career.after(outcome, SeededChance(number))
    return career


def to_the_death(career):
    career = after(career, True, True, True)
    outcome = Outcome.from_standings([(False,), (True,)], "the last blow", 7)
    endings = (career.after(outcome, SeededChance(seed)) for seed in range(100))
    return next(each for each in endings if each.outcome)


def _camp(change, keys, driver, names):
    gladiator = replace(ready_gladiators()["thrower"], name=names[0] if names else "Aquila")
    at_camp(driver, "career", change, names, gladiator=option_value(gladiator), death=True)
    clicks(*keys)(driver, names)


def _midway(career):
    return replace(
        after(replace(career, mortal=False), True, False, *[True] * 5, False), mortal=True
    )


_SWING = [("card", "long_sword"), "dice"]

FULLEST_OPTIONS = {"first": "thrower", "second": "wall"}
FULLNESS = {
    "cards": lambda view: len(previews.offers(view, 0)),
    "weapons on the sand": lambda view: (len(previews.piles(view)), len(view.pieces(FLOOR))),
    "dice kept": lambda view: view.phase is Phase.DARING and view.blow.fives + view.blow.sixes,
    "states": lambda view: sum(
        each.stunned + each.whiffed + 2 * bool(each.under) for each in view.gladiators
    ),
}

STOPS = {
    "duel acting": functools.partial(
        _fight, [("card", "javelin"), "more_luck"], "fading", "disarm"
    ),
    "duel daring": functools.partial(_fight, _SWING, "none", None),
    "duel blocking": functools.partial(_fight, [*_SWING, ("card", "art")], "none", None),
    "duel six cards": functools.partial(_with_cards, {"attack": 9, "class_e": 9, "heal": 15}),
    "duel seven cards": functools.partial(_with_cards, {"heal": 5, "signature": 4}),
    "duel builder": clicks(*BUILDER),
    # A first Back only warns of unsaved work, so that the tour's own Back leaves.
    "duel builder overweight": clicks(*BUILDER, ("weapon", "harpoon"), "back"),
    "duel ready builds": clicks(*BUILDER, "ready_builds"),
    "duel roster": functools.partial(_roster, []),
    "duel import": functools.partial(_roster, ["import"]),
    "duel camp": functools.partial(_camp, _midway, []),
    "duel training": functools.partial(_camp, _midway, ["train", ("buy", "focus"), "back"]),
    "duel freedom": functools.partial(_camp, lambda c: after(c, *[True] * len(ladder())), []),
    "duel death": functools.partial(_camp, to_the_death, []),
}
