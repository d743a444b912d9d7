"""The Sands on paper: the hexes, and play sheets on which ordinary dice become Arena Dice."""

import functools

from msgspec.structs import asdict

from game.rules.charts import Chart
from game.rules.log_text import count
from game.rules.sands.body import Area, or_more
from game.rules.sands.builds import Build, build_from, ready_gladiators
from game.rules.sands.catalogue import ATTRIBUTES, catalogue
from game.rules.sands.gladiator import Profile
from game.rules.sands.info import SANDS
from game.rules.sands.numbers import shipped_numbers
from game.rules.sands.symbols import Symbol
from game.ui.drawing.palette import HOUSES
from game.ui.printing import boards, forms, pieces, prose
from game.ui.printing.lettering import FAINT, Type, bold
from game.ui.printing.page import Leaf, Page
from game.ui.printing.paper import Box, Order
from game.ui.printing.rules import numbers_chart, rule_pages
from game.ui.tables.sands import looks

_SHEET = (190, 126)
_BLANK_WOUNDS, _BLANK_FATIGUE = 11, 21
_ICONS = {symbol: symbol.replace(" & ", "_") for symbol in Symbol}
_TOPICS = (
    *("bout", "arena_dice", "moving", "attacks", "defences", "wounds", "fatigue_and_favour"),
    *("classes", "traits_and_building"),
)
_SET_UP = (
    "Two play. You need a pencil and about thirty ordinary dice: up to ten each as *Arena Dice*,"
    " and ten to share for tests. Roll your Arena Dice, and sort them by number into the boxes on"
    " your sheet, which give their symbols.",
    "Trim the arena's parts at their corner marks, and tape them edge to edge as their labels say."
    " The thick line is the wall.",
    "Each takes a ready gladiator's sheet, or builds one on a blank. Stand his standee on a start,"
    " facing his rival. It faces the side of its hex that the figure looks at.",
)


def leaves(order: Order) -> list[Leaf]:
    paper, own = order.paper, [build_from(order.gladiator)] if order.gladiator else []
    builds = own or list(ready_gladiators().values())
    sheets = [*builds, *[None] * (2 - len(builds) % 2)]
    figures = [(build.name, build.armatura) for build in own]
    figures += [(each.name, key) for key, each in catalogue().classes.items()] * 2
    cut_outs = [
        *(
            pieces.gladiator(name, looks.class_look(key, HOUSES[2 * number // len(figures)]))
            for number, (name, key) in enumerate(figures)
        ),
        pieces.counter("Advantage", "eagle"),
        *(pieces.counter(*each) for each in [("Net", "net"), ("Weapon", "sword")] * 2),
    ]
    return [
        *rule_pages(SANDS, paper, _SET_UP, _TOPICS, _tables()),
        *boards.hex_pages(order, {"start": "Start {number}"}, {"start": "person"}),
        *pieces.packed(
            "Play sheets",
            [pieces.Piece(*_SHEET, functools.partial(_paint_sheet, each)) for each in sheets],
            paper,
        ),
        *pieces.packed("Standees and counters", cut_outs, paper),
    ]


def _tables() -> dict[str, Chart]:
    numbers, known = shipped_numbers(), catalogue()
    weapons = (
        (each.name, str(each.length), str(each.shield_bonus), str(each.hourglasses))
        for each in known.weapons.values()
    )
    figures: dict[str, object] = {
        "Turn limit": numbers.turn_limit,
        "Points to build with": known.budget.points,
        "Weary at this many times Stamina": numbers.weary_at,
        "Collapses at this many times Stamina": numbers.collapse_at,
        "Successes for missio": numbers.missio_successes,
        "Successes to Break Free": numbers.break_free_successes,
    }
    for key, rate in known.budget.attributes.items():
        figures[f"Price of each point of {key.title()} above {rate.least}"] = rate.price
    for roll, lost in (
        ("Attack", numbers.attack_penalties),
        ("Defence", numbers.defence_penalties),
    ):
        for state, dice in asdict(lost).items():
            if dice:
                figures[f"{roll} dice lost: {state.replace('_', ' ')}"] = dice
    return {
        **{
            name: SANDS.charts[name]() for name in ("Actions", "Hit locations", "Classes", "Traits")
        },
        "Arms": Chart(("Weapon", "Length", "Shield bonus", "Hourglasses"), tuple(weapons)),
        "Numbers": numbers_chart(figures),
    }


def _paint_sheet(build: Build | None, page: Page, box: Box) -> None:
    sheet, profile = box.inset(5), Profile.of(build, shipped_numbers()) if build else None
    forms.field(page, sheet.part(0, 0, 50, 10), "Name", build.name if build else "")
    forms.field(page, sheet.part(50, 0, 40, 10), "Class", profile.armatura.name if profile else "")
    scores = {key.title(): build.attributes[key] if build else "" for key in ATTRIBUTES}
    forms.fields(page, sheet.part(90, 0, 93, 10), dict(scores))
    if profile:
        prose.fill(page, sheet.part(0, 12, sheet.width, 15), _particulars(profile), 2.9)
    else:
        forms.fields(page, sheet.part(0, 15, 183, 10), {"Arms and their bonuses": "", "Traits": ""})
    _paint_wounds(page, sheet.part(0, 28, 118, 42), profile)
    _paint_counters(page, sheet.part(122, 28, 58, 42), profile)
    most = profile.collapse_at if profile else _BLANK_FATIGUE
    marked = (profile.weary_at, most) if profile else ()
    page.text("Fatigue", (sheet.left, sheet.top + 75), bold())
    forms.boxes(page, sheet.part(16, 72, 132, 6), range(1, most + 1), marked)
    page.text("Ringed: weary, then beaten", (sheet.right, sheet.top + 75), Type(2.8), "right")
    _paint_dice_boxes(page, sheet.part(0, 81, sheet.width, 35))


def _particulars(profile: Profile) -> list[str]:
    held = (
        f"*{each.name}:* length {each.length}"
        + f", shield bonus {each.shield_bonus}" * bool(each.shield_bonus)
        + "."
        for each in (profile.weapon, profile.offhand)
    )
    dice = count(profile.arena_dice(turn=2), "Arena Die", "Arena Dice")
    traits = (f"*{trait.name}:* {trait.text}" for trait in profile.traits)
    return [" ".join([f"*{dice}.*", *held, profile.armatura.speciality]), " ".join(traits)]


def _paint_wounds(page: Page, room: Box, profile: Profile | None) -> None:
    totals = {row[0].rstrip(" †").lower(): row[1] for row in SANDS.charts["Hit locations"]().rows}
    for x, words in (
        (0, "Area"),
        (16, "Hit on"),
        (29, "Hurt on"),
        (41, "Wounds. Ringed: they tell; the last beats him"),
    ):
        page.text(words, (room.left + x, room.top + 2), Type(2.6, grey=FAINT))
    for number, area in enumerate(Area):
        row = room.part(0, 4.5 + number * 6.3, room.width, 5.5)
        y, most = row.centre[1], profile.beaten_by(area) if profile else _BLANK_WOUNDS
        page.text(area.capitalize(), (row.left, y), bold())
        page.text(totals[area], (row.left + 16, y), room=12)
        page.text(or_more(profile.wounded_on(area)) if profile else "___", (row.left + 31, y))
        marked = (profile.tells_at, most) if profile else ()
        forms.boxes(page, row.part(41, 0, 77, row.height), range(1, most + 1), marked)


def _paint_counters(page: Page, room: Box, profile: Profile | None) -> None:
    hourglasses = profile.offhand.hourglasses if profile else 2
    tracks = {"Favour": range(-2, 8), "Bleeding": range(1, 9), "Impetus": range(1, 6)}
    if hourglasses:
        tracks["Hourglasses"] = range(1, hourglasses + 1)
    for number, (name, labels) in enumerate(tracks.items()):
        row = room.part(0, number * 10.4, room.width, 10)
        page.text(name, (row.left, row.top + 2), bold(2.9))
        forms.boxes(page, row.part(0, 4.5, row.width, 5.5), labels)


def _paint_dice_boxes(page: Page, room: Box) -> None:
    die = shipped_numbers().arena_die
    symbols = list(dict.fromkeys(die))
    for number, symbol in enumerate(symbols):
        width = room.width / len(symbols)
        box = room.part(number * width, 0, width, room.height)
        faces = " or ".join(str(face) for face, shown in enumerate(die, 1) if shown is symbol)
        page.box(box, 0.3)
        page.icon(_ICONS[symbol], (box.centre[0], box.centre[1] + 2), 13, 185)
        words = f"{faces}: {symbol.label}"
        page.text(words, (box.centre[0], box.top + 3.5), bold(3.4), "centre", width - 2)
