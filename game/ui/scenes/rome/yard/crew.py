"""The school's people in the yard: where each stands, and how far on each is in his work."""

from collections.abc import Callable, Hashable

from game.rules.rome.road import Road
from game.storage.settings import Settings
from game.ui.drawing.canvas import Canvas
from game.ui.scenes.rome import yard_layout as layout
from game.ui.scenes.rome.yard import people
from game.ui.scenes.rome.yard.activities import Places, places_of

_TICK = 0.1
"""Everyone moves at the same moments, so that an idle yard is drawn only ten times a second."""


class Crew:
    def __init__(self, road: Road, settings: Callable[[], Settings]) -> None:
        self._settings = settings
        self._places: Places = {}
        self._seconds = 0.0
        self.follow(road)

    def follow(self, road: Road) -> None:
        self._road, self._places = road, places_of(road.roster, self._places)
        self.spots = {number: layout.SPOTS[spot] for (number, _), spot in self._places.items()}
        """By gladiator."""

    def update(self, seconds: float) -> bool:
        """Returns whether anyone has moved."""
        before = self._frames()
        self._seconds += seconds
        return self._frames() != before

    def draw(self, canvas: Canvas, lit: Hashable) -> None:
        road, frames = self._road, self._frames()
        posts = road.buildings["posts"] > 0
        people.draw_trainers(canvas, road.trainers, road.colours)
        for gladiator in sorted(road.roster, key=lambda each: self.spots[each.id].y):
            spot, frame = self.spots[gladiator.id], frames[gladiator.id]
            if lit == ("gladiator", gladiator.id):
                people.draw_base(canvas, spot, road.colours)
            people.draw_gladiator(canvas, gladiator, road.colours, spot, frame, posts=posts)

    def _frames(self) -> dict[int, int]:
        if self._settings().reduced_motion:
            return {each.id: people.CONTACT for each in self._road.roster}
        now = self._seconds // _TICK * _TICK
        return {each.id: people.frame_at(each, now) for each in self._road.roster}
