"""Our three typefaces, derived from the font packages and kept in the user's folder.

pygame can reach neither the bold of the variable Cinzel nor Alegreya Sans' lining numerals,
and the default old-style numerals read badly on cards.
"""

import atexit
import functools
import io
import shutil
import tempfile
from enum import Enum
from importlib.resources import files
from pathlib import Path
from typing import Any

import pygame

from game.storage.folders import user_folder
from game.storage.writing import write_atomically

_RECIPE = 1
"""Raise this when the derivation changes, so that kept copies are made again."""


class Face(Enum):
    TITLE = "Cinzel[wght]"
    BODY = "AlegreyaSans-Medium"
    BOLD = "AlegreyaSans-Bold"


@functools.cache
def font_file(face: Face) -> Path:
    name = f"{face.name.lower()}-{_RECIPE}.ttf"
    kept = user_folder() / "cache" / name
    if is_font(kept):
        return kept
    derived = derive(face)
    try:
        write_atomically(kept, derived)
    except OSError:
        kept = Path(tempfile.mkdtemp(prefix="munera-")) / name
        atexit.register(shutil.rmtree, kept.parent, ignore_errors=True)
        kept.write_bytes(derived)
    return kept


def is_font(path: Path) -> bool:
    try:
        return pygame.Font(path, 12).size("H")[0] > 0
    except (OSError, pygame.error):
        return False


@functools.cache
def derive(face: Face) -> bytes:
    # Slow to import, and needed on the first run only.
    from fontTools.ttLib import TTFont

    package = "fontpkg_cinzel" if face is Face.TITLE else "fontpkg_alegreya_sans"
    source = (files(package) / "files" / f"{face.value}.ttf").read_bytes()
    typeface = TTFont(io.BytesIO(source), recalcBBoxes=face is Face.TITLE)
    if face is Face.TITLE:
        _freeze_weight(typeface, 700)
    else:
        _use_lining_numerals(typeface)
        typeface["hmtx"]["space"] = (235, 0)  # the stock word space is too tight on a screen
    derived = io.BytesIO()
    typeface.save(derived)
    return derived.getvalue()


def _freeze_weight(typeface: Any, weight: int) -> None:
    """Redraw each glyph at `weight`. fontTools' instancer would take three times as long."""
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    glyphs = typeface.getGlyphSet(location={"wght": weight})
    redrawn = {}
    for name in glyphs:
        pen, glyph = TTGlyphPen(glyphs), glyphs[name]
        glyph.draw(pen)
        redrawn[name] = pen.glyph(), glyph.width
    for name, (outline, _) in redrawn.items():
        typeface["glyf"][name] = outline
    for name, (outline, width) in redrawn.items():
        outline.recalcBounds(typeface["glyf"])
        typeface["hmtx"][name] = (round(width), outline.xMin)
    for table in ("fvar", "gvar", "avar", "HVAR", "STAT"):
        del typeface[table]


def _use_lining_numerals(typeface: Any) -> None:
    substitutions = typeface["GSUB"].table
    lining: dict[str, str] = {}
    for record in substitutions.FeatureList.FeatureRecord:
        if record.FeatureTag == "lnum":
            for index in record.Feature.LookupListIndex:
                for table in substitutions.LookupList.Lookup[index].SubTable:
                    lining.update(getattr(table, "ExtSubTable", table).mapping)
    del typeface.tables["GSUB"]  # unchanged, so it is copied rather than compiled again
    for table in typeface["cmap"].tables:
        table.cmap = {code: lining.get(glyph, glyph) for code, glyph in table.cmap.items()}
