"""How a bout ended, and what it cost each gladiator, written like lines of the log."""

from typing import Final

from game.rules.log_text import count, who
from game.rules.sands.body import Area
from game.rules.sands.endings import COLLAPSED, CONCEDED, TARGETS, YIELDED
from game.rules.sands.situation import Fate, Situation
from game.rules.sands.terms import Goal

_VERDICTS: Final = {
    Fate.SPARED: "With {favour} favour, the plea for life was granted.",
    Fate.CONDEMNED: "With {favour} favour, the plea for life was refused.",
    Fate.SLAIN: "Death came before the crowd could speak.",
}


def epilogue(view: Situation) -> str:
    if view.outcome is None:
        return ""
    ranks = view.outcome.ranks
    if ranks[0] == ranks[1]:
        level = count(view.points(0), "mark") if view.mark else f"{view.points(0)} favour"
        return f"{_stoppage(view)} With {level} each, it was a draw."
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
    him, name, victor, reason = view.gladiators[loser], who(loser), 1 - loser, view.outcome.reason
    if area := next((area for area in Area if him.wounds_to_beat(area) <= 0), None):
        return f"{name} fell with {count(him.wounds[area], 'wound')} to the {area}."
    if reason.endswith(YIELDED):
        return f"{name} raised a finger and yielded."
    if reason.endswith(COLLAPSED) and not view.gladiators[victor].exhausted:
        return f"{name} collapsed with {him.fatigue} fatigue."
    if reason.endswith(CONCEDED):
        return f"{name} conceded, and left the sand to {who(victor)}."
    if reason in TARGETS.values():
        feat = "held the mark" if view.mark else "won the crowd"
        return f"{who(victor)} {feat}, {view.points(victor)} to {view.points(loser)}."
    return f"{_stoppage(view)} {_on_points(view, loser)}"


def _on_points(view: Situation, loser: int) -> str:
    if view.goal is Goal.SURVIVAL:
        return f"{who(1 - loser)} had only to last."
    own, victors = view.points(loser), view.points(1 - loser)
    if own == victors:
        return f"They were level, and {who(loser)} had more wounds."
    return f"{who(loser)} lost on {'marks' if view.mark else 'favour'}, {own} to {victors}."


def _stoppage(view: Situation) -> str:
    at_the_limit = view.outcome and view.outcome.limit_reached
    return f"Both still stood after turn {view.turn}." if at_the_limit else "Both collapsed."
