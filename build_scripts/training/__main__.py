"""Fits the judge of each game named, from nothing. The same seed gives the same weights."""

import argparse
import importlib
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path

from game.ai.network import Layer
from game.rules.registry import GAMES


def as_toml(layers: Sequence[Layer], command: str) -> str:
    lines = [f"# Fitted weights, written by `{command}`."]
    for layer in layers:
        lines += ["", "[[layers]]", f"biases = {list(layer.biases)}", "weights = ["]
        lines += [*(f"    {list(unit)}," for unit in layer.weights), "]"]
    return "\n".join(lines) + "\n"


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m build_scripts.training", description=__doc__)
    parser.add_argument("games", nargs="+", choices=GAMES)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--effort", type=float, default=1, help="the share of the usual games")
    parser.add_argument("--into", type=Path, help="a folder, in place of the game's own data")
    asked = parser.parse_args(arguments)
    for game in asked.games:
        course = importlib.import_module(f"{__package__}.{game}")
        layers = course.train(asked.seed, asked.effort)
        command = f"{parser.prog} {game} --seed {asked.seed} --effort {asked.effort:g}"
        own = Path(str(files(f"game.ai.{game}"))) / "data" / "judge.toml"
        path = asked.into / f"{game}.toml" if asked.into else own
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(as_toml(layers, command), encoding="utf-8")


if __name__ == "__main__":
    main()
