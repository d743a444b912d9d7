"""Why an action is worth playing, in one sentence that the seat's view bears out."""

from msgspec.structs import replace

from game.ai.pits import inference
from game.ai.pits.appraisal import Appraisal
from game.ai.pits.danger import approach
from game.ai.pits.fighting import aim_at, best_cover
from game.ai.pits.goals import Goal
from game.ai.pits.holding import holds_prize
from game.ai.pits.lookahead import Depth
from game.ai.pits.ratings import Turn
from game.ai.pits.veteran import best_plans
from game.ai.pits.walking import routes_for
from game.ai.pits.weights import WEIGHTS
from game.rules.contract import Action
from game.rules.dice import percent
from game.rules.log_text import count, who
from game.rules.pits import actions
from game.rules.pits.cards import SHIELD, WEAPON, Card, slot_name
from game.rules.pits.combat import WHITE_DICE, attack_odds
from game.rules.pits.commentary import way
from game.rules.pits.gladiator import Gladiator
from game.rules.pits.narration import areas
from game.rules.pits.needs import rating_on
from game.rules.pits.state import View


def advise(view: View, action: Action) -> str:
    me = view.gladiators[view.seat]
    match action:
        case actions.Move(place) if place == me.gate:
            wounds = count(len(me.wounds), "wound")
            return f"*Tag out:* you keep your equipment and are rid of {wounds}."
        case actions.Move(place):
            direction = "out of the gate" if me.in_gate else way(view, me.place, place)
            return f"*Step {direction}:* {_step(view, place)}."
        case actions.Look():
            return f"*Look here:* {_look(view, me)}."
        case actions.Equip(card):
            return f"*Equip the {card.title}:* {_equipping(view, me, card)}."
        case actions.Attack(target, white_dice):
            odds = _odds(view, target, white_dice)
            return f"*Attack* {who(target)} *with {count(white_dice, 'die', 'dice')}:* {odds}."
        case actions.Threaten(target):
            return f"*Attack* {who(target)}: if the shield stays, {_best_odds(view, target)}."
        case actions.LiftShield() if (cover := best_cover(view)) != me.cover:
            return f"*Move your shield:* it is free, and would do more over the {areas(cover)}."
        case actions.LiftShield():
            return "*Move your shield:* it is free once a turn."
        case actions.PlaceShield(cover):
            return f"*Shield the {areas(cover)}:* {_exposure(view, replace(me, cover=cover))}."
    return f"*End your turn:* {_rest(view, me)}."


def _step(view: View, place: int) -> str:
    """The goal that leads this way, or else the best that the judge can make of the step."""
    if not holds_prize(view):
        for plan in best_plans(view, routes_for(view), WEIGHTS[None], inference.explore):
            if plan.route[:1] == (place,):
                return _purpose(view, plan.goal, plan.target, len(plan.route) - 1)
    lines = Turn(view).branch.lines(place, view.points - 1, Depth.FETCH)
    line = max(lines, key=lambda line: line.chance)
    return _purpose(view, line.goal, line.target, line.steps)


def _purpose(view: View, goal: Goal, target: int, steps: int) -> str:
    further = count(steps, "step")
    there = f"{further} further on" if steps else "there"
    match goal:
        case Goal.HEAL:
            return f"your gate is {further} further on, and tagging out clears your wounds"
        case Goal.HUNT:
            return f"you can attack {who(target)} from {there}, and {_best_odds(view, target)}"
        case Goal.FETCH:
            return f"the {_prize(view, target).title} lies {there}"
        case Goal.EXPLORE if inference.lookers_by_space(view)[target]:
            return f"a card that you have not seen lies {there}"
        case Goal.EXPLORE:
            return f"a card that nobody has seen lies {there}"
    if view.terms.prize and target == view.terms.prize.space:
        return f"the laurel is {there}"
    return f"{_safety(view, target)} if you stop {there}"


def _mind(view: View) -> Appraisal:
    return Appraisal(view, WEIGHTS[None])


def _prize(view: View, space: int) -> Card:
    return _mind(view).pickings(view.piles[space])[0]


def _look(view: View, me: Gladiator) -> str:
    pile = view.piles[me.place]
    if wanted := _mind(view).pickings(pile):
        return f"you must look before you can equip the {wanted[0].title}"
    if all(pile):
        return "you must look before you can equip anything"
    cards, suit = view.terms.best_progress(me)
    unseen = view.unseen_cards()
    if cards and view.terms.suits_win and (own := sum(card.suit is suit for card in unseen)):
        return f"this card is one of {len(unseen)} that you have not seen, {own} of them {suit}"
    return "you have not seen this card yet"


def _equipping(view: View, me: Gladiator, card: Card) -> str:
    terms, worn = view.terms, me.worn(card.rank)
    after = me.wearing(card)
    cards = terms.progress(after, card.suit)
    if cards >= terms.goal:
        return "it wins the match"
    if terms.prize and card == terms.prize.card:
        return f"wearing it for {count(terms.prize.turns - me.held, 'turn')} wins the match"
    if not terms.suits_win:
        return _use(view, card)
    counts = cards > terms.progress(me, card.suit)
    if counts and cards > 1 and cards == terms.best_progress(after).cards:
        return f"it makes {cards} of the {terms.goal} {card.suit} that win"
    for seat, rival in enumerate(view.gladiators):
        his, suit = terms.best_progress(rival)
        if seat != view.seat and suit is card.suit and his > terms.goal / 2:
            return f"it keeps a card of {suit} from {who(seat)}, who has {his} of {terms.goal}"
    if worn and worn.suit > card.suit:
        return f"it gives you {count(after.cards_of(card.suit), 'card')} of {card.suit}"
    return _use(view, card)


def _use(view: View, card: Card) -> str:
    given = rating_on(view.gladiators[view.seat], card, view.terms.numbers)
    if card.rank == WEAPON:
        dice = count(given, "blue die", "blue dice")
        return f"it is a weapon of {dice}"
    if card.rank == SHIELD:
        return f"it is a shield that covers {count(given, 'area')}"
    return f"a blow to your {slot_name(card.rank)} must then beat {given}"


def _odds(view: View, target: int, white_dice: int) -> str:
    numbers = view.terms.numbers
    blue_dice = view.gladiators[view.seat].blue_dice(numbers)
    odds = attack_odds(white_dice, blue_dice, view.gladiators[target], numbers)
    if not odds.kill:
        return f"the chance to wound is {percent(odds.hit)}"
    return f"the chance to hit is {percent(odds.hit)}, and to kill {percent(odds.kill)}"


def _best_odds(view: View, target: int) -> str:
    aim = aim_at(view.gladiators[view.seat], view.gladiators[target], view.terms.numbers)
    return _odds(view, target, aim.white_dice)


def _exposure(view: View, me: Gladiator) -> str:
    numbers = view.terms.numbers
    rivals = (each for seat, each in enumerate(view.gladiators) if seat != view.seat)
    blue_dice = max(rival.blue_dice(numbers) for rival in rivals)
    kill = max(attack_odds(white, blue_dice, me, numbers).kill for white in WHITE_DICE)
    if not kill:
        return "it stops any strength there, and no rival's attack could then kill you"
    return f"the deadliest attack on you then has a chance of {percent(kill)} to kill"


def _rest(view: View, me: Gladiator) -> str:
    return _safety(view, me.place) if view.points else "you have no actions left"


def _safety(view: View, space: int) -> str:
    """It counts the shortest walk, so one who stands in a rival's way only makes it safer."""
    rolls = [
        (max(1, approach(view.terms.arena, rival, space) + 1), seat)
        for seat, rival in enumerate(view.gladiators)
        if seat != view.seat and rival.blue_dice(view.terms.numbers)
    ]
    roll, seat = min(rolls, default=(7, None))
    if seat is None or roll > 6:
        return "no armed rival is near enough to attack you next turn"
    return f"{who(seat)} must roll at least {roll} to attack you"
