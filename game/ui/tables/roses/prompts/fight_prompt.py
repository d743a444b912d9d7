"""The fight: choosing a card from the hand, and what to do with it."""

import functools
from collections.abc import Hashable, Iterator

from game.rules.contract import Action
from game.rules.roses import previews
from game.rules.roses.actions import Ability, Attack, Choose, Counter, Discard, Pass, Show, Use
from game.rules.roses.situation import Phase
from game.ui.drawing import palette
from game.ui.input.controls import Control, Drop
from game.ui.input.intents import Command
from game.ui.input.navigation import TARGETS
from game.ui.tables.roses.panels import chain, hand, sand
from game.ui.tables.roses.panels.pieces import Button
from game.ui.tables.roses.prompts import stakes
from game.ui.tables.roses.prompts.board_prompt import BoardPrompt
from game.ui.tables.roses.prompts.prospects import Prospect, prospects, safest
from game.ui.widgets.prompt_bar import Verb

_NO_ATTACK = "you hold no attack, so you must discard."
_THROW_SECONDS = 0.2
"""A card that is let go flies on for this long."""


class FightPrompt(BoardPrompt):
    aiming: str | None = None
    """The card or the aid that waits for a rival to be named."""
    unconfirmed: Action | None = None
    """It would spend his last card, and waits to be confirmed."""
    _discarding = False

    @functools.cached_property
    def _prospects(self) -> dict[Action, Prospect]:
        return prospects(self.view, self.seat, self.actions)

    @functools.cached_property
    def _stake(self) -> chain.Stake | None:
        return stakes.at_stake(self.view)

    @functools.cached_property
    def _halves(self) -> list[str]:
        return stakes.halves(self.view, self.seat)

    @functools.cached_property
    def _reasons(self) -> dict[str, str]:
        held = hand.things(self.view, self.seat)
        return {card: stakes.why_not(self.view, self.seat, card) for card in held}

    def back(self) -> bool:
        if not (self.aiming or self._discarding or self.unconfirmed):
            return False
        self.aiming, self._discarding, self.unconfirmed = None, False, None
        self.host.refocus()
        return True

    def offers(self) -> dict[str, list[Action]]:
        """What each card of the hand can do just now."""
        offers: dict[str, list[Action]] = {}
        discarding = self._is_discarding
        for action, prospect in self._prospects.items():
            spent = isinstance(action, Discard)
            if spent == discarding or (isinstance(action, Show) and not self._discarding):
                offers.setdefault(prospect.card, []).append(action)
        return offers

    def best_prospects(self) -> dict[str, Prospect]:
        """For each card that can be played: against the rival least likely to counter it."""
        offers = self.offers().items()
        return {card: safest([self._prospects[a] for a in actions]) for card, actions in offers}

    def aims(self) -> dict[int, sand.Aim]:
        """For the card that is picked, carried or merely rested on."""
        focus, aims = self.host.focus, {}
        picked = hand.card_in(focus.dragged) or self.aiming
        for rival, action in self._targets(picked or hand.card_in(focus.hovered)).items():
            body = sand.body(self.animator.arena, self.view, rival)
            under_card = focus.dragged and body.collidepoint(focus.pointer)
            light = palette.GOLD if under_card else self.light(("rival", rival))
            if (prospect := self._prospects[action]).odds or picked:
                aims[rival] = sand.Aim(prospect.label, light if picked else None)
        return aims

    def stake(self) -> chain.Stake | None:
        return stakes.LAST_CARD if self.unconfirmed else self._stake

    def can_add_to_chain(self) -> bool:
        return any(isinstance(action, Attack | Counter) for action in self.actions)

    def board_controls(self) -> Iterator[Control]:
        for rival, action in self._targets(self.aiming).items():
            aim, words = functools.partial(self._commit, action), self._prospects[action].headline
            body = sand.body(self.animator.arena, self.view, rival)
            yield Control(("rival", rival), body, aim, headline=words, group=TARGETS)
        best = self.best_prospects()
        is_ringed = self.host.advised() or not self.host.focus.by_pointer
        # The unlit come first, so that the shoulder buttons go from one lit card to the next.
        for slot in sorted(self.animator.slots, key=lambda slot: slot.card in best):
            if prospect := best.get(slot.card):
                pick, drop = (functools.partial(do, slot.card) for do in (self._pick, self._drop))
                rect = slot.rect.union(slot.tab) if is_ringed else slot.rect
                words = prospect.headline
                yield Control(slot.id, rect, pick, drop=drop, headline=words, group=TARGETS)
            elif words := self._reasons[slot.card]:
                yield Control(slot.id, slot.rect, headline=words, group=hand.HAND)

    def buttons(self) -> list[Button]:
        arena = self.animator.arena
        if self.unconfirmed:
            return [
                Button("keep", chain.button(arena, 1), "Keep it", self.back),
                Button("confirm", chain.button(arena), "Play it", self.playing(self.unconfirmed)),
            ]
        if Pass() in self.actions:
            return [
                Button(Pass(), chain.button(arena), "Pass", self.playing(Pass()), group=TARGETS)
            ]
        return [
            Button(Choose(n), chain.option(arena, n), words, self.playing(Choose(n)), group=TARGETS)
            for n, words in enumerate(self._halves)
        ]

    def verbs(self) -> list[Verb]:
        """Each has a key of its own."""
        cancel = Verb("cancel", "Cancel", self.back, command=Command.BACK)
        if self.unconfirmed:
            play = self.playing(self.unconfirmed)
            return [Verb("play_it", "Play it", play, command=Command.VERB_5), cancel]
        if self.aiming or self._discarding:
            return [cancel]
        if Pass() in self.actions:
            return [Verb("pass", "Pass", self.playing(Pass()), command=Command.VERB_3)]
        if self.view.phase is Phase.TURN and not self._is_discarding:
            return [Verb("discard", "Discard", self._begin_discarding, command=Command.VERB_4)]
        return []

    def default_focus(self) -> Hashable:
        if self.unconfirmed:
            return "keep"
        if targets := self._targets(self.aiming):
            chosen = [rival for rival, action in targets.items() if action == self.sensible]
            return (
                "rival",
                chosen[0] if chosen else self.best_prospects()[self.aiming or ""].rival,
            )
        if self._discarding and not isinstance(self.sensible, Discard):
            return "cancel"
        return super().default_focus()

    def control_for(self, action: Action) -> Hashable:
        if self.unconfirmed:
            return "confirm" if action == self.unconfirmed else "cancel"
        if action not in self._prospects:
            return action
        card = self._prospects[action].card
        if action not in self.offers().get(card, ()):
            return "cancel" if self.aiming or self._discarding else "discard"
        aimed = [rival for rival, each in self._targets(self.aiming).items() if each == action]
        return ("rival", aimed[0]) if aimed else hand.card_id(card)

    def instruction(self) -> str:
        view = self.view
        if self.unconfirmed:
            return "play your last card?"
        if self.aiming:
            return f"pick a rival for *{(view.kit.cards | view.kit.aids)[self.aiming].name}*."
        if self._is_discarding:
            costs = " It costs you *1 favour*." * bool(view.players[self.seat].favour)
            return ("pick a card to discard." if self._discarding else _NO_ATTACK) + costs
        return stakes.question(view)

    @property
    def _is_discarding(self) -> bool:
        """By choice, or because no card can do anything else."""
        plays = any(isinstance(action, Attack | Use) for action in self.actions)
        return self._discarding or (self.view.phase is Phase.TURN and not plays)

    def _targets(self, card: str | None) -> dict[int, Action]:
        offered = self.offers().get(card, []) if card else []
        return {
            a.target: a for a in offered if isinstance(a, Attack | Show) and a.target is not None
        }

    def _begin_discarding(self) -> None:
        self._discarding = True
        self.host.refocus()

    def _pick(self, card: str) -> None:
        offered, advised = self.offers()[card], self.host.advised()
        if len(self._targets(card)) > 1:
            self.aiming, self.unconfirmed = card, None
            self.host.refocus()
        else:
            # Either half of an ability comes to the same.
            self._commit(advised if advised and advised in offered else offered[0])

    def _drop(self, card: str, drop: Drop) -> None:
        arena, landing = self.animator.arena, drop.at + drop.velocity * _THROW_SECONDS
        if min(landing.y, drop.at.y) > arena.bottom:
            return
        self.animator.note_drop(drop.at)
        if targets := self._targets(card):
            bodies = {rival: sand.body(arena, self.view, rival) for rival in targets}
            held_over = [rival for rival, rect in bodies.items() if rect.collidepoint(drop.at)]
            nearest = min(bodies, key=lambda rival: abs(bodies[rival].centerx - landing.x))
            self._commit(targets[held_over[0] if held_over else nearest])
        else:
            self._pick(card)

    def _commit(self, action: Action) -> None:
        if previews.is_last_card(self.view) and not isinstance(action, Ability | Show):
            self.aiming, self.unconfirmed = None, action
            self.host.refocus()
        else:
            self.host.play([action])
