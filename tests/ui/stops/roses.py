"""The screens of The Roses, each at its most crowded."""

from game import api
from game.rules.booking import Fighter
from game.rules.roses.actions import Attack, Counter
from game.rules.roses.kit import shipped_kit
from game.rules.roses.situation import FIGHT, Phase
from game.storage.settings import Speed
from tests.ui.driver import plan
from tests.ui.stops.steps import advance, clicks, seats_of

STARS = ("britannicus", "kalendio", "achillia", "flamma", "amazon")


def held(card):
    return ("card", card, "hand")


def at_phase(phase, *keys):
    """The first time that seat 0 is asked this, in a season of five with every variant on."""

    def follow(driver, names):
        position = {"players": [{"school": "messana"}], "programme": ["emperors_birthday"]}
        options = {"events": 5, "foresight": True, "buy_sponsors": True, "round_limit": 1}
        season = plan("roses", seats_of("roses"), 3, names=names, position=position, **options)
        driver.start(season, speed=Speed.INSTANT)
        match, bot = driver.match, api.make_bot("roses", "novice")
        while (match.to_act, match.view(0).phase) != (0, phase):
            match.play(bot.choose(match.view(match.to_act)))
        advance(driver, 0)
        clicks(*keys)(driver, names)

    return follow


def _in_chain(hand, answers, *keys):
    """Two people play in the open, and seat 0 opens with a Cleave if there are `answers`."""

    def follow(driver, names):
        aids = {"tactic": "boarding_hook", "sponsors": ["vestal", "smuggler"]}
        fighters = [{"star": star, "hand": _EVERY_KIND} for star in STARS[:2]]
        fighters[0] |= {"hand": hand} | aids
        fighters += [{"star": star} for star in STARS[2:]]
        position = {"fighters": fighters, "players": [{"school": "ravenna"}]}
        seats = seats_of("roses", people=2)
        driver.start(plan("roses", seats, names=names, position=position, play_open=True))
        for action in [Attack("cleave", 1), *map(Counter, answers)] if answers else []:
            driver.match.play(action)
        advance(driver, 0)
        clicks(*keys)(driver, names)

    return follow


def in_bout(contract, decisions=0):
    """Between gladiators who have as many knacks as can be."""

    def follow(driver, names):
        booking, traits = api.GAMES["roses"].booking, ("lucky", "reckless", "tireless")
        own = Fighter(names[0] if names else "Livia", "retiarius", 4, 5, 5, 3, 30, traits)
        rival = Fighter(names[-1] if names else "Ursus", "murmillo", 5, 5, 4, 5, 0, traits)
        staging = booking.stage(booking.contracts()[contract], [own], rival)
        names = [own.name, *staging.extras, rival.name]
        seats = ["human", *["veteran"] * (len(names) - 1)]
        match = plan("roses", seats, names=names, position=staging.position, **staging.options)
        driver.start(match, speed=Speed.INSTANT)
        advance(driver, decisions)

    return follow


def _answers(count):
    """A chain of different cards that follows a Cleave."""
    chains = [("cleave",)]
    for _ in range(count):
        cards = shipped_kit().cards
        chains = [(*c, card) for c in chains for card in cards[c[-1]].counters if card not in c]
    return next(chain[1:] for chain in chains if len(cards[chain[-1]].texts) > 1)


_EVERY_KIND = list(shipped_kit().cards)
_ANSWERS = _answers(8)
_BOARDS = (Phase.BUYING, Phase.BIDDING, Phase.PAYING, Phase.DRAWING, Phase.BETTING, Phase.PLACING)


def _in_fight(measure):
    return lambda view: measure(view) if view.phase in FIGHT else 0


FULLNESS = {
    "kinds in hand": _in_fight(lambda v: len({*v.players[0].hand, *v.players[0].face_down})),
    "cards in the chain": lambda view: len(view.chain),
    "kinds tracked": _in_fight(
        lambda view: max(len(set(p.known)) + len(set(p.discards)) for p in view.players[1:])
    ),
    "stars round a small hand": _in_fight(
        lambda view: (not view.chain) * (len(view.standing) + 20 - view.players[0].cards)
    ),
}
FULLEST_OPTIONS = {"events": 1}

STOPS = {
    **{f"roses {phase.value}": at_phase(phase) for phase in _BOARDS},
    "roses counters": at_phase(Phase.BIDDING, "counters"),
    "roses standings": at_phase(Phase.PLACING, "standings"),
    "roses aiming": _in_chain(_EVERY_KIND, (), held("cleave")),
    "roses long chain": _in_chain(_EVERY_KIND, _ANSWERS),
    "roses either or": _in_chain(_EVERY_KIND, _ANSWERS, "pass"),
    "roses bout": in_bout("two_against_one"),
    "roses bout with sponsors": in_bout("friends_in_high_places", 24),
    "roses last card": _in_chain(["cleave"], (), held("cleave"), ("rival", 1)),
}
