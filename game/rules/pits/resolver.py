"""How each action changes a match."""

from typing import Any

from msgspec.structs import replace

from game.rules.chance import roll_dice
from game.rules.contract import Action
from game.rules.pits import actions, combat, endings, events, shield
from game.rules.pits.cards import SHIELD, Card
from game.rules.pits.combat import Result
from game.rules.pits.gladiator import ACTION_DIE, Gladiator
from game.rules.pits.situation import Phase, Situation
from game.rules.resolver import BaseResolver


class Resolver(BaseResolver[Situation]):
    __slots__ = ()

    def perform(self, action: Action) -> None:
        state = self.state
        state.decision += 1
        match action:
            case actions.Move(place):
                self._move(place)
            case actions.Look():
                self._look()
            case actions.Equip(card):
                self._equip(card)
            case actions.Attack(target, white_dice):
                self._attack(target, white_dice)
            case actions.Threaten(target):
                state.phase, state.to_act, state.threatened = Phase.PLACING, target, target
                self.emit(events.Threatened(state.turn, target))
            case actions.LiftShield():
                state.phase, state.shield_moved = Phase.PLACING, True
            case actions.PlaceShield(cover):
                self._place_shield(cover)
            case actions.EndTurn():
                self._pass_turn()
        self._pass_spent_turns()

    def concede(self, seat: int) -> None:
        state = self.state
        state.decision += 1
        self._leave_arena(seat, conceded=True)
        if state.threatened == seat:
            state.phase, state.to_act, state.threatened = Phase.ACTING, state.turn, None
        self.emit(events.Conceded(seat))
        if not self._ended_by(endings.last_one_in(state)) and state.turn == seat:
            self._pass_turn()
        self._pass_spent_turns()

    def open_match(self) -> None:
        self._begin_turn(self.state.turn)
        self._pass_spent_turns()

    def _begin_turn(self, seat: int) -> None:
        state = self.state
        state.turn = state.to_act = seat
        state.phase, state.shield_moved, state.threatened = Phase.ACTING, False, None
        mover, prize = state.gladiators[seat], state.terms.prize
        if prize and state.round > 1 and prize.is_held_by(mover):
            self.emit(events.PrizeHeld(seat, self._change(seat, held=mover.held + 1).held))
            if self._ended_by(endings.by_prize(state)):
                return
        first_roll, state.roll = None, self.chance.roll(ACTION_DIE)
        if state.roll in mover.rethrows:
            self._change(seat, rethrows=())
            first_roll, state.roll = state.roll, self.chance.roll(ACTION_DIE)
        state.points = max(0, state.roll + mover.points_added())
        self.emit(events.TurnBegan(seat, state.roll, state.points, first_roll))

    def _pass_turn(self) -> None:
        state = self.state
        if pace := state.gladiators[state.turn].pace:
            self._change(state.turn, pace=pace - 1 if pace > 0 else pace + 1)
        playing = [seat for seat, other in enumerate(state.gladiators) if not other.conceded]
        following = next((seat for seat in playing if seat > state.turn), playing[0])
        if following <= state.turn:
            if self._ended_by(endings.at_round_limit(state)):
                return
            state.round += 1
        self._begin_turn(following)

    def _pass_spent_turns(self) -> None:
        """A turn ends by itself once nothing is left to decide in it."""
        state = self.state
        while not state.points and state.phase is Phase.ACTING and state.outcome is None:
            actor = state.gladiators[state.turn]
            if state.may_move_shield(actor) and not actor.in_gate:
                return
            self._pass_turn()

    def _move(self, place: int) -> None:
        state = self.state
        state.points -= 1
        origin = state.gladiators[state.turn].place
        mover = self._change(state.turn, place=place, has_looked=False)
        self.emit(events.Moved(state.turn, origin, place))
        if mover.in_gate:
            state.points = 0
            self._change(state.turn, wounds=frozenset())
            self._fit_cover(state.turn)
            self.emit(events.TaggedOut(state.turn))

    def _look(self) -> None:
        state = self.state
        state.points -= 1
        space = self._change(state.turn, has_looked=True).place
        looks = state.looked_at[state.turn]
        state.looked_at[state.turn] = (*looks[:space], state.decision, *looks[space + 1 :])
        self.emit(events.Looked(state.turn, space, state.piles[space]))

    def _equip(self, card: Card) -> None:
        state = self.state
        state.points -= 1
        wearer = state.gladiators[state.turn]
        replaced = wearer.worn(card.rank)
        state.piles[wearer.place] = tuple(c for c in state.piles[wearer.place] if c != card)
        state.dropped_at.pop(card, None)
        if replaced:
            self._drop((replaced,), wearer.place)
        self._change(state.turn, slots=wearer.slots_with(card))
        if card.rank == SHIELD:
            self._fit_cover(state.turn)
            if state.gladiators[state.turn].cover and not state.terms.ask_shield:
                state.phase = Phase.PLACING
        self.emit(events.Equipped(state.turn, wearer.place, card, replaced))
        self._ended_by(endings.by_full_suit(state, card.suit))

    def _place_shield(self, cover: shield.Cover) -> None:
        state = self.state
        bearer = state.turn if state.threatened is None else state.threatened
        self._change(bearer, cover=cover)
        state.phase = Phase.ACTING if state.threatened is None else Phase.AIMING
        state.to_act = state.turn
        self.emit(events.ShieldPlaced(bearer, cover))

    def _attack(self, target: int, white_dice: int) -> None:
        state, seat, numbers = self.state, self.state.turn, self.state.terms.numbers
        state.points -= 1
        state.phase, state.threatened = Phase.ACTING, None
        white = roll_dice(self.chance, white_dice)
        blue = roll_dice(self.chance, state.gladiators[seat].blue_dice(numbers))
        self.emit(events.Attacked(seat, target, white, blue))

        victim = state.gladiators[target]
        aim, strength = sum(white), max(blue)
        area = combat.area_struck(aim)
        result = combat.resolve(victim, area, strength, numbers)
        if result in (Result.WOUNDED, Result.KILLED):
            self._change(target, wounds=victim.wounds | {area})
        armour = combat.thickness(victim, area, numbers) if area else 0
        self.emit(events.Struck(seat, target, aim, area, strength, armour, result))
        if result is Result.KILLED:
            self._kill(target)
        elif lapsed := victim.cover - self._fit_cover(target):
            self.emit(events.CoverShrank(target, lapsed))

    def _kill(self, target: int) -> None:
        state = self.state
        dead, killer = state.gladiators[target], state.gladiators[state.turn]
        self._leave_arena(target, deaths=dead.deaths + 1)
        self._change(state.turn, kills=killer.kills + 1)
        self.emit(events.Fell(target, dead.place, dead.equipment))
        self._change(state.turn, place=dead.place, has_looked=False)
        self.emit(events.Moved(state.turn, killer.place, dead.place, after_kill=True))
        self._ended_by(endings.by_kills(state))

    def _leave_arena(self, seat: int, **record: Any) -> None:
        """His equipment stays on the sand, and a bare gladiator of his team stands in the gate."""
        state = self.state
        gone = state.gladiators[seat]
        # Gates hold no cards, so one who concedes in his gate leaves them just outside.
        space = state.terms.arena.neighbours[gone.gate][0] if gone.in_gate else gone.place
        self._drop(gone.equipment, space)
        fresh = Gladiator(gone.gate, gone.gate, kills=gone.kills, deaths=gone.deaths)
        state.gladiators[seat] = replace(fresh, runner=gone.runner, held=gone.held, **record)

    def _drop(self, cards: tuple[Card, ...], space: int) -> None:
        self.state.piles[space] += cards
        self.state.dropped_at.update(dict.fromkeys(cards, self.state.decision))

    def _fit_cover(self, seat: int) -> shield.Cover:
        """Make his cover as large as his shield and wounds now allow."""
        bearer, numbers = self.state.gladiators[seat], self.state.terms.numbers
        size = bearer.cover_size(numbers)
        if size != len(bearer.cover):
            bearer = self._change(seat, cover=shield.resized(bearer.cover, size, numbers))
        return bearer.cover

    def _change(self, seat: int, **changes: Any) -> Gladiator:
        changed = self.state.gladiators[seat] = replace(self.state.gladiators[seat], **changes)
        return changed

    def _ended_by(self, outcome: endings.Ending) -> bool:
        if outcome:
            self.state.outcome, self.state.to_act = outcome, None
            self.emit(events.Ended())
        return outcome is not None
