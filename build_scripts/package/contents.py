"""What PyInstaller must be told to put in, and what it must leave out."""

import re
from pathlib import PurePath
from typing import Final

from build_scripts.package.product import ROOT
from game.ui.drawing.font_files import Face
from game.ui.selftest.inventory import listed

FONT_PACKAGES: Final = ("fontpkg_alegreya_sans", "fontpkg_cinzel")

# Libraries try to import these and do without them. Whether they are installed must not matter.
EXCLUDED_MODULES: Final = (
    *("IPython", "brotli", "colorama", "lxml", "matplotlib", "numpy", "pandas", "psutil"),
    *("gymnasium", "pettingzoo"),
    *("pkg_resources", "rich", "scipy", "setuptools", "sympy", "typing_extensions", "yaml"),
    *("_decimal", "_hashlib", "_ssl", "_uuid", "bz2", "curses", "doctest", "lzma", "pdb"),
    *("pydoc", "readline", "sqlite3", "ssl", "tkinter", "unittest"),
    *("PIL.AvifImagePlugin", "PIL._avif", "PIL.ImageCms", "PIL._imagingcms", "PIL.ImageQt"),
    *("PIL.ImageTk", "PIL._imagingtk", "PIL._tkinter_finder", "PIL._imagingmorph", "olefile"),
)

_GUI_FONTS = ("FiraCode-Regular", "NotoSans-")
_SYSTEM_LIBRARY = re.compile(
    # Old copies of GCC's runtime would break the machine's own graphics drivers.
    r"libstdc\+\+\.so|libgcc_s\.so|libz\.so"
    # Windows 10 has the Universal C Runtime.
    r"|api-ms-win-|ucrtbase\.dll"
)


def game_modules() -> list[str]:
    """All of them, because some are found by name as the game runs."""
    sources = (file.relative_to(ROOT).with_suffix("") for file in (ROOT / "game").rglob("*.py"))
    names = (".".join(source.parts).removesuffix(".__init__") for source in sources)
    return sorted(name for name in names if name != "game.__main__")


def game_data() -> list[tuple[str, str]]:
    """Each file, and the folder that it has in the build."""
    data = [file.relative_to(ROOT) for file in (ROOT / "game").glob("**/data/*.*")]
    return [
        *((str(ROOT / file), str(file.parent)) for file in data),
        *((str(ROOT / name), str(PurePath("game", "_assets", name).parent)) for name in listed()),
    ]


def is_wanted(destination: str) -> bool:
    """Whether to keep a file that PyInstaller has collected."""
    file = PurePath(destination)
    if file.suffix in (".ttf", ".otf"):
        return file.stem in {face.value for face in Face} or file.stem.startswith(_GUI_FONTS)
    return not _SYSTEM_LIBRARY.match(file.name)
