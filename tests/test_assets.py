import array
from itertools import pairwise

import pygame
import pytest

from game.storage.folders import MAPS, SOUNDS, SPRITES
from game.ui.drawing.palette import HOUSES
from game.ui.drawing.sprites import original
from game.ui.widgets.dice_tray import FACES

BUDGET = 30_000_000
FULL_SCALE = 2**15
PICTURES = sorted(file for suffix in ("png", "webp") for file in SPRITES.rglob(f"*.{suffix}"))
RECORDINGS = sorted(SOUNDS.glob("*.ogg"))


@pytest.fixture
def samples():
    """Decodes a sound file with the game's own mixer, and gives its first channel."""
    was_open = pygame.mixer.get_init()
    pygame.mixer.init()
    _, sample_format, channels = pygame.mixer.get_init()
    assert sample_format == -16
    yield lambda file: array.array("h", pygame.mixer.Sound(file).get_raw())[::channels]
    if not was_open:
        pygame.mixer.quit()


def test_assets_stay_within_their_budget():
    files = [*PICTURES, *RECORDINGS, *MAPS.rglob("*.png")]
    assert 0 < sum(file.stat().st_size for file in files) < BUDGET


def test_every_picture_loads_and_shows_something():
    assert PICTURES
    assert [file for file in PICTURES if not pygame.image.load(file).get_bounding_rect()] == []


@pytest.mark.parametrize("team", HOUSES, ids=lambda team: team.name)
def test_every_team_has_its_pieces(team):
    sizes = {
        f"icons/{team.emblem}": (128, 128),
        f"tokens/team_{team.name}": (96, 96),
        f"arena/gate_{team.name}": (256, 224),
        f"arena/drape_{team.name}": (128, 200),
        f"arena/base_{team.name}": (160, 96),
        f"scenes/victory_{team.name}": (900, 900),
    }
    assert {name: original(name).size for name in sizes} == sizes


def test_icons_are_pure_white_so_that_they_take_any_dye():
    colours = {
        channel
        for file in (SPRITES / "icons").glob("*.png")
        for channel in pygame.image.tobytes(pygame.image.load(file), "RGB")
    }
    assert colours == {255}


@pytest.mark.parametrize("kind", ["white", "blue", "red", "green"])
@pytest.mark.parametrize("face", range(1, 7))
def test_a_die_shows_as_many_pips_as_its_name_says(kind, face):
    top = original(f"dice/{kind}/{face}").subsurface((40, 30, 76, 80))
    body = pygame.mask.from_threshold(top, top.get_at((27, 30)), (80, 80, 80, 255))
    body.invert()
    assert len(body.connected_components(minimum=120)) == face


@pytest.mark.parametrize("kind", FACES)
def test_every_face_of_a_die_has_a_picture_of_its_own(kind):
    pictures = {pygame.image.tobytes(original(f"dice/{kind}/{n}"), "RGBA") for n in FACES[kind]}
    twins = 1 if kind == "arena" else 0  # two of its faces are feet
    assert len(pictures) >= len(FACES[kind]) - twins


@pytest.mark.parametrize("file", RECORDINGS, ids=lambda file: file.stem)
def test_a_sound_is_audible_and_does_not_clip(file, samples):
    assert 0.1 < max(map(abs, samples(file))) / FULL_SCALE < 0.9


@pytest.mark.parametrize("name", ["music", "crowd"])
def test_a_loop_joins_without_a_click(name, samples):
    wave = samples(SOUNDS / f"{name}.ogg")
    nearby_steps = [abs(second - first) for first, second in pairwise(wave[-2000:])]
    assert abs(wave[0] - wave[-1]) <= max(*nearby_steps, FULL_SCALE / 200)
