import multiprocessing
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

import game
from game.match.worker import Worker
from game.rules.errors import FileError, MuneraError
from game.rules.registry import GAMES
from game.storage.folders import ASSETS
from game.ui.drawing.canvas import Canvas
from game.ui.selftest import inventory, robot, run_selftest
from game.ui.selftest.picture import judge_picture
from game.ui.selftest.robot import Robot, SelftestError
from game.ui.selftest.run import Report
from tests.ui.audit import in_the_windows_format

PITS = GAMES["pits"]


@pytest.fixture
def installed(tmp_path):
    """A copy of the game laid out as a wheel is, to be damaged. Returns its assets' folder."""
    package = tmp_path / "game"
    shutil.copytree(Path(game.__file__).parent, package)
    for folder in ("maps", "mods", "sounds", "sprites"):
        shutil.copytree(ASSETS / folder, package / "_assets" / folder)
    return package / "_assets"


@pytest.fixture
def mixer():
    pygame.mixer.init()
    yield
    pygame.mixer.quit()


def verdicts(report):
    rows = [line.split() for line in report.splitlines() if line.startswith(("ok", "FAILED"))]
    return {name: verdict for verdict, name, *_ in rows}


def test_the_inventory_lists_the_assets_that_there_are():
    assert inventory.listed() == inventory.present(), "run `python build_scripts/dev.py inventory`"


@pytest.mark.full_only
def test_one_missing_sprite_fails_the_command_though_every_game_plays(
    installed, tmp_path, home, sample
):
    (installed / "sprites/scenes/victory_purple.webp").unlink()
    run = subprocess.run(
        [sys.executable, "-m", "game", "selftest", "--report", "report.txt"],
        cwd=tmp_path,
        env={**os.environ, "SDL_AUDIODRIVER": "no such driver"},
        capture_output=True,
        text=True,
    )
    passing = dict.fromkeys(["sound", "picture", "window", *GAMES, "rome", "design"], "ok")
    assert verdicts(run.stdout) == {**passing, "assets": "FAILED"}
    assert "sprites/scenes/victory_purple.webp is missing" in run.stdout
    assert "no device" in run.stdout
    assert run.returncode == 1
    assert (tmp_path / "report.txt").read_text(encoding="utf-8") == run.stdout
    assert not home.exists()


@pytest.mark.usefixtures("mixer")
def test_each_missing_or_damaged_asset_is_named(installed):
    (installed / "sounds/horn_1.ogg").unlink()
    for damaged in ("maps/tiles/hex.tsx", "sounds/music.ogg", "sprites/icon.png"):
        (installed / damaged).write_bytes((installed / damaged).read_bytes()[:60])
    with pytest.raises(FileError) as raised:
        inventory.load_every_asset(installed)
    assert [fault.split(" (")[0] for fault in str(raised.value).split("; ")] == [
        "maps/tiles/hex.tsx cannot be read",
        "sounds/horn_1.ogg is missing",
        "sounds/music.ogg cannot be read",
        "sprites/icon.png cannot be read",
    ]


def test_a_copy_with_no_assets_gets_a_short_message(tmp_path):
    with pytest.raises(FileError, match=rf"; and {len(inventory.listed()) - 5} more$"):
        inventory.load_every_asset(tmp_path)


def test_a_worker_that_dies_is_noticed_though_the_match_could_go_on(driver, monkeypatch):
    answer = Worker.answer

    def answer_without_the_worker(worker, question):
        for process in multiprocessing.active_children():
            process.kill()
            process.join()
        return answer(worker, question)

    monkeypatch.setattr(Worker, "answer", answer_without_the_worker)
    with pytest.raises(SelftestError, match="worker stopped"):
        Robot(driver.app).play(PITS)


def test_a_match_that_stands_still_fails_rather_than_hangs(driver, monkeypatch):
    monkeypatch.setattr(Worker, "answer", lambda worker, question: None)
    monkeypatch.setattr(robot, "_PATIENCE_SECONDS", 0)
    with pytest.raises(SelftestError, match="stood still"):
        Robot(driver.app).play(PITS)


def test_a_match_that_is_not_saved_fails(driver, home):
    home.mkdir(exist_ok=True)
    (home / "saves").write_text("a file where the folder should be")
    with pytest.raises(SelftestError, match="was not saved"):
        Robot(driver.app).play(PITS)


def test_the_picture_fails_if_a_window_with_alpha_spoils_the_blends(monkeypatch):
    window = Canvas(pygame.Surface((64, 36), pygame.SRCALPHA))
    assert "with an alpha channel" in judge_picture(window)
    monkeypatch.setattr(Canvas, "blank", in_the_windows_format)
    with pytest.raises(MuneraError, match="a blend came out as"):
        judge_picture(window)


def test_an_unforeseen_error_is_reported_with_its_traceback_and_the_checks_go_on(capsys):
    report = Report(None)
    report.check("first", lambda: str(1 / 0))
    report.check("second", lambda: "done")
    printed = capsys.readouterr().out
    assert verdicts(printed) == {"first": "FAILED", "second": "ok"}
    assert "ZeroDivisionError" in printed
    assert not report.passed


def test_a_report_that_cannot_be_written_is_refused_by_name(tmp_path):
    with pytest.raises(FileError, match=r"report\.txt: cannot write the report"):
        run_selftest(tmp_path / "absent" / "report.txt")
