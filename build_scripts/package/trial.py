"""Runs the self-test of a finished archive, in the worst place that a player might put it."""

import contextlib
import os
import stat
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

import psutil

from build_scripts.package.archives import UNPACK
from build_scripts.package.product import NAME, PackagingError, Target

_AWKWARD_NAME = "Игры é 剣"
_PATIENCE_SECONDS = 300
_GRACE_SECONDS = 5
_PYTHON_VARIABLES = ("PYTHON", "VIRTUAL_ENV", "CONDA", "LD_LIBRARY_PATH", "DYLD_", "WINEPATH")


def try_archive(target: Target, archive: Path, runner: Sequence[str] = ()) -> str:
    """The self-test's report. `runner` is what starts a program of another system."""
    with tempfile.TemporaryDirectory(prefix="munera-trial-") as scratch:
        installed, elsewhere = Path(scratch, _AWKWARD_NAME), Path(scratch, "elsewhere")
        installed.mkdir()
        elsewhere.mkdir()
        UNPACK[target.system](archive, installed)
        before = _listing(installed)
        with _read_only(installed):
            report = _selftest([*runner, str(installed / NAME / target.program)], elsewhere)
        # Permissions hold back neither root nor, for folders, Windows.
        if changed := {file for file, _ in before ^ _listing(installed)}:
            raise PackagingError(f"{archive.name} wrote into its own folder: {max(changed)}")
    return report


def _selftest(program: list[str], folder: Path) -> str:
    # A windowed program may have nowhere to print, so the report comes by file.
    report, user_data, mark = folder / "report.txt", folder / "user", folder.parent.name
    environment = {
        **{
            key: value for key, value in os.environ.items() if not key.startswith(_PYTHON_VARIABLES)
        },
        "PATH": str(folder),
        "MUNERA_HOME": str(user_data),
        "MUNERA_TRIAL": mark,
    }
    try:
        run = subprocess.run(
            [*program, "selftest", "--report", report.name],
            cwd=folder,
            env=environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_PATIENCE_SECONDS,
        )
    except subprocess.TimeoutExpired as error:
        raise PackagingError(f"the self-test did not end:\n{_read(report)}") from error
    finally:
        leftovers = _end_leftovers(mark, Path(program[-1]).name)
    if run.returncode or not _read(report).endswith("Passed."):
        errors = run.stderr.decode(errors="replace")
        raise PackagingError(
            f"the self-test did not pass (status {run.returncode}):\n{_read(report)}\n{errors}"
        )
    if leftovers:
        raise PackagingError(f"the self-test left {leftovers} of its processes running")
    if user_data.exists():
        raise PackagingError("the self-test wrote to the user's own folder")
    return _read(report)


def _end_leftovers(mark: str, name: str) -> int:
    """End the copies of the program that this trial started and that still run; count them."""
    ours = []
    for process in psutil.process_iter():
        with contextlib.suppress(psutil.Error, OSError):
            if process.name() == name and process.environ().get("MUNERA_TRIAL") == mark:
                ours.append(process)
    _, alive = psutil.wait_procs(ours, timeout=_GRACE_SECONDS)
    for process in alive:
        process.kill()
    return len(alive)


def _read(report: Path) -> str:
    return report.read_text(encoding="utf-8").strip() if report.exists() else "(no report)"


def _listing(folder: Path) -> set[tuple[Path, int]]:
    return {(file.relative_to(folder), file.lstat().st_mtime_ns) for file in folder.rglob("*")}


@contextlib.contextmanager
def _read_only(folder: Path) -> Iterator[None]:
    paths = [path for path in (folder, *folder.rglob("*")) if not path.is_symlink()]
    modes = {path: path.stat().st_mode for path in paths}
    for path, mode in modes.items():
        path.chmod(mode & ~(stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH))
    try:
        yield
    finally:
        for path, mode in modes.items():
            path.chmod(mode)
