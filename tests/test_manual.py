"""The manual: its examples run, and what it points to is there."""

import csv
import re
import shlex
import textwrap
from pathlib import Path

import pytest
from PIL import Image

from game import api
from game.storage.folders import MODS

ROOT = Path(__file__).parent.parent
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(DOCS.rglob("*.md"))]


def read(page):
    return page.read_text(encoding="utf-8")


def links(page):
    """Each file that a page links to, with any anchor."""
    found = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", read(page))
    return [((page.parent / file).resolve() if file else page, anchor) for file, anchor in found]


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", read(page))
    return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


@pytest.fixture
def follow(munera, tmp_path, monkeypatch):
    """Does all that a page shows, in order, and gives what each command printed."""
    monkeypatch.chdir(tmp_path)

    def through(page):
        printed, text = [], read(DOCS / page)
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


def test_the_page_on_mods(follow):
    sweep, checked, measured, *_ = follow("designers/mods.md")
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


def test_the_page_on_bots(follow):
    batch, review = follow("designers/bots.md")
    assert float(re.search(r"trier.py +([\d.]+)", batch)[1]) > 5
    assert "Mine: " in review and "at the start" in review


@pytest.mark.parametrize("game", api.GAMES)
def test_a_games_page_has_its_options_and_its_examples_run(game, follow):
    page = f"designers/{game}.md"
    follow(page)
    assert [o.key for o in api.GAMES[game].options if f"`{o.key}`" not in read(DOCS / page)] == []


def test_the_page_on_the_api_names_every_call_and_its_example_runs(follow, capsys):
    follow("designers/api.md")
    assert "1.0" in capsys.readouterr().out
    calls = {name for name in api.__all__ if name.islower()}
    assert calls <= set(re.findall(r"`api\.(\w+)\(", read(DOCS / "designers/api.md")))


def test_every_link_leads_somewhere():
    broken = [
        (page.name, file.name, anchor)
        for page in PAGES
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


def test_the_contents_list_every_page():
    contents = DOCS / "README.md"
    assert {file for file, _ in links(contents)} == set(DOCS.rglob("*.md")) - {contents}


def test_every_path_and_module_that_a_page_names_is_there():
    text = "".join(map(read, PAGES))
    paths = re.findall(r"`((?:game|tests|build_scripts|docs)/[\w/.]*)`", text)
    modules = re.findall(r"-m build_scripts\.([a-z_]+)\b", text)
    assert paths and [path for path in paths if not (ROOT / path).exists()] == []
    assert modules and set(modules) <= {path.stem for path in (ROOT / "build_scripts").iterdir()}


def test_every_page_that_the_code_names_is_there():
    sources = [
        path
        for package in ("game", "build_scripts")
        for kind in ("py", "toml")
        for path in (ROOT / package).rglob(f"*.{kind}")
    ]
    named = {page for path in sources for page in re.findall(r"docs/[\w/]+\.md", read(path))}
    assert named and [page for page in named if not (ROOT / page).exists()] == []
