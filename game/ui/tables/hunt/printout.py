"""The Hunt on paper: the hexes, the Combat Track, and cards for every kit and foe."""

import functools
import itertools
from collections import Counter
from collections.abc import Iterator

from game.rules.charts import Chart
from game.rules.hunt.foes import (
    MOST_BEASTS,
    MOST_CHAMPIONS,
    Aim,
    Foe,
    Intent,
    Pack,
    Stance,
    encounters,
    foes,
)
from game.rules.hunt.info import HUNT
from game.rules.hunt.kits import Kit, Technique, kits
from game.rules.hunt.numbers import shipped_numbers
from game.rules.hunt.previews import blow_in_words, effect_in_words
from game.rules.hunt.track import SPACES
from game.rules.log_text import count
from game.ui.drawing.palette import HOUSES
from game.ui.printing import boards, forms, pieces, prose
from game.ui.printing.lettering import FAINT, Type, bold, title
from game.ui.printing.page import Leaf, Page
from game.ui.printing.paper import Box, Order
from game.ui.printing.pieces import MINI_CARD, Piece
from game.ui.printing.rules import numbers_chart, rule_pages
from game.ui.tables.hunt import looks

_LARGE_CARD = (63, 84)
_SPACE, _TAB, _TRACK_HEIGHT = 18, 8, 28
_FIGURE_PIXELS = 340
_DICE = (4, 6, 8, 10, 12, 20)
_NAMES = {"champion_gate": "Champion {number}", "beast_gate": "Beast {number}"}
_NAMES |= {"fire": "Fire", "pit": "Pit"}
_ICONS = {"champion_gate": "person", "beast_gate": "gate", "fire": "sun", "pit": "skull"}
_AIMS = {Aim.QUARRY: "names a quarry", Aim.LINE: "charges a line", Aim.FREE: "chooses in its turn"}
_TOPICS = (
    *("round", "attacking", "defending", "stagger_and_luck", "intents", "verbs", "ground"),
    *("champions", "beasts", "bosses"),
)
_SET_UP = (
    "One to four champions play against a beastmaster. You need a pencil, a d4, a d6, a d8, two"
    " d10, a d12 and a d20.",
    "Trim the arena's parts at their corner marks, and tape them edge to edge as their labels say."
    " The thick line is the wall. Glue the two halves of the *Combat Track* together.",
    "Each champion takes a kit's cards and its stamina in counters, and stands on a champion's"
    " gate, in order. For a second of one kit, print its pages again.",
    "Choose an *encounter* from the table. The first is an even fight, and the last ones are very"
    " hard. Its foes stand on the beasts' gates in the order given. The beastmaster writes their"
    " health on his slate, and each round their intents.",
)


def leaves(order: Order) -> list[Leaf]:
    paper = order.paper
    large = [functools.partial(_paint_kit, kit) for kit in kits().values()]
    large += [functools.partial(_paint_foe, f, s) for f in foes().values() for s in f.stances]
    moves = [functools.partial(_paint_move, k, t) for k in kits().values() for t in k.techniques]
    return [
        *rule_pages(HUNT, paper, _SET_UP, _TOPICS, _tables()),
        *boards.hex_pages(order, _NAMES, _ICONS),
        *pieces.packed("The Combat Track", _track_and_counters(), paper),
        *pieces.packed("Kits and foes", [Piece(*_LARGE_CARD, paint) for paint in large], paper),
        *pieces.packed("Moves", [Piece(*MINI_CARD, paint) for paint in moves], paper),
        *pieces.packed("Standees", _standees(), paper),
    ]


def _tables() -> dict[str, Chart]:
    numbers, parties = shipped_numbers(), range(1, MOST_CHAMPIONS + 1)
    rows = ((each.name, *map(_pack_in_words, each.packs)) for each in encounters().values())
    return {
        "Encounters, with each foe's health": Chart(
            ("Encounter", *(count(party, "champion") for party in parties)), tuple(rows), True
        ),
        "Numbers": numbers_chart(
            {
                "Hexes in a maneuver": numbers.maneuver,
                "Stamina for a further maneuver": numbers.maneuver_cost,
                "Largest boost": numbers.most_boost,
                "Damage of a wall, pillar or beast": numbers.crash,
                "Damage of a hex of fire": numbers.burn,
                "Damage of a pit": numbers.fall,
            }
        ),
    }


def _pack_in_words(pack: Pack) -> str:
    runs = ((foes()[key], len(list(run))) for key, run in itertools.groupby(pack.foes))
    return ", ".join(f"{n} × " * (n > 1) + f"{foe.name} {pack.health_of(foe)}" for foe, n in runs)


def _track_and_counters() -> Iterator[Piece]:
    for first in (1, 1 + SPACES // 2):
        width = _SPACE * SPACES // 2 + _TAB * (first == 1)
        yield Piece(width, _TRACK_HEIGHT, functools.partial(_paint_track, first))
    yield Piece(182, 14 + 13 * MOST_BEASTS, _paint_slate)
    yield pieces.counter("To hit", "sword")
    yield pieces.counter("Poise", "star")
    yield from [pieces.counter("Staggered", "star")] * MOST_BEASTS
    yield from [pieces.counter("Held", "net")] * MOST_CHAMPIONS
    stamina = sorted(kit.stamina for kit in kits().values())[-MOST_CHAMPIONS:]
    yield from [pieces.counter("Stamina", "bolt")] * sum(stamina)


def _paint_track(first: int, page: Page, box: Box) -> None:
    for number in range(SPACES // 2):
        space, cell = first + number, box.part(number * _SPACE, 0, _SPACE, box.height)
        page.box(cell, 0.3)
        page.text(str(space), (cell.centre[0], cell.top + 6), bold(8), "centre")
        if space in _DICE:
            page.text(
                f"d{space}", (cell.centre[0], cell.bottom - 3), Type(3.4, grey=FAINT), "centre"
            )
    if first == 1:
        tab = (box.right - _TAB / 2, box.centre[1])
        page.text("Glue under the rest", tab, Type(2.6, grey=FAINT), "centre", turn=90)


def _paint_slate(page: Page, box: Box) -> None:
    slate = box.inset(4)
    page.text("The beastmaster's slate", (slate.left, slate.top + 2), title(4.4))
    for number in range(MOST_BEASTS):
        row = slate.part(0, 6 + 13 * number, slate.width, 12)
        forms.field(page, row.part(0, 0, 36, 12), f"Foe at gate {number + 1}")
        forms.field(page, row.part(36, 0, 70, 12), "Health")
        forms.field(page, row.part(106, 0, 71, 12), "Intent, and its quarry or line")


def _card(page: Page, box: Box, name: str, under: str) -> Box:
    """Gives the room that is left."""
    card = box.inset(3)
    page.text(name, (card.left, card.top + 2.5), title(4.4), room=card.width)
    page.text(under, (card.left, card.top + 7), Type(2.9, grey=FAINT), room=card.width)
    return card.part(0, 10, card.width, card.height - 10)


def _paint_kit(kit: Kit, page: Page, box: Box) -> None:
    room = _card(page, box, kit.name, kit.arms)
    prose.fill(page, room.part(0, 0, room.width, 10), [kit.about])
    first: dict[str, object] = {"Health": kit.health, "Stamina": kit.stamina, "Poise": kit.poise}
    second: dict[str, object] = {"Luck": kit.luck, "Protection": kit.protection, "Block": kit.block}
    forms.fields(page, room.part(0, 10, room.width + 3, 10), first)
    forms.fields(page, room.part(0, 21, room.width + 3, 10), second)
    page.text("Health left", (room.left, room.top + 35), bold())
    for row in range(3):
        forms.boxes(page, room.part(0, 37.5 + 6 * row, room.width, 6), [""] * 7, widest=9)
    page.text("Poise this round", (room.left, room.top + 59), bold())
    forms.boxes(page, room.part(0, 61.5, room.width, 6), range(kit.poise, 0, -1))


def _paint_move(kit: Kit, card: Technique, page: Page, box: Box) -> None:
    kind = "combo" if card.is_combo else "verb" if card.effect else "shot" if card.shot else "move"
    room = _card(page, box, card.name, f"{kit.name}'s {kind}")
    forms.fields(
        page, room.part(0, 0, room.width + 3, 10), {"Stamina": card.cost, "Reach": card.reach}
    )
    lines = [
        f"{move.name}. " * card.is_combo + f"*{move.to_hit}* to hit, *{move.damage}* damage."
        for move in card.moves
    ]
    lines += [effect_in_words(card.moves[0]), "Not while engaged." * card.shot]
    lines += ["Poise is one lower for each move after the first." * card.is_combo]
    prose.fill(page, room.part(0, 13, room.width, room.height - 13), lines, 3.5)


def _paint_foe(foe: Foe, stance: Stance, page: Page, box: Box) -> None:
    phase = "Above half health" if stance is foe.stances[0] else "At half health or less"
    room = _card(page, box, foe.name, phase if foe.is_boss else "Foe")
    figures: dict[str, object] = {"Poise": stance.poise, "Protection": stance.protection}
    forms.fields(page, room.part(0, 0, room.width + 3, 10), figures | {"Bulk": foe.bulk})
    pack = f"*Pack:* {foe.pack} more damage for each other pack hunter beside its target."
    lines = [*map(_intent_in_words, stance.intents), pack * bool(foe.pack)]
    prose.fill(page, room.part(0, 12, room.width, room.height - 12), lines, 3.3)


def _intent_in_words(intent: Intent) -> str:
    hexes = intent.maneuvers * shipped_numbers().maneuver
    way = f"{'leaps' if intent.leaps else 'moves'} {hexes}" if hexes else "stays"
    terms = ", ".join([_AIMS[intent.aim], way, *["tiring"] * intent.tiring])
    return f"*{intent.name}* ({terms}): {'; '.join(map(blow_in_words, intent.blows))}."


def _standees() -> Iterator[Piece]:
    """As many of each foe as any encounter has."""
    figures = [
        (kit.name, looks.of_kit(kit.id, HOUSES[number % MOST_CHAMPIONS]))
        for number, kit in enumerate(kits().values())
    ]
    packs = [Counter(pack.foes) for each in encounters().values() for pack in each.packs]
    for key, foe in foes().items():
        most = max(1, *(pack[key] for pack in packs))
        names = [f"{foe.name} {n + 1}" for n in range(most)] if most > 1 else [foe.name]
        figures += [(name, looks.of_foe(key, HOUSES[-1])) for name in names]
    for name, figure in figures:
        draw = functools.partial(looks.standee, figure, "idle", 0, _FIGURE_PIXELS, flip=False)
        yield pieces.standee(name, draw)
