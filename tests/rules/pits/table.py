"""A match of The Pits played by hand, with every action checked and every die accounted for."""

import random

from game import api
from game.rules.log_text import phrases
from game.rules.pits import events
from game.rules.pits.actions import Attack, EndTurn, Equip, Look, Move, PlaceShield
from game.rules.pits.cards import DECK, area_named, card_named

NAMES = ("Ann", "Bob", "Cid", "Dee")


def gladiator(at=None, worn="", wounds=(), cover=(), seen=""):
    return {"at": at, "worn": worn.split(), "wounds": wounds, "cover": cover, "seen": seen.split()}


def suit(letter, but=""):
    """The signs of a whole suit, without the ranks in `but`."""
    signs = [str(card) for card in DECK if str(card).endswith(letter)]
    return " ".join(sign for sign in signs if sign[:-1] not in but.split())


def areas(*names):
    return frozenset(map(area_named, names))


def signs(cards):
    return {str(card) for card in cards}


def dice_for(aim):
    """White dice that add up to `aim`."""
    return (aim,) if aim <= 6 else (6, aim - 6) if aim <= 12 else (6, 6, aim - 12)


class Table:
    def __init__(self, *gladiators, roll=6, cards=None, turn=0, round=1, given=None, **options):
        position = {"gladiators": gladiators, "cards": cards or {}, "turn": turn, "round": round}
        position |= given or {}
        players = options.pop("players", max(2, len(gladiators)))
        chance = api.ScriptedChance([roll])
        self.state = api.start("pits", players, chance, position=position, **options)
        self.arena = self.state.terms.arena
        self.events = []
        self._told = []

    def __getitem__(self, seat):
        return self.state.gladiators[seat]

    def play(self, action, *faces):
        """Play a legal action, which must roll exactly `faces`."""
        assert action in self.state.legal_actions()
        chance = api.ScriptedChance(faces)
        self.state.apply(action, chance, self._hear)
        assert not chance.faces

    def move(self, name, *faces):
        self.play(Move(self.arena.place_named(name)), *faces)

    def look(self, *faces):
        self.play(Look(), *faces)

    def equip(self, sign, *faces):
        self.play(Equip(card_named(sign)), *faces)

    def shield(self, *names):
        self.play(PlaceShield(areas(*names)))

    def end_turn(self, next_roll):
        self.play(EndTurn(), next_roll)

    def attack(self, white, blue, target=1, then=()):
        """Returns the `Struck` event."""
        self.play(Attack(target, len(white)), *white, *blue, *then)
        return self.heard(events.Struck)[-1]

    def legal(self, kind):
        return [action for action in self.state.legal_actions() if isinstance(action, kind)]

    def steps(self):
        return {self.arena.name_of(move.place) for move in self.legal(Move)}

    def place_of(self, seat):
        return self.arena.name_of(self[seat].place)

    def pile(self, name, seat=api.OPEN):
        """The signs of the cards on a space, with `?` for one that `seat` has not seen."""
        pile = self.state.view(seat).piles[self.arena.place_named(name)]
        return [str(card or "?") for card in pile]

    def heard(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def log(self, seat=api.PUBLIC):
        lines = (line_for(event, state.view(seat)) for event, state in self._told)
        return [line for line in lines if line]

    def _hear(self, event):
        self.events.append(event)
        self._told.append((event, self.state.copy()))


def duel(attacker="AD", target="", wounds=(), cover=(), **more):
    """Seat 0, who has six points, stands beside seat 1."""
    return Table(gladiator("d4", attacker), gladiator("e4", target, wounds, cover), **more)


def line_for(event, view):
    line = api.GAMES["pits"].narrate(event.seen_by(view.seat), view)
    return line and "".join(phrase.text for phrase in phrases(line, NAMES))


def lively_game(seed, emit=None, **options):
    """Yields the state at each decision of a game between Novices who often act at random.

    Wholly random play hardly ever arms a gladiator and brings him to a rival.
    """
    rng, chance = random.Random(seed), api.SeededChance(seed)
    arena = rng.choice(["amphitheatre", "colonnade"])
    state = api.start("pits", 2 + seed % 3, chance, map=arena, round_limit=30, kills=9, **options)
    novice = api.make_bot("pits", "novice", seed)
    while state.outcome is None:
        yield state
        view = state.view(state.to_act)
        action = rng.choice(view.legal_actions()) if rng.random() < 0.2 else novice.choose(view)
        state.apply(action, chance, emit and (lambda event: emit(event, state)))
