"""The rulebook's tables, from the shipped kit."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Final

from game.rules.charts import Chart
from game.rules.roses import wheel
from game.rules.roses.effects import words
from game.rules.roses.kit import shipped_kit
from game.rules.roses.narration import PLACES, wedges
from game.rules.roses.pieces import Aid
from game.rules.roses.wheel import Wedge


def _chart(columns: str, rows: Iterable[Iterable[object]]) -> Chart:
    return Chart(tuple(columns.split("|")), tuple(tuple(map(str, row)) for row in rows))


def _names(cards: Iterable[str], joint: str = ", ") -> str:
    printed = shipped_kit().cards
    counted = Counter(cards).items()
    return joint.join(printed[card].name + f" ×{n}" * (n > 1) for card, n in counted)


def _counters() -> Chart:
    kit = shipped_kit()
    rows = [(c.name, _names(c.counters), _names(kit.answered_by(c.id))) for c in kit.card_list]
    return _chart("Card|Countered by|Counters", rows)


def _cards() -> Chart:
    rows = [
        (c.name, c.category + ", own turn" * c.own_turn, c.copies, " Or: ".join(c.lines))
        for c in shipped_kit().card_list
    ]
    return _chart("Card|Deck|Copies|Text", rows)


def _stars() -> Chart:
    rows = [
        (star.name, star.life, star.favour, _names(star.ability, " or "), _names(star.cards))
        for star in shipped_kit().star_list
    ]
    return _chart("Star|Life|Favour|Ability|Own cards", rows)


def _schools() -> Chart:
    rows = [(s.name, wheel.worth(s.money), s.line) for s in shipped_kit().school_list]
    return _chart("School|Money|Perk", rows)


def _aids(columns: str, aids: Iterable[Aid]) -> Chart:
    return _chart(columns, [(a.name, a.deck.title(), a.moment.words, words(a.text)) for a in aids])


def _events() -> Chart:
    rows = [
        (each.name, wedges(each.first), wedges(each.second), each.rate, each.pool)
        for each in shipped_kit().spectacle_list
    ]
    return _chart("Event|First prize|Second prize|Favour a bronze|Pool", rows)


def _market() -> Chart:
    rows = [(number, *prices) for number, prices in enumerate(shipped_kit().numbers.market, 1)]
    return _chart("Row|First bid|Second|Third|Fourth", reversed(rows))


def _odds() -> Chart:
    odds = zip(PLACES, shipped_kit().numbers.odds, strict=True)
    return _chart("Place in the turn order|A bet pays", [(p.title(), wedges([w])) for p, w in odds])


def _wedges() -> Chart:
    return _chart("Wedge|Spaces|Glory", [(w.capitalize(), w.width, w.worth) for w in Wedge])


def _wheel_perks() -> Chart:
    boons = shipped_kit().numbers.boons
    return _chart("Space|In the next event", [(boon.space + 1, boon.gift) for boon in boons])


CHARTS: Final[dict[str, Callable[[], Chart]]] = {
    "counters": _counters,
    "cards": _cards,
    "stars": _stars,
    "schools": _schools,
    "tactics": lambda: _aids("Tactic|School|Moment|Text", shipped_kit().tactic_list),
    "sponsors": lambda: _aids("Sponsor|Deck|Moment|Text", shipped_kit().sponsor_list),
    "events": _events,
    "market": _market,
    "odds": _odds,
    "wedges": _wedges,
    "wheel_perks": _wheel_perks,
}
