"""What a gladiator wears and carries, and the names that this may use."""

from collections.abc import Collection, Iterable

import msgspec

from game.ui.drawing.palette import Team

PARTS = (
    "head",
    "neck",
    "chest",
    *(
        f"{side}_{part}"
        for side in ("right", "left")
        for part in ("shoulder", "arm", "thigh", "leg", "foot")
    ),
)
ARMOUR_MATERIALS = ("leather", "iron", "copper", "gold", "bronze", "linen")
ARMS_MATERIALS = ("leather", "iron", "copper", "gold", "bronze", "steel")
WEAPONS = ("gladius", "sica", "spear", "trident")
"""These come in each of `ARMS_MATERIALS`."""
ARMOURY = (
    *("cestus", "dagger", "spatha", "rudis"),
    *("axe", "great_axe", "mace", "maul"),
    *("boar_spear", "javelin", "harpoon"),
    *("boomerang", "combat_boomerang", "bow", "arrow"),
)
"""These come in steel alone."""
BOARD_SHIELDS = ("scutum", "parma", "round", "oval")
SHIELDS = (*BOARD_SHIELDS, "net")
SECOND_BLADES = ("gladius", "sica", "dagger")
"""What may be held in place of a shield."""
HELMETS = ("murmillo", "thraex", "secutor", "provocator", "hoplomachus")
SKINS = ("tan", "olive", "brown", "fair", "ruddy")
MEN = {
    "marcus": "tan",
    "brutus": "olive",
    "afer": "brown",
    "gallus": "fair",
    "senex": "ruddy",
    "scarred": "fair",
    "punic": "olive",
    "germanus": "fair",
    "syrus": "olive",
    "maurus": "brown",
    "graecus": "tan",
    "dacus": "ruddy",
    "hispanus": "tan",
}
WOMEN = {
    "achillia": "tan",
    "amazon": "fair",
    "nubia": "brown",
    "britta": "fair",
    "syra": "tan",
    "libya": "brown",
}
FACES = MEN | WOMEN
"""Each of `palette.FACES`, with its skin."""
SCARS = {
    "one_eye": ("head",),
    "split_face": ("head",),
    "lost_ear": ("head",),
    "maimed_hand": ("fist",),
    "bad_leg": ("shin",),
    "burnt_arm": ("upper_arm", "forearm"),
    "gored_side": ("torso",),
}
"""The bones on which each shows. A limb's is on the right, which is nearer to the eye."""


class Look(msgspec.Struct, frozen=True):
    team: Team
    """Its colours, and the default face and helmet."""
    armour: frozenset[tuple[str, str]] = frozenset()
    """Pairs of part and material. With nothing on the head, the face shows."""
    weapon: tuple[str, str] | None = None
    shield: tuple[str, str] | None = None
    helmet: str | None = None
    """The shape of the head's armour, if any is worn."""
    wounds: frozenset[str] = frozenset()
    face: str | None = None

    def __post_init__(self) -> None:
        require_known("part", [*self.wounds, *(part for part, _ in self.armour)], PARTS)
        require_known(
            "armour material", (material for _, material in self.armour), ARMOUR_MATERIALS
        )
        require_known("helmet", [self.helmet], (None, *HELMETS))
        require_known("face", [self.face], (None, *FACES))
        for noun, held, kinds in (
            ("weapon", self.weapon, (*WEAPONS, *ARMOURY)),
            ("shield", self.shield, (*SHIELDS, *SECOND_BLADES)),
        ):
            if held:
                require_known(noun, held[:1], kinds)
                metals = ("steel",) if held[0] in ARMOURY else ARMS_MATERIALS
                require_known(f"{held[0]} made of", held[1:], metals)

    @property
    def weapon_kind(self) -> str | None:
        return self.weapon[0] if self.weapon else None

    @property
    def shield_kind(self) -> str | None:
        return self.shield[0] if self.shield else None


def require_known(noun: str, values: Iterable[object], known: Collection[object]) -> None:
    for value in values:
        if value not in known:
            names = ", ".join(str(each) for each in known if each)
            raise ValueError(f"a figure has no {noun} {value!r} (choose from {names})")
