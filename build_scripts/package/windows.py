"""The resources of the Windows program, and its `.zip`."""

import re
import shutil
import zipfile
from pathlib import Path

from PIL import Image

from build_scripts.package.product import AUTHORS, COPYRIGHT, FILES, ICON, NAME
from game import __version__

_ICON_SIDES = (16, 24, 32, 48, 64, 128, 256)
_ENGLISH, _UNICODE = 0x0409, 1200


def executable_options(work: Path) -> dict[str, str]:
    """Write the icon and the version resource, and give PyInstaller's `EXE` its arguments."""
    icon, version = work / "munera.ico", work / "version.txt"
    with Image.open(ICON) as picture:
        picture.save(icon, sizes=[(side, side) for side in _ICON_SIDES])
    version.write_text(version_resource(__version__), encoding="utf-8")
    manifest = (FILES / "munera.manifest").read_text(encoding="utf-8")
    return {"icon": str(icon), "version": str(version), "manifest": manifest}


def version_resource(version: str) -> str:
    """In the notation that PyInstaller reads."""
    release = [int(number) for number in re.findall(r"\d+", version)[:3]]
    numbers = tuple(release + [0] * (4 - len(release)))
    fields = {
        "CompanyName": AUTHORS,
        "FileDescription": NAME,  # the name that the task manager shows
        "FileVersion": version,
        "InternalName": NAME,
        "LegalCopyright": COPYRIGHT,
        "OriginalFilename": f"{NAME}.exe",
        "ProductName": NAME,
        "ProductVersion": version,
    }
    strings = ", ".join(f"StringStruct({key!r}, {value!r})" for key, value in fields.items())
    return (
        f"VSVersionInfo(ffi=FixedFileInfo(filevers={numbers}, prodvers={numbers}), kids=["
        f"StringFileInfo([StringTable('{_ENGLISH:04X}{_UNICODE:04X}', [{strings}])]), "
        f"VarFileInfo([VarStruct('Translation', [{_ENGLISH}, {_UNICODE}])])])"
    )


def pack(folder: Path, archive: Path) -> None:
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as packed:
        for file in sorted(folder.rglob("*")):
            packed.write(file, file.relative_to(folder.parent))


def unpack(archive: Path, into: Path) -> None:
    shutil.unpack_archive(archive, into)
