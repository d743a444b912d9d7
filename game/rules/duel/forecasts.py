"""What an attack, a strike, a dare and an art would do, for `previews`."""

from fractions import Fraction
from typing import NamedTuple

from game.rules.dice import percent
from game.rules.duel import arts, daring, missiles, odds
from game.rules.duel.catalogue import Art, catalogue
from game.rules.duel.odds import Odds
from game.rules.duel.situation import Blow, Situation
from game.rules.log_text import count


class Forecast(NamedTuple):
    """Of one throw at most, and a strike straight after it."""

    dice: int
    damage: Odds
    whiff: Fraction
    notes: tuple[str, ...]
    dared: daring.Dared | None = None


class ArtEffect(NamedTuple):
    """The attack that an art changes: what it should take if dared well, without luck."""

    before: float
    after: float
    dropped: str | None
    holds: Fraction
    """The chance that the art has its effect. A dropped weapon may be snatched up."""


def attack(bout: Situation, seat: int, key: str, luck: int) -> Forecast:
    own, pool = bout.gladiators[seat].profile, bout.pool(seat, key)
    weapon, dice = pool.weapon, pool.dice + luck
    skills = f"Attack {own.build.rank('attack')}"
    if weapon.letter:
        skills += f" and {catalogue().skills[weapon.skill].name} {own.build.rank(weapon.skill)}"
    notes = [f"{_dice(own.attack_dice[key])} from {skills}."]
    if pool.dice != own.attack_dice[key]:
        notes.append(f"An art makes that {_dice(pool.dice)}.")
    best = None
    if pool.may_dare:
        best = daring.at_best(pool._replace(dice=dice), bout.gladiators[1 - seat].health)
        notes.append("The odds are for one throw.")
    elif bout.dare:
        notes.append("You are pinned, and cannot dare.")
    damage = odds.attack(weapon, dice, pool.block_dice, pool.armour)
    return Forecast(pool.dice, damage, odds.whiff(dice), (*notes, *_guard(bout, seat)), best)


def strike(bout: Situation, seat: int, blow: Blow) -> Forecast:
    pool = bout.pool(seat, blow.weapon)
    damage = odds.block(pool.weapon, blow.fives, blow.sixes, pool.block_dice, pool.armour)
    notes = [art_here(bout, seat, blow.art)] if blow.art else []
    if blow.fives or blow.sixes:
        notes += [*_stun(bout, seat), *_rivals_luck(bout, seat)]
    return Forecast(0, damage, Fraction(), tuple(notes))


def dare(bout: Situation, seat: int, blow: Blow) -> Forecast:
    weapon, _, block_dice, armour, _ = bout.pool(seat, blow.weapon)
    damage = odds.dare(weapon, blow.fives, blow.sixes, blow.rest, block_dice, armour)
    notes = ("The odds are for a strike straight after it.", *_rivals_luck(bout, seat))
    return Forecast(blow.rest, damage, odds.whiff(blow.rest), notes)


def art_effect(bout: Situation, seat: int, art: Art) -> ArtEffect:
    """If `seat` bought it now."""
    victim, actor = 1 - seat, seat if art.sets_up else 1 - seat
    plain, changed = (arts.next_exchange(bout, victim, each) for each in (None, art))
    if (suffered := bout.gladiators[seat].under) and suffered.sets_up:
        plain.gladiators[seat].under = changed.gladiators[seat].under = suffered
    dropped, holds = changed.gladiators[victim].dropped, Fraction(1)
    if dropped:
        holds -= odds.any_six(missiles.retrieve_dice(changed, victim))
    return ArtEffect(_best_attack(plain, actor), _best_attack(changed, actor), dropped, holds)


def art_here(bout: Situation, seat: int, art: Art) -> str:
    before, after, dropped, holds = art_effect(bout, seat, art)
    if dropped:
        return (
            f"Your rival's {bout.weapons[dropped].name.lower()} falls, with a {percent(holds)} "
            f"chance to stay down for a turn: then expect {after:.1f} damage, not {before:.1f}."
        )
    if art.extra_dice:
        effect = f"Your next attack rolls {art.extra_dice} more dice"
    elif art.opens_guard:
        effect = "Your next attack cannot be blocked"
    elif art.fewer_dice:
        effect = f"Your rival's next attack rolls {art.fewer_dice} dice fewer, unless it is thrown"
    else:
        effect = "Your rival's next attack cannot be dared"
    if f"{after:.1f}" == f"{before:.1f}":
        return f"{effect}, which changes nothing here."
    return f"{effect}: expect {after:.1f} damage from it, not {before:.1f}."


def _best_attack(bout: Situation, seat: int) -> float:
    weapons, blow = list(missiles.armed_with(bout, seat)), bout.blow
    in_flight = blow is not None and blow.piece is not None and seat == bout.active
    if blow and in_flight and bout.ammunition(seat, blow.weapon) == 1:
        weapons.remove(blow.weapon)
    health = bout.gladiators[1 - seat].health
    return max(daring.best_mean(bout.pool(seat, key), health) for key in weapons)


def _guard(bout: Situation, seat: int) -> list[str]:
    rival = bout.gladiators[1 - seat]
    if rival.stunned:
        return ["A stunned rival cannot block, or be stunned again."]
    if not rival.block_dice:
        return ["Your rival's guard is open, so there is no block."] * bool(
            rival.profile.block_dice
        )
    if rival.luck:
        return [f"Your rival blocks with {_dice(rival.block_dice)}, and may add luck."]
    return [f"Your rival blocks with {_dice(rival.block_dice)}."]


def _rivals_luck(bout: Situation, seat: int) -> list[str]:
    rival = bout.gladiators[1 - seat]
    return ["Luck in the block would lower the odds."] * bool(rival.luck and rival.block_dice)


def _stun(bout: Situation, seat: int) -> list[str]:
    rival = bout.gladiators[1 - seat]
    lost = percent(1 - odds.any_six(rival.profile.focus))
    stun = f"A stun costs your rival a turn {lost} of the time."
    return [stun] * (not rival.stunned)


def _dice(number: int) -> str:
    return count(number, "die", "dice")
