"""Pixels as arrays: noise, ageing and light."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import fft

Field = NDArray[np.floating]
Size = tuple[int, int]
Sprites = Iterator[tuple[str, Image.Image]]
"""What a group of generators yields: a file name under `sprites/`, and its picture."""

WARMTH = np.array([0.85, 1, 1.25], np.float32)
"""Blue answers light the most, which makes shadows warm and never grey."""


def rgb(colour: str) -> Field:
    return np.array(list(bytes.fromhex(colour[1:])), np.float32)


def pixels(picture: Image.Image) -> Field:
    return np.asarray(picture).astype(np.float32)


def to_picture(values: Field) -> Image.Image:
    return Image.fromarray(np.clip(values + 0.5, 0, 255).astype(np.uint8)).convert("RGBA")


def coordinates(size: Size) -> tuple[Field, Field]:
    """Every pixel's x and y."""
    y, x = np.indices(size[::-1], np.float32)
    return x, y


def noise(size: Size, feature: float | tuple[float, float], seed: int, octaves: int = 4) -> Field:
    """Fractal noise that tiles, of mean 0 and deviation 1, with blobs `feature` pixels across."""
    across, down = feature if isinstance(feature, tuple) else (feature, feature)
    width, height = size
    pitch = (fft.rfftfreq(width) * across) ** 2 + (fft.fftfreq(height)[:, None] * down) ** 2
    pitch = pitch.astype(np.float32)
    gain = sum(0.3**octave * np.exp(-3 * pitch / 4**octave) for octave in range(octaves))
    white = np.random.default_rng(seed).standard_normal((height, width), np.float32)
    field: Field = fft.irfft2(fft.rfft2(white) * gain, (height, width))
    field -= field.mean()
    field /= field.std()
    return field


def grain(size: Size, seed: int) -> Field:
    return np.random.default_rng(seed).standard_normal(size[::-1], np.float32)


def coloured(colour: str, light: Field) -> Image.Image:
    """A surface of one colour, brighter where `light` is above 0."""
    return to_picture(rgb(colour) * (1 + light[..., None] * WARMTH))


def relit(picture: Image.Image, light: Field) -> Image.Image:
    """The picture under uneven light, where 1 leaves a pixel as it is."""
    values = pixels(picture)
    values[..., :3] *= light[..., None] ** np.array([0.88, 1, 1.15], np.float32)
    return to_picture(values)


def weathered(picture: Image.Image, amount: float = 0.025, *, grit: float = 0.6) -> Image.Image:
    """Mottle and grain, so that clean vector art looks painted."""
    wear = noise(picture.size, 30, seed=3, octaves=4) + grit * grain(picture.size, 4)
    return relit(picture, 1 + amount * wear)


def vignette(size: Size, depth: float) -> Field:
    """Light that falls off towards the corners."""
    x, y = coordinates(size)
    return 1.07 - depth * ((x / size[0] - 0.48) ** 2 * 3 + (y / size[1] - 0.46) ** 2 * 1.6)


def whitened(picture: Image.Image) -> Image.Image:
    """White even where it is transparent, so that scaling leaves no dark fringe."""
    white = Image.new("RGBA", picture.size, "white")
    white.putalpha(picture.getchannel("A"))
    return white
