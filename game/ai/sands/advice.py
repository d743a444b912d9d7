"""Why an action is worth playing, in one sentence that the view bears out."""

from typing import Final

from msgspec.structs import replace

from game.ai.sands.foresight import foreseen, prospects_of
from game.ai.sands.hex_advice import why_fall_back, why_stand
from game.ai.sands.judge import chance
from game.ai.sands.worth import attacks_left
from game.rules.contract import Action
from game.rules.dice import percent
from game.rules.hexes import Hex, in_front
from game.rules.log_text import count, listed, who
from game.rules.sands import actions, choices, odds, previews
from game.rules.sands.attack import Attack
from game.rules.sands.body import Area, or_more
from game.rules.sands.deeds import ATTACKS, Deed
from game.rules.sands.fight import boosted
from game.rules.sands.situation import Phase
from game.rules.sands.state import View
from game.rules.sands.symbols import Dice, Symbol
from game.rules.sands.terms import Goal

_DEADLY: Final = 0.1
"""From here on, an attack's chance of ending the bout is told, rather than what else it does."""


def advise(view: View, action: Action) -> str:
    match action:
        case actions.Declare(deed, payment):
            pressing = "Press with " * (view.phase is Phase.PRESSING)
            paid = f" for {listed([symbol.label for symbol in payment])}" * bool(payment)
            return (
                f"*{pressing}{view.numbers.deeds[deed].name}*{paid}: {_deed(view, deed, payment)}."
            )
        case actions.MoveTo(place) if view.phase is Phase.RETREATING:
            return f"*Fall back to this hex:* {why_fall_back(view, place)}."
        case actions.MoveTo(place):
            return f"*Move to this hex:* {_hex(view, place)}."
        case actions.Aim(area):
            return f"*Aim at the {area}:* {_aim(view, area)}."
        case actions.Boost() if view.attack:
            return _boost(view, view.attack, action)
        case actions.Reroll() | actions.KeepRoll() if view.attack:
            return _reroll(view, view.attack, action)
        case actions.Follow() if view.mark and view.mark == view.vacated:
            return "*Follow up:* you take the mark, and score if you end the turn on it."
        case actions.Stay() if view.mark == view.holder.at:
            return "*Stay back:* you keep the mark, and score if you end the turn on it."
        case actions.Follow() if choices.could_press(view):
            return "*Follow up:* you stay engaged, and have the dice to press."
        case actions.Follow() if view.vacated:
            return f"*Follow up:* {why_stand(view, view.vacated)}."
        case actions.Stay():
            return f"*Stay back:* {why_stand(view, view.holder.at)}."
    return f"*Relent:* {_relenting(view)}."


def _relenting(view: View) -> str:
    kept = count(len(view.holder.dice), "Arena Die", "Arena Dice")
    if not view.rival.dice:
        return f"{_rival(view)} has no dice, so you act again, without paying for a press"
    if not attacks_left(view.rival):
        return f"{_rival(view)} has no blow in hand, and you keep your {kept} for afterwards"
    return f"you keep your {kept}, to defend with and to strike without paying for a press"


def _deed(view: View, deed: Deed, payment: Dice) -> str:
    own = view.gladiators[view.seat]
    if view.attack:
        return _defence(view, view.attack, deed)
    if deed in ATTACKS:
        return _attack(view, deed)
    match deed:
        case Deed.NO_ACTION if own.at == view.mark:
            return "you stay on the mark, and score if you end the turn on it"
        case Deed.STEP:
            return _step(view, payment)
        case Deed.NO_ACTION if Symbol.SKULL in payment:
            return f"a Skull that you spend is one that {_rival(view)} cannot turn against you"
        case Deed.NO_ACTION if view.fails_to_close(deed):
            return f"for one favour and no fatigue, you leave it to {_rival(view)} to close in"
        case Deed.NO_ACTION:
            return "while you are engaged, waiting costs only the die"
        case Deed.CATCH_BREATH:
            price, profile = "for one favour, " * view.fails_to_close(deed), own.profile
            limit = (
                f"you collapse at {profile.collapse_at}"
                if own.fatigue > profile.weary_at
                else f"you are weary at {profile.weary_at}"
            )
            return f"{price}your fatigue falls to {own.fatigue - 1}; {limit}"
        case Deed.PLAY_TO_CROWD:
            favour = own.favour + own.profile.crowd_favour
            decides = ", and favour decides a drawn bout" * (view.goal is Goal.FAVOUR)
            return f"your favour rises to {favour}{decides}"
        case Deed.YIELD:
            spared = percent(previews.missio_chance(view, view.seat))
            return f"the crowd's chance of sparing you is now {spared}"
    return _remedy(view, deed)


def _step(view: View, payment: Dice) -> str:
    """It is told by the hex that the judge would go on to choose."""
    step = actions.Declare(Deed.STEP, payment)
    paid = foreseen(view.as_state(), step)
    best = max(prospects_of(view.as_state(), step), key=lambda each: chance(each.end, view.seat))
    move = best.actions[-1]
    assert isinstance(move, actions.MoveTo)
    return f"on the best hex, {why_stand(paid.view(view.seat), move.place)}"


def _remedy(view: View, deed: Deed) -> str:
    penalties = view.numbers.attack_penalties
    match deed:
        case Deed.STAND_UP:
            return f"lying prone costs each of your attacks {count(penalties.prone, 'die', 'dice')}"
        case Deed.PICK_UP:
            lost = count(penalties.disarmed, "die", "dice")
            return f"without your weapon each of your attacks loses {lost}"
        case Deed.BREAK_FREE:
            return (
                f"your chance to throw off the net is {percent(previews.break_free_chance(view))}"
            )
    return "you can then cast it again"


def _attack(view: View, deed: Deed) -> str:
    offer = next(offer for offer in previews.offers(view) if offer.deed is deed)
    effect = {
        Deed.STEP_ATTACK: ", from the best hex",
        Deed.OFFHAND_STRIKE: ", and your next attack gains a die",
        Deed.AIMED_STRIKE: ", where you choose",
        Deed.SHIELD_CHARGE: ", and a hit knocks your rival prone",
        Deed.LUNGE: ", and no Counter can reach you",
        Deed.CAST_NET: ", and a hit entangles",
    }
    return _pools(offer.matchup, effect.get(deed, ""))


def _pools(found: previews.Matchup | None, effect: str = "") -> str:
    assert found is not None
    dice, finish = count(found.attack.size, "die", "dice"), found.forecast.finish
    if finish >= _DEADLY:
        effect = f", and to end the bout {percent(finish)}"
    hit = percent(found.hit)
    return f"with {dice} against {found.defence.size}, the chance to hit is {hit}{effect}"


def _defence(view: View, attack: Attack, deed: Deed) -> str:
    plain, chosen = _hit(view, attack), _hit(view, replace(attack, defence=deed))
    if deed is Deed.COUNTER:
        return f"the chance to hit you is {chosen}, and on a miss you strike back at once"
    if deed is Deed.EVADE:
        return f"the chance to hit you {_change(plain, chosen)}"
    own = view.rival
    if Symbol.FOOT not in own.dice:
        return f"the chance to hit you is {plain}, and you keep the die that a Counter would cost"
    evaded = _hit(view, replace(attack, defence=Deed.EVADE))
    use = " to stand up" if own.prone else " to pick up your weapon" * own.disarmed
    kept = f"and you keep a Foot{use}"
    return f"the chance to hit you is {plain}, against {evaded} if you Evade, {kept}"


def _boost(view: View, attack: Attack, spent: actions.Boost) -> str:
    whose = "your" if attack.seat == view.seat else f"{_rival(view)}'s"
    before, after = _hit(view, attack), _hit(view, boosted(attack, view.seat, spent))
    if dice := ["your Laurel"] * spent.laurel + ["the Skull"] * spent.skull:
        return f"*Spend {listed(dice)}:* {whose} chance to hit {_change(before, after)}."
    return f"*Spend nothing:* {whose} chance to hit is {before}, and the dice keep for later."


def _reroll(view: View, attack: Attack, action: Action) -> str:
    whose = "your" if attack.seat == view.seat else f"{_rival(view)}'s"
    now = f"{whose} attack {'hits' if attack.hit else 'fails'}"
    if not isinstance(action, actions.Reroll):
        return f"*Let the dice stand:* {now}, and the reroll keeps for another time."
    again = percent(odds.hit_chance_after_reroll(attack, action.seat))
    deed = "Roll again" if action.seat == view.seat else "Force a reroll"
    return f"*{deed}:* {now} as it stands, and would then have a chance of {again} to hit."


def _hex(view: View, place: Hex) -> str:
    if view.declared is Deed.STEP or place == view.mark:
        price = "for one favour, " * view.fails_to_close(Deed.STEP, place)
        price = "for one favour and one fatigue, " if view.gives_ground(place) else price
        return price + why_stand(view, place)
    flank = "" if in_front(view.rival.at, view.rival.facing, place) else "it is on the flank, and "
    return flank + _pools(previews.routes(view)[place].matchup)


def _aim(view: View, area: Area) -> str:
    target = view.rival
    left = count(target.wounds_to_beat(area), "more wound")
    threshold = or_more(target.profile.wounded_on(area))
    return f"it is wounded on {threshold}, and {left} would end the bout"


def _hit(view: View, attack: Attack) -> str:
    found = previews.matchup(view, attack)
    assert found is not None
    return percent(found.hit)


def _change(before: str, after: str) -> str:
    return f"stays {before}" if before == after else f"goes from {before} to {after}"


def _rival(view: View) -> str:
    return who(1 - view.seat)
