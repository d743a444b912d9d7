"""Where the shipped assets and the user's own files are."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent.parent

# A wheel or a standalone build carries the assets inside the package; a checkout, beside it.
ASSETS = _PACKAGE / "_assets" if (_PACKAGE / "_assets").is_dir() else _PACKAGE.parent
SPRITES = ASSETS / "sprites"
SOUNDS = ASSETS / "sounds"
MAPS = ASSETS / "maps"
MODS = ASSETS / "mods"


def user_folder() -> Path:
    """The folder of this user's data. It may not exist yet.

    It is resolved, since only that path is the one that a file manager finds.
    """
    home = os.environ.get("MUNERA_HOME") or platformdirs.user_data_path("Munera", appauthor=False)
    return Path(os.path.realpath(home))
