"""Gives back the memory of a table that has been left."""

import ctypes
import gc
import sys


def release() -> None:
    gc.collect()  # a table is a tangle of cycles, which holds its pictures
    # Unasked, glibc keeps freed pictures' pages, and the holes add up from match to match.
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
