"""The school's yard, in layers: a city's horizon, the courtyard, colours, buildings and props."""

from PIL import Image
from pygame import FRect

from build_scripts.art.raster import Sprites, coordinates, relit, weathered
from build_scripts.art.rome.yard import courtyard, horizons, props, sites
from build_scripts.art.rome.yard.materials import PAINTS
from build_scripts.art.roses.staging import spark
from build_scripts.art.squeezing import squeezed
from build_scripts.art.svg import render
from game.ui.drawing.palette import HOUSES
from game.ui.scenes.rome import yard_layout as layout

ZOOM = 1.8


def _drawn(drawing: str, box: FRect, zoom: float) -> Image.Image:
    size = (round(box.width * zoom), round(box.height * zoom))
    return render(PAINTS + drawing, size, (*box.topleft, *box.size))


def _layer(drawing: str, box: FRect) -> Image.Image:
    """The part `box` of the stage, in the light that all layers share."""
    picture = _drawn(drawing, box, ZOOM)
    x, y = coordinates(picture.size)
    across, down = (x / ZOOM + box.left - 800) / 1920, (y / ZOOM + box.top - 500) / 1080
    light = 1.04 - 0.17 * (3 * across**2 + 1.6 * down**2)
    return squeezed(relit(weathered(picture, 0.013, grit=1), light), 84)


def sprites() -> Sprites:
    yield "rome/yard/courtyard.webp", _layer(courtyard.courtyard(), layout.PICTURE)
    for city, horizon in horizons.CITIES.items():
        yield f"rome/yard/{city}.webp", _layer(horizon(), layout.HORIZON)
    for team in HOUSES:
        yield f"rome/yard/gate_{team.name}.webp", _layer(courtyard.colours(team), layout.GATE)
    for name, site in sites.SITES.items():
        levels = (sites.plot(site), *(site.draw(site.x, site.z, level) for level in (1, 2)))
        for level, drawing in enumerate(levels):
            yield f"rome/yard/{name}_{level}.webp", _layer(drawing, layout.SITES[name].picture)
    yield "rome/props/spark.webp", _drawn(spark(0, 0), FRect(-70, -70, 140, 140), 1)
    for prop in props.PROPS:
        yield f"rome/props/{prop.__name__}.webp", _drawn(prop(), layout.PROP, 1.6)
