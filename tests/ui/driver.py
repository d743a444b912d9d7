"""Drives the real window code with real input events and a clock of its own."""

import time

import pygame

from game import api
from game.match.launch import prepare
from game.match.seats import MatchPlan, default_seat
from game.ui.launch import open_app
from game.ui.scenes.match.play import PlayScene

FRAME = 1 / 30


def plan(
    game="pits",
    seats=("human", "veteran"),
    seed=1,
    *,
    names=(),
    position=None,
    play_open=False,
    map=None,
    **options,
):
    chosen = tuple(
        default_seat(game, n, level, names[n] if names else "") for n, level in enumerate(seats)
    )
    return MatchPlan(
        game, prepare(game, len(seats), options, map, position), chosen, seed, play_open
    )


def quick_form(game):
    """The short form, and shorter still where an option allows."""
    return {
        **api.GAMES[game].short_form,
        **{"pits": {"kills": 2}, "roses": {"events": 1}}.get(game, {}),
    }


class Driver:
    def __init__(self, size=(1280, 720)):
        self.app = open_app(size)
        pygame.event.clear()
        self.inputs = 0
        self.app.frame(FRAME)

    @property
    def scene(self):
        return self.app.scene

    @property
    def director(self):
        return next(s for s in reversed(self.app.scenes) if isinstance(s, PlayScene)).director

    @property
    def match(self):
        return self.director.match

    def restart(self):
        """Quit, and start the program again."""
        self.app.close()
        self.app = Driver().app

    def drop(self, path):
        self.post(pygame.DROPFILE, file=str(path))
        self.wait(0.1)

    def at(self, scene_name):
        return type(self.scene).__name__ == scene_name

    def begin(self, match_plan):
        """Open a match's table, and let no time pass."""
        self.app.go.start_match(match_plan)

    def start(self, match_plan, **settings):
        if settings:
            self.app.change_settings(**settings)
        self.begin(match_plan)
        self.settle()

    def wait(self, seconds):
        """Let time pass in few frames: the game never depends on the frame rate."""
        for _ in range(max(1, round(seconds / 0.1))):
            self.app.frame(0.1)

    def settle(self):
        """Run until a person is needed, and long enough after that for a press to count."""
        for _ in range(20_000):
            if not isinstance(self.scene, PlayScene) or self.director.awaits_person:
                before = self.scene
                self.app.frame(0.7)
                if self.scene is before:
                    return
            if not self.app.frame(0.1):
                time.sleep(0.002)  # the computer is thinking, in a process of its own
        raise AssertionError("the table never came to rest")

    @property
    def offered(self):
        return [control.id for control in self.scene.controls()]

    def control(self, key):
        found = [control for control in self.scene.controls() if control.id == key]
        assert found, f"no control {key!r} among {self.offered}"
        return found[0]

    def post(self, kind, **attributes):
        pygame.event.post(pygame.Event(kind, **attributes))

    def pixel(self, target):
        """`target` is a control's id, or a Vector2 on the stage."""
        point = target if isinstance(target, pygame.Vector2) else self.control(target).rect.center
        return self.app.canvas.to_pixels(point)

    def hover(self, target):
        self.post(pygame.MOUSEMOTION, pos=self.pixel(target), rel=(0, 0), buttons=(0, 0, 0))
        self.app.frame(FRAME)

    def mouse(self, kind, pixel, button=pygame.BUTTON_LEFT):
        self.post(kind, pos=pixel, button=button)
        self.app.frame(FRAME)

    def quick_click(self, pixel):
        self.mouse(pygame.MOUSEBUTTONDOWN, pixel)
        self.mouse(pygame.MOUSEBUTTONUP, pixel)

    def click(self, target):
        self.inputs += 1
        self.quick_click(self.pixel(target))
        self.settle()

    def drag(self, key, to, settle=True):
        self.inputs += 1
        start, end = pygame.Vector2(self.control(key).rect.center), pygame.Vector2(to)
        self.mouse(pygame.MOUSEBUTTONDOWN, self.pixel(start))
        for share in (0.5, 1):
            self.hover(start.lerp(end, share))
        self.mouse(pygame.MOUSEBUTTONUP, self.pixel(end))
        if settle:
            self.settle()

    def quick_press(self, *keys, mod=0, scancode=0):
        for key in keys:
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                self.post(kind, key=key, mod=mod, scancode=scancode, unicode="")
        self.app.frame(FRAME)

    def press(self, key):
        self.inputs += 1
        self.quick_press(key)
        self.settle()

    def hint(self):
        self.quick_press(pygame.K_h)
        for _ in range(20_000):
            if self.director.advice:
                self.settle()
                return self.director.advice
            self.app.frame(0.001)
            time.sleep(0.002)
        raise AssertionError("no hint came")

    def type(self, text):
        """Replace the text of the field that has the keyboard."""
        self.post(pygame.KEYDOWN, key=pygame.K_a, mod=pygame.KMOD_LCTRL, unicode="a")
        self.post(pygame.KEYDOWN, key=pygame.K_BACKSPACE, mod=0, unicode="")
        self.post(pygame.TEXTINPUT, text=text)
        self.app.frame(FRAME)

    def resize(self, size):
        self.app.window.resize(size)
        self.wait(0.2)

    def pixels(self):
        self.app.draw()
        return pygame.image.tobytes(self.app.canvas.surface, "RGB")

    def shoot(self, path):
        self.app.draw()
        pygame.image.save(self.app.canvas.surface, path)
