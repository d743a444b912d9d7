import pygame
import pytest

from game.match.seats import Seat
from game.storage.record import Livery
from game.ui.drawing.cache import SurfaceCache
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.palette import HOUSES
from game.ui.figures import CLIPS, DOLL_POINTS, Look, Picture, doll, portrait, rig, standee, warm
from game.ui.figures.look import (
    ARMOUR_MATERIALS,
    ARMOURY,
    ARMS_MATERIALS,
    FACES,
    HELMETS,
    PARTS,
    SCARS,
    SECOND_BLADES,
    SHIELDS,
    WEAPONS,
)
from game.ui.figures.pose import turned
from game.ui.figures.puppet import draw_puppet
from game.ui.figures.stance import SECOND_GRIPS
from game.ui.kit.teams import teams_of


def wearing(material, *parts):
    return frozenset((part, material) for part in parts)


BARE = Look(HOUSES[0])
LOOKS = {
    "bare": BARE,
    "armoured": Look(HOUSES[1], wearing("gold", *PARTS), ("gladius", "gold"), ("scutum", "copper")),
    "wounded": Look(
        HOUSES[3], wearing("iron", "neck"), weapon=("sica", "iron"), wounds=frozenset(PARTS)
    ),
    "retiarius": Look(
        HOUSES[2], wearing("bronze", "left_shoulder"), ("trident", "steel"), ("net", "iron")
    ),
    "hoplomachus": Look(
        HOUSES[4], wearing("bronze", "head"), ("spear", "steel"), ("round", "bronze")
    ),
    "provocator": Look(
        HOUSES[0], wearing("iron", "head", "chest"), shield=("parma", "iron"), helmet="provocator"
    ),
}
VIEWS = {
    "standee": lambda look: standee(look, "idle", 0, 130).surface,
    "doll": lambda look: doll(look, 220).surface,
}


def pixels(surface):
    return surface.size, pygame.image.tobytes(surface, "RGBA")


def all_differ(surfaces):
    pictures = [pixels(surface) for surface in surfaces]
    return len(set(pictures)) == len(pictures)


def body(picture):
    """The bounds of the opaque paint, which leaves out the shadow, measured from the feet."""
    return picture.surface.get_bounding_rect(250).move(-picture.feet[0], -picture.feet[1])


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("clip", CLIPS)
def test_every_frame_is_one_unbroken_figure_on_the_ground(clip, look):
    frames = CLIPS[clip].frames
    pictures = [
        standee(LOOKS[look], clip, frame / frames, 130, edge=False) for frame in range(frames + 1)
    ]
    for picture in pictures:
        opaque = pygame.mask.from_surface(picture.surface, 160)
        assert len(opaque.connected_components(minimum=40)) == 1
        assert -6 <= body(picture).bottom <= 30
    assert len({pixels(picture.surface) for picture in pictures}) >= frames / 3


@pytest.mark.parametrize("clip", CLIPS)
def test_every_clip_starts_from_the_guard_or_from_the_clip_that_leads_to_it(clip):
    before = standee(BARE, *(("daze", 1) if clip == "stunned" else ("idle", 0)), 130)
    assert pixels(standee(BARE, clip, 0, 130).surface) == pixels(before.surface)


def test_a_thrown_weapon_leaves_the_hand_halfway():
    def holds(progress):
        look = Look(HOUSES[0], weapon=("javelin", "steel"))
        pieces = rig.in_profile(look, CLIPS["throw"].pose_at(look, progress))
        return any(piece.bone == "javelin" for piece in pieces)

    assert [holds(progress) for progress in (0, 0.48, 0.5, 1)] == [True, True, False, False]


@pytest.mark.parametrize("kind", SECOND_GRIPS)
def test_both_hands_hold_a_great_weapon(kind):
    look = Look(HOUSES[0], weapon=(kind, "steel"))
    *_, weapon, right, left = rig.in_profile(look, CLIPS["idle"].pose(look, 0))
    assert left.at - right.at == pytest.approx(turned(SECOND_GRIPS[kind], weapon.turn), abs=2)


@pytest.mark.parametrize("flip", [False, True])
def test_a_puppet_covers_what_the_standee_does(flip):
    look, surface = LOOKS["armoured"], pygame.Surface((900, 600), pygame.SRCALPHA)
    pose = CLIPS["strike"].pose_at(look, 0.5)
    draw_puppet(Canvas(surface), look, pose, (450, 550), 440, flip=flip)
    expected = body(standee(look, "strike", 0.5, 440, flip=flip, edge=False))
    assert tuple(body(Picture(surface, (450, 550)))) == pytest.approx(tuple(expected), abs=6)


@pytest.mark.parametrize("view", VIEWS)
def test_each_face_weapon_of_the_armoury_and_second_blade_shows(view):
    looks = [Look(HOUSES[0], face=face) for face in FACES]
    looks += [Look(HOUSES[0], weapon=(kind, "steel")) for kind in ARMOURY]
    looks += [Look(HOUSES[0], shield=(kind, "steel")) for kind in SECOND_BLADES]
    assert all_differ(map(VIEWS[view], looks))


@pytest.mark.parametrize("look", ["bare", "armoured", "hoplomachus"])
def test_a_strike_is_at_full_reach_halfway(look):
    wound_up, landed, recovered = (
        body(standee(LOOKS[look], "strike", at, 130)).right for at in (0.3, 0.5, 1)
    )
    assert landed > max(wound_up, recovered)


def test_a_fall_ends_lying_down():
    fallen = body(standee(BARE, "fall", 1, 130))
    assert fallen.width > 2.5 * fallen.height


@pytest.mark.parametrize("height", [40, 130, 440, 880])
def test_a_crested_figure_is_as_tall_as_asked(height):
    look = Look(HOUSES[0], wearing("iron", "head"))
    for picture in (standee(look, "idle", 0, height, edge=False), doll(look, height)):
        assert -body(picture).top == pytest.approx(height, rel=0.04)


def test_flipping_mirrors_the_figure_about_its_feet():
    right, left = (body(standee(BARE, "strike", 0.5, 130, flip=flip)) for flip in (False, True))
    assert (left.left, left.right) == (-right.right, -right.left)


def test_the_edge_widens_the_figure():
    plain, die_cut = (body(standee(BARE, "idle", 0, 130, edge=edge)) for edge in (False, True))
    assert die_cut.contains(plain.inflate(2, 2))


@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.parametrize("part", PARTS)
def test_each_material_and_a_wound_change_each_part(part, view):
    looks = [Look(HOUSES[0], wearing(material, part)) for material in ARMOUR_MATERIALS]
    assert all_differ(map(VIEWS[view], [BARE, Look(HOUSES[0], wounds=frozenset({part})), *looks]))


@pytest.mark.parametrize("view", VIEWS)
def test_each_weapon_and_shield_shows_in_each_metal(view):
    looks = [Look(HOUSES[0], weapon=(kind, metal)) for kind in WEAPONS for metal in ARMS_MATERIALS]
    looks += [Look(HOUSES[0], shield=(kind, metal)) for kind in SHIELDS for metal in ARMS_MATERIALS]
    assert all_differ(map(VIEWS[view], [BARE, *looks]))


@pytest.mark.parametrize("draw", [*VIEWS.values(), lambda look: portrait(look, 74)])
def test_teams_and_helmets_all_look_different(draw):
    helmeted = [
        Look(team, wearing("iron", "head"), helmet=shape) for team in HOUSES for shape in HELMETS
    ]
    assert all_differ(map(draw, [*map(Look, HOUSES), *helmeted]))


@pytest.mark.parametrize("part", PARTS)
def test_a_doll_point_lies_on_its_own_part(part):
    def colour_at_point(look):
        surface, feet = doll(look, 440)
        return surface.get_at(pygame.Vector2(DOLL_POINTS[part]) * 440 + feet)

    assert colour_at_point(Look(HOUSES[0], wearing("gold", part))) != colour_at_point(BARE)


@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.parametrize("worn", [(), PARTS], ids=["bare", "armoured"])
def test_each_scar_shows_whatever_is_worn(view, worn):
    teams = [HOUSES[0]._replace(scars=scars) for scars in ((), *zip(SCARS, strict=True))]
    assert all_differ(VIEWS[view](Look(team, wearing("iron", *worn))) for team in teams)


def test_a_seats_scars_are_drawn_on_his_face_and_on_nobody_elses():
    livery = Livery("red", "dacus", scars=("one_eye", "of_a_later_release"))
    scarred = teams_of([Seat("Rufus", livery=livery)])[0]
    whole = scarred._replace(scars=())
    assert all_differ(portrait(Look(team), 80) for team in (scarred, whole))
    assert not all_differ(portrait(Look(team, face="afer"), 80) for team in (scarred, whole))


def test_a_portrait_is_a_disc():
    roundel = portrait(LOOKS["armoured"], 74)
    assert roundel.size == (74, 74)
    assert roundel.get_at((37, 37)).a > 250
    assert roundel.get_at((4, 70)).a == 0


def test_nothing_is_read_from_disk_after_warming(monkeypatch):
    look = next(iter(LOOKS.values()))
    warm(look, 101)
    monkeypatch.setattr(pygame.image, "load", lambda file: pytest.fail(f"read {file}"))
    assert standee(look, "strike", 0.5, 101)


@pytest.mark.parametrize(
    "fields",
    [
        {"armour": wearing("iron", "tail")},
        {"armour": wearing("steel", "head")},
        {"weapon": ("lance", "iron")},
        {"weapon": ("maul", "gold")},
        {"face": "janus"},
        {"shield": ("scutum", "linen")},
        {"helmet": "retiarius"},
        {"wounds": frozenset({"torso"})},
    ],
)
def test_a_look_refuses_what_cannot_be_drawn(fields):
    with pytest.raises(ValueError, match="a figure has no"):
        Look(**{"team": HOUSES[0], **fields})


def test_the_cache_drops_the_least_recently_used_when_full():
    cache, made = SurfaceCache(megabytes=2), []
    SurfaceCache.turn_to("pits", 1)

    def fetch(key):
        made.append(key)
        return Picture(pygame.Surface((512, 512), pygame.SRCALPHA), (0, 0))

    for key in "abacab":
        cache.get(key, lambda key=key: fetch(key))
    assert made == list("abcb")
