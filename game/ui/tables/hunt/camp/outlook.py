"""The camp's last panel: the rewards on offer, the next foes, or how the gauntlet ended."""

from collections.abc import Sequence
from typing import Final

from pygame import FRect, Vector2

from game.rules.hunt.foes import foes
from game.rules.hunt.gauntlet import Gauntlet, Member
from game.rules.hunt.kits import boons
from game.rules.log_text import count
from game.ui.drawing import ornaments, palette, sprites
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.palette import Team
from game.ui.drawing.text import Run, Style, bold, title
from game.ui.figures import Look
from game.ui.tables.hunt import looks
from game.ui.tables.hunt.camp import party
from game.ui.tables.hunt.panels import cards

PANEL: Final = FRect(886, 476, 974, 440)
_SAND = FRect(PANEL.topleft, (PANEL.width, 330))
_ROOM = PANEL.width - 60


def rewards(member: Member) -> list[tuple[str, FRect]]:
    offer = member.offer
    room = around((PANEL.centerx, PANEL.top + 250), min(PANEL.width - 30, 315 * len(offer)), 322)
    rects = (rect.inflate(-26, 0) for rect in cards.places(room, len(offer)))
    return list(zip(offer, rects, strict=True))


def paint_rewards(canvas: Canvas, name: str, member: Member) -> None:
    ornaments.panel(canvas, PANEL)
    heading = (PANEL.centerx, PANEL.top + 42)
    canvas.text(f"A reward for {name}", heading, title(34, palette.GOLD), "centre", _ROOM)
    for key, rect in rewards(member):
        boon = boons()[key]
        ornaments.panel(canvas, rect, "papyrus", studs=False)
        canvas.icon("laurel", (rect.centerx, rect.top + 96), 172, palette.BRONZE)
        party.paint_boon(canvas, boon, around((rect.centerx, rect.top + 90), 104))
        at = (rect.centerx, rect.top + 204)
        canvas.text(boon.name, at, bold(30, palette.OXBLOOD), "centre", rect.width - 20)
        words = f"Heal your {count(member.wounds, 'wound')}." if boon.heals else boon.about
        block = canvas.paragraph([Run(words, Style(26, palette.INK))], rect.width - 16, True)
        canvas.place(block, (rect.centerx, rect.top + 226), "midtop")


def paint_scene(canvas: Canvas, gauntlet: Gauntlet, teams: Sequence[Team]) -> None:
    """The foes who are next, or who ended it; or the party, with all of them behind it."""
    won, stages = gauntlet.won, len(gauntlet.route)
    if won == stages:
        cast = [looks.of_kit(each.kit_id, teams[seat]) for seat, each in enumerate(gauntlet.party)]
        heading, words = "The crowd is on its feet", f"All {stages} encounters are won."
    else:
        encounter, pack = gauntlet.encounter(won), gauntlet.pack(won).foes
        cast = [looks.of_foe(foe, teams[len(gauntlet.party)]) for foe in pack]
        kind = "Boss" if any(foes()[foe].is_boss for foe in pack) else "Next"
        heading, words = f"{kind}: {encounter.name}", encounter.about
        if gauntlet.outcome:
            heading, words = (
                "The beasts have the day",
                f"The party won {won} of {stages} encounters.",
            )
    ornaments.panel(canvas, PANEL)
    _paint_sand(canvas, cast, exulting=gauntlet.outcome is not None, flip=won < stages)
    canvas.box((*_SAND.bottomleft, _SAND.width, 3), palette.BRONZE, radius=0)
    ornaments.frame(canvas, PANEL)
    canvas.text(
        heading, (_SAND.centerx, _SAND.bottom + 36), title(32, palette.GOLD), "centre", _ROOM
    )
    canvas.text(words, (_SAND.centerx, _SAND.bottom + 78), Style(26), "centre", _ROOM)


def _paint_sand(
    canvas: Canvas, cast: Sequence[looks.Figure], *, exulting: bool, flip: bool
) -> None:
    with canvas.clipped(_SAND):
        crowd = "arena/amphitheatre_roused" if exulting else "arena/amphitheatre"
        canvas.place(sprites.scenery(crowd, canvas.px(1000)), (_SAND.centerx, _SAND.top + 260))
        pitch = min(280, (_SAND.width - 120) / len(cast))
        height = canvas.px(250 if len(cast) < 4 and not exulting else 195)
        for number, figure in enumerate(cast):
            across = (number - (len(cast) - 1) / 2) * pitch
            feet = (_SAND.centerx + across, _SAND.bottom - 20 - 18 * (number % 2))
            # A man holds his triumph to the end; a beast's is at its height half-way.
            progress = 1 if isinstance(figure, Look) else 0.5
            picture = looks.standee(
                figure, "triumph" if exulting else "idle", progress, height, flip=flip
            )
            canvas.blit(picture.surface, Vector2(canvas.to_pixels(feet)) - picture.feet)
