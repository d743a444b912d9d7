"""Works any control with the keyboard alone or a pad alone."""

from collections import deque

import pygame
from pygame import Vector2

from game.ui.input import navigation

DIRECTIONS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


class Hands:
    def __init__(self, driver):
        self.driver = driver

    def go_to(self, key):
        """Walks the focus there, looking again after each step, as controls can come and go."""
        goal = self.driver.control(key)
        for _ in range(80):
            if self.driver.app.focus.id == key:
                return
            first_steps = self.first_steps(key, [] if key in self.driver.offered else [goal])
            assert key in first_steps, f"no steps lead to {key!r}"
            self.step(first_steps[key])
        raise AssertionError(f"the focus never got to {key!r}")

    def choose(self, key):
        self.go_to(key)
        self.confirm()

    def first_steps(self, key=None, remembered=()):
        """The direction in which each control lies from the focus, until `key` is found."""
        controls = [*self.driver.scene.controls(), *remembered]
        start = self.driver.app.focus.current(controls)
        assert start, "nothing has the focus"
        first_steps, frontier = {start.id: None}, deque([start])
        while frontier and key not in first_steps:
            here = frontier.popleft()
            onward = {
                name: navigation.step(here, Vector2(way), controls)
                for name, way in DIRECTIONS.items()
            }
            for name, there in onward.items():
                if there.id not in first_steps:
                    first_steps[there.id] = first_steps[here.id] or name
                    frontier.append(there)
        return first_steps


class KeyboardHands(Hands):
    def step(self, direction):
        self.driver.quick_press(getattr(pygame, f"K_{direction.upper()}"))

    def confirm(self):
        self.driver.press(pygame.K_RETURN)

    def back(self):
        self.driver.press(pygame.K_ESCAPE)


class PadHands(Hands):
    def __init__(self, driver, pad):
        super().__init__(driver)
        self.pad = pad

    def step(self, direction):
        self.pad.tap(f"dpad_{direction}")

    def confirm(self):
        self.pad.press("a")

    def back(self):
        self.pad.press("b")
