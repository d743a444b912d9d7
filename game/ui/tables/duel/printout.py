"""The Duel on paper: personality sheets, blank or of a built gladiator."""

import functools

from game.rules.charts import Chart
from game.rules.duel import builds
from game.rules.duel.builds import Build
from game.rules.duel.catalogue import catalogue
from game.rules.duel.gladiator import Profile
from game.rules.duel.info import DUEL
from game.ui.drawing.palette import HOUSES
from game.ui.printing import forms, pieces, prose
from game.ui.printing.lettering import FAINT, Type, bold, title
from game.ui.printing.page import Leaf, Page
from game.ui.printing.paper import Box, Order
from game.ui.printing.rules import numbers_chart, rule_pages
from game.ui.tables.duel import looks

_TOPICS = (
    *("bout", "building", "weapons", "attack_and_block", "strike_or_dare", "arts"),
    *("stun_and_focus", "luck", "healing", "thrown_weapons", "signature_move"),
)
_SET_UP = (
    "Two play. You need a pencil, about fifteen ordinary dice, and three of another colour for"
    " luck. There is no board.",
    "Each fills in a personality sheet: cross off a skill's boxes from the left, and pay the price"
    " in each. Or copy a ready gladiator from the tables.",
    "In a bout, write each new total of health in the next box at the foot of the sheet. Put a"
    " counter by the standee of whoever is stunned, has just whiffed or suffers an art.",
)
_WEAPON_FIELDS = ("Class", "Attack dice", "A 5 does", "A 6 does", "Weight", "Pieces")
_WEAPON_ROWS = 3


def leaves(order: Order) -> list[Leaf]:
    paper, own = order.paper, builds.build_from(order.gladiator) if order.gladiator else None
    figures = dict.fromkeys(filter(None, (own, *builds.ready_gladiators().values())))
    states = [("Stunned", "star"), ("Whiffed", "cross")]
    states += [(art.name, looks.art_look(art).icon) for art in catalogue().arts.values()]
    cut_outs = [
        *(
            pieces.gladiator(build.name, looks.look_of(build, HOUSES[number % len(HOUSES)]))
            for number, build in enumerate(figures)
        ),
        *(pieces.counter(*state) for state in states * 2),
    ]
    return [
        *rule_pages(DUEL, paper, _SET_UP, _TOPICS, _tables()),
        *(
            Leaf("Personality sheet", functools.partial(_paint_sheet, paper.body, build))
            for build in (own, None)
        ),
        *pieces.packed("Standees and counters", cut_outs, paper),
    ]


def _tables() -> dict[str, Chart]:
    known = catalogue()
    numbers = known.daring_numbers
    ready = (
        (build.name, looks.describe(build, most=len(known.skills)))
        for build in builds.ready_gladiators().values()
    )
    return {
        "Weapons": DUEL.charts["weapons"](),
        "Arts": DUEL.charts["arts"](),
        "Ready gladiators": Chart(("Name", "Arms and ranks"), tuple(ready), all_ours=True),
        "Numbers": numbers_chart(
            {
                "A rookie's points": numbers.rookie_points,
                "Damage that stuns": numbers.stun_at,
                "Health, and for each rank": f"{numbers.health} + {numbers.health_per_rank}",
                "Pounds carried, and for each rank": f"{numbers.carry} + {numbers.carry_per_rank}",
                "A shield's pounds": numbers.shield_weight,
                "Kinds of weapon": numbers.most_weapons,
                "Luck dice in one roll": numbers.most_luck,
            }
        ),
    }


def _paint_sheet(body: Box, build: Build | None, page: Page) -> None:
    page.text("Personality sheet", (body.left, body.top + 3), title(6))
    names = (build.name, build.signature) if build else ()
    forms.fields(page, body.part(0, 8, 120, 11), _or_blank(names, "Name", "Signature move"))
    record = (build.points, builds.points_left(build), build.wins, build.losses) if build else ()
    forms.fields(
        page, body.part(120, 8, 73, 11), _or_blank(record, "Points", "Unspent", "Wins", "Losses")
    )
    _paint_skills(page, body.part(0, 21, body.width, body.height - 107), build)
    _paint_weapons(page, body.part(0, body.height - 85, body.width, 51), build)
    _paint_bout(page, body.part(0, body.height - 33, body.width, 32), build)


def _or_blank(values: tuple[object, ...], *labels: str) -> dict[str, object]:
    return dict(zip(labels, values or [""] * len(labels), strict=True))


def _paint_skills(page: Page, room: Box, build: Build | None) -> None:
    skills = catalogue().skills
    height, small = (room.height - 4) / len(skills), Type(2.6, grey=FAINT)
    page.text("Rank", (room.left + 27, room.top + 2), small)
    page.text("The price of each rank", (room.left + 36, room.top + 2), small)
    for number, (key, skill) in enumerate(skills.items()):
        row = room.part(0, 4 + number * height, room.width, height)
        rank, y = build.rank(key) if build else skill.free, row.top + 3
        page.text(skill.name, (row.left, y), bold(3.3), room=26)
        page.text(str(rank) if build else "___", (row.left + 30.5, y), bold(3.6), "centre")
        forms.boxes(page, row.part(36, 0, 90, 6), skill.costs, crossed=range(rank + 1), widest=6)
        prose.fill(page, row.part(128, -0.3, row.width - 128, height), [skill.text], 2.6)


def _paint_weapons(page: Page, room: Box, build: Build | None) -> None:
    prose.stack(page, [prose.heading("Weapons", room.width)], room.left, room.top)
    carried = build.weapons if build else ()
    rows = max(_WEAPON_ROWS, len(carried))
    for number in range(rows):
        row = room.part(0, 7 + number * 33 / rows, room.width + 3, 33 / rows)
        key = carried[number] if number < len(carried) else ""
        name = catalogue().weapons[key].name if key else ""
        forms.field(page, row.part(0, 0, 50, row.height), "Weapon", name)
        figures = _or_blank(_figures(build, key) if build and key else (), *_WEAPON_FIELDS)
        forms.fields(page, row.part(50, 0, row.width - 50, row.height), figures)
    load = (f"{builds.load(build)} lb", f"{builds.capacity(build)} lb") if build else ()
    forms.fields(
        page, room.part(0, 40, 100, 11), _or_blank(load, "Load, with any shield", "Can carry")
    )


def _figures(build: Build, key: str) -> tuple[object, ...]:
    weapon, dice = catalogue().weapons[key], Profile.of(build).attack_dice[key]
    return (
        weapon.letter,
        dice,
        weapon.small,
        weapon.large,
        f"{weapon.load} lb",
        weapon.ammunition or "–",
    )


def _paint_bout(page: Page, room: Box, build: Build | None) -> None:
    prose.stack(page, [prose.heading("In the bout", room.width)], room.left, room.top)
    numbers = catalogue().daring_numbers
    starts = _or_blank(
        (
            numbers.health + numbers.health_per_rank * build.rank("health"),
            build.rank("luck"),
            build.rank("heal"),
        )
        if build
        else (),
        *("Health", "Luck dice", "Heal dice"),
    )
    for number, (name, start) in enumerate(starts.items()):
        row = room.part(0, 8 + number * 8, room.width, 7)
        page.text(name, (row.left, row.centre[1]), bold(3.3))
        forms.boxes(page, row.part(18, 0, row.width - 18, 7), [start, *[""] * 18], [1], widest=10)
