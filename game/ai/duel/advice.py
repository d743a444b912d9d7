"""One true sentence on why a choice is good."""

from game.rules.contract import Action
from game.rules.dice import percent
from game.rules.duel import arts, missiles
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
    luck_in,
)
from game.rules.duel.narration import luck_dice, pieces_named
from game.rules.duel.previews import Preview, preview, with_luck
from game.rules.duel.state import View
from game.rules.log_text import who


def advise(view: View, action: Action) -> str:
    seat, luck = view.seat, luck_in(action)
    shown = preview(view, seat, action)
    chance, expected = percent(shown.chance), f"{float(shown.expected or 0):.1f}"
    added = f", adding {luck_dice(luck)}" if luck else ""
    match action:
        case Attack(weapon):
            name = view.weapons[weapon].name.lower()
            throw = "from the first throw, " * view.may_dare(seat)
            return f"*Attack* with your {name}{added}: {throw}{_damage(view, shown)}."
        case Strike() | Dare():
            return _strike_or_dare(view, action, shown)
        case Signature():
            return f"Try your *signature move* while it is open to you: {_damage(view, shown)}."
        case Heal():
            wounds = view.gladiators[seat].wounds
            return (
                f"*Heal*{added}: expect to win back {expected} of the {wounds} that you have lost."
            )
        case Retrieve(pile):
            best = pieces_named(view, missiles.haul(view, seat, pile)[:1])
            return f"*Retrieve*{added}: a {chance} chance to have {best} to throw."
    verb, aim = _ROLLS.get(type(action), ("Roll *Initiative*", "to act first"))
    plain = preview(view, seat, with_luck(action, 0))
    if not luck:
        return f"{verb} without luck, and keep it for a roll where it does more."
    if isinstance(action, Block):
        if shown.fall:
            risk = f"falls from {percent(plain.fall)} to {percent(shown.fall)}"
            return f"{verb}{added}: the chance that this blow fells you {risk}."
        if shown.counts is not None and plain.counts:
            risk = f"falls from {percent(plain.counts)} to {percent(shown.counts)}"
            return f"{verb}{added}: the chance that this blow counts for {who(1 - seat)} {risk}."
        return f"{verb}{added}: expect {expected} damage, not {float(plain.expected or 0):.1f}."
    return f"{verb}{added}: your chance {aim} rises from {percent(plain.chance)} to {chance}."


_ROLLS: dict[type[Action], tuple[str, str]] = {
    Block: ("*Block*", "to stop it"),
    Focus: ("*Focus*", "to keep your turn"),
    Catch: ("*Catch*", "to keep the boomerang"),
    Snatch: ("*Snatch*", "to have your weapon this turn"),
}


def _strike_or_dare(view: View, action: Strike | Dare, shown: Preview) -> str:
    if isinstance(action, Dare):
        now = float(preview(view, view.seat, Strike()).expected or 0)
        risk = f"a {percent(shown.whiff or 0)} risk of a whiff"
        return f"*Dare*: for {risk}, {_damage(view, shown)}, where a strike now does {now:.1f}."
    if action.art and view.blow and (art := arts.art_of(view, view.blow.weapon)):
        own, effect = view.gladiators[view.seat], shown.notes[0]
        if own.goal and own.goal.counts(0, art=True):
            tally = f"{own.tally + 1} of the {own.goal.count} arts that you need"
            return f"Spend a {art.face} on *{art.name}*, which makes {tally}."
        return f"Spend a {art.face} on *{art.name}*, so that {effect[0].lower()}{effect[1:]}"
    if Dare() not in view.legal_actions():
        return f"*Strike* with every die: {_damage(view, shown)}."
    risk = percent(preview(view, view.seat, Dare()).whiff or 0)
    return f"*Strike*: {_damage(view, shown)}, where a dare has a {risk} risk of a whiff."


def _damage(view: View, shown: Preview) -> str:
    rival, expected = who(1 - view.seat), f"expect {float(shown.expected or 0):.1f} damage"
    if shown.counts and shown.counts > shown.fall:
        return f"{expected}, with a {percent(shown.counts)} chance that it counts for your goal"
    if shown.fall > shown.stun:
        return f"{expected}, with a {percent(shown.fall)} chance to fell {rival}"
    if shown.stun:
        return f"{expected}, with a {percent(shown.stun)} chance to stun {rival}"
    if view.gladiators[1 - view.seat].stunned:
        return f"{expected}, and {rival} cannot block"
    return expected
