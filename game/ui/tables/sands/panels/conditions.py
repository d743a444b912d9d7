"""The foot of a play sheet: what is true of him just now, and his traits."""

from typing import NamedTuple

from pygame import FRect

from game.rules.sands.catalogue import Trait
from game.rules.sands.gladiator import Gladiator
from game.rules.sands.situation import Situation
from game.ui.drawing import palette
from game.ui.drawing.backdrop import Backdrop
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.text import Run, Style, bold, title
from game.ui.input.controls import Control
from game.ui.tables.sands.layout import CONDITIONS, RACK_HEADINGS

_ACROSS, _MOST, _ROW = 3, 6, 35
_QUIET = Style(colour=palette.SEPIA)
_ADVANTAGE = "*Advantage:* its holder acts, and keeps it by pressing."


class _Tag(NamedTuple):
    id: str
    label: str
    meaning: str


def show(backdrop: Backdrop, view: Situation, seat: int) -> None:
    him = view.gladiators[seat]
    traits = [trait.name + " (spent)" * _spent(him, trait) for trait in him.profile.traits]
    speciality = him.profile.armatura.speciality
    backdrop.show(CONDITIONS[seat], _draw, seat, _tags(view, seat), traits, speciality)
    if _holds_advantage(view, seat):
        backdrop.show(RACK_HEADINGS[seat], _draw_advantage, seat)


def controls(view: Situation, seat: int) -> list[Control]:
    tags, traits = _tags(view, seat), view.gladiators[seat].profile.traits
    tips = {
        ("tag", seat, tag.id): (_tag_rect(seat, number), f"*{tag.label}:* {tag.meaning}")
        for number, tag in enumerate(tags)
    }
    if _holds_advantage(view, seat):
        tips["tag", seat, "advantage"] = (_advantage_rect(seat), _ADVANTAGE)
    meanings = "\n".join(f"*{trait.name}:* {trait.text}" for trait in traits)
    tips["sheet", seat, "traits"] = (_traits_rect(seat, len(tags)), meanings or "No traits.")
    return [Control(key, rect, tip=tip, group=f"sheet {seat}") for key, (rect, tip) in tips.items()]


def _holds_advantage(view: Situation, seat: int) -> bool:
    in_play = view.holder.dice or view.attack or view.declared
    return view.advantage == seat and bool(in_play) and not (view.outcome or view.fate)


def _tags(view: Situation, seat: int) -> list[_Tag]:
    if view.outcome or view.fate:
        return []
    him, numbers, goad = view.gladiators[seat], view.numbers, view.goad_due(seat)
    attack, defence = numbers.attack_penalties, numbers.defence_penalties
    prone = f"attack dice −{attack.prone}, defence dice −{defence.prone}."
    disarmed = f"attack dice −{attack.disarmed} until it is picked up."
    netted = f"no moving; attack dice −{attack.entangled}, defence dice −{defence.entangled}."
    candidates = (
        (him.weary, "weary", "Weary", f"defence dice −{defence.weary}."),
        (him.prone, "prone", "Prone", prone),
        (him.disarmed, "disarmed", "Disarmed", disarmed),
        (him.entangled, "entangled", "Entangled", netted),
        (him.cornered, "cornered", "Cornered", f"the next defence has dice −{defence.cornered}."),
        (
            him.exposed,
            "exposed",
            "Exposed",
            "after a Reckless press, the next defence has dice −1.",
        ),
        (goad, "goad", "Goad due", f"a turn without an attack now costs {goad} fatigue."),
        (him.offhand_bonus, "offhand", "Offhand +1", "the next attack gains a die."),
    )
    return [_Tag(*tag) for true, *tag in candidates if true][:_MOST]


def _tag_rect(seat: int, number: int) -> FRect:
    band, (row, column) = CONDITIONS[seat], divmod(number, _ACROSS)
    pitch = band.width / _ACROSS
    return FRect(band.left + column * pitch + 1, band.top + row * _ROW, pitch - 2, _ROW - 2)


def _traits_rect(seat: int, tags: int) -> FRect:
    band = CONDITIONS[seat]
    top = _tag_rect(seat, tags - 1).bottom if tags else band.top
    return FRect(band.left, top, band.width, band.bottom - top)


def _advantage_rect(seat: int) -> FRect:
    band = RACK_HEADINGS[seat]
    return FRect(band.right - 176, band.top, 176, band.height)


def _draw_advantage(canvas: Canvas, seat: int) -> None:
    rect = _advantage_rect(seat)
    with canvas.as_piece("badge", ("advantage", seat)):
        canvas.box(rect, palette.GOLD, palette.SEPIA, radius=5)
        canvas.text("Advantage", rect.center, title(24, palette.INK), "centre", rect.width - 14)


def _draw(canvas: Canvas, seat: int, tags: list[_Tag], traits: list[str], speciality: str) -> None:
    """The speciality of his class gives way where there is no room for it."""
    for number, tag in enumerate(tags):
        rect = _tag_rect(seat, number)
        with canvas.as_piece("badge", (tag.id, seat)):
            fill = palette.SEPIA if tag.id == "offhand" else palette.OXBLOOD
            canvas.box(rect, fill, palette.shade(fill), radius=5)
            canvas.text(tag.label, rect.center, bold(), "centre", rect.width - 8)
    room, line = _traits_rect(seat, len(tags)), " · ".join(traits) or "No traits"
    content = [Run(line, bold(colour=palette.INK)), Run(f"\n{speciality}", _QUIET)]
    block = canvas.paragraph(content, room.width, centred=True)
    if canvas.size_of(block).y > room.height:
        block = canvas.paragraph(content[:1], room.width, centred=True)
    canvas.place(block, room.center)


def _spent(gladiator: Gladiator, trait: Trait) -> bool:
    perks = trait.perks
    once = ("lucky", "unlucky", "stubborn")
    return any(getattr(perks, key) and not getattr(gladiator, key) for key in once)
