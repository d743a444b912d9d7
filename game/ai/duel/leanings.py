"""What each style likes, where the choice is close."""

from game.ai.styles import Style
from game.rules.contract import Action
from game.rules.duel.actions import Attack, Block, Dare, Focus, Heal, Signature, Strike, luck_in


def leaning(action: Action, style: Style | None) -> float:
    """From -1 to 1. The bold dare and attack with their luck, the wary strike and keep theirs to
    block with, and a showman would rather use an art or his signature move."""
    if style is None:
        return 0.0
    if style is Style.SHOWMAN:
        return float(
            isinstance(action, Signature) or (isinstance(action, Strike) and bool(action.art))
        )
    boldness = 0.0
    match action:
        case Dare():
            boldness = 1.0
        case Attack():
            boldness = luck_in(action) / 6
        case Block() | Focus():
            boldness = -luck_in(action) / 6
        case Heal():
            boldness = -0.5
    return boldness if style is Style.BOLD else -boldness
