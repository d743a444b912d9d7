"""A play sheet: who he is, his Arena Dice, his counters and his traits."""

from collections.abc import Collection
from typing import NamedTuple

from pygame import FRect, Vector2

from game.rules.dice import percent
from game.rules.log_text import count
from game.rules.sands import previews
from game.rules.sands.catalogue import Trait, catalogue
from game.rules.sands.gladiator import Gladiator
from game.rules.sands.situation import Situation
from game.rules.sands.symbols import Dice, Symbol
from game.ui import figures
from game.ui.drawing import ornaments, palette
from game.ui.drawing.backdrop import Backdrop
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.text import Run, Style, bold, title
from game.ui.input.controls import Control
from game.ui.tables.sands import wounds
from game.ui.tables.sands.layout import SHEETS
from game.ui.tables.sands.looks import in_full_kit
from game.ui.tables.sands.paying import DieKey
from game.ui.tables.sands.symbols import draw_symbol

# Long and short names alternate, which leaves the long ones room.
_ATTRIBUTES = ("prowess", "skill", "strength", "speed", "stamina")
_SYMBOL_TIPS = {
    Symbol.SKULL: "pays only for Step or No Action. The rival can spend it to take a die away",
    Symbol.FOOT: "pays to move, to Evade and to press, and counts towards the advantage",
    Symbol.LAUREL: "buys one more die for an attack or a defence, or plays to the crowd",
    Symbol.SWORDS: "pays for a Basic Attack",
    Symbol.SWORDS_AND_LAUREL: "pays for an Advanced Attack, a Counter, or a press by itself",
}


class _Counter(NamedTuple):
    label: str
    token: str
    number: int
    tip: str


def _band(seat: int, top: float, height: float) -> FRect:
    return FRect(SHEETS[seat].left + 16, top, SHEETS[seat].width - 32, height)


def rack(seat: int) -> FRect:
    return _band(seat, 278, 80)


def fatigue_band(seat: int) -> FRect:
    return _band(seat, 750, 80)


def counters_band(seat: int) -> FRect:
    return _band(seat, 832, 86)


def _traits_band(seat: int) -> FRect:
    return _band(seat, 922, 78)


def _medal(seat: int, number: int) -> Vector2:
    return Vector2(SHEETS[seat].centerx + (number - 2) * 75, 172)


def dice_rects(seat: int, dice: Dice) -> list[FRect]:
    pitch = min(66, (rack(seat).width - 12) / max(1, len(dice)))
    first = Vector2(rack(seat).center) - ((len(dice) - 1) * pitch / 2, 0)
    return [around(first + (number * pitch, 0), pitch, 72) for number in range(len(dice))]


def die_tip(symbol: Symbol) -> str:
    return f"*{symbol.label}* {_SYMBOL_TIPS[symbol]}."


def paint(canvas: Canvas, seat: int, name: str, gladiator: Gladiator) -> None:
    """All that stays the same for the whole bout."""
    sheet, team, profile = SHEETS[seat], palette.TEAMS[seat], gladiator.profile
    ornaments.panel(canvas, sheet, "papyrus")
    header = FRect(sheet.topleft, (sheet.width, 112))
    ornaments.material(canvas, header, "tesserae", palette.shade(team.colour, 0.15))
    canvas.box((*header.bottomleft, header.width, 3), palette.GOLD, radius=0)
    ornaments.frame(canvas, sheet)
    portrait = figures.portrait(in_full_kit(seat, gladiator), canvas.px(96), flip=seat == 1)
    canvas.place(portrait, (sheet.left + 62, header.centery + 2))
    canvas.sprite(f"tokens/team_{team.name}", (sheet.left + 98, header.bottom - 20), 40)
    canvas.text(name, (sheet.left + 122, header.top + 40), title(38), widest=264)
    kit = f"{profile.armatura.name} · {profile.weapon.name}, {profile.offhand.name}".capitalize()
    if canvas.text_width(kit, Style()) > 330:
        kit = profile.armatura.name
    canvas.text(kit, (sheet.left + 124, header.top + 82), Style(colour=palette.PAPYRUS), widest=264)

    for number, key in enumerate(_ATTRIBUTES):
        centre = _medal(seat, number)
        canvas.glow(around(centre + (2, 3), 40), "#140602a0", 10)
        canvas.box(
            around(centre, 56), palette.shade(team.colour, 0.4), palette.BRONZE, line=4, radius=28
        )
        canvas.box(around(centre, 54), outline=palette.GOLD, line=1.5, radius=27)
        canvas.text(str(profile.build.attributes[key]), centre, bold(34), "centre")
        widest = 54 if number % 2 else 78
        canvas.text(key.title(), centre + (0, 46), Style(colour=palette.INK), "centre", widest)
    for words, y in (("Arena Dice", 258), ("Wounds", 384)):
        ornaments.heading(canvas, words, (sheet.left + 20, y), sheet.width - 40, palette.OXBLOOD)
    ornaments.material(canvas, rack(seat), "glaze")
    canvas.box(rack(seat).inflate(4, 4), outline=palette.SEPIA, line=3, radius=5)
    canvas.box(_band(seat, 919, 1.4), palette.OXBLOOD + "80", radius=0)
    wounds.load(canvas, seat, gladiator)


def show(backdrop: Backdrop, view: Situation, seat: int, *, no_blood: bool) -> None:
    gladiator, profile = view.gladiators[seat], view.gladiators[seat].profile
    wounds.show(backdrop, seat, gladiator, no_blood=no_blood)
    band = fatigue_band(seat)
    backdrop.show(
        band, _draw_fatigue, band, gladiator.fatigue, profile.weary_at, profile.collapse_at
    )
    backdrop.show(counters_band(seat), _draw_counters, seat, _counters(view, seat))
    traits = [trait.name + " (spent)" * _spent(gladiator, trait) for trait in profile.traits]
    backdrop.show(_traits_band(seat), _draw_traits, seat, traits)


def show_dice(
    backdrop: Backdrop, seat: int, dice: Dice, paying: Collection[DieKey], carried: DieKey | None
) -> None:
    """The dice about to be paid stand out, and one that is `carried` leaves its shadow."""
    raised = sorted(die.number for die in paying if die.seat == seat)
    away = carried.number if carried and carried.seat == seat else None
    backdrop.show(rack(seat).inflate(12, 16), _draw_dice, seat, dice, raised, away)


def _draw_dice(canvas: Canvas, seat: int, dice: Dice, raised: list[int], away: int | None) -> None:
    if not dice:
        canvas.text("None", rack(seat).center, Style(colour=palette.MUTED), "centre")
    for number, (symbol, rect) in enumerate(zip(dice, dice_rects(seat, dice), strict=True)):
        size, centre = rect.width * 0.9, Vector2(rect.center) + (0, 2 - 10 * (number in raised))
        if number in raised:
            canvas.glow(around(centre, size + 6), palette.GOLD, 8)
        draw_symbol(canvas, symbol, centre, size, 0.25 if number == away else 1)


def controls(view: Situation, seat: int) -> list[Control]:
    """Everything on the sheet that explains itself."""
    gladiator, profile = view.gladiators[seat], view.gladiators[seat].profile
    weapons = f"{profile.weapon.name} and {profile.offhand.name.lower()}"
    weary = count(view.numbers.defence_penalties.weary, "die", "dice")
    traits = "\n".join(f"*{trait.name}:* {trait.text}" for trait in profile.traits)
    tips = {
        "class": (
            _band(seat, 26, 100),
            f"*{profile.armatura.name}:* {weapons}. {profile.armatura.speciality}",
        ),
        "fatigue": (
            fatigue_band(seat),
            f"*Fatigue:* weary at {profile.weary_at}, with {weary} fewer in defence."
            f" With {profile.collapse_at} at the end of a turn he collapses.",
        ),
        "traits": (_traits_band(seat), traits or "He has no traits."),
    }
    for number, key in enumerate(_ATTRIBUTES):
        tip = f"*{key.title()}:* {catalogue().budget.attributes[key].text}"
        tips[key] = (around(_medal(seat, number) + (0, 14), 70, 90), tip)
    counters = _counters(view, seat)
    for counter, rect in zip(counters, _counter_rects(seat, len(counters)), strict=True):
        tips[counter.label] = (rect, f"*{counter.label}:* {counter.tip}")
    for area in gladiator.wounds:
        tips[area] = (wounds.slot(seat, area), wounds.tip(gladiator, area))
    return [
        Control(("sheet", seat, key), rect, tip=tip, group=f"sheet {seat}")
        for key, (rect, tip) in tips.items()
    ]


def _counters(view: Situation, seat: int) -> list[_Counter]:
    gladiator = view.gladiators[seat]
    spared = percent(previews.missio_chance(view, seat))
    counters = [
        _Counter(
            "Favour",
            "action",
            gladiator.favour,
            f"if he were beaten now, the crowd would spare him *{spared}* of the time.",
        ),
        _Counter(
            "Impetus",
            "impetus",
            gladiator.impetus,
            "one more attack die for each press. It is lost with the advantage.",
        ),
        _Counter(
            "Bleeding",
            "bleeding",
            gladiator.bleeding,
            "each turn he needs this many successes on Stamina, or gains one fatigue.",
        ),
    ]
    if gladiator.profile.offhand.hourglasses:
        tip = (
            "one hourglass goes each turn. With the last he gains one fatigue and takes them back."
        )
        counters.append(_Counter("Shield", "hourglass", gladiator.hourglasses, tip))
    return counters


def _counter_rects(seat: int, counters: int) -> list[FRect]:
    band = counters_band(seat)
    first = FRect(band.topleft, (band.width / counters, band.height))
    return [first.move(number * first.width, 0) for number in range(counters)]


def _draw_counters(canvas: Canvas, seat: int, counters: list[_Counter]) -> None:
    for counter, rect in zip(counters, _counter_rects(seat, len(counters)), strict=True):
        x, y = rect.centerx, rect.top + 26
        canvas.sprite(
            f"tokens/{counter.token}", (x - 18, y + 1), 50, opacity=1 if counter.number else 0.4
        )
        number = str(counter.number).replace("-", "−")
        canvas.text(number, (x + 9, y), bold(34, palette.INK), widest=36)
        canvas.text(counter.label, (x, y + 40), Style(colour=palette.INK), "centre", rect.width - 6)


def _draw_fatigue(canvas: Canvas, band: FRect, fatigue: int, weary_at: int, limit: int) -> None:
    y = band.top + 18
    canvas.text("Fatigue", (band.left + 4, y), title(26, palette.OXBLOOD))
    summary = f"{fatigue} of {limit} · weary at {weary_at}"
    canvas.text(summary, (band.right - 4, y), Style(colour=palette.SEPIA), "right", 226)
    pitch, y = min(34, (band.width - 24) / limit), band.top + 54
    for step in range(limit):
        x = band.left + 8 + (step + 0.5) * pitch
        rim = palette.OXBLOOD if step + 1 >= weary_at else palette.SEPIA
        canvas.box(around((x, y), pitch - 3), rim + "24", rim + "a0", line=1.5, radius=17)
    for step in range(min(fatigue, limit)):
        canvas.sprite("tokens/fatigue", (band.left + 9 + (step + 0.5) * pitch, y + 1), 40)


def _draw_traits(canvas: Canvas, seat: int, names: list[str]) -> None:
    band, line = _traits_band(seat), " · ".join(names) or "No traits"
    block = canvas.paragraph([Run(line, bold(colour=palette.SEPIA))], band.width, centred=True)
    canvas.place(block, band.center)


def _spent(gladiator: Gladiator, trait: Trait) -> bool:
    perks = trait.perks
    return bool((perks.lucky and not gladiator.lucky) or (perks.unlucky and not gladiator.unlucky))
