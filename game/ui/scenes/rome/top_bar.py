"""The bar over every screen of the campaign: the school, its means, the road and the league."""

from typing import Final

from pygame import FRect

from game.rules.log_text import ordinal
from game.rules.rome import previews, yard
from game.rules.rome.content import content
from game.rules.rome.road import Road
from game.rules.rome.state import WEEKS, WEEKS_A_SEASON
from game.ui.drawing import ornaments
from game.ui.drawing.canvas import Canvas, around
from game.ui.drawing.palette import BRONZE, GLAZE, GOLD, INK, IVORY, MUTED, OXBLOOD, SEPIA
from game.ui.drawing.text import Style, bold, title
from game.ui.scenes.rome import looks

HEIGHT: Final = 86

_UPPER, _LOWER = 26, 59
_FIRST_STOP, _STOP_PITCH = 744, 42.5
_QUIET, _URGENT = Style(colour=MUTED), bold(colour="#f4907a")


def draw_top_bar(canvas: Canvas, road: Road) -> None:
    bounds = canvas.bounds
    bar = FRect(bounds.topleft, (bounds.width, HEIGHT - bounds.top))
    ornaments.material(canvas, bar, "glaze")
    canvas.box((bar.left, HEIGHT - 3, bar.width, 3), BRONZE, radius=0)
    for x in (346, 562, 708, 1630):
        canvas.box((x, 14, 1.5, 56), SEPIA, radius=0)
    canvas.sprite(f"tokens/team_{road.colours}", (46, 43), 64)
    canvas.text(road.name, (86, _UPPER), title(26), widest=248)
    canvas.text(f"Your school, rank {road.rank}", (86, _LOWER), _QUIET, widest=248)
    canvas.sprite(looks.COIN, (382, 43), 48)
    canvas.text(str(road.coins), (414, _UPPER), bold(30, GOLD))
    upkeep = yard.upkeep(road)
    short = upkeep > road.coins
    canvas.text(
        f"Upkeep {upkeep}" + "!" * short, (414, _LOWER), _URGENT if short else _QUIET, widest=140
    )
    canvas.sprite(looks.FAME, (598, 43), 46, GOLD)
    canvas.text(str(road.fame), (630, _UPPER), bold(30, GOLD))
    canvas.text("Fame", (630, _LOWER), _QUIET, widest=72)
    _draw_road(canvas, road)
    _draw_league(canvas, road)


def _stop(week: int) -> tuple[float, float]:
    return _FIRST_STOP + week * _STOP_PITCH, _LOWER + 1


def _draw_road(canvas: Canvas, road: Road) -> None:
    now, (left, y) = road.week, _stop(0)
    canvas.box((left, y - 5, (WEEKS - 1) * _STOP_PITCH, 10), "#5c5048", radius=0)
    canvas.box((left, y - 5, now * _STOP_PITCH, 10), "#c8a050", radius=0)
    for season, city in enumerate(content().cities):
        at, here = (_stop(season * WEEKS_A_SEASON)[0] - 14, _UPPER - 4), season == road.season
        end = canvas.text(city.name, at, title(26, GOLD if here else MUTED))
        if here:
            when = "the games" if road.is_games else f"week {road.week_of_season}"
            canvas.text(when, (end + 12, at[1]), Style(), widest=at[0] + 276 - end)
    scores = {bout.week: bout.score for bout in road.bouts}
    for week in range(WEEKS):
        games = (
            "eagle" if week == WEEKS - 1 else "laurel" if (week + 1) % WEEKS_A_SEASON == 0 else ""
        )
        _draw_stop(canvas, _stop(week), games, scores.get(week), current=week == now)


def _draw_stop(
    canvas: Canvas, at: tuple[float, float], games: str, score: float | None, *, current: bool
) -> None:
    """`games` is the icon of a season's last week. A week that is over shows how it went."""
    if score is not None:
        fill, mark, ink = (GOLD, "check", INK) if score == 1 else (GLAZE, "cross", GOLD)
        mark, size = "pause" if 0 < score < 1 else mark, 32 if games else 25
    elif current:
        fill, mark, ink, size = OXBLOOD, games or "person", IVORY, 38
    else:
        fill, mark, ink, size = GLAZE, games, MUTED, 34 if games else 17
    canvas.box(around(at, size), fill, IVORY if current else BRONZE, line=2.5, radius=size)
    if mark:
        canvas.icon(mark, at, size * 0.6, ink)


def _draw_league(canvas: Canvas, road: Road) -> None:
    standings = previews.league(road)
    end = canvas.text(ordinal(road.place), (1648, _UPPER - 2), bold(30, GOLD))
    gap = road.fame - road.leader.fame
    words = "{gap} fame ahead" if gap > 0 else "{gap} fame behind" if gap else "on a tie"
    canvas.text(words.format(gap=abs(gap)), (end + 8, _UPPER - 2), _QUIET, widest=1900 - end)
    for number, standing in enumerate(standings):
        at, ours = (1666 + 52 * number, _LOWER + 2), standing.lanista is None
        if ours:
            canvas.box(around(at, 40), outline=GOLD, radius=20)
        canvas.sprite(f"tokens/team_{standing.colours}", at, 40 if ours else 33)
