"""Augments tiles. Each gets at most one strong change, or *harm*, since several would leave only smudges."""

from __future__ import annotations

import cv2
import numpy as np
from boxes import centres, sides
from tiles import TILE_SIDE, Tile, log_uniform

GREY_CHANCE = 1 / 6
STRONG_TINT_CHANCE = 0.15
# Standard deviations of the log of each channel's gain.
USUAL_TINT = 0.05
STRONG_TINT = 0.4
SMALLEST_TO_HARM = 20  # A face of fewer pixels is hard enough already.
DARKEST_MEAN = 3  # In grey levels. Darkening a dim tile further would leave only noise.

LEVELS = np.linspace(0, 1, 256)[:, None]
AXIS = np.arange(TILE_SIDE, dtype=np.float32) + 0.5
# Drawing noise anew for each tile would take longer than all its other changes.
NOISE = np.random.default_rng(0).standard_normal((4 * TILE_SIDE, 4 * TILE_SIDE, 3), np.float32)


def oval(centre: np.ndarray, radii: np.ndarray, sharpness: float) -> np.ndarray:
    """The opacity of a soft ellipse at each pixel of a tile."""
    across = ((AXIS - centre[0]) / radii[0]) ** 2
    down = ((AXIS - centre[1]) / radii[1]) ** 2
    return ((1 - across - down[:, None]) * sharpness).clip(0, 1).astype(np.float32)


def box_to_harm(tile: Tile, random: np.random.Generator) -> np.ndarray:
    """A large label, or else a square at random. If only faces were harmed, a harm would be a sign of a face."""
    inside = (np.abs(centres(tile.boxes) - TILE_SIDE / 2) < TILE_SIDE / 2).all(1)
    large = tile.boxes[inside & (sides(tile.boxes) >= SMALLEST_TO_HARM)]
    if len(large):
        return large[random.integers(len(large))]
    corner = random.uniform(0, TILE_SIDE / 2, 2)
    return np.concatenate([corner, corner + random.uniform(SMALLEST_TO_HARM, TILE_SIDE / 2)])


def noisy(pixels: np.ndarray, gains: np.ndarray | float, deviation: float, random: np.random.Generator) -> np.ndarray:
    top, left = random.integers(len(NOISE) - TILE_SIDE, size=2)
    noise = NOISE[top : top + TILE_SIDE, left : left + TILE_SIDE]
    values = pixels.astype(np.float32) * gains + noise * deviation + 0.5
    return values.clip(0, 255).astype(np.uint8)


def unharmed(tile: Tile, random: np.random.Generator) -> np.ndarray:
    return tile.pixels


def grainy(tile: Tile, random: np.random.Generator) -> np.ndarray:
    return noisy(tile.pixels, 1.0, random.uniform(2, 9), random)


def darkened(tile: Tile, random: np.random.Generator) -> np.ndarray:
    gain = max(log_uniform(0.04, 0.35, random), DARKEST_MEAN / (float(tile.pixels.mean()) + DARKEST_MEAN))
    return noisy(tile.pixels, gain, random.uniform(0, 1.6), random)


def shaded(tile: Tile, random: np.random.Generator) -> np.ndarray:
    """Darkens one head, as a hat's brim or a bright window behind does."""
    box = box_to_harm(tile, random)
    centre = centres(box) + random.uniform(-0.2, 0.2, 2) * sides(box)
    shade = oval(centre, random.uniform(0.65, 1.4, 2) * sides(box), random.uniform(1.5, 8))
    gains = 1 - shade[..., None] * (1 - log_uniform(0.05, 0.4, random))
    return noisy(tile.pixels, gains, random.uniform(0, 1.6), random)


def covered(tile: Tile, random: np.random.Generator) -> np.ndarray:
    """Lays another part of the tile over the rim of one face, as a hand, a microphone or another head would lie."""
    box = box_to_harm(tile, random)
    direction = random.uniform(0, 2 * np.pi)
    offset = random.uniform(0.35, 0.7) * np.array([np.cos(direction), np.sin(direction)])
    opacity = oval(centres(box) + offset * sides(box), random.uniform(0.2, 0.55, 2) * sides(box), random.uniform(3, 9))
    cover = np.roll(tile.pixels[::-1], random.integers(TILE_SIDE, size=2), axis=(0, 1))
    return cv2.blendLinear(cover, tile.pixels, opacity, 1 - opacity)


def blurred(tile: Tile, random: np.random.Generator) -> np.ndarray:
    """The blur is limited, so that the smallest face keeps about six pixels of detail across."""
    smallest = sides(tile.boxes).min(initial=32)
    across, down = random.uniform(0.3, 1, 2) * max(0.09 * smallest, 0.8)
    return cv2.GaussianBlur(tile.pixels, (0, 0), sigmaX=across, sigmaY=down)


def compressed(tile: Tile, random: np.random.Generator) -> np.ndarray:
    _, data = cv2.imencode(".jpg", tile.pixels, (cv2.IMWRITE_JPEG_QUALITY, int(random.integers(20, 70))))
    return cv2.imdecode(data, cv2.IMREAD_COLOR)


HARM_CHANCES = {
    unharmed: 0.52,
    grainy: 0.05,
    darkened: 0.12,
    shaded: 0.06,
    covered: 0.11,
    blurred: 0.08,
    compressed: 0.06,
}


def exposed(pixels: np.ndarray, random: np.random.Generator) -> np.ndarray:
    """Changes gamma, exposure, haze, white balance and saturation."""
    tint = STRONG_TINT if random.random() < STRONG_TINT_CHANCE else USUAL_TINT
    log_gains = random.normal(0, tint, 3)
    gains = np.exp(log_gains - log_gains.max() + random.uniform(-0.2, 0.3))
    haze = 0.4 * random.random() ** 6
    curves = LEVELS ** np.exp(random.uniform(-0.35, 0.35)) * (1 - haze) + 0.7 * haze
    saturation = random.uniform(0.6, 1.3)
    pixels = cv2.addWeighted(pixels, saturation, in_grey(pixels), 1 - saturation, 0)
    return cv2.LUT(pixels, (255 * curves * gains).clip(0, 255).round().astype(np.uint8)[None])


def in_grey(pixels: np.ndarray) -> np.ndarray:
    return cv2.cvtColor(cv2.cvtColor(pixels, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR)


def varied(tile: Tile, random: np.random.Generator) -> Tile:
    harm = list(HARM_CHANCES)[random.choice(len(HARM_CHANCES), p=list(HARM_CHANCES.values()))]
    pixels = harm(Tile(exposed(tile.pixels, random), tile.boxes), random)
    if random.random() < GREY_CHANCE:
        pixels = in_grey(pixels)
    return Tile(pixels, tile.boxes)
