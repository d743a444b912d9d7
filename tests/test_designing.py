"""The examples of the pages for designers and for bot writers."""

import csv
import re
import shlex
import textwrap
from pathlib import Path

import pytest
from PIL import Image

from game.storage.folders import MODS

DOCS = Path(__file__).parent.parent / "docs"


@pytest.fixture
def follow(munera, tmp_path, monkeypatch):
    """Does all that a page shows, in order, and gives what each command printed."""
    monkeypatch.chdir(tmp_path)

    def through(page):
        printed, text = [], (DOCS / page).read_text(encoding="utf-8")
        for language, block in re.findall(r"```(\w+)\n(.*?) *```", text, re.DOTALL):
            block = textwrap.dedent(block)
            if named := re.match(r"# (\S+)\n", block):
                Path(named[1]).parent.mkdir(parents=True, exist_ok=True)
                Path(named[1]).write_text(block[named.end() :])
            elif language == "python":
                exec(block, {})
            else:
                for _, *arguments in map(shlex.split, block.splitlines()):
                    status, out, err = munera(
                        *arguments, *["--jobs", 1] * ("simulate" in arguments)
                    )
                    assert status == 0, err
                    printed.append(out)
        return printed

    return through


def test_the_page_for_designers(follow):
    sweep, checked, measured, *_ = follow("designing.md")
    shares = [float(share) for share in re.findall(r"(?m)^\d +([\d.]+)%", sweep)]
    assert len(shares) == 3 and shares[0] < shares[2] - 10
    with Path("bouts.csv").open(encoding="utf-8-sig") as file:
        rows = [row for row in csv.DictReader(file) if row["weapons.scutum.shield_bonus"] == "1"]
    assert sum(float(row["score_0"]) for row in rows) / 40 == pytest.approx(
        shares[0] / 100, abs=0.001
    )
    assert len(list(Path("bouts").glob("*.json"))) == 120
    assert Image.open("sweep.png").size == (1200, 700)
    assert "a sound mod, The Eques" in checked and "with The Eques" in measured
    built, shipped = (
        {p.relative_to(top): p.read_text() for p in top.rglob("*.toml")}
        for top in (Path("eques"), MODS / "eques")
    )
    assert built == shipped


def test_the_page_for_bot_writers(follow):
    batch, review = follow("bots.md")
    assert float(re.search(r"trier.py +([\d.]+)", batch)[1]) > 5
    assert "Mine: " in review and "at the start" in review
