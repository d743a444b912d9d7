"""Runs import-linter, which has no `python -m` entry, and gives it one contract of our own."""

from grimp import ImportGraph
from importlinter import Contract, ContractCheck, output
from importlinter.cli import lint_imports_command

from game.rules.registry import GAMES


class GamesApart(Contract):
    """No game imports another. It finds them in the registry, so a new one needs no edit."""

    def check(self, graph: ImportGraph, verbose: bool, **kwargs: object) -> ContractCheck:
        faults = [
            f"{importer} -> {imported}"
            for importer in sorted(graph.modules)
            for imported in graph.find_modules_directly_imported_by(importer)
            if len(_games_in(importer) | _games_in(imported)) > 1
        ]
        return ContractCheck(kept=not faults, metadata={"faults": faults})

    def render_broken_contract(self, check: ContractCheck) -> None:
        for fault in check.metadata["faults"]:
            output.print_error(fault)


def _games_in(module: str) -> set[str]:
    return GAMES.keys() & module.split(".")


if __name__ == "__main__":
    lint_imports_command()
