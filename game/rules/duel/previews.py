"""What a table shows before a choice: pools, exact odds, and the reasons why not."""

from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from game.rules.contract import Action
from game.rules.dice import percent
from game.rules.duel import arts, forecasts, missiles, odds
from game.rules.duel.actions import (
    Attack,
    Block,
    Catch,
    Dare,
    Focus,
    Heal,
    Retrieve,
    Signature,
    Snatch,
    Strike,
    Wager,
    luck_in,
)
from game.rules.duel.choices import legal_actions
from game.rules.duel.daring import Dared
from game.rules.duel.gladiator import Gladiator
from game.rules.duel.odds import Odds
from game.rules.duel.situation import FLOOR, Blow, Missile, Phase, Situation
from game.rules.log_text import count

_NEVER = Fraction()


class Preview(NamedTuple):
    """A roll before it is made. It takes it that the rival adds no luck."""

    dice: int
    luck: int
    chance: Fraction
    """That it does what it is for."""
    aim: str
    """What that is, such as "to wound"."""
    expected: Fraction | None = None
    unit: str = ""
    """What is expected, such as "damage"."""
    stun: Fraction = _NEVER
    """That the blow stuns its victim, who in a block is the one who rolls."""
    fall: Fraction = _NEVER
    """That the blow ends the bout."""
    notes: tuple[str, ...] = ()
    """Where its dice come from, and what else is at stake."""
    whiff: Fraction | None = None
    """Of the throw that it makes, for an attack, a strike, a dare or a signature move."""
    dared: Dared | None = None
    """For an attack that may be dared."""
    counts: Fraction | None = None
    """That the blow adds to the tally of one whose goal is blows."""


class Offer(NamedTuple):
    """Something that he could choose, without luck, or a skill that he cannot use just now."""

    action: Action
    name: str
    why_not: str | None = None


def with_luck(action: Action, luck: int) -> Action:
    """A signature move, a strike and a dare take none."""
    return action if isinstance(action, Signature | Strike | Dare) else replace(action, luck=luck)


def offers(bout: Situation, seat: int) -> list[Offer]:
    """The roll that he is being asked for, or else his turn's choices, whoever is to act."""
    if seat == bout.to_act and bout.phase is Phase.DARING and bout.blow:
        return _strike_or_dare(bout, seat, bout.blow)
    if seat == bout.to_act and bout.phase is not Phase.ACTING:
        plain = legal_actions(bout)[0]
        return [Offer(plain, "Initiative" if isinstance(plain, Wager) else type(plain).__name__)]
    profile = bout.gladiators[seat].profile
    weapons = dict.fromkeys((*profile.build.weapons, *missiles.armed_with(bout, seat)))
    named: list[tuple[Action, str]] = [(Attack(key), bout.weapons[key].name) for key in weapons]
    named += [(Signature(), profile.build.signature)] * bool(profile.signature)
    named += [(Heal(), "Heal")] * bool(profile.heal)
    if bout.missiles:
        reachable = missiles.within_reach(bout, seat)
        named.append((Retrieve(reachable[0] if len(reachable) == 1 else None), "Retrieve"))
    return [Offer(action, name, why_not(bout, seat, action)) for action, name in named]


def _strike_or_dare(bout: Situation, seat: int, blow: Blow) -> list[Offer]:
    """Always in this order, so that each card keeps its place."""
    why = None if bout.may_dare(seat) else "You are pinned, and cannot dare."
    found = [Offer(Strike(), "Strike")]
    found.append(Offer(Dare(), "Dare", why if blow.rest else "Every die has scored."))
    if art := arts.art_of(bout, blow.weapon):
        why = None if arts.paid(art, blow.fives, blow.sixes) else f"It costs a {art.face}."
        why = arts.why_useless(bout.gladiators[1 - seat], art) or why
        found.append(Offer(Strike(art.id), art.name, why))
    return found


def piles(bout: Situation) -> dict[Missile, list[int]]:
    """The pieces on the sand. `Retrieve(pile)` goes for one pile alone."""
    found: dict[Missile, list[int]] = {}
    for piece in bout.pieces(FLOOR):
        found.setdefault(bout.missiles[piece], []).append(piece)
    return found


def why_not(bout: Situation, seat: int, action: Action) -> str | None:
    """Why he could not choose that on his turn as things stand."""
    own = bout.gladiators[seat]
    match action:
        case Attack(weapon) if weapon == own.dropped:
            return f"Your {bout.weapons[weapon].name.lower()} lies on the sand for this turn."
        case Attack(weapon) if weapon not in missiles.armed_with(bout, seat):
            return f"You have no {bout.weapons[weapon].name.lower()} left to throw."
        case Signature() if not own.profile.signature:
            return "You have no rank in Signature Move."
        case Signature() if not bout.gladiators[1 - seat].stunned:
            return "A signature move needs a stunned rival."
        case Heal() if not own.heal_dice:
            return "You have no Heal dice left."
        case Retrieve(pile) if not missiles.haul(bout, seat, pile):
            return _why_out_of_reach(bout, seat, pile)
    if luck_in(action) > own.luck:
        return f"You have {count(own.luck, 'luck die', 'luck dice')} left."
    if luck_in(action) > bout.numbers.most_luck:
        return f"At most {bout.numbers.most_luck} luck dice may join a roll."
    return None


def _why_out_of_reach(bout: Situation, seat: int, pile: Missile | None) -> str:
    lying = [bout.weapons[each.weapon] for each in piles(bout) if pile in (None, each)]
    if not lying:
        return "There is nothing on the sand to pick up."
    lightest = min(lying, key=lambda weapon: (weapon.hands, weapon.weight))
    name, room = lightest.name.lower(), missiles.room(bout, seat)
    if lightest.hands == 2 and bout.gladiators[seat].profile.shield:
        return f"A {name} needs two hands, and your shield takes one."
    return f"A {name} weighs {lightest.weight} lb, and you can carry only {room} lb more."


def preview(bout: Situation, seat: int, action: Action) -> Preview:
    own, rival = bout.gladiators[seat], bout.gladiators[1 - seat]
    match action:
        case Attack(weapon, luck):
            return _blow(bout, rival, forecasts.attack(bout, seat, weapon, luck), luck)
        case Strike(art) if blow := bout.blow:
            blow = arts.with_art(bout, blow) if art else blow
            return _blow(bout, rival, forecasts.strike(bout, seat, blow))
        case Dare() if blow := bout.blow:
            return _blow(bout, rival, forecasts.dare(bout, seat, blow))
        case Snatch(luck):
            dice, note = missiles.retrieve_dice(bout, seat), f"{_retrieve_sum(bout, seat, None)}."
            return Preview(dice, luck, odds.any_six(dice + luck), "to snatch it", notes=(note,))
        case Block(luck):
            return _block(bout, own, luck)
        case Signature():
            damage = odds.signature(dice := own.profile.signature)
            hit, fall = odds.at_least(damage, 1), odds.at_least(damage, rival.health)
            notes = ("It needs two 6s, takes no luck and cannot be blocked.",)
            shown = Preview(
                dice, 0, hit, "to land", odds.mean(damage), "damage", _NEVER, fall, notes, 1 - hit
            )
            return _counted(shown, bout, damage)
        case Heal(luck):
            healed = odds.capped(odds.heal(own.heal_dice + luck), own.wounds)
            chance, mean = odds.at_least(healed, 1), odds.mean(healed)
            lost = float(own.heal_dice * odds.HEAL_DIE_LOST)
            notes = (f"Each 1 loses a Heal die: expect to lose {lost:.1f}.",)
            return Preview(own.heal_dice, luck, chance, "to heal", mean, "health", notes=notes)
        case Retrieve(pile, luck):
            return _retrieve(bout, seat, pile, luck)
        case Focus(luck):
            dice = own.profile.focus
            return Preview(dice, luck, odds.any_six(dice + luck), "to act")
        case Catch(luck):
            dice = missiles.catch_dice(bout, seat)
            note = f"{_retrieve_sum(bout, seat, None)}, −{missiles.CATCH_PENALTY} for a catch."
            return Preview(dice, luck, odds.any_six(dice + luck), "to catch", notes=(note,))
    return _wager(bout, seat, luck_in(action))


def _wager(bout: Situation, seat: int, luck: int) -> Preview:
    dice, against = (bout.gladiators[each].profile.initiative for each in (seat, 1 - seat))
    plain, *raised = (
        odds.initiative(dice, luck, against, rival_luck)
        for rival_luck in range(bout.luck_allowed(1 - seat) + 1)
    )
    notes = (f"If your rival adds {n} luck: {percent(p)}." for n, p in enumerate(raised, 1))
    return Preview(dice, luck, plain, "to act first", notes=tuple(notes))


def _blow(
    bout: Situation, victim: Gladiator, forecast: forecasts.Forecast, luck: int = 0
) -> Preview:
    dice, damage, whiff, notes, dared = forecast
    wound, mean, risks = odds.at_least(damage, 1), odds.mean(damage), _risks(bout, victim, damage)
    shown = Preview(dice, luck, wound, "to wound", mean, "damage", *risks, notes, whiff, dared)
    return _counted(shown, bout, damage)


def _counted(shown: Preview, bout: Situation, damage: Odds) -> Preview:
    least = bout.gladiators[bout.active].counting_blow
    return shown._replace(counts=odds.at_least(damage, least)) if least else shown


def unblocked(bout: Situation) -> int:
    """What the blow that awaits its block would do if the block failed."""
    assert bout.blow is not None
    blow, armour = bout.blow, bout.gladiators[1 - bout.active].profile.armour
    return max(odds.block(bout.weapons[blow.weapon], blow.fives, blow.sixes, 0, armour))


def _block(bout: Situation, own: Gladiator, luck: int) -> Preview:
    assert bout.blow is not None
    blow, dice, armour = bout.blow, own.block_dice, own.profile.armour
    weapon = bout.weapons[blow.weapon]
    damage = odds.block(weapon, blow.fives, blow.sixes, dice + luck, armour)
    notes = (f"Unblocked it does {max(damage)}. Each 6 cancels its best die.",)
    unhurt, mean, risks = damage.get(0, _NEVER), odds.mean(damage), _risks(bout, own, damage)
    shown = Preview(dice, luck, unhurt, "to stop it", mean, "damage", *risks, notes)
    return _counted(shown, bout, damage)


def _risks(bout: Situation, victim: Gladiator, damage: Odds) -> tuple[Fraction, Fraction]:
    """That he is stunned, and that he falls."""
    fall = odds.at_least(damage, victim.health)
    heavy = odds.at_least(damage, bout.numbers.stun_at)
    return _NEVER if victim.stunned else max(_NEVER, heavy - fall), fall


def _retrieve(bout: Situation, seat: int, pile: Missile | None, luck: int) -> Preview:
    dice, pieces = missiles.retrieve_dice(bout, seat, pile), missiles.haul(bout, seat, pile)
    taken = odds.capped(odds.sixes(dice + luck), len(pieces))
    notes = [f"{_retrieve_sum(bout, seat, pile)}."]
    if pieces:
        notes.append(f"Each 6 picks up one, first a {bout.weapon_of(pieces[0]).name.lower()}.")
    chance, mean = odds.at_least(taken, 1), odds.mean(taken)
    return Preview(dice, luck, chance, "to pick up", mean, "weapons", notes=tuple(notes))


def _retrieve_sum(bout: Situation, seat: int, pile: Missile | None) -> str:
    rival = bout.gladiators[1 - seat]
    parts = [f"Retrieve Weapon {bout.gladiators[seat].profile.retrieve}"]
    parts += [f"+{missiles.AFTER_WHIFF} after a whiff"] * rival.whiffed
    parts += [f"+{missiles.WHILE_STUNNED} for a stunned rival"] * rival.stunned
    parts += [f"+{missiles.FOR_ROPE} for the rope"] * missiles.on_his_rope(bout, seat, pile)
    return ", ".join(parts)
