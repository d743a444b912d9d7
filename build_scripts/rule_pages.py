"""Writes `docs/rules/`: each game's chapter of the rulebook, from the text that the game shows."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from game.rules.info import GameInfo
from game.rules.registry import GAMES
from game.ui.kit.rulebook import rulebook

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "rules"


def page(info: GameInfo) -> str:
    return "\n\n".join(_blocks(info)) + "\n"


def _blocks(info: GameInfo) -> Iterator[str]:
    source = f"game/ui/tables/{info.id}/data/rulebook.toml"
    yield f"<!-- Written by `dev.py rules` from {source} and the rule data. -->"
    yield f"# {info.name}: the rules"
    yield f"{info.credit}, with which Munera is not affiliated. House rules are ours."
    for topic in rulebook(info.id).contents:
        yield f"## {topic.title}"
        yield from (_stressed(rule) for rule in (*topic.notes, *topic.rules))
        yield from (f"> **House rule.** {_stressed(rule)}" for rule in topic.all_house_rules)
        for name in topic.charts:
            chart = info.charts[name]()
            yield "\n".join(map(_row, (chart.columns, ["---"] * len(chart.columns), *chart.rows)))
            if chart.note:
                yield chart.note


def _row(cells: Sequence[str]) -> str:
    return f"| {' | '.join(map(_stressed, cells))} |"


def _stressed(words: str) -> str:
    return words.replace("*", "**")


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for info in GAMES.values():
        (FOLDER / f"{info.id}.md").write_text(page(info), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
