"""How to get to every scene from the title, for every game in the registry."""

import functools

from msgspec.structs import replace

from game import api
from game.rules.sands.builds import Build, ready_gladiators
from game.storage.roster import save_roster
from game.storage.settings import Speed
from game.ui.scenes.pad_lost import PadLostScene
from game.ui.scenes.rulebook import rulebook
from game.ui.tables.registry import TABLES
from tests.ui.driver import plan


def seats_of(game, people=1):
    """A full table."""
    return ("human",) * people + ("veteran",) * (api.GAMES[game].players[-1] - people)


def advance(driver, decisions):
    """Let the Veteran make the next decisions for everyone, and come to rest at a prompt."""
    match, settings = driver.match, driver.app.settings
    bot = api.make_bot(match.plan.game, "veteran")
    for _ in range(decisions):
        if match.outcome is None:
            match.play(bot.choose(match.view(match.to_act)))
    driver.app.change_settings(speed=Speed.INSTANT, automatic_throws=True)
    driver.app.refresh()
    driver.wait(0.1)
    driver.settle()
    driver.wait(1)
    driver.app.change_settings(speed=settings.speed, automatic_throws=settings.automatic_throws)


def _clicks(*keys):
    def follow(driver, names):
        for key in keys:
            driver.click(key)

    return follow


def _table(game, decisions, *keys, people=1):
    def follow(driver, names):
        driver.start(plan(game, seats_of(game, people), names=names), speed=Speed.INSTANT)
        if decisions:
            advance(driver, decisions)
        _clicks(*keys)(driver, names)

    return follow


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


def _sands_fight(keys, driver, names):
    """As many cards, conditions and dice as a bout can have."""
    dice = ["foot"] * 3 + ["swords & laurel"] * 3 + ["skull", "laurel", "swords", "swords"]
    hurt = {"dice": dice, "wounds": {"right arm": 6, "left leg": 4}, "fatigue": 11, "favour": -2}
    hurt |= {"disarmed": True, "bleeding": 10}
    gladiators = [{"at": (4, 4), "prone": True, "entangled": True} | hurt, {"at": (5, 4)} | hurt]
    position = {"gladiators": gladiators, "advantage": 0, "turn": 12}
    pair = {"first": "astyanax", "second": "kalendio"}
    driver.start(plan("sands", ("human", "human"), names=names, position=position, **pair))
    _clicks(*(key if key == "Yield" else ("offer", key) for key in keys))(driver, names)


def _sands_roster(driver, names):
    model = ready_gladiators()["titus"]
    save_roster("sands", Build, [replace(model, name=name) for name in ("Celadus", *names)])
    _clicks("Play", "sands", ("build", 0), "Roster")(driver, names)


def _rename(driver, names):
    STOPS["matches"](driver, names)
    driver.click(next(key for key in driver.offered if key[0] == "rename"))


def _pad_lost(driver, names):
    _table("pits", 0)(driver, names)
    driver.app.push(PadLostScene(driver.app, driver.scene.names[0]))
    driver.settle()


def _game_stops(game):
    stops = {
        "set-up": _clicks("Play", game),
        "opening": _table(game, 0),
        "early": _table(game, 9),
        "later": _table(game, 60 * (len(seats_of(game)) - 1) ** 2 // 2),
        "pause": _table(game, 9, "Menu"),
        "chronicle": _table(game, 30, "Chronicle"),
        "result": _table(game, 100_000),
        "replay": _table(game, 100_000, "Watch again"),
    }
    for topic in rulebook(game).topics:
        stops[f"rules {topic.title}"] = _clicks("Play", game, "Rules", topic.title)
    if api.GAMES[game].has_secrets:
        stops["hand-over"] = _table(game, 0, people=2)
    return {f"{game} {name}": follow for name, follow in stops.items()}


STOPS = {
    "title": _clicks(),
    "choice": _clicks("Play"),
    "settings": _clicks("Settings"),
    "controls": _clicks("Settings", "Controls"),
    "credits": _clicks("Credits"),
    "keyboard": _clicks("Play", "pits", (("name", 0), "keyboard")),
    "concede": _table("pits", 0, "Menu", "Concede"),
    "gamepads": _table("pits", 0, "Menu", "Gamepads"),
    "matches": _table("pits", 9, "Menu", "Leave to title", "Matches"),
    "rename": _rename,
    "examples": _clicks("Matches", "Examples"),
    "pad lost": _pad_lost,
    "pits aiming": functools.partial(_aiming_or_shielding, "Attack"),
    "pits shielding": functools.partial(_aiming_or_shielding, "Shield"),
    "sands builder": _clicks("Play", "sands", ("build", 0)),
    "sands roster": _sands_roster,
    "sands acting": functools.partial(_sands_fight, []),
    "sands yielding": functools.partial(_sands_fight, ["Yield"]),
    "sands aiming": functools.partial(_sands_fight, ["Aimed Strike"]),
    "sands defending": functools.partial(_sands_fight, ["Feint"]),
    "sands boosting": functools.partial(_sands_fight, ["Feint", "Evade"]),
    "sands rerolling": functools.partial(_sands_fight, ["Feint", "Evade", "Roll", "Roll"]),
    **{name: follow for game in TABLES for name, follow in _game_stops(game).items()},
}


def visit(driver, stop, names=()):
    driver.app.return_to_title()
    driver.app.change_settings(speed=Speed.NORMAL, automatic_throws=False)
    driver.settle()
    STOPS[stop](driver, names)
