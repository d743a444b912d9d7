"""The beasts and the dice that are thrown against them."""

from types import SimpleNamespace

import pygame
import pytest

from game.ui.beasts import CLIPS, KINDS, Beast, portrait, standee, stature, warm
from game.ui.drawing.canvas import Canvas
from game.ui.widgets.dice_tray import FACES, DiceTray, percentile
from game.ui.widgets.script import Die, Throw

HEIGHT = 110
BOSSES = {"nemean_lion": "lion", "cretan_bull": "bull"}
BEASTS = [*map(Beast, KINDS), *(Beast(kind, enraged=True) for kind in BOSSES)]
every_beast = pytest.mark.parametrize("beast", BEASTS, ids=lambda beast: beast.hide)


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def extent(beast, clip="idle", progress=0, **options):
    """The figure without its shadow, measured from its feet."""
    surface, (x, y) = standee(beast, clip, progress, HEIGHT, edge=False, **options)
    return surface.get_bounding_rect(min_alpha=200).move(-x, -y)


@every_beast
def test_a_beast_stands_on_the_ground_at_its_stature(beast):
    assert abs(extent(beast).bottom) <= 2
    assert -extent(beast).top == pytest.approx(stature(beast) * HEIGHT, abs=4)


@every_beast
def test_a_beast_holds_together_above_the_ground_in_every_clip(beast, sample):
    for name, clip in CLIPS.items():
        for frame in range(1, clip.frames, sample(5, 1)):
            surface, _ = standee(beast, name, frame / clip.frames, HEIGHT, edge=False)
            pieces = pygame.mask.from_surface(surface, 200).connected_components(minimum=6)
            assert len(pieces) == 1, (name, frame)
            assert extent(beast, name, frame / clip.frames).bottom < HEIGHT / 10, (name, frame)


@every_beast
def test_a_strike_reaches_forward_a_dodge_draws_back_and_a_fall_lies_low(beast):
    assert extent(beast, "strike", 0.5).centerx > extent(beast).centerx + 2
    assert extent(beast, "dodge", 0.5).centerx < extent(beast).centerx - 5
    assert extent(beast, "fall", 1).top > extent(beast).top * 0.85


@pytest.mark.parametrize("clip", ["strike", "hit", "stagger", "dodge", "roar"])
def test_a_clip_leaves_the_stance_and_comes_back_to_it(clip):
    stance = pixels(standee(Beast("wolf"), "idle", 0, HEIGHT).surface)
    frames = [pixels(standee(Beast("wolf"), clip, at, HEIGHT).surface) for at in (0, 0.5, 1)]
    assert [frame == stance for frame in frames] == [True, False, True]


def test_a_flipped_beast_faces_the_other_way_from_the_same_feet():
    right, left = extent(Beast("boar")), extent(Beast("boar"), flip=True)
    assert right.right > -right.left
    assert (left.left, left.right) == (-right.right, -right.left)


@pytest.mark.parametrize(("boss", "kin"), BOSSES.items())
def test_a_boss_is_larger_than_its_kin(boss, kin):
    assert extent(Beast(boss)).height > extent(Beast(kin)).height * 1.15


def test_every_portrait_is_its_own_and_only_bosses_rage():
    faces = [portrait(beast, 64) for beast in BEASTS]
    assert {face.size for face in faces} == {(64, 64)}
    assert len(set(map(pixels, faces))) == len(BEASTS)
    assert pixels(portrait(Beast("wolf", enraged=True), 64)) == pixels(faces[0])


def test_a_warmed_boss_reads_nothing_more_from_disk(monkeypatch):
    warm(Beast("cretan_bull"), 77)
    read = []
    load = pygame.image.load
    monkeypatch.setattr(pygame.image, "load", lambda file: read.append(file) or load(file))
    for clip in CLIPS:
        standee(Beast("cretan_bull", enraged=True), clip, 0.4, 77)
    assert read == []
    standee(Beast("bear"), "idle", 0, 77)
    assert read


def test_an_unknown_beast_is_refused_by_name():
    with pytest.raises(ValueError, match=r"'hydra'.*wolf"):
        Beast("hydra")


def test_percentile_dice_show_every_roll():
    for roll in range(1, 101):
        tens, units = percentile(roll)
        assert tens.face in FACES[tens.kind]
        assert units.face in FACES[units.kind]
        assert (tens.face + units.face or 100) == roll


@pytest.mark.parametrize("count", [1, 7, 12, 21, 30])
def test_a_pool_lands_inside_the_tray_with_every_die_in_view(count):
    dice = [Die(("white", "blue", "green")[3 * n // count], n % 6 + 1) for n in range(count)]
    rect = pygame.FRect(100, 100, 448, 142)
    tray = DiceTray(rect, rect, SimpleNamespace(dragged=None), sound=lambda name: None)
    tray.offer(Throw(0, dice, "to attack"), tumbling=True)
    tray.throw()
    tray.advance(5)
    surface = pygame.Surface((1920, 1080), pygame.SRCALPHA)
    tray.draw(Canvas(surface), 0)
    solid = pygame.mask.from_surface(surface.subsurface(0, 0, 700, 400), 240)
    shown = [die.get_bounding_rects()[0] for die in solid.connected_components(minimum=50)]
    assert tray.faces == [die.face for die in dice]
    assert len(shown) == count
    assert all(rect.contains(die) and die.width >= 22 for die in shown)
