import os
import zlib

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

import pytest
from hypothesis import settings

from game import cli
from game.api import GAMES

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="run the long versions of sampled tests")


@pytest.fixture
def sample(request):
    """`sample(3, 50)` is 3 in an ordinary run and 50 under --full."""
    return lambda quick, full: full if request.config.getoption("--full") else quick


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """An empty user folder, so that no test touches the real one."""
    folder = tmp_path / "Игры 闘技場 é"
    monkeypatch.setenv("MUNERA_HOME", str(folder))
    return folder


def pytest_runtest_setup(item):
    if item.get_closest_marker("full_only") and not item.config.getoption("--full"):
        pytest.skip("only under --full")


def pytest_collection_modifyitems(items):
    """Each game's tests run together: turning to another game's table reloads its pictures."""

    def game_of(item):
        return next((n for n, game in enumerate(GAMES, 1) if game in item.nodeid), 0)

    items.sort(key=game_of)
    cases = {}
    for item in items:
        if item.get_closest_marker("one_case_unless_full"):
            cases.setdefault(item.originalname, []).append(item)
    for name, alike in cases.items():
        del alike[zlib.crc32(name.encode()) % len(alike)]
        for item in alike:
            item.add_marker("full_only")


@pytest.fixture
def munera(capsys):
    """Runs the command, and gives its exit status, output and error output."""

    def run(*arguments):
        try:
            status = cli.main([str(argument) for argument in arguments])
        except SystemExit as exit:
            status = exit.code
        return status, *capsys.readouterr()

    return run
