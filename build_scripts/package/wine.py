"""Builds the Windows archives from Linux, under Wine, and self-tests them with no Python there."""

import argparse
import contextlib
import os
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from pathlib import Path

from build_scripts.package.product import ROOT, Form, PackagingError, System, Target, require
from build_scripts.package.trial import try_archive

_PYTHON_VERSION = "3.11.16"
_TARGET = Target(System.WINDOWS, "x86_64")
_TOOLS = ROOT / "build" / "wine"
_PYTHON = _TOOLS / "python"
_ON_WINDOWS_ONLY = ("pefile", "pywin32-ctypes")
"""PyInstaller needs these there, but pip judges by the system that it runs on."""


def install_python() -> None:
    if _PYTHON.exists():
        shutil.rmtree(_PYTHON)
    conda = ["micromamba", "create", "--quiet", "--yes", "--prefix", str(_PYTHON)]
    source = ["--platform", "win-64", "--override-channels", "--channel", "conda-forge"]
    subprocess.run([*conda, *source, f"python={_PYTHON_VERSION}"], check=True)
    # Windows would take this for `Lib`. It holds only pip and the like, laid out for Linux.
    shutil.rmtree(_PYTHON / "lib", ignore_errors=True)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    pip = [
        *(sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"),
        *("--platform", "win_amd64", "--python-version", _PYTHON_VERSION, "--only-binary", ":all:"),
        *("--no-compile", "--target", str(_PYTHON / "Lib" / "site-packages")),
        *("--constraint", str(ROOT / "build_scripts" / "constraints.txt")),
    ]
    wanted = [*project["dependencies"], *project["optional-dependencies"]["package"]]
    subprocess.run([*pip, *wanted, *_ON_WINDOWS_ONLY], check=True)


@contextlib.contextmanager
def running_wine() -> Iterator[None]:
    """A Wine of our own, which neither sees nor changes the user's."""
    os.environ.update(
        WINEPREFIX=str(_TOOLS / "prefix"),
        WINEDEBUG="-all",
        WINEDLLOVERRIDES="mscoree,mshtml,winemenubuilder.exe=",
        LC_ALL="C.UTF-8",
    )
    # Started here and kept alive, Wine's services do not hold a later command's pipes open.
    (_TOOLS / "prefix").mkdir(parents=True, exist_ok=True)
    subprocess.run(["wineserver", "--persistent"], check=True)
    try:
        subprocess.run(["wine", "wineboot", "--init"], check=True, stderr=subprocess.DEVNULL)
        subprocess.run(["wine", "winecfg", "-v", "win10"], check=True)
        yield
    finally:
        subprocess.run(["wineserver", "--kill"], check=False)


def package(arguments: list[str]) -> None:
    command = ["wine", str(_PYTHON / "python.exe"), "-X", "utf8", "-m", "build_scripts.package"]
    # Without this path the build succeeds and the program crashes.
    environment = {**os.environ, "WINEPATH": f"Z:{_PYTHON / 'Library' / 'bin'}"}
    # Python under Wine dies if its standard streams are files, so they are pipes.
    with subprocess.Popen(
        [*command, *arguments],
        cwd=ROOT,
        env=environment,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    ) as build:
        for line in build.stdout or ():
            print(line, end="", flush=True)
    if build.returncode:
        raise PackagingError("the build under Wine failed")


@contextlib.contextmanager
def moved_away(folder: Path) -> Iterator[None]:
    aside = folder.rename(folder.with_name(f"{folder.name}-{os.getpid()}"))
    try:
        yield
    finally:
        aside.rename(folder)


def build(only: str | None) -> None:
    require("wine", "the packages wine and wine64")
    require("micromamba", "conda-forge")
    if not os.environ.get("DISPLAY"):
        raise PackagingError("Wine needs a display; without one, run this under xvfb-run")
    print(f"Installing Python for Windows into {_PYTHON} ...", flush=True)
    install_python()
    with running_wine():
        package(["--only", only] if only else [])
        with moved_away(_PYTHON):
            for form in [Form(only)] if only else _TARGET.forms:
                archive = _TARGET.archive(form)
                print(f"\n{archive.name}, with the build's Python moved away", flush=True)
                print(try_archive(_TARGET, archive, runner=[shutil.which("wine") or "wine"]))


def main() -> None:
    parser = argparse.ArgumentParser(prog="dev.py package-wine", description=__doc__)
    parser.add_argument("--only", choices=[form.value for form in Form], help="default: both")
    try:
        build(parser.parse_args().only)
    except (PackagingError, OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"package-wine: {error}")


if __name__ == "__main__":
    main()
