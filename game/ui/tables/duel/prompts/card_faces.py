"""What the card for each choice says."""

from collections.abc import Sequence
from fractions import Fraction

from game.rules.dice import percent
from game.rules.duel import arts, forecasts, previews
from game.rules.duel.actions import Attack, Block, Dare, Heal, Signature, Strike, luck_in
from game.rules.duel.catalogue import Art
from game.rules.duel.previews import Preview
from game.rules.duel.state import View
from game.rules.log_text import count
from game.ui.drawing import palette
from game.ui.tables.duel import looks
from game.ui.tables.duel.panels import dice
from game.ui.tables.duel.panels.cards import Card, Odds
from game.ui.tables.duel.prompts.choices import Choice, kind_of
from game.ui.widgets.script import Die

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
        return card._replace(notes=[choice.why_not or ""])
    figure = (percent(preview.chance), preview.aim)
    if preview.expected is not None:
        unit = "to you" if isinstance(action, Block) else preview.unit
        figure = (f"{float(preview.expected):.1f}", unit)
    return card._replace(
        tag=_tag(view, choice, preview),
        figure=figure,
        odds=_odds(choice, preview),
        notes=_notes(view, seat, choice, preview),
    )


def _picture(view: View, choice: Choice) -> str | Sequence[Die]:
    action, blow = choice.action, view.blow
    if isinstance(action, Attack):
        return action.weapon
    if blow and isinstance(action, Strike | Dare):
        art = _art(view, choice)
        left = [] if choice.why_not else dice.scoring(arts.with_art(view, blow) if art else blow)
        return left or f"icons/{looks.art_look(art).icon if art else 'die'}"
    luck = [Die(dice.LUCK, 6)] * luck_in(action)
    return looks.card_sprite(kind_of(action)) or [Die(dice.SKILL, 6), *luck]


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
    if preview.expected is None:
        return []
    return [Odds("Heals" if isinstance(choice.action, Heal) else "Gets one", preview.chance, True)]


def _notes(view: View, seat: int, choice: Choice, preview: Preview) -> Sequence[str]:
    if art := _art(view, choice):
        return _promise(view, seat, art)
    match choice.action:
        case Attack(weapon):
            art = arts.art_of(view, weapon)
            dared = [] if preview.dared is None else [f"{preview.dared:.1f} with dares"]
            return [*dared, f"Art: {art.name}"] if art else dared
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
        case Block(luck):
            return ["Luck is lost on 1–3" if luck else "Keeps your luck"]
    return preview.notes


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
