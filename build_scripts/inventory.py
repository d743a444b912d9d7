"""Rewrites the self-test's list of assets from what is in `maps/`, `sounds/` and `sprites/`."""

from game.ui.selftest.inventory import INVENTORY, present


def take_inventory() -> None:
    INVENTORY.write_text("\n".join(present()) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    take_inventory()
