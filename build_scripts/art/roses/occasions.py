"""The six events: the amphitheatre dressed for the day."""

from build_scripts.art import cast
from build_scripts.art.raster import Sprites
from build_scripts.art.roses import props
from build_scripts.art.roses.props import put
from build_scripts.art.roses.staging import actor, arcade, crowd, finished, moment, rays, shower

WIDTH = 432


def _pair(thing: str, apart: float, y: float, scale: float, turn: float = 0) -> str:
    return "".join(put(thing, 360 + side * apart, y, scale, side * turn) for side in (-1, 1))


def sprites() -> Sprites:
    champion = cast.champion(0)
    scenes = {
        "saturnalia": crowd("#34507c")
        + _pair(props.torch(), 250, 250, 1.4, 12)
        + put(props.mask(), 360, 235, 1.6, -8),
        "floralia": crowd("#6c9450")
        + shower(26)
        + _pair(props.rose(), 210, 260, 1.6, 30)
        + put(props.rose(), 360, 230, 2.6),
        "triumph": rays("#b5402c", 360)
        + _pair(props.standard(), 230, 260, 1.4, 6)
        + actor(champion, moment(champion, "triumph", 1), 360, 600, 1.05),
        "funeral_games": arcade("#463a52")
        + _pair(props.torch(), 220, 260, 1.4)
        + put(props.amphora(), 360, 245, 1.5),
        "ludi_romani": crowd("#c48a3c")
        + _pair(props.horn(), 235, 250, 1.05)
        + put(props.gateway(), 360, 255, 0.95)
        + put(props.helmet(), 360, 290, 0.9),
        "emperors_birthday": rays("#6f3c7c", 360)
        + _pair(props.purse(), 250, 280, 1, 10)
        + put(props.wreath(), 360, 235, 1.5)
        + put(props.coin(), 360, 232, 2.6),
    }
    for name, scene in scenes.items():
        yield f"events/{name}", finished(scene, WIDTH)
