"""Asks before something that could not be saved is left behind."""

from collections.abc import Callable

from game.ui.forms.dialog import Choice, DialogScene
from game.ui.forms.menu import wall
from game.ui.shell.app import App


def once_saved(app: App, save: Callable[[], str | None], then: Callable[[], None]) -> None:
    """`save` says why it failed, if it did. `then` follows its success, or the player's leave."""
    if isinstance(app.scene, UnsavedScene):
        app.pop()
    if failure := save():
        app.push(UnsavedScene(app, failure, lambda: once_saved(app, save, then), then))
    else:
        then()


class UnsavedScene(DialogScene):
    PAUSE_SECONDS = 0.5

    def __init__(
        self, app: App, failure: str, retry: Callable[[], None], go_on: Callable[[], None]
    ) -> None:
        def lose_it() -> None:
            app.pop()
            go_on()

        choices = [
            Choice("retry", "Try again", retry),
            Choice("back", "Go back", app.pop),
            Choice("lose", "Go on unsaved", lose_it),
        ]
        words = f"{failure}\nIf you go on, what is not saved will be lost."
        super().__init__(app, wall, "Not saved", words, choices)
