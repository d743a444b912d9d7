"""Bouts played with scripted dice."""

from game import api
from game.match.launch import prepare
from game.rules.duel.builds import Build
from game.rules.duel.catalogue import catalogue
from game.rules.duel.info import DUEL
from game.rules.log_text import phrases

WEAPONS = catalogue().weapons
SWORD, HAMMER = WEAPONS["short_sword"], WEAPONS["war_hammer"]


def fighter(*weapons, points=999, **ranks):
    """Unless it is given an Attack, he attacks with one die."""
    return Build("Tiro", ranks, weapons, points=points)


def hammerer(**ranks):
    """He attacks with two dice, and two 6s stun."""
    return fighter("war_hammer", attack=2, class_c=2, strength=5, **ranks)


class Bout:
    """Faces are written as digits. Every one must be rolled, so they also fix each pool's size."""

    def __init__(self, first, second, faces="", position=None, dare=False, **options):
        self.events, self.log = [], []
        options |= {"first": first, "second": second, "dare": dare}
        opening = prepare("duel", 2, options, None, position)
        chance = _script(faces)
        self.state = DUEL.lay_out(opening, chance)
        self.state.begin(chance, self._hear)
        assert not chance.faces

    @property
    def first(self):
        return self.state.gladiators[0]

    @property
    def second(self):
        return self.state.gladiators[1]

    @property
    def view(self):
        return self.state.view(self.state.to_act)

    @property
    def legal(self):
        return tuple(self.state.legal_actions())

    def play(self, action, faces=""):
        assert action in self.legal
        chance = _script(faces)
        self.state.apply(action, chance, self._hear)
        assert not chance.faces
        return self

    def heard(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def _hear(self, event):
        self.events.append(event)
        if line := DUEL.narrate(event.seen_by(api.PUBLIC), self.state.view(api.PUBLIC)):
            self.log.append("".join(phrase.text for phrase in phrases(line, ["Ann", "Bob"])))


def under_way(first, second=None, own=None, rival=None, **options):
    """At the first turn of seat 0. `own` and `rival` are their parts of the position."""
    position = {"active": 0, "gladiators": [own or {}, rival or {}]}
    return Bout(first, second or fighter(), position=position, **options)


def daring(first, second=None, own=None, rival=None):
    """As `under_way`, with strike or dare."""
    return under_way(first, second, own, rival, dare=True)


def _script(faces):
    return api.ScriptedChance(int(face) for face in faces.replace(" ", ""))
