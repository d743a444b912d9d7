"""The names and places that every build shares."""

import platform
import shutil
import sys
from dataclasses import dataclass
from enum import Enum
from pathlib import Path
from typing import Final

from game import __version__

NAME: Final = "Munera"
AUTHORS: Final = "the Munera contributors"
COPYRIGHT: Final = f"© {AUTHORS}. MIT licence."

HERE: Final = Path(__file__).resolve().parent
ROOT: Final = HERE.parent.parent
FILES: Final = HERE / "files"
ICON: Final = ROOT / "sprites" / "icon.png"
DIST: Final = ROOT / "dist"


class PackagingError(Exception):
    """The message names the cause and is fit to show."""


class System(Enum):
    LINUX = "linux"
    WINDOWS = "windows"
    MACOS = "macos"


class Form(Enum):
    FOLDER = "folder"
    SINGLE = "single"


@dataclass(frozen=True)
class Target:
    system: System
    machine: str

    @classmethod
    def here(cls) -> "Target":
        systems = {"linux": System.LINUX, "win32": System.WINDOWS, "darwin": System.MACOS}
        if sys.platform not in systems:
            raise PackagingError(f"there is no standalone build for {sys.platform}")
        return cls(systems[sys.platform], platform.machine().lower().replace("amd64", "x86_64"))

    @property
    def forms(self) -> tuple[Form, ...]:
        """An `.app` already is one icon to its user."""
        return (Form.FOLDER,) if self.system is System.MACOS else tuple(Form)

    @property
    def work(self) -> Path:
        return ROOT / "build" / f"{self.system.value}-{self.machine}"

    @property
    def program(self) -> Path:
        """What to run, within the unpacked folder."""
        return {
            System.LINUX: Path(NAME.lower()),
            System.WINDOWS: Path(f"{NAME}.exe"),
            System.MACOS: Path(f"{NAME}.app", "Contents", "MacOS", NAME),
        }[self.system]

    def archive(self, form: Form) -> Path:
        suffix = {System.LINUX: "tar.gz", System.WINDOWS: "zip", System.MACOS: "dmg"}[self.system]
        mark = "-single" if form is Form.SINGLE else ""
        return DIST / f"{NAME}-{__version__}-{self.system.value}-{self.machine}{mark}.{suffix}"


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def require(program: str, source: str) -> None:
    if not shutil.which(program):
        raise PackagingError(f"{program} is not on the path; it comes with {source}")
