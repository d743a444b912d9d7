"""The stars' cards: each in a pose of his or her own, before the crowd."""

from build_scripts.art.raster import Sprites
from build_scripts.art.roses.staging import actor, finished, moment, rays, shower
from game.ui.drawing.palette import HOUSES
from game.ui.tables.roses.looks import STARS, look_of

WIDTH = 400
_MOMENTS = {
    "astyanax": ("idle", 0),
    "kalendio": ("cast", 0.5),
    "achillia": ("strike", 0.3),
    "britannicus": ("strike", 0.3),
    "flamma": ("idle", 0),
    "spiculus": ("lunge", 0.3),
    "amazon": ("strike", 0.3),
    "priscus": ("strike", 0.3),
}


def sprites() -> Sprites:
    teams = {team.name: team for team in HOUSES}
    for seed, (name, costume) in enumerate(STARS.items()):
        look = look_of(name, teams[costume.colours])
        x = 220 if name == "kalendio" else 370
        figure = actor(look, moment(look, *_MOMENTS[name]), x, 690, 1.55)
        yield f"stars/{name}", finished(rays("#c8923a", 360, 180) + shower(9, seed) + figure, WIDTH)
