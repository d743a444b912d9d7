"""Draws a fight: the stars, the chain, the tracker, and what they add to the hand."""

import functools
from collections import Counter

from game.rules.roses.situation import Phase
from game.rules.roses.state import View
from game.ui.drawing import palette
from game.ui.drawing.backdrop import Backdrop
from game.ui.drawing.canvas import Canvas
from game.ui.input.controls import Control
from game.ui.kit.host import Host
from game.ui.tables.roses import layout
from game.ui.tables.roses.animation.animator import RosesAnimator
from game.ui.tables.roses.panels import chain, faces, hand, pieces, sand, symbols, tracker
from game.ui.tables.roses.panels.season import school
from game.ui.tables.roses.prompts.fight_prompt import FightPrompt

_TRACKER = "What anyone could have counted. Rest on another rival's plate to see that one's cards."


class FightScreen:
    def __init__(self, host: Host, animator: RosesAnimator) -> None:
        self._host, self._animator = host, animator
        self._chosen: int | None = None
        """The rival whom the player last looked at or fought."""
        self._asked: list[View] = []
        """The views at the last two choices. What has changed since the last is marked."""

    def note_prompt(self, view: View) -> None:
        self._asked = [*[then for then in self._asked if then.decision < view.decision][-1:], view]

    def rival(self) -> int | None:
        """Whose cards the tracker shows."""
        view, holder = self._animator.view, self._animator.holder
        rivals = [seat for seat in view.order if seat != holder]
        fighting = [seat for seat in (view.target, view.turn) if view.chain and seat in rivals]
        match self._host.focus.hovered:
            case ("plate" | "star" | "rival", int(seat)) if seat in rivals:
                self._chosen = seat
            case _ if fighting:
                self._chosen = fighting[0]
            case _ if self._chosen not in rivals or self._chosen in view.fallen:
                self._chosen = min(rivals, key=lambda seat: seat in view.fallen, default=None)
        return self._chosen

    def inspectables(self) -> list[Control]:
        view, arena = self._animator.view, self._animator.arena
        stars = [
            Control(("star", seat), sand.body(arena, view, seat), pointer_only=True)
            for seat in sand.on_show(view)
        ]
        about = _TRACKER if len(view.players) > 2 else ""
        tracked = Control("tracker", arena.tracker, headline=about, pointer_only=True)
        return [*stars, tracked, *chain.inspectables(arena, view)]

    def show(self, backdrop: Backdrop, prompt: FightPrompt | None) -> None:
        view, arena, teams = self._animator.view, self._animator.arena, self._host.teams
        if (rival := self.rival()) is not None:
            tracker.show(backdrop, arena.tracker, view, rival, teams[rival])
        if arena is layout.TALL_ARENA and not view.bout:
            school.show_event(backdrop, view)
        stake = prompt.stake() if prompt else chain.printed_stake(view)
        chain.show(backdrop, arena, view, teams, stake, bool(prompt and prompt.can_add_to_chain()))

    def draw(self, canvas: Canvas, now: float, prompt: FightPrompt | None) -> None:
        view, arena = self._animator.view, self._animator.arena
        aims, before = prompt.aims() if prompt else {}, self._before()
        sand.draw_stars(canvas, arena, view, self._host.teams, self._animator.acts, now, aims)
        is_warned = prompt and prompt.unconfirmed and not view.chain
        if not (is_warned or any(act.spot for act in self._animator.acts.values())):
            lost = {
                seat: before.players[seat].life - view.players[seat].life for seat in view.order
            }
            sand.draw_lives(canvas, arena, view, lost)
            if not view.chain and view.phase is not Phase.BETTING:
                sand.draw_tags(canvas, arena, view, aims, self._animator.last_combat)

    def markings(self, prompt: FightPrompt | None) -> dict[str, hand.Markings]:
        view, holder = self._animator.view, self._animator.holder
        best, rival = prompt.best_prospects() if prompt else {}, self.rival()
        picking = prompt is not None and view.phase is not Phase.CHOOSING
        before = self._before() if self._before().seat == view.seat else view
        new = Counter(view.players[holder].hand) - Counter(before.players[holder].hand)
        markings, marked = {}, functools.cache(self.marked)
        for card in (slot.card for slot in self._animator.slots):
            tab: symbols.Row = ()
            against = rival
            if prospect := best.get(card):
                tab = prospect.label
                if prospect.odds and not view.chain and len(view.standing) > 2:
                    against = prospect.rival
                    token = pieces.team_token(self._host.teams[against or 0])
                    tab = (symbols.Sprite(token), 4, *tab)
            chosen = prompt is not None and prompt.aiming == card
            dim = picking and not tab
            markings[card] = hand.Markings(tab, marked(against), dim, chosen, card in new)
        return markings

    def marked(self, rival: int | None) -> hand.Marked:
        view = self._animator.view
        if rival is None:
            return (), palette.SEPIA
        sure = sorted({*view.players[rival].known, *view.ability_of(rival)})
        colour = palette.shade(self._host.teams[rival].colour, 0.4)
        return tuple(faces.names(view.kit, sure)), colour

    def _before(self) -> View:
        """The view at the last choice that was made in this fight, or else today's."""
        view = self._animator.view
        earlier = (then for then in reversed(self._asked) if then.decision < view.decision)
        return next((t for t in earlier if t.turn is not None and t.event == view.event), view)
