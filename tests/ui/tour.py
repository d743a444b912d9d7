"""How to get to every scene from the title, for every game in the registry."""

import functools
import itertools
from datetime import UTC, datetime

from game import api
from game.storage.school import Persona, Result, School
from game.storage.settings import Speed
from game.ui.lessons.scene import start_lesson
from game.ui.palette import FACES
from game.ui.scenes.pad_lost import PadLostScene
from game.ui.tables.registry import TABLES
from tests.ui.driver import plan, quick_form
from tests.ui.stops import duel, hunt, pits, roses, sands
from tests.ui.stops.steps import advance, at_camp, at_table, clicks, seats_of


def _rename(driver, names):
    STOPS["matches"](driver, names)
    driver.click(next(key for key in driver.offered if key[0] == "rename"))


def _full_school(driver, names, keys=()):
    personas = [Persona(name, FACES[n]) for n, name in enumerate((*names, "Celadus", "Hermes"))]
    ended = datetime(2026, 5, 1, tzinfo=UTC)
    record = itertools.product(api.GAMES, ("novice", "champion", "human"), (1, 1, 0.5, 0))
    results = tuple(Result(*each, personas[0].name, ended) for each in record)
    full = School(personas[0].name, "green", tuple(personas), results=results)
    driver.app.change_school(lambda school: full)
    clicks("School", *keys)(driver, names)


def _festival(contests, driver, names, keys=()):
    def played(festival):
        for number in range(min(contests, len(festival.programme))):
            outcome = api.Outcome.from_standings([(number % 3,), (1,)], "", 1)
            festival = festival.after(outcome, api.SeededChance(0))
        return festival

    at_camp(driver, "festival", played, names)
    clicks(*keys)(driver, names)


def _lesson(game, driver, names):
    start_lesson(driver.app, api.GAMES[game])
    driver.settle()


def _pad_lost(driver, names):
    at_table("pits", 0)(driver, names)
    driver.app.push(PadLostScene(driver.app, driver.scene.names[0]))
    driver.settle()


def _replay(game):
    def follow(driver, names):
        driver.start(plan(game, names=names), speed=Speed.INSTANT)
        advance(driver, 4)
        clicks("Menu", "Concede", "Concede", "Watch again")(driver, names)

    return follow


def _game_stops(game):
    short = quick_form(game)
    stops = {
        "set-up": clicks("Play", game),
        "full set-up": clicks("Play", game, *[("Players", -1)] * (len(seats_of(game)) > 2)),
        "opening": at_table(game, 0),
        "early": at_table(game, 9),
        "later": at_table(game, 20 * (len(seats_of(game)) - 1)),
        "pause": at_table(game, 0, "Menu"),
        "result": at_table(game, 100_000, **short),
        "replay": _replay(game),
    }
    stops["lesson"] = functools.partial(_lesson, game)
    if api.GAMES[game].has_secrets:
        stops["hand-over"] = at_table(game, 0, people=2)
    return {f"{game} {name}": follow for name, follow in stops.items()}


STOPS = {
    "title": clicks(),
    "choice": clicks("Play"),
    "settings": clicks("Settings"),
    "controls": clicks("Settings", "Controls"),
    "credits": clicks("Credits"),
    "keyboard": clicks("Play", "pits", (("name", 0), "keyboard")),
    "concede": at_table("pits", 0, "Menu", "Concede"),
    "gamepads": at_table("pits", 0, "Menu", "Gamepads"),
    "matches": at_table("pits", 9, "Menu", "Leave to title", "Matches"),
    "rename": _rename,
    "examples": clicks("Matches", "Examples"),
    "school": clicks("School"),
    "school full": _full_school,
    "hall of fame": functools.partial(_full_school, keys=["Hall of fame"]),
    "hall results": functools.partial(_full_school, keys=["Hall of fame", ("pits", "novice")]),
    "festival set-up": clicks("Play", "The Festival"),
    "festival": functools.partial(_festival, 2),
    "festival won": functools.partial(_festival, 99),
    "festivals": functools.partial(_festival, 1, keys=["Title", "Play", "The Festival"]),
    "table": at_table("pits", 0),
    "pause": at_table("pits", 0, "Menu"),
    "chronicle": at_table("pits", 30, "Chronicle"),
    "hand-over": at_table("pits", 0, people=2),
    "replay": _replay("pits"),
    "result": at_table("sands", 100_000),
    "lesson": functools.partial(_lesson, "pits"),
    "rules": clicks("Play", "Rules"),
    "pad lost": _pad_lost,
    **{name: follow for game in TABLES for name, follow in _game_stops(game).items()},
    **pits.STOPS,
    **sands.STOPS,
    **duel.STOPS,
    **hunt.STOPS,
    **roses.STOPS,
}


def visit(driver, stop, names=()):
    driver.app.return_to_title()
    driver.app.change_settings(speed=Speed.NORMAL, automatic_throws=False)
    if driver.app.school.gladiators:
        driver.app.change_school(lambda school: School())
    driver.settle()
    STOPS[stop](driver, names)
