"""`munera print`, judged from the PDF that it writes."""

import itertools
import re
import zlib

import pytest
from PIL import Image, ImageChops, ImageStat, PdfParser

from game import api
from game.match.modding import load_mods
from game.rules.duel.builds import Build, ready_gladiators
from game.rules.mods.mod import modded
from game.storage.folders import MODS
from game.storage.gladiator_files import export_gladiator
from game.storage.roster import save_roster
from game.ui.printing.page import Page
from game.ui.printing.paper import PAPERS
from game.ui.tables.print_job import PrintJob

PRINTED = [game for game, info in api.GAMES.items() if not info.why_not_printed]
MM_PER_POINT = 25.4 / 72


def pages_of(path):
    """Each page's size in millimetres, its picture, and the millimetres in a pixel of that."""
    with PdfParser.PdfParser(str(path)) as pdf:
        for page in map(pdf.read_indirect, pdf.pages):
            stream = pdf.read_indirect(page[b"Resources"][b"XObject"][b"Page"])
            about = stream.dictionary
            mode = "L" if about[b"ColorSpace"] == b"DeviceGray" else "RGB"
            size = about[b"Width"], about[b"Height"]
            picture = Image.frombytes(mode, size, zlib.decompress(stream.buf))
            across, _, _, down = map(float, pdf.read_indirect(page[b"Contents"]).buf.split()[:4])
            assert across / size[0] == pytest.approx(down / size[1], rel=1e-4)
            paper = [side * MM_PER_POINT for side in page[b"MediaBox"][2:]]
            yield paper, picture.convert("L"), across * MM_PER_POINT / size[0]


def one_page(tmp_path, game, title, paper):
    job = PrintJob(game, paper, tmp_path / "one.pdf")
    number = next(n for n, leaf in enumerate(job.leaves()) if leaf.title.endswith(title))
    job.write(slice(number, number + 1))
    return next(pages_of(job.out))


def gaps(strip, pixel):
    """From the middle of each line that a strip of one pixel crosses to that of the next."""
    dark = bytes(strip.point(lambda grey: grey < 150).tobytes())
    middles = [sum(line.span()) / 2 * pixel for line in re.finditer(b"\x01+", dark)]
    return [after - before for before, after in itertools.pairwise(middles)]


def words_of(monkeypatch, job):
    """By page, without inking them."""
    written, paper = [], PAPERS[job.paper]
    monkeypatch.setattr(Page, "text", lambda page, words, *_, **__: written[-1].append(words))
    for leaf in job.leaves():
        if not leaf.title.startswith("Standees"):
            written.append([])
            leaf.paint(Page(paper.width, paper.height))
    return " ".join(" ".join(page) for page in written)


@pytest.mark.parametrize("game", PRINTED)
def test_every_page_is_light_within_its_margins_and_true_to_scale(tmp_path, sample, game):
    sizes = {"letter": [215.9, 279.4], "a4": [210, 297]}
    for paper, size in list(sizes.items())[: sample(1, 2)]:
        job = PrintJob(game, paper, tmp_path / "Игра 闘.pdf")
        count = job.write(slice(None, None, sample(-4, 1)))
        for measured, picture, pixel in pages_of(job.out):
            count -= 1
            assert measured == pytest.approx(size, abs=0.01) and round(25.4 / pixel) == 300
            left, top, right, bottom = (n * pixel for n in ImageChops.invert(picture).getbbox())
            assert min(left, top, size[0] - right, size[1] - bottom) > 7
            assert ImageStat.Stat(picture.reduce(8)).mean[0] > 0.85 * 255
            ticks = round((size[1] - 13) / pixel)
            ruler = gaps(picture.crop((0, ticks, round(61 / pixel), ticks + 1)), pixel)
            assert len(ruler) == 5 and sum(ruler) == pytest.approx(50, abs=0.1)
        assert count == 0 and job.out.stat().st_size < 15e6


@pytest.mark.parametrize(("paper", "middle"), [("a4", "part 5"), ("letter", "part 4")])
def test_a_space_of_the_pits_is_the_size_of_a_mini_card(tmp_path, paper, middle):
    _, picture, pixel = one_page(tmp_path, "pits", middle, paper)
    x, y = round(45 / pixel), round(90 / pixel)
    across = gaps(picture.crop((0, y, picture.width, y + 1)), pixel)
    down = gaps(picture.crop((x, 0, x + 1, picture.height)), pixel)
    assert across.count(pytest.approx(44, abs=0.15)) == 4
    assert down.count(pytest.approx(63, abs=0.15)) >= 3


def test_each_space_and_gate_of_a_map_is_printed_once(monkeypatch, tmp_path):
    words = words_of(monkeypatch, PrintJob("pits", "a4", tmp_path, "colonnade"))
    spaces = re.findall(r"\b[a-j][1-7]\b", words)
    assert len(spaces) == len(set(spaces)) == 52 and words.count("Pillar") == 6


def test_the_pages_follow_a_mod_and_leave_out_the_screen(monkeypatch, tmp_path):
    with modded(load_mods([MODS / "eques"])):
        words = words_of(monkeypatch, PrintJob("sands", "a4", tmp_path))
    assert all(each in words for each in ("Habilis", "Spatha", "changed by The Eques"))
    assert "Scutum: length 1, shield bonus 2." in words
    assert "five empty hexes" in words and "Standing orders" not in words


def test_a_gladiator_is_found_by_id_by_name_and_by_file(monkeypatch, tmp_path):
    own = Build("Ёж *1* {0}", {"attack": 3}, ("mace",), signature="The Quill")
    save_roster("duel", Build, [own])
    ready = ready_gladiators()["thrower"]
    for named, build in (("Thrower", ready), ("ёж *1* {0}", own), (export_gladiator(own), own)):
        words = words_of(monkeypatch, PrintJob("duel", "a4", tmp_path, gladiator=str(named)))
        assert f"Name {build.name} Signature move {build.signature}" in words


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("roses", "on sale"),
        ("pits --map nowhere", "no such map"),
        ("duel --map pillars", "no board"),
        ("duel --gladiator nobody", "no ready gladiator 'nobody'"),
        ("duel --gladiator nobody.toml", "no such file"),
        ("hunt --gladiator brute", "no built gladiators"),
        ("sands --mod nowhere", "nowhere"),
        ("sands --paper a5", "a5"),
        ("duel --out save.json", "ends in .pdf"),
        ("duel --out folder.pdf", "cannot be written"),
        ("duel --out kept.pdf/under.pdf", "cannot be written"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(munera, tmp_path, monkeypatch, arguments, cause):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("game.ui.printing.pdf.bound", lambda *_: b"pages")
    (tmp_path / "folder.pdf").mkdir()
    (tmp_path / "kept.pdf").write_text("mine")
    status, _, error = munera("print", "--out", "kept.pdf", *arguments.split())
    assert status and cause in error
    assert {path.name for path in tmp_path.glob("*.*")} == {"folder.pdf", "kept.pdf"}
    assert (tmp_path / "kept.pdf").read_text() == "mine"
