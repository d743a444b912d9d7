"""The examples of the page for designers."""

import json
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
PAGE = (ROOT / "docs" / "designing.md").read_text(encoding="utf-8")


def example(language):
    (block,) = re.findall(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)
    return block


def test_the_changed_number_moves_the_balance_as_the_page_says(tmp_path):
    for folder in ("game", "maps"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    _, *arguments = shlex.split(example("console"))

    def share_of_verus():
        command = [sys.executable, "-m", "game", *arguments, "--jobs", "1"]
        ran = subprocess.run(command, cwd=tmp_path, capture_output=True, check=True)
        result = json.loads(ran.stdout)
        return result["wins_by_seat"][0] / result["games"]

    before = share_of_verus()
    data = tmp_path / re.search(r"dice in `(.*?)`", PAGE)[1]
    old, new = (line[1:] for line in example("diff").splitlines())
    data.write_text(data.read_text().replace(old, new))
    assert share_of_verus() < before - 0.15


def test_the_bot_plays_a_bout_and_wins_it():
    names = {}
    exec(example("python"), names)
    assert names["outcome"].scores == (1, 0)
