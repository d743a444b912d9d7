"""Where each choice leads, from the rules' own forecasts: as marks for the sand, and in words."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.rules.contract import Event
from game.rules.hexes import Hex, Path
from game.rules.hunt import events, previews
from game.rules.hunt.figures import Champion
from game.rules.hunt.forecast import Forecast, if_moved, if_struck
from game.rules.hunt.situation import Situation, Strike
from game.rules.log_text import count, listed, who
from game.ui.tables.hunt import looks
from game.ui.tables.hunt.panels.preview import Account, Prospect, Space
from game.ui.tables.hunt.panels.terms import CAUSES


class Walk(NamedTuple):
    space: Space
    prospect: Prospect
    words: str


def walks(view: Situation, now: Forecast, champion: Champion, *, armed: bool) -> dict[Hex, Walk]:
    """For each hex that he can go to. If he is `armed`, he may attack from there."""
    found = {}
    for place, path in previews.routes(view).items():
        after, then = _moved(view, champion, place), if_moved(view, champion, place)
        moved = after.champions[champion.seat]
        cards = (each for each in moved.kit.techniques if not each.effect) if armed else ()
        can_attack = any(not previews.why_not_attack(after, moved, card) for card in cards)
        found[place] = Walk(
            Space(then.risks[champion.seat].most, can_attack),
            Prospect(then, after, {champion.seat: place}, ((champion.at, *path),)),
            risks_in_words(now, then, "This *maneuver*"),
        )
    return found


def of_attack(view: Situation, strike: Strike, chance: str, *, whole: bool) -> Prospect:
    """If the move that is due hits, and with `whole`, every later move of its combo."""
    last = len(strike.technique.moves) if whole else strike.step + 1
    outcome = if_struck(view, strike)
    heard = list(outcome.events)
    for step in range(strike.step + 1, last):
        if outcome.after.beasts[strike.beast].health:
            outcome = if_struck(outcome.after, replace(strike, step=step))
            heard += outcome.events
    after, ways, crash = outcome.after, list[Path](), None
    pairs = list(enumerate(zip(looks.fighters(view), looks.fighters(after), strict=True)))
    places = {number: then.at for number, (now, then) in pairs if then.at != now.at}
    losses = {n: now.health - then.health for n, (now, then) in pairs if then.health < now.health}
    for event in heard:
        if isinstance(event, events.Vaulted):
            ways.append((event.origin, event.landing))
        elif isinstance(event, events.Pushed):
            ways += [(event.origin, event.path[-1])] if event.path else []
            harms = [h for h in outcome.harms if h.beast == event.beast and h.cause in _CRASHES]
            crash = (event.obstacle, harms[0].damage) if event.obstacle and harms else None
    before, left = view.beasts[strike.beast], after.beasts[strike.beast].health
    name = strike.technique.name if whole else strike.move.name
    health = f"{before.health} → {left}" if left < before.health else str(left)
    total = (f"{before.name}'s health" if left else f"{before.name} falls", health)
    account = Account(strike.beast, name, chance, tuple(_rows(view, strike, heard)), total)
    return Prospect(outcome.forecast, after, places, tuple(ways), crash, losses, account)


def risks_in_words(now: Forecast, then: Forecast, cause: str) -> str:
    pairs = zip(now.risks, then.risks, strict=True)
    changes = [(seat, later.most - risk.most) for seat, (risk, later) in enumerate(pairs)]
    if sum(bool(change) for _, change in changes) > 2:
        return f"{cause} changes the risks that the sheets show."
    spared = listed([f"{who(seat)} {-change}" for seat, change in changes if change < 0])
    exposed = listed([f"{who(seat)} to {change}" for seat, change in changes if change > 0])
    if spared and exposed:
        return f"{cause} spares {spared} damage, but exposes {exposed}."
    if exposed:
        return f"{cause} exposes {exposed} more damage."
    return f"{cause} spares {spared} damage." if spared else f"{cause} changes nobody's risk."


_CRASHES = (events.Cause.WALL, events.Cause.PILLAR, events.Cause.BEAST, events.Cause.PIT)


def _moved(view: Situation, champion: Champion, place: Hex) -> Situation:
    stamina = champion.stamina - view.maneuver_cost(champion)
    there = replace(champion, at=place, stamina=stamina)
    return replace(view, champions=[there if each is champion else each for each in view.champions])


def _rows(view: Situation, strike: Strike, heard: Sequence[Event]) -> Iterator[tuple[str, str]]:
    moves = iter(strike.technique.moves[strike.step :])
    for event in heard:
        match event:
            case events.BeastWounded(beast, damage) if beast != strike.beast:
                yield f"{view.beasts[beast].name} takes", str(damage)
            case events.BeastWounded(_, damage, protection, events.Cause.MOVE):
                name = next(moves).name if strike.technique.is_combo else "A hit"
                yield f"{name}, less {protection} protection" if protection else name, str(damage)
            case events.BeastWounded(_, damage, _, cause):
                yield CAUSES[cause], str(damage)
            case events.Netted():
                yield "It cannot move", ""
                yield "Its poise falls by", str(strike.move.power)
            case events.Baited():
                yield "It turns on you", ""
            case events.Vaulted():
                yield "You land behind it", ""
            case events.Foiled(_, lost):
                yield f"It loses {count(len(lost), 'attack')}", ""
