"""The icon and `Info.plist` of the macOS application, its signature, and its `.dmg`."""

import shutil
import subprocess
import tempfile
from pathlib import Path

from PIL import Image

from build_scripts.package.product import COPYRIGHT, ICON, NAME
from game import __version__

OLDEST_MACOS = "11.0"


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
    _run("hdiutil", "create", *image, "-srcfolder", folder, "-ov", archive)


def unpack(archive: Path, into: Path) -> None:
    with tempfile.TemporaryDirectory() as volume:
        _run("hdiutil", "attach", "-readonly", "-nobrowse", "-mountpoint", volume, archive)
        try:
            _run("ditto", Path(volume, f"{NAME}.app"), into / NAME / f"{NAME}.app")
        finally:
            _run("hdiutil", "detach", "-force", volume)


def _run(*command: str | Path) -> None:
    subprocess.run(command, check=True)
