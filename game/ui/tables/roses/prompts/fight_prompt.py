"""The fight: choosing a card from the fan, and what to do with it."""

import functools
from collections.abc import Hashable, Iterator

from game.rules.contract import Action
from game.rules.log_text import who
from game.rules.roses import previews
from game.rules.roses.actions import Ability, Attack, Choose, Counter, Discard, Pass, Show, Use
from game.rules.roses.situation import Phase
from game.ui.drawing import palette
from game.ui.input.controls import Control, Drop
from game.ui.input.navigation import TARGETS
from game.ui.tables.roses import layout
from game.ui.tables.roses.panels import chain, faces, hand, sand
from game.ui.tables.roses.panels.pieces import Button
from game.ui.tables.roses.prompts.board_prompt import BoardPrompt
from game.ui.widgets.prompt_bar import Verb

_THROW_SECONDS = 0.2
"""A card that is let go flies on for this long."""


class FightPrompt(BoardPrompt):
    aiming: str | None = None
    """The card or the aid that waits for a rival to be named."""
    _discarding = False
    _doubted: Action | None = None
    """It would spend his last card, and waits to be confirmed."""

    def back(self) -> bool:
        if not (self.aiming or self._discarding or self._doubted):
            return False
        self.aiming, self._discarding, self._doubted = None, False, None
        self.host.refocus()
        return True

    def offers(self) -> dict[str, list[Action]]:
        """What each card of the fan can do just now."""
        offers: dict[str, list[Action]] = {}
        discarding = self._is_discarding
        for action in self.actions:
            spent = isinstance(action, Discard)
            if (card := self._card_of(action)) and (
                spent == discarding or (isinstance(action, Show) and not self._discarding)
            ):
                offers.setdefault(card, []).append(action)
        return offers

    def lit_cards(self) -> set[str] | None:
        """Those that can be played, if a card is to be picked."""
        return None if self.view.phase is Phase.CHOOSING else set(self.offers())

    def lit_rivals(self) -> dict[int, str]:
        """Those at whom the card in hand can be played, each with the colour of his light."""
        focus, lights = self.host.focus, {}
        for rival in self._targets(hand.card_in(focus.dragged) or self.aiming):
            under_card = focus.dragged and sand.body(self.view, rival).collidepoint(focus.pointer)
            lights[rival] = palette.GOLD if under_card else self.light(("rival", rival))
        return lights

    def stake(self) -> chain.Stake | None:
        return chain.at_stake(self.view, asked=True, last_card=bool(self._doubted))

    def can_add_to_chain(self) -> bool:
        plays = any(isinstance(action, Attack | Counter | Use) for action in self.actions)
        return plays and not self._discarding

    def board_controls(self) -> Iterator[Control]:
        for rival, action in self._targets(self.aiming).items():
            aim = functools.partial(self._commit, action)
            yield Control(("rival", rival), sand.body(self.view, rival), aim, group=TARGETS)
        offers = self.offers()
        for slot in hand.fan(self.view, self.seat):
            if slot.face_up and slot.card in offers:
                pick, drop = (functools.partial(do, slot.card) for do in (self._pick, self._drop))
                yield Control(slot.id, slot.rect, pick, drop=drop, group=TARGETS)
            elif slot.face_up:
                yield Control(slot.id, slot.rect, headline=self._why_not(slot.card), group="hand")

    def buttons(self) -> list[Button]:
        if self._doubted:
            return [Button("confirm", chain.CORNER, "Play it", self.playing(self._doubted))]
        if self.view.phase is Phase.CHOOSING:
            return [
                Button(Choose(n), chain.OPTIONS[n], line, self.playing(Choose(n)))
                for n, line in enumerate(self.view.top.lines)
            ]
        if Pass() in self.actions:
            return [Button(Pass(), chain.CORNER, "Pass", self.playing(Pass()))]
        return []

    def verbs(self) -> list[Verb]:
        cancel = Verb("cancel", "Cancel", self.back)
        if self._doubted:
            return [Verb("play_it", "Play it", self.playing(self._doubted)), cancel]
        if self.aiming or self._discarding:
            return [cancel]
        if Pass() in self.actions:
            return [Verb("pass", "Pass", self.playing(Pass()))]
        if self.view.phase is Phase.TURN and not self._is_discarding:
            return [Verb("discard", "Discard", self._begin_discarding, tip=faces.term("Discard"))]
        return []

    def default_focus(self) -> Hashable:
        if self._doubted:
            return "cancel"
        if targets := self._targets(self.aiming):
            return ("rival", min(targets, key=lambda rival: self.view.players[rival].life))
        return hand.card_id(next(iter(offers))) if (offers := self.offers()) else self.actions[0]

    def control_for(self, action: Action) -> Hashable:
        card = self._card_of(action)
        if self._doubted:
            return "confirm" if action == self._doubted else "cancel"
        if card is None:
            return action
        if action not in self.offers().get(card, ()):
            return "cancel" if self.aiming or self._discarding else "discard"
        aimed = [rival for rival, each in self._targets(self.aiming).items() if each == action]
        return ("rival", aimed[0]) if aimed else hand.card_id(card)

    def instruction(self) -> str:
        view = self.view
        if self._doubted:
            return "play your last card?"
        if self.aiming:
            return f"pick a rival for *{(view.kit.cards | view.kit.aids)[self.aiming].name}*."
        if self._is_discarding:
            return "pick a card to discard. It costs you *1 favour*."
        match view.phase:
            case Phase.TURN:
                return "throw an attack at a rival, or play another lit card."
            case Phase.ANSWERING:
                counters = faces.either(
                    [f"*{n}*" for n in faces.names(view.kit, view.top.counters)]
                )
                return (
                    f"answer {who(view.chain[-1].seat)}'s {view.top.name} with {counters}, or pass."
                )
            case Phase.CHOOSING:
                return f"choose what your *{view.top.name}* does."
            case Phase.PRESSING:
                return "attack again at once, or pass."
        return "your card has wounded. Show a tactic or a sponsor, or pass."

    @property
    def _is_discarding(self) -> bool:
        """By choice, or because no card can do anything else."""
        turn = self.view.phase is Phase.TURN
        return self._discarding or (
            turn and not any(isinstance(a, Attack | Use) for a in self.actions)
        )

    def _card_of(self, action: Action) -> str | None:
        match action:
            case Attack(card) | Counter(card) | Use(card) | Discard(card) | Show(card):
                return card
            case Ability():
                return self.view.players[self.seat].star
        return None

    def _targets(self, card: str | None) -> dict[int, Action]:
        offered = self.offers().get(card, []) if card else []
        return {
            a.target: a for a in offered if isinstance(a, Attack | Show) and a.target is not None
        }

    def _why_not(self, card: str) -> str:
        view = self.view
        if self._discarding:
            return ""
        if card in view.kit.stars:
            return previews.why_not_ability(view, self.seat) or ""
        why_not = previews.why_not_aid if card in view.kit.aids else previews.why_not_card
        return why_not(view, card) or ""

    def _begin_discarding(self) -> None:
        self._discarding = True
        self.host.refocus()

    def _pick(self, card: str) -> None:
        offered, advised = self.offers()[card], self.host.advised()
        if len(self._targets(card)) > 1:
            self.aiming, self._doubted = card, None
            self.host.refocus()
        else:
            # Either half of an ability comes to the same.
            self._commit(advised if advised and advised in offered else offered[0])

    def _drop(self, card: str, drop: Drop) -> None:
        landing = drop.at + drop.velocity * _THROW_SECONDS
        if min(landing.y, drop.at.y) > layout.HAND.top:
            return
        self.note_drop(drop.at)
        targets = self._targets(card)
        bodies = {rival: sand.body(self.view, rival) for rival in targets}
        held_over = [rival for rival, rect in bodies.items() if rect.collidepoint(drop.at)]
        if targets and min(landing.y, drop.at.y) < layout.CHAIN.top:
            nearest = min(bodies, key=lambda rival: abs(bodies[rival].centerx - landing.x))
            self._commit(targets[held_over[0] if held_over else nearest])
        else:
            self._pick(card)

    def _commit(self, action: Action) -> None:
        if previews.is_last_card(self.view) and not isinstance(action, Ability | Show):
            self.aiming, self._doubted = None, action
            self.host.refocus()
        else:
            self.host.play([action])
