"""How a bout ended, and what it cost each man, written like lines of the log."""

from typing import Final

from game.rules.log_text import count, who
from game.rules.sands.body import Area
from game.rules.sands.endings import COLLAPSED, YIELDED
from game.rules.sands.situation import Fate, Situation

_VERDICTS: Final = {
    Fate.SPARED: "With {favour} favour he asked for his life, and the crowd spared him.",
    Fate.CONDEMNED: "With {favour} favour he asked for his life, and the crowd condemned him.",
    Fate.SLAIN: "He died on the sand, before the crowd could speak.",
}


def epilogue(view: Situation) -> str:
    if view.outcome is None:
        return ""
    ranks = view.outcome.ranks
    if ranks[0] == ranks[1]:
        return f"{_stoppage(view)} With {view.holder.favour} favour each, it was a draw."
    loser = 1 - ranks.index(1)
    verdict = _VERDICTS[view.fate].format(favour=view.gladiators[loser].favour) if view.fate else ""
    return f"{_defeat(view, loser)} {verdict}".rstrip()


def account(view: Situation, seat: int) -> str:
    """Where his wounds are, the worst first."""
    wounds = view.gladiators[seat].wounds
    hurt = sorted(filter(wounds.get, Area), key=wounds.__getitem__, reverse=True)
    listed = ", ".join(f"{area} {wounds[area]}" for area in hurt)
    return f"Wounds: {listed}." if hurt else "Not a scratch."


def _defeat(view: Situation, loser: int) -> str:
    assert view.outcome is not None
    him, victor, name = view.gladiators[loser], view.gladiators[1 - loser], who(loser)
    if area := next((area for area in Area if him.wounds_to_beat(area) <= 0), None):
        return f"{name} fell with {count(him.wounds[area], 'wound')} to the {area}."
    if view.outcome.reason == YIELDED:
        return f"{name} raised a finger and yielded."
    if view.outcome.reason == COLLAPSED:
        return f"{name} collapsed with {him.fatigue} fatigue."
    if view.outcome.limit_reached or view.fate:
        return f"{_stoppage(view)} {name} lost on favour, {him.favour} to {victor.favour}."
    return f"{name} conceded, and left the sand to {who(1 - loser)}."


def _stoppage(view: Situation) -> str:
    at_the_limit = view.outcome and view.outcome.limit_reached
    return f"Both still stood after turn {view.turn}." if at_the_limit else "Both collapsed."
