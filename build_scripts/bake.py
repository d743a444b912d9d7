"""Draws `sprites/` and synthesises `sounds/`, rewriting only the files that change."""

import argparse
import io
from collections.abc import Callable
from pathlib import Path

import soundfile
from PIL import Image

from build_scripts.art import (
    amphitheatre,
    arena,
    beasts,
    cards,
    dice,
    duel,
    frames,
    furniture,
    hex_tiles,
    hunt,
    icons,
    materials,
    rome,
    roses,
    scenes,
    tilesets,
    tokens,
)
from build_scripts.art.figure import layers
from build_scripts.art.raster import Sprites
from build_scripts.art.rome import yard
from build_scripts.inventory import take_inventory
from build_scripts.sound import crowd, effects, music
from build_scripts.sound.synth import RATE, Wave
from game.storage.folders import MAPS, SOUNDS, SPRITES

PICTURES: dict[str, tuple[Path, Callable[[], Sprites]]] = {
    "icons": (SPRITES, icons.sprites),
    "materials": (SPRITES, materials.sprites),
    "frames": (SPRITES, frames.sprites),
    "tokens": (SPRITES, tokens.sprites),
    "cards": (SPRITES, cards.sprites),
    "dice": (SPRITES, dice.sprites),
    "arena": (SPRITES, arena.sprites),
    "amphitheatre": (SPRITES, amphitheatre.sprites),
    "furniture": (SPRITES, furniture.sprites),
    "figures": (SPRITES, layers.sprites),
    "scenes": (SPRITES, scenes.sprites),
    "beasts": (SPRITES, beasts.sprites),
    "duel": (SPRITES, duel.sprites),
    "hunt": (SPRITES, hunt.sprites),
    "roses": (SPRITES, roses.sprites),
    "rome": (SPRITES, rome.sprites),
    "yard": (SPRITES, yard.sprites),
    "tilesets": (MAPS, tilesets.sprites),
    "hex_tiles": (MAPS, hex_tiles.sprites),
}
RECORDINGS = {"effects": effects.sounds, "crowd": crowd.sounds, "music": music.sounds}


def _encode_picture(picture: Image.Image, suffix: str) -> bytes:
    encoded = io.BytesIO()
    if suffix == ".webp":
        opaque = picture.convert("RGBA").getchannel("A").getextrema() == (255, 255)
        (picture.convert("RGB") if opaque else picture).save(
            encoded, "WEBP", quality=picture.info.get("quality", 90)
        )
    else:
        picture.save(encoded, "PNG")
    return encoded.getvalue()


def _decode_picture(encoded: bytes) -> object:
    picture = Image.open(io.BytesIO(encoded))
    return picture.size, picture.tobytes()


def _encode_sound(wave: Wave) -> bytes:
    encoded = io.BytesIO()
    with soundfile.SoundFile(encoded, "w", RATE, 1, format="OGG", subtype="VORBIS") as file:
        # The Vorbis encoder overflows its stack when it is given a long sound at once.
        for start in range(0, len(wave), RATE):
            file.write(wave[start : start + RATE])
    return encoded.getvalue()


def _decode_sound(encoded: bytes) -> object:
    return soundfile.read(io.BytesIO(encoded))[0].tobytes()


def _store(file: Path, encoded: bytes, decode: Callable[[bytes], object]) -> bool:
    """Write the file unless it already holds the same content, however that was encoded."""
    if file.exists() and decode(file.read_bytes()) == decode(encoded):
        return False
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(encoded)
    return True


def bake(group: str) -> list[bool]:
    """Make a group's files, and say for each whether it changed."""
    if group in RECORDINGS:
        return [
            _store(SOUNDS / name, _encode_sound(wave), _decode_sound)
            for name, wave in RECORDINGS[group]()
        ]
    folder, draw = PICTURES[group]
    return [
        _store(folder / name, _encode_picture(picture, Path(name).suffix), _decode_picture)
        for name, picture in draw()
    ]


def main() -> None:
    groups = [*PICTURES, *RECORDINGS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", metavar="group", help=f"any of: {', '.join(groups)}")
    chosen = parser.parse_args().groups or groups
    if unknown := sorted(set(chosen) - set(groups)):
        parser.error(f"no such group: {', '.join(unknown)} (choose from {', '.join(groups)})")
    for group in chosen:
        changed = bake(group)
        print(f"{group}: {len(changed)} files, {sum(changed)} changed", flush=True)
    take_inventory()


if __name__ == "__main__":
    main()
