"""Every stage on every device, against NumPy in double precision, at sizes that fit no group size."""

import itertools
from pathlib import Path

import numpy as np
import pytest
from helpers import PHOTO, SCRIPTS, assert_same_faces, detect, ffmpeg, pixels, rankface

PATTERNS = ["rggb", "bggr", "grbg", "gbrg"]
DEPTHS = {"raw8": 8, "raw16": 14, "raw10": 10, "raw12": 12}


@pytest.fixture(params=["cpu", "desktop", "es"])
def backend(request, monkeypatch):
    monkeypatch.setenv("RANKFACE_GL", "es" if request.param == "es" else "desktop")
    return ["--backend", "cpu" if request.param == "cpu" else "gpu"]


@pytest.fixture
def apply(backend):
    def run_stages(stages, array):
        np.save("in.npy", array)
        rankface("filter", "in.npy", "-o", "out.npy", "--force", "--preprocess", stages, *backend)
        return np.load("out.npy")

    return run_stages


def noise(*shape):
    return np.random.default_rng(sum(shape)).random(shape).astype(np.float32).astype(float)


def moved(array, offsets):
    """Each element's neighbour at these offsets, with the edge repeated."""
    for axis, offset in enumerate(offsets):
        array = array.take(np.clip(np.arange(array.shape[axis]) + offset, 0, array.shape[axis] - 1), axis)
    return array


def convolved(array, kernel):
    return sum(weight * moved(array, np.array(kernel.shape) // 2 - index) for index, weight in np.ndenumerate(kernel))


def close(found, expected, tolerance=1e-5):
    np.testing.assert_allclose(found, expected, rtol=0, atol=tolerance * max(1, np.abs(expected).max()))


@pytest.mark.parametrize("shape", [(37, 71), (1, 3)])
def test_smoothing_and_corners(apply, shape):
    picture = noise(*shape)
    close(
        apply("gaussian_horizontal>>gaussian_vertical", picture),
        convolved(picture, np.outer(*[[1, 4, 6, 4, 1]] * 2) / 256),
    )
    sobel = np.outer([1, 2, 1], [1, 0, -1]) / 8
    dx = convolved(picture, sobel)
    dy = convolved(picture, sobel.T)
    close(apply("sobel", picture), np.stack([dx, dy], 2))
    xx, xy, yy = (convolved(part, np.outer([1, 2, 1], [1, 2, 1]) / 16) for part in (dx * dx, dx * dy, dy * dy))
    close(
        apply("sobel>>harris_tensor>>harris_response(harris_k=0.05)", picture),
        xx * yy - xy * xy - 0.05 * (xx + yy) ** 2,
        1e-8,
    )


def test_maxima_and_the_corners_of_a_square(apply):
    levels = np.floor(noise(23, 35) * 4)
    order = levels - np.arange(levels.size).reshape(levels.shape) / 1e6
    best = np.max([moved(order, offsets) for offsets in itertools.product([-1, 0, 1], repeat=2)], 0)
    assert np.array_equal(apply("nonmax(threshold=2)", levels), (order == best) & (levels > 2))
    square = np.pad(np.ones((20, 20)), 10)
    harris = "gaussian_horizontal>>gaussian_vertical>>sobel>>harris_tensor>>harris_response>>nonmax(threshold=1e-5)"
    corners = np.argwhere(apply(harris, square))
    assert corners.shape == (4, 2)
    assert np.abs(corners - [[10, 10], [10, 29], [29, 10], [29, 29]]).max() <= 1


def test_colour_stages(apply):
    picture = noise(19, 300, 4)
    colours = picture[..., :3]
    taps = [(moved(colours, (y, x)), x * x + y * y) for y in range(-5, 6) for x in range(-5, 6)]
    weights = [np.exp(-distance / 18 - (other - colours) ** 2 / 0.02) for other, distance in taps]
    mean = sum(weight * other for weight, (other, _) in zip(weights, taps, strict=True)) / sum(weights)
    close(apply("bilateral", picture), np.dstack([0.2 * colours + 0.8 * mean, np.ones((19, 300))]))
    assert np.array_equal(
        apply("bilateral", np.ones((3, 5, 4)) * [0.25, 0.5, 0.75, 1]), np.ones((3, 5, 4)) * [0.25, 0.5, 0.75, 1]
    )
    close(apply("luminance", picture), colours @ [0.2126, 0.7152, 0.0722])
    grey = colours.mean(2)
    close(apply("reduce", picture)[0, 0, :3], [grey.min(), grey.max(), grey.mean()])
    close(apply("auto_contrast", picture)[..., :3], np.clip((colours - grey.min()) / np.ptp(grey), 0, 1))


def test_convolutions(apply):
    for stage, array, kernel in [
        ("convolution2d", noise(13, 67, 2), noise(4, 5)),
        ("convolution3d", noise(7, 9, 11), noise(2, 3, 6)),
    ]:
        np.save("kernel.npy", kernel)
        close(apply(f"{stage}(coefficients=kernel.npy)", array), convolved(array, kernel))


@pytest.mark.parametrize("shape", [(64, 512), (45, 97)])
def test_fourier_transforms(apply, shape):
    signal = noise(*shape, 2)
    expected = np.fft.fft2(signal @ [1, 1j])
    close(apply("dft_rows>>dft_columns", signal), np.dstack([expected.real, expected.imag]), 1e-6)
    close(apply("dft_rows>>dft_columns>>dft_columns(direction=1)>>dft_rows(direction=1)", signal), signal)


def test_run_length_coding(apply):
    values = np.repeat((noise(900) * 3).astype(np.uint32), (noise(901)[1:] * 9).astype(int))
    runs = [
        [(value, len(list(run))) for value, run in itertools.groupby(values[at : at + 7])]
        for at in range(0, len(values), 7)
    ]
    counting = "rle_count(block_size=7)>>rle_offsets"
    assert apply(counting, values)[0].tolist() == [0, *itertools.accumulate(2 * len(tile) for tile in runs)]
    assert apply(counting + ">>rle_encode(block_size=7)", values)[0].tolist() == [
        word for tile in runs for run in tile for word in run
    ]
    assert np.array_equal(apply(counting + ">>rle_encode(block_size=7)>>rle_decode(block_size=7)", values)[0], values)


def test_unpremultiply_for_every_pair(apply):
    alpha, colour = np.mgrid[:256, :256]
    expected = np.where(alpha > 0, np.minimum(255, (colour * 255 + alpha // 2) // np.maximum(alpha, 1)), 0)
    assert np.array_equal(
        apply("unpremultiply", np.dstack([colour] * 3 + [alpha]).astype(np.uint8)), np.dstack([expected] * 3 + [alpha])
    )


def mosaic(colours, pattern, packing, padding=0):
    """Writes frame.raw. Returns each site's colour, each site's sample, and the options that describe the file."""
    height, width, _ = colours.shape
    sites = np.tile(np.reshape(["rgb".index(letter) for letter in pattern], (2, 2)), (height, width))[:height, :width]
    measured = np.take_along_axis(colours, sites[..., None], 2)[..., 0]
    samples = np.round(measured * (2 ** DEPTHS[packing] - 1)).astype(int)
    if packing in ("raw8", "raw16"):
        rows = samples.astype("u1" if packing == "raw8" else "<u2").view(np.uint8)
    else:
        low = DEPTHS[packing] - 8
        groups = samples.reshape(height, -1, 8 // low)
        remainders = ((groups & (2**low - 1)) << (low * np.arange(8 // low))).sum(2)
        rows = np.dstack([groups >> low, remainders]).reshape(height, -1).astype(np.uint8)
    Path("frame.raw").write_bytes(np.pad(rows, ((0, 0), (0, padding)), constant_values=255).tobytes())
    coding = ["--bayer", pattern.upper(), "--packing", packing, "--bit-depth", DEPTHS[packing]]
    layout = ["--size", f"{width}x{height}", "--row-bytes", rows.shape[1] + padding]
    return sites, samples, [*coding, *layout]


def test_all_sixteen_sensor_forms(backend):
    for pattern, packing in itertools.product(PATTERNS, DEPTHS):
        sites, samples, options = mosaic(noise(7, 20, 3), pattern, packing, padding=3)
        rankface("filter", "frame.raw", "-o", "out.npy", "--force", *options, *backend)
        means = [
            convolved(samples * (sites == c), np.ones((3, 3))) / convolved(1.0 * (sites == c), np.ones((3, 3)))
            for c in range(3)
        ]
        close(
            np.load("out.npy")[..., :3],
            np.dstack([np.where(sites == c, samples, means[c]) for c in range(3)]) / (2 ** DEPTHS[packing] - 1),
        )


def test_a_face_is_found_in_every_sensor_form():
    expected = detect(PHOTO)[0]
    for index, (pattern, packing) in enumerate(itertools.product(PATTERNS, DEPTHS)):
        options = mosaic(pixels(PHOTO) / 255, pattern, packing)[2]
        assert_same_faces(detect("frame.raw", *options, "--backend", "gpu" if index % 5 == 0 else "cpu")[0], expected)
    mosaic(pixels(PHOTO) / 255, "grbg", "raw8")
    ffmpeg("-f", "rawvideo", "-pix_fmt", "bayer_grbg8", "-s", "512x512", "-i", "frame.raw", "-c", "copy", "bayer.nut")
    assert_same_faces(detect("bayer.nut")[0], expected)


@pytest.mark.second_tier
def test_preprocessing_keeps_boxes_in_the_source(backend):
    ffmpeg("-i", PHOTO, "photo.png")  # A JPEG's own luma is rounded differently from that of its colours.
    expected = detect("photo.png")[0]
    assert detect("photo.png", "--preprocess", "unpack_color", *backend)[0] == expected
    filters = ["--script", SCRIPTS / "shrink.ppl", "--preprocess", "bilateral(size=3)>>gaussian_horizontal"]
    assert_same_faces(detect(PHOTO, *filters, "--roi", "150,40,200,200", *backend)[0], expected)


def test_the_shipped_scripts():
    rankface("filter", PHOTO, "-o", "plain.png")
    picture = pixels("plain.png")
    rankface("filter", PHOTO, "-o", "summary.png", "--script", SCRIPTS / "reduce.ppl")
    grey = picture.mean(2)
    close(pixels("summary.png"), [[[grey.min(), grey.max(), grey.mean()]]], 1 / 255)
    script = ["--script", SCRIPTS / "adjust.ppl", "--script-output", "negative", "--set", "gain=0.5"]
    rankface("filter", PHOTO, "-o", "negative.png", *script)
    close(pixels("negative.png"), 255 - picture / 2, 1 / 255)
