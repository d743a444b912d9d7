"""The features of a bout's goal: what each could yet do towards it in this turn."""

from typing import Final

from game.ai.network import Features
from game.ai.sands.hands import hand_of
from game.ai.sands.injury import Injury
from game.rules.sands.arena import steps_to
from game.rules.sands.attack import Attack
from game.rules.sands.deeds import Deed
from game.rules.sands.situation import Phase, Situation
from game.rules.sands.terms import Goal

_NO_CROWD: Final = (0.0,) * 9
_NO_MARK: Final = (0.0,) * 12
_NO_SURVIVAL: Final = (0.0,) * 6
_SLIGHT: Final = 0.01
"""Where a favour is worth less than this, the crowd is not worth describing."""


def goal_features(
    bout: Situation, stake: float, attack: Attack | None, injury: Injury
) -> tuple[Features, ...]:
    """`stake` is what a point is worth."""
    goal = bout.goal
    return (
        _crowd(bout, stake, injury) if goal is Goal.FAVOUR and stake > _SLIGHT else _NO_CROWD,
        _mark(bout, stake, attack) if goal is Goal.MARK else _NO_MARK,
        _survival(bout) if goal is Goal.SURVIVAL else _NO_SURVIVAL,
    )


def _crowd(bout: Situation, stake: float, injury: Injury) -> Features:
    own, rival, apart = bout.holder, bout.rival, not bout.engaged
    shows, rivals_shows = (
        hand_of(each.dice).shows * each.profile.crowd_favour / 2 for each in (own, rival)
    )
    chances = (
        shows,
        rivals_shows,
        apart * min(shows, own.profile.crowd_favour / 2),
        apart * min(rivals_shows, rival.profile.crowd_favour / 2),
        apart * shows * (not rival.dice),
        apart * rivals_shows * (not own.dice),
        (own.profile.perks.showmanship - rival.profile.perks.showmanship),
        bout.phase in (Phase.RETREATING, Phase.FOLLOWING) and shows - rivals_shows,
        injury.hit,
    )
    return tuple([stake * each for each in chances])


def _mark(bout: Situation, stake: float, attack: Attack | None) -> Features:
    """Who has the mark, and who has the blows to push him off it."""
    mark = bout.mark
    assert mark is not None
    own, rival, steps = bout.holder, bout.rival, steps_to(bout.arena, mark)
    strikes, rivals_strikes = hand_of(own.dice).strikes, hand_of(rival.dice).strikes
    pushing = bool(attack) and bout.engaged and bool(bout.retreats(own.at))
    pushing = pushing or bout.phase is Phase.RETREATING
    takes = bout.vacated == mark or (rival.at == mark and pushing)
    has, lacks = own.at == mark or takes, rival.at == mark and not takes
    free = not (has or lacks)
    claims = (
        has,
        lacks,
        takes,
        has * (not rivals_strikes),
        lacks * (not strikes),
        has * (strikes >= rivals_strikes),
        lacks * (rivals_strikes >= strikes),
        takes and attack is not None and attack.defence is Deed.COUNTER,
        free * bool(own.dice) * (steps.get(own.at, 0) <= (1 if bout.engaged else own.speed)),
        free * bool(rival.dice) * (steps.get(rival.at, 0) <= (1 if bout.engaged else rival.speed)),
        min(3, steps.get(own.at, 0)) / 3,
        min(3, steps.get(rival.at, 0)) / 3,
    )
    return tuple([(stake + 0.1) * each for each in claims])


def _survival(bout: Situation) -> Features:
    """Whether the holder has only to last, or his rival has; and then how far apart they are."""
    lasting, gap = bout.leader == bout.advantage, bout.gap
    chaser = bout.rival if lasting else bout.holder
    apart, nothing = (1, gap > 1, gap > chaser.speed + 1), (0, 0, 0)
    return (*apart, *nothing) if lasting else (*nothing, *apart)
