"""The desktop entry of the Linux program, the glibc it needs, and its `.tar.gz`."""

import re
import shutil
import subprocess
import tarfile
from collections.abc import Iterable
from pathlib import Path

from build_scripts.package.product import FILES, ICON


def pack(folder: Path, archive: Path) -> None:
    shutil.copyfile(ICON, folder / "munera.png")
    for name in ("munera.desktop", "add-to-menu.sh"):
        shutil.copyfile(FILES / name, folder / name)
    (folder / "add-to-menu.sh").chmod(0o755)
    with tarfile.open(archive, "w:gz", compresslevel=6) as packed:
        packed.add(folder, folder.name, filter=_without_the_builder)


def unpack(archive: Path, into: Path) -> None:
    subprocess.run(["tar", "--extract", "--file", archive, "--directory", into], check=True)


def glibc_needed(binaries: Iterable[Path]) -> str:
    """The newest version of glibc that any of these files asks for."""
    headers = subprocess.check_output(["objdump", "--private-headers", *binaries], text=True)
    asked = re.findall(r"\bGLIBC_(\d+)\.(\d+)", headers)
    major, minor = max((int(major), int(minor)) for major, minor in asked)
    return f"{major}.{minor}"


def without_debug_symbols(binary: Path, copy: Path) -> Path:
    """They are most of the size of Python's own binaries."""
    sections = subprocess.check_output(["objdump", "--section-headers", binary], text=True)
    # pygame-ce's libraries have none, and having been patched they may not survive `strip`.
    if ".debug_info" not in sections:
        return binary
    copy.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run(["strip", "--strip-debug", "-o", copy, binary], check=True)
    return copy


def _without_the_builder(member: tarfile.TarInfo) -> tarfile.TarInfo:
    """Neither the name nor the umask of whoever made the build."""
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    member.mode = 0o755 if member.mode & 0o100 else 0o644
    return member
