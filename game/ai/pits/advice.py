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
from game.ai.pits.suits import is_closing
from game.ai.pits.veteran import all_plans, best_of
from game.ai.pits.walking import routes_for
from game.ai.pits.weights import WEIGHTS
from game.rules.contract import Action
from game.rules.dice import percent
from game.rules.log_text import count, who
from game.rules.pits import actions
from game.rules.pits.cards import SHIELD, WEAPON, Card, Suit, slot_name
from game.rules.pits.combat import WHITE_DICE, attack_odds
from game.rules.pits.commentary import way
from game.rules.pits.gladiator import ACTION_DIE, Gladiator
from game.rules.pits.narration import areas
from game.rules.pits.needs import change, rating_on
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
            dice, stake = count(white_dice, "die", "dice"), _killing(view, target)
            return f"*Attack* {who(target)} *with {dice}:* {odds}{stake}."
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
    """The best goal, if it leads this way, or else the best that the judge can make of the step.
    If that is only to stop somewhere no safer, any goal that leads this way says more."""
    plans = all_plans(view, routes_for(view), WEIGHTS[None], inference.explore)
    this_way = best_of([plan for plan in plans if plan.route[:1] == (place,)])
    if not this_way or this_way[0] not in best_of(plans) or holds_prize(view):
        lines = Turn(view).branch.lines(place, view.points - 1, Depth.FETCH)
        line = max(lines, key=lambda line: line.chance)
        if not this_way or line.goal is not Goal.SHELTER or _is_safer(view, line.target):
            return _purpose(view, line.goal, line.target, line.steps)
    plan = this_way[0]
    return _purpose(view, plan.goal, plan.target, len(plan.route) - 1)


def _purpose(view: View, goal: Goal, target: int, steps: int) -> str:
    further = count(steps, "step")
    there = f"{further} further on" if steps else "there"
    match goal:
        case Goal.HEAL:
            return f"your gate is {further} further on, and tagging out clears your wounds"
        case Goal.HUNT:
            return f"you can attack {who(target)} from {there}, and {_best_odds(view, target)}"
        case Goal.FETCH:
            card = _mind(view).pickings(view.piles[target])[0]
            if stake := _winning(view, card) or _denying(view, card):
                return f"the {card.title} lies {there}, and {stake}"
            return f"the {card.title} lies {there}"
        case Goal.EXPLORE if inference.lookers_by_space(view)[target]:
            return f"a card that you have not seen lies {there}"
        case Goal.EXPLORE:
            return f"a card that nobody has seen lies {there}"
    if view.terms.prize and target == view.terms.prize.space:
        return f"the laurel is {there}"
    return f"{_safety(view, target)} if you stop {there}"


def _mind(view: View) -> Appraisal:
    return Appraisal(view, WEIGHTS[None])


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
    if winning := _winning(view, card):
        return winning
    terms, after, swap = view.terms, me.wearing(card), change(view.terms, me, card)
    own = f"it gives you {count(after.cards_of(card.suit), 'card')} of {card.suit}"
    no_better = swap.gives <= swap.worn_gives
    for_the_count = not terms.prize and (is_closing(view) or (no_better and not terms.suits_win))
    if for_the_count and after.cards_of(card.suit) == max(map(after.cards_of, Suit)):
        return f"{own}, and the longest suit decides at the round limit"
    if not terms.suits_win:
        return _use(view, card)
    cards = swap.in_its_suit
    if cards > max(1, terms.progress(me, card.suit)) and cards >= min(3, swap.after.cards):
        return f"it makes {cards} of the {terms.goal} {card.suit} that win"
    return _denying(view, card) or (own if no_better else _use(view, card))


def _winning(view: View, card: Card) -> str | None:
    terms, me = view.terms, view.gladiators[view.seat]
    if terms.wins_with(me.wearing(card), card.suit):
        return "it wins the match"
    if terms.prize and card == terms.prize.card:
        return f"wearing it for {count(terms.prize.turns - me.held, 'turn')} wins the match"
    return None


def _denying(view: View, card: Card) -> str | None:
    for seat, (suit, lacking) in _mind(view).contenders.items():
        goal, wearing = view.terms.goal, view.gladiators[seat].wearing(card)
        if suit is card.suit and view.terms.progress(wearing, suit) > (his := goal - lacking):
            return f"it keeps a card of {suit} from {who(seat)}, who has {his} of {goal}"
    return None


def _killing(view: View, target: int) -> str:
    """What is at stake in an attack, if it is much."""
    terms, victim = view.terms, view.gladiators[target]
    if terms.kills_to_win == view.gladiators[view.seat].kills + 1:
        return "; a kill wins the match"
    cards, suit = terms.best_progress(victim)
    return f"; a kill drops {victim.cards_of(suit)} {suit}" if cards > 2 else ""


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


def _nearest_threat(view: View, space: int) -> tuple[int, int | None]:
    """The least roll with which a rival could attack him there, and whose it is. It counts the
    shortest walk, so one who stands in a rival's way only makes it safer."""
    rolls = [
        (approach(view.terms.arena, rival, space) + 1, seat)
        for seat, rival in enumerate(view.gladiators)
        if seat != view.seat and rival.blue_dice(view.terms.numbers)
    ]
    return min(rolls, default=(ACTION_DIE + 1, None))


def _is_safer(view: View, space: int) -> bool:
    if (me := view.gladiators[view.seat]).in_gate:
        return False
    here = _nearest_threat(view, me.place)[0]
    return here <= ACTION_DIE and here < _nearest_threat(view, space)[0]


def _safety(view: View, space: int) -> str:
    roll, seat = _nearest_threat(view, space)
    if seat is None or roll > ACTION_DIE:
        return "no armed rival is near enough to attack you next turn"
    if roll > 1:
        return f"{who(seat)} must roll at least {roll} to attack you"
    if _is_safer(view, space):
        return f"{who(seat)} must spend more actions to reach you"
    return f"{who(seat)} can attack you on any roll"
