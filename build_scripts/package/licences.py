"""Gathers the licence of everything that goes into a build.

Python packages carry their own texts. `notices/` has those of the native libraries, which come
inside pygame-ce and Python without theirs. Pillow's own text has those of the libraries in it.
Whatever has no text stops the build.
"""

import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path, PurePath

from build_scripts.package.product import HERE, ROOT, PackagingError, emptied

NOTICES = HERE / "notices"

_LICENCE_FILE = re.compile(r"(?i)(.*-)?(licen[cs]e|copying|lgpl)(\.txt|\.external)?")
_SHARED_LIBRARY = re.compile(r"(?i)(?:lib)?([a-z]\w*)[-\w.+]*?\.(?:dll|dylib|so[.\d]*)")
_EXTENSION_MODULE = re.compile(r"\.(cpython-[^.]+|abi3)\.so$")
_NOTICE_OF = {
    "asound": "lgpl-2.1",
    "brotli(common|dec)": "brotli",
    "fluidsynth|sndfile": "lgpl-2.1",
    "ogg|vorbis(enc|file)?": "ogg-vorbis",
    r"png\d*": "png",
    "sharpyuv|webp(demux|mux)?": "webp",
    r"vcruntime\w*": "vcruntime",
    "z|zlib1": "zlib",
}
"""For the libraries whose text is not simply `notices/<library>.txt`."""
_IN_PILLOWS_LICENCE = {
    "lzma": "LIBLZMA",
    "openjp2": "OPENJPEG",
    "xau": "XAU",
    "xcb": "XCB",
    "xdmcp": "XDMCP",
    "zstd": "ZSTD",
}
"""The heading of each that comes only with Pillow. Its wheel for Windows links them all in."""
_LINKED_IN = ("expat", "ffi", "harfbuzz", "sdl_gfx", "sse2neon", "zlib")
"""On some systems these are part of another library, and leave no file to tell of them."""
_REFERRED_TO = {"PyTMX": "gpl-3", "tqdm": "mpl-2.0"}
"""Texts that a package's own licence builds on."""


def gather(folder: Path, modules: Iterable[str], binaries: Iterable[str]) -> None:
    """Fill `folder` for a build of these Python modules and native files."""
    texts = {"Munera.txt": ROOT / "LICENSE", "Python.txt": _python_licence()}
    owners = metadata.packages_distributions()
    packages = {module.partition(".")[0] for module in modules} - {"game"}
    for name in {"pyinstaller", *(name for each in packages for name in owners.get(each, ()))}:
        texts |= _package_texts(name)
    for library in {*_LINKED_IN, *filter(None, map(library_name, binaries))}:
        texts[f"native/{library}.txt"] = notice_of(library)
    emptied(folder)
    for destination, source in texts.items():
        (folder / destination).parent.mkdir(exist_ok=True)
        shutil.copyfile(source, folder / destination)


def library_name(file: str) -> str | None:
    """The plain name of a shared library, or None for a part of Python or of a package."""
    name = PurePath(file).name
    found = None if _EXTENSION_MODULE.search(name) else _SHARED_LIBRARY.fullmatch(name)
    return found[1].lower() if found and not found[1].lower().startswith("python") else None


def notice_of(library: str) -> Path:
    if heading := _IN_PILLOWS_LICENCE.get(library):
        for text in _package_texts("pillow").values():
            if heading in text.read_text(encoding="utf-8", errors="replace").splitlines():
                return text
    shared = (name for pattern, name in _NOTICE_OF.items() if re.fullmatch(pattern, library))
    notice = NOTICES / f"{next(shared, library)}.txt"
    if not notice.is_file():
        raise PackagingError(f"the build holds the library {library}, but there is no {notice}")
    return notice


def _package_texts(name: str) -> dict[str, Path]:
    files = [file for file in metadata.files(name) or () if _LICENCE_FILE.fullmatch(file.name)]
    if not files:
        raise PackagingError(f"the build holds the package {name}, which carries no licence")
    sources = [Path(file.locate()) for file in files]
    if name in _REFERRED_TO:
        sources.append(NOTICES / f"{_REFERRED_TO[name]}.txt")
    return {f"{name}/{source.name.removesuffix('.txt')}.txt": source for source in sources}


def _python_licence() -> Path:
    home = Path(sys.base_prefix)
    places = (
        Path(sysconfig.get_path("stdlib"), "LICENSE.txt"),
        home / "LICENSE.txt",
        home / "LICENSE_PYTHON.txt",
    )
    for place in places:
        if place.is_file():
            return place
    raise PackagingError(f"the Python in {home} has no licence text")
