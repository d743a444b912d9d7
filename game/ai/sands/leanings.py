"""What each style likes, where two choices are nearly as good."""

from typing import Final

from game.ai.styles import Style
from game.rules.contract import Action
from game.rules.sands.actions import Boost, Declare, Follow, Relent, Stay
from game.rules.sands.deeds import Deed
from game.rules.sands.situation import Phase, Situation
from game.rules.sands.symbols import Symbol

_DEEDS: Final = {
    Style.BOLD: (Deed.COUNTER, Deed.STEP_ATTACK),
    Style.WARY: (Deed.EVADE, Deed.CATCH_BREATH),
    Style.SHOWMAN: (Deed.PLAY_TO_CROWD, Deed.AIMED_STRIKE, Deed.SHIELD_CHARGE, Deed.CAST_NET),
}


def likes(style: Style, bout: Situation, action: Action) -> bool:
    """The bold press and counter, the wary relent and evade, and a showman steps back to bow."""
    match action:
        case Declare(deed):
            return deed in _DEEDS[style] or (style is Style.BOLD and bout.phase is Phase.PRESSING)
        case Boost(laurel=True):
            return style is (Style.BOLD if bout.to_act == bout.advantage else Style.WARY)
        case Follow():
            return style is Style.BOLD
        case Relent():
            return style is Style.WARY
        case Stay():
            return style is Style.SHOWMAN and Symbol.LAUREL in bout.holder.dice
    return False
