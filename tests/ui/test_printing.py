"""The rulebook's Print button."""

import multiprocessing
import time

from tests.workshop.test_printing import pages_of


def open_chapter(driver, game):
    for key in ("play", "rules", game):
        driver.click(key)


def test_the_button_writes_a_new_file_while_the_window_runs(driver, home):
    (home / "print").mkdir(parents=True)
    (home / "print/duel-letter.pdf").write_text("an earlier one")
    open_chapter(driver, "duel")
    driver.click("print")
    driver.click("letter")
    assert driver.offered == ["stop"]
    deadline = time.monotonic() + 120
    while "done" not in driver.offered and time.monotonic() < deadline:
        driver.wait(0.1)
        time.sleep(0.1)
    made = home / "print/duel-letter-2.pdf"
    assert str(made) in driver.scene.words and round(next(pages_of(made))[0][0]) == 216
    assert (home / "print/duel-letter.pdf").read_text() == "an earlier one"


def test_stopping_ends_the_work_and_the_roses_has_no_button(driver, home):
    open_chapter(driver, "hunt")
    for key in ("print", "a4", "stop", "roses"):
        driver.click(key)
    assert not multiprocessing.active_children() and not (home / "print").exists()
    assert "back" in driver.offered and "print" not in driver.offered
