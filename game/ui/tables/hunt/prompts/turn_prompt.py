"""A champion's turn: a card and a foe in either order, a hex, or the end of the turn."""

import functools
from collections.abc import Hashable

from game.rules.contract import Action
from game.rules.dice import percent
from game.rules.hexes import Hex
from game.rules.hunt import actions, previews
from game.rules.hunt.figures import Beast
from game.rules.hunt.kits import Technique
from game.rules.hunt.situation import Strike
from game.rules.log_text import who
from game.ui.input.controls import Control
from game.ui.input.intents import Command
from game.ui.tables.hunt import layout
from game.ui.tables.hunt.panels import console, sheets, track
from game.ui.tables.hunt.panels.cards import Card, Play
from game.ui.tables.hunt.panels.preview import Preview, Prospect
from game.ui.tables.hunt.prompts import prospects
from game.ui.tables.hunt.prompts.base import GIVE_WAY_KEY, PASS_KEY, HuntPrompt, card_control
from game.ui.widgets.prompt_bar import Verb


class TurnPrompt(HuntPrompt):
    """The free maneuver's hexes are on offer at once. One that costs stamina is asked for."""

    def begin(self) -> None:
        assert self.view.to_act is not None
        self.champion = self.view.champions[self.view.to_act]
        self._cost = self.view.maneuver_cost(self.champion)
        self._waiting = [each for each in self.actions if isinstance(each, actions.GiveWay)]
        self._attacks = {
            each: self._prospect_of(each)
            for each in self.actions
            if isinstance(each, actions.Attack)
        }
        self._hands: dict[Hex, list[Card]] = {}
        self._lay_out(None, None, walking=False)

    def verbs(self) -> list[Verb]:
        if self._is_half_made:
            return [Verb("cancel", "Cancel", self.back, command=Command.BACK)]
        verbs = [Verb("end_turn", "End turn", self.playing(actions.EndTurn()), command=PASS_KEY)]
        if self._waiting:
            tip = f"Let {who(self._waiting[0].seat)} go first. To name another, choose that sheet."
            give_way = self.playing(self._waiting[0])
            verbs.append(Verb("give_way", "Give way", give_way, tip=tip, command=GIVE_WAY_KEY))
        return verbs

    def default_focus(self) -> Hashable:
        best = self.suggested
        if self.chosen:
            return self.id_of(self._default_target(self.chosen))
        if self._walking and not isinstance(best, actions.Maneuver):
            return ("hex", min(self.spaces, key=lambda place: self.spaces[place].risk))
        if self.aimed and self.control_for(best) not in [card.id for card in self._cards[:-2]]:
            return next(card.id for card in self._cards if not card.refusal)
        return self.control_for(best)

    def instruction(self) -> str:
        if self.chosen:
            return f"choose the foe for your *{self.chosen.name}*."
        if self.aimed:
            return f"choose a card to attack {self.aimed.title}."
        if self.spaces:
            risk = self.risks_in_words()
            if self._cost:
                return f"choose a hex, for {self._cost} stamina. {risk}"
            if self._attacks:
                return f"attack, or move to a hex for free. {risk}"
            if any(space.can_attack for space in self.spaces.values()):
                return f"move for free. Swords mark hexes to attack from. {risk}"
            return f"move to a hex for free. {risk}"
        if self._attacks:
            return "attack, or end your turn and keep your stamina for evading."
        return "end your turn, or maneuver again."

    def control_for(self, action: Action) -> Hashable:
        match action:
            case actions.Attack(technique, beast) if self.chosen and self.chosen.id == technique:
                return self.id_of(self.view.beasts[beast])
            case actions.Attack(technique, beast) if not self.aimed or self.aimed.number == beast:
                return ("card", technique)
            case actions.Maneuver(place):
                return ("hex", place) if self.spaces else console.MANEUVER
            case actions.GiveWay(seat):
                return ("give_way", seat)
            case actions.EndTurn():
                return console.END_TURN
        return "cancel"

    def back(self) -> bool:
        was_half_made = self._is_half_made
        if was_half_made:
            self._aim(None, None)
        return was_half_made

    def preview(self, hovered: Hashable) -> Preview:
        if place := self.hovered_hex(hovered):
            return Preview(self._hand_at(place), prospect=self._walks[place].prospect)
        card = next((c for c in self._cards if c.id == hovered and not c.refusal), None)
        technique = card.face.technique if card and isinstance(card.face, Play) else self.chosen
        if technique is None:
            return Preview(self._cards, console.MANEUVER if self._walking else hovered)
        pointed_at = (each for each in self._beasts_for(technique) if self.id_of(each) == hovered)
        beast = next(pointed_at, None) or self._default_target(technique)
        first = previews.card_preview(self.view, self.champion, technique, beast)[0]
        prospect = self._attacks[actions.Attack(technique.id, beast.number)]
        return Preview(
            self._cards, ("card", technique.id), None, track.of_strike(first), None, prospect
        )

    @property
    def _is_half_made(self) -> bool:
        return bool(self.chosen or self.aimed or (self._walking and self._cost))

    @functools.cached_property
    def _walks(self) -> dict[Hex, prospects.Walk]:
        return prospects.walks(self.view, self.summary.forecast, self.champion, armed=True)

    def _hand_at(self, place: Hex) -> list[Card]:
        """The cards as they would be there."""
        after = self._walks[place].prospect.after
        if place not in self._hands and after:
            there = console.hand(after, after.champions[self.champion.seat])
            self._hands[place] = [*there[:-2], *self._cards[-2:]]
        return self._hands[place]

    def _prospect_of(self, attack: actions.Attack) -> Prospect:
        technique = self.champion.kit.technique(attack.technique)
        strike = Strike(self.champion.seat, attack.beast, technique)
        most = min(self.view.most_boost(self.champion), self.champion.stamina - technique.cost)
        low, high = (percent(previews.strike_preview(self.view, n, strike).hit) for n in (0, most))
        chance = f"{low} to hit" if low == high else f"{low}, or {high} boosted"
        chance = "if all hit" if technique.is_combo else chance
        return prospects.of_attack(self.view, strike, chance, whole=True)

    def _lay_out(self, chosen: Technique | None, aimed: Beast | None, *, walking: bool) -> None:
        self.chosen, self.aimed, self._walking = chosen, aimed, walking
        self._cards = console.hand(self.view, self.champion, aimed)
        walks = self._walks if walking or not (chosen or aimed or self._cost) else {}
        self.spaces = {place: walk.space for place, walk in walks.items()}
        in_reach = [self.view.beasts[n] for n in sorted({each.beast for each in self._attacks})]
        beasts = self._beasts_for(chosen) if chosen else in_reach
        self.targets = [aimed] if aimed else beasts
        self.frame(place for each in self._attacks.values() for place in each.places.values())
        self.offered = [
            *(self.hex_control(place, walk.words) for place, walk in walks.items()),
            *(
                self.target_control(
                    beast, functools.partial(self._pick, beast), self._aim_at(beast)
                )
                for beast in beasts
            ),
            *map(self._card_control, self._cards),
            *map(self._give_way_control, self._waiting),
        ]

    def _give_way_control(self, action: actions.GiveWay) -> Control:
        rect, words = sheets.name(layout.sheet(action.seat)), f"Let {who(action.seat)} go first."
        give_way = self.playing(action)
        return Control(("give_way", action.seat), rect, give_way, headline=words, group="party")

    def _card_control(self, card: Card) -> Control:
        if card.id == console.MANEUVER:
            return card_control(card, functools.partial(self._aim, None, None, walking=True))
        if not isinstance(card.face, Play):
            words = f"*End your turn*, with {self.champion.stamina} stamina for evading."
            return card_control(card, self.playing(actions.EndTurn()), words)
        technique = card.face.technique
        words = "" if card.refusal else self._in_words(technique, self._default_target(technique))
        return card_control(card, functools.partial(self._choose, technique), words)

    def _in_words(self, technique: Technique, beast: Beast) -> str:
        then = self._attacks[actions.Attack(technique.id, beast.number)].forecast
        if then and then.risks != self.summary.forecast.risks:
            cause = f"If it hits {beast.title}, *{technique.name}*"
            return prospects.risks_in_words(self.summary.forecast, then, cause)
        if technique.effect:
            return previews.effect_in_words(technique.moves[0])
        if technique.is_combo:
            moves = ", then ".join(move.name for move in technique.moves)
            return f"*A combo*: {moves}. The foe's poise falls by 1 each move."
        left = self.champion.stamina - technique.cost
        return f"*{technique.name}* at {beast.title} leaves {left} stamina to boost and evade with."

    def _aim_at(self, beast: Beast) -> str:
        return self._in_words(self.chosen, beast) if self.chosen else f"*Attack* {beast.title}."

    def _beasts_for(self, technique: Technique) -> list[Beast]:
        return [self.aimed] if self.aimed else previews.targets(self.view, self.champion, technique)

    def _default_target(self, technique: Technique) -> Beast:
        """The one that is suggested, or else the one whose hit leaves the party safest."""

        def prospect(beast: Beast) -> tuple[bool, int, int]:
            attack = actions.Attack(technique.id, beast.number)
            then = self._attacks[attack].forecast or self.summary.forecast
            return attack != self.suggested, sum(risk.most for risk in then.risks), beast.health

        return min(self._beasts_for(technique), key=prospect)

    def _choose(self, technique: Technique) -> None:
        first, *others = self._beasts_for(technique)
        if others:
            self._aim(technique, None)
        else:
            self.host.play([actions.Attack(technique.id, first.number)])

    def _pick(self, beast: Beast) -> None:
        if self.chosen:
            self.host.play([actions.Attack(self.chosen.id, beast.number)])
        else:
            self._aim(None, beast)

    def _aim(self, chosen: Technique | None, aimed: Beast | None, *, walking: bool = False) -> None:
        self._lay_out(chosen, aimed, walking=walking)
        self.host.refocus()
