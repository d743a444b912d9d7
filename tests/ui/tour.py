"""How to get to every scene from the title, for every game in the registry."""

import functools
import importlib
import itertools
from datetime import UTC, datetime

from game import api
from game.storage.mod_files import furnish_mods_folder, mods_folder
from game.storage.school import Persona, Result, School
from game.storage.settings import Speed
from game.ui.drawing.palette import FACES
from game.ui.forms.pad_lost import PadLostScene
from game.ui.scenes.unsaved import once_saved
from tests.ui.driver import plan, quick_form
from tests.ui.stops.steps import advance, at_camp, at_table, clicks, seats_of


def _rename(driver, names):
    STOPS["matches"](driver, names)
    driver.click(next(key for key in driver.offered if key[0] == "rename"))


def _full_school(driver, names, keys=()):
    personas = [Persona(name, FACES[n]) for n, name in enumerate((*names, "Celadus", "Hermes"))]
    ended = datetime(2026, 5, 1, tzinfo=UTC)
    record = itertools.product(api.GAMES, ("novice", "champion", "human"), (1, 1, 0.5, 0))
    results = tuple(
        Result(*each, personas[0].name, ended, loss=0.05 / (9 + n % 12 + n % 5))
        for n, each in enumerate(record)
    )
    full = School(personas[0].name, "green", tuple(personas), results=results)
    driver.app.sitting.change_school(lambda school: full)
    clicks("school", *keys)(driver, names)


def _festival(contests, driver, names, keys=()):
    def played(festival):
        for number in range(min(contests, len(festival.programme))):
            outcome = api.Outcome.from_standings([(number % 3,), (1,)], "", 1)
            festival = festival.after(outcome, api.SeededChance(0))
        return festival

    at_camp(driver, "festival", played, names)
    clicks(*keys)(driver, names)


def _lesson(game, driver, names):
    driver.app.go.take_lesson(api.GAMES[game])
    driver.settle()


def _mods(driver, names):
    furnish_mods_folder()
    (mods_folder() / "broken").mkdir(exist_ok=True)
    clicks("play", "sands", "mods", ("mod", "eques"))(driver, names)


def _pad_lost(driver, names):
    at_table("pits", 0)(driver, names)
    driver.app.push(
        PadLostScene(driver.app, driver.scene.draw_table, driver.scene.contestants[0].name)
    )
    driver.settle()


def _unsaved(driver, names):
    failure = "Your match could not be saved: No space left."
    once_saved(driver.app, lambda: failure, driver.app.return_to_title)
    driver.wait(1)


def _replay(game):
    def follow(driver, names):
        driver.start(plan(game, names=names), speed=Speed.INSTANT)
        advance(driver, 4)
        clicks("menu", "concede", "concede", "watch")(driver, names)
        driver.scene.player.scrub_to(driver.scene.match.beats // 2)  # or no two frames are alike

    return follow


def _game_stops(game):
    short = quick_form(game)
    stops = {
        "set-up": clicks("play", game),
        "opening": at_table(game, 0),
        "early": at_table(game, 9),
        "later": at_table(game, 20 * (len(seats_of(game)) - 1)),
        "pause": at_table(game, 0, "menu"),
        "result": at_table(game, 100_000, **short),
        "replay": _replay(game),
    }
    stops["lesson"] = functools.partial(_lesson, game)
    if len(seats_of(game)) > 2:
        stops["full set-up"] = clicks("play", game, ("players", -1))
    if api.GAMES[game].has_secrets:
        stops["hand-over"] = at_table(game, 0, people=2)
    return {f"{game} {name}": follow for name, follow in stops.items()}


def _own_stops(game):
    return importlib.import_module(f"tests.ui.stops.{game}").STOPS


STOPS = {
    "title": clicks(),
    "choice": clicks("play"),
    "settings": clicks("settings"),
    "controls": clicks("settings", "controls"),
    "credits": clicks("credits"),
    "keyboard": clicks("play", "pits", (("name", 0), "keyboard")),
    "concede": at_table("pits", 0, "menu", "concede"),
    "gamepads": at_table("pits", 0, "menu", "pads"),
    "matches": at_table("pits", 9, "menu", "title", "matches"),
    "rename": _rename,
    "examples": clicks("matches", "examples"),
    "school": clicks("school"),
    "school full": _full_school,
    "hall of fame": functools.partial(_full_school, keys=["hall"]),
    "hall results": functools.partial(_full_school, keys=["hall", ("pits", "novice")]),
    "festival set-up": clicks("play", "festival"),
    "festival": functools.partial(_festival, 2),
    "festival fighters": functools.partial(_festival, 1, keys=[("fighter", 0)]),
    "festival won": functools.partial(_festival, 99),
    "festivals": functools.partial(_festival, 1, keys=["title", "play", "festival"]),
    "table": at_table("pits", 0),
    "pause": at_table("pits", 0, "menu"),
    "chronicle": at_table("pits", 30, "chronicle"),
    "hand-over": at_table("pits", 0, people=2),
    "replay": _replay("pits"),
    "result": at_table("sands", 100_000),
    "lesson": functools.partial(_lesson, "pits"),
    "rules": clicks("play", "rules"),
    "print": clicks("play", "rules", "print"),
    "pad lost": _pad_lost,
    "unsaved": _unsaved,
    **_own_stops("review"),
    "hall progress": functools.partial(_full_school, keys=["hall", ("tab", "progress")]),
    "mods": _mods,
    **_own_stops("rome_yard"),
    **_own_stops("rome_week"),
    **{name: follow for game in api.GAMES for name, follow in _game_stops(game).items()},
    **{name: follow for game in api.GAMES for name, follow in _own_stops(game).items()},
}


def visit(driver, stop, names=()):
    driver.app.return_to_title()
    driver.app.change_settings(speed=Speed.NORMAL, automatic_throws=False)
    if driver.app.sitting.school.gladiators or driver.app.sitting.school.tips:
        driver.app.sitting.change_school(lambda school: School())
    driver.settle()
    STOPS[stop](driver, names)
