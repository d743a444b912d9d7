"""How many dice each side of an attack rolls, and why. Rules, previews and bots all ask here."""

from game.rules.sands.attack import Attack, Pool
from game.rules.sands.body import WEAPON_ARM
from game.rules.sands.deeds import OFF_HAND, Deed
from game.rules.sands.gladiator import Gladiator
from game.rules.sands.numbers import Penalties
from game.rules.sands.situation import Situation

_Part = tuple[str, int]


def attack_pool(situation: Situation, attack: Attack) -> Pool:
    """Skill, plus a bonus for the longer weapon, plus Impetus."""
    attacker, defender = situation.gladiators[attack.seat], situation.gladiators[attack.target]
    rule = situation.numbers.deeds[attack.deed]
    offhand = attacker.profile.offhand
    length = offhand.length if attack.deed in OFF_HAND else attacker.weapon_length
    return _pool(
        ("Skill", attacker.profile.build.skill),
        ("Keen", attacker.profile.perks.attack_dice),
        ("Longer weapon", max(0, length - defender.weapon_length)),
        (offhand.name, attacker.shield_bonus if attack.deed is Deed.SHIELD_CHARGE else 0),
        ("Impetus", attack.impetus),
        ("Offhand", attacker.offhand_bonus),
        (rule.name, rule.attack_dice),
        ("Laurel", attack.laurels.count(attack.seat)),
        ("Skull", -attack.skulls.count(attack.seat)),
        *_conditions(attacker, situation.numbers.attack_penalties),
    )


def defence_pool(situation: Situation, attack: Attack) -> Pool:
    """Skill, plus either the weapon bonus or the shield bonus, never both."""
    defender, deeds = situation.gladiators[attack.target], situation.numbers.deeds
    defence, blow = deeds[attack.defence], deeds[attack.deed]
    return _pool(
        ("Skill", defender.profile.build.skill),
        _guard(situation.gladiators[attack.seat], defender, attack),
        (defence.name, defence.defence_dice),
        ("Laurel", attack.laurels.count(attack.target)),
        ("Skull", -attack.skulls.count(attack.target)),
        (blow.name, blow.defence_dice),
        ("Exposed", -defender.exposed),
        *_conditions(defender, situation.numbers.defence_penalties),
    )


def pool_sizes(situation: Situation, attack: Attack) -> tuple[int, int]:
    """Of the attack and the defence: as they were fixed for the roll, or as they would be now."""
    ours, theirs = attack.pools or (attack_pool(situation, attack), defence_pool(situation, attack))
    return ours.size, theirs.size


def can_wound(attacker: Gladiator, deed: Deed) -> bool:
    if deed is Deed.SHIELD_CHARGE:
        return bool(attacker.profile.perks.charge_wounds)
    return deed is not Deed.CAST_NET


def damage_pool(situation: Situation, attack: Attack, net_successes: int) -> Pool:
    """Strength, plus the successes that the defence did not cancel."""
    profile, rule = situation.gladiators[attack.seat].profile, situation.numbers.deeds[attack.deed]
    return _pool(
        ("Strength", profile.build.strength),
        ("Successes", net_successes),
        *((trait.name, trait.perks.damage_dice) for trait in profile.traits),
        (rule.name, rule.damage_dice),
    )


def _guard(attacker: Gladiator, defender: Gladiator, attack: Attack) -> _Part:
    if attack.deed is Deed.CAST_NET:
        return "", 0
    length = attacker.profile.offhand.length if attack.deed in OFF_HAND else attacker.weapon_length
    weapon_bonus = defender.weapon_length - length
    shield_bonus = 0 if attack.flanking else defender.shield_bonus
    if weapon_bonus > shield_bonus:
        return "Longer weapon", weapon_bonus
    return defender.profile.offhand.name, shield_bonus


def _conditions(gladiator: Gladiator, penalties: Penalties) -> tuple[_Part, ...]:
    return (
        ("Weary", -penalties.weary * gladiator.weary),
        ("Prone", -penalties.prone * gladiator.prone),
        ("Disarmed", -penalties.disarmed * gladiator.disarmed),
        ("Entangled", -penalties.entangled * gladiator.entangled),
        ("Cornered", -penalties.cornered * gladiator.cornered),
        ("Wounded arm", -penalties.wounded_arm * gladiator.tells(WEAPON_ARM)),
    )


def _pool(*parts: _Part) -> Pool:
    return Pool(tuple([part for part in parts if part[1]]))
