"""Bouts of The Sands at its table, from given positions and with scripted dice."""

from dataclasses import replace

from game import api
from game.storage.settings import Speed
from game.ui.tables.sands.panels.dice import DieId
from tests.rules.sands.bouts import SWORDS
from tests.ui.driver import plan

PEOPLE = ("human", "human")


def card(offer_id):
    return ("offer", offer_id)


def view(driver):
    return driver.match.view(api.OPEN)


def hex_at(driver, column, row=4):
    return ("hex", view(driver).arena.layout.hex_at((column, row)))


def die(driver, symbol, seat=0):
    return DieId(seat, view(driver).gladiators[seat].dice.index(symbol))


def heard(driver, kind):
    events = (driver.match.beat(n, api.OPEN).event for n in range(driver.match.beats))
    return [event for event in events if isinstance(event, kind)]


def scripted(match_plan, faces):
    return replace(match_plan, script=tuple(int(face) for face in faces if face != " "))


def face_off(driver, dice, *, own=None, rival=None, apart=1, faces="", **options):
    gladiators = [
        {"at": (4, 4), "dice": dice} | (own or {}),
        {"at": (4 + apart, 4), "dice": (SWORDS,)} | (rival or {}),
    ]
    position = {"gladiators": gladiators, "advantage": 0}
    match_plan = plan("sands", PEOPLE, position=position, **options)
    driver.start(scripted(match_plan, faces), speed=Speed.INSTANT)


def choose(driver, *offer_ids):
    for offer_id in offer_ids:
        driver.click(card(offer_id))


def spend(driver, *, laurel=False, skull=False):
    """Set the switches."""
    for key, wanted in (("laurel", laurel), ("skull", skull)):
        if getattr(driver.director.table.prompt.boost, key) != wanted:
            choose(driver, key)
