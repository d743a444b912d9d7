"""Runs PyInstaller on the spec."""

import re
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from build_scripts.package import linux, macos
from build_scripts.package.product import (
    HERE,
    ROOT,
    Form,
    PackagingError,
    System,
    Target,
    emptied,
    require,
)
from game.ui.selftest.inventory import listed, present

_PART_OF_WINDOWS = "api-ms-win-"


def freeze(target: Target, forms: Sequence[Form]) -> Path:
    """Returns the folder of what the spec made."""
    if target.system is System.LINUX:
        require("objdump", "binutils")
    if differing := sorted(set(listed()) ^ set(present())):
        raise PackagingError(
            f"the assets differ from their inventory in {', '.join(differing)}; "
            "if that is meant, run `python build_scripts/dev.py inventory`"
        )
    frozen, log = emptied(target.work) / "frozen", target.work / "pyinstaller.log"
    command = [
        *(sys.executable, "-X", "utf8", "-m", "PyInstaller", str(HERE / "munera.spec")),
        *("--distpath", str(frozen), "--workpath", str(target.work / "pyinstaller")),
        *("--", *(form.value for form in forms)),
    ]
    run = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    log.write_bytes(run.stdout)
    output = run.stdout.decode(errors="replace").strip()
    if run.returncode:
        raise PackagingError(f"PyInstaller failed: {output.splitlines()[-1]} (see {log})")
    if missing := unresolved_libraries(output):
        raise PackagingError(f"PyInstaller could not find {', '.join(missing)} (see {log})")
    return frozen


def unresolved_libraries(log: str) -> list[str]:
    """PyInstaller only warns of these, and the program then crashes."""
    names = set(re.findall(r"Library not found: could not resolve '([^']+)'", log))
    return sorted(name for name in names if not name.startswith(_PART_OF_WINDOWS))


def oldest_system(target: Target, frozen: Path) -> str:
    if target.system is System.WINDOWS:
        return "Windows 10"
    if target.system is System.MACOS:
        return f"macOS {macos.OLDEST_MACOS}"
    binaries = (frozen / "binaries.txt").read_text(encoding="utf-8").splitlines()
    return f"Linux with glibc {linux.glibc_needed(map(Path, binaries))}"
