"""A champion's turn: a card and a foe in either order, a hex, or the end of the turn."""

import functools
from collections.abc import Hashable

from game.rules.contract import Action
from game.rules.dice import percent
from game.rules.hexes import distance
from game.rules.hunt import actions, previews
from game.rules.hunt.figures import Beast
from game.rules.hunt.kits import Technique
from game.rules.log_text import who
from game.ui.input.controls import Control
from game.ui.tables.hunt import layout, looks
from game.ui.tables.hunt.panels import console, sheets, track
from game.ui.tables.hunt.panels.cards import Card, Play
from game.ui.tables.hunt.panels.preview import Preview
from game.ui.tables.hunt.panels.track import Pool
from game.ui.tables.hunt.prompts.base import HuntPrompt, card_control
from game.ui.widgets.prompt_bar import Verb


class TurnPrompt(HuntPrompt):
    def begin(self) -> None:
        assert self.view.to_act is not None
        self.champion = self.view.champions[self.view.to_act]
        self._attacks = [each for each in self.actions if isinstance(each, actions.Attack)]
        self._waiting = [each for each in self.actions if isinstance(each, actions.GiveWay)]
        self._lay_out(None, None)

    def verbs(self) -> list[Verb]:
        if self.chosen or self.aimed:
            return [Verb("cancel", "Cancel", self.back)]
        verbs = [Verb("end_turn", "End turn", self.playing(actions.EndTurn()))]
        if self._waiting:
            tip = f"Let {who(self._waiting[0].seat)} go first. To name another, choose his sheet."
            verbs.append(Verb("give_way", "Give way", self.playing(self._waiting[0]), tip=tip))
        return verbs

    def default_focus(self) -> Hashable:
        if self.chosen:
            return self.id_of(min(self.targets, key=lambda target: target.health))
        if playable := [card for card in self._cards[:-1] if not card.refusal]:
            return playable[0].id
        if self.routes and not self.champion.maneuvered:
            foes = [beast.at for beast in self.view.beasts if beast.health]
            return ("hex", min(self.routes, key=lambda at: min(distance(at, foe) for foe in foes)))
        return console.END_TURN

    def instruction(self) -> str:
        if self.chosen:
            return f"choose the foe for your *{self.chosen.name}*."
        if self.aimed:
            return f"choose a card to attack {self.aimed.title}."
        cost = self.view.maneuver_cost(self.champion)
        choices = ["attack"] * bool(self._attacks)
        if self.routes:
            choices.append(f"maneuver for {cost} stamina" if cost else "take your free maneuver")
        return f"{', '.join(choices)}, or end your turn." if choices else "end your turn."

    def control_for(self, action: Action) -> Hashable:
        match action:
            case actions.Attack(technique, beast) if self.chosen and self.chosen.id == technique:
                return self.id_of(self.view.beasts[beast])
            case actions.Attack(technique, beast) if not self.aimed or self.aimed.number == beast:
                return ("card", technique)
            case actions.Maneuver(place) if self.routes:
                return ("hex", place)
            case actions.GiveWay(seat):
                return ("give_way", seat)
            case actions.EndTurn():
                return console.END_TURN
        return "cancel"

    def back(self) -> bool:
        was_aiming = bool(self.chosen or self.aimed)
        if was_aiming:
            self._aim(None, None)
        return was_aiming

    def preview(self, hovered: Hashable) -> Preview:
        view, champion = self.view, self.champion
        card = next((c for c in self._cards if c.id == hovered and not c.refusal), None)
        technique = card.face.technique if card and isinstance(card.face, Play) else self.chosen
        cost = technique.cost if technique else 0
        if hovered in [("hex", place) for place in self.routes]:
            cost = view.maneuver_cost(champion)
        left = champion.stamina - cost
        pool = Pool(left, champion.kit.stamina)
        if technique is None:
            return Preview(self._cards, hovered, pool=pool)
        beasts = self._beasts_for(technique)
        beast = next((each for each in beasts if self.id_of(each) == hovered), beasts[0])
        moves = previews.card_preview(view, champion, technique, beast)
        at_risk = looks.number_of(view, beast), sum(move.damage for move in moves)
        laid = track.of_strike(moves[0])
        return Preview(self._cards, ("card", technique.id), None, laid, pool, at_risk)

    def _lay_out(self, chosen: Technique | None, aimed: Beast | None) -> None:
        self.chosen, self.aimed = chosen, aimed
        view, party = self.view, len(self.view.champions)
        self._cards = console.hand(view, self.champion, aimed)
        self.routes = {} if chosen or aimed else previews.routes(view)
        in_reach = {attack.beast for attack in self._attacks}
        beasts = self._beasts_for(chosen) if chosen else [view.beasts[n] for n in sorted(in_reach)]
        self.targets = [aimed] if aimed else beasts
        self.offered = [
            *self.hex_controls(lambda place: f"*Maneuver* {self.maneuver_in_words(place)}"),
            *(
                self.target_control(
                    beast, functools.partial(self._pick, beast), self._aim_at(beast)
                )
                for beast in beasts
            ),
            *map(self._card_control, self._cards),
            *(
                Control(
                    ("give_way", each.seat),
                    sheets.header(layout.sheet(each.seat, party)),
                    self.playing(each),
                    headline=f"Let {who(each.seat)} go first.",
                    group="party",
                )
                for each in self._waiting
            ),
        ]

    def _card_control(self, card: Card) -> Control:
        if not isinstance(card.face, Play):
            words = f"*End your turn*, with {self.champion.stamina} stamina for evading."
            return card_control(card, self.playing(actions.EndTurn()), words)
        technique = card.face.technique
        moves = ", then ".join(move.name for move in technique.moves)
        kind = f"{moves}. Poise falls by 1 each move" if technique.is_combo else "one move"
        headline = (
            "" if card.refusal else f"*{technique.name}*, for {technique.cost} stamina: {kind}."
        )
        return card_control(card, functools.partial(self._choose, technique), headline)

    def _aim_at(self, beast: Beast) -> str:
        if not self.chosen:
            return f"*Attack* {beast.title}."
        first = previews.card_preview(self.view, self.champion, self.chosen, beast)[0]
        odds = f"{percent(first.hit)} to hit before any boost"
        return f"*{self.chosen.name}* at {beast.title}: {odds}."

    def _beasts_for(self, technique: Technique) -> list[Beast]:
        return [self.aimed] if self.aimed else previews.targets(self.view, self.champion, technique)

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

    def _aim(self, chosen: Technique | None, aimed: Beast | None) -> None:
        self._lay_out(chosen, aimed)
        self.host.refocus()
