"""Bouts played with scripted dice. Row 4 of the default arena runs from column 0 to column 10."""

from game import api
from game.rules.log_text import phrases
from game.rules.sands import events, previews
from game.rules.sands.actions import Boost, Declare, KeepRoll, MoveTo
from game.rules.sands.deeds import Deed
from game.rules.sands.narration import narrate
from game.rules.sands.situation import Phase
from game.rules.sands.symbols import Symbol, in_order

SKULL, FOOT, LAUREL, SWORDS, BOTH = Symbol

_PASSIVE = {
    Phase.DEFENDING: Declare(Deed.STANDARD_DEFENCE),
    Phase.BOOSTING: Boost(),
    Phase.REROLLING: KeepRoll(),
}


def fighter(armatura="thraex", *traits, **scores):
    usual = {"prowess": 2, "skill": 3, "speed": 3, "strength": 3, "stamina": 3}
    return {"name": "Tiro", "class": armatura, "traits": traits} | usual | scores


def declare(deed, *payment):
    return Declare(deed, in_order(payment))


class Bout:
    """Faces are written as digits. Every one must be rolled, so they also fix each pool's size."""

    def __init__(self, first="marcus", second="titus", faces="", **setup):
        self.events, self.log = [], []
        chance = _script(faces)
        self.state = api.start("sands", chance=chance, first=first, second=second, **setup)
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

    def play(self, action, faces="", *, passive=False):
        """With `passive`, nobody spends anything on defence, Laurels, Skulls or rerolls."""
        chance = _script(faces)
        while action is not None:
            assert action in self.state.legal_actions()
            self.state.apply(action, chance, self._hear)
            asking = passive and self.state.outcome is None
            action = _PASSIVE.get(self.state.phase) if asking else None
        assert not chance.faces
        return self

    def do(self, deed, *payment, faces=""):
        return self.play(declare(deed, *payment), faces, passive=True)

    def strike(self, faces):
        return self.do(Deed.BASIC_ATTACK, SWORDS, faces=faces)

    def go(self, column, row=4, faces=""):
        return self.play(MoveTo(self.hex(column, row)), faces, passive=True)

    def hex(self, column, row=4):
        return self.state.arena.layout.hex_at((column, row))

    def cells(self):
        return {self.state.arena.layout.cell_of(move.place) for move in self.state.legal_actions()}

    def payments(self, deed):
        legal = self.state.legal_actions()
        return [each.payment for each in legal if isinstance(each, Declare) and each.deed is deed]

    def heard(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def rolls(self, purpose):
        return [roll for roll in self.heard(events.Rolled) if roll.purpose is purpose]

    def _hear(self, event):
        self.events.append(event)
        if line := narrate(event, self.state.view(api.PUBLIC)):
            self.log.append("".join(phrase.text for phrase in phrases(line, ["First", "Second"])))


def facing_off(first="marcus", second="titus", *, own=None, rival=None, turn=1, **setup):
    """Engaged in mid-arena, with the first to act. A spare die keeps the turn from ending."""
    gladiators = [
        {"at": (4, 4), "dice": (SWORDS, SWORDS)} | (own or {}),
        {"at": (5, 4)} | (rival or {}),
    ]
    position = {"gladiators": gladiators, "advantage": 0, "turn": turn}
    return Bout(first, second, position=position, **setup)


def _script(faces):
    return api.ScriptedChance(int(face) for face in faces if face != " ")


def pools(bout, deed=Deed.BASIC_ATTACK):
    """Both pools of the attack that the holder could make now, in words."""
    (found,) = [offer.matchup for offer in previews.offers(bout.view) if offer.deed is deed]
    return str(found.attack), str(found.defence)
