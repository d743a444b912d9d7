"""What sets each star apart from the others, read off the cards."""

import statistics
from collections.abc import Callable
from typing import Final

from game.rules.roses.effects import Step, Verb
from game.rules.roses.kit import Kit
from game.rules.roses.pieces import Star

_Measure = Callable[[Kit, Star], int]


def answered_by_ability(kit: Kit, star: Star) -> list[str]:
    """The kinds of card that his ability answers, the attacks first."""
    return [card.id for card in kit.card_list if not set(star.ability).isdisjoint(card.counters)]


def _cards_that(does: Callable[[Step], bool]) -> _Measure:
    return lambda kit, star: sum(
        any(does(step) for text in kit.cards[card].texts for step in text) for card in star.cards
    )


_MEASURES: Final[dict[str, _Measure]] = {
    "Tough: brings {} life": lambda kit, star: star.life,
    "Loved by the crowd: {} favour": lambda kit, star: star.favour,
    "Hits hard: {} of 9 cards wound twice": _cards_that(
        lambda s: s.verb is Verb.WOUND and s.amount > 1
    ),
    "Quick: {} of 9 cards attack at once": _cards_that(lambda s: s.verb is Verb.AGAIN),
    "A thief: {} of 9 cards steal": _cards_that(lambda s: s.verb is Verb.STEAL),
    "A survivor: can heal {} life": _cards_that(lambda s: s.verb is Verb.HEAL),
    "Elusive: the ability answers {} kinds": lambda kit, star: len(answered_by_ability(kit, star)),
    "Guarded: the ability answers {} attacks": lambda kit, star: len(
        kit.attacks.intersection(answered_by_ability(kit, star))
    ),
    "Relentless: {} of 9 cards wound": _cards_that(lambda s: s.verb is Verb.WOUND),
}


def strength(kit: Kit, star: Star) -> str:
    """The measure by which he stands furthest above the other stars."""

    def lead(words: str) -> float:
        figures = [_MEASURES[words](kit, each) for each in kit.star_list]
        above = _MEASURES[words](kit, star) - statistics.fmean(figures)
        return above / (statistics.pstdev(figures) or 1)

    best = max(_MEASURES, key=lead)
    return best.format(_MEASURES[best](kit, star))
