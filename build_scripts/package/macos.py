"""The icon and `Info.plist` of the macOS application, its signature, and its `.dmg`."""

import contextlib
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

from PIL import Image

from build_scripts.package.product import COPYRIGHT, ICON, NAME
from game import __version__

OLDEST_MACOS = "11.0"

_PAUSES = (2, 10, 30)


def bundle_options(work: Path) -> dict[str, object]:
    """Write the icon, and give PyInstaller's `BUNDLE` its arguments."""
    icon = work / "munera.icns"
    with Image.open(ICON) as picture:
        picture.save(icon)
    return {
        "icon": str(icon),
        "bundle_identifier": "games.munera.Munera",
        "version": __version__,
        "info_plist": {
            "CFBundleVersion": __version__,
            "LSApplicationCategoryType": "public.app-category.board-games",
            "LSMinimumSystemVersion": OLDEST_MACOS,
            "NSHighResolutionCapable": True,
            "NSHumanReadableCopyright": COPYRIGHT,
        },
    }


def pack(folder: Path, archive: Path) -> None:
    app = folder / f"{NAME}.app"
    # The application alone is what a player keeps, so the licences go inside before it is sealed.
    shutil.copytree(folder / "licences", app / "Contents" / "Resources" / "licences")
    (folder / "Applications").symlink_to("/Applications")
    _run("codesign", "--force", "--deep", "--sign", "-", app)
    _run("codesign", "--verify", "--deep", "--strict", app)
    image = ("-volname", NAME, "-fs", "HFS+", "-format", "UDZO")
    _hdiutil("create", *image, "-srcfolder", folder, "-ov", archive)


def unpack(archive: Path, into: Path) -> None:
    with tempfile.TemporaryDirectory() as volume:
        _hdiutil("attach", "-readonly", "-nobrowse", "-mountpoint", volume, archive)
        try:
            _run("ditto", Path(volume, f"{NAME}.app"), into / NAME / f"{NAME}.app")
        finally:
            _hdiutil("detach", "-force", volume)


def _hdiutil(*arguments: str | Path) -> None:
    """It fails with "Resource busy" for as long as the system is scanning the files."""
    for pause in _PAUSES:
        with contextlib.suppress(subprocess.CalledProcessError):
            _run("hdiutil", *arguments)
            return
        time.sleep(pause)
    _run("hdiutil", *arguments)


def _run(*command: str | Path) -> None:
    subprocess.run(command, check=True)
