"""Puts a frozen program into its archive, with the licences and a page for the player."""

import shutil
from pathlib import Path
from typing import Final

from build_scripts.package import linux, macos, windows
from build_scripts.package.product import FILES, NAME, Form, PackagingError, System, Target, emptied
from game import __version__

MOST_MEGABYTES: Final = 60

_PACK = {System.LINUX: linux.pack, System.WINDOWS: windows.pack, System.MACOS: macos.pack}
UNPACK: Final = {
    System.LINUX: linux.unpack,
    System.WINDOWS: windows.unpack,
    System.MACOS: macos.unpack,
}


def make_archive(target: Target, form: Form, frozen: Path, needs: str) -> Path:
    """`frozen` is what the spec left. `needs` names the oldest system that can run it."""
    folder = emptied(frozen.parent / f"staged-{form.value}") / NAME
    if target.system is System.MACOS:
        shutil.copytree(frozen / f"{NAME}.app", folder / f"{NAME}.app", symlinks=True)
    else:
        shutil.copytree(frozen / form.value, folder, symlinks=True)
    shutil.copytree(frozen / "licences", folder / "licences")
    (folder / "README.txt").write_text(_readme(target.system, needs), encoding="utf-8")
    archive = target.archive(form)
    archive.parent.mkdir(exist_ok=True)
    _PACK[target.system](folder, archive)
    if megabytes(archive) >= MOST_MEGABYTES:
        raise PackagingError(
            f"{archive.name} has {megabytes(archive):.1f} MB; it must stay under {MOST_MEGABYTES}"
        )
    return archive


def megabytes(file: Path) -> float:
    return file.stat().st_size / 1e6


def _readme(system: System, needs: str) -> str:
    page, start = (
        (FILES / name).read_text(encoding="utf-8")
        for name in ("readme.txt", f"start-{system.value}.txt")
    )
    return page.format(version=__version__, needs=needs, start=start.strip())
