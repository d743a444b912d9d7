"""Makes what people have typed, or put in a file, safe to show."""

import unicodedata


def without_controls(text: str) -> str:
    """With a space for each control character, and for each half of a character."""
    return "".join(" " if unicodedata.category(sign) in ("Cc", "Cs") else sign for sign in text)


def one_line(text: str) -> str:
    """`text` without control characters or runs of white space."""
    return " ".join(without_controls(text).split())
