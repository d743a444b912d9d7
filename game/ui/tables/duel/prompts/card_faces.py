"""What the card for each choice says."""

from collections.abc import Sequence
from fractions import Fraction

from game.rules.dice import percent
from game.rules.duel import arts, forecasts, previews
from game.rules.duel.actions import Attack, Block, Dare, Heal, Retrieve, Signature, Strike
from game.rules.duel.catalogue import Art
from game.rules.duel.daring import Dared
from game.rules.duel.odds import HEAL_DIE_LOST, LUCK_DIE_LOST
from game.rules.duel.previews import Preview
from game.rules.duel.state import View
from game.rules.log_text import count
from game.ui.drawing import palette
from game.ui.tables.duel import looks
from game.ui.tables.duel.panels import dice
from game.ui.tables.duel.panels.cards import Card, Odds
from game.ui.tables.duel.panels.tips import art_tip
from game.ui.tables.duel.prompts.choices import Choice, kind_of
from game.ui.widgets.script import Die

_KILL_IN_REACH = 0.25
_COLOURS = {
    "dare": "#8a4a10",
    "art": "#6f3c7c",
    "signature": "#6f3c7c",
    "heal": "#3d6a36",
    "block": "#25628f",
}


def card_for(view: View, seat: int, choice: Choice) -> Card:
    action, preview = choice.action, choice.preview
    plain = palette.OXBLOOD if isinstance(action, Attack | Strike) else palette.SEPIA
    colour = _COLOURS.get(kind_of(action), plain)
    card = Card(choice.id, choice.rect, choice.name, colour, _picture(view, choice))
    if preview is None:
        art = _art(view, choice)
        return card._replace(notes=[choice.why_not or "", *([art.text] if art else [])])
    figure = (percent(preview.chance), preview.aim)
    if preview.expected is not None:
        unit = "to you" if isinstance(action, Block) else preview.unit
        figure = (f"{float(preview.expected):.1f}", unit)
    return card._replace(
        tag=_tag(view, choice, preview),
        figure=figure,
        odds=_odds(choice, preview),
        notes=[*_counts(view, choice, preview), *_notes(view, seat, choice, preview)],
    )


def headline(view: View, choice: Choice) -> str:
    """What its card has no room for."""
    if art := _art(view, choice):
        return art_tip(art)
    name = "Signature move" if isinstance(choice.action, Signature) else choice.name
    notes = " ".join(choice.preview.notes if choice.preview else ())
    return f"*{name}:* {notes}" if notes else ""


def _picture(view: View, choice: Choice) -> str | Sequence[Die]:
    action, blow = choice.action, view.blow
    if isinstance(action, Attack):
        return action.weapon
    if blow and isinstance(action, Strike | Dare):
        art = _art(view, choice)
        left = [] if choice.why_not else dice.scoring(arts.with_art(view, blow) if art else blow)
        return left or f"icons/{looks.art_look(art).icon if art else 'die'}"
    if (sprite := looks.card_sprite(kind_of(action))) or not choice.preview:
        return sprite or "icons/die"
    return dice.pool([6] * choice.preview.dice, [6] * choice.preview.luck, healing=False)


def _art(view: View, choice: Choice) -> Art | None:
    bought = kind_of(choice.action) == "art"
    return arts.art_of(view, view.blow.weapon) if view.blow and bought else None


def _tag(view: View, choice: Choice, preview: Preview) -> str:
    if art := _art(view, choice):
        return f"Spends a {art.face}"
    thrown = count(preview.dice + preview.luck, "die", "dice")
    if isinstance(choice.action, Dare):
        return f"+ {thrown}"
    return "" if isinstance(choice.action, Strike) else thrown


def _odds(choice: Choice, preview: Preview) -> list[Odds]:
    if isinstance(choice.action, Block):
        risks = [Odds("Stunned", preview.stun, False), Odds("Killed", preview.fall, False)]
        return [Odds("Unhurt", preview.chance, True), *risks]
    if isinstance(choice.action, Attack | Strike | Dare | Signature):
        ends = [Odds("Stun", preview.stun, True), Odds("Kill", preview.fall, True)]
        return [Odds("Whiff", preview.whiff or Fraction(), False), *ends]
    return [Odds("Works", preview.chance, True)]


def _counts(view: View, choice: Choice, preview: Preview) -> list[str]:
    """What it does for the attacker's goal."""
    attacker = view.gladiators[view.active]
    if preview.counts is not None:
        return [f"{percent(preview.counts)} for {attacker.counting_blow} or more"]
    if attacker.goal and _art(view, choice) and attacker.goal.counts(0, art=True):
        return [f"Art {attacker.tally + 1} of {attacker.goal.count}"]
    return []


def _notes(view: View, seat: int, choice: Choice, preview: Preview) -> Sequence[str]:
    if art := _art(view, choice):
        return _promise(view, seat, art)
    match choice.action:
        case Attack(weapon):
            art = arts.art_of(view, weapon)
            dared = [_with_dares(preview.dared)] if preview.dared else []
            usable = art and not arts.why_useless(view.gladiators[1 - seat], art)
            return [*dared, f"Art: {art.name}"] if art and usable else dared
        case Strike():
            block = view.gladiators[1 - seat].block_dice
            against = f"Against {count(block, 'block die', 'block dice')}"
            return [
                f"Land up to {previews.unblocked(view)} now",
                against if block else "There is no block",
            ]
        case Dare():
            return ["Throw the rest again", "No 5 or 6 loses them all"]
        case Signature():
            return ["Needs two 6s", "No block"]
        case Heal():
            return [f"Loses {float(preview.dice * HEAL_DIE_LOST):.1f} dice", "on average"]
        case Retrieve():
            return ["One for each 6", "No attack"]
    lost = float(preview.luck * LUCK_DIE_LOST)
    price = f"Costs {lost:.1f} luck on average" if lost else "Keeps your luck"
    return [price] if isinstance(choice.action, Block) else [price, *preview.notes]


def _with_dares(dared: Dared) -> str:
    if dared.fall >= _KILL_IN_REACH:
        # A sum of floats can pass for a certainty, which no throw is.
        return f"Dared: {percent(min(dared.fall, 0.999))} kill"
    return f"{dared.damage:.1f} with dares"


def _promise(view: View, seat: int, art: Art) -> list[str]:
    effect = forecasts.art_effect(view, seat, art)
    weapon = view.weapons[effect.dropped].name.lower() if effect.dropped else ""
    promise = looks.art_look(art).promise.format(
        dice=art.extra_dice or art.fewer_dice, chance=percent(effect.holds), weapon=weapon
    )
    before, after = f"{effect.before:.1f}", f"{effect.after:.1f}"
    if before == after:
        return [promise, "That changes nothing here"]
    return [promise, f"Then {'deal' if art.sets_up else 'take'} {after}, not {before}"]
