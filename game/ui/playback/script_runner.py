"""Runs one script against the clock."""

from collections.abc import Callable

from game.ui.widgets.dice_tray import DiceTray
from game.ui.widgets.script import Reveal, Script, Sound, Throw, Tween


class ScriptRunner:
    def __init__(
        self,
        script: Script,
        tray: DiceTray,
        *,
        waits_for: Callable[[Throw], bool],
        sound: Callable[[str], None],
        reveal: Callable[[], None],
        cuts: bool,
    ) -> None:
        """With `cuts`, each step shows its end for as long as it would have taken."""
        self._cuts = cuts
        self.finished = False
        self._script = script
        self._tray = tray
        self._waits_for = waits_for
        self._sound = sound
        self._reveal = reveal
        self._revealed = False
        self._step: Tween | Throw | None = None
        self._elapsed = 0.0

    def advance(self, seconds: float) -> float:
        """Play on for `seconds`, which may be infinite. Returns the time left over."""
        while not self.finished:
            if isinstance(self._step, Throw):
                if self._tray.waiting and not self._waits_for(self._step):
                    self._tray.throw(self._step.released)
                seconds = self._tray.advance(seconds)
                if self._tray.busy:
                    return 0
            elif self._step:
                self._elapsed += seconds
                self._step.apply(1 if self._cuts else min(1, self._elapsed / self._step.seconds))
                if self._elapsed < self._step.seconds:
                    return 0
                seconds = self._elapsed - self._step.seconds
            self._take_next_step()
        return seconds

    def _take_next_step(self) -> None:
        step = next(self._script, None)
        self._step, self._elapsed = None, 0
        if step is None or isinstance(step, Reveal):
            if not self._revealed:
                self._reveal()
            self._revealed, self.finished = True, step is None
        elif isinstance(step, Sound):
            self._sound(step.name)
        else:
            self._step = step
            if isinstance(step, Throw):
                self._tray.offer(step, tumbling=not self._cuts)
