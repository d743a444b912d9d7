"""Binds pictures into a PDF, one to a page.

Pillow's own writer would hold every page at once, and blur their lines as JPEG.
"""

import zlib
from collections.abc import Iterable

from PIL import Image

from game.ui.printing.paper import DPI, Paper

_POINTS_PER_INCH = 72
_CATALOGUE, _PAGES = 1, 2


def bound(pages: Iterable[Image.Image], paper: Paper, title: str) -> bytes:
    objects = [
        b"<< /Type /Catalog /Pages %d 0 R /ViewerPreferences << /PrintScaling /None >> >>" % _PAGES,
        b"",  # the list of pages, once they are known
    ]

    def add(body: bytes) -> int:
        objects.append(body)
        return len(objects)

    size = tuple(side * _POINTS_PER_INCH / 25.4 for side in (paper.width, paper.height))
    kids = []
    for page in pages:
        picture = add(_picture(page))
        width, height = (side * _POINTS_PER_INCH / DPI for side in page.size)
        placing = add(_stream(b"", b"%.2f 0 0 %.2f 0 0 cm /Page Do" % (width, height)))
        kids.append(
            add(
                b"<< /Type /Page /Parent %d 0 R /MediaBox [0 0 %.2f %.2f] /Contents %d 0 R"
                b" /Resources << /XObject << /Page %d 0 R >> >> >>"
                % (_PAGES, *size, placing, picture)
            )
        )
    listed = b" ".join(b"%d 0 R" % kid for kid in kids)
    objects[_PAGES - 1] = b"<< /Type /Pages /Kids [%b] /Count %d >>" % (listed, len(kids))
    about = add(b"<< /Title <FEFF%b> >>" % title.encode("utf-16-be").hex().encode())
    return _file(objects, b"/Root %d 0 R /Info %d 0 R" % (_CATALOGUE, about))


def _picture(page: Image.Image) -> bytes:
    space = b"DeviceGray" if page.mode == "L" else b"DeviceRGB"
    return _stream(
        b"/Type /XObject /Subtype /Image /Width %d /Height %d /ColorSpace /%b"
        b" /BitsPerComponent 8 /Filter /FlateDecode " % (*page.size, space),
        zlib.compress(page.tobytes(), 3),
    )


def _stream(entries: bytes, content: bytes) -> bytes:
    return b"<< %b/Length %d >>\nstream\n%b\nendstream" % (entries, len(content), content)


def _file(objects: list[bytes], trailer: bytes) -> bytes:
    content, index = bytearray(b"%PDF-1.6\n%\xe2\xe3\xcf\xd3\n"), [b"0000000000 65535 f \n"]
    for number, body in enumerate(objects, 1):
        index.append(b"%010d 00000 n \n" % len(content))
        content += b"%d 0 obj\n%b\nendobj\n" % (number, body)
    start = len(content)
    content += b"xref\n0 %d\n%b" % (len(index), b"".join(index))
    content += b"trailer\n<< /Size %d %b >>\nstartxref\n%d\n%%%%EOF\n" % (
        len(index),
        trailer,
        start,
    )
    return bytes(content)
