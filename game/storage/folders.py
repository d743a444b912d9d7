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


def user_folder() -> Path:
    """The folder of this user's data. It may not exist yet."""
    home = os.environ.get("MUNERA_HOME")
    return Path(home) if home else platformdirs.user_data_path("Munera", appauthor=False)
