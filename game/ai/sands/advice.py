"""Why an action is worth playing, in one sentence that the view bears out."""

from msgspec.structs import replace

from game.ai.sands.worth import attacks_left
from game.rules.contract import Action
from game.rules.dice import percent
from game.rules.hexes import Hex, distance, in_front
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


def advise(view: View, action: Action) -> str:
    match action:
        case actions.Declare(deed, payment):
            pressing = "Press with " * (view.phase is Phase.PRESSING)
            paid = f" for {listed([symbol.label for symbol in payment])}" * bool(payment)
            return (
                f"*{pressing}{view.numbers.deeds[deed].name}*{paid}: {_deed(view, deed, payment)}."
            )
        case actions.MoveTo(place):
            verb = "Fall back" if view.phase is Phase.RETREATING else "Move"
            return f"*{verb} to this hex:* {_hex(view, place)}."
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
        case actions.Follow():
            return f"*Follow up:* engaged, {_rival(view)} cannot Catch Breath."
        case actions.Stay():
            return f"*Stay back:* {_apart(view)}."
    return f"*Relent:* you keep your {_dice(view.holder.dice)} for later in the turn."


def _deed(view: View, deed: Deed, payment: Dice) -> str:
    own = view.gladiators[view.seat]
    if view.attack:
        return _defence(view, view.attack, deed)
    if deed in ATTACKS:
        return _attack(view, deed)
    match deed:
        case Deed.NO_ACTION if own.at == view.mark:
            return "you stay on the mark, and score if you end the turn on it"
        case Deed.STEP | Deed.NO_ACTION if Symbol.SKULL in payment:
            return f"a Skull that you spend is one that {_rival(view)} cannot turn against you"
        case Deed.STEP if view.engaged:
            return "you can change your ground without risking a Counter"
        case Deed.STEP:
            return f"{_rival(view)} is {view.gap} hexes away, and you may move up to {own.speed}"
        case Deed.NO_ACTION if view.fails_to_close(deed):
            return "you hold your ground, for one favour and no fatigue"
        case Deed.NO_ACTION:
            return "while you are engaged, waiting costs only the die"
        case Deed.CATCH_BREATH:
            price, weary_at = "for one favour, " * view.fails_to_close(deed), own.profile.weary_at
            return f"{price}your fatigue falls to {own.fatigue - 1}; you are weary at {weary_at}"
        case Deed.PLAY_TO_CROWD:
            favour = own.favour + own.profile.crowd_favour
            decides = ", and favour decides a drawn bout" * (view.goal is Goal.FAVOUR)
            return f"your favour rises to {favour}{decides}"
        case Deed.YIELD:
            spared = percent(previews.missio_chance(view, view.seat))
            return f"the crowd's chance of sparing you is now {spared}"
    return _remedy(view, deed)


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
        Deed.STEP_ATTACK: " from the best hex",
        Deed.OFFHAND_STRIKE: ", and your next attack gains a die",
        Deed.AIMED_STRIKE: ", where you choose",
        Deed.SHIELD_CHARGE: ", and a hit knocks your rival prone",
        Deed.LUNGE: ", and no Counter can reach you",
        Deed.CAST_NET: ", and a hit entangles",
    }
    return _pools(offer.matchup) + effect.get(deed, "")


def _pools(found: previews.Matchup | None) -> str:
    assert found is not None
    dice = count(found.attack.size, "die", "dice")
    return f"with {dice} against {found.defence.size}, the chance to hit is {percent(found.hit)}"


def _defence(view: View, attack: Attack, deed: Deed) -> str:
    plain, chosen = _hit(view, attack), _hit(view, replace(attack, defence=deed))
    if deed is Deed.COUNTER:
        return f"the chance to hit you is {chosen}, and on a miss you strike back at once"
    if deed is Deed.EVADE:
        return f"the chance to hit you {_change(plain, chosen)}"
    return f"the chance to hit you is {plain}, and you keep your dice for later"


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
    rival = view.gladiators[1 - view.seat]
    gap = distance(place, rival.at)
    if view.phase is Phase.RETREATING:
        return f"it is {gap} hexes from {_rival(view)}, who may follow up"
    if place == view.mark:
        return "it is the mark, and you score if you end the turn on it"
    flank = "" if in_front(rival.at, rival.facing, place) else "it is on the flank, and "
    if view.declared is Deed.STEP_ATTACK:
        return flank + _pools(previews.routes(view)[place].matchup)
    if gap == 1:
        return (
            f"{flank}you will be engaged, with {count(attacks_left(view.holder), 'blow')} in hand"
        )
    price = "for one favour, " * view.fails_to_close(Deed.STEP, place)
    if gap == 2 and view.holder.profile.weapon.lunges:
        return f"{price}it is two hexes from {_rival(view)}, the length of a Lunge"
    return f"{price}it is {gap} hexes from {_rival(view)}, and you are not engaged there"


def _aim(view: View, area: Area) -> str:
    target = view.rival
    left = count(target.wounds_to_beat(area), "more wound")
    threshold = or_more(target.profile.wounded_on(area))
    return f"it is wounded on {threshold}, and {left} would end the bout"


def _apart(view: View) -> str:
    rival = view.rival
    if rival.profile.weapon.lunges or rival.holds_net:
        return "out of the engagement you can catch your breath or play to the crowd"
    return f"{_rival(view)} cannot strike you until one of you closes in"


def _hit(view: View, attack: Attack) -> str:
    found = previews.matchup(view, attack)
    assert found is not None
    return percent(found.hit)


def _change(before: str, after: str) -> str:
    return f"stays {before}" if before == after else f"goes from {before} to {after}"


def _dice(dice: Dice) -> str:
    return count(len(dice), "Arena Die", "Arena Dice")


def _rival(view: View) -> str:
    return who(1 - view.seat)
