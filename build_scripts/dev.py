"""The developer's entry point. It needs only Python, and installs the rest into `.venv`."""

from __future__ import annotations

import argparse
import hashlib
import subprocess
import sys
import venv
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
ON_WINDOWS = sys.platform == "win32"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if ON_WINDOWS else "bin/python")
PINS = ROOT / "build_scripts" / "constraints.txt"


class Task(NamedTuple):
    summary: str
    extras: tuple[str, ...]
    steps: tuple[str, ...]
    """Arguments to the environment's Python. The last step also gets the user's own."""


TASKS = {
    "play": Task("open the game; further arguments go to `munera`", (), ("-m game",)),
    "test": Task(
        "run the tests; --full runs the long versions",
        ("test",),
        ("-m pytest --numprocesses auto --dist worksteal",),
    ),
    "check": Task(
        "run ruff, mypy and import-linter",
        ("art", "bench", "check"),
        ("-m ruff check", "-m ruff format --check", "-m mypy", "-m build_scripts.lint_imports"),
    ),
    "bake": Task("draw sprites/ and synthesise sounds/", ("art",), ("-m build_scripts.bake",)),
    "inventory": Task("list the assets for the self-test", (), ("-m build_scripts.inventory",)),
    "rules": Task("write docs/rules/ from the rulebook", (), ("-m build_scripts.rule_pages",)),
    "bench": Task("measure the window and the bots", ("bench",), ("-m build_scripts.bench",)),
    "shots": Task("write a screenshot of every scene", ("test",), ("-m tests.ui.shots",)),
    "film": Task("film real play for the README", (), ("-m build_scripts.film",)),
    "package": Task("build the standalone programs", ("package",), ("-m build_scripts.package",)),
    "package-wine": Task(
        "build the Windows programs from Linux", ("package",), ("-m build_scripts.package.wine",)
    ),
}


def install(extras: tuple[str, ...]) -> None:
    """Bring the environment up to date, unless these extras were installed from the same pins."""
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + PINS.read_bytes()).hexdigest()
    stamps = [ENVIRONMENT / f"installed-{name}" for name in ("game", *extras)]
    # The Python that an environment was made from may since have been upgraded or removed.
    usable = PYTHON.exists() and stamps[0].is_file()
    if usable and all(stamp.is_file() and stamp.read_text() == wanted for stamp in stamps):
        return
    print(f"Installing into {ENVIRONMENT} ...", file=sys.stderr, flush=True)
    if not usable:
        # Some Pythons, on macOS above all, do not run when they are copied rather than linked.
        venv.create(ENVIRONMENT, with_pip=True, symlinks=not ON_WINDOWS, clear=stamps[0].is_file())
    project = f".[{','.join(extras)}]" if extras else "."
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "--constraint", str(PINS), "--editable", project], cwd=ROOT, check=True)
    # pip compiles what it installs, but not an editable project, whose first start would wait.
    subprocess.run([str(PYTHON), "-m", "compileall", "-qq", "game"], cwd=ROOT, check=False)
    for stamp in stamps:
        stamp.write_text(wanted)


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this script is what an older Python meets first
        sys.exit(f"Munera needs Python 3.11 or newer; this is {sys.version.split()[0]}.")
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="task", required=True)
    for name, task in TASKS.items():
        commands.add_parser(name, help=task.summary, add_help=False)
    chosen, passed_on = parser.parse_known_args()
    task = TASKS[chosen.task]
    try:
        install(task.extras)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Could not set up {ENVIRONMENT}: {error}")
    steps = [step.split() for step in task.steps]
    steps[-1] += passed_on
    # The game takes file names from the user, so it runs where they are.
    folder = None if chosen.task == "play" else ROOT
    for step in steps:
        if status := subprocess.call([str(PYTHON), *step], cwd=folder):
            return status
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
