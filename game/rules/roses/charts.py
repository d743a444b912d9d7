"""The rulebook's tables, from the shipped kit."""

from collections import Counter
from collections.abc import Callable, Container, Iterable
from typing import Final

from game.rules.charts import Chart, ours
from game.rules.roses import wheel
from game.rules.roses.effects import words
from game.rules.roses.kit import shipped_kit
from game.rules.roses.narration import PLACES, wedges
from game.rules.roses.pieces import Aid, Card, Star
from game.rules.roses.wheel import Wedge

# What the published game gives. Anything else in the data is ours.
_COUNTERED: Final = ("cleave", "parry", "block")
"""The cards whose counters are published."""
_CARDS: Final = (*_COUNTERED, "leap", "disarm", "grab", "shove", "thrust", "dodge", "feint")
_STARS: Final = ("astyanax", "kalendio", "achillia", "britannicus")
_ABILITIES: Final = {"britannicus": ("leap",)}
_SCHOOLS: Final = ("capua", "messana")
_WHOLE_PERKS: Final = ("messana",)
_PRICED_ROWS: Final = 2
"""A first bid of nothing, and one of a bronze."""
_PLACE: Final = "third"


def _chart(
    columns: Iterable[str], rows: Iterable[Iterable[object]], *, all_ours: bool = False
) -> Chart:
    return Chart(tuple(columns), tuple(tuple(map(str, row)) for row in rows), all_ours)


def _marked(words: object, published: bool) -> str:
    return str(words) if published else ours(str(words))


def _names(cards: Iterable[str]) -> str:
    printed = shipped_kit().cards
    counted = Counter(cards).items()
    return ", ".join(printed[card].name + f" ×{n}" * (n > 1) for card, n in counted)


def _marked_names(cards: Iterable[str], published: Container[str], joint: str) -> str:
    return joint.join(_marked(_names([card]), card in published) for card in cards)


def _counters() -> Chart:
    def row(card: Card) -> tuple[str, ...]:
        answers = shipped_kit().answered_by(card.id)
        if card.id in _COUNTERED:
            return card.name, _names(card.counters), _marked_names(answers, _COUNTERED, ", ")
        return ours(card.name), _names(card.counters), _names(answers)

    return _chart(("Card", "Countered by", "Counters"), map(row, shipped_kit().card_list))


def _cards() -> Chart:
    rows = [
        (
            _marked(card.name, card.id in _CARDS),
            card.category + ", own turn" * card.own_turn,
            card.copies,
            " Or: ".join(card.lines),
        )
        for card in shipped_kit().card_list
    ]
    return _chart(("Card", ours("Deck"), ours("Copies"), ours("Text")), rows)


def _stars() -> Chart:
    def ability(star: Star) -> str:
        if star.id in _ABILITIES:
            return _marked_names(star.ability, _ABILITIES[star.id], " or ")
        return ours(" or ".join(_names([card]) for card in star.ability))

    rows = [
        (_marked(s.name, s.id in _STARS), s.life, s.favour, ability(s), _names(s.cards))
        for s in shipped_kit().star_list
    ]
    return _chart(("Star", ours("Life"), ours("Favour"), "Ability", ours("Own cards")), rows)


def _schools() -> Chart:
    rows = [
        (
            _marked(school.name, school.id in _SCHOOLS),
            wheel.worth(school.money),
            _marked(school.line, school.id in _WHOLE_PERKS),
        )
        for school in shipped_kit().school_list
    ]
    return _chart(("School", ours("Money"), "Perk"), rows)


def _aids(kind: str, deck: str, aids: Iterable[Aid]) -> Chart:
    rows = [(aid.name, aid.deck.title(), aid.moment.words, words(aid.text)) for aid in aids]
    return _chart((kind, deck, "Moment", "Text"), rows, all_ours=True)


def _events() -> Chart:
    rows = [
        (each.name, wedges(each.first), wedges(each.second), each.rate, each.pool)
        for each in shipped_kit().spectacle_list
    ]
    columns = "Event", "First prize", "Second prize", "Favour a bronze", "Pool"
    return _chart(columns, rows, all_ours=True)


def _market() -> Chart:
    rows = [
        (number, _marked(first, number <= _PRICED_ROWS), *later)
        for number, (first, *later) in enumerate(shipped_kit().numbers.market, 1)
    ]
    return _chart(("Row", "First bid", *map(ours, ("Second", "Third", "Fourth"))), reversed(rows))


def _odds() -> Chart:
    rows = [
        (place.title(), _marked(wedges([wedge]), place == _PLACE))
        for place, wedge in zip(PLACES, shipped_kit().numbers.odds, strict=True)
    ]
    return _chart(("Place in the turn order", "A bet pays"), rows)


def _wedges() -> Chart:
    rows = [(wedge.capitalize(), wedge.width, wedge.worth) for wedge in Wedge]
    return _chart(("Wedge", ours("Spaces"), ours("Glory")), rows)


def _wheel_perks() -> Chart:
    rows = [(boon.space + 1, boon.gift) for boon in shipped_kit().numbers.boons]
    return _chart(("Space", "In the next event"), rows, all_ours=True)


CHARTS: Final[dict[str, Callable[[], Chart]]] = {
    "counters": _counters,
    "cards": _cards,
    "stars": _stars,
    "schools": _schools,
    "tactics": lambda: _aids("Tactic", "School", shipped_kit().tactic_list),
    "sponsors": lambda: _aids("Sponsor", "Deck", shipped_kit().sponsor_list),
    "events": _events,
    "market": _market,
    "odds": _odds,
    "wedges": _wedges,
    "wheel_perks": _wheel_perks,
}
