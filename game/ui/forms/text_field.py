"""A line of text that is typed on the keyboard."""

from collections.abc import Callable

from pygame import Rect
from pygame_gui import UIManager
from pygame_gui.elements import UITextEntryLine

from game.rules.user_text import without_controls
from game.ui.shell.skin import Skin


class TextField:
    def __init__(
        self,
        area: Rect,
        manager: UIManager,
        skin: Skin,
        words: str,
        store: Callable[[str], None],
        longest: int,
        if_empty: str | None,
    ) -> None:
        self._manager, self._skin, self._store = manager, skin, store
        self._entry = UITextEntryLine(area, manager, placeholder_text=if_empty)
        self._entry.set_text_length_limit(longest)
        skin.find_font(self._entry, words)
        self._entry.set_text(without_controls(words))

    @property
    def words(self) -> str:
        return self._entry.get_text()

    @property
    def is_focused(self) -> bool:
        return self._entry.is_focused

    def edit(self, clicked_x: int | None) -> None:
        """pygame-gui puts the cursor at the start after a click that misses the letters."""
        entry = self._entry
        self._manager.set_focus_set(entry)
        at_start = clicked_x is not None and clicked_x < entry.rect.left + entry.rect.height / 2
        if not (entry.edit_position or at_start or entry.select_range[0] != entry.select_range[1]):
            entry.edit_position = len(self.words)
            entry.cursor_has_moved_recently = True

    def follow_typing(self) -> None:
        if self.is_focused:
            self._skin.find_font(self._entry, self.words)
            self._store(self.words)
