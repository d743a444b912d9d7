"""The acting seat's chance of winning after each action."""

import functools

from msgspec.structs import replace

from game.ai.pits.appraisal import Appraisal
from game.ai.pits.fighting import best_cover
from game.ai.pits.judge import win_chances
from game.ai.pits.lookahead import Branch, Depth
from game.ai.pits.stops import Stop
from game.ai.pits.weights import WEIGHTS
from game.rules.contract import Action
from game.rules.pits import actions
from game.rules.pits.shield import Cover
from game.rules.pits.situation import Phase
from game.rules.pits.state import View


def rate_actions(view: View) -> dict[Action, float]:
    turn = Turn(view)
    return {action: turn.chance_after(action) for action in view.legal_actions()}


class Turn:
    """The rest of the acting seat's turn. He is taken to move his shield well, while he may."""

    def __init__(self, view: View) -> None:
        self._view, self._me = view, view.gladiators[view.seat]
        self._mind = Appraisal(view, WEIGHTS[None])

    @functools.cached_property
    def branch(self) -> Branch:
        may_move = self._view.may_move_shield(self._me) and self._view.phase is Phase.ACTING
        return self._branch(best_cover(self._view) if may_move else self._me.cover)

    def chance_after(self, action: Action) -> float:
        view, place, points = self._view, self._me.place, self._view.points
        match action:
            case actions.Move(to) if to == self._me.gate:
                return self.branch.tagging_out(place)
            case actions.Move(to):
                return self.branch.best(to, points - 1, Depth.FETCH)
            case actions.Look():
                return self.branch.looking(place).best(place, points - 1, Depth.FETCH)
            case actions.Equip(card):
                return self.branch.looting(place, points, Depth.HUNT, first=card)
            case actions.Attack(target, white_dice):
                return self.branch.attacking(place, points, target, white_dice)
            case actions.Threaten(target):
                return self.branch.attacking(place, points, target)
            case actions.LiftShield():
                others = (each for each in view.legal_actions() if each != action)
                return max(self.branch.ending(Stop(place, 0)), *map(self.chance_after, others))
            case actions.PlaceShield(cover):
                return self._shielding(cover)
        unmoved = self.branch.state.gladiators[view.seat].cover == self._me.cover
        return (self.branch if unmoved else self._branch(self._me.cover)).ending(Stop(place, 0))

    def _shielding(self, cover: Cover) -> float:
        """A shield that he may move again before the turn ends can go anywhere."""
        view = self._view
        if view.turn == view.seat and view.may_move_shield(self._me):
            return self._with_best_cover
        if view.turn == view.seat and not view.points:
            return self._branch(cover).ending(Stop(self._me.place, 0))
        return win_chances(self._covered(cover))[view.seat]

    @functools.cached_property
    def _with_best_cover(self) -> float:
        return win_chances(self._covered(best_cover(self._view)))[self._view.seat]

    def _covered(self, cover: Cover) -> View:
        gladiators = self._view.gladiators.copy()
        gladiators[self._view.seat] = replace(self._me, cover=cover)
        return replace(self._view, gladiators=gladiators)

    def _branch(self, cover: Cover) -> Branch:
        return Branch(self._covered(cover).as_state(), self._view.seat, self._mind.pickings)
