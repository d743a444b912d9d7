"""The camp's last panel: the rewards on offer, the ways ahead, the next foes, or the ending."""

from collections.abc import Sequence
from typing import Final

from pygame import FRect, Vector2

from game.rules.hunt.foes import encounters, foes
from game.rules.hunt.gauntlet import Gauntlet, Member
from game.rules.hunt.info import HUNT
from game.rules.hunt.kits import Boon, boons
from game.rules.hunt.road import Stop
from game.rules.log_text import count
from game.storage.maps import load_plan
from game.ui.drawing import ornaments, palette, sprites
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.palette import Team
from game.ui.drawing.text import Run, Style, bold, title
from game.ui.tables.hunt import looks
from game.ui.tables.hunt.camp import party, road
from game.ui.tables.hunt.camp.lineup import HuntLineup
from game.ui.tables.hunt.panels import cards, gauges, terms
from game.ui.widgets.plan_preview import draw_plan

PANEL: Final = FRect(886, 476, 974, 440)
_SAND = FRect(PANEL.topleft, (PANEL.width, 330))
_ROOM = PANEL.width - 60
_CHOICES = FRect(PANEL.left + 22, PANEL.top + 58, PANEL.width - 44, PANEL.height - 72)
_INK = Style(colour=palette.INK)


def rewards(member: Member) -> list[tuple[str, FRect]]:
    pitch = min(122, _CHOICES.height / len(member.offer))
    first = FRect(_CHOICES.topleft, (_CHOICES.width, pitch - (6 if pitch < 80 else 12)))
    return [(key, first.move(0, number * pitch)) for number, key in enumerate(member.offer)]


def ways(gauntlet: Gauntlet) -> list[FRect]:
    return [each.inflate(-12, -8) for each in cards.places(_CHOICES, len(gauntlet.fork))]


def paint_rewards(canvas: Canvas, name: str, member: Member) -> None:
    _paint_heading(canvas, f"{name}: choose {count(member.picks, 'reward')}")
    for key, rect in rewards(member):
        boon = boons()[key]
        _paint_slip(canvas, rect)
        size = min(rect.height - 10, 84)
        party.paint_boon(canvas, key, around((rect.left + 10 + size / 2, rect.centery), size))
        left, right, half = rect.left + size + 24, rect.right - 14, min(20, rect.height / 4 - 1)
        canvas.text(boon.name, (left, rect.centery - half), bold(30, palette.OXBLOOD), widest=400)
        gain = Style(colour=palette.SEPIA)
        canvas.text(_gain(boon, member), (right, rect.centery - half), gain, "right", 380)
        canvas.text(
            boon.about, (left, rect.centery + half), Style(26, palette.INK), widest=right - left
        )


def paint_fork(canvas: Canvas, gauntlet: Gauntlet, team: Team) -> None:
    _paint_heading(canvas, "The road forks")
    for stop, rect in zip(gauntlet.fork, ways(gauntlet), strict=True):
        _paint_slip(canvas, rect)
        if stop.encounter:
            _paint_fight(canvas, rect, gauntlet, stop, team)
            continue
        canvas.text("A rest", (rect.centerx, rect.top + 26), bold(30, palette.OXBLOOD), "centre")
        canvas.icon("laurel", (rect.centerx, rect.top + 140), 170, palette.BRONZE)
        canvas.icon("hearts", (rect.centerx, rect.top + 134), 70, palette.WOUND)
        wounds = sum(member.wounds for member in gauntlet.party)
        words = f"Heals the party's {count(wounds, 'wound')}." if wounds else "Nobody is wounded."
        _paint_words(canvas, rect, words, "No reward", "#35542c")


def paint_scene(canvas: Canvas, gauntlet: Gauntlet, teams: Sequence[Team]) -> None:
    """The foes who are next, or who ended it; or the party, with all of them behind it."""
    steps = len(gauntlet.road)
    if gauntlet.is_run:
        cast = [looks.of_kit(each.kit_id, teams[seat]) for seat, each in enumerate(gauntlet.party)]
        heading, words = "The crowd is on its feet", f"All {steps} steps are behind you."
    else:
        stop = gauntlet.visited[-1]
        encounter, pack = encounters()[stop.encounter or ""], gauntlet.pack(stop).foes
        cast = [looks.of_foe(foe, teams[len(gauntlet.party)]) for foe in pack]
        kind = "Boss" if any(foes()[foe].is_boss for foe in pack) else "Next"
        heading, words = f"{kind}: {encounter.name}", encounter.about
        if gauntlet.outcome:
            heading = "The beasts have the day"
            words = f"The party came {gauntlet.step} of {steps} steps."
    ornaments.panel(canvas, PANEL)
    _paint_sand(canvas, cast, exulting=gauntlet.outcome is not None, flip=not gauntlet.is_run)
    canvas.box((*_SAND.bottomleft, _SAND.width, 3), palette.BRONZE, radius=0)
    ornaments.frame(canvas, PANEL)
    at = Vector2(_SAND.midbottom)
    canvas.text(heading, at + (0, 36), title(32, palette.GOLD), "centre", _ROOM)
    canvas.text(words, at + (0, 78), Style(26), "centre", _ROOM)


def _gain(boon: Boon, member: Member) -> str:
    if boon.heals:
        return f"Health {member.health} → {member.kit.health}"
    if boon.moves:
        owned = {card.id for card in member.kit.techniques}
        return "A better verb" if owned.issuperset(boon.moves) else "A new card"
    if boon.changes_play:
        return "A new rule"
    raised = (term for term in terms.OF_BOONS if getattr(boon, term.id) and term != terms.DAMAGE)
    if term := next(raised, None):
        now = getattr(member.kit, term.id)
        return f"{term.name} {now} → {now + getattr(boon, term.id)}"
    return ""


def _paint_heading(canvas: Canvas, words: str) -> None:
    ornaments.panel(canvas, PANEL)
    canvas.text(words, (PANEL.centerx, PANEL.top + 30), title(30, palette.GOLD), "centre", _ROOM)


def _paint_slip(canvas: Canvas, rect: FRect) -> None:
    ornaments.material(canvas, rect, "papyrus")
    canvas.box(rect.inflate(4, 4), outline=palette.BRONZE, line=3, radius=4)


def _paint_fight(canvas: Canvas, rect: FRect, gauntlet: Gauntlet, stop: Stop, team: Team) -> None:
    encounter, pack = encounters()[stop.encounter or ""], gauntlet.pack(stop)
    name = bold(30, palette.OXBLOOD)
    canvas.text(encounter.name, (rect.centerx, rect.top + 26), name, "centre", rect.width - 16)
    picture = FRect(rect.left, rect.top + 44, rect.width, 170)
    plan, faces = cards.places(picture.inflate(-4, 0), 2)
    draw_plan(canvas, plan.inflate(20, 10), load_plan(HUNT, encounter.arena), HuntLineup.TILE_ICONS)
    size = min(faces.width / 2, 76) if len(pack.foes) > 1 else 130
    rows = (len(pack.foes) + 1) // 2
    size = min(size, faces.height / rows)
    for number, foe in enumerate(pack.foes):
        is_alone = number == len(pack.foes) - 1 and number % 2 == 0
        shift = Vector2(0 if is_alone else number % 2 - 0.5, number // 2 - (rows - 1) / 2) * size
        face = looks.portrait(looks.of_foe(foe, team), canvas.px(size), flip=True)
        canvas.place(face, faces.center + shift)
    health = sum(pack.health_of(foes()[foe]) for foe in pack.foes)
    is_mixed = len(set(pack.foes)) > 2
    met = count(len(pack.foes), "foe") if is_mixed else road.foes_in_words(gauntlet, stop)
    words = f"{met}\n{health} health in all"
    prize = f"Harder: {stop.rewards} rewards" if stop.is_richer else "Easier: 1 reward"
    _paint_words(canvas, rect, words, prize, "#5a2a66" if stop.is_richer else palette.SEPIA)


def _paint_words(canvas: Canvas, rect: FRect, words: str, prize: str, colour: str) -> None:
    block = canvas.paragraph([Run(words, _INK)], rect.width - 12, True)
    canvas.place(block, (rect.centerx, rect.top + 266))
    foot = FRect(rect.left, rect.bottom - 40, rect.width, 40)
    canvas.box(foot, colour, radius=0)
    canvas.text(prize, foot.center, bold(26), "centre", foot.width - 16)


def _paint_sand(
    canvas: Canvas, cast: Sequence[looks.Figure], *, exulting: bool, flip: bool
) -> None:
    with canvas.clipped(_SAND):
        crowd = "arena/amphitheatre_roused" if exulting else "arena/amphitheatre"
        canvas.place(sprites.scenery(crowd, canvas.px(1000)), (_SAND.centerx, _SAND.top + 260))
        pitch = min(280, (_SAND.width - 120) / len(cast))
        height = 250 if len(cast) < 4 and not exulting else 195
        for number, figure in enumerate(cast):
            across = (number - (len(cast) - 1) / 2) * pitch
            feet = (_SAND.centerx + across, _SAND.bottom - 20 - 18 * (number % 2))
            if exulting:
                picture = looks.exulting(figure, canvas.px(height), flip=flip)
                picture.draw(canvas, feet)
            else:
                gauges.draw_figure(canvas, figure, feet, height, flip=flip)
