"""A season that a test plays by hand. Shuffles change nothing, and every roll is a 1."""

from game import api
from game.rules.roses.situation import Phase
from tests.rules.roses.audit import account

SCHOOLS = ("ravenna", "pompeii", "capua", "magnus", "messana")
STARS = ("astyanax", "achillia", "kalendio", "priscus", "spiculus")
SPARE = ("rally", "salute")
"""Cards that answer no attack, and keep a hand from running out."""


class Ones:
    def roll(self, sides):
        return 1

    def shuffle(self, items):
        pass


class Table:
    def __init__(self, players=2, chance=None, position=None, **options):
        self.chance, self.events = chance or Ones(), []
        self.state = api.start("roses", players, self.chance, position=position, **options)

    def __getitem__(self, seat):
        return self.state.players[seat]

    @property
    def legal(self):
        return [str(action) for action in self.state.legal_actions()]

    @property
    def asked(self):
        return self.state.to_act, self.state.phase

    @property
    def view(self):
        return self.state.view(self.state.to_act)

    def play(self, *moves):
        for move in moves:
            assert move in self.legal
            action = self.state.legal_actions()[self.legal.index(move)]
            self.state.apply(action, self.chance, self.events.append)
            account(self.state)
        return self

    def until(self, phase, event=None):
        """Plays the first legal action, but no counter, until that phase."""
        while self.state.phase is not phase or event not in (None, self.state.event):
            self.play("pass" if self.state.phase is Phase.ANSWERING else self.legal[0])
        return self

    def finish(self):
        bot = api.make_bot("roses", "novice")
        while self.state.outcome is None:
            self.play(str(bot.choose(self.view)))
        return self

    def heard(self, kind):
        return [event for event in self.events if isinstance(event, kind)]


def season(players, schools=SCHOOLS, given=(), position=None, **options):
    seats = [{"school": school} for school in schools[:players]]
    for seat, more in zip(seats, given, strict=False):
        seat.update(more)
    return Table(players, position={"players": seats, **(position or {})}, **options)


def fighter(*hand, **given):
    """His star is turned over unless the test says otherwise, so that only cards answer."""
    return {"hand": hand, "resting": True, **given}


def fight(*fighters, position=None, events=1, **options):
    starred = [{"star": star, **each} for star, each in zip(STARS, fighters, strict=False)]
    given = {"fighters": starred, "programme": ["ludi_romani"], **(position or {})}
    return season(len(fighters), position=given, events=events, **options)


def won_by_seat_0(*, favour=0, **options):
    """A fight for two that has just been won with the only wound of the event."""
    table = fight(
        fighter("lunge", *SPARE, favour=favour), fighter("bind", life=1, favour=0), **options
    )
    return table.play("attack seat 1 with lunge", "pass")


def wheel(*wedges):
    """Laid side by side from space 0. None leaves a space empty."""
    laid, space = [], 0
    for wedge in wedges:
        laid += [{"space": space, "wedge": wedge}] if wedge else []
        space += 2 if wedge and "wide" in wedge else 1
    return {"wheel": laid}
