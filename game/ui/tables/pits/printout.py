"""The Pits on paper: the arena and a sheet for each player, both for mini cards."""

import functools
import itertools

from game.rules.floorplan import Tile
from game.rules.log_text import count
from game.rules.pits.arena import arena_from
from game.rules.pits.cards import SHIELD, WEAPON, Area, Suit, area_named, rank_sign, slot_name
from game.rules.pits.info import PITS
from game.rules.pits.numbers import shipped_numbers
from game.ui.drawing.palette import HOUSES, Team
from game.ui.figures import Look
from game.ui.printing import boards, pieces, prose
from game.ui.printing.lettering import FAINT, Type, bold, title
from game.ui.printing.page import WHITE, Leaf, Page, Point
from game.ui.printing.paper import Box, Order, around
from game.ui.printing.pieces import MINI_CARD
from game.ui.printing.rules import numbers_chart, rule_pages

SPACE = (46, 65)
_TEAMS = HOUSES[: PITS.players[-1]]
_TOPICS = ("goal", "your_turn", "attacking", "shields", "wounds", "death_and_gates")
_SET_UP = (
    "You need a deck of *mini cards* (44 × 63 mm) without its jokers, three white dice and {blue}."
    " Any two colours will do.",
    "Trim the arena's parts at their corner marks, and tape them edge to edge as their labels say."
    " Shuffle, and deal a card face down to each space.",
    "Each player takes a sheet, and puts his standee in his gate. Two players use gates 1 and 3;"
    " more use them in order. The player at gate 1 begins.",
    "Lay the cards that you wear face up on your sheet. Put a *Wound* counter on the slot of each"
    " wounded area, and a *Shield* counter on each that your shield covers.",
)
_SLOTS = {
    WEAPON: (0, 0),
    Area.HEAD: (1, 0),
    Area.NECK: (2, 0),
    SHIELD: (3, 0),
    Area.RIGHT_SHOULDER: (0, 1),
    Area.CHEST: (1, 1),
    Area.LEFT_SHOULDER: (3, 1),
    Area.RIGHT_ARM: (0, 2),
    Area.RIGHT_LEG: (1, 2),
    Area.LEFT_LEG: (2, 2),
    Area.LEFT_ARM: (3, 2),
    Area.RIGHT_FOOT: (1, 3),
    Area.LEFT_FOOT: (2, 3),
}
"""By rank: its column and row. The gladiator faces us, so his right is on the left."""
_JOINTS = {
    Area.HEAD: (0, -20),
    Area.NECK: (0, -11),
    Area.CHEST: (0, 1),
    Area.RIGHT_SHOULDER: (-11, -6),
    Area.RIGHT_ARM: (-17, 5),
    Area.LEFT_SHOULDER: (11, -6),
    Area.LEFT_ARM: (17, 5),
    Area.RIGHT_LEG: (-7, 13),
    Area.RIGHT_FOOT: (-9, 25),
    Area.LEFT_LEG: (7, 13),
    Area.LEFT_FOOT: (9, 25),
}


def leaves(order: Order) -> list[Leaf]:
    numbers, paper = shipped_numbers(), order.paper
    blue = count(max(numbers.blue_dice), "blue die", "blue dice")
    tables = {"Body areas": PITS.charts["Body areas"]()}  # the suits are on each sheet
    tables["Numbers"] = numbers_chart(
        {
            "Wounded areas that kill": numbers.fatal_wounds,
            "Pieces of armour in the short game": numbers.short_game_armour,
        }
    )
    cut_outs = [
        *(pieces.gladiator(f"Gate {n}", Look(team)) for n, team in enumerate(_TEAMS, 1)),
        *[pieces.counter("Shield", "shield")] * (max(numbers.cover) * len(_TEAMS)),
        *[pieces.counter("Wound", "drop")] * ((numbers.fatal_wounds - 1) * len(_TEAMS)),
    ]
    return [
        *rule_pages(PITS, paper, [words.format(blue=blue) for words in _SET_UP], _TOPICS, tables),
        *_arena(order),
        *(
            Leaf(f"Sheet {gate}", functools.partial(_paint_sheet, paper.body, gate, team))
            for gate, team in enumerate(_TEAMS, 1)
        ),
        *pieces.packed("Standees and counters", cut_outs, paper),
    ]


def _arena(order: Order) -> list[Leaf]:
    arena = arena_from(order.plan)
    names = {arena.cells[space][0]: arena.name_of(space) for space in arena.spaces}
    steps = list(itertools.product((-1, 0, 1), repeat=2))
    near = {(column + across, row + down) for column, row in names for across, down in steps}

    def paint_tile(page: Page, tile: Tile, corners: list[Point]) -> None:
        x, y = centre = boards.bounds_of(corners).centre
        card = around(centre, *MINI_CARD)
        if tile.kind == "space":
            page.box(card, 0.3)
            page.text(names[tile.cell], centre, Type(5, grey=FAINT), "centre")
        elif tile.kind == "pillar":
            boards.paint_pillar(page, centre, 34)
        elif 0 < tile.number <= len(_TEAMS):
            page.box(card.inset(1), 0.9, FAINT)
            page.icon(_TEAMS[tile.number - 1].emblem, (x, y - 7), 16, 150)
            page.text(f"Gate {tile.number}", (x, y + 10), title(6), "centre")

    return boards.tiled(order, [t for t in order.plan.tiles if t.cell in near], SPACE, paint_tile)


def _paint_sheet(body: Box, gate: int, team: Team, page: Page) -> None:
    def slot(column: int, row: int) -> Box:
        width, height = body.width / 4, body.height / 4
        return around(body.part(column * width, row * height, width, height).centre, *MINI_CARD)

    effects = {row[0]: row[2] for row in PITS.charts["Body areas"]().rows}
    for rank, place in _SLOTS.items():
        box, sign = slot(*place), rank_sign(rank)
        x, y = box.centre
        page.box(box, 0.3)
        page.text(sign, (x, y - 10), bold(16, 150), "centre")
        page.text(slot_name(rank).capitalize(), (x, y + 5), title(4.2), "centre", box.width - 4)
        if sign in effects:
            page.text(f"Aim {int(rank)}. A hit: {effects[sign]}", (x, y + 12), Type(), "centre")
    _paint_joints(page, slot(2, 1))
    emblem = slot(0, 3)
    page.icon(team.emblem, (emblem.centre[0], emblem.top + 12), 14)
    page.text(f"Gate {gate}", (emblem.centre[0], emblem.top + 26), title(6), "centre")
    turn = "Throw a white die for your *actions*: move, look, equip, swap or attack, for one each."
    prose.fill(page, emblem.part(2, 33, emblem.width - 4, 28), [turn])
    _paint_suits(page, slot(3, 3).inset(2))


def _paint_joints(page: Page, box: Box) -> None:
    x, y = box.centre
    spots = {area: (x + across, y + 2 + down) for area, (across, down) in _JOINTS.items()}
    page.text("A shield spans joined areas", (x, box.top + 5), Type(), "centre")
    for pair in shipped_numbers().adjacent_areas:
        page.line([spots[area_named(name)] for name in pair], 0.6, FAINT)
    for area, spot in spots.items():
        page.circle(spot, 6.6, fill=WHITE)
        page.text(rank_sign(area), spot, bold(3.4), "centre")


def _paint_suits(page: Page, box: Box) -> None:
    rows = PITS.charts["Suits"]().rows
    for number, (suit, (_, dice, armour, cover)) in enumerate(
        zip(reversed(Suit), rows, strict=True)
    ):
        row = box.part(0, 2 + number * 14.5, box.width, 14)
        page.icon(str(suit), (row.left + 4, row.top + 5), 7)
        words = f"*Ace:* {dice}. *King:* {cover}. *Armour:* {armour}."
        prose.fill(page, row.part(11, 0, 24, row.height), [words])
