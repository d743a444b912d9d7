"""Weapons that are added to The Duel's rules, and given no look."""

import pytest

from game.rules.duel import events
from game.rules.duel.catalogue import Weapon, catalogue
from tests.ui.audit import words_on_screen
from tests.ui.stops.duel import BUILDER
from tests.ui.stops.steps import at_camp
from tests.ui.test_duel_career import press, roster
from tests.ui.test_duel_table import fight, happened

NEW = {
    "flail": Weapon("Flail", 2, 7, "C", weight=5),
    "plumbata": Weapon("Plumbata", 2, 6, "E", weight=1, ammunition=4),
}


@pytest.fixture(autouse=True)
def new_weapons(monkeypatch):
    for key, weapon in NEW.items():
        monkeypatch.setitem(catalogue().weapons, key, weapon)


def test_a_weapon_with_no_look_is_chosen_taken_to_camp_and_fought_with(driver):
    press(driver, *BUILDER, "clear", *(("weapon", key) for key in NEW), "save")
    assert any("Flail and plumbata" in words for words in words_on_screen(driver))
    (build,) = roster()

    at_camp(driver, "career", gladiator=build)
    assert {"Flail", "Plumbata"} <= set(words_on_screen(driver))

    for key in NEW:
        table = fight(driver, first=build, dare=False)
        if table.prompt.chosen.id != ("card", key):
            driver.click(("card", key))
        driver.click("dice")
        assert happened(driver, events.Rolled)[0].weapon == key
    assert table.view.ammunition(0, "plumbata") == 3
